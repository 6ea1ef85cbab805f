"""Where a run of text has its ink."""

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.frame import Run
from cardgen.drawing.glyphs import segments_of_glyph
from cardgen.geometry.plane import Point
from cardgen.proofing.bounds import Bounds
from cardgen.proofing.region import Region
from cardgen.text.font import Font

_SAMPLES = 15  # points in a letter
_ROWS = 11


class Ink:
    """One glyph, in ems from the start of its baseline, with y down."""

    def __init__(self, font: Font, glyph: int) -> None:
        self._font, self._glyph = font, glyph
        x, y, width, height = (value / font.face.upem for value in font.shaper.get_glyph_extents(glyph) or (0,) * 4)
        self.bounds: Bounds = (x, -y, x + width, -y - height)

    @cached_property
    def outline(self) -> Region:
        return Region(self._path)

    @cached_property
    def rim(self) -> list[Point]:
        """The points of its outline that reach furthest, in each of sixteen directions."""
        points = [point for part in paths.flattened(self._path) for point in part]
        furthest = (max(points, key=partial(_along, math.pi * n / 8)) for n in range(16 if points else 0))
        return list(dict.fromkeys(furthest))

    @cached_property
    def _path(self) -> str:
        return paths.path_of(segments_of_glyph(self._font.shaper, self._glyph))

    @cached_property
    def samples(self) -> list[Point]:
        """Points that each stand for an equal share of the ink."""
        _, top, _, bottom = self.bounds
        strokes = []
        for row in range(_ROWS):
            y, winding = top + (bottom - top) * (row + 0.5) / _ROWS, 0
            for (start, way), (end, _) in pairwise(sorted(self.outline.crossings(y))):
                winding += way
                if winding and end > start:
                    strokes.append((start, end, y))
        step = sum(end - start for start, end, _ in strokes) / _SAMPLES
        points, ahead = [], step / 2
        for start, end, y in strokes:
            while ahead < end - start:
                points.append((start + ahead, y))
                ahead += step
            ahead -= end - start
        return points


def _along(angle: float, point: Point) -> float:
    return point[0] * math.cos(angle) + point[1] * math.sin(angle)


_ink_of = lru_cache(maxsize=4096)(Ink)


class Letter(NamedTuple):
    """In its run's coordinates."""

    text: str
    ink: Ink
    x: float
    y: float
    size: float
    bounds: Bounds

    def samples(self) -> list[Point]:
        return [(self.x + x * self.size, self.y + y * self.size) for x, y in self.ink.samples]

    def rim(self) -> list[Point]:
        return [(self.x + x * self.size, self.y + y * self.size) for x, y in self.ink.rim]

    def has_ink_at(self, x: float, y: float) -> bool:
        return self.ink.outline.contains((x - self.x) / self.size, (y - self.y) / self.size)

    def comes_within(self, reach: float, x: float, y: float) -> bool:
        return self.ink.outline.passes_within(reach / self.size, (x - self.x) / self.size, (y - self.y) / self.size)


def letters_of(run: Run) -> Iterator[Letter]:
    """Spaces are left out."""
    pen, size, font = run.x, run.size, run.font.real
    for word in run.words:
        for glyph in word.glyphs:
            ink = _ink_of(font, glyph.id)
            left, top, right, bottom = ink.bounds
            if right > left:
                x, y = pen + glyph.dx * size, run.y - glyph.dy * size
                yield Letter(
                    glyph.text, ink, x, y, size, (x + left * size, y + top * size, x + right * size, y + bottom * size)
                )
            pen += glyph.advance * size
