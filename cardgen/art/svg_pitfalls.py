"""The things in a path that SVG and PDF may draw differently: hairlines, dots, sharp corners and windings."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from cardgen.drawing.paths import flattened, measure, segments_of, signed_area


def is_one_line(path: str) -> bool:
    """From one point straight to another, so that it has no inside."""
    return "c" not in path and path.count("l") == 1 and path.count("m") == 1


@lru_cache(maxsize=4096)
def dots(path: str) -> tuple[int, ...]:
    """How many points each part has that goes nowhere."""
    if all(_sets_off(before, after) for before, after in pairwise(path.split("m"))):
        return ()
    return tuple(len(part) for part in flattened(path) if len(set(part)) == 1)


def _sets_off(before_move: str, after_move: str) -> bool:
    """Whether a part's first line or curve ends elsewhere than it starts."""
    start_x, start_y = before_move.rsplit(maxsplit=2)[-2:]
    match after_move.split(maxsplit=7):
        case [x, y, "l", *_] | [_, _, _, _, x, y, "c", *_]:
            return (float(x), float(y)) != (float(start_x), float(start_y))
    return False


def mitres(path: str) -> Iterator[float]:
    """How long the point at each corner would be, in widths of the line."""
    for directions, is_closed in _directions(path):
        following = [*directions[1:], *directions[:1]] if is_closed else directions[1:]
        for (_, arriving), (leaving, _) in zip(directions, following, strict=False):
            yield 1 / max(abs(math.cos((leaving - arriving) / 2)), 1e-9)


def _directions(path: str) -> Iterator[tuple[list[tuple[float, float]], bool]]:
    """For each part: the angles at which each of its segments starts and ends, and whether it is closed."""
    part: list[tuple[float, float]] = []
    start = here = (0.0, 0.0)
    for verb, points in segments_of(path):
        if verb != "m":
            steps = [(a, b) for a, b in pairwise([here, *(points or [start])]) if a != b]
            angles = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in steps]
            part += [(angles[0], angles[-1])] if angles else []
        if verb in "mh":
            yield part, verb == "h"
            part = []
        here = points[-1] if points else start
        start = here if verb == "m" else start
    yield part, False


def runs_clockwise(path: str) -> bool:
    return math.fsum(map(signed_area, flattened(path))) > 0


def overlaps_itself(path: str) -> bool:
    """Whether it goes twice round some area, where the two rules for filling differ. Judged along 64 lines."""
    box = measure(path)[0]
    edges = [edge for part in flattened(path) for edge in pairwise([*part, part[0]])]
    for line in range(64):
        y = box.y + box.height * (line + 0.5) / 64
        crossings = sorted(
            (x0 + (x1 - x0) * (y - y0) / (y1 - y0), 1 if y1 > y0 else -1)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        winding = 0
        for (x, direction), (next_x, _) in pairwise(crossings):
            winding += direction
            if abs(winding) > 1 and next_x - x > box.width / 1000:
                return True
    return False
