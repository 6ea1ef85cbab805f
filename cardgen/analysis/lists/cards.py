"""A game's cards as sets of numbers, by field and value."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Card, Game
from cardgen.model.names import field_key

Cards = frozenset[int]
# Which meaning of a phrase comes first.
Rank = IntEnum("Rank", "ALIAS NAME LABEL DECK COLOR VALUE HAS_FIELD TITLE PART_OF_NAME")


class Meaning(NamedTuple):
    rank: Rank
    field: str
    cards: Cards


class Term(NamedTuple):
    """A phrase of the game's, with all that it may mean, the likeliest first."""

    text: str
    meanings: tuple[Meaning, ...] = ()


class CardIndex:
    def __init__(self, game: Game) -> None:
        self.cards = list(game.cards())
        self.everything = frozenset(range(len(self.cards)))
        self._numbers = {id(card): number for number, card in enumerate(self.cards)}
        self._copies = [card.copies for card in self.cards]
        self._spent = 0
        self._suits: dict[tuple[str, frozenset[str]], tuple[list[str], bool]] = {}
        self._values: defaultdict[str, dict[int, str]] = defaultdict(dict)
        spellings: dict[tuple[str, str], str] = {}
        members: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, card in enumerate(self.cards):
            fields = {field_key(field): value for field, value in card.fields.items()}
            fields["deck_column"] = fields.get("deck", "")  # a table may have one, though it is all one deck
            for field, value in (fields | {"name": card.name, "deck": card.deck}).items():
                if value := value.strip():
                    value = spellings.setdefault((field, value.casefold()), value)
                    self._values[field][number] = value
                    members[field][value].append(number)
        self.fields = {
            field: {value: frozenset(cards) for value, cards in values.items()} for field, values in members.items()
        }
        playing = (card for deck in game.decks if not deck.holds_pieces for card in deck.cards)
        self.playing_cards = self.numbers(playing) or self.everything

    def charge(self, work: int) -> None:
        self._spent += work
        limits.COMPARISONS.check(self._spent)

    def numbers(self, cards: Iterable[Card]) -> Cards:
        return frozenset(self._numbers[id(card)] for card in cards)

    def copies(self, cards: Cards) -> int:
        return sum(map(self._copies.__getitem__, cards))

    def values(self, field: str, cards: Cards) -> list[str]:
        """The values that these cards have, in the game's order."""
        self.charge(len(cards))
        known = self._values[field]
        return list(dict.fromkeys(filter(None, map(known.get, sorted(cards)))))

    def suits(self, field: str, cards: Cards) -> list[str]:
        """What "each colour" means for these cards: also a colour that they lack, but not that of the wild cards."""
        own = self.values(field, cards)
        key = (field, frozenset(self.values("deck", cards)))
        if key not in self._suits:
            self._suits[key] = self._find_suits(field, [self.fields["deck"][deck] for deck in key[1]])
        values, are_suits = self._suits[key]
        if are_suits:
            return own if own and set(own).isdisjoint(values) else values
        return own if field in ("deck", "kind", "type", "name") else values

    def _find_suits(self, field: str, decks: list[Cards]) -> tuple[list[str], bool]:
        """Where most names recur under several values, a value with none of those names is no suit."""
        pool = union(decks) if any(len(self.values(field, deck)) > 1 for deck in decks) else self.everything
        self.charge(len(pool))
        known = self._values[field]
        named = [(self.cards[number].name, known[number]) for number in sorted(pool) if number in known]
        spread = Counter(name for name, _ in set(named))
        recurring = [value for name, value in named if spread[name] > 1]
        if 2 * len(recurring) > len(named):
            return list(dict.fromkeys(recurring)), True
        return self.values(field, pool), False


def union(sets: Iterable[Cards]) -> Cards:
    sets = list(sets)
    return sets[0] if len(sets) == 1 else frozenset().union(*sets)


def cards_of(terms: Iterable[Term]) -> Cards:
    """All that these terms may mean."""
    return union(meaning.cards for term in terms for meaning in term.meanings)
