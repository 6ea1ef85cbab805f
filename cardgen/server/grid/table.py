"""One deck, as the page shows it: its settings, its columns, and its rows with the cards that each makes."""

from cardgen.editing.cards.decks import DECK_SETTINGS
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.links import cards_by_row, decks_of
from cardgen.editing.cards.roles import uses_of
from cardgen.editing.cards.rows import CardRows, Column, Row
from cardgen.editing.cards.set_values import set_values, value_in
from cardgen.editing.cards.sources import sources_of
from cardgen.model.game import About, Card, Deck
from cardgen.model.problems import BadValue, CardgenError
from cardgen.model.units import CARD_SIZES
from cardgen.model.values import is_true
from cardgen.pipeline.manifest import Json
from cardgen.reading.tables.roles import plain
from cardgen.reading.tables.superseded import newer_original, successor_of
from cardgen.reading.tables.worksheet import UNCALCULATED
from cardgen.reading.theme_parts import front_part, usual_back_part
from cardgen.server.calls import Call
from cardgen.server.grid.opening import files_of
from cardgen.server.grid.pictures import icons_named
from cardgen.server.listing import errors_of


def deck_table(call: Call) -> Json:
    files = files_of(call)
    if not (name := files.home_of(call.field("deck", ""))):
        return {**_game(files), "deck": ""}
    sources, deck = sources_of(files, name), next(iter(decks_of(files, name)), None)
    index = min(max(call.field("source", 0), 0), len(sources) - 1)
    shown = {"deck": name, "source": index, "sources": [source.title for source in sources]}
    try:
        shown |= _rows(call, sources[index].open(), deck)
    except (BadValue, CardgenError) as refusal:
        shown["fault"] = "\n".join(map(str, errors_of(refusal)))
    return {**_game(files), **shown, "settings": _settings(files, name, deck)}


def _game(files: GameFiles) -> Json:
    game = files.game
    about = {key: files.get((key,), "") for key in About._fields}
    decks = [
        {"name": name, "parts": [deck.name for deck in decks], "total": sum(deck.total for deck in decks)}
        for name in files.deck_names()
        for decks in [decks_of(files, name)]
    ]
    sizes = [[name, *size] for name, size in CARD_SIZES.items()]
    return {"decks": decks, "about": about | {"title": game.original_title} if game else about, "sizes": sizes}


def _settings(files: GameFiles, name: str, deck: Deck | None) -> Json:
    written = {key: files.get(("decks", name, key), "") for key in DECK_SETTINGS}
    is_themed = bool(deck and deck.theme)
    return {
        **written,
        **{key: is_true(written[key]) for key in ("standee", "numbered")},
        "measures": list(deck.size) if deck else list(CARD_SIZES["poker"]),
        "themed": is_themed,
        "usualBack": _usual_back(deck) if deck and is_themed else "none",
        "pieces": bool(deck and deck.holds_pieces),
        "icons": _has_icons(files, deck),
    }


def _usual_back(deck: Deck) -> str:
    part = usual_back_part(deck)
    return "none" if part is None else "front" if part == front_part(deck) else "theme"


def _rows(call: Call, rows: CardRows, deck: Deck | None) -> Json:
    named = {plain(header) for headers in rows.named_roles().values() for header in (headers, *headers.split(","))}
    columns = [
        {"key": column.key, "header": column.header, "use": use, "fixed": column.is_fixed}
        | {"named": plain(column.header) in named, "field": _drafted_field(column)}
        for column, use in zip(rows.columns, uses_of(rows, deck), strict=True)
    ]
    made, twins = _with_twins(rows)
    listed = [_row(call, rows, index, row, made[index]) for index, row in enumerate(rows.rows)]
    for index, twin in twins.items():
        listed[index]["twin"] = listed[twin]["number"]
    shown: Json = {"kind": rows.kind, "limitation": rows.limitation, "columns": columns, "rows": listed}
    for index in rows.totals:
        listed[index]["isTotal"] = True
    for index, column in sorted(rows.formulas()):
        if index < len(listed) and column < len(columns):
            listed[index].setdefault("formulas", []).append(column)
            shown["workbook"] = str(rows.file)
    if not rows.files.has_spec and (found := successor_of(rows.file)):
        shown["successor"] = {"path": str(found.spec), "copy": found.copy}
    if rows.files.has_spec and (original := newer_original(rows.file, rows.files.path)):
        shown["unused"] = original
    _show_set_values(rows, listed)
    if deck and _has_icons(rows.files, deck):
        pictures = (rows.cell(index, "image") for index in range(len(rows.rows)))
        shown["icons"] = icons_named(call, pictures, (cell for row in rows.rows for cell in row.cells))
    return shown


def _show_set_values(rows: CardRows, listed: list[Json]) -> None:
    """One that all of a row's cards have takes its cell's place. A column of -1 is one that the table lacks."""
    for index, values in set_values(rows).items():
        listed[index]["set"] = []
        for value in values:
            column = next((at for at, column in enumerate(rows.columns) if value_in([value], column)), -1)
            listed[index]["set"].append([column, value.field, value.text, value.selector, value.is_whole])
            if column >= 0 and value.is_whole:
                listed[index]["cells"][column] = value.text


def _has_icons(files: GameFiles, deck: Deck | None) -> bool:
    return bool(deck and deck.theme) or files.get(("format",)) == "2"


def _drafted_field(column: Column) -> str:
    """Empty for a column whose half-typed text is not worth drawing."""
    if column.role in ("", "text", "label", "color"):
        return column.field
    return "name" if column.role == "name" else ""


def _row(call: Call, rows: CardRows, index: int, row: Row, cards: list[Card]) -> Json:
    """A table's rows are numbered as a spreadsheet and cardgen's messages number them."""
    shown: Json = {
        "number": row.source.line if rows.kind == "table" and not rows.limitation else index + 1,
        "cells": ["" if cell == UNCALCULATED else cell for cell in row.cells],
        "cards": [call.handle(card) for card in cards],
    }
    if rows.kind == "entries":
        shown |= {"depth": row.depth, "lists": row.lists, "inherited": list(row.inherited.items())}
    return shown


def _with_twins(rows: CardRows) -> tuple[list[list[Card]], dict[int, int]]:
    """Identical cards merge, so a row that repeats an earlier one shows that one's cards."""
    made = cards_by_row(rows)
    told_apart = [index for index, column in enumerate(rows.columns) if column.role != "count"]
    first: dict[object, int] = {}
    twins = {}
    for index, row in enumerate(rows.rows):
        content = (*(row.cells[column] for column in told_apart), *row.inherited.items())
        if made[index]:
            first.setdefault(content, index)
        elif content in first:
            twins[index] = first[content]
            made[index] = made[first[content]]
    return made, twins
