"""Tables: each cell under a count, a colour or "per colour" is read as the line `row (column): cell`."""

from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.outline import Table
from cardgen.analysis.lists.phrases import Phrase, is_unknown, read_phrase
from cardgen.analysis.lists.sentences import read_line
from cardgen.analysis.lists.tokens import END, Kind, Token, tokenize
from cardgen.analysis.lists.vocabulary import HAS_FIELD, Vocabulary

_NUMBERS = (Kind.NUMBER, Kind.TIMES)


class Column(NamedTuple):
    header: list[Token]
    cells: list[list[Token]]

    @property
    def is_numeric(self) -> bool:
        filled = [cell for cell in self.cells if any(token.kind is not Kind.COLON for token in cell)]
        return 2 * sum(map(_starts_with_number, filled)) >= len(filled) > 0

    @property
    def is_field(self) -> bool:
        return [(token.kind, token.rank) for token in self.header] == [(Kind.TERM, HAS_FIELD)]

    @property
    def may_name_cards(self) -> bool:
        return self.is_field or all(token.text in english.COLUMNS for token in self.header)

    @property
    def is_about_cards(self) -> bool:
        if self.is_field and self.header[0].text not in english.COUNTS | {"deck"}:
            return False
        return not any(is_unknown(token) and token.text not in english.COUNTS for token in self.header)


def read_table(table: Table, context: Phrase | None, vocabulary: Vocabulary) -> list[Phrase]:
    width = len(table.rows[0][1])
    vocabulary.catalogue.charge(10 * width * len(table.rows))
    grid = [
        [_cell(cell, line.number, vocabulary) for cell in (cells + [""] * width)[:width]] for line, cells in table.rows
    ]
    columns = [Column(grid[0][at], [row[at] for row in grid[1:]]) for at in range(width)]
    counting = [column for column in columns if column.is_numeric and column.is_about_cards]
    named = any(column.may_name_cards and not column.is_numeric for column in columns)
    weak = next((column for column in counting if column.may_name_cards), None)
    if weak and len(counting) > 1 and (weak is columns[0] or not named):  # cards named by numbers, or the rows' own
        counting = [column for column in counting if column is not weak]
        columns = [column for column in columns if column is not weak or not named or column.is_field]
    others = [column for column in columns if not any(column is counted for counted in counting)]
    if not others:
        return []
    naming = [column for column in others if not column.is_numeric or column.may_name_cards] or others
    first = next((column for column in naming if column.may_name_cards and not column.is_field), naming[0])
    details = [column for column in naming if column is not first and column.may_name_cards and not column.is_numeric]
    counts = _unread([column for column in others if column is not first], first, counting, table.rows[0][0].number)
    for row, (line, _) in enumerate(table.rows[1:]):
        subject = _subject(first, details, row, line.number, vocabulary)
        for column in counting:
            cell = column.cells[row]
            words = " ".join(token.word.written for token in cell if token.kind in (Kind.UNKNOWN, *_NUMBERS))
            if not _starts_with_number(cell):
                counts += [] if words.lower() in english.BLANKS else [Phrase(line.number, not_a_number=words)]
            elif subject or (0 < row == len(column.cells) - 1 and first.cells[row - 1]):
                counts += _read_cell(subject, column, row, context, line.number)
            else:
                counts.append(Phrase(line.number, 0, unknown=["an empty cell"]))
    return counts


def _cell(text: str, line: int, vocabulary: Vocabulary) -> list[Token]:
    return [token for token in tokenize(text, line, vocabulary) if token.kind is not Kind.STOP]


def _starts_with_number(cell: list[Token]) -> bool:
    return bool(cell) and cell[0].kind in _NUMBERS


def _subject(first: Column, details: list[Column], row: int, line: int, vocabulary: Vocabulary) -> list[Token]:
    subject = first.cells[row]
    if first.is_field and _starts_with_number(subject) and first.header[0].text not in english.RANKS:
        subject = tokenize(f"{first.header[0].text} {subject[0].text}", line, vocabulary)
    # A number here names a card, wherever it stands.
    subject = [token._replace(kind=Kind.TERM) if token.kind is Kind.NUMBER else token for token in subject]
    for column in details:
        cell = column.cells[row]
        if [token.kind for token in cell] == [Kind.EACH] and column.is_field:
            subject += [cell[0]._replace(kind=Kind.PER, field=column.header[0].field)]
        elif all(token.rank is not None or token.kind is Kind.AND for token in cell):
            subject += [token._replace(kind=Kind.TERM) if token.terms else token for token in cell]
    return subject


def _read_cell(subject: list[Token], column: Column, row: int, context: Phrase | None, line: int) -> list[Phrase]:
    header = [token for token in column.header if token.text not in english.COUNTS and token.field != "deck"]
    heading = read_phrase(header, line, None)
    label = Phrase(line, per=heading.per, within=context) if heading.per else context
    tokens = [*subject, END._replace(kind=Kind.COLON), *column.cells[row]]
    if not subject:  # a last row of totals
        return [Phrase(line, column.cells[row][0].number, terms=heading.terms, total=True, within=label)]
    counts = read_line(tokens, label, listed=True).counts
    for count in counts[:1]:
        count.terms += heading.terms
        count.each |= heading.each
        count.total |= heading.total and not count.each
    return counts


def _unread(columns: list[Column], first: Column, counting: list[Column], line: int) -> list[Phrase]:
    """Numbers under an unknown header, where they may well be counts: beside colours, or with no count in sight."""
    names_cards = any(token.rank is not None for cell in first.cells for token in cell)
    by_value = any(token.kind is Kind.TERM and not token.field for column in counting for token in column.header)
    if not names_cards or (counting and not by_value):
        return []
    return [
        Phrase(line, 0, unknown=[token.word.written for token in column.header])
        for column in columns
        if column.is_numeric and not column.is_field and english.MEASURES.isdisjoint(t.text for t in column.header)
    ]
