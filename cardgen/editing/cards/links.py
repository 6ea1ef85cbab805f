"""Which of the game's cards each row makes."""

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import CardRows
from cardgen.model.game import Card, Deck


def decks_of(files: GameFiles, name: str) -> list[Deck]:
    """The game's decks that the spec's deck of that name makes."""
    return [deck for deck in files.game.decks if files.home_of(deck.name) == name] if files.game else []


def cards_by_row(rows: CardRows) -> list[list[Card]]:
    """An entry may send its card to another deck. A table's row may serve several decks, of which one is shown."""
    game, own = rows.files.game, decks_of(rows.files, str(rows.key[-1]))
    made: list[list[Card]] = [[] for _ in rows.rows]
    for deck in game.decks if game and rows.kind == "entries" else own:
        for card in deck.cards:
            for index in rows.rows_of(card):
                made[index].append(card)
    return made
