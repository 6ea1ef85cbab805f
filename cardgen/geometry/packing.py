"""Where lattices of pieces lie on a sheet: one that fills it, or several small ones that share it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.geometry.lattice import Lattice, ways_to_fill
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Rect
from cardgen.model.units import BLEED, Size

FOLD_GUTTER = 5 + BLEED  # from the fold to the nearest cut
BETWEEN_LATTICES = 2 * BLEED
_SPREADS = [n / 4 for n in range(12, 0, -1)]  # gaps that circles take, if that costs no room
_SPREAD_EDGE = 1.5  # which they then leave free for their bleed


class Room(NamedTuple):
    """Where pieces may lie on a page. It is in the middle, so that the backs are within the margins too."""

    page: Size
    sides: float
    ends: float  # what is kept free at the top and the bottom
    folded: bool = False  # the pieces lie above a fold across the middle, and their backs below it

    @property
    def size(self) -> Size:
        width, height = self.page
        usable = height / 2 - FOLD_GUTTER - self.ends if self.folded else height - 2 * self.ends
        return Size(width - 2 * self.sides, usable)

    def place(self, size: Size) -> Rect:
        width, height = self.page
        top = height / 2 - FOLD_GUTTER - size.height if self.folded else (height - size.height) / 2
        return Rect((width - size.width) / 2, top, *size)


class Lot(NamedTuple):
    """Pieces that are too few to fill a sheet."""

    outline: Outline
    gap: float
    pieces: int


class Share(NamedTuple):
    room: Room
    lattices: dict[int, Lattice]  # by the number of the lot


def fullest(rooms: Sequence[Room], outline: Outline, gap: float) -> tuple[Room, Lattice] | None:
    """The earlier room on a tie, and None if no piece fits. Pieces are never scaled."""
    choices = [(room, lattice) for room in rooms for lattice in ways_to_fill(room.size, outline, gap)]
    if not choices:
        return None
    room, lattice = max(choices, key=lambda choice: choice[1].capacity)
    if outline.shape == "circle":
        lattice = _spread(lattice)
    area = lattice.area()
    return room, lattice._replace(corner=room.place(Size(area.width, area.height))[:2])


def _spread(lattice: Lattice) -> Lattice:
    """Circles that touch share no cut, and have no bleed there."""
    inner = Size(*(side - 2 * _SPREAD_EDGE for side in lattice.room))
    wider = (lattice._replace(gap=gap, room=inner) for gap in _SPREADS if gap > lattice.gap)
    return next((spread for spread in wider if spread.capacity == lattice.capacity), lattice)


def shared(rooms: Sequence[Room], lots: Sequence[Lot]) -> list[Share]:
    """The lots on as few sheets as a simple search finds. Each stays whole, and a straight cut parts it from the rest.

    Each lot must fit one of the rooms.
    """
    waiting = sorted(range(len(lots)), key=lambda n: -_paper_of(lots[n]))
    shares = []
    while waiting:
        tries = [_filled(room, {n: lots[n] for n in waiting}) for room in rooms]
        best = max(tries, key=lambda share: sum(_paper_of(lots[n]) for n in share.lattices))
        shares.append(_centred(best))
        waiting = [n for n in waiting if n not in best.lattices]
    return shares


def _paper_of(lot: Lot) -> float:
    return lot.pieces * lot.outline.size.width * lot.outline.size.height


def _filled(room: Room, lots: dict[int, Lot]) -> Share:
    free, lattices = [Rect(0, 0, *room.size)], {}
    for number, lot in lots.items():
        for space in sorted(free, key=lambda space: (space.y, space.x)):
            if lattice := _lowest(lot, space):
                lattices[number], taken, apart = lattice, lattice.area(), max(BETWEEN_LATTICES, lot.gap)
                free.remove(space)
                free.append(Rect.between(taken.right + apart, space.y, space.right, taken.bottom))
                free.append(Rect.between(space.x, taken.bottom + apart, space.right, space.bottom))
                break
    return Share(room, lattices)


def _lowest(lot: Lot, space: Rect) -> Lattice | None:
    """In the space's top left corner, and no larger than the lot needs."""
    gaps = [max(lot.gap, _SPREAD_EDGE), lot.gap] if lot.outline.shape == "circle" else [lot.gap]
    for gap in gaps:
        ways = ways_to_fill(Size(space.width, space.height), lot.outline, gap)
        if areas := {
            lattice: Rect.enclosing(lattice.slots(lot.pieces)) for lattice in ways if lattice.capacity >= lot.pieces
        }:
            lattice = min(areas, key=lambda lattice: round(areas[lattice].height, 3))
            return lattice._replace(room=Size(areas[lattice].width, areas[lattice].height), corner=(space.x, space.y))
    return None


def _centred(share: Share) -> Share:
    whole = Rect.enclosing(lattice.area() for lattice in share.lattices.values())
    x, y, _, _ = share.room.place(Size(whole.width, whole.height))
    moved = {
        n: lattice._replace(corner=(lattice.corner[0] + x, lattice.corner[1] + y))
        for n, lattice in share.lattices.items()
    }
    return share._replace(lattices=moved)
