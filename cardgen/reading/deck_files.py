"""The cards that come from tables and folders of pictures, for a spec's decks or with no spec."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen.model.game import Card, Ref
from cardgen.model.problems import BadValue, Problems, Source, refusal
from cardgen.reading.file_kinds import TABLE_ENDINGS
from cardgen.reading.named_tables import NamedTable, beside, from_one_sheet, named_tables
from cardgen.reading.schema import FORMAT, Block
from cardgen.reading.spec_keys import THEME_ROLES

if TYPE_CHECKING:
    from cardgen.reading.tables.cards import CardTable
    from cardgen.reading.tables.column_choice import ColumnChoice

_PICKING_KEYS = ("select", "count_column", "list")


def draws_on_pool(deck: Mapping[str, Any], has_pool: bool) -> bool:
    """Whether it takes only some of a table's rows: of its own `table`, or else of the game's `pool`."""
    brings_cards = any(key in deck for key in ("table", "folder", "cards"))
    return any(key in deck for key in _PICKING_KEYS) or (has_pool and not brings_cards)


def goes_by_its_name(deck: Mapping[str, Any]) -> bool:
    """Of a deck that draws on the pool: whether it leaves it to its name to say which cards it takes."""
    return not any(key in deck for key in ("table", *_PICKING_KEYS))


class DeckFiles:
    def __init__(self, folder: Path, problems: Problems, columns: tuple[str, ...], spec: Block | None) -> None:
        """`columns` holds the items of `--columns`."""
        self._problems, self._columns, self._folder = problems, columns, folder
        self._spec = spec or Block(Source(folder))
        self.declared: dict[str, Block] = self._spec.get("decks", Block(self._spec.source)).blocks()
        self._tables: dict[Source, list[CardTable]] = {}  # by where their deck is declared
        self._pool_tables: dict[object, list[CardTable]] = {}  # each is read once, however many decks draw on it

    def without_spec(self, path: Path) -> dict[str, list[Card]]:
        """By deck."""
        if path.is_dir():
            from cardgen.reading.folder import read_folder

            return {"cards": read_folder(path, self._problems)}
        if path.suffix.lower() not in TABLE_ENDINGS:
            kinds = "CSV, TSV, XLSX, ODS, JSON, YAML, Markdown or TXT"
            raise BadValue(f"a game is a YAML spec, a folder, or a table saved as {kinds}", "wrong-file-kind")
        from cardgen.reading.tables.read import read_tables

        tables = self._tables[Source(path)] = read_tables(path, self._problems, None, self._choice())
        return {table.name: table.cards for table in tables}

    def cards(self, deck: Block) -> list[Card]:
        cards: list[Card] = []
        if "table" not in deck and (stray := _stray_key(deck)):
            self._problems.error(f"`{stray}` needs a `table` beside it", deck.sources[stray], code="no-table")
        if draws_on_pool(deck, "pool" in self._spec):
            with self._problems.at(deck.source):
                cards += self._pool_cards(deck)
        elif "table" in deck:
            for named in self._named_tables(deck):
                with self._problems.at(named.file.source):
                    cards += self._table_cards(named, deck)
        if pictures := deck.get("folder"):
            from cardgen.reading.folder import read_folder

            with self._problems.at(pictures.source):
                cards += read_folder(beside(self._folder, pictures, "folder"), self._problems)
        return cards

    def theme_columns(self, deck: Block) -> dict[str, Ref]:
        """The field that the user gave each of a theme's roles, once its cards are read. A letter becomes a header."""
        written = [*(named.columns for named in self._named_tables(deck)), deck.get("columns")]
        if not self._columns and not any(written):
            return {}
        fields = {
            role: field
            for table in self._tables.get(deck.source, [])
            for role, index in table.columns.chosen.items()
            for field, column in table.columns.fields.items()
            if column == index
        }
        return {
            role: Ref(fields.get(role, "none" if wanted.is_none else wanted.text), wanted.source or deck.source)
            for columns in written
            for role, wanted in self._choice(columns).named.items()
            if role in THEME_ROLES
        }

    def report_unused_rows(self, cards: list[Card]) -> None:
        if self._pool_tables and not self._problems.of("error"):
            from cardgen.reading.pools import report_unused

            report_unused([table for tables in self._pool_tables.values() for table in tables], cards, self._problems)

    def report_unused_columns(self) -> None:
        """`--columns` is for every table of a game, so it is enough that one of them has each column."""
        if not self._columns:
            return
        from cardgen.reading.tables.column_choice import from_option

        asked = from_option(self._columns, self._problems)
        needs_a_table = asked.in_order or any(role not in THEME_ROLES for role in asked.named)
        if needs_a_table and not self._tables and not self._problems.of("error"):
            self._problems.error("--columns: this game takes no cards from a table", code="no-table")
        for role in asked.named:
            missed = [table.columns.missed.get(role) for tables in self._tables.values() for table in tables]
            if missed and all(missed):
                self._problems.error(f"--columns: {missed[0]}", code="unknown-column")

    def _named_tables(self, deck: Block) -> list[NamedTable]:
        if "table" in deck:
            return named_tables(deck["table"], deck)
        return named_tables(self._spec.get("pool", [])) if draws_on_pool(deck, "pool" in self._spec) else []

    def _table_cards(self, named: NamedTable, deck: Block) -> list[Card]:
        from cardgen.reading.tables.read import read_tables

        path = beside(self._folder, named.file, "table")
        tables = read_tables(path, self._problems, named.sheet, self._choice_in(named, deck))
        self._tables.setdefault(deck.source, []).extend(tables)
        return [card for table in from_one_sheet(tables, named) for card in table.cards]

    def _pool_cards(self, deck: Block) -> list[Card]:
        from cardgen.reading.pools import Pool

        if not (every := self._named_tables(deck)):
            key = next(key for key in _PICKING_KEYS if key in deck)
            message = f"`{key}` picks cards from a table; give the game a `pool`, or this deck a `table`"
            raise refusal(message, deck.sources[key], "no-table")
        found = [self._pool_table(named, deck) for named in every]
        if not all(found):
            return []  # its fault has been reported
        tables = self._tables[deck.source] = [table for tables in found for table in tables]
        name = next(name for name, keys in self.declared.items() if keys is deck)
        return Pool(tables, self._folder, self.declared, self._problems).cards_of(name)

    def _pool_table(self, named: NamedTable, deck: Block) -> "list[CardTable]":
        from cardgen.reading.tables.read import read_tables

        path, choice = beside(self._folder, named.file, "table"), self._choice_in(named, deck)
        columns = tuple((role, wanted.text) for role, wanted in choice.mentioned.items())
        key = (path, named.sheet and named.sheet.text, columns, choice.in_order, choice.rare_headers)
        if key not in self._pool_tables:
            choice = choice._replace(is_a_pool=True, count_headers=self._count_headers(path))
            self._pool_tables[key] = read_tables(path, self._problems, named.sheet, choice)
        return self._pool_tables[key]

    def _count_headers(self, path: Path) -> dict[str, str]:
        """Of the decks that draw on this file. One that does not say how is looked for under its own name."""
        headers = {}
        for name, deck in self.declared.items():
            files = (self._folder / named.file.text.replace("\\", "/") for named in self._named_tables(deck))
            if path not in files:
                continue
            if "count_column" in deck:
                headers[name] = deck["count_column"].text
            elif goes_by_its_name(deck):
                headers[name] = name
        return headers

    def _choice(self, columns: Any = None) -> "ColumnChoice":
        from cardgen.reading.tables.column_choice import from_option, from_spec

        return from_option(self._columns, self._problems).over(from_spec(columns, self._problems))

    def _choice_in(self, named: NamedTable, deck: Block) -> "ColumnChoice":
        choice = self._choice(named.columns)
        has_own_layout = "layout" in deck or "layout" in choice.named or "set" in deck
        return choice._replace(rare_headers=self._spec.get("format", FORMAT) > 1 or not has_own_layout)


def _stray_key(deck: Block) -> str:
    """In a deck with no table. A theme's roles may name the fields of any card."""
    columns = deck.get("columns", {})
    only_for_themes = isinstance(columns, dict) and all(role in THEME_ROLES for role in columns)
    if "sheet" in deck:
        return "sheet"
    return "" if only_for_themes else "columns"
