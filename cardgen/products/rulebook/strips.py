"""A strip is the least that a page takes: a line of text, or a picture. A page may end between any two."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item, Shape
from cardgen.geometry.plane import Matrix, Rect
from cardgen.products.outputs import Bookmark

# What it costs to end a page somewhere. A quarter of a page left empty costs about 20.
BETWEEN_BLOCKS = 8
WITHIN_BLOCK = 22
RELUCTANTLY = 70
NEVER = 100_000

_SEAM = 0.15  # tinted strips overlap, or a viewer would show a hairline between them


class Strip(NamedTuple):
    height: float
    items: tuple[Item, ...]
    gap: float = 0  # above it, unless it starts a page
    cost: float = BETWEEN_BLOCKS  # of ending a page above it
    holds_next: bool = False
    give: float = 0  # how much of its height a picture may lose to fit a page
    bookmarks: tuple[Bookmark, ...] = ()
    head: "Strip | None" = None  # repeated above it if it starts a page
    new_page: bool = False
    is_cover: bool = False
    is_band: bool = False  # it lies across the top of a new page, above the columns

    def moved(self, dx: float, dy: float = 0) -> "Strip":
        return self._replace(
            items=(Group(self.items, Matrix.shift(dx, dy)),),
            height=self.height + dy,
            bookmarks=tuple(mark._replace(y=mark.y + dy) for mark in self.bookmarks),
            head=self.head and self.head.moved(dx),
            give=0,
        )

    def under(self, items: Iterable[Item]) -> "Strip":
        return self._replace(items=(*self.items, *items))


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def joined(strips: Sequence[Strip]) -> Strip:
    """As one strip, which no page can split."""
    whole = strips[0]._replace(holds_next=strips[-1].holds_next, give=0)
    for strip in strips[1:]:
        lower = strip.moved(0, whole.height + strip.gap)
        whole = whole.under(lower.items)._replace(height=lower.height, bookmarks=whole.bookmarks + lower.bookmarks)
    return whole


def starting(strips: list[Strip], gap: float, cost: float = BETWEEN_BLOCKS) -> list[Strip]:
    return [strips[0]._replace(gap=gap, cost=cost), *strips[1:]] if strips else []


def kept_together(strips: list[Strip], cost: float = RELUCTANTLY) -> list[Strip]:
    return strips[:1] + [strip._replace(cost=max(strip.cost, cost)) for strip in strips[1:]]


def on_ground(strips: list[Strip], padding: float, bands: Sequence[tuple[float, float, str]]) -> list[Strip]:
    """Padded above and below, on upright bands of colour (left, width, colour) that run through their gaps."""
    grounded = []
    for n, strip in enumerate(strips):
        strip = strip.moved(0, strip.gap if n else padding)
        height = strip.height + (padding if n == len(strips) - 1 else 0)
        top = -_SEAM if n else 0
        ground = [Shape(paths.rectangle(Rect(x, top, width, height - top)), color) for x, width, color in bands]
        grounded.append(strip._replace(height=height, items=(*ground, *strip.items), gap=0))
    return grounded
