"""What in a workbook depends on a cell, or on where the rows and columns are. cardgen cannot bring those up to date."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.reading.tables.archive import Archive, local_name
from cardgen.reading.tables.worksheet import column_letters
from cardgen.reading.tables.xlsx import column_index, sheet_parts

_FAR = 10**7
_AREA = r"\$?([A-Z]{1,3})?\$?(\d+)?(?::\$?([A-Z]{1,3})?\$?(\d+)?)?"
_TOKEN = re.compile(
    r'"[^"]*"|#[A-Z/0]+[!?]?'  # text, and errors
    r"|(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?"
    r"(?P<area>\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w(\[:])"
    r"|(?P<call>[\w.]+)\(|TRUE\b|FALSE\b|(?P<name>[^\W\d][\w.]*|\[)"
)
_LOOK_ANYWHERE = ("INDIRECT", "OFFSET")
_TIED_TO_PLACES = {
    "mergeCell": "merged cells",
    "conditionalFormatting": "conditional formatting",
    "dataValidation": "lists of allowed values",
    "hyperlink": "links",
    "legacyDrawing": "comments",
    "tablePart": "a formatted table",
    "autoFilter": "a filter",
}


class Area(NamedTuple):
    top: int = 0
    left: int = 0
    bottom: int = _FAR
    right: int = _FAR

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right


def area_of(reference: str) -> Area:
    """`B2`, `B2:C9`, `B:C` or `2:9`. What cannot be read is taken for the whole sheet."""
    if not (found := re.fullmatch(_AREA, reference)):
        return Area()
    left, top, right, bottom = found.groups() if ":" in reference else found.groups()[:2] * 2
    first = (int(top) - 1 if top else 0, column_index(left) if left else 0)
    return Area(*first, int(bottom) - 1 if bottom else _FAR, column_index(right) if right else _FAR)


class Ties:
    def __init__(self, archive: Archive, sheet: str) -> None:
        self._archive, self._name = archive, sheet
        self._sheets = {name: archive.xml(part) for name, part in sheet_parts(archive).items()}
        self._fixed = list(self._fixed_cells())
        self._used = list(self._used_by_formulas())

    def on_cell(self, row: int, column: int) -> str:
        """Why it cannot be written, if so."""
        cell = f"cell {column_letters(column)}{row + 1}"
        if reason := next((reason for area, reason in self._fixed if area.holds(row, column)), ""):
            return f"{cell} {reason}"
        if any(area.holds(row, column) for area in self._used):
            return f"a formula uses {cell}, and would keep its old result"
        return ""

    def on_places(self) -> str:
        """Why rows and columns cannot be moved, if so."""
        tags = {local_name(element.tag) for element in self._sheets[self._name].iter()}
        found = [what for tag, what in _TIED_TO_PLACES.items() if tag in tags]
        found += ["formulas"] * ("f" in tags or bool(self._used))
        names = self._archive.xml("xl/workbook.xml").iterfind(".//{*}definedName")
        found += ["named cells or a print area"] * any(self._name in (name.text or "") for name in names)
        drawings = (name for name in self._archive.parts if re.fullmatch(r"xl/drawings/[^/]+\.xml", name))
        found += ["pictures or charts"] * any(len(self._archive.xml(name)) for name in drawings)
        return f"this workbook has {found[0]}, which would not follow its rows and columns" if found else ""

    def _fixed_cells(self) -> Iterator[tuple[Area, str]]:
        sheet = self._sheets[self._name]
        for cell in sheet.iterfind(".//{*}c[{*}f]"):
            filled = next(formula.get("ref") for formula in cell.iterfind("{*}f"))
            yield area_of(filled or cell.get("r", "")), "holds a formula"
        for merged in sheet.iterfind(".//{*}mergeCell"):
            yield area_of(merged.get("ref", "")), "is merged with others"
        if sheet.find(".//{*}tablePart") is not None:
            for name in (name for name in self._archive.parts if re.fullmatch(r"xl/tables/[^/]+\.xml", name)):
                table = area_of(self._archive.xml(name).get("ref", ""))
                yield table._replace(bottom=table.top), "heads a formatted table"

    def _used_by_formulas(self) -> Iterator[Area]:
        for name, sheet in self._sheets.items():
            for formula in sheet.iterfind(".//{*}c/{*}f"):
                # A formula that was filled down or across is written once, for its first cell.
                filled = area_of(formula.get("ref", "A1") if formula.get("t") == "shared" else "A1")
                for area in self._areas_in(formula.text or "", name):
                    yield area._replace(
                        bottom=area.bottom + filled.bottom - filled.top, right=area.right + filled.right - filled.left
                    )

    def _areas_in(self, formula: str, own_sheet: str) -> Iterator[Area]:
        for token in _TOKEN.finditer(formula):
            if token["name"] or token["call"] in _LOOK_ANYWHERE:
                yield Area()
            elif token["area"]:
                sheet = token["sheet"].strip("'").replace("''", "'") if token["sheet"] else own_sheet
                if sheet.casefold() == self._name.casefold():
                    yield area_of(token["area"])
