"""A piece's outline, as the page draws it."""

from functools import lru_cache

from cardgen.geometry.outline import Outline
from cardgen.model.units import BLEED
from cardgen.pipeline.manifest import Json

_STEPS = 12  # to each rounded corner


@lru_cache(maxsize=256)
def lines_of(outline: Outline) -> Json | None:
    """The cut and the safe zone, as polygons in hundredths of its width and height. None for a plain card."""
    return None if outline.is_usual else {"cut": _polygon(outline, 0), "safe": _polygon(outline, BLEED)}


def _polygon(outline: Outline, inset: float) -> list[tuple[float, float]]:
    width, height = outline.size
    return [(round(100 * x / width, 1), round(100 * y / height, 1)) for x, y in outline.contour(inset).points(_STEPS)]
