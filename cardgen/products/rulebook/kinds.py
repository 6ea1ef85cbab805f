"""Sorting cards into the kinds that a rulebook speaks of."""

from collections.abc import Callable, Iterable

from cardgen.analysis.contents import deck_title
from cardgen.model.game import Card, Game
from cardgen.model.problems import some_of
from cardgen.products.rulebook.content import Kind
from cardgen.reading.languages.catalogues import words_of

NUMBERS = "Numbers"
LARGE_FAMILY = 12  # with more names than this, a rulebook may speak of them all by their `kind`, `type` or deck


def kinds_of(cards: Iterable[Card], called: Callable[[Card], str] = lambda card: card.name) -> list[Kind]:
    """Cards of one name are one kind, and so are all whose name is a number."""
    kinds: dict[str, Kind] = {}
    for card in cards:
        name = " ".join(called(card).split())
        title = NUMBERS if name.isdecimal() else name or card.deck.capitalize()
        kinds.setdefault(title.casefold(), Kind(title, [])).cards.append(card)
    return list(kinds.values())


def by_family(kinds: list[Kind]) -> dict[str, list[Kind]]:
    families: dict[str, list[Kind]] = {}
    for kind in kinds:
        card = kind.cards[0]
        families.setdefault(card.value("kind") or card.value("type") or card.deck, []).append(kind)
    return families


def rows_of(cards: Iterable[Card], game: Game) -> list[Kind]:
    """For a list of components. Each deck's numbers are apart, and so are a card and a token that share a name."""
    forms = {deck.name: (deck.size, deck.holds_pieces) for deck in game.decks}
    rows, words = [], words_of(game)
    for kind in kinds_of(cards, lambda card: card.label):
        parts: dict[object, list[Card]] = {}
        for card in kind.cards:
            parts.setdefault(card.deck if kind.title == NUMBERS else forms[card.deck], []).append(card)
        for part in parts.values():
            title = words("rulebook.numbers") if kind.title == NUMBERS else kind.title
            if len(parts) > 1:
                decks = map(game.deck, dict.fromkeys(card.deck for card in part))
                title = f"{title} ({some_of([deck_title(deck.label, words) for deck in decks], 3)})"
            rows.append(Kind(title, part))
    return rows
