"""Remembering between runs that a game's documents agree with it, since reading them is slow."""

from pathlib import Path

from cardgen.analysis.verdict import UNREAD_FIELD, Checked
from cardgen.model.game import Card, Game
from cardgen.model.problems import CardgenError, Problems
from cardgen.model.store import Store
from cardgen.reading.files import read_text


def check_unless_known_sound(game: Game, problems: Problems, store: Store) -> list[Checked]:
    """No claims are returned if an earlier run found that they all hold, and had nothing else to say."""
    key = _what_is_compared(game)
    if store.get(key) is not None:
        return []
    from cardgen.analysis.lists.cards import CardIndex
    from cardgen.analysis.lists.documents import check_documents

    index, found = CardIndex(game), Problems()
    claims = check_documents(game, game.documents, found, index)
    problems.extend(found)
    is_sound = all(claim.ok for claim in claims) and not list(found)
    if is_sound and not index.has_read_texts_or_ids and key == _what_is_compared(game):  # a file may be saved meanwhile
        store.put(key, b"")
    return claims


def _what_is_compared(game: Game) -> object:
    decks = [(deck.name, deck.holds_pieces, list(map(_as_counted, deck.cards))) for deck in game.decks]
    documents = [(str(path), _text_of(path)) for path in game.documents]
    aliases = {alias: selector.text for alias, selector in game.aliases.items()}
    other_parts = (bool(game.rulebook), len(game.boards), bool(game.box))
    return ("sound lists", game.name, game.original_title, documents, aliases, other_parts, decks)


def _text_of(path: Path) -> str | None:
    try:
        return read_text(path)
    except CardgenError:  # the check will say why
        return None


def _as_counted(card: Card) -> object:
    """Without its text, or its id, which is made from that too."""
    fields = {field: value for field, value in card.fields.items() if field != UNREAD_FIELD}
    return card.name, card.copies, card.deck, fields
