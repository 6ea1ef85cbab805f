"""What shows where to cut and fold a sheet, in each style of `--marks`."""

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK, WHITE
from cardgen.drawing.contours import bends_of, path_round
from cardgen.drawing.frame import Frame, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.packing import BETWEEN_LATTICES, FOLD_GUTTER
from cardgen.geometry.plane import Matrix, Point, Rect
from cardgen.language.words import Words
from cardgen.model.units import BLEED
from cardgen.options.declared import Printing
from cardgen.products.packing.rooms import ROOM_FOR_RINGS, bleed_of_fronts, strips_of
from cardgen.products.packing.sheet import Block, Sheet
from cardgen.products.packing.silhouette import registration_marks
from cardgen.products.parts.margins import STRIP
from cardgen.products.parts.marks import GREY, HAIRLINE, lines

_CROSS_ARM = 0.9  # rounding a corner removes it
_LONGEST_MARK, _SHORTEST_MARK = 4, 0.8
_CLEAR = 0.3  # between a crop mark and the bleed, or the piece
_FOLD_DASH = (1.0,)

_Line = tuple[Point, Point]


def cut_marks(sheet: Sheet, printing: Printing, words: Words) -> Frame:
    page, style = sheet.room.page, printing.marks
    if style == "silhouette":
        return Frame(page, registration_marks(page, printing.margin))
    items: list[Item] = []
    for block in sheet.blocks if style != "none" else ():
        if block.lattice.outline.shape == "rectangle":
            items += _crop_marks(sheet, block, printing)
        items += _at_pieces(block, style)
    return Frame(page, items + (_sheet_fold(sheet, printing.margin, words("sheets.fold")) if sheet.room.folded else []))


def _at_pieces(block: Block, style: str) -> list[Item]:
    outline, slots = block.lattice.outline, block.lattice.slots(len(block.pieces))
    onto_slots = [Matrix.shift(slot.x, slot.y) for slot in slots]
    if style == "edges":
        ring = path_round(outline.contour(-ROOM_FOR_RINGS / 2))
        return [] if outline.shape == "rectangle" else _on_any_ground(paths.repeated(ring, onto_slots))
    if style == "lines" or outline.shape != "rectangle" or block.folds:  # crosses alone would not show these
        cuts = paths.repeated(path_round(outline.contour()), onto_slots)
    else:
        arms = ((_CROSS_ARM, 0), (0, _CROSS_ARM))
        cuts = _path([((x - dx, y - dy), (x + dx, y + dy)) for x, y in _corners(slots) for dx, dy in arms])
        if outline.corner_radius:
            cuts += " " + paths.repeated(bends_of(outline.contour()), onto_slots)
    folds = [((slot.x, slot.y + down), (slot.right, slot.y + down)) for slot in slots for down in block.folds]
    return _on_any_ground(_path(folds), _FOLD_DASH) + _on_any_ground(cuts)


def _corners(slots: list[Rect]) -> list[Point]:
    return sorted({(round(x, 4), round(y, 4)) for slot in slots for x, y in slot.corners})


def _path(pairs: list[_Line]) -> str:
    return " ".join(map(paths.polyline, pairs))


def _on_any_ground(path: str, dash: tuple[float, ...] = ()) -> list[Item]:
    """The white shows on dark pieces."""
    pens = ((WHITE, 3 * HAIRLINE), (BLACK, HAIRLINE))
    return [Shape(path, stroke=color, stroke_width=width, dash=dash) for color, width in pens if path]


def _crop_marks(sheet: Sheet, block: Block, printing: Printing) -> list[Item]:
    """At both ends of each straight cut, and dashed at those of each fold."""
    is_alone, slots = len(sheet.blocks) == 1, block.lattice.slots(len(block.pieces))
    area = sheet.printed_area if is_alone else block.lattice.area()
    (near_side, far_side), (near_end, far_end) = (_reach(sheet, printing, at_sides) for at_sides in (True, False))

    def at_sides(ys: set[float]) -> list[_Line]:
        spans = ((area.x - far_side, area.x - near_side), (area.right + near_side, area.right + far_side))
        return [((start, y), (end, y)) for y in sorted(ys) for start, end in spans if far_side]

    corners = _corners(slots)
    spans = ((area.y - far_end, area.y - near_end), (area.bottom + near_end, area.bottom + far_end))
    cuts = at_sides({y for _, y in corners})
    cuts += [((x, start), (x, end)) for x in sorted({x for x, _ in corners}) for start, end in spans if far_end]
    folds = _path(at_sides({slot.y + down for slot in slots for down in block.folds}))
    may_lie_on_bleed = printing.marks == "edges"
    return _on_any_ground(folds, (0.4,)) + (_on_any_ground(_path(cuts)) if may_lie_on_bleed else lines(cuts))


def _reach(sheet: Sheet, printing: Printing, at_sides: bool) -> tuple[float, float]:
    """How far from the pieces the crop marks start and end. Both are 0 if there is no room for them."""
    area, strips = sheet.printed_area, strips_of(sheet, printing)
    room = (area.x if at_sides else area.y) - printing.margin
    if strips and strips.are_at_sides == at_sides:
        room -= STRIP + _CLEAR
    if len(sheet.blocks) > 1:
        room = min(room, BETWEEN_LATTICES / 2 - _CLEAR)
    start = bleed_of_fronts(printing.gap, sheet.room.folded) + _CLEAR
    if printing.marks == "edges" and room - start < 2 * _SHORTEST_MARK:
        start = _CLEAR
    end = min(start + _LONGEST_MARK, room)
    return (start, end) if end - start >= _SHORTEST_MARK else (0, 0)


def _sheet_fold(sheet: Sheet, margin: float, text: str) -> list[Item]:
    width, height = sheet.room.page
    fold = paths.polyline([(margin, height / 2), (width - margin, height / 2)])
    words = Rect(margin, height / 2 - FOLD_GUTTER + BLEED, width - 2 * margin, 4)
    return [
        Shape(fold, stroke=GREY, stroke_width=HAIRLINE, dash=(2,)),
        *caption(text, words, 7, Pen(GREY, "center", "bottom")),
    ]
