"""How far each piece of a lattice may bleed: freely where it has no neighbour, and halfway to any that it has."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import product

from cardgen.geometry.contour import Contour, Side, cut_back
from cardgen.geometry.lattice import Lattice
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Point, Rect
from cardgen.model.units import BLEED

_FACETS = 12  # to a quarter of the polygon that stands for the edge of a circle's bleed


def bleeds(lattice: Lattice, filled: int, reach: float) -> list[Contour]:
    """For each piece, from its own top left corner."""
    reach = max(reach, min(lattice.gap / 2, BLEED))
    if lattice.outline.shape == "rectangle":
        return [_boxed(lattice, index, filled, reach) for index in range(filled)]
    return [_among(lattice.outline, neighbours, reach) for neighbours in _neighbours(lattice.slots(filled), 2 * reach)]


def _boxed(lattice: Lattice, index: int, filled: int, free: float) -> Contour:
    shared, columns, (width, height) = min(lattice.gap / 2, BLEED), lattice.columns, lattice.outline.size
    column = index % columns
    box = Rect.between(
        -(shared if column else free),
        -(shared if index >= columns else free),
        width + (shared if column + 1 < columns and index + 1 < filled else free),
        height + (shared if index + columns < filled else free),
    )
    return Contour(tuple(box.corners))


def _neighbours(slots: list[Rect], apart: float) -> list[tuple[Point, ...]]:
    """For each slot, the way to each that is near it."""
    width, height = slots[0].width + apart, slots[0].height + apart
    cells: dict[tuple[int, int], list[Rect]] = defaultdict(list)
    for slot in slots:
        cells[int(slot.x // width), int(slot.y // height)].append(slot)
    found = []
    for slot in slots:
        column, row = int(slot.x // width), int(slot.y // height)
        near = (
            other for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)) for other in cells[cell]
        )
        ways = ((round(other.x - slot.x, 5), round(other.y - slot.y, 5)) for other in near if other is not slot)
        found.append(tuple(sorted((x, y) for x, y in ways if abs(x) < width and abs(y) < height)))
    return found


@lru_cache(maxsize=256)
def _among(outline: Outline, neighbours: tuple[Point, ...], reach: float) -> Contour:
    sharp = outline._replace(corner_radius=None)
    x, y = outline.size.width / 2, outline.size.height / 2
    corners = sharp.contour(-reach).points(_FACETS)
    within = Contour(tuple(Rect(0, 0, *outline.size).inset(-reach).corners)).sides()
    return Contour(cut_back(corners, [*within, *(_halfway(sharp.contour(), (x, y), way) for way in neighbours)]))


def _halfway(contour: Contour, centre: Point, way: Point) -> Side:
    """The line between a piece and its twin that lies that way from it, which keeps furthest from both."""
    distance = math.hypot(*way)
    middle = centre[0] + way[0] / 2, centre[1] + way[1] / 2
    directions = [(way[0] / distance, way[1] / distance), *(side[:2] for side in contour.sides())]
    lines = (Side(x, y, x * middle[0] + y * middle[1]) for x, y in directions)
    return max(lines, key=lambda line: line.reach - contour.reach(line.x, line.y))
