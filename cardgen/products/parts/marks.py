"""The fine lines that pages share: marks, and a ruler."""

from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.grid import Grid
from cardgen.geometry.plane import Point, Rect
from cardgen.text.font_book import FontBook

FRONT_BLEED = 1.5  # enough for a hand cut, and it leaves Letter's narrow margin room for marks and a caption
HAIRLINE = 0.15
GREY = "#4a4f59"


def lines(pairs: list[tuple[Point, Point]], color: str = "#000000", width: float = HAIRLINE) -> list[Item]:
    return [Shape(" ".join(map(paths.polyline, pairs)), stroke=color, stroke_width=width, cap=0)] if pairs else []


def ruler(length: int, x: float, y: float) -> list[Item]:
    """Its left end is at x, and it hangs from y."""
    ticks: list[tuple[Point, Point]] = [
        ((x + mm, y), (x + mm, y + (2.4 if mm % 10 == 0 else 1.6 if mm % 5 == 0 else 0.9))) for mm in range(length + 1)
    ]
    return lines([((x, y), (x + length, y)), *ticks], GREY, 0.12)


def margin_notes(grid: Grid, margin: float, text: str, fonts: FontBook, is_back: bool) -> list[Item]:
    """A caption in the margin round a grid of panels."""
    from cardgen.products.parts.margins import STRIP, strips_round

    if not (strips := strips_round(grid.area, grid.page, margin)):
        return []
    words = caption(text, Rect(0, 0, strips.length, STRIP), 6.5, Pen(GREY, "left"), book=fonts)
    return [Group(tuple(words), strips.first)]
