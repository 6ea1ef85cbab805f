"""What a game holds, in the words of a box."""

import re
import string
from collections.abc import Sequence

from cardgen.model.game import Deck
from cardgen.model.names import counted

_MOST_LISTED = 8


def deck_title(name: str) -> str:
    return string.capwords(re.sub("[-_]", " ", name)) if name.islower() else name


def listed(decks: Sequence[Deck]) -> str:
    """Decks by name, unless there is only one or there are too many to read."""
    if not 1 < len(decks) <= _MOST_LISTED:
        return tally(decks)
    if all(map(_reads_as_plural, decks)):
        return " · ".join(f"{deck.total:,}\xa0{deck.name}" for deck in decks)
    return " · ".join(f"{deck_title(deck.name)}:\xa0{deck.total:,}" for deck in decks)


def tally(decks: Sequence[Deck]) -> str:
    """Such as `112 cards and 8 tokens`."""
    cards = sum(deck.total for deck in decks if not deck.size.is_piece)
    pieces = [deck for deck in decks if deck.total and deck.size.is_piece]
    words = [counted(cards, "card")] if cards else []
    if len(pieces) == 1 and (_reads_as_plural(pieces[0]) or pieces[0].name == "cards"):
        words.append(counted(pieces[0].total, pieces[0].name[:-1]))
    elif pieces:
        words.append(counted(sum(deck.total for deck in pieces), "piece"))
    return " and ".join(words)


def _reads_as_plural(deck: Deck) -> bool:
    return deck.name.endswith("s") and deck.total > 1
