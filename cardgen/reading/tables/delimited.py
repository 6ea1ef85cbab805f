"""CSV and TSV: finding the separator, and telling stray quotation marks from those that wrap a cell."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from cardgen.model import limits
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.header import NOT_PROSE, PARTS_CELLS, SEARCHED_ROWS, header_index, roles_in
from cardgen.reading.tables.worksheet import Reporter, Row, Worksheet

SEPARATORS = "\t,;|"
_NO_SEPARATOR = "\0"  # decoded text never holds it
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="((?:[^"]|"")*)"')  # how exports stop Excel from dropping the 0 of 010
_MOST_OPEN_QUOTES = 10
_LEAST_EVENNESS = 0.55  # with no usual header and fewer rows than this as wide as the first, it is one column


def read_delimited(text: str, choice: ColumnChoice, report: Reporter) -> Worksheet:
    lines = [line + "\n" for line in text.split("\n")]
    if lines[0].startswith("```"):  # pasted from a chat or a web page
        lines = ["\n" if line.startswith("```") else line for line in lines]
    if declared := _DECLARED.fullmatch(lines[0][:-1].replace('sep="', "")):
        lines[0] = "\n"
    separator = declared[1] if declared and declared[1] in SEPARATORS + ":~^" else _separator(lines, choice, report)
    limits.TABLE_CELLS.check(text.count(separator) / 10)  # loosely, before one endless row can fill the memory
    rows = _faultless_rows(tuple(lines), separator) or _all_rows(lines, separator, report)
    limits.TABLE_ROWS.check(len(rows))
    limits.TABLE_CELLS.check(sum(len(row.cells) for row in rows))
    if '="' in text:
        rows = [row._replace(cells=list(map(_unwrapped, row.cells))) for row in rows]
        rows = [row for row in rows if row.filled]
    if separator == _NO_SEPARATOR:
        _warn_of_more_columns(rows, lines, report)
        return Worksheet("", rows)
    if rows and rows[-1].number < len(lines) - 1:
        _warn_of_swallowed_rows(rows, separator, report)
    return Worksheet("", rows, separator=separator)


@lru_cache(maxsize=2)
def _faultless_rows(lines: tuple[str, ...], separator: str) -> list[Row]:
    """Empty if there is a fault to report. An edit reads one text several times, so leave the rows as they are."""
    faults, rows = Problems(), []
    with faults.at(None):
        rows = _all_rows(lines, separator, Reporter(Path(), faults))
    return [] if list(faults) else rows


def _all_rows(lines: Sequence[str], separator: str, report: Reporter) -> list[Row]:
    return list(islice(_rows(lines, separator, report), limits.TABLE_ROWS.most + 1))


def _unwrapped(cell: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return kept[1].replace('""', '"') if kept else cell


def _separator(lines: list[str], choice: ColumnChoice, report: Reporter) -> str:
    """The one that gives the most usual headers, and then the most rows as wide as the header."""
    start = [line[:20_000] for line in islice((line for line in lines if line.strip(",;\t \n")), 300)]
    named = choice.mentioned
    has_columns = len(choice.in_order) > 1 or any(wanted.position for wanted in named.values() if len(wanted.text) == 1)
    silent = Reporter(report.path, Problems())
    scores: dict[str, tuple[int, bool, float]] = {}
    for separator in (_NO_SEPARATOR, *(sign for sign in SEPARATORS if any(sign in line for line in start))):
        try:
            rows = list(islice(_rows(start, separator, silent), SEARCHED_ROWS))
        except BadValue:
            return separator  # reading it in earnest will say why
        if not rows:
            continue
        header, *below = rows[header_index(rows, named) :]
        width, known = len(header.cells), len(roles_in(header, named))
        evenness = sum(len(row.cells) == width for row in below) / len(below) if below else 1
        if separator == _NO_SEPARATOR:
            scores[separator] = (known, False, 0 if has_columns else _LEAST_EVENNESS)
        elif width > 1:
            is_prose = not known and separator == "," and header.number > 1 and len(below) < len(rows) / 2
            fit = 0 if is_prose and not has_columns else evenness + width / 1000  # the wider wins a tie
            scores[separator] = (known, known > 0, fit)
    return max(scores, key=scores.__getitem__, default=",")


def _rows(lines: Sequence[str], separator: str, report: Reporter) -> Iterator[Row]:
    """Where a line is not strict CSV, it is read by itself, and the strict reader starts again below it."""
    number = done = open_quotes = spent = 0
    while done < len(lines) and open_quotes < _MOST_OPEN_QUOTES:
        first = done
        rest = map(lines.__getitem__, range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                number, line, done = number + 1, done + 1, first + reader.line_num
                if any(cells):
                    limits.TABLE_CELLS.check(spent := spent + len(cells))
                    if any(cells := list(map(str.strip, cells))):
                        yield Row(number, cells, line)
        except csv.Error:
            number, done = number + 1, done + 1
            limits.TEXT_LENGTH.check(len(lines[done - 1]))
            row = Row(number, _typed_cells(lines[done - 1].rstrip("\n"), separator), done)
            limits.TABLE_CELLS.check(spent := spent + len(row.cells))
            if opened := [cell for cell in row.cells if cell.startswith('"') and cell.count('"') % 2]:
                open_quotes += 1
                advice = 'end the cell with ", and type any quotation mark inside it twice'
                what = f"the quotation mark before {quoted(opened[0][1:], 30)} is not closed"
                report.say("error", f"{what}; {advice}", row, code="unclosed-quote")
            if row.filled:
                yield row


def _typed_cells(line: str, separator: str) -> list[str]:
    """A line that is not strict CSV (`"Run!" she said`): quotation marks are text unless they wrap a whole cell."""
    sign = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:\\"|""|[^"])*+)" *|([^{sign}]*)){sign}')
    found = cell.findall(line + separator)
    return [(bare or wrapped.replace('\\"', '"').replace('""', '"')).strip() for wrapped, bare in found]


def _warn_of_more_columns(rows: list[Row], lines: list[str], report: Reporter) -> None:
    """In one column, a comma is text. Without a space after it, it may have been meant otherwise."""
    for row in rows:
        line = lines[row.line - 1].strip()
        if not line.startswith('"') and re.search(PARTS_CELLS, line):
            what = f"{quoted(line)} is taken as one cell, since the table has only one header"
            report.say("warning", what, row, code="row-in-one-cell")


def _warn_of_swallowed_rows(rows: list[Row], separator: str, report: Reporter) -> None:
    """Two stray quotation marks make valid CSV, with the rows between them in one cell."""
    bare = re.compile(re.escape(separator) + NOT_PROSE)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if "\n" in cell:
                *whole, last = (len(bare.findall(line)) for line in cell.split("\n")[1:])
                in_a_row = len(row.cells) - 1
                holds_a_row = any(separators >= in_a_row > 0 for separators in whole)
                ends_in_its_column = last >= (index or in_a_row) > 0
                if holds_a_row or ends_in_its_column:
                    what = f"the cell {quoted(cell, 30)} runs over lines that look like rows of their own"
                    report.say("warning", f"{what}; if they are, close its quotation mark", row, code="unclosed-quote")
