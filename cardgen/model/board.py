"""A board: a grid of cells, a track, or both."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.model.game import NOTHING, Ref
from cardgen.model.problems import Source
from cardgen.model.units import Size


class Cell(NamedTuple):
    name: str
    label: str
    source: Source
    layout: Ref | None = None
    cards: Ref | None = None  # a selector: what lies here at the start
    stack: int | None = 1  # None is all of them
    face_up: bool = True
    legend: str = ""
    fields: Mapping[str, str] = NOTHING
    number: str = ""  # on a track
    coordinate: str = ""  # as it prints
    span: tuple[int, int] = (1, 1)  # the columns and rows that it takes


class Track(NamedTuple):
    cells: tuple[Cell, ...]
    route: str = "edge"  # or `snake`
    across: int = 0  # spaces in a row; 0 leaves it open
    start: str = "top-left"


class Board(NamedTuple):
    name: str  # empty for a spec's one `board`
    grid: tuple[tuple[Cell | None, ...], ...]  # rows of equal length; none if it is only a track
    cell_size: Size
    gap: float
    margin: float
    source: Source
    background: Ref | None = None
    title: str = ""
    turn: tuple[str, ...] = ()
    shape: str = "rectangle"  # of its cells
    corner_radius: float | None = None
    first_is_shifted: bool = False  # of hexagons, every other row or column lies half a cell on
    track: Track | None = None  # round the grid, if there is one
    is_card_grid: bool = False  # a plain `board`: cells of a card's size, on white, whatever the theme

    @property
    def cells(self) -> list[Cell]:
        """Row by row, then along the track."""
        return [*(cell for row in self.grid for cell in row if cell), *(self.track.cells if self.track else ())]
