"""A board at full size, with nothing on it."""

import math
from collections.abc import Iterable

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Run, Shape
from cardgen.geometry.board_spots import MatPlan, Spot, plan_of
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model import limits
from cardgen.model.board import Board
from cardgen.model.game import Ref
from cardgen.model.problems import Problem, quoted, refusal
from cardgen.model.units import BLEED, POINT, Size
from cardgen.products.board.cell_values import CellValues
from cardgen.products.board.route import route_of
from cardgen.products.job import Job
from cardgen.reading.themes import USUAL_THEME

_OUTLINE = 0.7  # how far an outline on a cell's edge may reach into the gap
_SMALLEST_TEXT = 3 * POINT  # a theme's words shrink with their cell


def checked_plan(board: Board) -> MatPlan:
    plan = plan_of(board)
    if max(plan.size) > limits.LENGTH.most:
        raise refusal(f"the board is {plan.size}, {limits.LENGTH.exceeded()}", board.source)
    return plan


def mat_frame(job: Job, board: Board) -> Frame:
    """It is laid out once a job."""
    if board.name not in job.mats:
        job.mats[board.name] = _mat(job, board, checked_plan(board))
    return job.mats[board.name]


def mat_filling(job: Job, board: Board, size: Size) -> Frame:
    """In the middle of a larger board, with bleed."""
    plan = checked_plan(board)
    plan = plan.moved((size.width - plan.size.width) / 2, (size.height - plan.size.height) / 2)._replace(size=size)
    job.mats[board.name] = _mat(job, board, plan, BLEED)
    return job.mats[board.name]


def _edge_of(board: Board, spot: Spot, reach: float) -> str:
    """A cell's own outline, that much larger."""
    if board.is_card_grid:
        return paths.rectangle(Rect(0, 0, *spot.outline.size).inset(-reach))
    return path_round(spot.outline.contour(-reach))


def _mat(job: Job, board: Board, plan: MatPlan, bleed: float = 0) -> Frame:
    whole, values = Rect(0, 0, *plan.size), CellValues(job, board)
    theme = job.game.theme.name if job.game.theme else USUAL_THEME
    items: list[Item] = [Shape(paths.rectangle(whole), WHITE)]
    if board.background or not board.is_card_grid:
        background = board.background or Ref(f"{theme}/board", board.source)
        ground = job.face_maker.face(background, plan.size, values.of_mat(plan))
        items.append(ground if bleed else ground.at(whole))
    items += route_of(job, board, plan)
    for spot in plan.spots:
        cell = spot.cell
        layout = cell.layout or Ref("board-cell" if board.is_card_grid else f"{theme}/cell", cell.source)
        outline = board.cell_size if board.is_card_grid else spot.outline
        name = cell.name or cell.number or cell.coordinate
        face = job.face_maker.face(layout, outline, values.of(spot), name, cell.source)
        if not cell.layout and not board.is_card_grid and _smallest_text(face.items) < _SMALLEST_TEXT:
            message = "its words are too small to read; shorten them, or give the board a larger `size`"
            job.problems.add(Problem("warning", "tiny-text", message, cell.source), f"the cell {quoted(name)}")
        reach = 0 if not face.items or _bleeds(job, layout) else _OUTLINE
        items.append(Group((face,), Matrix.shift(*spot.box[:2]), _edge_of(board, spot, reach)))
    return Frame(plan.size, items, bleed)


def _smallest_text(items: Iterable[Item]) -> float:
    sizes = [math.inf]
    for item in items:
        if isinstance(item, Run):
            sizes.append(item.size)
        elif isinstance(item, Group):
            sizes.append(_smallest_text(item.items) * item.matrix.scale)
    return min(sizes)


def _bleeds(job: Job, layout: Ref) -> bool:
    return any("bleed" in element.keys for element in job.assets.layouts.named(layout).elements.values())
