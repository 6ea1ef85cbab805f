"""The values that a spec's `set` gives cards. They win over the cells, so the grid shows them in their place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.rows import CardRows, Cells, Column
from cardgen.model.game import Card
from cardgen.model.names import field_key
from cardgen.model.problems import quoted
from cardgen.reading.yaml_file import KeyPath

_SET_KEY = re.compile(r"\bset[\"']?\s*:")


class SetValue(NamedTuple):
    field: str
    text: str
    key: KeyPath  # where it is written
    is_whole: bool  # every card of the row has it

    @property
    def selector(self) -> str:
        return str(self.key[-2])


SetValues = dict[int, list[SetValue]]  # by row


def set_values(rows: CardRows) -> SetValues:
    files = rows.files
    if not (files.has_spec and _SET_KEY.search(files.change.read_text(files.path))):
        return {}
    found: SetValues = {}
    for index, cards in enumerate(cards_by_row(rows)):
        is_a_group = any(row.depth > rows.rows[index].depth for row in rows.rows[index + 1 : index + 2])
        given = [] if is_a_group else [value for card in cards for value in _set_on(card)]
        if given:
            found[index] = [SetValue(*value, given.count(value) == len(cards)) for value in dict.fromkeys(given)]
    return found


def value_in(values: list[SetValue], column: Column) -> SetValue | None:
    return next((value for value in values if field_key(value.field) == field_key(column.field or column.role)), None)


def type_cells(rows: CardRows, cells: Cells, values: SetValues) -> None:
    """A `set` that is for one row alone takes what is typed. Of any other, the user is told that it wins."""
    plain, beaten = dict(cells), []
    for (row, key), text in cells.items():
        if value := value_in(values.get(row, []), rows.columns[rows.index_of(key)]):
            if value.is_whole and (text == value.text or _is_for_one_row(rows, value, row)):
                rows.files.spec().set(value.key, plain.pop((row, key)))
            else:
                beaten.append(value)
    if plain:
        rows.set_cells(plain)
    for value in beaten[:1]:
        cause = f"{rows.files.path.name} sets {quoted(value.field)} to {quoted(value.text)} for {value.selector}"
        rows.files.change.notes.append(f"It is saved, but {cause}, and that is what prints. Change it in that file.")


def _is_for_one_row(rows: CardRows, value: SetValue, row: int) -> bool:
    cards = rows.files.game.cards() if rows.files.game else ()
    picked = [card for card in cards if any(key == value.key for _, _, key in _set_on(card))]
    return all(row in rows.rows_of(card) for card in picked)


def _set_on(card: Card) -> Iterator[tuple[str, str, KeyPath]]:
    looks = {"layout": card.layout, "back": card.back, "front": card.front}
    for name, place in card.places.items():
        if name not in looks and _is_in_a_set(place.key):
            yield name, card.value(name), place.key
    for name, ref in looks.items():
        if ref and _is_in_a_set(ref.source.key):
            yield name, ref.text, ref.source.key


def _is_in_a_set(key: KeyPath) -> bool:
    """As in `decks`, a deck, and at any depth `set`, a selector and a field."""
    return len(key) >= 5 and key[-3] == "set" and key[0] == "decks"
