"""A deck list: lines such as `4 Crab`, among headings, comments and totals."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.problems import Level, Source, quoted, some_of
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.deck_lines import (
    BARE_SET,
    SET_IN_WORDS,
    DeckLine,
    counted_entry,
    loosely_counted_entry,
    uncounted_entry,
)
from cardgen.reading.tables.header import PARTS_CELLS, SEARCHED_ROWS, roles_in
from cardgen.reading.tables.roles import role_of
from cardgen.reading.tables.worksheet import Reporter, Row, Worksheet

_SAMPLE = 300  # lines that decide whether it is a deck list
COMMENT = re.compile(r"#|//|;|```|<!--|\*{3}|[-=_~]{2}|[A-Za-z0-9+/]{30,}=*$|https?://")
_SECTION = re.compile(
    r"(main|side|extra|maybe) ?(deck|board)?|deck( ?list)?|about|commanders?|companion|considering|constructed|"
    r"(creature|land|spell|instant|artifact|enchantment|planeswalker|token|event|character|item|action|unit|"
    r"monster|trap|trainer)s|sorceries|other( spells)?|energy|pok[eé]mon|(\w+ )?cards|.* deck( ?list)?",
    re.IGNORECASE,
)
_HEADING = re.compile(r".*:|\[[^]]*]|\*\*.*\*\*|!\w+|\D+(\(\d+( cards?)?\)|\[\d+]|: ?\d+| - \d+)")
_DETAIL = re.compile(
    r"(name|deck|title|author|format|class|description|layout \w+) ?[:=].*|\w+=.*|total\b.*\d.*|"
    r"cards up to .*|deck(list)? \[?(built|published|created) .*|made with .*|.*https?://.*",
    re.IGNORECASE,
)
_SUM = re.compile(
    r"\d+ (cards?|total|cards total|total cards|influence spent|agenda points?)( ?\(.*)?\.?|"
    r"\d+ (LANDS|CREATURES|INSTANTS and SORC\.|OTHER SPELLS|(?i:side ?board|main ?deck))|\d+ Cards.*"
)
NOT_IN_THE_DECK = re.compile(r"\W*(maybe ?(board)?|considering)[\W\d]*", re.IGNORECASE)
_CELLS = re.compile(rf"{PARTS_CELLS}| \| ")
_COLUMNS = ("name", "count", "set", "number", "cost")


class _Line(NamedTuple):
    number: int
    text: str
    entry: DeckLine | None  # if it has a count
    is_other: bool  # surely no card
    opens_a_block: bool


def read_deck_list(text: str, choice: ColumnChoice, report: Reporter) -> Worksheet | None:
    """None if the text is something else."""
    written = text.split("\n")
    if choice.in_order:
        return None
    if _is_deck_list(_lines(written[:_SAMPLE], _entry), choice):
        entry_of = _entry
    elif _is_loose_list(_lines(written[:_SAMPLE], _loose_entry), choice):
        entry_of = _loose_entry
        message = "each line's number is taken as its count; if it is part of the name, add --columns name"
        report.say("note", message, code="doubtful-count")
    else:
        return None
    limits.TABLE_ROWS.check(sum(1 for line in written if line.strip()))
    lines = _lines(written, entry_of)
    entries, passed_over = _entries(lines, report)
    if passed_over:
        shown = some_of([quoted(line.text, 30) for line in passed_over], 6)
        report.say("note", f"read as a deck list, passing over {shown}", code="lines-passed-over")
    if len(entries) > 3 and _are_numbered([entry for _, entry in entries]):
        message = "1, 2, 3... are taken as counts; if they only number the cards, write them as 1., 2., 3."
        report.say("note", message, code="doubtful-count")
    if sum(entry.split_by(BARE_SET) != entry for _, entry in entries) > len(entries) / 2:  # Pokémon
        entries = [(number, entry.split_by(BARE_SET)) for number, entry in entries]
    if _is_from_netrunner(text, passed_over):
        entries = [(number, entry.split_by(SET_IN_WORDS)) for number, entry in entries]
    headers = [key for key in _COLUMNS if any(key in entry.values for _, entry in entries)]
    rows = [_row(number, entry, headers, report) for number, entry in entries]
    return Worksheet("", [Row(0, headers), *rows], labelled=True) if rows else None


def _entry(line: str) -> DeckLine | None:
    return None if _SUM.fullmatch(line.strip()) else counted_entry(line)


def _loose_entry(line: str) -> DeckLine | None:
    entry = loosely_counted_entry(line)
    if entry and (_SECTION.fullmatch(entry.values["name"]) or _DETAIL.fullmatch(line.strip())):
        return None
    return entry or _entry(line)


def _are_numbered(entries: list[DeckLine]) -> bool:
    return all(entry.values["count"] == str(number) for number, entry in enumerate(entries, 1))


def _lines(written: list[str], entry_of: Callable[[str], DeckLine | None]) -> list[_Line]:
    lines: list[_Line] = []
    for number, whole in enumerate(written, 1):
        if not (text := whole.strip()):
            continue
        entry = entry_of(whole)
        if entry and COMMENT.match(text) and "cost" not in entry.values:  # `// Crab x2`
            entry = None
        is_arena_name = bool(lines) and lines[-1].text == "About" and text.startswith("Name ")
        is_other = not entry and (is_arena_name or is_no_card(text))
        lines.append(_Line(number, text, entry, is_other, not lines or lines[-1].number < number - 1))
    return lines


def is_no_card(text: str) -> bool:
    is_known = any(pattern.fullmatch(text[:300]) for pattern in (_SECTION, _HEADING, _DETAIL, _SUM))
    return is_known or bool(COMMENT.match(text))


def _is_deck_list(lines: list[_Line], choice: ColumnChoice) -> bool:
    """Most of its lines have a count, and it has neither headers nor columns."""
    candidates = [line for line in lines if not line.is_other]
    if any(_is_a_header(line, choice) for line in candidates[:SEARCHED_ROWS] if not line.entry):
        return False
    starts_uncounted = len(candidates) > 1 and not candidates[0].entry
    for separator in ",|\t" if starts_uncounted else "":
        if separator in candidates[0].text and len({line.text.count(separator) for line in candidates}) == 1:
            return False
    counted = [line for line in candidates if line.entry and not _CELLS.search(_after_count(line.text))]
    return len(counted) >= len(candidates) / 2 and len(counted) >= (2 if starts_uncounted else 1)


def _is_loose_list(lines: list[_Line], choice: ColumnChoice) -> bool:
    """Nearly every line has a number, and the numbers neither tell cards apart (`Level 1`) nor count the lines."""
    entries = [line.entry for line in lines if line.entry]
    names = {entry.values["name"] for entry in entries}
    if len(names) < max(2, 0.8 * len(entries)) or "count" in map(role_of, names):
        return False
    if _are_numbered(entries) and not entries[0].line.lstrip()[0].isalpha():
        return False
    uncounted = [line for line in lines[1:] if not line.entry and not line.is_other]
    return len(uncounted) <= len(entries) / 3 and _is_deck_list(lines, choice)


def _is_a_header(line: _Line, choice: ColumnChoice) -> bool:
    cells = [cell.strip(' "') for cell in re.split(r"[,;|\t]", line.text[:2000])]
    return bool(roles_in(Row(0, cells), choice.mentioned)) and (len(cells) > 1 or line.opens_a_block)


def _after_count(text: str) -> str:
    return re.sub(r"^\d+x?\s+|\s(#|//).*|[\[^{].*", "", text)


def _entries(lines: list[_Line], report: Reporter) -> tuple[list[tuple[int, DeckLine]], list[_Line]]:
    """The cards by their line numbers, and the lines that are neither cards nor comments."""
    entries, passed_over = [], []
    is_in_the_deck = True
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        heads_cards = below is not None and below.entry is not None and not below.opens_a_block
        is_title = line is lines[0] and below is not None and (below.opens_a_block or below.is_other)
        if line.entry:
            if is_in_the_deck:
                entries.append((line.number, line.entry))
            else:
                passed_over.append(line)
        elif line.is_other or is_title or (line.text.isupper() and heads_cards):
            is_comment = bool(COMMENT.match(line.text))
            if line.opens_a_block or not is_comment or NOT_IN_THE_DECK.fullmatch(line.text):
                is_in_the_deck = not NOT_IN_THE_DECK.fullmatch(line.text)
            passed_over += [] if is_comment else [line]
        else:
            is_prose = line.text.endswith(".") or len(line.text.split()) > 8 or not line.text[0].isalpha()
            level: Level = "warning" if is_prose or (line.opens_a_block and heads_cards) else "note"
            advice = "put 1 before it if it is a card, or # if it is not"
            message = f"{quoted(line.text)} has no count, and is taken as one card; {advice}"
            report.say(level, message, Row(line.number, []), code="doubtful-row")
            entries.append((line.number, uncounted_entry(line.text)))
    return entries, passed_over


def _is_from_netrunner(text: str, passed_over: list[_Line]) -> bool:
    """Or from one of the deck builders made after it."""
    if any(re.search("influence spent|^cards up to ", line.text.lower()) for line in passed_over):
        return True
    return bool(re.search(" [•●]", text)) and any(line.text.endswith(")") for line in passed_over)


def _row(number: int, entry: DeckLine, headers: list[str], report: Reporter) -> Row:
    places = {
        index: Source(report.path, number, entry.column(key))
        for index, key in enumerate(headers)
        if entry.values.get(key)
    }
    return Row(
        number, [entry.values.get(key, "") for key in headers], source=Source(report.path, number), places=places
    )
