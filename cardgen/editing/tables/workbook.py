"""Editing an XLSX workbook. Only one sheet's XML is rewritten; every other part keeps its bytes."""

import io
import re
import zipfile
from contextlib import suppress
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.tables.sheet_xml import SheetXml
from cardgen.editing.tables.table import Cells, Order, Table, as_grid, needs_copy
from cardgen.editing.tables.workbook_ties import Ties
from cardgen.model import limits
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.reading.tables.archive import Archive
from cardgen.reading.tables.workbook import read_workbook
from cardgen.reading.tables.worksheet import Reporter, Worksheet
from cardgen.reading.tables.xlsx import sheet_parts

_NUMBER = re.compile(r"0|-?[1-9]\d{0,10}|-?(0|[1-9]\d{0,5})\.\d{0,3}[1-9]")
_FORMULA = re.compile(r"<f[ />]")
_LONGEST_CELL = 32_767


class WorkbookTable(Table):
    def __init__(self, change: Change, path: Path, sheet: str) -> None:
        super().__init__(change, path)
        self._sheet = sheet
        self._read()

    def _read(self) -> None:
        self._data = self._change.read(self._path) or b""
        worksheet = self._worksheet(self._data)
        self._sheet, self.rows = worksheet.name, as_grid(worksheet.rows)

    def _worksheet(self, data: bytes) -> Worksheet:
        for worksheet in read_workbook(data, Reporter(self._path, Problems())):
            if worksheet.name.strip().casefold() == self._sheet.strip().casefold() or not self._sheet:
                if worksheet.refused:
                    raise BadValue(worksheet.refused, "over-limit")
                return worksheet
        raise BadValue(f"{self._path.name} has no sheet {quoted(self._sheet)}", "unknown-sheet")

    def formulas(self) -> set[tuple[int, int]]:
        with suppress(BadValue):
            rows = self._sheet_xml(Archive(self._data)).rows.items()
            return {(index, column) for index, row in rows for column, xml in row.cells.items() if _FORMULA.search(xml)}
        return set()

    def _with_cells(self, cells: Cells) -> bytes:
        ties, sheet = self._opened()
        for (row, column), text in cells.items():
            if reason := ties.on_cell(row, column):
                raise needs_copy(reason)
            if len(text) > _LONGEST_CELL:
                raise needs_copy(f"a workbook's cell holds {_LONGEST_CELL:,} characters at most")
            sheet.put(row, column, text, as_number=bool(_NUMBER.fullmatch(text)))
        data = self._zipped(sheet)
        numbers = {place: text for place, text in cells.items() if _NUMBER.fullmatch(text)}
        shown = as_grid(self._worksheet(data).rows) if numbers else []
        # A cell's format can show 5 as 500% or as a date.
        respelt = {(row, column): text for (row, column), text in numbers.items() if shown[row][column] != text}
        for (row, column), text in respelt.items():
            sheet.put(row, column, text, as_number=False)
        return self._zipped(sheet) if respelt else data

    def _with_rows(self, order: Order) -> bytes:
        sheet = self._opened_to_move()
        moves = _moves(order, len(self.rows), max(sheet.rows, default=0))
        sheet.rows = {moves[index]: row for index, row in sheet.rows.items() if index in moves}
        return self._zipped(sheet)

    def _with_columns(self, order: Order) -> bytes:
        sheet = self._opened_to_move()
        last = max((column for row in sheet.rows.values() for column in row.cells), default=0)
        moves = _moves(order, self._width, last)
        for index, row in sheet.rows.items():
            cells = {moves[column]: cell for column, cell in row.cells.items() if column in moves}
            sheet.rows[index] = row._replace(cells=cells)
        return self._zipped(sheet)

    def _opened(self) -> tuple[Ties, SheetXml]:
        archive = Archive(self._data)
        sheet = self._sheet_xml(archive)
        return Ties(archive, self._sheet), sheet

    def _sheet_xml(self, archive: Archive) -> SheetXml:
        if "xl/workbook.xml" not in archive.parts:
            raise needs_copy("cardgen can read an OpenDocument spreadsheet, but not change it")
        if any(name.startswith("_xmlsignatures/") for name in archive.parts):
            raise needs_copy("this workbook is signed, and a change would break its signature")
        self._part = archive.parts[sheet_parts(archive)[self._sheet].lower()].filename
        with zipfile.ZipFile(io.BytesIO(self._data)) as book:
            xml = book.read(self._part).decode(errors="surrogateescape")
        return SheetXml(xml)

    def _opened_to_move(self) -> SheetXml:
        ties, sheet = self._opened()
        if reason := ties.on_places():
            raise needs_copy(reason)
        return sheet

    def _zipped(self, sheet: SheetXml) -> bytes:
        result = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(self._data)) as old, zipfile.ZipFile(result, "w") as new:
            limits.MEDIA_FILE.check(sum(part.file_size for part in old.infolist()))
            new.comment = old.comment
            for part in old.infolist():
                is_ours = part.filename == self._part
                new.writestr(part, str(sheet).encode(errors="surrogateescape") if is_ours else old.read(part))
        return result.getvalue()


def _moves(order: Order, filled: int, last: int) -> dict[int, int]:
    """From each old index to its new one. Those past the filled ones have only a style, and move along."""
    whole = [*order, *range(filled, last + 1)]
    return {old: new for new, old in enumerate(whole) if old is not None}
