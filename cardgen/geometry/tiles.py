"""Cutting a picture that is larger than the paper into tiles that overlap."""

import math
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cardgen.geometry.plane import Rect
from cardgen.model.units import Size

OVERLAP = 10
SMALLEST_ROOM = 4 * OVERLAP
_SEAM_WORTH = 1.6  # seams at the preferred places, along one axis, are worth this many times the paper
_SLACK = 1e-6


class Tile(NamedTuple):
    own: Rect  # what shows of it on the finished picture
    printed: Rect  # that, and the flaps that lie under the tiles to its right and below


class Tiling(NamedTuple):
    room: Size
    xs: list[float]  # the seams, with both outer edges
    ys: list[float]

    @property
    def columns(self) -> int:
        return len(self.xs) - 1

    @property
    def sheets(self) -> int:
        return self.columns * (len(self.ys) - 1)

    def tiles(self) -> list[Tile]:
        """Row by row."""
        whole = Rect(0, 0, self.xs[-1], self.ys[-1])
        spans = product(pairwise(self.ys), pairwise(self.xs))
        owns = [Rect.between(left, top, right, bottom) for (top, bottom), (left, right) in spans]
        return [Tile(own, whole.overlap(Rect(*own[:2], own.width + OVERLAP, own.height + OVERLAP))) for own in owns]


def best_tiling(size: Size, rooms: Sequence[Size], across: Sequence[float], down: Sequence[float]) -> Tiling:
    """In the room that needs the fewest tiles, with seams at the places `across` and `down` unless that is wasteful.

    Each side of a room is at least SMALLEST_ROOM.
    """
    choices = [
        (Tiling(room, xs, ys), x_cost * y_cost)
        for room in rooms
        for xs, x_cost in _ways(size.width, room.width, across)
        for ys, y_cost in _ways(size.height, room.height, down)
    ]
    return min(choices, key=lambda choice: choice[0].sheets * choice[1])[0]


def _ways(length: float, room: float, places: Sequence[float]) -> list[tuple[list[float], float]]:
    count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - _SLACK))
    step = (length - OVERLAP) / count
    ways = [([n * step for n in range(count)] + [length], _SEAM_WORTH)]
    if seams := _seams_at(places, length, room):
        # The least room that needs no more tiles makes them alike in size.
        while (tighter := _seams_at(places, length, room := room - 1)) and len(tighter) == len(seams):
            seams = tighter
        ways.insert(0, (seams, 1))
    return ways


def _seams_at(places: Sequence[float], length: float, room: float) -> list[float] | None:
    seams = [0.0]
    while length - seams[-1] > room + _SLACK:
        reached = [place for place in places if seams[-1] < place <= seams[-1] + room - OVERLAP + _SLACK]
        if not reached:
            return None
        seams.append(max(reached))
    return [*seams, length]
