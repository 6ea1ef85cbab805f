"""Where cards lie on a sheet."""

import math
from typing import NamedTuple

from cardgen.geometry.plane import Rect
from cardgen.model.problems import BadValue
from cardgen.model.units import BLEED, Size

FOLD_GUTTER = 5 + BLEED  # from the fold to the nearest cut
_SLACK = 1e-6  # three poker cards fill Letter's printable height exactly


class Grid(NamedTuple):
    page: Size
    card: Size
    columns: int
    rows: int
    gap: float
    folded: bool = False  # the cards lie above a fold across the middle, and their backs below it

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Rect:
        width = self.columns * (self.card.width + self.gap) - self.gap
        height = self.rows * (self.card.height + self.gap) - self.gap
        top = self.page.height / 2 - FOLD_GUTTER - height if self.folded else (self.page.height - height) / 2
        return Rect((self.page.width - width) / 2, top, width, height)

    def slot(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        area = self.area
        x, y = area.x + column * (self.card.width + self.gap), area.y + row * (self.card.height + self.gap)
        return Rect(x, y, *self.card)

    def with_bleed(self, index: int, filled: int, reach: float) -> Rect:
        """A slot with its bleed: up to `reach` where it has no neighbour, and half the gap where it has."""
        shared = min(self.gap / 2, BLEED)
        free = max(reach, shared)
        column, slot = index % self.columns, self.slot(index)
        return Rect.between(
            slot.x - (shared if column else free),
            slot.y - (shared if index >= self.columns else free),
            slot.right + (shared if column + 1 < self.columns and index + 1 < filled else free),
            slot.bottom + (shared if index + self.columns < filled else free),
        )


def best_grid(paper: Size, card: Size, margin: float, gap: float, folded: bool = False) -> Grid:
    """The paper's orientation that holds more cards; portrait on a tie. Cards are never scaled."""

    def fitting(room: float, length: float) -> int:
        return max(0, math.floor((room + gap + _SLACK) / (length + gap)))

    def grid_on(page: Size) -> Grid:
        height = page.height / 2 - FOLD_GUTTER - margin if folded else page.height - 2 * margin
        columns, rows = fitting(page.width - 2 * margin, card.width), fitting(height, card.height)
        return Grid(page, card, columns, rows, gap, folded)

    grid = max(grid_on(paper.upright()), grid_on(paper.upright().turned()), key=lambda grid: grid.capacity)
    if not grid.capacity:
        what = f"a {card} card{' and its folded back' if folded else ''}"
        raise BadValue(
            f"{paper} paper is too small for {what}, within the limit of a {margin:g} mm margin; "
            "choose a larger --paper, or a smaller --size or --margin"
        )
    return grid
