"""A deck's `cards`, flattened: each entry is followed by the entries within it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardgen.reading.yaml_file import KeyPath


class Entry(NamedTuple):
    key: KeyPath
    written: Any  # its keys, or one bare value
    depth: int
    bare_field: str  # what a bare value is: a name, or the field whose `each` list it is in
    inherited: dict[str, str]

    @property
    def keys(self) -> dict[str, Any]:
        if isinstance(self.written, dict):
            return self.written
        return {self.bare_field: self.written} if isinstance(self.written, str) else {}

    @property
    def lists(self) -> dict[str, list[str]]:
        """Those of its `each` that hold only values. One that holds entries has a row for each."""
        lists = {field: [items] if isinstance(items, str) else items for field, items in self.part("each").items()}
        return {field: items for field, items in lists.items() if _are_values(items)}

    @property
    def cells(self) -> dict[str, str]:
        cells: dict[str, str] = {}
        for name, value in self.keys.items():
            if name == "each":
                cells |= {field: _joined(items) for field, items in self.lists.items()}
            elif name == "fields":
                cells |= {field: text for field, text in self.part("fields").items() if isinstance(text, str)}
            elif isinstance(value, str):
                cells[name] = value
        return cells

    def part(self, name: str) -> dict[str, Any]:
        found = self.keys.get(name)
        return found if isinstance(found, dict) else {}

    def place_of(self, field: str) -> KeyPath:
        """Where a field is written, or would be."""
        if field in self.lists:
            return (*self.key, "each", field)
        if field in self.part("fields") or field in ("each", "cards", "set", "fields"):
            return (*self.key, "fields", field)
        return (*self.key, field)


def entries_in(
    items: Any, key: KeyPath, inherited: dict[str, str], depth: int = 0, bare_field: str = "name"
) -> Iterator[Entry]:
    for index, written in enumerate(items if isinstance(items, list) else []):
        entry = Entry((*key, index), written, depth, bare_field, inherited)
        yield entry
        handed_on = inherited | {field: text for field, text in entry.cells.items() if text}
        for field, choices in entry.part("each").items():
            if field not in entry.lists:
                yield from entries_in(choices, (*entry.key, "each", field), handed_on, depth + 1, field)
        yield from entries_in(entry.keys.get("cards"), (*entry.key, "cards"), handed_on, depth + 1)


def split_list(text: str) -> list[str]:
    """The values in a cell that shows a list. Where they have a line each, a comma is text."""
    return [item.strip() for item in text.split("\n" if "\n" in text else ",") if item.strip()]


def _joined(items: list[str]) -> str:
    return "\n".join([*items, ""]) if any("," in item for item in items) else ", ".join(items)


def _are_values(items: Any) -> bool:
    return isinstance(items, list) and all(isinstance(item, str) for item in items)
