"""A product's own words on a page, which may quote the user's."""

import math
from collections.abc import Callable
from typing import NamedTuple

from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Item
from cardgen.drawing.lettering import Pen, lettered
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.text import text_findings
from cardgen.layout.report import Finding
from cardgen.model.units import POINT
from cardgen.text.fitting import Fitted, Flow
from cardgen.text.font_book import FontBook
from cardgen.text.markup import plain
from cardgen.text.typeface import Typeface

_SMALLEST = 3 * POINT  # a title taken from a long file name must still fit a thin box's side


class Lettering(NamedTuple):
    points: float
    color: str = INK
    family: str = "body"
    bold: bool = False
    align: str = "left"
    valign: str = "top"


class Writer(NamedTuple):
    """What does not fit, or has no font, goes to `warn`."""

    fonts: FontBook
    warn: Callable[[Finding], None]

    def _fitted(self, text: str, style: Lettering, width: float, height: float) -> Fitted:
        flow = Flow(plain(text), Typeface(self.fonts, style.family, style.bold), 1.25)
        return flow.fit(style.points * POINT, width, height, _SMALLEST if height < math.inf else 0)

    def write(self, text: str, style: Lettering, box: Rect, called: str = "title") -> list[Item]:
        """It shrinks to fit the box."""
        fitted = self._fitted(text, style, box.width, box.height)
        for finding in text_findings(fitted, called):
            self.warn(finding)
        return lettered(fitted, box, Pen(style.color, style.align, style.valign))

    def paragraph(self, text: str, style: Lettering, x: float, y: float, width: float) -> tuple[list[Item], float]:
        """At its full size, however tall that makes it; and where it ends."""
        fitted = self._fitted(text, style, width, math.inf)
        for finding in text_findings(fitted, "title"):
            self.warn(finding)
        return lettered(fitted, Rect(x, y, width, fitted.height), Pen(style.color, style.align)), y + fitted.height
