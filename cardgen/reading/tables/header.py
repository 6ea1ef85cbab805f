"""Which row holds the headers, under whatever title stands above it."""

import re
from collections import Counter

from cardgen.model import limits
from cardgen.model.names import is_picture
from cardgen.reading.tables.column_choice import Named
from cardgen.reading.tables.roles import header_key, plain, role_of
from cardgen.reading.tables.worksheet import Row

SEARCHED_ROWS = 30
NUMBER = re.compile(r"[-+$€£]?\d[\d.,]* ?[%€]?")
NOT_PROSE = r"(?! |\d{3}\b)"  # after a sign that parts cells, unlike the commas of `Crab, the Old` and `1,000`
PARTS_CELLS = rf"\t|[,;]{NOT_PROSE}|[,;] \d+$"


def roles_in(row: Row, named: Named) -> set[str]:
    """The roles that this row's cells would have as headers."""
    cells = [cell for cell in row.cells[: limits.TABLE_COLUMNS.most] if cell]
    roles = set(filter(None, map(role_of, cells)))
    if named:
        keys = {header_key(cell) for cell in cells}
        roles.update(role for role, header in named.items() if (plain(header.text) or header.text) in keys)
    return roles


def header_index(rows: list[Row], named: Named) -> int:
    top = rows[:SEARCHED_ROWS]
    known = [len(roles_in(row, named)) for row in top]
    if max(known) > 1:
        first = next(index for index, roles in enumerate(known) if roles > 1)
        names_groups = first + 1 < len(top) and known[first + 1] > known[first]
        return first + 1 if names_groups else first
    widths = [row.filled for row in top]
    commonest = Counter(width for width in reversed(widths) if width > 1).most_common(1)
    usual_width = commonest[0][0] if commonest else 0
    # One usual word proves little, since a card may be called Back: the row must also be the first of its width.
    for index, width in enumerate(widths):
        is_widest_yet = width > max(widths[:index], default=0)
        starts_afresh = 0 < index <= 5 and follows_a_gap(top[index], top[index - 1])
        if known[index] and (is_widest_yet or starts_afresh) and (width > 1 or not usual_width):
            return index
    if known[0] and (len(top) < 2 or widths[1] == 1):
        return 0
    if not usual_width:
        return 1 if known[1:2] == [1] else 0
    return _first_wide_row(top, usual_width)


def _first_wide_row(top: list[Row], usual_width: int) -> int:
    first = next(index for index, row in enumerate(top) if row.filled >= usual_width or row.filled > 2)
    if len(top) > first + 2 and follows_a_gap(top[first + 1], top[first]):  # a title with a comma, then a gap
        second, below = top[first + 1], top[first + 2 :]
        if second.filled >= top[first].filled and heads_numbers(second, below) and not looks_like_a_card(second, below):
            return first + 1
    return first


def follows_a_gap(row: Row, above: Row) -> bool:
    return row.number > above.number + 1


def looks_like_a_card(header: Row, below: list[Row]) -> bool:
    """Headers are not numbers or file names, and do not come again in their own column."""
    for index, cell in enumerate(header.cells):
        repeats = any(row.cells[index : index + 1] == [cell] and row.cells != header.cells for row in below[:200])
        if cell and (NUMBER.fullmatch(cell) or is_picture(cell) or len(cell) > 60 or repeats):
            return True
    return False


def runs_sideways(rows: list[Row]) -> bool:
    """The headers stand down the first column."""
    down = Row(0, [row.cells[0] for row in rows[:SEARCHED_ROWS]])
    return len(roles_in(rows[0], {})) < 2 and {"name", "count"} <= roles_in(down, {}) and len(rows[0].cells) > 1


def holds_a_whole_row(cell: str, width: int) -> bool:
    """As when a row has another separator than the headers, or a CSV file was opened with the wrong one."""
    return any(len(re.findall(sign + NOT_PROSE, cell)) >= width - 1 for sign in ",;\t")


def heads_numbers(header: Row, below: list[Row]) -> bool:
    """A word above a number is a header, in any language."""
    return any(NUMBER.fullmatch(cell) for row in below[:1] for cell in row.cells[: len(header.cells)])
