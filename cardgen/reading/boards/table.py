"""A board's table: a row for a cell, or for a kind of cell."""

from pathlib import Path
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal
from cardgen.reading.named_tables import beside
from cardgen.reading.schema import TEXT, Block
from cardgen.reading.spec_keys import CELL
from cardgen.reading.tables.cards import check_size, parse_copies, squared_rows
from cardgen.reading.tables.column_choice import ColumnChoice, Wanted
from cardgen.reading.tables.header import header_index, roles_in
from cardgen.reading.tables.odd_cells import check_cells, check_results
from cardgen.reading.tables.odd_rows import is_comment
from cardgen.reading.tables.read import read_worksheets
from cardgen.reading.tables.roles import header_key, role_of
from cardgen.reading.tables.sheets import named_sheet
from cardgen.reading.tables.worksheet import CellPlaces, Reporter, Row, Worksheet

_PLACE_HEADERS = ("at", "cell", "space", "square", "hex", "coordinate", "position")
_TRACK_HEADERS = ("number", "no", "#")  # in a grid, a cell may have a number of its own
_OWN_HEADERS = (*CELL.keys, "icon", "type")
_ROLES = ("name", "count", "text", "color", "image")
_KNOWN = ColumnChoice({header: Wanted(header, None) for header in (*_PLACE_HEADERS, *_TRACK_HEADERS, *_OWN_HEADERS)})


class CellRow(NamedTuple):
    where: str  # as a key of `cells`; empty if it takes the next space
    copies: int
    keys: Block


def read_rows(board: Block, folder: Path, problems: Problems, by_name: bool) -> list[CellRow]:
    """With `by_name`, the grid has names, and a row's name is its place unless a column gives another."""
    report = Reporter(beside(folder, board["table"], "table"), problems)
    rows = []
    with problems.at(Source(report.path)):
        worksheet, report = _worksheet(board, report)
        check_size(worksheet)
        at = 0 if worksheet.labelled else header_index(worksheet.rows, _KNOWN.mentioned)
        if not roles_in(worksheet.rows[at], _KNOWN.mentioned) or len(worksheet.rows) == at + 1:
            raise BadValue("a board's table has headers, such as at, name and color, and a row a cell", "no-headers")
        for title in worksheet.rows[:at]:
            report.say("note", "this row is passed over, since it is above the headers", title, code="above-headers")
        header, body = squared_rows(worksheet.rows[at], worksheet.rows[at + 1 :], worksheet.separator, report)
        columns = _columns(header, by_name, "track" in board, report)
        for row in (row for row in body if not is_comment(row) and row.cells != header.cells):
            check_results([row], report)
            check_cells(row, report)
            with problems.at(report.place(row)):
                rows.append(_cell_row(row, columns, report))
    return rows


def _worksheet(board: Block, report: Reporter) -> tuple[Worksheet, Reporter]:
    sheet: Ref | None = board.get("sheet")
    every, noun = read_worksheets(_KNOWN, sheet, report)
    filled = [each for each in every if each.rows and not each.hidden] or every
    if not sheet and len(filled) > 1:
        names = ", ".join(quoted(each.name) for each in filled)
        raise refusal(f"this file has the {noun}s {names}; name one with `sheet:`", board["table"].source)
    chosen = named_sheet(every, sheet, report) if sheet else filled[0] if filled else Worksheet("", [])
    return chosen, report._replace(sheet=chosen.name if noun == "sheet" and len(every) > 1 else "")


def _columns(header: Row, by_name: bool, has_track: bool, report: Reporter) -> dict[str, int]:
    """By the key of a cell that each gives. The place is under the empty key."""
    plainly = [header_key(cell) for cell in header.cells]
    words = (*_PLACE_HEADERS, *(_TRACK_HEADERS if has_track else ()))
    place = next((plainly.index(word) for word in words if word in plainly), None)
    columns = {} if place is None else {"": place}
    for index, cell in enumerate(header.cells):
        if cell and index != place:
            role = role_of(cell) if role_of(cell) in _ROLES and role_of(cell) not in columns else cell
            key = plainly[index] if plainly[index] in _OWN_HEADERS else role
            if columns.setdefault(key, index) != index:
                message = f"two columns are headed {quoted(cell)}, so the second is left out"
                report.say("warning", message, header, code="repeated-header")
    if place is None and by_name and "name" in columns:
        columns[""] = columns.pop("name")
    return columns


def _cell_row(row: Row, columns: dict[str, int], report: Reporter) -> CellRow:
    limits.TEXT_LENGTH.check(max(map(len, row.cells)))
    places = CellPlaces(row, report.place(row), columns)
    written = {key: row.cells[index] for key, index in columns.items() if row.cells[index]}
    where, copies = written.pop("", ""), parse_copies(written.pop("count", "1"))
    if "" in columns and not where:
        raise BadValue("this row does not say which cell it is for", "no-cell")
    keys = Block(report.place(row), {key: places[key] for key in written})
    for key, text in written.items():
        if (value := CELL.keys.get(key, TEXT).read(Ref(text, places[key]), report.problems, key)) is not None:
            keys[key] = value
    return CellRow(where, copies, keys)
