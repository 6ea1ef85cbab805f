"""Cells that a spreadsheet or a wrong encoding has spoilt."""

import re
from collections.abc import Iterable
from itertools import islice

from cardgen.model.problems import Level, quoted
from cardgen.reading.tables.date_formats import MONTHS
from cardgen.reading.tables.worksheet import UNCALCULATED, Reporter, Row, column_letters

_FAILED_FORMULAS = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!", "#CALC!"}
_MADE_DATES = {f"{day:0{digits}}-{month[:3]}" for day in range(1, 32) for digits in (1, 2) for month in MONTHS}
_SPOILT = frozenset({*_FAILED_FORMULAS, *_MADE_DATES})
_FORMULA = re.compile(r"=[-+(\s]*[A-Za-z$][^\n]*")
_CELL_NAME = re.compile(r"(?<!\w)\$?[A-Za-z]{1,2}\$?(\d+)(?!\w)")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf‰Ÿœ]|â€")  # a lost letter, or UTF-8 that was once read as cp1252


def check_letters(text: str, rows: Iterable[Row], report: Reporter) -> None:
    """`text` is the file's, which is quicker to search than its rows."""
    if text.isascii() or not _GARBLED.search(text):
        return
    garbled = ((row, cell) for row in rows for cell in row.cells if _GARBLED.search(cell))
    for row, cell in islice(garbled, 1):
        what = f"{quoted(cell)} has letters that a wrong encoding has garbled"
        advice = "retype them here and in later rows, or export the original again as UTF-8"
        report.say("warning", f"{what}; {advice}", row, code="garbled-letters")


def check_results(rows: list[Row], report: Reporter) -> None:
    """One message for all, since one step mends them all."""
    if lacking := [row for row in rows if UNCALCULATED in row.cells]:
        first, more = lacking[0], sum(row.cells.count(UNCALCULATED) for row in lacking) - 1
        place = f"cell {column_letters(first.cells.index(UNCALCULATED))}{first.number}"
        what = f"{place} is a formula that was saved without its result" + (f", like {more:,} more" if more else "")
        advice = f"open {report.path.name} in a spreadsheet program and save it again"
        report.say("error", f"{what}; {advice}", first, code="formula-without-result")


def check_cells(row: Row, report: Reporter) -> None:
    if _SPOILT.isdisjoint(row.cells) and "=" not in "".join(row.cells):
        return
    for index, cell in enumerate(row.cells):
        place = f"cell {column_letters(index)}{row.number}"
        if _FORMULA.fullmatch(cell) and (level := _doubt_in_formula(cell, row.number)):
            message = f"{quoted(cell)} prints as it is written, since cardgen does not calculate; type its result"
            report.say(level, message, row, code="formula-as-text")
        elif cell in _SPOILT:
            cause = "a formula that failed" if cell in _FAILED_FORMULAS else "perhaps a value like 1/2 made into a date"
            report.say(
                "warning",
                f"{place} is {cell}, {cause}; to keep text as typed, start it with '",
                row,
                code="spoilt-cell",
            )


def _doubt_in_formula(cell: str, row: int) -> Level | None:
    """`=D6+1` may be about a die. One that names several cells of its own row, or a range, is not."""
    names = {found[0]: found[1] for found in _CELL_NAME.finditer(cell)}
    in_own_row = list(names.values()).count(str(row))
    if in_own_row > 1 or re.search(r"\(\$?[A-Z]+\$?\d+:", cell):
        return "warning"
    return "note" if in_own_row or len(names) > 1 else None
