"""Panels in rows and columns, in the middle of a page."""

import math
from typing import NamedTuple

from cardgen.geometry.plane import Rect
from cardgen.model.problems import BadValue
from cardgen.model.units import Size

_SLACK = 1e-6  # three poker cards fill Letter's printable height exactly


class Grid(NamedTuple):
    page: Size
    card: Size
    columns: int
    rows: int
    gap: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Rect:
        width = self.columns * (self.card.width + self.gap) - self.gap
        height = self.rows * (self.card.height + self.gap) - self.gap
        top = (self.page.height - height) / 2
        return Rect((self.page.width - width) / 2, top, width, height)

    def slot(self, index: int) -> Rect:
        row, column = divmod(index, self.columns)
        area = self.area
        x, y = area.x + column * (self.card.width + self.gap), area.y + row * (self.card.height + self.gap)
        return Rect(x, y, *self.card)


def best_grid(paper: Size, card: Size, margin: float, gap: float) -> Grid:
    """The paper's orientation that holds more cards; portrait on a tie. Cards are never scaled."""

    def fitting(room: float, length: float) -> int:
        return max(0, math.floor((room + gap + _SLACK) / (length + gap)))

    def grid_on(page: Size) -> Grid:
        height = page.height - 2 * margin
        columns, rows = fitting(page.width - 2 * margin, card.width), fitting(height, card.height)
        return Grid(page, card, columns, rows, gap)

    grid = max(grid_on(paper.upright()), grid_on(paper.upright().turned()), key=lambda grid: grid.capacity)
    if not grid.capacity:
        raise BadValue(
            f"{paper} paper is too small for a {card} card, within the limit of a {margin:g} mm margin; "
            "choose a larger --paper, or a smaller --size or --margin"
        )
    return grid
