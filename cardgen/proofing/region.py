"""Where a point or a rectangle lies, against a path."""

from functools import cached_property, lru_cache
from itertools import pairwise

from cardgen.drawing import paths
from cardgen.proofing.bounds import Bounds, holds, joined, meet

Edge = tuple[float, float, float, float]  # from x, y to x, y
_EDGES_A_BAND = 8
_MOST_BANDS = 64
_NO_VERBS = str.maketrans("mlch", "    ")


class Region:
    """Most paths are nowhere near any text, so only their bounds are worked out at first."""

    def __init__(self, path: str, even_odd: bool = False, as_line: bool = False) -> None:
        """A fill closes every part of its path; a line does not."""
        self._path, self._even_odd, self._is_open = path, even_odd, as_line and "h" not in path
        numbers = list(map(float, path.translate(_NO_VERBS).split())) or [0, 0]
        xs, ys = numbers[::2], numbers[1::2]
        self.bounds: Bounds = (min(xs), min(ys), max(xs), max(ys))
        self._known_inside: Bounds | None = None

    @cached_property
    def _bands(self) -> list[list[Edge]]:
        """The edges that reach into each of some level strips."""
        parts = paths.flattened(self._path)
        edges = [(*a, *b) for part in parts for a, b in pairwise(part if self._is_open else [*part, part[0]])]
        bands: list[list[Edge]] = [[] for _ in range(min(_MOST_BANDS, len(edges) // _EDGES_A_BAND + 1))]
        for edge in edges:
            for band in self._between(bands, min(edge[1], edge[3]), max(edge[1], edge[3])):
                band.append(edge)
        return bands

    def _between(self, bands: list[list[Edge]], top: float, bottom: float) -> list[list[Edge]]:
        start, last = self.bounds[1], len(bands) - 1
        density = last / (self.bounds[3] - start or 1)
        return bands[max(0, int((top - start) * density)) : max(0, int((bottom - start) * density)) + 1]

    def crossings(self, y: float) -> list[tuple[float, int]]:
        """Where a level line meets it, and whether it is going down or up there."""
        return [
            (x0 + (y - y0) * (x1 - x0) / (y1 - y0), 1 if y1 > y0 else -1)
            for band in self._between(self._bands, y, y)
            for x0, y0, x1, y1 in band
            if (y0 > y) != (y1 > y)
        ]

    def contains(self, x: float, y: float) -> bool:
        if not holds(self.bounds, (x, y, x, y)):
            return False
        if self._known_inside and holds(self._known_inside, (x, y, x, y)):
            return True
        winding = sum([way for at, way in self.crossings(y) if at > x])
        return bool(winding % 2 if self._even_odd else winding)

    def crosses(self, bounds: Bounds) -> bool:
        """Whether its edge passes through the rectangle."""
        if self._known_inside and holds(self._known_inside, bounds):
            return False
        left, top, right, bottom = bounds
        x, y, across, down = (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
        for band in self._between(self._bands, top, bottom):
            for x0, y0, x1, y1 in band:
                if (x0 < left > x1) or (x0 > right < x1) or (y0 < top > y1) or (y0 > bottom < y1):
                    continue
                dx, dy = x1 - x0, y1 - y0
                if abs(dx * (y - y0) - dy * (x - x0)) <= abs(dx) * down + abs(dy) * across:
                    return True
        return False

    def covers(self, bounds: Bounds) -> bool | None:
        """True for all of the rectangle, False for none of it, and None for a part."""
        known = self._known_inside
        if known and holds(known, bounds):
            return True
        if not meet(self.bounds, bounds):
            return False
        if self.crosses(bounds):
            return None
        if not self.contains(bounds[0], bounds[1]):
            return False
        # The next card's text will lie in much the same place.
        self._known_inside = joined(known, bounds) if known and not self.crosses(joined(known, bounds)) else bounds
        return True

    def passes_within(self, reach: float, x: float, y: float) -> bool:
        left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
        for band in self._between(self._bands, top, bottom):
            for x0, y0, x1, y1 in band:
                if (x0 < left > x1) or (x0 > right < x1) or (y0 < top > y1) or (y0 > bottom < y1):
                    continue
                along, offset = complex(x1 - x0, y1 - y0), complex(x - x0, y - y0)
                share = max(0, min(1, (offset / along).real)) if along else 0
                if abs(offset - share * along) <= reach:
                    return True
        return False


outline_of = lru_cache(maxsize=8192)(Region)
