"""A sheet as its user sees it: numbered rows of text."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.limits import Limit
from cardgen.model.problems import Level, Problems, Source, quoted

UNCALCULATED = "\0formula"  # stands in for a formula that was saved without its result


class Row(NamedTuple):
    number: int
    cells: list[str]  # trimmed, and at least one is filled
    line: int = 0  # in a text file, where cells of several lines make it differ from the number
    hidden: bool = False
    source: Source | None = None  # where the file is no grid, so that a row's number does not say where it is
    places: Mapping[int, Source] = MappingProxyType({})  # of such a row's cells, by column

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]
    hidden: bool = False
    separator: str = ""  # of a text file with several columns
    refused: str = ""  # why it could not be read, which matters only if it is wanted
    labelled: bool = False  # its reader made the headers, and each row is an entry: there are no titles or totals


class Allowance:
    """What one file has unfolded to so far: a small workbook can repeat a cell or a text without end."""

    def __init__(self) -> None:
        self._spent: dict[Limit, int] = {}

    def spend(self, limit: Limit, amount: int) -> None:
        self._spent[limit] = self._spent.get(limit, 0) + amount
        limit.check(self._spent[limit])

    def spend_on(self, cells: list[str]) -> None:
        self.spend(limits.TABLE_ROWS, 1)
        self.spend(limits.TABLE_CELLS, len(cells))
        self.spend(limits.TABLE_FILE, sum(map(len, cells)))


class Reporter(NamedTuple):
    """Puts a worksheet's problems at their rows."""

    path: Path
    problems: Problems
    sheet: str = ""  # if a workbook has several

    def place(self, row: Row | None) -> Source:
        if row and row.source:
            return row.source
        return Source(self.path, row.number if row else 0, sheet=self.sheet)

    def say(self, level: Level, message: str, row: Row | None = None, *, code: str) -> None:
        if self.sheet:
            message = f"sheet {quoted(self.sheet)}: {message}"
        if row and row.line not in (0, row.number):
            message += f" (row {row.number} starts on line {row.line} of the file)"
        self.problems.say(level, message, self.place(row), code=code)


class CellPlaces(Mapping[str, Source]):
    """The places of a row's cells, by what they hold. Each is made when it is asked for, as a table has many."""

    def __init__(self, row: Row, source: Source, columns: Mapping[str, int]) -> None:
        self._own_places = row.places if row.source else None
        self._source, self._columns = source, columns

    def __getitem__(self, name: str) -> Source:
        index = self._columns[name]
        if self._own_places is None:
            return self._source._replace(column=index + 1)
        return self._own_places.get(index, self._source)

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


def column_letters(index: int) -> str:
    """`A` for 0, `AA` for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def far_cell(column: int, row: int) -> str:
    return f"cell {column_letters(column)}{row} is {limits.TABLE_COLUMNS.exceeded()}; clear it"
