"""A CSV copy of cards that cannot be changed where they are. The game then uses it, and the original stays."""

import os
from pathlib import Path

from cardgen.editing.cards.folder_rows import FolderRows
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.table_rows import TableRows
from cardgen.editing.tables.writing import csv_bytes
from cardgen.model.names import file_name
from cardgen.model.problems import BadValue
from cardgen.reading.files import is_within
from cardgen.reading.tables.worksheet import UNCALCULATED


def use_csv_copy(rows: CardRows) -> Path:
    files = rows.files
    if isinstance(rows, FolderRows):
        wanted = files.folder / f"{file_name(str(rows.key[-1]))}.csv"
    elif isinstance(rows, TableRows) and not rows.is_one_of_several:
        sheet = rows.named.get("sheet")
        folder = rows.file.parent if is_within(rows.file, files.folder) else files.folder  # its pictures lie there
        wanted = folder / f"{file_name(f'{rows.file.stem}-{sheet}' if sheet else rows.file.stem)}.csv"
    else:
        raise BadValue("these cards cannot be copied apart from the rest; change them in their own file", "no-copy")
    spec, copy = files.spec(), files.change.unused(wanted)
    cells = [[cell.replace(UNCALCULATED, "") for cell in row.cells] for row in rows.rows]
    for total in rows.totals:  # without its figure it would be a card
        cells[total] = [] if UNCALCULATED in rows.rows[total].cells else cells[total]
    files.change.write(copy, csv_bytes([[column.header for column in rows.columns], *cells]))
    name = Path(os.path.relpath(copy, files.folder)).as_posix()
    with spec.together():
        if isinstance(rows, TableRows):
            spec.set(rows.named.file_key, name)
            if rows.named.get("sheet") is not None:
                spec.remove(rows.named.place_for("sheet"))
        else:
            tables = files.get((*rows.key, "table"))
            others = tables if isinstance(tables, list) else [tables] if tables else []
            spec.set((*rows.key, "table"), [*others, name] if others else name)
            spec.remove((*rows.key, "folder"))
    return copy
