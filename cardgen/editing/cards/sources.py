"""The places that a deck takes its cards from."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardgen.editing.cards.entry_rows import EntryRows
from cardgen.editing.cards.folder_rows import FolderRows
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.list_rows import ListRows
from cardgen.editing.cards.named_table import NamedTable, named_tables
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.table_headers import choice_of
from cardgen.editing.cards.table_rows import TableRows
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, CardgenError, Problems, Source
from cardgen.reading.deck_files import draws_on_pool, goes_by_its_name
from cardgen.reading.file_kinds import LIST_ENDINGS
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.read import chosen_worksheets
from cardgen.reading.tables.split import split_headers
from cardgen.reading.tables.worksheet import Reporter, Row, Worksheet
from cardgen.reading.yaml_file import KeyPath


class CardSource(NamedTuple):
    title: str
    open: Callable[[], CardRows]


def sources_of(files: GameFiles, deck: str) -> list[CardSource]:
    """Never empty: a deck that has none can be given entries."""
    key = files.deck_key(deck)
    keys = files.get(key, {})
    is_pooled = draws_on_pool(keys, files.get(("pool",)) is not None)
    tables = named_tables(files, (*key, "table"), key) or (named_tables(files, ("pool",)) if is_pooled else [])
    sources = [source for named in tables for source in _sheets_of(named, key, is_pooled)]
    if listed := keys.get("list"):
        sources += _lists_of(files, key, listed)
    if isinstance(folder := keys.get("folder"), str):
        path = files.folder / folder.replace("\\", "/")
        sources.append(CardSource(f"the pictures in {path.resolve().name}", partial(FolderRows, files, key, path)))
    if "cards" in keys or not sources:
        sources.append(CardSource(files.path.name, partial(EntryRows, files, key)))
    return sources


def _lists_of(files: GameFiles, key: KeyPath, listed: object) -> list[CardSource]:
    is_a_table = "table" in listed if isinstance(listed, dict) else isinstance(listed, str)
    if is_a_table and not str(listed).lower().endswith(LIST_ENDINGS):
        return _sheets_of(NamedTable(files, (*key, "list")), key, is_pooled=False)
    return [CardSource("Deck list", partial(ListRows, files, key))]


def _sheets_of(named: NamedTable, key: KeyPath, is_pooled: bool) -> list[CardSource]:
    files, path, sheet = named.files, named.path, named.get("sheet")
    choice = choice_of(files, named.get("columns"), files.get(key, {}))
    if is_pooled:
        choice = choice._replace(is_a_pool=True, count_headers=_count_headers(files))
    wanted = Ref(sheet, Source(files.path)) if isinstance(sheet, str) else None
    try:
        worksheets, among_sheets = chosen_worksheets(choice, wanted, Reporter(path, Problems()))
    except (BadValue, CardgenError) as fault:
        return [CardSource(path.name, partial(_refuse, fault))]
    if worksheets[1:] and not among_sheets and not is_pooled:
        worksheets = [_as_one(worksheets, choice, Reporter(path, Problems()))]
    titles = [f"{path.name}, {read.name}" if among_sheets or worksheets[1:] else path.name for read in worksheets]
    openers = [partial(TableRows, named, key, read, choice, bool(worksheets[1:])) for read in worksheets]
    return list(map(CardSource, titles, openers))


def _count_headers(files: GameFiles) -> dict[str, str]:
    decks = {name: files.get(("decks", name), {}) for name in files.deck_names()}
    by_name = {name: name for name, keys in decks.items() if draws_on_pool(keys, True) and goes_by_its_name(keys)}
    return by_name | {name: str(keys["count_column"]) for name, keys in decks.items() if "count_column" in keys}


def _refuse(fault: Exception) -> CardRows:
    raise fault


def _as_one(worksheets: list[Worksheet], choice: ColumnChoice, report: Reporter) -> Worksheet:
    """The lists or tables of one document, which all go into the deck."""
    records: list[tuple[Row, dict[str, str]]] = []
    for worksheet in worksheets:
        with suppress(BadValue):
            header, body = split_headers(worksheet, choice, report)
            records += [(row, dict(zip(header.cells, row.cells, strict=False))) for row in body]
    headers = list(dict.fromkeys(header for _, cells in records for header in cells))
    rows = [row._replace(cells=[cells.get(header, "") for header in headers]) for row, cells in records]
    return Worksheet("", [Row(0, headers), *rows], labelled=True)
