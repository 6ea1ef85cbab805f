"""The ribbon that shows which way a track runs."""

from itertools import pairwise

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE, mixed
from cardgen.drawing.frame import Item, Shape
from cardgen.geometry.board_spots import MatPlan
from cardgen.geometry.plane import Rect
from cardgen.model.board import Board
from cardgen.products.job import Job
from cardgen.products.parts.page_style import game_color

_WIDTH_SHARE = 0.42  # of a space


def route_of(job: Job, board: Board, plan: MatPlan) -> list[Item]:
    if board.track is None or len(board.track.cells) < 2:
        return []
    boxes = [spot.box for spot in plan.spots[-len(board.track.cells) :]]
    color, low_ink = game_color(job), job.printing.low_ink
    ribbon, arrow = (mixed(color, WHITE, 0.8), color) if low_ink else (mixed(color, WHITE, 0.25), WHITE)
    width = _WIDTH_SHARE * min(boxes[0].width, boxes[0].height)
    items: list[Item] = [Shape(paths.polyline(box.centre for box in boxes), stroke=ribbon, stroke_width=width)]
    if board.track.route == "snake":
        turns = [(box, following) for box, following in pairwise(boxes) if box.y != following.y]
        items += [Shape(_chevron(*turn, width), stroke=arrow, stroke_width=width / 8, cap=1) for turn in turns]
    return items


def _chevron(box: Rect, following: Rect, width: float) -> str:
    x, y = box.centre[0], (box.centre[1] + following.centre[1]) / 2
    ahead = width / 8 * (1 if following.y > box.y else -1)
    return paths.polyline([(x - width / 4, y - ahead), (x, y + ahead), (x + width / 4, y - ahead)])
