"""A convex line round something: a polygon whose corners may be rounded. A circle is a square, fully rounded."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.geometry.plane import Matrix, Point, Rect

_TINY = 1e-7


class Side(NamedTuple):
    """Half of the plane: what lies no further than `reach` along the direction (x, y), which is 1 long."""

    x: float
    y: float
    reach: float

    def beyond(self, point: Point) -> float:
        return self.x * point[0] + self.y * point[1] - self.reach


class Bend(NamedTuple):
    """A corner: an arc, clockwise on the page, from `start` to `end`. At a sharp one the two are the same."""

    start: Point
    end: Point
    centre: Point
    angle: float  # in radians


class Contour(NamedTuple):
    corners: tuple[Point, ...]  # before they are rounded; clockwise on the page. Empty if nothing is left
    radius: float = 0

    @property
    def box(self) -> Rect:
        if not self.corners:
            return Rect(0, 0, 0, 0)
        return Rect.between(-self.reach(-1, 0), -self.reach(0, -1), self.reach(1, 0), self.reach(0, 1))

    def sides(self) -> list[Side]:
        sides = []
        for (x0, y0), (x1, y1) in pairwise((*self.corners, *self.corners[:1])):
            length = math.hypot(x1 - x0, y1 - y0)
            x, y = (y1 - y0) / length, (x0 - x1) / length
            sides.append(Side(x, y, x * x0 + y * y0))
        return sides

    def bends(self) -> list[Bend]:
        sides, radius, bends = self.sides(), self.radius, []
        for (x, y), before, after in zip(self.corners, [*sides[-1:], *sides[:-1]], sides, strict=True):
            cosine = before.x * after.x + before.y * after.y
            pull = radius / (1 + cosine)
            x, y = x - pull * (before.x + after.x), y - pull * (before.y + after.y)
            start, end = ((x + radius * side.x, y + radius * side.y) for side in (before, after))
            bends.append(Bend(start, end, (x, y), math.acos(max(-1, min(1, cosine)))))
        return bends

    def reach(self, x: float, y: float) -> float:
        """How far it goes along that direction, which is 1 long."""
        return max(x * bend.centre[0] + y * bend.centre[1] for bend in self.bends()) + self.radius

    def depth(self, point: Point) -> float:
        """How far inside the point lies. Below zero it is outside."""
        sides, bends = _bounding(self)
        depth = -max([side.beyond(point) for side in sides], default=math.inf)
        for bend in bends:
            if _faces(bend, point):
                depth = min(depth, self.radius - math.dist(point, bend.centre))
        return depth

    def points(self, steps: int = 24) -> list[Point]:
        """A polygon close to it, with so many sides to each rounded corner."""
        if not self.radius:
            return list(self.corners)
        points = [
            Matrix.turn(math.degrees(bend.angle) * step / steps, bend.centre).point(*bend.start)
            for bend in self.bends()
            for step in range(steps + 1)
        ]
        return [point for n, point in enumerate(points) if math.dist(point, points[n - 1]) > _TINY]

    def grown(self, by: float) -> "Contour":
        """A parallel line that far outside, or inside if it is below zero."""
        if not by or not self.corners:
            return self
        plenty = Rect.around(self.corners).inset(-1000 * max(by, 0) - 1)
        corners = cut_back(plenty.corners, (side._replace(reach=side.reach + by) for side in self.sides()))
        return Contour(corners, max(0, self.radius + by) if self.radius else 0)

    def moved(self, matrix: Matrix) -> "Contour":
        """The matrix may shift, turn, mirror and scale evenly."""
        corners = tuple(matrix.point(x, y) for x, y in self.corners)
        is_mirrored = matrix.a * matrix.d < matrix.b * matrix.c
        return Contour(corners[::-1] if is_mirrored else corners, self.radius * matrix.scale)


@lru_cache(maxsize=64)
def _bounding(contour: Contour) -> tuple[list[Side], list[Bend]]:
    """Proofing asks one contour about thousands of points."""
    return contour.sides(), contour.bends() if contour.radius else []


def _faces(bend: Bend, point: Point) -> bool:
    """Whether the point lies in the wedge that the bend spans."""
    x, y = bend.centre
    (x0, y0), (x1, y1), (dx, dy) = ((px - x, py - y) for px, py in (bend.start, bend.end, point))
    return x0 * dy - y0 * dx >= 0 and dx * y1 - dy * x1 >= 0


def cut_back(corners: Sequence[Point], sides: Iterable[Side]) -> tuple[Point, ...]:
    """What is left of a convex polygon within all the sides."""
    for side in sides:
        kept: list[Point] = []
        for one, other in pairwise((*corners, *corners[:1])):
            first, second = side.beyond(one), side.beyond(other)
            if first <= _TINY:
                kept.append(one)
            if min(first, second) < -_TINY and max(first, second) > _TINY:
                share = first / (first - second)
                kept.append((one[0] + share * (other[0] - one[0]), one[1] + share * (other[1] - one[1])))
        corners = kept
    return tuple(corners) if len(corners) > 2 else ()
