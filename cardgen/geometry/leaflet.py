"""A leaflet: a grid of panels that folds like a map, in a zigzag each way, down to the size of one."""

from typing import NamedTuple

from cardgen.geometry.lattice import how_many_fit
from cardgen.geometry.plane import Point, Rect
from cardgen.model.units import Size


class Leaflet(NamedTuple):
    """Each side reads down its columns, and it turns over like a page. The front's first panel ends up outside."""

    paper: Size
    panel: Size
    columns: int
    rows: int

    @property
    def layers(self) -> int:
        return self.columns * self.rows

    @property
    def pages(self) -> int:
        return 2 * self.layers

    @property
    def flip_edge(self) -> str:
        return "short" if self.paper.width > self.paper.height else "long"

    @property
    def area(self) -> Rect:
        """In the middle of the paper, so that the back lies behind the front."""
        width, height = self.columns * self.panel.width, self.rows * self.panel.height
        return Rect((self.paper.width - width) / 2, (self.paper.height - height) / 2, width, height)

    @property
    def folds(self) -> list[tuple[Point, Point]]:
        area = self.area
        xs = [area.x + n * self.panel.width for n in range(1, self.columns)]
        ys = [area.y + n * self.panel.height for n in range(1, self.rows)]
        return [((x, area.y), (x, area.bottom)) for x in xs] + [((area.x, y), (area.right, y)) for y in ys]

    def place(self, page: int) -> tuple[int, Point]:
        """The side, where 0 is the front, and the panel's top left corner."""
        side, index = divmod(page, self.layers)
        column, row = divmod(index, self.rows)
        return side, (self.area.x + column * self.panel.width, self.area.y + row * self.panel.height)


def largest_leaflet(paper: Size, panel: Size, margin: float) -> Leaflet:
    """Portrait, unless landscape holds more. It has no pages if the paper is too small."""

    def fitting(room: float, length: float) -> int:
        return how_many_fit(room - 2 * margin, length, length)

    both = (
        Leaflet(page, panel, fitting(page.width, panel.width), fitting(page.height, panel.height))
        for page in (paper.upright(), paper.upright().turned())
    )
    return max(both, key=lambda leaflet: leaflet.pages)


def leaflets_for(pages: int, largest: Leaflet) -> list[Leaflet]:
    """One for each sheet. The last has no more panels than it needs."""
    whole, rest = divmod(pages - 1, largest.pages)
    cut_down = (
        largest._replace(columns=columns, rows=rows)
        for rows in range(1, largest.rows + 1)
        for columns in range(1, largest.columns + 1)
    )
    last = min((leaflet for leaflet in cut_down if leaflet.pages > rest), key=lambda leaflet: leaflet.pages)
    return [*[largest] * whole, last]
