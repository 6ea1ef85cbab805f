"""A table's totals. The reader knows one by its adding up, so an edit that left it behind would make it a card."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.cards.table_headers import Headers
from cardgen.model.problems import Problems
from cardgen.reading.tables.header import NUMBER
from cardgen.reading.tables.odd_rows import RowFilter, amount_in, sum_of
from cardgen.reading.tables.unfinished_rows import without_defaults
from cardgen.reading.tables.worksheet import Reporter, Row

_DIGITS = re.compile(r"-?\d+(?:([.,])(\d+))?")
Totals = dict[int, dict[int, str]]  # by a total's line, then by column: the field of `_Tally` that the cell gives


class _Tally(NamedTuple):
    whole: float
    section: float  # since the total above it
    rows: float


def find_totals(headers: Headers) -> Totals:
    cards, lines = _cards_and_totals(headers, headers.body)
    totals: Totals = {line: {} for line in lines}
    for line, column, cell, tally in _figures(headers, cards, lines):
        fitting = [name for name, figure in tally._asdict().items() if abs(figure - amount_in(cell)) < 0.01]
        if fitting:
            totals[line][column] = fitting[0]
    return totals


def new_figures(headers: Headers, totals: Totals) -> dict[tuple[int, int], str]:
    """By line and column, for those that no longer add up."""
    cards, _ = _cards_and_totals(headers, [row for row in headers.body if row.number not in totals])
    return {
        (line, column): _written_like(cell, figure)
        for line, column, cell, tally in _figures(headers, cards, sorted(totals))
        if column in totals[line] and abs((figure := getattr(tally, totals[line][column])) - amount_in(cell)) > 1e-6
    }


def within_sections(order: Sequence[int], totals: Sequence[int]) -> list[int]:
    """The order, but with each total in its place and no row passing one."""
    return sorted(order, key=lambda row: (sum(total < row for total in totals), row in totals))


def _cards_and_totals(headers: Headers, body: list[Row]) -> tuple[list[Row], list[int]]:
    report, header = Reporter(Path(), Problems()), Row(headers.line, [column.header for column in headers.columns])
    rows = RowFilter(header, without_defaults(body, headers.assigned, report), headers.assigned, report)
    return rows.cards(), [row.number for row in rows.totals]


def _figures(headers: Headers, cards: list[Row], lines: list[int]) -> Iterator[tuple[int, int, str, _Tally]]:
    if not lines:
        return
    cells, count = {row.number: row.cells for row in headers.body}, headers.assigned.roles.get("count")
    for previous, line in pairwise([0, *lines]):
        above = [row for row in cards if row.number < line]
        section = [row for row in above if row.number > previous]
        for column, cell in enumerate(cells.get(line, ())):
            if NUMBER.fullmatch(cell):
                sums = (sum_of(rows, column, column == count) for rows in (above, section))
                yield line, column, cell, _Tally(next(sums), next(sums), len(above))


def _written_like(cell: str, figure: float) -> str:
    """With the cell's currency and decimal sign, and at least its decimals."""

    def spelt(digits: re.Match[str]) -> str:
        needed = len(f"{figure:.6f}".rstrip("0").partition(".")[2])
        return f"{figure:.{max(needed, len(digits[2] or ''))}f}".replace(".", digits[1] or ".")

    return _DIGITS.sub(spelt, cell, count=1)
