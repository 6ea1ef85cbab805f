"""The column that a rulebook is set in, and lines of text in it."""

from typing import NamedTuple

from cardgen.drawing.colors import INK
from cardgen.drawing.lettering import Pen
from cardgen.geometry.plane import Rect
from cardgen.model.units import POINT
from cardgen.products.parts.marks import GREY
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.rulebook.content import Prose, is_ruling
from cardgen.products.rulebook.strips import NEVER, WITHIN_BLOCK, Strip
from cardgen.text.blocks import Finish, Span
from cardgen.text.fitting import Flow

BODY = 12  # points; the booklet shrinks it to a little over 8.5
PARAGRAPH_GAP = 2.4
BLOCK_GAP = 4


class ProseStyle(NamedTuple):
    points: float = BODY
    color: str = INK
    family: str = "body"
    bold: bool = False
    spacing: float = 1.32
    align: str = "start"

    @property
    def size(self) -> float:
        return self.points * POINT

    @property
    def pitch(self) -> float:
        return self.size * self.spacing


CAPTION = ProseStyle(10.5, GREY, spacing=1.2, align="center")


class Column(NamedTuple):
    page_style: PageStyle
    width: float
    height: float  # of a page's text
    style: ProseStyle = ProseStyle()
    page_width: float = 0  # for a cover and a title band, which lie across all columns
    compact: bool = False  # in two columns and in the leaflet, cards are drawn smaller

    def narrowed(self, by: float) -> "Column":
        return self._replace(width=max(self.width - by, 0.25 * self.width))

    def flow(self, words: Prose, style: ProseStyle) -> Flow:
        """The book, the leaflet and the reference cards set the same words, each perhaps at several sizes."""
        flows, key = self.page_style.flows, (id(words), style.color, style.family, style.bold, style.spacing)
        if key not in flows:
            colored = [line._replace(spans=tuple(self._colored(span, style) for span in line.spans)) for line in words]
            flows[key] = words, self.page_style.flow(colored, style.family, style.bold, style.spacing)
        return flows[key][1]

    def _colored(self, span: Span, style: ProseStyle) -> Span:
        if not is_ruling(span):
            return span
        color = self.page_style.accent if style.color == INK else style.color
        return Span(span.text, bold=True, finish=Finish(color, "body"))

    def lines(self, words: Prose | Flow, style: ProseStyle) -> list[Strip]:
        """A page never takes just the first or the last."""
        fitted = (words if isinstance(words, Flow) else self.flow(words, style)).fit(style.size, self.width)
        strips, next_top, pen = [], 0.0, Pen(style.color, style.align, "middle")
        for n, line in enumerate(fitted.lines):
            alone = fitted._replace(lines=[line._replace(top=0)], missing="" if n else fitted.missing)
            pitch = style.pitch * line.height
            items = self.page_style.write(alone, Rect(0, 0, self.width, pitch), pen)
            cost = NEVER if n in (1, len(fitted.lines) - 1) else WITHIN_BLOCK
            strips.append(Strip(pitch, tuple(items), max(0, line.top - next_top) * style.size, cost))
            next_top = line.top + style.spacing * line.height
        return strips
