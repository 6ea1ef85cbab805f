"""Pieces of one outline, packed in rows or nested like a honeycomb."""

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Point, Rect
from cardgen.model.units import Size

_SLACK = 1e-6  # three poker cards fill Letter's printable height exactly


class Lattice(NamedTuple):
    outline: Outline
    gap: float
    room: Size  # which it fills as far as it can
    nested: str = ""  # `rows` or `columns`, if every other one is moved half a piece along, into the hollows
    corner: Point = (0, 0)  # where its top left lies on the page

    @property
    def capacity(self) -> int:
        lines = _lines(self)
        return lines.total // 2 * lines.in_moved + (lines.total + 1) // 2 * lines.in_first

    @property
    def columns(self) -> int:
        """Of a lattice that is not nested."""
        return _lines(self).in_first

    def slots(self, filled: int | None = None) -> list[Rect]:
        """The box of each piece, from the top."""
        x, y = self.corner
        return [Rect(x + dx, y + dy, *self.outline.size) for dx, dy in islice(_offsets(self), filled)]

    def area(self) -> Rect:
        """Round all its slots."""
        lines, (width, height) = _lines(self), self.outline.size
        has_moved = lines.total > 1 and lines.in_moved > 0
        last_moved = lines.shift + (lines.in_moved - 1) * lines.step if has_moved else 0
        along = max((lines.in_first - 1) * lines.step, last_moved)
        last_line = lines.total - 1 if has_moved or lines.total % 2 else lines.total - 2
        across = last_line * lines.pitch
        right, down = (across, along) if self.nested == "columns" else (along, across)
        return Rect(*self.corner, right + width, down + height)


class _Lines(NamedTuple):
    """A lattice's rows, or its columns if those are nested."""

    total: int
    in_first: int
    in_moved: int
    step: float  # along one
    shift: float  # of every other one
    pitch: float  # from one to the next


def ways_to_fill(room: Size, outline: Outline, gap: float) -> list[Lattice]:
    """Those that hold any, the most fitting first: hexagons share their edges, and circles stand square if they can."""
    ways = {"rectangle": [""], "circle": ["", "rows", "columns"]}.get(outline.shape)
    ways = ways or ["rows" if outline.points == "top" else "columns", ""]
    return [lattice for nested in ways if (lattice := Lattice(outline, gap, room, nested)).capacity]


def _lines(lattice: Lattice) -> _Lines:
    size, room, gap = lattice.outline.size, lattice.room, lattice.gap
    (along, across), (length, depth) = (size.turned(), room.turned()) if lattice.nested == "columns" else (size, room)
    step = along + gap
    shift = step / 2 if lattice.nested else 0
    pitch = nested_pitch(lattice.outline.shape, along, across, gap) if lattice.nested else across + gap
    in_first, in_moved = how_many_fit(length, along, step), how_many_fit(length - shift, along, step)
    return _Lines(how_many_fit(depth, across, pitch), in_first, in_moved, step, shift, pitch)


def nested_pitch(shape: str, along: float, across: float, gap: float) -> float:
    """From one line of pieces to the next, which lies in its hollows."""
    if shape == "circle":
        return (along + gap) * math.sqrt(3) / 2
    # Three quarters of a hexagon, and what opens the gap between slanting sides.
    slope = across / (2 * along)
    return 0.75 * across + gap * (math.hypot(1, slope) - slope / 2)


def how_many_fit(room: float, length: float, step: float) -> int:
    return max(0, math.floor((room - length + _SLACK) / step) + 1)


def _offsets(lattice: Lattice) -> Iterator[Point]:
    """In reading order."""
    lines = _lines(lattice)
    if lattice.nested == "columns":
        for n, is_moved in product(range(lines.in_first), (0, 1)):
            if not is_moved or n < lines.in_moved:
                down = is_moved * lines.shift + n * lines.step
                yield from ((line * lines.pitch, down) for line in range(is_moved, lines.total, 2))
        return
    for line in range(lines.total):
        for n in range(lines.in_moved if line % 2 else lines.in_first):
            yield line % 2 * lines.shift + n * lines.step, line * lines.pitch
