"""A tuck box, opened flat: a strip of back, side, front, side and glue tab, with a lid above and a base below."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.geometry.plane import Point, Rect
from cardgen.model.units import Size

PLAY = 2  # round the cards, each way
THINNEST = 8  # card stock will not take two folds much closer than this
SMALLEST_FACE = 30
_TABS = ((14, 10), (11, 8), (8, 6))  # the tongue and the glue tab: generous, unless the paper is short
_LONGEST_DUST_FLAP = 16


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside_for(piles: Iterable[tuple[Size, int]], thickness: float) -> Inside:
    """Room for piles of cards, one behind another and all upright: a box that opens at its short end is the smaller."""
    sizes, counts = zip(*((size.upright(), count) for size, count in piles), strict=True)
    width, height = (max(SMALLEST_FACE, max(sides) + PLAY) for sides in zip(*sizes, strict=True))
    return Inside(width, height, max(THINNEST, sum(counts) * thickness + PLAY))


class Net(NamedTuple):
    """Seen from the printed side, with the origin at the top left of its bounds."""

    inside: Inside
    tongue_length: float
    tab_width: float

    @property
    def size(self) -> Size:
        width, height, depth = self.inside
        return Size(2 * (width + depth) + self.tab.width, self.tongue_length + height + 2 * depth)

    @property
    def back(self) -> Rect:
        return Rect(0, self.tongue_length + self.inside.depth, self.inside.width, self.inside.height)

    @property
    def left(self) -> Rect:
        return self.back._replace(x=self.back.right, width=self.inside.depth)

    @property
    def front(self) -> Rect:
        return self.back._replace(x=self.left.right)

    @property
    def right(self) -> Rect:
        return self.left._replace(x=self.front.right)

    @property
    def tab(self) -> Rect:
        """Glued inside the back."""
        return self.back._replace(x=self.right.right, width=self.tab_width)

    @property
    def lid(self) -> Rect:
        """Hinged on the back; its tongue tucks in behind the front."""
        return self.back._replace(y=self.tongue_length, height=self.inside.depth)

    @property
    def tongue(self) -> Rect:
        return self.back._replace(y=0, height=self.tongue_length)

    @property
    def base(self) -> Rect:
        return self.front._replace(y=self.front.bottom, height=self.inside.depth)

    @property
    def under_base(self) -> Rect:
        """The base is glued onto it, so that a heavy deck cannot push the bottom open."""
        return self.base._replace(x=0, height=self.inside.depth - 1)

    @property
    def dust_flaps(self) -> list[Rect]:
        """Above the left and the right side, then below them."""
        upper = min(_LONGEST_DUST_FLAP, self.inside.width / 2 - 1)
        lower = min(upper, self.inside.depth)
        sides = (self.left, self.right)
        return [side._replace(y=side.y - upper, height=upper) for side in sides] + [
            side._replace(y=side.bottom, height=lower) for side in sides
        ]

    @property
    def notch(self) -> Rect:
        """For the thumb, in the front's top edge. It is shallow, to stay clear of a title."""
        width, depth = min(self.inside.width / 4, 18), min(self.inside.height / 22, 4)
        return Rect(self.front.centre[0] - width / 2, self.front.y, width, depth)

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        panels = (self.left, self.front, self.right, self.tab)
        upright = [((panel.x, panel.y), (panel.x, panel.bottom)) for panel in panels]
        top, bottom, end = self.back.y, self.back.bottom, self.right.right
        across = [((0, top), (self.front.x, top)), ((self.right.x, top), (end, top)), ((0, bottom), (end, bottom))]
        return [*upright, *across, ((self.lid.x, self.lid.y), (self.lid.right, self.lid.y))]


def net_within(inside: Inside, room: Size) -> Net | None:
    """With the longest tabs that fit the room, as it lies."""
    nets = (Net(inside, tongue, tab) for tongue, tab in _TABS)
    return next((net for net in nets if net.size.width <= room.width and net.size.height <= room.height), None)
