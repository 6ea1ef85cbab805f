"""`text:` and `fields:`."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.frame import Item
from cardgen.drawing.lettering import lettered
from cardgen.geometry.plane import Rect
from cardgen.language.facts import english_name
from cardgen.language.typography import can_hyphenate, hyphenated, in_capitals
from cardgen.layout.boxes import Natural
from cardgen.layout.definition import Element
from cardgen.layout.elements import picture, shape
from cardgen.layout.elements.content import Content
from cardgen.layout.elements.text_blocks import blocks_of, labelled_values
from cardgen.layout.elements.text_style import TextStyle, read_style
from cardgen.layout.palette import Palette
from cardgen.layout.report import Finding
from cardgen.layout.scope import Scope, Written
from cardgen.model.problems import quoted
from cardgen.model.units import POINT
from cardgen.text.blocks import Block, Paragraph, changed
from cardgen.text.fitting import Fitted, Flow

_SPARE_WIDTH = 0.01  # so that text still fits a box that was measured from it
_SMALL_ON_A_CARD, _SMALL_ELSEWHERE = 6, 5.5  # points. A box or a diagram is not read all through a game


class _StyleKey(NamedTuple):
    element: Element
    palette: Palette
    scale: float
    rich: bool
    fonts: tuple[tuple[str, str], ...]
    deck: str
    values: str


class TextElements:
    """Most cards differ only in their words, so a style is worked out once for them all."""

    def __init__(self) -> None:
        self._styles: dict[_StyleKey, TextStyle] = {}

    def prepare_text(self, element: Element, scope: Scope) -> Content | None:
        text = scope.text(element.keys["text"], for_readers=True)
        if not text.strip():
            return None
        style = self._style(element, scope)
        return _content(element, scope, style, blocks_of(text, element, scope, style), text)

    def prepare_fields(self, element: Element, scope: Scope) -> Content | None:
        blocks = labelled_values(element, scope)
        return _content(element, scope, self._style(element, scope), blocks) if blocks else None

    def _style(self, element: Element, scope: Scope) -> TextStyle:
        values = scope.spelt(*element.style_inputs)
        deck = str(scope.variables["deck"])
        key = _StyleKey(element, scope.palette, scope.scale, scope.rich, scope.fonts, deck, values)
        return self._styles.get(key) or scope.report.remember(self._styles, key, read_style, element.keys, scope)


def _content(element: Element, scope: Scope, style: TextStyle, blocks: list[Block], words: str = "") -> Content | None:
    if not blocks:
        return None
    language = scope.assets.game.language.tag
    if style.hyphenate and not can_hyphenate(language):
        scope.note(f"cardgen has no rules for hyphenating {english_name(language)}", code="no-hyphenation")
    for wanted, change in ((style.hyphenate, hyphenated), (style.uppercase, in_capitals)):
        if wanted:
            blocks = changed(blocks, partial(_respelt, change, language))
    text = _Text(element, scope, style, blocks, words)
    return Content(text.draw, Natural(height_at=text.height_at, width_in=text.width_in if scope.rich else None))


def _respelt(change: Callable[[str, str], str], language: str, paragraph: Paragraph) -> Paragraph:
    spans = (span if span.icon else span._replace(text=change(span.text, language)) for span in paragraph.spans)
    return paragraph._replace(spans=tuple(spans))


class _Text:
    """One card's text, ready for its box."""

    def __init__(self, element: Element, scope: Scope, style: TextStyle, blocks: list[Block], words: str) -> None:
        self._element, self._scope, self._style, self._words = element, scope, style, words
        self._sizes = scope.shared_sizes if style.same_size else None
        limit = self._sizes.limit(element.name, style.same_size) / scope.scale if self._sizes else math.inf
        self._size, self._largest = style.size, style.largest
        if limit < math.inf:
            self._size = self._largest = min(max(style.size, style.largest), limit)
        self._flow = Flow(blocks, style.face, style.spacing, self._icon_aspect, style.paragraph_spacing)

    def draw(self, box: Rect) -> list[Item]:
        element, scope, style = self._element, self._scope, self._style
        fitted = self._tidy_fit(box.width, box.height)
        if self._sizes:
            self._sizes.record(element.name, fitted.size * scope.scale)
        if findings := text_findings(fitted, element.name, scope.scale):
            translator = scope.assets.game.translator
            source = translator.row_of(self._words) if translator else None
            scope.report.findings += [finding._replace(source=source) for finding in findings]
        small = _SMALL_ON_A_CARD if str(scope.variables["deck"]) else _SMALL_ELSEWHERE
        if scope.rich and len(fitted.lines) > 2 and fitted.size * scope.scale < small * POINT and not fitted.left_out:
            scope.note(
                f"the text in `{element.name}` shrinks below {small} pt, which is hard to read", code="text-small"
            )
        pen = style.pen._replace(icon=self._icon, origin=element.origin if element.kind == "text" else None)
        return _panel(element.keys, box, scope) + lettered(fitted, box.inset(style.padding), pen)

    def _icon(self, name: str, box: Rect, color: str) -> list[Item]:
        if self._style.colored_icons and color == self._style.pen.color:  # a colour that was typed stays
            from cardgen.layout.elements.text_vocabulary import color_of_icon

            color = color_of_icon(self._scope, name) or color
        return picture.inline(name, box, color, self._scope)

    def height_at(self, width: float, ceiling: float, room: float) -> float:
        fitted = self._fit(width, ceiling)
        if fitted.left_out and room > ceiling:  # better to crowd its neighbours than to lose a line
            fitted = self._flow.fit(fitted.size, *self._inside(width, room))
        return fitted.height + 2 * self._style.padding

    def width_in(self, width: float, height: float) -> float:
        return self._tidy_fit(width, height).width + 2 * self._style.padding + _SPARE_WIDTH

    def _tidy_fit(self, width: float, height: float) -> Fitted:
        style, fitted = self._style, self._fit(width, height)
        if style.balance or style.stack != "no":
            return self._flow.tidied(fitted, *self._inside(width, height), style.balance, style.wrap)
        return fitted

    def _fit(self, width: float, height: float) -> Fitted:
        style, inside = self._style, self._inside(width, height)
        grown = self._flow.grown(self._size, self._largest, *inside, style.wrap) if self._largest > self._size else None
        return grown or self._flow.fit(self._size, *inside, style.smallest, style.wrap)

    def _inside(self, width: float, height: float) -> tuple[float, float]:
        return max(0.01, width - 2 * self._style.padding), height - 2 * self._style.padding

    def _icon_aspect(self, name: str) -> float:
        return picture.aspect_of(name, self._scope)


def text_findings(fitted: Fitted, where: str, scale: float = 1) -> list[Finding]:
    findings = []
    if fitted.left_out:
        lost = " ".join(line.text() for line in fitted.left_out[:3])
        size = f"{fitted.size * scale / POINT:.2g} pt"
        message = f"the text in `{where}` does not fit at {size}, from {quoted(lost, 30)}"
        findings.append(Finding("text-overflow", f"{message}; shorten it or enlarge its box"))
    if fitted.missing:
        listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in list(dict.fromkeys(fitted.missing))[:8])
        advice = "put a TTF or OTF font that has it in a `fonts` folder beside the game, or install one"
        message = f"no font has {listed}; {advice} (the `cjk` extra brings Chinese, Japanese and Korean)"
        findings.append(Finding("no-glyph", message))
    return findings


def _panel(keys: Written, box: Rect, scope: Scope) -> list[Item]:
    if "fill" not in keys and "stroke" not in keys:
        return []
    return [shape.painted(paths.rectangle(box, scope.length(keys, "radius")), box, keys, scope)]
