"""A worksheet's XML as rows of cells, each still spelt as its program wrote it."""

import re
from typing import NamedTuple
from xml.sax.saxutils import escape

from cardgen.editing.tables.table import needs_copy
from cardgen.reading.tables.worksheet import column_letters
from cardgen.reading.tables.xlsx import column_index

_DATA = re.compile(r"<sheetData\s*/>|<sheetData>(.*)</sheetData>", re.DOTALL)
_ROW = re.compile(r"\s*<row\b([^>]*?)(?:/>|>(.*?)\s*</row>)", re.DOTALL)
_CELL = re.compile(r"\s*<c\b([^>]*?)(/>|>.*?</c>)", re.DOTALL)
_PLACE = re.compile(r'\sr="([A-Z]*)(\d+)"')
_SPANS = re.compile(r'\sspans="[^"]*"')  # a hint of which columns a row uses
_STYLE = re.compile(r'\ss="\d+"')
_UNUSUAL = "this workbook is written in a way that cardgen can read but not change"


class SheetRow(NamedTuple):
    attributes: str  # without its number
    cells: dict[int, str]  # by column: what follows the cell's place


class SheetXml:
    def __init__(self, xml: str) -> None:
        if not (data := _DATA.search(xml)):
            raise needs_copy(_UNUSUAL)
        self._before, self._after = xml[: data.start()], xml[data.end() :]
        self.rows: dict[int, SheetRow] = {}
        for attributes, inside in _all_of(_ROW, data[1] or ""):
            cells = {_place(own)[1]: _PLACE.sub("", own) + rest for own, rest in _all_of(_CELL, inside)}
            self.rows[_place(attributes)[0]] = SheetRow(_SPANS.sub("", _PLACE.sub("", attributes)), cells)

    def put(self, row: int, column: int, text: str, as_number: bool) -> None:
        """The cell keeps its style. Text goes into the cell itself, so the shared strings stay as they are."""
        cells = self.rows.setdefault(row, SheetRow("", {})).cells
        style = "".join(_STYLE.findall(cells.get(column, "").partition(">")[0]))
        if as_number:
            cells[column] = f"{style}><v>{text}</v></c>"
        elif text:
            spelt = escape(re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
            cells[column] = f'{style} t="inlineStr"><is><t xml:space="preserve">{spelt}</t></is></c>'
        else:
            cells[column] = f"{style}/>"

    def __str__(self) -> str:
        rows = []
        for index, row in sorted(self.rows.items()):
            cells = (f'<c r="{column_letters(column)}{index + 1}"{rest}' for column, rest in sorted(row.cells.items()))
            rows.append(f'<row r="{index + 1}"{row.attributes}>{"".join(cells)}</row>')
        last_column = max((column for row in self.rows.values() for column in row.cells), default=0)
        extent = f'<dimension ref="A1:{column_letters(last_column)}{max(self.rows, default=0) + 1}"'
        before = re.sub(r'<dimension ref="[^"]*"', extent, self._before)
        return f"{before}<sheetData>{''.join(rows)}</sheetData>{self._after}"


def _all_of(element: re.Pattern[str], xml: str) -> list[tuple[str, str]]:
    if element.sub("", xml).strip():  # it would be lost
        raise needs_copy(_UNUSUAL)
    return element.findall(xml)


def _place(attributes: str) -> tuple[int, int]:
    if not (found := _PLACE.search(attributes)):
        raise needs_copy(_UNUSUAL)
    return int(found[2]) - 1, column_index(found[1] or "A")
