"""A deck's `list` of cards from a pool, with a row for each line, such as `3 Minnow`."""

from collections.abc import Sequence

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import CardRows, Cells, Column, Row
from cardgen.model.game import Card
from cardgen.model.problems import BadValue, Source
from cardgen.reading.yaml_file import KeyPath

_HEADER = "How many of which card"


class ListRows(CardRows):
    kind = "list"

    def __init__(self, files: GameFiles, key: KeyPath) -> None:
        self._key = (*key, "list")
        written = files.get(self._key)
        self._is_a_file = isinstance(written, str)
        super().__init__(files, key, files.folder / written.replace("\\", "/") if self._is_a_file else files.path)
        self.limitation = "a deck list has one column: write a card a row, as in 3 Minnow"
        self.columns = [Column(_HEADER, _HEADER, is_fixed=True)]
        self.read()

    def set_cells(self, cells: Cells) -> None:
        lines = self._lines + [""] * (max(row for row, _ in cells) + 1 - len(self._lines))
        for (row, key), text in cells.items():
            self.index_of(key)
            lines[row] = " ".join(text.split())
        self._write(lines)

    def insert_rows(self, before: int, count: int) -> None:
        self._write([*self._lines[:before], *[""] * count, *self._lines[before:]])

    def duplicate_rows(self, indexes: Sequence[int]) -> None:
        self._write([line for index, line in enumerate(self._lines) for _ in range(1 + (index in indexes))])

    def delete_rows(self, indexes: Sequence[int]) -> None:
        self._write([line for index, line in enumerate(self._lines) if index not in indexes])

    def reorder_rows(self, order: Sequence[int]) -> None:
        self.check_order(order)
        self._write([self._lines[index] for index in order])

    def places_of(self, card: Card) -> list[Source]:
        return [card.places["count"]] if "count" in card.places else []

    def rows_at(self, source: Source) -> list[int]:
        place = source.key or source.line
        return [self._by_place[place]] if source.file == self.file and place in self._by_place else []

    def column_at(self, source: Source) -> int | None:
        return 0

    def _cannot(self) -> BadValue:
        return BadValue(self.limitation, "one-column")

    def read(self) -> None:
        written = self.files.get(self._key, None)
        if self._is_a_file:
            text = self.files.change.read_text(self.file)
            self._lines = text.removesuffix("\n").split("\n") if text else []
            sources = [Source(self.file, line) for line in range(1, len(self._lines) + 1)]
        elif isinstance(written, dict):
            self._lines = [f"{count} {name}".strip() for name, count in written.items()]
            sources = [Source(self.file, key=(*self._key, name)) for name in written]
        else:
            self._lines = [str(line) for line in written]
            sources = [Source(self.file, key=(*self._key, index)) for index in range(len(written))]
        self.rows = [Row([line], source) for line, source in zip(self._lines, sources, strict=True)]
        self._by_place = {source.key or source.line: index for index, source in enumerate(sources)}

    def _write(self, lines: list[str]) -> None:
        if self._is_a_file:
            self.files.change.write_text(self.file, "\n".join([*lines, ""]))
        elif len(lines) == len(self._lines):
            self._change_lines(lines)
        else:
            self.files.spec().set(self._key, lines)
        self.read()

    def _change_lines(self, lines: list[str]) -> None:
        """Counts by name stay so while only counts change."""
        spec = self.files.spec()
        with spec.together():
            for row, line in zip(self.rows, lines, strict=True):
                item, (count, _, name) = row.source.key[-1], line.partition(" ")
                if line == row.cells[0]:
                    continue
                if isinstance(item, int):
                    spec.set(row.source.key, line)
                elif name == item and count.isdecimal():
                    spec.set(row.source.key, int(count))
                else:
                    spec.set(self._key, lines)
                    return
