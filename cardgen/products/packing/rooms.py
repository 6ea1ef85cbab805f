"""Where pieces may lie on the paper, once the margin and the chosen marks have what they need."""

from cardgen.geometry.outline import Outline
from cardgen.geometry.packing import Room
from cardgen.model.units import BLEED
from cardgen.options.declared import Printing
from cardgen.products.packing import silhouette
from cardgen.products.packing.sheet import Sheet
from cardgen.products.parts.margins import Strips, strips_round
from cardgen.products.parts.marks import FRONT_BLEED

ROOM_FOR_MARKS = 1.5  # with `edges`, the crop marks are all that there is to cut by
ROOM_FOR_RINGS = 0.8  # and a round piece has a line just outside it
_WORDS_FROM_REGISTRATION = 10


def bleed_of_fronts(gap: float, folded: bool) -> float:
    return BLEED if folded else max(FRONT_BLEED, min(gap / 2, BLEED))


def gap_for(outline: Outline, printing: Printing) -> float:
    has_ring = printing.marks == "edges" and outline.shape != "rectangle"
    return max(printing.gap, ROOM_FOR_RINGS) if has_ring else printing.gap


def rooms_for(printing: Printing, folded: bool) -> list[Room]:
    """Portrait first."""
    edges = [(printing.margin, printing.margin)]
    if printing.marks == "edges":
        edges = [(printing.margin + ROOM_FOR_MARKS,) * 2]
    elif printing.marks == "silhouette":
        inset = silhouette.inset_for(printing.margin)
        clear = inset + silhouette.LENGTH + silhouette.CLEARANCE + bleed_of_fronts(printing.gap, folded)
        edges = [(inset, clear), (clear, inset)]
    pages = (printing.paper.upright(), printing.paper.upright().turned())
    return [Room(page, sides, ends, folded) for page in pages for sides, ends in edges]


def strips_of(sheet: Sheet, printing: Printing, is_back: bool = False) -> Strips | None:
    """What is left of the margins for words."""
    clear, ends = BLEED if is_back else bleed_of_fronts(printing.gap, sheet.room.folded), 0.0
    if printing.marks == "edges" and not is_back:
        clear += ROOM_FOR_MARKS
    elif printing.marks == "silhouette":
        ends = silhouette.inset_for(printing.margin) + silhouette.LENGTH + _WORDS_FROM_REGISTRATION
    return strips_round(sheet.printed_area, sheet.room.page, printing.margin, clear, ends)
