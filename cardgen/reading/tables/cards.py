"""A worksheet's rows, made into cards."""

import re
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Card, Ref
from cardgen.model.problems import BadValue, Source, quoted
from cardgen.model.units import parse_count
from cardgen.model.values import parse_flag
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.columns import Columns, assign_columns
from cardgen.reading.tables.odd_cells import check_cells, check_results
from cardgen.reading.tables.odd_rows import RowFilter, is_comment
from cardgen.reading.tables.split import SKIPPED, split_headers
from cardgen.reading.tables.unfinished_rows import report_nameless, without_defaults
from cardgen.reading.tables.worksheet import (
    UNCALCULATED,
    CellPlaces,
    Reporter,
    Row,
    Worksheet,
    column_letters,
    far_cell,
)

_TIMES = re.compile(r"^[x×] ?(?=\d+$)|(?<=\d) ?[x×]$", re.IGNORECASE)
_EXPONENT = re.compile(r"\d(\.\d{1,9})?E\+\d\d?", re.IGNORECASE)
_FACE_ROLES = frozenset(("layout", "back", "front", "bleed"))


class CardTable(NamedTuple):
    name: str
    cards: list[Card]
    columns: Columns
    headers: list[str]
    rows: list[Row]  # one for each card

    @property
    def is_one_of_several_sheets(self) -> bool:
        return any(card.source.sheet for card in self.cards[:1])


def read_cards(worksheet: Worksheet, choice: ColumnChoice, report: Reporter) -> CardTable:
    check_size(worksheet)
    header, body = split_headers(worksheet, choice, report)
    if not body:
        raise BadValue("there are no cards below the headers; add a row for each card", "no-cards")
    check_cells(header, report)
    header, body = squared_rows(header, body, worksheet.separator, report)
    columns = assign_columns(header, body, choice, report)
    if hidden := [row for row in body if row.hidden]:
        what = f"hidden or filtered rows are taken too ({len(hidden)} in all); a count of 0 leaves a card out"
        report.say("warning", what, hidden[0], code="hidden-rows")
    rows = without_defaults(body, columns, report)
    if not worksheet.labelled:
        rows = RowFilter(header, rows, columns, report).cards()
    check_results([header, *rows], report)
    cards, card_rows = [], []
    every_column = columns.roles | columns.fields
    for row in rows:
        check_cells(row, report)
        try:
            limits.TEXT_LENGTH.check(max(map(len, row.cells)))
            cards.append(_card(row, columns, report.place(row), every_column))
            card_rows.append(row)
        except BadValue as bad:
            if UNCALCULATED not in row.cells:
                report.say("error", str(bad), _at_count(row, columns), code=bad.code)
    report_nameless(header, rows, columns, report)
    if not cards and not report.problems.of("error"):
        raise BadValue("none of its rows is a card; add a row for each card", "no-cards")
    return CardTable(worksheet.name, cards, columns, header.cells, card_rows)


def check_size(worksheet: Worksheet) -> None:
    if worksheet.refused:
        raise BadValue(worksheet.refused, "over-limit")
    if not worksheet.rows:
        message = "there is nothing in it; write a row of headers, such as name, count and text, and a row a card"
        raise BadValue(message, "no-cards")
    for row in worksheet.rows:
        if len(row.cells) > limits.TABLE_COLUMNS.most and any(row.cells[limits.TABLE_COLUMNS.most :]):
            last = max(index for index, cell in enumerate(row.cells) if cell)
            raise BadValue(far_cell(last, row.number), "over-limit")


def _at_count(row: Row, columns: Columns) -> Row:
    """An entry of several lines is blamed at its count, if that is what is wrong."""
    index = columns.roles.get("count", -1)
    if index in row.places:
        try:
            parse_copies(row.cells[index] or "1")
        except BadValue:
            return row._replace(source=row.places[index])
    return row


def squared_rows(header: Row, body: list[Row], separator: str, report: Reporter) -> tuple[Row, list[Row]]:
    """The rows at the header's width, without the cells that have no header."""
    width = max((index for index, cell in enumerate(header.cells) if cell), default=0) + 1
    limits.TABLE_CELLS.check(width * len(body))
    headers = ["" if cell == SKIPPED else cell for cell in header.cells[:width]]
    unheaded = [index for index in range(width) if not headers[index]]
    reported = {index for index in unheaded if header.cells[index] == SKIPPED}
    squared = []
    for row in body:
        if len(row.cells) != width or unheaded:
            outside = () if is_comment(row) else (*unheaded, *range(width, len(row.cells)))
            strays = [index for index in outside if any(row.cells[index : index + 1])]
            if strays and separator and strays[-1] >= len(header.cells):
                _report_long_row(row, strays[-1] + 1, width, separator, report)
                continue
            for index in [index for index in strays if index not in reported]:
                what = f"column {column_letters(index)} has no header, so {quoted(row.cells[index])}"
                message = f"{what} and any cells below it are left out; give it a header"
                report.say("warning", message, row, code="unnamed-column")
            reported.update(strays)
            cells = (row.cells + [""] * width)[:width]
            for index in unheaded:
                cells[index] = ""
            row = row._replace(cells=cells)
        if any(row.cells):
            squared.append(row)
    return header._replace(cells=headers), squared


def _report_long_row(row: Row, cells: int, headers: int, separator: str, report: Reporter) -> None:
    sign = "a tab" if separator == "\t" else quoted(separator)
    mend = (
        "write \\| for a | within a cell"
        if separator == "\\|"
        else f"put quotation marks round a cell that holds {sign}"
    )
    what = f"this row has {cells} cells, but there are {headers} headers"
    report.say("error", f"{what}; {mend}, or add a header", row, code="too-many-cells")


def _card(row: Row, columns: Columns, source: Source, every_column: dict[str, int]) -> Card:
    roles, cells = columns.roles, row.cells
    if UNCALCULATED in cells:
        cells = [cell.replace(UNCALCULATED, "?") for cell in cells]
    name = cells[roles["name"]] if "name" in roles else ""
    copies = parse_copies(cells[roles["count"]] or "1") if "count" in roles else 1
    fields = {field: cells[index] for field, index in columns.fields.items()}
    places = CellPlaces(row, source, every_column)
    if _FACE_ROLES.isdisjoint(roles):
        return Card(name, copies, fields, source, places=places)
    layout, back, front, bleed = (
        Ref(cells[roles[role]], places[role]) if role in roles and cells[roles[role]] else None
        for role in ("layout", "back", "front", "bleed")
    )
    return Card(
        name, copies, fields, source, layout, back, front, _bleed(bleed.text) if bleed else "auto", places=places
    )


def parse_copies(cell: str) -> int:
    if len(cell) < 4 and cell.isdecimal():
        return int(cell)
    try:
        return parse_count(f"{float(cell):.2f}" if _EXPONENT.fullmatch(cell) else _TIMES.sub("", cell))
    except BadValue as bad:
        raise BadValue(str(bad), "bad-count" if bad.code == "bad-value" else bad.code) from bad


def _bleed(cell: str) -> str:
    try:
        return "auto" if cell.lower() == "auto" else "yes" if parse_flag(cell) else "no"
    except BadValue as bad:
        message = f"{quoted(cell)} does not say whether the picture has bleed; write yes, no or auto"
        raise BadValue(message, "bad-bleed") from bad
