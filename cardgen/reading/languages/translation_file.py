"""The file that a translator fills in: written as CSV, and read back however a spreadsheet program saved it."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from cardgen.language.entries import HEADERS, Entry
from cardgen.model import limits
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Problems, Source, quoted
from cardgen.reading.encoding import OLD_OFFICE, ZIP
from cardgen.reading.files import read_bytes
from cardgen.reading.tables.column_choice import ColumnChoice, Wanted
from cardgen.reading.tables.delimited import read_delimited
from cardgen.reading.tables.odd_cells import check_letters
from cardgen.reading.tables.read import table_text
from cardgen.reading.tables.worksheet import UNCALCULATED, Reporter, Row

_OTHER_HEADERS = {"source": "original", "target": "translation", "fuzzy": "state", "translator_comments": "notes"}
_FORMULA_START = re.compile(r"'*[=+@-]")
_FORMULA_ERROR = re.compile(r"#[¿¡]?[^\W\d]{3,8}[?!]|#N/A|(?:Err|Fehler): ?\d{3}")
_LOST_LETTERS = re.compile(r"[a-z]\?+[a-z]|(?<![^\s])\?\?")  # a code page that lacks a letter writes ? for it
_CHOICE = ColumnChoice({header: Wanted(header, None) for header in (*HEADERS, *_OTHER_HEADERS)})


def file_bytes(entries: Iterable[Entry]) -> bytes:
    """Without the mark at its start, Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows([HEADERS, *(map(_guarded, entry[: len(HEADERS)]) for entry in entries)])  # type: ignore[arg-type]
    return codecs.BOM_UTF8 + text.getvalue().encode(errors="replace")


def _guarded(text: str) -> str:
    """A spreadsheet program would run `=A1` or `+2 cards`. An apostrophe stops it, as in a typed cell."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA_START.match(cell) else cell


def read_entries(path: Path, problems: Problems) -> list[Entry]:
    """What is wrong goes to `problems`."""
    with problems.at(Source(path)):
        report = Reporter(path, problems)
        tables = [(rows, n) for rows in _sheets(report) for n, row in enumerate(rows[:30]) if _columns(row)]
        if not tables:
            raise BadValue(
                'this has no columns headed "original" and "translation"; put its first row back', "bad-translations"
            )
        rows, header = tables[0]
        return list(_entries(rows[header], rows[header + 1 :], report))
    return []


def _sheets(report: Reporter) -> list[list[Row]]:
    data = read_bytes(report.path, limits.TABLE_FILE)
    if data.startswith(OLD_OFFICE):
        raise BadValue("this workbook has a password or the old XLS format; save it as CSV UTF-8", "old-workbook")
    if data.startswith(ZIP):
        from cardgen.reading.tables.workbook import read_workbook

        worksheets = read_workbook(data, report)
        if refused := next((sheet.refused for sheet in worksheets if sheet.refused), ""):
            raise BadValue(refused, "over-limit")
        return [sheet.rows for sheet in worksheets]
    text, found = table_text(data, report, "CSV UTF-8"), Problems()
    rows = read_delimited(text, _CHOICE, report._replace(problems=found)).rows
    report.problems.extend(found.of("error"))  # its doubts are about cards, and a cell of code would raise them
    check_letters(text, rows, report)
    return [rows]


def _columns(row: Row) -> dict[str, int]:
    """Empty unless these are the headers."""
    keys = [_OTHER_HEADERS.get(field_key(cell), field_key(cell)) for cell in row.cells]
    columns = {header: keys.index(header) for header in HEADERS if header in keys}
    return columns if "original" in columns and "translation" in columns else {}


def _entries(header: Row, rows: list[Row], report: Reporter) -> Iterable[Entry]:
    columns = _columns(header)
    others = [index for index in range(limits.TABLE_COLUMNS.most) if index not in columns.values()]
    for row in rows:
        limits.TEXT_LENGTH.check(max(map(len, row.cells)))
        cells = {name: _unguarded(row.cells[at]) if at < len(row.cells) else "" for name, at in columns.items()}
        if cells["translation"] == UNCALCULATED or _FORMULA_ERROR.fullmatch(cells["translation"]):
            what = f"the spreadsheet program took the translation of {quoted(cells['original'], 30)} for a formula"
            report.say("warning", f"{what}; type it again, with ' in front", row, code="translation-formula")
            cells["translation"] = ""
        if _LOST_LETTERS.search(cells["translation"]) and not _LOST_LETTERS.search(cells["original"]):
            what = f"{quoted(cells['translation'], 30)} seems to have lost letters as it was saved"
            report.say("warning", f"{what}; type them again, and save it as CSV UTF-8", row, code="lost-letters")
        if row.filled == 1 and cells.get("context", "").count('","') > 1:
            what = "this whole row is in one cell; open the file again, with the comma as its separator"
            report.say("error", what, row, code="bad-translations")
        # Columns that the translator added are kept among the notes.
        added = [row.cells[at] for at in others[: len(row.cells)] if at < len(row.cells) and row.cells[at]]
        cells["notes"] = "\n".join(filter(None, (*added, cells.get("notes", ""))))
        if cells["original"] or cells["translation"] or cells["notes"]:
            yield Entry(cells.pop("context", ""), **cells, source=report.place(row))
