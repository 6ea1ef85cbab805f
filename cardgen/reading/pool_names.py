"""Finding the card of a pool that a deck list means."""

from contextlib import suppress

from cardgen.model.game import Card
from cardgen.model.names import field_key, folded
from cardgen.model.problems import BadValue, quoted, suggestion
from cardgen.model.selector import describe, matching, select
from cardgen.model.slips import nearest
from cardgen.reading.pool_lists import Listed

_STRAIGHTENED = str.maketrans("’‘“”–—", "''\"\"--")


def _key(name: str) -> str:
    return folded(name).translate(_STRAIGHTENED)


class PoolNames:
    """A card goes by its name; failing that by its label, by its colour and name, or by its `id` column."""

    def __init__(self, cards: list[Card]) -> None:
        self._cards = cards
        self._named: dict[str, list[Card]] = {}
        for called in (lambda card: card.value("id"), describe, lambda card: card.label, lambda card: card.name):
            found: dict[str, list[Card]] = {}
            for card in cards:
                found.setdefault(_key(called(card)), []).append(card)
            self._named |= found
        self._named.pop("", None)

    def has(self, name: str) -> bool:
        with suppress(BadValue):
            return _key(name) in self._named or (_is_selector(name) and bool(matching(name, self._cards)))
        return False

    def has_nearly(self, name: str) -> bool:
        return bool(nearest(_key(name), self._named, 0.75))

    def find(self, listed: Listed) -> list[Card]:
        """A name means one card, and a selector all that it picks."""
        if not listed.name:
            raise BadValue("this row names no card; a deck list needs a `name` column, filled in", "not-in-pool")
        cards = self._named.get(_key(listed.name))
        if cards is None and _is_selector(listed.name):
            return select(listed.name, self._cards)
        if cards is None:
            hint = suggestion(listed.name, (card.name for card in self._cards))
            raise BadValue(f"{quoted(listed.name)} is not in the pool{hint}", "not-in-pool")
        for field, value in listed.fields.items():
            cards = [card for card in cards if _key(card.value(field)) == _key(value)] or cards
        first, *others = cards
        if telling := next((field for other in others for field in _differences(first, other)), None):
            example = quoted(f"{first.name}[{field_key(telling)}={first.value(telling)}]")
            message = f"the pool has {len(cards)} cards called {quoted(listed.name)}; say which, as in {example}"
            raise BadValue(message, "several-in-pool")
        return [first]


def _is_selector(name: str) -> bool:
    return name.endswith("]") and "=" in name


def _differences(card: Card, other: Card) -> list[str]:
    """The fields, those with short values first."""
    differing = [field for field in {**card.fields, **other.fields} if card.value(field) != other.value(field)]
    return sorted(differing, key=lambda field: len(card.value(field)) > 20)
