"""A contour as a path."""

import math
from functools import lru_cache

from cardgen.drawing import paths
from cardgen.geometry.contour import Bend, Contour
from cardgen.geometry.plane import Point


@lru_cache(maxsize=1024)
def path_round(contour: Contour) -> str:
    if not contour.corners:
        return "0 0 m h"
    if not contour.radius:
        return paths.polyline(contour.corners, closed=True)
    segments: list[paths.Segment] = []
    for bend in contour.bends():
        segments += [("l" if segments else "m", [bend.start]), _curve(bend)]
    return paths.path_of([*segments, ("h", [])])


def bends_of(contour: Contour) -> str:
    """Its rounded corners alone."""
    return paths.path_of(segment for bend in contour.bends() for segment in (("m", [bend.start]), _curve(bend)))


def _curve(bend: Bend) -> paths.Segment:
    start, end, centre, angle = bend
    handle = 4 / 3 * math.tan(angle / 4)  # puts a cubic curve on the arc
    return "c", [_along(start, centre, handle), _along(end, centre, -handle), end]


def _along(point: Point, centre: Point, share: float) -> Point:
    """Clockwise along the tangent, by that share of the radius."""
    return point[0] - share * (point[1] - centre[1]), point[1] + share * (point[0] - centre[0])
