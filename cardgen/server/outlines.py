"""A piece's outline, as the page draws it."""

import math
from functools import lru_cache

from cardgen.geometry.outline import Outline
from cardgen.model.units import BLEED
from cardgen.pipeline.manifest import Json

_STEP = math.radians(7.5)  # of an arc


@lru_cache(maxsize=256)
def lines_of(outline: Outline) -> Json | None:
    """The cut and the safe zone, as polygons in hundredths of its width and height. None for a plain card."""
    return None if outline.is_usual else {"cut": _polygon(outline, 0), "safe": _polygon(outline, BLEED)}


def _polygon(outline: Outline, inset: float) -> list[tuple[float, float]]:
    contour, (width, height) = outline.contour(inset), outline.size
    points = []
    for start, _, (x, y), angle in contour.bends():
        first = math.atan2(start[1] - y, start[0] - x)
        steps = math.ceil(angle / _STEP) if contour.radius else 0
        for turn in (first + angle * step / max(1, steps) for step in range(steps + 1)):
            points.append((x + contour.radius * math.cos(turn), y + contour.radius * math.sin(turn)))
    return [(round(100 * x / width, 1), round(100 * y / height, 1)) for x, y in points]
