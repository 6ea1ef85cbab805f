"""Rows that may not be cards, and cells that a spreadsheet has spoilt."""

import re
from collections.abc import Iterator
from functools import cached_property

from cardgen.model.problems import quoted
from cardgen.reading.tables.columns import Columns
from cardgen.reading.tables.grid import UNCALCULATED, Reporter, Row, column_letters
from cardgen.reading.tables.header import NUMBER
from cardgen.reading.tables.number_formats import MONTHS
from cardgen.reading.tables.roles import plain

_TOTAL = re.compile(
    r"((grand |sub-?|deck |cards? )?(totals?|sum)( (of )?(cards|count|copies))?|summe|gesamt|totale|totaal|somme|suma"
    r"|razem|celkem|итого|всего|合計|合计) ?:?",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#+ |##|//")
_RULE = re.compile(r"[-=_:+| ]{3,}")
_HEADING = re.compile(r"[-=*#]{2}.*|#\D.*|.*:|(notes?|todo|source)\b.*:.*", re.IGNORECASE)
_FAILED_FORMULAS = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!", "#CALC!"}
_MADE_DATES = {f"{day:0{digits}}-{month[:3]}" for day in range(1, 32) for digits in (1, 2) for month in MONTHS}
_SPOILT = frozenset({UNCALCULATED, *_FAILED_FORMULAS, *_MADE_DATES})


def is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row.cells[0]))


def check_cells(row: Row, report: Reporter) -> None:
    if _SPOILT.isdisjoint(row.cells):
        return
    for index, cell in enumerate(row.cells):
        place = f"cell {column_letters(index)}{row.number}"
        if cell == UNCALCULATED:
            advice = "open the workbook in a spreadsheet program and save it again"
            report.say("error", f"{place} is a formula that was saved without its result; {advice}", row)
        elif cell in _SPOILT:
            cause = "a formula that failed" if cell in _FAILED_FORMULAS else "perhaps a value like 1/2 made into a date"
            report.say("warning", f"{place} is {cell}, {cause}; to keep text as typed, start it with '", row)


class Sieve:
    """Leaves out what is surely no card and keeps what may be one, with a warning either way."""

    def __init__(self, header: Row, body: list[Row], columns: Columns, report: Reporter) -> None:
        self._header, self._body, self._roles, self._report = header, body, columns.roles, report
        self._kept: list[Row] = []
        self._sums: dict[int, float] = {}
        self._section_sums: dict[int, float] = {}  # since the last subtotal
        self._summed = 0

    def cards(self) -> Iterator[Row]:
        for row in self._body:
            filled = list(filter(None, row.cells))
            if not filled:
                continue
            if kind := self._surely_other(row, filled):
                self._report.say("warning", f"{quoted(filled[0])} is left out, since the row looks like {kind}", row)
                continue
            if kind := self._perhaps_other(row, filled):
                advice = "if it is no card, delete it or give it a count of 0"
                self._report.say("warning", f"{quoted(filled[0])} is taken as a card, but may be {kind}; {advice}", row)
            self._kept.append(row)
            yield row

    def _surely_other(self, row: Row, filled: list[str]) -> str:
        if len(row.cells) > 1 and is_comment(row) and not self._mostly_marked:
            return "a comment"
        if len(row.cells) > 1 and _RULE.fullmatch(filled[0]) and all(map(_RULE.fullmatch, filled)):
            return "" if self._has_count(row) or filled[0].startswith("_") else "a ruled line"
        if filled[0].lower() == self._first_header and list(map(plain, row.cells)) == self._plain_header:
            return "the headers again" if len(row.cells) > 1 or row.cells == self._header.cells else ""
        if (_is_total(filled) or (row is self._body[-1] and self._only_figures(row, filled))) and self._adds_up(row):
            return "a total"
        return ""

    def _perhaps_other(self, row: Row, filled: list[str]) -> str:
        if _is_total(filled):
            return "a total"
        if self._only_figures(row, filled):
            return "a total or a left-over"
        if len(filled) == 1 and len(row.cells) > 1:
            shouted = (
                filled[0].isupper()
                and len(filled[0]) > 3
                and not self._body[0 if self._kept else -1].cells[0].isupper()
            )
            if _HEADING.fullmatch(filled[0]) or self._mostly_fill > 2 or (shouted and self._mostly_fill > 1):
                return "a heading or a remark"
        return ""

    def _has_count(self, row: Row) -> bool:
        return "count" in self._roles and row.cells[self._roles["count"]].isdigit()

    def _only_figures(self, row: Row, filled: list[str]) -> bool:
        nameless = "name" in self._roles and not row.cells[self._roles["name"]]
        return nameless and all(map(_is_figure, filled)) and self._mostly_named

    def _adds_up(self, row: Row) -> bool:
        for above in self._kept[self._summed :]:
            for index, cell in enumerate(above.cells):
                amount = _amount(cell or ("1" if index == self._roles.get("count") else ""))
                for sums in (self._sums, self._section_sums):
                    sums[index] = sums.get(index, 0) + amount
        self._summed = len(self._kept)
        counted = [self._roles["count"]] if self._has_count(row) else range(len(row.cells))
        matches = UNCALCULATED in row.cells or any(
            amount and abs(amount - total) < 0.01
            for index in counted
            for amount in [_amount(row.cells[index])]
            for total in (self._sums.get(index, 0), self._section_sums.get(index, 0), len(self._kept))
        )
        if matches := matches and len(self._kept) > (0 if _is_total(list(filter(None, row.cells))) else 1):
            self._section_sums = {}
        return matches

    @cached_property
    def _first_header(self) -> str:
        return next(filter(None, self._header.cells)).lower()

    @cached_property
    def _plain_header(self) -> list[str]:
        return list(map(plain, self._header.cells))

    @cached_property
    def _mostly_fill(self) -> int:
        """How many cells two rows in three fill."""
        return sorted(row.filled for row in self._body)[len(self._body) // 3]

    @cached_property
    def _mostly_named(self) -> bool:
        return sum(bool(row.cells[self._roles["name"]]) for row in self._body) > len(self._body) / 2

    @cached_property
    def _mostly_marked(self) -> bool:
        """As in a first column of `# 1`, `# 2`."""
        return all(map(is_comment, self._body))


def _is_figure(cell: str) -> bool:
    return cell in (UNCALCULATED, "FALSE") or bool(NUMBER.fullmatch(cell))


def _is_total(filled: list[str]) -> bool:
    return bool(_TOTAL.fullmatch(filled[0])) and len(filled) > 1 and all(map(_is_figure, filled[1:]))


def _amount(cell: str) -> float:
    try:
        return float(cell.strip("$€£% ").replace(",", "."))
    except ValueError:
        return 0
