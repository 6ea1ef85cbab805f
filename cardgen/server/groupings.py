"""The fields by which a deck's cards can be grouped and picked."""

from collections import Counter
from collections.abc import Sequence

from cardgen.model.game import Card
from cardgen.model.names import field_key
from cardgen.reading.tables.theme_headers import is_private

MOST_GROUPS = 16
LONGEST_VALUE = 32
_NOT_GROUPINGS = ("text", "label", "image", "colour")
_SELECTOR_SIGNS = frozenset("[]|=")


def groupings(cards: Sequence[Card]) -> list[str]:
    """The fields that most of the cards have, with a few short values that they share. Colour comes first."""
    values: dict[str, Counter[str]] = {}
    for card in cards:
        for name, value in card.fields.items():
            if value:
                values.setdefault(field_key(name), Counter())[value] += 1
    fitting = [
        field
        for field, uses in values.items()
        if field not in _NOT_GROUPINGS
        and not is_private(field)
        and 1 < len(uses) <= MOST_GROUPS
        and max(map(len, uses)) <= LONGEST_VALUE
        and 2 * uses.total() >= len(cards)
        and (len(uses) < uses.total() or field == "color")
    ]
    return sorted(fitting, key=lambda field: field != "color")


def picks_by(field: str, cards: Sequence[Card]) -> dict[str, str]:
    """A selector for each of the field's values that one can spell."""
    values = dict.fromkeys(card.value(field) for card in cards)
    return {value: f"[{field}={value}]" for value in values if value and _SELECTOR_SIGNS.isdisjoint(value)}
