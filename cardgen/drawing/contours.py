"""A contour as a path."""

import math
from functools import lru_cache

from cardgen.drawing import paths
from cardgen.geometry.contour import Contour
from cardgen.geometry.plane import Point


@lru_cache(maxsize=1024)
def path_round(contour: Contour) -> str:
    if not contour.corners:
        return "0 0 m h"
    if not contour.radius:
        return paths.polyline(contour.corners, closed=True)
    segments: list[paths.Segment] = []
    for start, end, centre, angle in contour.bends():
        handle = 4 / 3 * math.tan(angle / 4)  # puts a cubic curve on the arc
        segments.append(("l" if segments else "m", [start]))
        segments.append(("c", [_along(start, centre, handle), _along(end, centre, -handle), end]))
    return paths.path_of([*segments, ("h", [])])


def _along(point: Point, centre: Point, share: float) -> Point:
    """Clockwise along the tangent, by that share of the radius."""
    return point[0] - share * (point[1] - centre[1]), point[1] + share * (point[0] - centre[0])
