"""A table as its file has it, with the edits that every kind of file is asked for. Indexes count from 0."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.text_files import as_typed
from cardgen.model import limits
from cardgen.model.problems import BadValue
from cardgen.reading.tables.worksheet import Row

NEEDS_COPY = "needs-csv-copy"  # the code of an edit that this kind of file cannot take

Cells = Mapping[tuple[int, int], str]  # by row and column
Order = Sequence[int | None]  # for each new row or column, the old one that it is, or None for a blank


def needs_copy(cause: str) -> BadValue:
    return BadValue(f"{cause}. Change it in the program that made it, or work on a copy", NEEDS_COPY)


def as_grid(rows: list[Row]) -> list[list[str]]:
    """With the blank rows, which a reader leaves out."""
    numbered = {row.number: row.cells for row in rows}
    return [list(numbered.get(number + 1, ())) for number in range(max(numbered, default=0))]


class Table(ABC):
    """Each edit is read back as cardgen would read it, and must give the very cells that were meant."""

    rows: list[list[str]]

    def __init__(self, change: Change, path: Path) -> None:
        self._change, self._path = change, path

    def formulas(self) -> set[tuple[int, int]]:
        """The cells that hold one."""
        return set()

    def set_cells(self, cells: Cells) -> None:
        typed = {place: as_typed(text).strip() for place, text in cells.items()}
        differing = {place: text for place, text in typed.items() if text != self.cell(*place)}
        if not differing:
            return
        wanted = [list(row) for row in self.rows]
        for (row, column), text in differing.items():
            if row < 0 or column < 0:
                raise BadValue("there is no such cell")
            limits.TABLE_ROWS.check(row + 1)
            limits.TABLE_COLUMNS.check(column + 1)
            wanted += [[] for _ in range(row + 1 - len(wanted))]
            wanted[row] += [""] * (column + 1 - len(wanted[row]))
            wanted[row][column] = text
        self._keep(self._with_cells(differing), wanted)

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if row < len(self.rows) and column < len(self.rows[row]) else ""

    def insert_rows(self, before: int, rows: Sequence[Sequence[str]]) -> None:
        count = len(self.rows)
        if before < count:
            self._arrange_rows([*range(before), *[None] * len(rows), *range(before, count)])
        self.set_cells({(before + n, column): text for n, row in enumerate(rows) for column, text in enumerate(row)})

    def delete_rows(self, indexes: Collection[int]) -> None:
        gone = set(indexes)
        self._arrange_rows([index for index in range(len(self.rows)) if index not in gone])

    def reorder_rows(self, start: int, order: Sequence[int]) -> None:
        """`order` has the present indexes of the rows from `start` on."""
        whole = [*range(start), *order, *range(start + len(order), len(self.rows))]
        if sorted(whole) != list(range(len(self.rows))):
            raise BadValue("the table's rows have changed; try again")
        self._arrange_rows(whole)

    def insert_column(self, before: int) -> None:
        if before < self._width:
            self._arrange_columns([*range(before), None, *range(before, self._width)])

    def delete_column(self, column: int) -> None:
        self._arrange_columns([index for index in range(self._width) if index != column])

    @property
    def _width(self) -> int:
        return max(map(len, self.rows), default=0)

    def _arrange_rows(self, order: Order) -> None:
        if order != list(range(len(self.rows))):
            self._keep(self._with_rows(order), [[] if index is None else self.rows[index] for index in order])

    def _arrange_columns(self, order: Order) -> None:
        if order != list(range(self._width)):
            rows = range(len(self.rows))
            wanted = [["" if column is None else self.cell(row, column) for column in order] for row in rows]
            self._keep(self._with_columns(order), wanted)

    def _keep(self, data: bytes, wanted: list[list[str]]) -> None:
        earlier = self._change.read(self._path)
        self._change.write(self._path, data)
        try:
            self._read()
            if self.rows != wanted and _trimmed(self.rows) != _trimmed(wanted):
                raise needs_copy(f"{self._path.name} would not read back as it was typed, so it is left as it is")
        except BadValue:
            self._change.write(self._path, earlier)
            self._read()
            raise

    @abstractmethod
    def _read(self) -> None:
        """Sets `rows` from the file, as the change now has it."""

    @abstractmethod
    def _with_cells(self, cells: Cells) -> bytes: ...

    @abstractmethod
    def _with_rows(self, order: Order) -> bytes: ...

    @abstractmethod
    def _with_columns(self, order: Order) -> bytes: ...


def _trimmed(rows: list[list[str]]) -> dict[tuple[int, int], str]:
    return {(row, column): text for row, cells in enumerate(rows) for column, text in enumerate(cells) if text}
