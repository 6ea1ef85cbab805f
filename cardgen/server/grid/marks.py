"""The cell that each problem is about."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardgen.editing.cards.links import cards_by_row, decks_of
from cardgen.editing.cards.roles import uses_of
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.look.parts import origins_in
from cardgen.model.crops import split_crop
from cardgen.model.game import Card
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, CardgenError, CardId, Problem
from cardgen.pipeline.manifest import Json
from cardgen.server.calls import Call
from cardgen.server.grid.opening import files_of

# What a theme's variables hold, by the uses of columns. The others are named after theirs, as `card_cost` is.
_USES_BY_VARIABLE = {
    "label": ("name", "label"),
    "card_name": ("name", "label", "title"),
    "card_headline": ("name", "label", "title", "text"),
    "card_text": ("text", "other"),
    "card_details": ("other",),
    "card_aside": ("text", "other"),
    "card_type": ("type", "faction", "subtype"),
    "card_footer": ("number", "rarity", "set", "artist"),
    "item": ("stat", "badge"),
}
_USES_BY_CODE = {
    "bad-count": ("count",),
    "bad-bleed": ("bleed",),
    "coarse-picture": ("image",),
    "unfit-picture": ("front", "back"),
}
_QUOTED_LENGTH = 30


class Mark(NamedTuple):
    row: int
    column: int | None  # None if it is about the row as a whole
    problem: Problem


def marks_on(call: Call, rows: CardRows, problems: Iterable[Problem]) -> Iterator[Mark]:
    deck = next(iter(decks_of(rows.files, str(rows.key[-1]))), None)
    uses = uses_of(rows, deck)
    rows_by_card: dict[CardId, list[tuple[int, Card]]] = {}
    for index, cards in enumerate(cards_by_row(rows)):
        for card in cards:
            rows_by_card.setdefault(CardId(card.deck, card.id), []).append((index, card))
    for problem in problems:
        own_row = rows.rows_at(problem.source)[-1:] if problem.source else []
        column = rows.column_at(problem.source) if problem.source and own_row else None
        if column is not None:
            yield Mark(own_row[0], column, problem)
            continue
        on_cards = [rows_by_card[card_id] for card_id in problem.cards if card_id in rows_by_card]
        suspects = _suspects(call, rows, uses, problem, on_cards[0][0][1] if on_cards else None)
        nests = {tuple(index for index, _ in nest) for nest in on_cards} or ([tuple(own_row)] if own_row else [])
        if own_row and not any(own_row[0] in nest for nest in nests):  # those cards only share its line of YAML
            nests = {tuple(own_row)}
        for row, column in sorted({_blamed(rows, nest, suspects, problem) for nest in nests}, key=lambda at: at[0]):
            yield Mark(row, column, problem)


def listed_marks(call: Call, rows: CardRows) -> list[Json]:
    return [
        {"row": row, "key": _key(rows, column), "level": problem.level, "message": problem.message}
        for row, column, problem in marks_on(call, rows, call.problems)
    ]


def place_of(call: Call) -> Json:
    """Where the problem with the message that the page sent is to be mended. Empty if that is in no row."""
    files = files_of(call)
    problems = [problem for problem in call.problems if problem.message == call.field("message", "")]
    problems.sort(key=lambda problem: not problem.source or problem.source.line != call.field("line", 0))
    for deck in dict.fromkeys(filter(None, [files.home_of(call.field("deck", "")), *files.deck_names()])):
        for index, source in enumerate(sources_of(files, deck)):
            with suppress(BadValue, CardgenError):
                rows = source.open()
                for row, column, _ in marks_on(call, rows, problems[:1]):
                    return {"deck": deck, "source": index, "row": row, "key": _key(rows, column)}
    return {}


def _key(rows: CardRows, column: int | None) -> str:
    return "" if column is None else rows.columns[column].key


def _suspects(call: Call, rows: CardRows, uses: list[str], problem: Problem, card: Card | None) -> list[int]:
    """The columns that the faulty element prints."""
    wanted = set(_USES_BY_CODE.get(problem.code, ()))
    fields: set[str] = set()
    faces = call.reading.faces.get(call.handle(card)) if card and problem.element else None
    for origin in origins_in(faces.front.items if faces else ()):
        if origin.element == problem.element:
            fields.update(origin.fields)
    for name in fields - {"color", "card_color"}:  # a colour only paints it
        wanted.update(_USES_BY_VARIABLE.get(name, (name.removeprefix("card_"),)))
    columns = enumerate(zip(rows.columns, uses, strict=True))
    return [index for index, (column, use) in columns if use in wanted or field_key(column.field) in fields - {"color"}]


def _blamed(rows: CardRows, nest: tuple[int, ...], suspects: list[int], problem: Problem) -> tuple[int, int | None]:
    """`nest` are the rows that make one card. A cell that the message quotes wins, and else the longest suspect."""
    cells = {(row, column): text for row in nest for column, text in enumerate(rows.rows[row].cells) if text}
    # A card's own name starts most messages, whatever they are about.
    said = problem.message.partition('": ')[2] if problem.cards and '": ' in problem.message else problem.message
    quoted = [at for at, text in cells.items() if _is_quoted(text, said) and rows.columns[at[1]].role != "name"]
    suspected = [at for at in cells if at[1] in suspects]
    likeliest = [at for at in quoted if at in suspected] or quoted or suspected
    return max(likeliest, key=lambda at: len(cells[at])) if likeliest else (nest[-1], None)


def _is_quoted(text: str, message: str) -> bool:
    text = split_crop(text)[0]
    return f'"{text}"' in message or (len(text) > _QUOTED_LENGTH and f'"{text[:_QUOTED_LENGTH]}' in message)
