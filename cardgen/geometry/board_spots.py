"""Where a board's cells lie: in rows, in a honeycomb, round an edge or along a snake."""

import math
from typing import NamedTuple

from cardgen.geometry.lattice import nested_pitch
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Point, Rect
from cardgen.model.board import Board, Cell, Track
from cardgen.model.units import Size

_LANDSCAPE = 1.42  # a track is about as wide as a sheet of paper on its side, unless it says otherwise
_TURN = 0.3  # of a space: what a snake's rows lie further apart than its spaces, so that its way shows
_SMALLEST_ROUND_A_GRID = 12
_CORNER_SHARE, _LARGEST_CORNER = 0.12, 3.2
_ONE_ROW = 10  # a snake of no more spaces is straight


class Spot(NamedTuple):
    cell: Cell
    box: Rect
    outline: Outline
    row: int  # from 0
    column: int


class MatPlan(NamedTuple):
    size: Size
    spots: list[Spot]  # in the order of `Board.cells`
    across: list[float]  # lines between columns, where a seam would cross the fewest cells
    down: list[float]
    middle: Rect | None = None  # what a track round the edge leaves free

    def moved(self, dx: float, dy: float) -> "MatPlan":
        spots = [spot._replace(box=spot.box.moved(dx, dy)) for spot in self.spots]
        across, down = [x + dx for x in self.across], [y + dy for y in self.down]
        return MatPlan(self.size, spots, across, down, self.middle and self.middle.moved(dx, dy))


def plan_of(board: Board) -> MatPlan:
    outline = _outline(board.cell_size, board.shape, board.corner_radius)
    if not board.grid and board.track:
        plan = _track(board.track, outline, board.gap)
    else:
        plan = _honeycomb(board, outline) if board.shape == "hexagon" else _rows(board, outline)
        plan = _with_track_round(plan, board.track, board.gap) if board.track else plan
    size = Size(*(side + 2 * board.margin for side in plan.size))
    return plan.moved(board.margin, board.margin)._replace(size=size)


def _outline(size: Size, shape: str, corner_radius: float | None) -> Outline:
    if corner_radius is None and shape != "circle":
        corner_radius = min(_LARGEST_CORNER, _CORNER_SHARE * min(size)) / (2 if shape == "hexagon" else 1)
    return Outline(size, shape, corner_radius)


Placed = list[tuple[Cell, int, int]]  # each with its row and column


def _placed(board: Board) -> Placed:
    return [(cell, row, column) for row, cells in enumerate(board.grid) for column, cell in enumerate(cells) if cell]


def _lattice(placed: Placed, columns: int, rows: int, outline: Outline, gaps: Point) -> MatPlan:
    (width, height), (x_gap, y_gap) = outline.size, gaps
    x_step, y_step = width + x_gap, height + y_gap
    spots = []
    for cell, row, column in placed:
        size = Size(width + (cell.span[0] - 1) * x_step, height + (cell.span[1] - 1) * y_step)
        spots.append(Spot(cell, Rect(column * x_step, row * y_step, *size), outline._replace(size=size), row, column))
    across = [column * x_step - x_gap / 2 for column in range(1, columns)]
    down = [row * y_step - y_gap / 2 for row in range(1, rows)]
    return MatPlan(Size(columns * x_step - x_gap, rows * y_step - y_gap), spots, across, down)


def _rows(board: Board, outline: Outline) -> MatPlan:
    return _lattice(_placed(board), len(board.grid[0]), len(board.grid), outline, (board.gap, board.gap))


def _honeycomb(board: Board, outline: Outline) -> MatPlan:
    points_up = outline.points == "top"
    flats, points = outline.size if points_up else outline.size.turned()
    between_lines = nested_pitch("hexagon", flats, points, board.gap)
    spots = []
    for cell, row, column in _placed(board):
        line, place = (row, column) if points_up else (column, row)
        along = (place + (line + board.first_is_shifted) % 2 / 2) * (flats + board.gap)
        x, y = (along, line * between_lines) if points_up else (line * between_lines, along)
        spots.append(Spot(cell, Rect(x, y, *outline.size), outline, row, column))
    whole = Rect.enclosing([spot.box for spot in spots] or [Rect(0, 0, *outline.size)])
    return MatPlan(Size(whole.width, whole.height), spots, [], []).moved(-whole.x, -whole.y)


def _track(track: Track, outline: Outline, gap: float) -> MatPlan:
    count, (width, height) = len(track.cells), outline.size
    if track.route == "edge":
        wide = _LANDSCAPE * height / width
        columns = round(_columns_and_rows(count) * wide / (1 + wide))
        return _ring(track, track.across or min(max(columns, 3), _columns_and_rows(count) - 3), outline, gap)
    columns = track.across or _snake_columns(count)
    rows = math.ceil(count / columns)
    placed = []
    for n, cell in enumerate(track.cells):
        row, column = divmod(n, columns)
        runs_left = (row % 2 == 1) != track.start.endswith("right")
        row = rows - 1 - row if track.start.startswith("bottom") else row
        placed.append((cell, row, columns - 1 - column if runs_left else column))
    return _lattice(placed, columns, rows, outline, (gap, gap + _TURN * min(outline.size)))


def _snake_columns(count: int) -> int:
    """Tens are the easiest to count by."""
    if count <= _ONE_ROW:
        return count
    return _ONE_ROW if 30 <= count <= 120 else math.ceil(math.sqrt(count * _LANDSCAPE * (1 + _TURN)))


def _columns_and_rows(count: int) -> int:
    """Their sum, in the least ring that holds so many spaces. An odd count leaves one out."""
    return math.ceil(count / 2) + 2


def _ring(track: Track, columns: int, outline: Outline, gap: float) -> MatPlan:
    """Clockwise."""
    rows = _columns_and_rows(len(track.cells)) - columns
    right, bottom = columns - 1, rows - 1
    way = [(0, column) for column in range(right)] + [(row, right) for row in range(bottom)]
    way += [(bottom - row, right - column) for row, column in way]
    corner = (bottom if track.start.startswith("bottom") else 0, right if track.start.endswith("right") else 0)
    first = way.index(corner)
    placed = [(cell, *place) for cell, place in zip(track.cells, way[first:] + way[:first], strict=False)]
    plan = _lattice(placed, columns, rows, outline, (gap, gap))
    left, top = outline.size.width + gap, outline.size.height + gap
    return plan._replace(middle=Rect.between(left, top, plan.size.width - left, plan.size.height - top))


def _with_track_round(grid: MatPlan, track: Track, gap: float) -> MatPlan:
    """Its spaces are squares, as small as will go round."""
    both = _columns_and_rows(len(track.cells))
    width, height = (side + gap + 2 * max(gap, 4) for side in grid.size)

    def step_with(columns: int) -> float:
        return max(width / (columns - 2), height / (both - columns - 2))

    columns = track.across or min(range(3, both - 2), key=step_with)
    side = max(step_with(columns) - gap, _SMALLEST_ROUND_A_GRID)
    ring = _ring(track, columns, _outline(Size(side, side), "rectangle", None), gap)
    inner = grid.moved((ring.size.width - grid.size.width) / 2, (ring.size.height - grid.size.height) / 2)
    return MatPlan(ring.size, [*inner.spots, *ring.spots], inner.across or ring.across, inner.down or ring.down)
