"""A deck's `list`: names from a pool, each with its count. Knowing the pool's names settles what a line means."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import NOTHING, Ref
from cardgen.model.problems import Problems, Source, quoted, refusal, some_of
from cardgen.reading.file_kinds import LIST_ENDINGS, MARKDOWN_ENDINGS
from cardgen.reading.files import read_text
from cardgen.reading.named_tables import NamedTable, beside, from_one_sheet, named_tables
from cardgen.reading.schema import Block
from cardgen.reading.tables.cards import CardTable
from cardgen.reading.tables.column_choice import from_spec
from cardgen.reading.tables.deck_lines import counted_entry, loosely_counted_entry, uncounted_entry, without_bullet
from cardgen.reading.tables.deck_list import COMMENT, NOT_IN_THE_DECK, is_no_card
from cardgen.reading.tables.read import read_tables
from cardgen.reading.tables.roles import role_of

# These keep the whole name, where a deck builder's line would lose a bracket to its set.
_PLAIN_LINES = (
    re.compile(r"(?P<count>\d{1,5})(?: ?[x×*]? |[,;] ?)(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?: [x×] ?|[,;:] ?)(?P<count>\d{1,5})"),
)
_LONGEST_LINE = 300


class Listed(NamedTuple):
    name: str  # or a selector
    copies: int
    source: Source  # of its count
    fields: Mapping[str, str] = NOTHING  # which may tell cards of one name apart


class ListReader(NamedTuple):
    folder: Path
    is_in_pool: Callable[[str], bool]
    is_nearly_in_pool: Callable[[str], bool]
    problems: Problems

    def read(self, written: Ref | Block | list[Ref]) -> list[Listed]:
        if isinstance(written, list):
            return [self._meant_by(line) for line in written]
        if isinstance(written, Block) and "table" not in written:
            if stray := next((key for key in ("sheet", "columns") if key in written), None):
                raise refusal(f"`{stray}` needs a `table` beside it", written.sources[stray], "no-table")
            return [Listed(name, copies, written.sources[name]) for name, copies in written.items()]
        return self._from_file(named_tables(written)[0])

    def _from_file(self, named: NamedTable) -> list[Listed]:
        path = beside(self.folder, named.file, "list")
        if path.suffix.lower() in (*LIST_ENDINGS, *MARKDOWN_ENDINGS) and not (named.sheet or named.columns):
            lines = read_text(path).split("\n")
            limits.TABLE_ROWS.check(len(lines))
            if not any(map(self._is_a_header, lines[:30])):
                return self._from_lines([Ref(line, Source(path, number)) for number, line in enumerate(lines, 1)])
        tables = read_tables(path, self.problems, named.sheet, from_spec(named.columns, self.problems))
        return [listed for table in from_one_sheet(tables, named) for listed in listed_in(table)]

    def _is_a_header(self, line: str) -> bool:
        cells = [cell.strip(' "') for cell in re.split(r"[,;|\t]", line[:_LONGEST_LINE])]
        return "name" in map(role_of, cells) and not any(map(self.is_in_pool, cells))

    def _from_lines(self, lines: list[Ref]) -> list[Listed]:
        entries, passed_over, is_in_the_deck = [], [], True
        for line in lines:
            if not (text := line.text.strip()):
                continue
            listed = self._meant_by(line)
            is_mistyped = listed.name != text and not COMMENT.match(text) and self.is_nearly_in_pool(listed.name)
            if not self.is_in_pool(listed.name) and is_no_card(text) and not is_mistyped:
                if NOT_IN_THE_DECK.fullmatch(text) or not COMMENT.match(text):
                    is_in_the_deck = not NOT_IN_THE_DECK.fullmatch(text)
                passed_over += [] if COMMENT.match(text) else [text]
            elif is_in_the_deck:
                entries.append(listed)
            else:
                passed_over.append(text)
        if passed_over:
            message = f"read as a deck list, passing over {some_of([quoted(text, 30) for text in passed_over], 6)}"
            self.problems.note(message, Source(lines[0].source.file), code="lines-passed-over")
        return entries

    def _meant_by(self, line: Ref) -> Listed:
        """The first reading that the pool knows, or else the likeliest."""
        whole, *others = _readings(line)
        known = (listed for listed in (whole, *others) if self.is_in_pool(listed.name))
        mistyped = (listed for listed in others if self.is_nearly_in_pool(listed.name))
        return next(known, None) or next(mistyped, others[0])


def listed_in(table: CardTable) -> list[Listed]:
    return [
        Listed(card.name or card.value("id"), card.copies, card.places.get("count", card.source), card.fields)
        for card in table.cards
    ]


def _readings(line: Ref) -> Iterator[Listed]:
    text = " ".join(without_bullet(line.text).split())[:_LONGEST_LINE]
    yield Listed(text, 1, line.source)
    plain = [found.groupdict() for pattern in _PLAIN_LINES if (found := pattern.fullmatch(text))]
    entries = (counted_entry(line.text), loosely_counted_entry(line.text), uncounted_entry(line.text))
    for values in (*plain, *(entry.values for entry in entries if entry)):
        fields = {key: value for key, value in values.items() if key not in ("name", "count")}
        yield Listed(values["name"], int(values["count"] or 1), line.source, fields)
