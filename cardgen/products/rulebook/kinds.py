"""Sorting cards into the kinds that a rulebook speaks of."""

from collections.abc import Callable, Iterable

from cardgen.model.game import Card
from cardgen.products.rulebook.content import Kind

NUMBERS = "Numbers"


def kinds_of(cards: Iterable[Card], called: Callable[[Card], str] = lambda card: card.name) -> list[Kind]:
    """Cards of one name are one kind, and so are all whose name is a number."""
    kinds: dict[str, Kind] = {}
    for card in cards:
        name = " ".join(called(card).split())
        title = NUMBERS if name.isdecimal() else name or card.deck.capitalize()
        kinds.setdefault(title.casefold(), Kind(title, [])).cards.append(card)
    return list(kinds.values())
