"""Decks that take their cards from shared tables: by a selector, by a column of counts, or by a list of names."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardgen.model.game import Card, Ref
from cardgen.model.names import counted, field_key
from cardgen.model.problems import BadValue, Problems, Source, did_you_mean, quoted, refusal, some_of, suggestion
from cardgen.model.selector import describe, select
from cardgen.reading.pool_lists import Listed, ListReader, listed_in
from cardgen.reading.pool_names import PoolNames
from cardgen.reading.schema import Block, as_list
from cardgen.reading.tables.cards import CardTable, parse_copies
from cardgen.reading.tables.roles import header_key
from cardgen.reading.tables.worksheet import UNCALCULATED, CellPlaces

_TICKS = ("x", "×", "✓", "✔", "yes", "y", "true")
_BLANKS = ("", "-", "–", "—", "no", "n", "false", UNCALCULATED)  # a formula with no result is reported with its table
_DECK_HEADERS = ("deck", "decks")


class Pool:
    """Its cards keep their row as their place, whichever decks they are in. Only the count is a deck's own."""

    def __init__(self, tables: list[CardTable], folder: Path, decks: Mapping[str, Block], problems: Problems) -> None:
        self._folder, self._decks, self._problems = folder, decks, problems
        self._sheets = {header_key(table.name): table for table in tables if table.is_one_of_several_sheets}
        self._lists = _lists_among(tables)
        self._tables = [table for table in tables if table not in self._lists]
        self._cards = [card for table in self._tables for card in table.cards]

    def cards_of(self, name: str) -> list[Card]:
        deck = self._decks[name]
        if "count_column" in deck and "list" in deck:
            raise refusal("`list` and `count_column` both give the counts; keep one", deck.sources["list"])
        if any(name in table.columns.deck_counts for table in self._tables):
            cards = self._counted(name)
        elif column := deck.get("count_column"):
            message = f"the pool has no column {quoted(column.text)}{suggestion(column.text, self._headers())}"
            raise refusal(message, column.source, "unknown-column")
        elif "select" in deck or "list" in deck:
            cards = self._cards
        else:
            cards = self._mentioning(name)
        if "select" in deck:
            cards = self._selected(as_list(deck["select"]), cards)
        if "list" in deck:
            names = PoolNames(cards)
            reader = ListReader(self._folder, names.has, names.has_nearly, self._problems)
            if not (entries := reader.read(deck["list"])) and not self._problems.of("error"):
                raise refusal(
                    "this list names no card; write a line such as `3 Crab`", deck.sources["list"], "no-cards"
                )
            cards = self._found(entries, names)
        return [_without_deck_column(card) for card in cards]

    def _headers(self) -> list[str]:
        return [header for table in self._tables for header in table.headers]

    def _counted(self, deck: str) -> list[Card]:
        cards = []
        for table in self._tables:
            if (index := table.columns.deck_counts.get(deck)) is None:
                continue
            for card, row in zip(table.cards, table.rows, strict=True):
                place = CellPlaces(row, card.source, {"count": index})["count"]
                try:
                    if copies := _copies_in(row.cells[index], card):
                        cards.append(_with_count(card, copies, place))
                except BadValue as bad:
                    self._problems.error(f"under {quoted(table.headers[index])}, {bad}", place, code=bad.code)
        if not cards and not self._problems.of("error"):
            raise BadValue(f"no card has a count in the pool's column for {quoted(deck)}", "no-cards")
        return cards

    def _mentioning(self, deck: str) -> list[Card]:
        """For a deck that does not say how it picks, and has no column."""
        if sheet := self._sheets.get(header_key(deck)):
            return self._found(listed_in(sheet), PoolNames(self._cards)) if sheet in self._lists else sheet.cards
        self._warn_of_mistyped_decks()
        if cards := [card for card in self._cards if header_key(deck) in map(header_key, _decks_of(card))]:
            return cards
        if len(self._decks) == 1:
            return self._cards
        if any("cards" in keys for keys in self._decks.values()):
            return []  # an entry's `deck` may fill it yet
        advice = did_you_mean(deck, self._headers()) or "; add one, or give the deck a `select` or a `list`"
        raise BadValue(f"the pool has no column of counts headed {quoted(deck)}{advice}", "unknown-column")

    def _warn_of_mistyped_decks(self) -> None:
        known = set(map(header_key, self._decks))
        named = {
            name: card for card in reversed(self._cards) for name in _decks_of(card) if header_key(name) not in known
        }
        for name, card in named.items():
            if hint := did_you_mean(name, self._decks):
                message = f"there is no deck {quoted(name)} for {quoted(describe(card))}{hint}"
                self._problems.warn(message, card.source, code="unknown-deck")

    def _selected(self, selectors: list[Ref], cards: list[Card]) -> list[Card]:
        picked: set[int] = set()
        for selector in selectors:
            with self._problems.at(selector.source):
                picked.update(map(id, select(selector.text, cards)))
        return [card for card in cards if id(card) in picked]

    def _found(self, entries: list[Listed], names: PoolNames) -> list[Card]:
        cards = []
        for listed in entries:
            with self._problems.at(listed.source):
                cards += [_with_count(card, listed.copies, listed.source) for card in names.find(listed)]
        return cards


def report_unused(tables: list[CardTable], used: list[Card], problems: Problems) -> None:
    taken, lists = {card.source for card in used}, _lists_among(tables)
    pooled = {card.source: card for table in tables if table not in lists for card in table.cards if card.copies}
    if unused := [card for source, card in pooled.items() if source not in taken]:
        names = some_of([quoted(describe(card), 30) for card in unused], 5)
        message = f"no deck takes {counted(len(unused), 'card')} of the pool: {names}"
        problems.note(message, unused[0].source, code="unused-in-pool")


def _lists_among(tables: list[CardTable]) -> list[CardTable]:
    """A sheet with only names and counts, beside one that says what the cards are."""
    bare = [table for table in tables if table.is_one_of_several_sheets and not table.columns.fields]
    bare = [table for table in bare if table.columns.roles.keys() <= {"name", "count"}]
    return bare if len(bare) < len(tables) else []


def _copies_in(cell: str, card: Card) -> int:
    """A tick takes as many as the pool's own count says."""
    if cell.lower() in _BLANKS:
        return 0
    return card.copies if cell.lower() in _TICKS else parse_copies(cell)


def _with_count(card: Card, copies: int, place: Source) -> Card:
    return card._replace(copies=copies, places={**card.places, "count": place})


def _decks_of(card: Card) -> list[str]:
    cells = (text for field, text in card.fields.items() if field_key(field) in _DECK_HEADERS)
    return [name.strip() for cell in cells for name in re.split(r"[,;|\n]", cell) if name.strip()]


def _without_deck_column(card: Card) -> Card:
    fields = {field: text for field, text in card.fields.items() if field_key(field) not in _DECK_HEADERS}
    return card._replace(fields=fields)
