"""What a board is called, in print and in file names."""

from cardgen.model.board import Board, Cell
from cardgen.model.game import Game
from cardgen.model.names import capitalised, file_name, slug, unused
from cardgen.model.problems import quoted


def title_of(game: Game, board: Board) -> str:
    """Empty for a game's one `board`, if it has no title."""
    title = board.title or capitalised(board.name.replace("_", " "))
    return title and game.printed(title, f"{board.name or 'board'}: title", board.source)


def called(board: Board) -> str:
    """In a message."""
    return f"the board {quoted(board.name)}" if board.name else "the board"


def file_stems(game: Game) -> dict[str, str]:
    """By board: what its files' names start with, as in `island-`."""
    taken: set[str] = set()
    return {
        board.name: board.name and f"{unused(file_name(slug(board.name), 'board'), taken)}-" for board in game.boards
    }


def place_of(cell: Cell, kind: str) -> str:
    """For its translator."""
    return f"cell {cell.name or cell.number or cell.coordinate}: {kind}"
