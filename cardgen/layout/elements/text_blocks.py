"""From an element's text or fields to paragraphs, by the markup that its layout takes."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardgen.expressions.readings import heading_of
from cardgen.expressions.worded import as_read
from cardgen.layout.definition import Element
from cardgen.layout.elements import picture
from cardgen.layout.elements.text_style import TextStyle
from cardgen.layout.scope import Scope
from cardgen.model.game import Ref
from cardgen.model.names import capitalised, field_key
from cardgen.model.problems import quoted
from cardgen.model.units import POINT
from cardgen.text.blocks import Block, Paragraph, Span, Symbol, changed
from cardgen.text.markup import BARE_WORDS, TYPED_SPACING, doubtful_minus, parse_markup

if TYPE_CHECKING:
    from cardgen.text.tag_meanings import MarkupNames

_USUAL_POINTS = 9  # what `[size=12]` is measured against where there is no element


def blocks_of(text: str, element: Element, scope: Scope, style: TextStyle) -> list[Block]:
    spacing = _has_typed_spacing(text, element, scope)
    blocks: list[Block]
    keywords = scope.assets.game.keywords
    has_keywords = scope.rich and _styles_keywords(text, element, scope, style) and bool(keywords)
    if has_keywords or (scope.rich and not BARE_WORDS.fullmatch(text)):
        blocks = _rich_blocks(text, scope, style, spacing, has_keywords)
    else:
        blocks = list(parse_markup(text, partial(picture.is_icon, scope=scope), spacing))
        if keywords and not scope.rich and any(word in text for word in keywords):
            scope.note("keywords are styled only under a theme or `format: 2`", code="keywords-unstyled")
    if line := doubtful_minus(text):
        advice = "if it is a minus, leave out the space after it"
        scope.note(f"the dash in {quoted(line, 30)} prints as a bullet; {advice}", code="minus-or-bullet")
    if spacing and style.pen.align in ("center", "right"):  # there, an indent would only look like a slip
        blocks = changed(blocks, _without_indent)
    return blocks if style.stack == "no" or len(blocks) < 2 else _stacked(blocks, style)


def _has_typed_spacing(text: str, element: Element, scope: Scope) -> bool:
    """Spaces that a template leaves round empty fields, or to indent its `{% %}`, are not meant for the card."""
    is_simple = text.replace("\n", "").isprintable() and "  " not in text  # far quicker to tell
    if is_simple or not TYPED_SPACING.search(text):
        return False
    template = element.keys["text"].text
    values = [str(scope.variables.get(name, "")) for name in element.names]
    return any(map(TYPED_SPACING.search, values if "{%" in template else [template, *values]))


def _without_indent(paragraph: Paragraph) -> Paragraph:
    return paragraph if paragraph.bullet or paragraph.marker else paragraph._replace(indent=0)


def _rich_blocks(text: str, scope: Scope, style: TextStyle, spacing: bool, has_keywords: bool) -> list[Block]:
    from cardgen.layout.elements.text_vocabulary import keywords_of, vocabulary_of
    from cardgen.text.rich_markup import parse_rich

    accent = style.pen.accent or ""
    vocabulary = vocabulary_of(scope, style.size / POINT, style.pen.color, accent)
    if has_keywords:
        vocabulary = vocabulary._replace(keywords=keywords_of(scope, style.pen.color, accent, style.reminders))
    return parse_rich(text, vocabulary, spacing)


def _styles_keywords(text: str, element: Element, scope: Scope, style: TextStyle) -> bool:
    """Unless the layout says, any text does but the card's title."""
    if style.keywords is not None:
        return style.keywords
    if "label" not in element.names:
        return True
    return text.strip() not in (str(as_read(scope.variables[name])).strip() for name in ("label", "name"))


def _stacked(blocks: list[Block], style: TextStyle) -> list[Block]:
    from cardgen.text.stacks import stacked

    fill = style.pen.accent or style.pen.color
    return stacked(blocks, lambda label: Symbol(label, (fill,)), only_if_costs=style.stack == "auto")


def labelled_values(element: Element, scope: Scope) -> list[Block]:
    wanted = scope.text(element.keys["fields"]).strip()
    shown = list(scope.unshown)
    if wanted != "others":
        names = [name.strip() for name in wanted.split(",") if name.strip()]
        source = element.keys["fields"].source
        shown = [(name, scope.value(Ref(f"{{{{ {field_key(name)} }}}}", source))) for name in names]
    game = scope.assets.game
    spans: list[Span] = []
    for name, value in shown:
        if parts := _on_one_line(as_read(value), scope):
            words = " ".join(name.replace("_", " ").split())
            label = as_read(heading_of(capitalised(words), game.translator, game.source))
            spans += [Span(" · ")] if spans else []
            spans.append(Span(f"{label}\xa0"))
            spans += [span._replace(bold=True) for span in parts]
    return [Paragraph(tuple(spans))] if spans else []


def _on_one_line(value: str, scope: Scope) -> Sequence[Span]:
    if vocabulary := rich_vocabulary(scope):
        from cardgen.text.rich_markup import inline_spans

        return inline_spans(value, vocabulary) if value.strip() else ()
    paragraphs = parse_markup(value, partial(picture.is_icon, scope=scope))
    return [span for paragraph in paragraphs for span in (Span(" "), *paragraph.spans)][1:]


def rich_vocabulary(scope: Scope) -> "MarkupNames | None":
    """For words outside a `text` element. None in format 1."""
    if not scope.rich:
        return None
    from cardgen.layout.elements.text_vocabulary import vocabulary_of

    return vocabulary_of(scope, _USUAL_POINTS)
