"""One page that shows the set-up, with a legend and a reminder of the turn."""

from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Shape
from cardgen.drawing.lettering import Pen
from cardgen.geometry.board_spots import Spot
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.board import Board
from cardgen.model.game import Game
from cardgen.model.units import POINT, Size
from cardgen.products.board.mat import checked_plan
from cardgen.products.board.naming import place_of, title_of
from cardgen.products.board.setup import setup_frame
from cardgen.products.job import Job
from cardgen.products.parts.heading import HEADING_HEIGHT, WIDTH, heading, on_paper
from cardgen.products.parts.page_style import PageStyle
from cardgen.text.fitting import Flow

_GUTTER = 7
_TITLE = 10
_TEXT_SHARE = 0.5  # of the page, at most
_POINTS = (11.5, 11, 10.5, 10, 9, 8, 7, 6)


class Entry(NamedTuple):
    words: Flow
    sign: Frame  # as wide as it is high


def layout_page(page_style: PageStyle, board: Board, height: float) -> Frame:
    game, words = page_style.job.game, page_style.job.words
    picture = setup_frame(page_style, board)
    steps = [_step(page_style, number, text) for number, text in enumerate(_turn(game, board), 1)]
    lists = [(words("board.legend"), _legend(page_style, board, picture), 3.6), (words("board.your_turn"), steps, 1.7)]
    lists = [each for each in lists if each[1]]
    width = (WIDTH + _GUTTER) / max(1, len(lists)) - _GUTTER
    most = height * _TEXT_SHARE
    for points in _POINTS:
        columns = [_column(page_style, *each, width, points * POINT) for each in lists]
        tallest = max((column.size.height for column in columns), default=0)
        if tallest <= most * (0.7 if points > 10 else 1):
            break
    shrink = min(1, most / tallest) if tallest else 1
    if shrink < 1:
        advice = "give cells the same `legend`, or shorten the `turn`"
        page_style.job.problems.warn(
            f"the layout sheet's text is too long to print at 6 pt; {advice}", page_style.source, code="text-overflow"
        )
    room = Rect(0, HEADING_HEIGHT, WIDTH, height - HEADING_HEIGHT - tallest * shrink - _GUTTER)
    spot = room.fitted(picture.size.width / picture.size.height)._replace(y=room.y)
    items = [*heading(page_style, title_of(game, board) or words("board.setting_up")), picture.at(spot)]
    for n, column in enumerate(columns):
        items.append(Group(column.items, Matrix(shrink, 0, 0, shrink, n * (width + _GUTTER), spot.bottom + _GUTTER)))
    return on_paper(page_style, items)


def shown_on_sheet(job: Job, board: Board) -> list[str]:
    """Its picture's look and its words, which are the same on any paper."""
    picture = setup_frame(PageStyle(job, board.source, "board"), board)
    return [picture.look, *(line for line, _ in _legend_lines(job.game, board)), *_turn(job.game, board)]


def _turn(game: Game, board: Board) -> list[str]:
    return [
        game.printed(text, f"{board.name or 'board'}, step {n}: turn", board.source)
        for n, text in enumerate(board.turn, 1)
    ]


def _legend_lines(game: Game, board: Board) -> list[tuple[str, Spot]]:
    """Each with its first cell. A label stands in where cards may hide it."""
    spots: dict[str, Spot] = {}
    for spot in checked_plan(board).spots:
        cell = spot.cell
        spots.setdefault(cell.legend or (cell.label if board.is_card_grid or cell.cards else ""), spot)
    lines = [(line, spot) for line, spot in spots.items() if line]
    return [(game.printed(line, place_of(spot.cell, "legend"), spot.cell.source), spot) for line, spot in lines]


def _legend(page_style: PageStyle, board: Board, picture: Frame) -> list[Entry]:
    """Each line is shown by its cell, cut out of the picture."""
    entries = []
    for printed, spot in _legend_lines(page_style.job.game, board):
        if words := printed and page_style.marked_up(printed):
            box, side = spot.box, max(spot.outline.size)
            onto = Matrix.onto(box, Rect(0, 0, side, side).fitted(box.width / box.height))
            edge = path_round(spot.outline.contour().moved(Matrix.shift(box.x, box.y)))
            cut_out = Group((picture,), onto, paths.rectangle(box, 3) if board.is_card_grid else edge)
            entries.append(Entry(page_style.flow(words), Frame(Size(side, side), [cut_out])))
    return entries


def _step(page_style: PageStyle, number: int, text: str) -> Entry:
    disc = Frame(Size(10, 10), page_style.badge(str(number), Rect(0.3, 0.3, 9.4, 9.4)))
    return Entry(page_style.flow(page_style.marked_up(text)), disc)


def _column(page_style: PageStyle, title: str, entries: list[Entry], sign: float, width: float, size: float) -> Frame:
    """`sign` is the side of each entry's picture, in ems."""
    items = page_style.label(title, Rect(0, 0, width, 7), 17, page_style.accent, family="display")
    items.append(Shape(paths.rectangle(Rect(0, 7.4, width, 0.4)), page_style.hairline))
    side, y = sign * size, float(_TITLE)
    for entry in entries:
        fitted = entry.words.fit(size, width - side - 3)
        box = Rect(side + 3, y, width - side - 3, max(side, fitted.height))
        drawn = page_style.write(fitted, box, Pen(valign="middle"))
        items += [entry.sign.at(Rect(0, y + (box.height - side) / 2, side, side)), *drawn]
        y = box.bottom + 0.7 * size
    return Frame(Size(width, y - 0.7 * size), items)
