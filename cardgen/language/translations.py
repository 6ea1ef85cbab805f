"""A game's texts in another language. Each is looked up and checked as it is about to print."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.language.entries import CHANGED, Entries, Entry
from cardgen.language.reporting import TranslationReporter
from cardgen.language.texts import comparable, has_words
from cardgen.language.typography import typeset
from cardgen.model.game import Card
from cardgen.model.language import DECK_NAME, HEADING
from cardgen.model.names import capitalised
from cardgen.model.problems import Problems, Source

Columns = Mapping[str, Mapping[str, list[str]]]  # by deck and field, the fields that translate it, the best first


class Request(NamedTuple):
    wanted: Entry  # its source is where the original stands
    column: str = ""  # that translates it, in the game's own table
    cell: str = ""
    cell_source: Source | None = None


class Translations:
    def __init__(
        self, tag: str, entries: Entries, columns: Columns, glossary: Mapping[str, str], reporter: TranslationReporter
    ) -> None:
        self.requests: dict[Request, None] = {}  # all that was to print, in order
        self.rulebook: tuple[str, Path] | None = None  # what its translations are called, and the original
        self.rulebook_faults = Problems()
        self.entries, self.reporter = entries, reporter
        self._tag, self._columns, self._glossary = tag, columns, glossary
        self._cells: dict[tuple[str, str], str] = {}  # by column and original: one cell serves its like
        self._places: dict[str, Source] = {}  # of the rows whose translations were used

    def learn_from(self, cards: list[Card]) -> None:
        for card in cards:
            for field in self._columns.get(card.deck, ()):
                request = self._of_field(card, field)
                if request.cell:
                    self._cells.setdefault((request.column, request.wanted.original), request.cell)

    def field(self, card: Card, field: str, prints: bool = True) -> str:
        return self._answer(self._of_field(card, field), prints and card.copies > 0)

    def text(self, text: str, where: str, source: Source, beside: str = "") -> str:
        if beside:
            self._cells.setdefault(("", text), beside)
        beside = beside or self._cells.get(("", text), "")
        return self._answer(Request(Entry(where, text, source=source), cell=beside, cell_source=source), prints=True)

    def optional(self, text: str, where: str, source: Source, is_offered: bool) -> str:
        """For a name that was never chosen to print, such as a file's. Nobody need translate it."""
        request = Request(Entry(where, text, source=source))
        if is_offered and has_words(text):
            self.requests[request] = None
        return self._answer(request, prints=False)

    def template(self, text: str, where: str, source: Source) -> str:
        """For a template whose only words may be within its quotation marks."""
        return self._answer(Request(Entry(where, text, source=source)), prints=True, is_worded=True)

    def row_of(self, printed: str) -> Source | None:
        """The row of the translator's file that gave most of this text."""
        text = comparable(printed)
        return self._places.get(max((used for used in self._places if used in text), key=len, default=""))

    def _of_field(self, card: Card, field: str) -> Request:
        is_name = field == "label"
        original = card.original_label if is_name else card.value(field)
        place = card.places.get(field) or card.places.get("name" if is_name else field) or card.source
        called = " ".join(card.name.split()) or f"row {card.source.line}"
        wanted = Entry(f"{called}: {'name' if is_name else field}", original, source=place)
        columns = self._columns.get(card.deck, {}).get(field)
        if not columns:
            return Request(wanted)
        column = next((column for column in columns if card.fields.get(column, "").strip()), columns[0])
        return Request(wanted, column, card.fields.get(column, "").strip(), card.places.get(column) or card.source)

    def _answer(self, request: Request, prints: bool, is_worded: bool = False) -> str:
        wanted = request.wanted
        if not (request.cell or is_worded or has_words(wanted.original)):
            return wanted.original
        if not request.cell and request.column:
            request = request._replace(cell=self._cells.get((request.column, wanted.original), ""))
        row = self.entries.find(wanted)
        row_wins = row is not None and self._wins(row, request)
        translation = row.translation if row and row_wins else request.cell or self._usual(wanted)
        if prints and request not in self.requests:
            self.requests[request] = None
            if row and row_wins:
                self.reporter.check_row(row, wanted.original, request.cell)
                if row.source:
                    self._places[comparable(translation)] = row.source
            elif request.cell:
                self.reporter.check_cell(wanted, request.cell, request.cell_source)
            elif not translation:
                self.reporter.missing(wanted, row, request.column, request.cell_source)
        return typeset(translation, self._tag) if translation else wanted.original

    def _wins(self, row: Entry, request: Request) -> bool:
        """A cell beside the original wins, unless the translator has edited their copy of it."""
        if not row.translation or row.is_marked(CHANGED):
            return False
        if not request.cell:
            return True
        return row.is_edited_copy and row.kind == request.wanted.kind

    def _usual(self, wanted: Entry) -> str:
        """cardgen knows some headings and decks' names, such as Cost and tokens."""
        usual = self._glossary.get(wanted.original.casefold(), "") if wanted.kind in (HEADING, DECK_NAME) else ""
        return capitalised(usual) if wanted.original[:1].isupper() else usual
