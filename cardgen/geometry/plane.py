"""Rectangles and transforms. Lengths are millimetres; x runs right and y runs down."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(left, top, right - left, bottom - top)

    @staticmethod
    def around(points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return Rect.between(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def enclosing(boxes: Iterable["Rect"]) -> "Rect":
        return Rect.around(corner for box in boxes for corner in box.corners)

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def contains(self, other: "Rect", slack: float = 1e-6) -> bool:
        inside_x = self.x - slack <= other.x and other.right <= self.right + slack
        return inside_x and self.y - slack <= other.y and other.bottom <= self.bottom + slack

    def overlap(self, other: "Rect") -> "Rect":
        """Its width or height is not above zero if the two do not meet."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Rect.between(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def fitted(self, aspect: float, cover: bool = False) -> "Rect":
        """A rectangle of those proportions on the same centre: the largest inside, or the smallest that covers."""
        width = (max if cover else min)(self.width, self.height * aspect)
        x, y = self.centre
        return Rect(x - width / 2, y - width / aspect / 2, width, width / aspect)


class Matrix(NamedTuple):
    """As in PDF and SVG. `first.then(second)` applies them in that order."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @staticmethod
    def shift(x: float, y: float) -> "Matrix":
        return Matrix(1, 0, 0, 1, x, y)

    @staticmethod
    def turn(degrees: float, centre: Point = (0, 0)) -> "Matrix":
        """Clockwise on the page."""
        cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
        x, y = centre
        return Matrix(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    @staticmethod
    def onto(source: Rect, target: Rect) -> "Matrix":
        across, down = target.width / source.width, target.height / source.height
        return Matrix(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)

    def then(self, other: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = other
        origin = other.point(self.e, self.f)
        return Matrix(
            self.a * a + self.b * c, self.a * b + self.b * d, self.c * a + self.d * c, self.c * b + self.d * d, *origin
        )

    def inverse(self) -> "Matrix":
        """Its `scale` must not be zero."""
        determinant = self.a * self.d - self.b * self.c
        turned_back = Matrix(self.d / determinant, -self.b / determinant, -self.c / determinant, self.a / determinant)
        return Matrix.shift(-self.e, -self.f).then(turned_back)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def rect(self, rect: Rect) -> Rect:
        return Rect.around(self.point(x, y) for x, y in rect.corners)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()
UNIT = Rect(0, 0, 1, 1)
