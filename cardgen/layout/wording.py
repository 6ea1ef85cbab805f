"""The words that are written in a layout, in the game's language."""

from cardgen.expressions.template import compile_template, is_template, quoted_words
from cardgen.language.texts import has_words
from cardgen.model.game import Ref, Translator
from cardgen.model.problems import BadValue, Source, quoted, refusal, some_of


def translated_ref(ref: Ref, translator: Translator) -> Ref:
    """A text is translated whole, with its placeholders, since their order differs by language."""
    if not has_words(ref.text) and not any(map(has_words, quoted_words(ref.text))):
        return ref
    translation = translator.template(ref.text, _where(ref.source), ref.source)
    if translation == ref.text:
        return ref
    source = translator.row_of(translation) or ref.source
    try:
        unknown = _names_in(translation) - _names_in(ref.text)
    except BadValue as bad:
        raise bad.at(source) from bad
    if unknown:
        what = f"the translation has the placeholder {some_of(sorted(map(quoted, unknown)))}, which its original lacks"
        raise refusal(f"{what}; leave what stands within {{{{ }}}} as it is", source, "translation-differs")
    return Ref(translation, source)


def _names_in(text: str) -> frozenset[str]:
    return compile_template(text).names if is_template(text) else frozenset()


def _where(source: Source) -> str:
    """Such as `token, motto: layout`."""
    parts = [str(key) for key in source.key if key not in ("elements", "text", "with", "defaults")]
    return f"{', '.join([source.file.stem, *parts])}: layout"
