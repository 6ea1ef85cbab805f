"""Text from the clipboard, put into a deck's rows as a spreadsheet would put it."""

import re
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.cards.rows import CardRows, Column
from cardgen.editing.cards.set_values import set_values, type_cells
from cardgen.editing.tables.table import as_grid
from cardgen.model import limits
from cardgen.model.problems import Problems
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.delimited import read_delimited
from cardgen.reading.tables.header import roles_in
from cardgen.reading.tables.roles import plain, role_of
from cardgen.reading.tables.theme_headers import theme_role
from cardgen.reading.tables.worksheet import Reporter, Row, column_letters


class Pasted(NamedTuple):
    rows: int
    keys: list[str]  # of its columns
    took_headers: bool


def clipboard_rows(text: str) -> list[list[str]]:
    """Tabs part the cells. Without any, commas or semicolons do, but only under a line of usual headers."""
    limits.TABLE_FILE.check(len(text))
    text = re.sub(r"\r\n?", "\n", text).replace("\0", "").removeprefix("\ufeff").removesuffix("\n")
    first_cells = re.split("[,;]", text[:2000].partition("\n")[0])
    has_own_separator = "\t" not in text and "\n" in text and len(roles_in(Row(0, first_cells), {})) > 1
    declared = text if has_own_separator else f"sep=\t\n{text}"
    rows = as_grid(read_delimited(declared, ColumnChoice(), Reporter(Path(), Problems())).rows)
    rows = rows if has_own_separator else rows[1:]
    blank_lines = re.findall(r"\n[\t ]*", re.split(r"[^\n\t ]", f"\n{text}")[-1])  # the reader drops those at the end
    rows += [[""] * (line.count("\t") + 1) for line in blank_lines]
    width = max(map(len, rows))
    limits.TABLE_COLUMNS.check(width)
    return [cells + [""] * (width - len(cells)) for cells in rows]


def paste(rows: CardRows, text: str, top: int, keys: list[str], selected: tuple[int, int] = (1, 1)) -> Pasted:
    """`keys` are the columns from the first chosen one on, as they are shown. A small block fills all that is
    `selected`, in rows and columns, if it goes into that evenly.
    """
    block, values = clipboard_rows(text), set_values(rows)
    took_headers = len(block) > 1 and _are_headers(block[0], rows.columns)
    if took_headers:
        headers, *block = block
        keys = []
        for header, *below in zip(headers, *block, strict=True):
            keys.append(_column_headed(rows, header, keys) if header or any(below) else "")
    else:
        if selected[0] % len(block) == 0 and selected[1] % len(block[0]) == 0:
            block = [cells * (selected[1] // len(cells)) for cells in block] * (selected[0] // len(block))
        last_filled = max((index for cells in block for index, cell in enumerate(cells) if cell), default=0)
        keys = [*keys[: len(block[0])], *(_new_column(rows) for _ in range(len(keys), last_filled + 1))]
    limits.TABLE_ROWS.check(top + len(block))
    cells = {(row, key): cell for row, cells in enumerate(block, top) for key, cell in zip(keys, cells, strict=False)}
    cells = {(row, key): cell for (row, key), cell in cells.items() if key and (cell or row < len(rows.rows))}
    if cells:
        type_cells(rows, cells, values)
    return Pasted(len(block), [key for key in keys if key], took_headers)


def _are_headers(cells: list[str], columns: list[Column]) -> bool:
    """A card may well be called Back or Title, so it takes two such cells, or a whole header alone."""
    known = {plain(column.header) for column in columns} - {""}
    usual = [cell for cell in cells if cell and (plain(cell) in known or theme_role(cell))]
    are_sure = [cell for cell in usual if plain(cell) in known or role_of(cell)]
    has_a_number = any(cell.isdecimal() for cell in cells)
    if len(cells) == 1:
        return plain(cells[0]) in known and role_of(cells[0]) in ("name", "count", "text")
    return bool(are_sure) and len(set(map(plain, usual))) > 1 and not has_a_number


def _column_headed(rows: CardRows, header: str, taken: list[str]) -> str:
    free = [column for column in rows.columns if column.key not in taken]
    same = [column for column in free if header and column.header.casefold() == " ".join(header.split()).casefold()]
    alike = [column for column in free if column.role and column.role == role_of(header)]
    if same or alike:
        return [*same, *alike][0].key
    is_repeated = any(column.header.casefold() == header.casefold() for column in rows.columns)
    if rows.kind == "entries" and role_of(header) and not rows.with_role(role_of(header)):
        return rows.add_column(role_of(header))
    return rows.add_column(header) if header and not is_repeated else _new_column(rows)


def _new_column(rows: CardRows) -> str:
    taken = {column.header.casefold() for column in rows.columns}
    names = (f"Column {column_letters(index)}" for index in range(len(rows.columns), 2 * len(rows.columns) + 2))
    return rows.add_column(next(name for name in names if name.casefold() not in taken))
