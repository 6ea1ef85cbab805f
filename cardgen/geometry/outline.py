"""The one outline of a deck's pieces. Whatever cuts, crops, checks or shows a piece asks this."""

import math
from functools import lru_cache
from typing import NamedTuple

from cardgen.geometry.contour import Contour
from cardgen.geometry.plane import Point, Rect
from cardgen.model.game import Deck
from cardgen.model.units import Size

USUAL_RADIUS = 3.2  # of a playing card's corners
_HEXAGON_BOX = (0.8, 0.6)  # shares of the length across its flats, and from point to point


class Outline(NamedTuple):
    size: Size
    shape: str = "rectangle"
    corner_radius: float | None = None  # what the spec says, if anything
    base: float | None = None  # a standee's, as `Deck.base`

    @staticmethod
    def of(deck: Deck) -> "Outline":
        return Outline(deck.size, deck.shape, 0 if deck.is_standee else deck.corner_radius, deck.base)

    @property
    def is_usual(self) -> bool:
        """A plain card, which is cut straight, and whose corners may be rounded afterwards."""
        return self.shape == "rectangle" and self.corner_radius is None

    @property
    def is_boxy(self) -> bool:
        """Whether a design may count on the whole of its box."""
        return self.shape == "rectangle" and not self.corner_radius

    @property
    def kind(self) -> str:
        return self.shape if self.base is None else "standee"

    @property
    def radius(self) -> float:
        if self.shape == "circle":
            return min(self.size) / 2
        asked = USUAL_RADIUS if self.is_usual else self.corner_radius or 0
        return min(asked, _largest_radius(self.shape, self.size))

    @property
    def points(self) -> str:
        """Where a hexagon has them: at the `top` and bottom, or at each `side`."""
        if self.shape != "hexagon":
            return ""
        return "top" if self.size.height > self.size.width else "side"

    def contour(self, inset: float = 0) -> Contour:
        """From its own top left corner. An inset below zero lies in the bleed."""
        return _contour(self, inset)

    def inner_box(self, inset: float) -> Rect:
        """A roomy box in the middle, at least that far from the edge all round."""
        whole = Rect(0, 0, *self.size)
        if self.is_usual:
            return whole.inset(inset)
        if self.shape != "hexagon":
            return whole.inset(inset + max(0, self.radius - inset) * (1 - math.sqrt(0.5)))
        across, down = _HEXAGON_BOX if self.points == "top" else _HEXAGON_BOX[::-1]
        (x, y), within = whole.centre, self.contour(inset)
        dx, dy = across * x, down * y
        fits, too_large = 0.0, 1.0
        for _ in range(16):
            share = (fits + too_large) / 2
            is_inside = within.depth((x + share * dx, y + share * dy)) >= 0
            fits, too_large = (share, too_large) if is_inside else (fits, share)
        return Rect(x - fits * dx, y - fits * dy, 2 * fits * dx, 2 * fits * dy)


def _corners(shape: str, size: Size) -> tuple[Point, ...]:
    width, height = size
    if shape != "hexagon":
        return tuple(Rect(0, 0, width, height).corners)
    shares = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
    if height > width:
        return tuple((x * width, y * height) for x, y in shares)
    return tuple((x * width, y * height) for y, x in reversed(shares))


@lru_cache(maxsize=64)
def _largest_radius(shape: str, size: Size) -> float:
    """At which two corners meet, and a side has no straight part left."""
    if shape != "hexagon":
        return min(size) / 2
    corners = _corners(shape, size)
    taken = [math.tan(bend.angle / 2) for bend in Contour(corners).bends()]  # of a side, for each mm of radius
    return min(math.dist(corners[n - 1], corners[n]) / (taken[n - 1] + taken[n]) for n in range(len(corners)))


@lru_cache(maxsize=256)
def _contour(outline: Outline, inset: float) -> Contour:
    return Contour(_corners(outline.shape, outline.size), outline.radius).grown(-inset)
