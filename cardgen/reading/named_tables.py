"""How a spec names a table: by its file, or by its `table`, `sheet` and `columns`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.model.game import NOTHING, Ref
from cardgen.model.problems import quoted, refusal
from cardgen.reading.schema import Block, as_list

if TYPE_CHECKING:
    from cardgen.reading.tables.cards import CardTable


class NamedTable(NamedTuple):
    file: Ref
    sheet: Ref | None
    columns: Any  # as written


def named_tables(written: Ref | Block | list[Ref | Block], beside_it: Mapping[str, Any] = NOTHING) -> list[NamedTable]:
    """A `sheet` or `columns` that stands `beside_it` serves for each table that has none of its own."""
    each = [{**beside_it, **(item if isinstance(item, Block) else {"table": item})} for item in as_list(written)]
    whole = [keys for keys in each if isinstance(keys.get("table"), Ref)]
    return [NamedTable(keys["table"], keys.get("sheet"), keys.get("columns")) for keys in whole]


def card_tables(spec: Block) -> list[NamedTable]:
    """The pool's, and each deck's own."""
    own = (named_tables(deck.get("table", []), deck) for deck in spec.get("decks", {}).values())
    return [*named_tables(spec.get("pool", [])), *(table for tables in own for table in tables)]


def table_files(spec: Block) -> list[Ref]:
    """Every table and deck list that it names, whether or not a card comes of it."""
    lists = (deck.get("list") for deck in spec.get("decks", {}).values())
    boards = (spec.get("board"), *spec.get("boards", {}).values())
    others = named_tables([each for each in (*lists, *boards) if isinstance(each, Ref | Block)])
    return [table.file for table in (*card_tables(spec), *others)]


def beside(folder: Path, named: Ref, what: str) -> Path:
    path = folder / named.text.replace("\\", "/")
    if not os.path.exists(path):
        raise refusal(f"there is no {what} {quoted(named.text)} beside the spec", named.source, "no-file")
    return path


def from_one_sheet(tables: "list[CardTable]", named: NamedTable) -> "list[CardTable]":
    if len(tables) > 1 and any(table.is_one_of_several_sheets for table in tables):
        names = ", ".join(quoted(table.name) for table in tables)
        raise refusal(
            f"this workbook has cards on {names}; name one with `sheet:`", named.file.source, "several-sheets"
        )
    return tables
