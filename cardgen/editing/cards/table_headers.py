"""Which row of a table holds its headers, and what its columns are, by the same steps as reading it."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.rows import Column
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, Problems, Source
from cardgen.reading.tables.column_choice import ColumnChoice, from_option, from_spec
from cardgen.reading.tables.columns import Columns, assign_columns
from cardgen.reading.tables.split import SKIPPED, split_headers
from cardgen.reading.tables.worksheet import Reporter, Row, Worksheet

_FOR_AN_EMPTY_TABLE = ["Name", "Count", "Text"]


class Headers(NamedTuple):
    line: int  # 0 if the file has none
    body: list[Row]
    columns: list[Column]
    named: dict[str, str]  # the header that the user gave each role, by whatever means
    assigned: Columns


def choice_of(files: GameFiles, written: Any, deck: dict[str, Any]) -> ColumnChoice:
    """`written` is the table's `columns`."""
    decks_own = from_spec(_as_read(written, Source(files.path)) if written else None, Problems())
    choice = from_option(files.columns, Problems()).over(decks_own)
    has_own_layout = "layout" in deck or "layout" in choice.named or "set" in deck
    return choice._replace(rare_headers=files.get(("format",)) == "2" or not has_own_layout)


def find_headers(worksheet: Worksheet, choice: ColumnChoice, path: Path) -> Headers:
    report = Reporter(path, Problems())
    try:
        header, body = split_headers(worksheet, choice, report) if worksheet.rows else (Row(0, _FOR_AN_EMPTY_TABLE), [])
    except BadValue:  # shown all the same, so that it can be mended
        header, body = Row(0, []), worksheet.rows
    width = max(len(row.cells) for row in (header, *body))
    while width > 1 and not any(any(row.cells[width - 1 : width]) for row in (header, *body)):
        width -= 1
    headers = ["" if cell == SKIPPED else cell for cell in padded(header.cells, width)]
    body = [row if len(row.cells) == width else row._replace(cells=padded(row.cells, width)) for row in body]
    assigned = assign_columns(header._replace(cells=headers), body, choice, report)
    named = {role: wanted.text for role, wanted in choice.named.items()}
    named |= {role: headers[index] for role, index in assigned.chosen.items()}
    return Headers(header.number, body, _columns(headers, assigned), named, assigned)


def padded(cells: list[str], width: int) -> list[str]:
    return (cells + [""] * width)[:width]


def _as_read(value: Any, source: Source) -> Any:
    if isinstance(value, dict):
        return {key: _as_read(item, source) for key, item in value.items()}
    return [_as_read(item, source) for item in value] if isinstance(value, list) else Ref(value, source)


def _columns(headers: list[str], assigned: Columns) -> list[Column]:
    roles = {index: role for role, index in assigned.roles.items()}
    roles |= dict.fromkeys(assigned.deck_counts.values(), "count")
    fields = {index: field for field, index in assigned.fields.items()}
    uses = Counter(headers)
    return [
        Column(
            header if header and uses[header] == 1 else f"{header}\n{index}",
            header,
            roles.get(index, ""),
            fields.get(index, ""),
            is_fixed=index in assigned.deck_counts.values(),
            counts_for=tuple(deck for deck, column in assigned.deck_counts.items() if column == index),
        )
        for index, header in enumerate(headers)
    ]
