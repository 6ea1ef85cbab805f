"""Remembering that a game's documents agree with it, since reading them is slow and most edits only reword a card."""

import re

from cardgen.analysis.verdict import Checked
from cardgen.model.game import Card, Game
from cardgen.model.problems import CardgenError, Problems
from cardgen.model.store import Store
from cardgen.reading.files import read_text

_PICKS_BY_WORDING = re.compile(r"(?:text|id)[\W_]*=")  # an id may be made from the text


def check_unless_known_sound(game: Game, problems: Problems, store: Store) -> list[Checked]:
    """No claims are returned if an earlier run found that they all hold, and had nothing else to say."""
    key = _what_is_compared(game)
    if key and store.get(key) is not None:
        return []
    from cardgen.analysis.lists.documents import check_documents

    found = Problems()
    claims = check_documents(game, game.documents, found)
    problems.extend(found)
    is_sound = all(claim.ok for claim in claims) and not list(found)
    if key and is_sound and _texts_of_documents(game) == key[1]:  # one may have been saved meanwhile
        store.put(key, b"")
    return claims


def _what_is_compared(game: Game) -> tuple[object, ...] | None:
    """The documents and the whole game, but for the cards' wording. None if that could matter too."""
    texts = _texts_of_documents(game)
    selectors = [*texts, *(selector.text for selector in game.aliases.values())]
    if not texts or game.translator or any(_PICKS_BY_WORDING.search(each.casefold()) for each in selectors):
        return None
    decks = [(deck._replace(cards=()), list(map(_unworded, deck.cards))) for deck in game.decks]
    return "sound lists", texts, game._replace(decks=()), decks


def _texts_of_documents(game: Game) -> list[str]:
    try:
        return [read_text(path) for path in game.documents]
    except CardgenError:  # the check will say why
        return []


def _unworded(card: Card) -> tuple[object, ...]:
    fields = {field: bool(value.strip()) if field == "text" else value for field, value in card.fields.items()}
    return card.name, card.copies, fields
