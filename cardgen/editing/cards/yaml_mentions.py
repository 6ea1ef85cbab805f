"""The keys of specs, variants and layouts that name a card, a deck or a field."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from cardgen.editing.cards.game_files import values_in
from cardgen.editing.cards.renames import FieldRename, Rename
from cardgen.editing.yaml_data import value_at
from cardgen.expressions.template import is_template
from cardgen.layout.layers import ALL
from cardgen.reading.spec_keys import ENTRY
from cardgen.reading.yaml_file import KeyPath

# Each is matched against a key's path, which has a line for each step and none for a place in a list.
_ANY = r"[^\n]*"
_VARIANT = rf"^(variants\n{_ANY}\n)?"
_PLAY = rf"{_VARIANT}play\n"
_ENTRY = rf"(^decks\n{_ANY}|{_VARIANT}add)(\n{_ANY})*"
_SELECTORS = (
    rf"{_VARIANT}(remove|aliases\n{_ANY})|^decks\n{_ANY}\n(select|list)|^boards?\n(.*\n)?cells\n{_ANY}\ncards"
    rf"|{_PLAY}({_ANY}\n)*(wild|first_card|aside|without|cards|block|after|counters|card)"
)
_SELECTOR_KEYS = rf"({_VARIANT}(set|counts)|{_ENTRY}\nset|^decks\n{_ANY}\nlist|{_PLAY}(effects|powers|points))\n{_ANY}"
_FIELDS = (
    rf"^decks\n{_ANY}\n(id_from|per_copy|split_by)|{_VARIANT}rules\nfor_each"
    rf"|{_PLAY}((effects\n{_ANY}\n)?match|points\n{_ANY})"
)
_FIELD_KEYS = rf"(({_VARIANT}|{_ENTRY}\n)set\n{_ANY}|^decks\n{_ANY}\nfields|{_VARIANT}add(\n{_ANY})*)\n{_ANY}"
_DECKS = rf"({_ENTRY}|^board|^boards\n{_ANY})\ndeck"


class Edit(NamedTuple):
    key: KeyPath
    text: str
    is_of_the_key: bool = False


def in_spec(written: Any, rename: Rename) -> Iterator[Edit]:
    """Or in a variant's file. What lies within a key comes before the key."""
    for key, value in reversed(list(values_in(written))):
        path = "\n".join(step.replace("\n", " ") for step in key if isinstance(step, str))
        if isinstance(value, str) and (followed := _spec_value(written, key, path, value, rename)) != value:
            yield Edit(key, followed)
        if isinstance(name := key[-1], str) and (followed := _spec_key(path, name, value, rename)) != name:
            yield Edit(key, followed, is_of_the_key=True)


def in_layout(written: Any, rename: Rename, own_layouts: Collection[str]) -> Iterator[Edit]:
    for key, value in reversed(list(values_in(written))):
        name = key[-1]
        if isinstance(value, str) and (followed := _layout_value(key, value, rename)) != value:
            yield Edit(key, followed)
        if not isinstance(name, str):
            continue
        is_handed_on = key[-2:-1] == ("with",) and value_at(written, (*key[:-2], "use")) in own_layouts
        if key[:-1] == ("overrides",) and name != ALL and rename.in_selector(name) != name:
            yield Edit(key, rename.in_selector(name), is_of_the_key=True)
        elif (key[:-1] == ("defaults",) or is_handed_on) and rename.field(name) != name:
            yield Edit(key, rename.field(name), is_of_the_key=True)


def _spec_value(written: Any, key: KeyPath, path: str, value: str, rename: Rename) -> str:
    if _is(rf"{_VARIANT}rules\ncheck", path):
        each = value_at(written, (*key[:-1], "for_each"))
        return rename.in_expression(value, isinstance(rename, FieldRename) and rename.is_old(str(each)))
    if _is(rf"{_VARIANT}rules_text", path):
        return rename.in_rulebook(value)
    if _is(_SELECTORS, path):
        return rename.in_selector(value)
    if _is(_FIELDS, path):
        return rename.field(value)
    return rename.deck(value) if _is(_DECKS, path) else value


def _spec_key(path: str, name: str, value: Any, rename: Rename) -> str:
    if _is(_SELECTOR_KEYS, path):
        return rename.in_selector(name)
    if _is(rf"{_VARIANT}add\n{_ANY}", path) and isinstance(value, list) and name not in ("each", "set"):
        return rename.deck(name)
    is_renamed = _is(_FIELD_KEYS, path) and name not in ENTRY.keys and rename.field(name) != name
    return rename.new if is_renamed else name  # as the cards spell it, since it replaces their value


def _layout_value(key: KeyPath, value: str, rename: Rename) -> str:
    name = next(step for step in reversed(key) if isinstance(step, str))
    if is_template(value):
        return rename.in_template(value, sees_a_card=True)
    if key[0] not in ("elements", "overrides") or key[-2:-1] in (("with",), ("palette",)):
        return value
    if name in ("when", "for_each"):
        return rename.in_expression(value, sees_a_card=True)
    if name == "fields":
        return re.sub(r"[^,\s][^,]*", lambda field: rename.field(field[0]), value)
    return rename.in_selector(value) if name == "card" else value


def _is(pattern: str, path: str) -> bool:
    return bool(re.fullmatch(pattern, path, re.DOTALL))
