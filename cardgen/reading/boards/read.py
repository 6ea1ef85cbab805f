"""The `board:` and `boards:` of a spec."""

from cardgen.model import limits
from cardgen.model.board import Board, Cell, Track
from cardgen.model.game import Deck, Game, Ref
from cardgen.model.problems import BadValue, Problems, refusal
from cardgen.model.selector import select
from cardgen.model.units import Across, Size
from cardgen.reading.boards.cells import Descriptions
from cardgen.reading.boards.spaces import Grid, grid_of, has_joins, track_of
from cardgen.reading.entries import known_deck
from cardgen.reading.schema import Block
from cardgen.reading.shapes import shaped
from cardgen.reading.spec_keys import CARD_GRID_KEYS

_ORIENTATIONS = {"pointy": "portrait", "flat": "landscape"}
_NUMBERS_ONLY, _ROOMY = Across(16, 16), Across(30, 30)  # a track of 40 bare numbers fits one sheet
_FEWEST_ROUND_AN_EDGE = 8


def read_boards(spec: Block, game: Game, problems: Problems) -> tuple[Board, ...]:
    several: Block = spec.get("boards", Block(spec.source))
    written = [("", spec["board"])] if "board" in spec else []
    written += several.blocks().items()
    boards = []
    for name, keys in written:
        with problems.at(keys.source):
            boards.append(_board(name, keys, game, problems))
    with problems.at(several.source):
        limits.BOARD_CELLS.check(sum(len(board.cells) for board in boards))
    return tuple(boards)


def _board(name: str, keys: Block, game: Game, problems: Problems) -> Board:
    _check_keys(keys)
    deck = _named_deck(keys, game)
    is_card_grid = not name and _is_plain(keys) and (deck or game.decks[0]).shape == "rectangle"
    shape = keys.get("shape", "hexagon" if "rings" in keys else deck.shape if deck else "rectangle")
    piece = _piece(keys, shape, deck.size if deck and deck.shape == shape else _ROOMY, problems)
    grid = grid_of(keys, shape, piece.size, problems)
    descriptions = Descriptions(grid, track_of(keys), problems, is_card_grid)
    descriptions.read(keys, game.folders[-1])
    rows, along = descriptions.cells()
    cells = [*(cell for row in rows for cell in row if cell), *along]
    dealt = _dealt_deck(cells, game, problems)
    if not deck and "size" not in keys:
        sized_by = game.decks[0] if is_card_grid else dealt
        piece = _piece(keys, shape, _usual_size(sized_by, shape, grid, cells), problems)
    if shape == "hexagon" and rows and (piece.size.height > piece.size.width) != grid.points_up:
        piece = piece._replace(size=piece.size.turned())
    return Board(
        name=name,
        grid=rows,
        cell_size=piece.size,
        gap=keys.get("gap", 4 if is_card_grid or min(piece.size) > 55 else 1.5),
        margin=keys.get("margin", 6 if is_card_grid else 8),
        source=keys.source,
        background=keys.get("background"),
        title=keys.get("title", ""),
        turn=tuple(keys.get("turn", ())),
        shape=shape,
        corner_radius=piece.corner_radius,
        first_is_shifted=grid.first_is_shifted,
        track=_track(keys, along, has_grid=bool(rows)) if along else None,
        is_card_grid=is_card_grid,
    )


def _is_plain(keys: Block) -> bool:
    has_names = isinstance(keys.get("grid"), list) and "cells" in keys
    return has_names and keys.keys() <= CARD_GRID_KEYS.keys() and not has_joins(keys)


def _check_keys(keys: Block) -> None:
    if not any(key in keys for key in ("grid", "rings", "track")):
        raise BadValue("a board needs `grid:`, `rings:` or `track:`", "missing-key")
    if "grid" in keys and "rings" in keys:
        raise refusal("`rings` makes a grid of its own; take out `rings` or `grid`", keys.sources["rings"])
    for key, needed in (("route", "track"), ("across", "track"), ("start", "track"), ("sheet", "table")):
        if key in keys and needed not in keys:
            raise refusal(f"`{key}` needs a `{needed}` beside it", keys.sources[key], "missing-key")


def _named_deck(keys: Block, game: Game) -> Deck | None:
    named: Ref | None = keys.get("deck")
    try:
        return named and game.deck(known_deck(named.text, [deck.name for deck in game.decks]))
    except BadValue as bad:
        raise bad.at(keys.sources["deck"]) from bad


def _piece(keys: Block, shape: str, usual_size: Size, problems: Problems) -> Deck:
    """A cell's size and corners are read as a deck's are."""
    as_a_deck = Block(keys.source, keys.sources)
    as_a_deck.update({"size": usual_size, **keys, "shape": shape})
    if "orientation" in keys:
        as_a_deck["orientation"] = _ORIENTATIONS.get(keys["orientation"], keys["orientation"])
    return shaped(Deck("", usual_size, (), keys.source), as_a_deck, problems)


def _dealt_deck(cells: list[Cell], game: Game, problems: Problems) -> Deck | None:
    """The largest of those that lie on it at the start."""
    cards, decks = list(game.cards()), set[str]()
    for selector in dict.fromkeys(cell.cards for cell in cells if cell.cards):
        with problems.at(selector.source):
            decks.update(card.deck for card in select(selector.text, cards))
    dealt = (deck for deck in game.decks if deck.name in decks)
    return max(dealt, key=lambda deck: deck.size.width * deck.size.height, default=None)


def _usual_size(dealt: Deck | None, shape: str, grid: Grid, cells: list[Cell]) -> Size:
    """Large enough for what lies on it, and for its words."""
    has_words = any(cell.label or cell.fields.keys() - {"color"} for cell in cells)
    least = _ROOMY if grid.rows or has_words else _NUMBERS_ONLY
    if dealt is None:
        return least
    if dealt.shape == shape:
        is_grid_of_cards = shape == "rectangle" and grid.rows
        return dealt.size if is_grid_of_cards or min(dealt.size) >= min(least) else least
    side = max(*dealt.size, *least)
    return Across(side, side)


def _track(keys: Block, cells: tuple[Cell, ...], has_grid: bool) -> Track:
    is_short = len(cells) < _FEWEST_ROUND_AN_EDGE
    route, across = keys.get("route", "snake" if is_short and not has_grid else "edge"), keys.get("across", 0)
    if route == "snake" and has_grid:
        message = "a track runs round its board's grid; for one that snakes, make another board"
        raise refusal(message, keys.sources["route"])
    if route == "edge" and is_short:
        message = f"a track round an edge has {_FEWEST_ROUND_AN_EDGE} spaces or more; this has {len(cells)}"
        raise refusal(message, keys.sources["track"])
    least, most = (3, (len(cells) - 1) // 2) if route == "edge" else (1, len(cells))
    if "across" in keys and not least <= across <= most:
        raise refusal(f"across: this track can be from {least} to {most} spaces across", keys.sources["across"])
    return Track(cells, route, across, keys.get("start", "top-left"))
