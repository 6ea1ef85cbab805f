"""Outlines. A path is text in PDF's own notation (`x y m`, `x y l`, `... c`, `h`): small, hashable, ready to paint."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, zip_longest

from cardgen.geometry.plane import Matrix, Point, Rect

Segment = tuple[str, list[Point]]
_KAPPA = 0.5522847  # puts a cubic curve on a quarter circle
_QUARTERS = [[Matrix.turn(90 * n).point(*point) for point in [(1, _KAPPA), (_KAPPA, 1), (0, 1)]] for n in range(4)]


def path_of(segments: Iterable[Segment], digits: int = 3) -> str:
    return _filled_in(*_taken_apart(segments, digits), digits)


def repeated(path: str, matrices: Sequence[Matrix], digits: int = 3) -> str:
    """A copy for each matrix."""
    pattern, points = _path_apart(path, digits)
    moved = [(a * x + c * y + e, b * x + d * y + f) for a, b, c, d, e, f in matrices for x, y in points]
    return _filled_in(" ".join([pattern] * len(matrices)), moved, digits)


@lru_cache(maxsize=64)
def _path_apart(path: str, digits: int) -> tuple[str, list[Point]]:
    return _taken_apart(segments_of(path), digits)


def _taken_apart(segments: Iterable[Segment], digits: int) -> tuple[str, list[Point]]:
    """The path with a blank for each number, and the points that fill them."""
    pair = f"%.{digits}f %.{digits}f "
    pattern: list[str] = []
    points: list[Point] = []
    for verb, own in segments:
        pattern.append(pair * len(own) + verb)
        points += own
    return " ".join(pattern), points


def _filled_in(pattern: str, points: list[Point], digits: int) -> str:
    """An icon has thousands of numbers, so they are all written, and then trimmed, at once."""
    path = pattern % tuple(chain.from_iterable(points))
    for _ in range(digits):
        path = path.replace("0 ", " ")
    return path.replace(". ", " ")


def segments_of(path: str) -> Iterator[Segment]:
    numbers: list[float] = []
    for token in path.split():
        if token in "mlch":
            yield token, list(zip(numbers[::2], numbers[1::2], strict=True))
            numbers = []
        else:
            numbers.append(float(token))


def polyline(points: Iterable[Point], closed: bool = False) -> str:
    return path_of(("l" if n else "m", [point]) for n, point in enumerate(points)) + (" h" if closed else "")


@lru_cache(maxsize=4096)
def rectangle(box: Rect, radius: float = 0, radius_y: float | None = None) -> str:
    if radius <= 0:
        return polyline(box.corners, closed=True)
    if radius_y is None:
        radius = radius_y = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_y, box.height / 2)
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    segments: list[Segment] = [
        ("m", [(left + rx, top)]),
        ("l", [(right - rx, top)]),
        ("c", [(right - kx, top), (right, top + ky), (right, top + ry)]),
        ("l", [(right, bottom - ry)]),
        ("c", [(right, bottom - ky), (right - kx, bottom), (right - rx, bottom)]),
        ("l", [(left + rx, bottom)]),
        ("c", [(left + kx, bottom), (left, bottom - ky), (left, bottom - ry)]),
        ("l", [(left, top + ry)]),
        ("c", [(left, top + ky), (left + kx, top), (left + rx, top)]),
        ("h", []),
    ]
    return path_of(segments)


@lru_cache(maxsize=4096)
def ellipse(box: Rect) -> str:
    """From three o'clock, as in SVG, so that dashes fall in the same places."""
    onto = Matrix(box.width / 2, 0, 0, box.height / 2, *box.centre)
    curves = [("c", [onto.point(*point) for point in quarter]) for quarter in _QUARTERS]
    return path_of([("m", [onto.point(1, 0)]), *curves, ("h", [])])


def star(box: Rect, corners: int, inner: float | None = None) -> str:
    """A star with one point up; without an inner radius, a regular polygon."""
    radii = [1.0] * corners if inner is None else [1.0, inner] * corners
    x, y = box.centre
    angles = (2 * math.pi * n / len(radii) for n in range(len(radii)))
    points = [
        (x + r * box.width / 2 * math.sin(angle), y - r * box.height / 2 * math.cos(angle))
        for r, angle in zip(radii, angles, strict=True)
    ]
    return polyline(points, closed=True)


def transformed(path: str, matrix: Matrix) -> str:
    return repeated(path, [matrix])


def flattened(path: str) -> list[list[Point]]:
    """Each part of the path as straight lines close to it."""
    parts: list[list[Point]] = []
    for verb, points in segments_of(path):
        if verb == "m":
            parts.append(points)
        elif verb == "l":
            parts[-1] += points
        elif verb == "c":
            controls = [parts[-1][-1], *points]
            parts[-1] += [_on_curve(controls, step / 8) for step in range(1, 9)]
    return parts


def _on_curve(controls: list[Point], t: float) -> Point:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


@lru_cache(maxsize=8192)
def measure(path: str) -> tuple[Rect, float]:
    """Its bounds, and the area of its largest part."""
    parts = flattened(path) or [[(0.0, 0.0)]]
    return Rect.around(point for part in parts for point in part), max(abs(signed_area(part)) for part in parts)


def is_close(path: str, other: str) -> bool:
    """The same but for rounding."""
    for mine, theirs in zip_longest(path.split(), other.split(), fillvalue="h"):
        are_numbers = mine not in "mlch" and theirs not in "mlch"
        if mine != theirs and not (are_numbers and abs(float(mine) - float(theirs)) < 0.01):
            return False
    return True


def enters(path: str, box: Rect) -> bool:
    """Whether its line passes through the box."""
    for part in flattened(path):
        for (x0, y0), (x1, y1) in pairwise([*part, part[0]]):
            meets_bounds = min(Rect.around([(x0, y0), (x1, y1)]).overlap(box)[2:]) >= 0
            sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in box.corners]
            if meets_bounds and min(sides) <= 0 <= max(sides):
                return True
    return False


def signed_area(points: list[Point]) -> float:
    edges = pairwise([*points, points[0]])
    return math.fsum([x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges]) / 2
