"""What is printed round the cards: crop marks, cut crosses, a caption and a ruler."""

from functools import lru_cache

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.grid import FOLD_GUTTER, Grid
from cardgen.geometry.plane import Matrix, Point, Rect
from cardgen.model.units import BLEED, Size
from cardgen.text.font_book import FontBook

FRONT_BLEED = 1.5  # enough for a hand cut, and it leaves Letter's narrow margin room for marks and a caption
HAIRLINE = 0.15
GREY = "#4a4f59"
_CROSS_ARM = 0.9  # rounding a corner removes it
_STRIP = 2.7  # the height of a caption or the ruler
_LONGEST_MARK = 4


def lines(pairs: list[tuple[Point, Point]], color: str = "#000000", width: float = HAIRLINE) -> list[Item]:
    return [Shape(" ".join(map(paths.polyline, pairs)), stroke=color, stroke_width=width, cap=0)] if pairs else []


def ruler(length: int, x: float, y: float) -> list[Item]:
    """Its left end is at x, and it hangs from y."""
    ticks: list[tuple[Point, Point]] = [
        ((x + mm, y), (x + mm, y + (2.4 if mm % 10 == 0 else 1.6 if mm % 5 == 0 else 0.9))) for mm in range(length + 1)
    ]
    return lines([((x, y), (x + length, y)), *ticks], GREY, 0.12)


def _printed_area(grid: Grid) -> Rect:
    area = grid.area
    return area._replace(height=grid.page.height - 2 * area.y) if grid.folded else area


def _bleed(grid: Grid) -> float:
    return BLEED if grid.folded else max(FRONT_BLEED, min(grid.gap / 2, BLEED))


@lru_cache(maxsize=64)
def _strips(grid: Grid, margin: float, bleed: float) -> tuple[float, Matrix, Matrix, bool] | None:
    """The margins with room for words: their length, a way onto each, and whether they are the side ones."""
    area, (width, height) = _printed_area(grid), grid.page
    if area.y - margin >= bleed + _STRIP + 0.4:
        return width - 2 * margin, Matrix.shift(margin, margin), Matrix.shift(margin, height - margin - _STRIP), False
    if area.x - margin >= bleed + _STRIP + 0.4:
        left, right = (Matrix(0, -1, 1, 0, x, height - margin) for x in (margin, width - margin - _STRIP))
        return height - 2 * margin, left, right, True
    return None


@lru_cache(maxsize=64)
def cut_marks(grid: Grid, filled: int, margin: float) -> Frame:
    slots = [grid.slot(n) for n in range(filled)]
    corners = sorted({(round(x, 4), round(y, 4)) for slot in slots for x, y in slot.corners})
    area, (width, height), start = _printed_area(grid), grid.page, _bleed(grid) + 0.3
    strips = _strips(grid, margin, _bleed(grid))
    ends = [
        min(start + _LONGEST_MARK, edge - margin - (_STRIP + 0.3 if strips and strips[3] == sideways else 0))
        for edge, sideways in ((area.x, True), (area.y, False))
    ]
    marks: list[tuple[Point, Point]] = []
    for y in sorted({y for _, y in corners}) if ends[0] - start >= 0.8 else ():
        marks += [((area.x - ends[0], y), (area.x - start, y)), ((area.right + start, y), (area.right + ends[0], y))]
    for x in sorted({x for x, _ in corners}) if ends[1] - start >= 0.8 else ():
        marks += [((x, area.y - ends[1]), (x, area.y - start)), ((x, area.bottom + start), (x, area.bottom + ends[1]))]
    arms = ((_CROSS_ARM, 0), (0, _CROSS_ARM))
    crosses = [((x - dx, y - dy), (x + dx, y + dy)) for x, y in corners for dx, dy in arms]
    items = [*lines(marks), *lines(crosses, "#ffffff", 3 * HAIRLINE), *lines(crosses)]  # white shows on dark cards
    if grid.folded:
        fold = paths.polyline([(margin, height / 2), (width - margin, height / 2)])
        words = Rect(margin, height / 2 - FOLD_GUTTER + BLEED, width - 2 * margin, 4)
        items.append(Shape(fold, stroke=GREY, stroke_width=HAIRLINE, dash=(2,)))
        items += caption("Fold here with the print outside, glue, then cut", words, 7, Pen(GREY, "center", "bottom"))
    return Frame(grid.page, items)


@lru_cache(maxsize=8)
def _ruler_strip(room: float) -> Frame:
    length = 100 if room >= 180 else 50 if room >= 90 else 0
    words = Rect(length + 2, 0, room - length - 2, _STRIP)
    items = ruler(length, 0.1, 0.1) + caption(f"This ruler is {length} mm long at actual size", words, 6.5, Pen(GREY))
    return Frame(Size(room, _STRIP), items if length else ())


def margin_notes(grid: Grid, margin: float, text: str, fonts: FontBook, is_back: bool) -> list[Item]:
    if not (strips := _strips(grid, margin, BLEED if is_back else _bleed(grid))):
        return []
    length, first, second, _ = strips
    words = caption(text, Rect(0, 0, length, _STRIP), 6.5, Pen(GREY, "left"), book=fonts)
    return [Group(tuple(words), first), *([] if is_back else [Group((_ruler_strip(length),), second)])]
