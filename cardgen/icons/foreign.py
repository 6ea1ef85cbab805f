"""Pictures for names that are not English. The emoji package knows what each emoji is called in many languages."""

from functools import cache

from cardgen.icons.sets import package_json, single_emoji
from cardgen.icons.tables import listed, table
from cardgen.icons.vocabulary import WordIcon, meaning_of, meanings, words_of

_LANGUAGES = {"latin": ("fr", "de", "es", "it", "pt"), "cyrillic": ("ru",), "unspaced": ("ja", "zh")}
_PLURAL_ENDINGS = ("", "s", "es", "x", "n", "e", "en")
_FIRST_CYRILLIC, _FIRST_AFTER_CYRILLIC, _FIRST_CHINESE = "\u0400", "\u0530", "\u4e00"


def looks_foreign(words: list[str]) -> bool:
    return len(words) > 1 and not listed("foreign", "grammar", "links").isdisjoint(words)


def foreign_meaning(words: list[str]) -> WordIcon | None:
    """The head noun is the first in French or Spanish, and the last part of a German or Japanese compound."""
    last_letter = max(word[-1] for word in words)
    if last_letter >= _FIRST_AFTER_CYRILLIC:
        return _unspaced("".join(words))
    known = _known("latin" if last_letter < _FIRST_CYRILLIC else "cyrillic")
    english = frozenset() if looks_foreign(words) else listed("foreign", "english", "words")
    for start in range(len(words)):
        phrases = [" ".join(words[start:end]) for end in range(len(words), start, -1)]
        forms = [form for phrase in phrases for form in _singulars(phrase)]
        if english.isdisjoint(forms) and (found := [form for form in forms + _heads(words[start]) if form in known]):
            return known[found[0]]
    return None


def _singulars(phrase: str) -> list[str]:
    forms = (phrase.removesuffix(ending) for ending in _PLURAL_ENDINGS)
    return [form for form in forms if form == phrase or len(form) > 3]


def _heads(word: str) -> list[str]:
    heads = listed("foreign", "grammar", "heads")
    return [word[start:] for start in range(3, len(word)) if word[start:] in heads]


def _unspaced(text: str) -> WordIcon | None:
    known = _known("unspaced")
    endings = (text[start:] for start in range(len(text)))
    # One or two kana are a syllable of a longer word; one Chinese character is a word.
    words = (ending for ending in endings if ending == text or len(ending) > 2 or ending[0] >= _FIRST_CHINESE)
    return next((known[word] for word in words if word in known), None)


@cache
def _known(script: str) -> dict[str, WordIcon]:
    known: dict[str, WordIcon] = {}
    for language in reversed(_LANGUAGES[script]):
        known |= _emoji_names(language)
    return known | _our_words()


@cache
def _our_words() -> dict[str, WordIcon]:
    rows = table("foreign")["words"].items()
    return {" ".join(words_of(word)): meanings()[english] for english, words in rows for word in words.split(", ")}


def _emoji_names(language: str) -> dict[str, WordIcon]:
    names = package_json(f"emoji/unicode_codes/emoji_{language}.json")
    return {" ".join(words_of(names[text])): meaning for text, meaning in _emoji_meanings().items() if text in names}


@cache
def _emoji_meanings() -> dict[str, WordIcon]:
    """The emoji whose English name has a picture, or that are one."""
    pictured = {meaning.icon.key: meaning for meaning in meanings().values() if meaning.icon.set in ("emoji", "line")}
    found = ((text, meaning_of(key.replace("-", " ")) or pictured.get(key)) for text, key, _ in single_emoji())
    return {text: meaning for text, meaning in found if meaning}
