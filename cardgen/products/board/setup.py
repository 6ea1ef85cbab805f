"""The board as it is when the game starts."""

from itertools import takewhile

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.board_spots import Spot
from cardgen.geometry.plane import Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.board import Board
from cardgen.model.game import Card
from cardgen.products.board.dealing import deal
from cardgen.products.board.mat import checked_plan, mat_frame
from cardgen.products.parts.page_style import PageStyle

_MOST_DRAWN = 3  # cards of a stack
_CARD_SHARE = 0.84  # cards are drawn a little small, so that their cells show


def setup_frame(page_style: PageStyle, board: Board) -> Frame:
    job = page_style.job
    mat = mat_frame(job, board)
    # All boards are dealt together, so that no card lies on two.
    stacks = deal(job.game, [cell for each in job.game.boards for cell in each.cells], job.problems)
    earlier = sum(len(each.cells) for each in takewhile(lambda each: each is not board, job.game.boards))
    items: list[Item] = [mat]
    for spot, stack in zip(checked_plan(board).spots, stacks[earlier:], strict=False):
        items += _stack(page_style, board, spot, stack[:_MOST_DRAWN], len(stack))
    edge = paths.rectangle(mat.box, min(board.margin, 5))
    outline = Shape(edge, stroke=page_style.hairline, stroke_width=max(mat.size) / 250)
    return Frame(mat.size, [Group((*items, outline), clip=edge)])


def _room_for(face: Frame, board: Board, spot: Spot) -> Rect:
    """A piece that is smaller than its cell is shown at its own size."""
    box = spot.box
    room = box.inset(min(box.width, box.height) * (1 - _CARD_SHARE) / 2)
    if board.is_card_grid:
        return room
    if face.outline.shape == "rectangle" and spot.outline.shape != "rectangle":
        room = spot.outline.inner_box(0.5).moved(box.x, box.y)
    width, height = face.size
    return room.overlap(Rect(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height))


def _stack(page_style: PageStyle, board: Board, spot: Spot, cards: list[Card], height: int) -> list[Item]:
    unit = min(spot.outline.size)
    items: list[Item] = []
    for depth, card in reversed(list(enumerate(cards))):
        shift = (depth - (len(cards) - 1) / 2) * unit * 0.04
        face = page_style.job.face_maker.side(card, "front" if spot.cell.face_up else "back")
        place = _room_for(face, board, spot).moved(shift, shift).fitted(face.size.width / face.size.height)
        if face.outline.is_usual:
            rim = paths.rectangle(place.inset(-unit * 0.008), unit * 0.05)
            items.append(Shape(rim, WHITE, "#7d8491", unit * 0.005))
        items += card_picture(face, place)
    if height > 1:
        text = f"×{height}"
        width, tall = unit * (0.12 + 0.1 * len(text)), unit * 0.25
        box = spot.box if spot.outline.shape == "rectangle" else spot.box.inset(unit * 0.08)
        items += page_style.badge(text, Rect(box.right - width, box.bottom - tall, width, tall))
    return items
