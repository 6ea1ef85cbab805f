"""Rows that may not be cards: totals, comments, headings and the like."""

import re
from functools import cached_property

from cardgen.model.problems import Level, quoted
from cardgen.reading.tables.columns import Columns
from cardgen.reading.tables.header import NUMBER, holds_a_whole_row
from cardgen.reading.tables.roles import plain, usual_role
from cardgen.reading.tables.sections import find_headings
from cardgen.reading.tables.worksheet import UNCALCULATED, Reporter, Row

SPLIT_CELLS = "give each value a column of its own, with the same separator in every row"
_TOTAL = re.compile(
    r"((grand |sub-?|deck |cards? )?(totals?|sum)( (of )?(cards|count|copies))?|summe|gesamt|totale|totaal|somme|suma"
    r"|razem|celkem|итого|всего|合計|合计) ?:?",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#+ |##|//")
_RULE = re.compile(r"[-=:| ]{3,}")
_HEADING = re.compile(r"[-=*#]{2}.*|#\D.*|.*:|(notes?|todo|source|total)\b[^:]*:.*", re.IGNORECASE)


def is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row.cells[0]))


class RowFilter:
    """Leaves out what is surely no card and keeps what may be one, and says so either way."""

    def __init__(self, header: Row, body: list[Row], columns: Columns, report: Reporter) -> None:
        self._header, self._body, self._roles, self._report = header, body, columns.roles, report
        self._kept: list[Row] = []
        self.totals: list[Row] = []  # those that `cards` has left out as such
        self._sums: dict[int, float] = {}
        self._section_sums: dict[int, float] = {}  # since the last subtotal
        self._summed = 0
        self._headings = find_headings(body, columns.roles)

    def cards(self) -> list[Row]:
        name = self._roles.get("name", 0)
        for row in self._body:
            cells = row.cells
            ordinary = cells[0][:1].isalnum() and cells[name] and cells.count("") < len(cells) - 1
            if ordinary and not self._is_marked(cells[0]) and not _TOTAL.fullmatch(cells[name]):
                self._kept.append(row)
            elif row.filled:
                self._weigh(row)
        return self._kept

    def _is_marked(self, first: str) -> bool:
        return first.lower() in self._headers or bool(_TOTAL.fullmatch(first))

    def _weigh(self, row: Row) -> None:
        filled = list(filter(None, row.cells))
        words = [cell for cell in filled if cell not in (UNCALCULATED, "FALSE") and not NUMBER.fullmatch(cell)]
        shown = quoted((words or filled)[0].replace(UNCALCULATED, "=..."))
        if kind := self._surely_other(row, filled, words):
            message = f"{shown} is left out, since the row looks like {kind}"
            self._report.say("warning", message, row, code="row-left-out")
        elif self._starts_a_table(filled):
            message = "this row starts a second table, with other headers; move that to a sheet or a file of its own"
            self._report.say("error", message, row, code="second-table")
        elif len(filled) == 1 < len(row.cells) and row.cells[0] and holds_a_whole_row(filled[0], len(row.cells)):
            self._report.say("error", f"{shown} is all in one cell; {SPLIT_CELLS}", row, code="row-in-one-cell")
        elif self._headings.get(row.number) == "surely":
            message = f"{shown} is left out, since the row looks like a heading; if it is a card, give it a count"
            self._report.say("warning", message, row, code="row-left-out")
        else:
            if doubt := self._perhaps_other(row, filled, words):
                level, kind = doubt
                lacks_a_count = len(filled) == 1 and "count" in self._roles
                advice = "give it a count if it is a card, or else delete it" if lacks_a_count else "if so, delete it"
                message = f"{shown} is taken as a card, but may be {kind}; {advice}"
                self._report.say(level, message, row, code="doubtful-row")
            self._kept.append(row)

    def _surely_other(self, row: Row, filled: list[str], words: list[str]) -> str:
        if len(row.cells) > 1 and is_comment(row) and not self._all_marked:
            return "a comment"
        if len(row.cells) > 1 and all(map(_RULE.fullmatch, filled)):
            return "a ruled line"
        if filled[0].lower() in self._headers and list(map(plain, row.cells)) == self._plain_header:
            return "the headers again" if len(row.cells) > 1 or row.cells == self._header.cells else ""
        labelled = bool(words and _TOTAL.fullmatch(words[0]))
        closes = row is self._body[-1] and len(self._kept) > 1 and (labelled or self._only_figures(row, words))
        if (closes or (labelled and len(words) == 1)) and self._adds_up(row):
            self._section_sums = {}
            self.totals.append(row)
            return "a total"
        return ""

    def _starts_a_table(self, filled: list[str]) -> bool:
        all_headers = all(cell.lower() in self._headers or usual_role(cell) for cell in filled)
        return all_headers and filled[0].lower() in self._headers and len(set(filled)) >= max(self._header.filled, 2)

    def _perhaps_other(self, row: Row, filled: list[str], words: list[str]) -> tuple[Level, str] | None:
        if "count" in self._roles and row.cells[self._roles["count"]] == "0":
            return None
        if len(words) == 1 < len(filled) and _TOTAL.fullmatch(words[0]):
            return "warning", "a total"
        if self._only_figures(row, words):
            return "warning", "a total or a left-over"
        if len(filled) == 1 < len(row.cells) and (level := self._doubt_in_lone_cell(row, filled[0])):
            return level, "a heading or a remark"
        return None

    def _doubt_in_lone_cell(self, row: Row, cell: str) -> Level | None:
        """Without a count column, a card that is only a name has no way to show that it is one."""
        heading = self._headings.get(row.number)
        is_shouted = len(cell) > 3 and cell.isupper() and not self._mostly_capitals
        if heading == "probably" or _HEADING.fullmatch(cell) or (is_shouted and self._mostly_fill > 1):
            return "warning"
        if self._mostly_fill > 2:
            is_a_name = "name" not in self._roles or row.cells[self._roles["name"]]
            return "note" if is_a_name and "count" not in self._roles else "warning"
        return "note" if heading else None

    def _only_figures(self, row: Row, words: list[str]) -> bool:
        return not words and "name" in self._roles and not row.cells[self._roles["name"]] and self._mostly_named

    def _adds_up(self, row: Row) -> bool:
        """Whether its count, or without one any number, is the sum of those above."""
        count = self._roles.get("count")
        for index in range(len(row.cells)):
            amount = sum_of(self._kept[self._summed :], index, index == count)
            for sums in (self._sums, self._section_sums):
                sums[index] = sums.get(index, 0) + amount
        self._summed = len(self._kept)
        if UNCALCULATED in row.cells:
            return True
        for index in [count] if count is not None and row.cells[count] else range(len(row.cells)):
            rows_above = 0 if index == count else len(self._kept)
            totals = (self._sums.get(index), self._section_sums.get(index), rows_above)
            if any(total and abs(amount_in(row.cells[index]) - total) < 0.01 for total in totals):
                return True
        return False

    @cached_property
    def _headers(self) -> set[str]:
        return {cell.lower() for cell in self._header.cells}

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
    def _mostly_capitals(self) -> bool:
        return sum(row.cells[self._roles.get("name", 0)].isupper() for row in self._body) > len(self._body) / 2

    @cached_property
    def _all_marked(self) -> bool:
        """As in a first column of `# 1`, `# 2`."""
        return all(is_comment(row) and row.filled > 1 for row in self._body)


def sum_of(rows: list[Row], column: int, are_counts: bool) -> float:
    """An empty count is 1."""
    return sum(amount_in(row.cells[column]) if row.cells[column] else are_counts for row in rows)


def amount_in(cell: str) -> float:
    try:
        return float(cell.strip("$€£% ").replace(",", ".")) if NUMBER.fullmatch(cell) else 0
    except ValueError:
        return 0
