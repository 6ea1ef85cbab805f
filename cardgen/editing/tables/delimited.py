"""Editing CSV and TSV. Every cell that is not edited keeps its spelling."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.tables.table import Cells, Order, Table, as_grid
from cardgen.editing.tables.writing import csv_cell
from cardgen.model.problems import Problems
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.delimited import SEPARATORS, read_delimited
from cardgen.reading.tables.worksheet import Reporter, Worksheet

Record = list[str]  # its cells as they are spelt


class DelimitedTable(Table):
    def __init__(self, change: Change, path: Path) -> None:
        super().__init__(change, path)
        self._read()

    def _read(self) -> None:
        text = self._change.read_text(self._path)
        worksheet, records = _split(text, self._path)
        self.rows = as_grid(worksheet.rows)
        self._is_one_column = not worksheet.separator
        self._separator = worksheet.separator or ("\t" if self._path.suffix.lower() in (".tsv", ".tab") else ",")
        self._ends_its_line = text.endswith("\n") or not text
        self._records = records[:-1] if self._ends_its_line else records

    def _with_cells(self, cells: Cells) -> bytes:
        records = [list(record) for record in self._records]
        last_column = max(column for _, column in cells)
        if last_column and self._is_one_column:
            records = self._quoted_for_more_columns()
        usual_width = self._usual_width()
        if last_column >= usual_width:  # spreadsheet programs keep all rows equally long
            records = [_padded(record, last_column + 1) if len(record) == usual_width else record for record in records]
        signs = SEPARATORS if self._is_one_column else self._separator
        quotes_all = self._quotes_all()
        for (row, column), text in cells.items():
            records += [[""] for _ in range(row + 1 - len(records))]
            is_blank = records[row] == [""]
            records[row] = _padded(records[row], max(usual_width, last_column + 1) if is_blank else column + 1)
            old = records[row][column]
            indent = old[: len(old) - len(old.lstrip(" "))]
            records[row][column] = indent + csv_cell(text, signs, quotes_all or _is_quoted_by_choice(old, signs))
        return self._joined(records)

    def _with_rows(self, order: Order) -> bytes:
        moved = [[""] * self._usual_width() if index is None else self._records[index] for index in order]
        return self._joined(moved + self._records[len(self.rows) :])

    def _with_columns(self, order: Order) -> bytes:
        def arranged(record: Record) -> Record:
            last = max((n for n, column in enumerate(order) if column is not None and column < len(record)), default=0)
            return ["" if column is None or column >= len(record) else record[column] for column in order[: last + 1]]

        records = self._quoted_for_more_columns() if self._is_one_column else self._records
        is_filled = [bool(cells) for cells in self.rows] + [False] * (len(records) - len(self.rows))
        kept = zip(records, is_filled, strict=True)
        return self._joined([arranged(record) if filled or _is_blank(record) else record for record, filled in kept])

    def _quoted_for_more_columns(self) -> list[Record]:
        """In one column a comma was text."""
        cells = (record[0] for record in self._records)
        return [[cell if _is_quoted(cell) else csv_cell(cell, SEPARATORS)] for cell in cells]

    def _usual_width(self) -> int:
        widths = Counter(len(record) for record in self._records if record != [""])
        return max(widths, key=lambda width: (widths[width], width), default=1)

    def _quotes_all(self) -> bool:
        filled = [cell for record in self._records[:20] for cell in record if cell.strip()]
        return len(filled) > 1 and all(map(_is_quoted, filled))

    def _joined(self, records: list[Record]) -> bytes:
        text = "\n".join(map(self._separator.join, records)) + "\n" * self._ends_its_line
        return self._change.encoded(self._path, text)


@lru_cache(maxsize=2)
def _split(text: str, path: Path) -> tuple[Worksheet, list[Record]]:
    """What an edit reads back is what the page shows next, and what the next edit starts from. Leave it as it is."""
    worksheet = read_delimited(text, ColumnChoice(), Reporter(path, Problems()))
    return worksheet, _records(text, worksheet.separator or "\0")


def _records(text: str, separator: str) -> list[Record]:
    """Split as the reader splits them: a line that is not strict CSV is a row by itself."""
    sign = re.escape(separator)
    strict = re.compile(rf' *+(?:"(?:[^"]|"")*+"|(?!")[^{sign}\n]*+)(?=[{sign}\n])')
    lenient = re.compile(rf'(?: *+"(?:\\"|""|[^"\n])*+" *|[^{sign}\n]*)(?=[{sign}\n])')
    text += "\n"
    records, start = [], 0
    while start < len(text):
        line = text[start : text.index("\n", start)]
        record = line.split(separator)
        if '"' in line:  # a cell may then hold separators, or run over several lines
            record = _record(text, start, strict) or _record(text, start, lenient)
        records.append(record)
        start += sum(map(len, record)) + len(record)
    return records


def _record(text: str, start: int, cell: re.Pattern[str]) -> Record:
    cells = []
    while found := cell.match(text, start):
        cells.append(found[0])
        if text[found.end()] == "\n":
            return cells
        start = found.end() + 1
    return []


def _padded(record: Record, width: int) -> Record:
    return record + [""] * (width - len(record))


def _is_blank(record: Record) -> bool:
    return not "".join(record).strip(' "')


def _is_quoted(cell: str) -> bool:
    cell = cell.strip()
    return len(cell) > 1 and cell[0] == cell[-1] == '"'


def _is_quoted_by_choice(cell: str, separators: str) -> bool:
    return _is_quoted(cell) and not any(sign in cell.strip()[1:-1] for sign in f'{separators}"\n')
