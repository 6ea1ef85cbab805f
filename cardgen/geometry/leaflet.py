"""A leaflet: a grid of panels that folds like a map, in a zigzag each way, down to the size of one."""

from typing import NamedTuple

from cardgen.geometry.grid import Grid, best_grid
from cardgen.geometry.plane import Point, Rect
from cardgen.model.units import Size


class Leaflet(NamedTuple):
    """Each side reads down its columns, and it turns over like a page. The front's first panel ends up outside."""

    grid: Grid

    @property
    def pages(self) -> int:
        return 2 * self.grid.capacity

    @property
    def flip_edge(self) -> str:
        return "short" if self.grid.page.width > self.grid.page.height else "long"

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        area, (width, height) = self.grid.area, self.grid.card
        xs = [area.x + n * width for n in range(1, self.grid.columns)]
        ys = [area.y + n * height for n in range(1, self.grid.rows)]
        return [((x, area.y), (x, area.bottom)) for x in xs] + [((area.x, y), (area.right, y)) for y in ys]

    def place(self, page: int) -> tuple[int, Rect]:
        """The side, where 0 is the front, and the panel."""
        side, index = divmod(page, self.grid.capacity)
        column, row = divmod(index, self.grid.rows)
        return side, self.grid.slot(row * self.grid.columns + column)


def largest_leaflet(paper: Size, panel: Size, margin: float) -> Leaflet:
    return Leaflet(best_grid(paper, panel, margin, gap=0))


def leaflets_for(pages: int, largest: Leaflet) -> list[Leaflet]:
    """One for each sheet. The last has no more panels than it needs."""
    whole, rest = divmod(pages - 1, largest.pages)
    grid = largest.grid
    cut_down = (
        Leaflet(grid._replace(columns=columns, rows=rows))
        for rows in range(1, grid.rows + 1)
        for columns in range(1, grid.columns + 1)
    )
    last = min((leaflet for leaflet in cut_down if leaflet.pages > rest), key=lambda leaflet: leaflet.pages)
    return [*[largest] * whole, last]
