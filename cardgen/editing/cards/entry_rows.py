"""The entries of a deck's `cards` as rows, with a column for each key."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardgen.editing.cards.entry_tree import Entry, entries_in, split_list
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import CardRows, Cells, Column, Row
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.game import Card
from cardgen.model.problems import BadValue, Source, quoted
from cardgen.reading.spec_keys import COLUMN_ROLES
from cardgen.reading.yaml_file import KeyPath

_ALWAYS = ("name", "count")
_FROM_THE_DECK = ("layout", "back", "bleed")


class EntryRows(CardRows):
    kind = "entries"

    def __init__(self, files: GameFiles, key: KeyPath) -> None:
        super().__init__(files, key, files.path)
        self._list = (*key, "cards")
        self.read()

    def set_cells(self, cells: Cells) -> None:
        by_row: dict[int, dict[str, str]] = {}
        for (row, field), text in cells.items():
            self.index_of(field)
            by_row.setdefault(row, {})[field] = text
        with self._editing() as spec:
            for row, texts in by_row.items():
                if row < len(self._entries):
                    self._fill(spec, self._entries[row], texts)
            added = range(len(self._entries), max(by_row, default=-1) + 1)
            for position, row in enumerate(added, len(self.files.get(self._list, []))):
                texts = by_row.get(row, {})
                filled = {column.key: texts[column.key] for column in self.columns if texts.get(column.key)}
                spec.insert(self._list, position, filled or {"name": ""})

    def insert_rows(self, before: int, count: int) -> None:
        at_end = (*self._list, len(self.files.get(self._list, [])))
        *parent, position = self._entries[before].key if before < len(self._entries) else at_end
        with self._editing() as spec:
            for _ in range(count):
                spec.insert(tuple(parent), int(position), {"name": ""})

    def duplicate_rows(self, indexes: Sequence[int]) -> None:
        with self._editing() as spec:
            for entry in reversed(self._outermost(indexes)):
                spec.insert(entry.key[:-1], int(entry.key[-1]) + 1, entry.written)

    def delete_rows(self, indexes: Sequence[int]) -> None:
        chosen = self._outermost(indexes)
        takes_all = sum(not entry.depth for entry in chosen) == sum(not entry.depth for entry in self._entries)
        with self._editing() as spec:
            for entry in reversed(chosen):
                if entry.depth:
                    self._remove(spec, entry.key)
                elif takes_all and entry is chosen[0]:
                    spec.set(self._list, [])
                else:
                    spec.remove(entry.key)

    def reorder_rows(self, order: Sequence[int]) -> None:
        self.check_order(order)
        with self._editing() as spec:
            spec.reorder(self._list, order)

    def add_column(self, header: str, before: str = "") -> str:
        field = _as_key(self.checked_header(header))
        self.columns.append(Column(field, field))
        with self._editing():  # which writes it into the last entry
            pass
        return field

    def rename_column(self, key: str, header: str) -> None:
        self._check_loose(key)
        header = _as_key(self.checked_header(header, key))
        with self._editing(without=key) as spec:
            for entry in reversed(self._holders(key)):
                spec.rename(self._spelt_out(spec, entry).place_of(key), header)
            if key in self._usual:
                spec.rename((*self.key, "fields", key), header)

    def delete_column(self, key: str) -> None:
        self._check_loose(key)
        with self._editing(without=key) as spec:
            for entry in reversed(self._holders(key)):
                self._fill(spec, entry, {key: ""})
            if key in self._usual:
                self._remove(spec, (*self.key, "fields", key))

    def places_of(self, card: Card) -> list[Source]:
        return [card.source, *card.places.values()]

    def rows_at(self, source: Source) -> list[int]:
        if source not in self._rows_by_place:  # many cards share a place
            starts = (source.key[:length] for length in range(len(source.key) + 1)) if source.file == self.file else ()
            self._rows_by_place[source] = [self._by_key[start] for start in starts if start in self._by_key]
        return self._rows_by_place[source]

    def column_at(self, source: Source) -> int | None:
        field = next((step for step in reversed(source.key) if isinstance(step, str)), "")
        return next((index for index, column in enumerate(self.columns) if column.key == field), None)

    def read(self) -> None:
        self._usual = {
            name: text for name, text in self.files.get((*self.key, "fields"), {}).items() if isinstance(text, str)
        }
        self._entries = list(entries_in(self.files.get(self._list, []), self._list, self._usual))
        self._by_key = {entry.key: index for index, entry in enumerate(self._entries)}
        self._rows_by_place: dict[Source, list[int]] = {}
        filled = [entry.cells for entry in self._entries]
        fields = list(dict.fromkeys([*_ALWAYS, *(field for cells in filled for field in cells), *self._usual]))
        self.columns = [
            Column(field, field, field if field in COLUMN_ROLES else "", field, field in _ALWAYS) for field in fields
        ]
        self.rows = [
            Row(
                [cells.get(field, "") for field in fields],
                Source(self.file, key=entry.key),
                entry.depth,
                tuple(map(fields.index, entry.lists)),
                {fields.index(field): text for field, text in entry.inherited.items() if field not in cells},
            )
            for entry, cells in zip(self._entries, filled, strict=True)
        ]

    @contextmanager
    def _editing(self, without: str = "") -> Iterator[YamlFile]:
        """A column is only there while an entry has its key, so the last entry keeps those that would vanish."""
        spec, wanted = self.files.spec(), [column.key for column in self.columns if column.key != without]
        with spec.together():
            yield spec
            self.read()
            lost = [field for field in wanted if all(column.key != field for column in self.columns)]
            last = next((entry for entry in reversed(self._entries) if entry.depth == 0), None)
            last = self._spelt_out(spec, last) if last and lost else None
            for field in lost:
                unchanged = self.files.get((*self.key, field), "") if field in _FROM_THE_DECK else ""
                unchanged = unchanged or {"bleed": "auto", "deck": str(self.key[-1])}.get(field, "")
                if last:
                    spec.set(last.place_of(field), unchanged)
                elif field not in (*_FROM_THE_DECK, "front", "deck"):
                    spec.set((*self.key, "fields", field), "")
        self.read()

    def _fill(self, spec: YamlFile, entry: Entry, texts: dict[str, str]) -> None:
        texts = {field: text for field, text in texts.items() if text or field in entry.cells}
        if list(texts) == [entry.bare_field] and texts[entry.bare_field] and isinstance(entry.written, str):
            spec.set(entry.key, texts[entry.bare_field])
            return
        entry = self._spelt_out(spec, entry) if texts else entry
        for field, text in sorted(texts.items(), key=lambda item: not item[1]):
            value = split_list(text) if field in entry.lists else text
            if value:
                spec.set(entry.place_of(field), value)
            else:
                self._remove(spec, entry.place_of(field))

    def _remove(self, spec: YamlFile, key: KeyPath) -> None:
        """With the list or the `each` that it leaves empty. An entry stays, since it is a row."""
        parent = key[:-1]
        if len(spec.get(parent)) > 1:
            spec.remove(key)
        elif isinstance(parent[-1], int):
            spec.set(parent, {"name": ""})
        else:
            self._remove(spec, parent)

    @staticmethod
    def _spelt_out(spec: YamlFile, entry: Entry) -> Entry:
        """`- Crab` must become `- {name: Crab}` before it can take another key."""
        if not isinstance(entry.written, dict):
            spec.set(entry.key, entry.keys)
        return entry._replace(written=entry.keys)

    def _outermost(self, indexes: Sequence[int]) -> list[Entry]:
        self.check_rows(indexes)
        chosen = set(indexes)
        inside = {index for index in chosen if chosen.intersection(self.rows_at(self.rows[index].source)[:-1])}
        return [self._entries[index] for index in sorted(chosen - inside)]

    def _holders(self, field: str) -> list[Entry]:
        return [entry for entry in self._entries if field in entry.cells]

    def _check_loose(self, key: str) -> None:
        if self.columns[self.index_of(key)].is_fixed:
            raise BadValue(f"every card here has a {quoted(key)}, so that column stays as it is", "fixed-column")


def _as_key(header: str) -> str:
    return header.lower() if header.lower() in COLUMN_ROLES else header
