"""Every key of a spec and of a variant."""

from cardgen.model.language import parse_tag
from cardgen.model.pieces import SHAPES
from cardgen.model.units import CARD_SIZES, parse_count, parse_distance, parse_piece_size
from cardgen.model.values import parse_flag
from cardgen.reading.play.keys import PLAY
from cardgen.reading.schema import (
    FLAG,
    FORMAT_NUMBER,
    REF,
    REFS,
    TEXT,
    TEXTS,
    Either,
    Keys,
    ListOf,
    Scalar,
    Schema,
    choice,
    one_or_more,
)


def parse_numbering(text: str) -> str:
    """`copies` for a number on each copy, `cards` for one that a card's copies share, or nothing."""
    word = text.strip().lower()
    if word in ("cards", "copies"):
        return word
    return "copies" if parse_flag(word) else ""


COUNT = Scalar(parse_count)
DISTANCE = Scalar(parse_distance)
FONT_STYLES = ("regular", "bold", "italic", "bold_italic")
COLUMN_ROLES = ("name", "count", "text", "color", "image", "front", "back", "label", "bleed", "layout")
# What a theme makes of the other columns. They stay fields under their own headers.
THEME_ROLES = (
    "type",
    "cost",
    "stat_1",
    "stat_2",
    "stat_3",
    "stat_4",
    "points",
    "rarity",
    "flavor",
    "artist",
    "set",
    "rank",
    "suit",
    "number",
    "notes",
)
_COLUMNS = {**dict.fromkeys((*COLUMN_ROLES, *THEME_ROLES), REF), "notes": one_or_more(REF)}
_TABLE_KEYS: dict[str, Schema] = {
    "table": REF,
    "sheet": REF,
    "columns": Either(Keys(_COLUMNS, others=REF), ListOf(REF), REF),
}
_TABLE = Keys(_TABLE_KEYS, required=("table",))
_TABLES = Either(REF, _TABLE, ListOf(Either(REF, _TABLE)))

_LOOKS: dict[str, Schema] = {"layout": REF, "back": REF, "bleed": choice("auto", "yes", "no", "true", "false")}
_SET = Keys(others=Keys({**_LOOKS, "front": REF}, others=TEXT))

ENTRY = Keys(others=TEXT, name="entry")
ENTRY.keys = {
    "name": TEXT,
    "label": TEXT,
    "count": COUNT,
    **_LOOKS,
    "front": REF,
    "each": Keys(others=Either(ListOf(Either(REF, ENTRY)), REF)),
    "cards": ListOf(Either(ENTRY, REF)),
    "set": _SET,
    "deck": REF,
    "fields": TEXTS,
}
DECK = Keys(
    {
        "size": Scalar(parse_piece_size, tuple(CARD_SIZES)),
        "shape": choice(*SHAPES),
        "corner_radius": DISTANCE,
        "standee": FLAG,
        "base": DISTANCE,
        "orientation": choice("portrait", "landscape"),
        "pieces": FLAG,
        "theme": REF,
        "palette": REFS,
        "numbered": Scalar(parse_numbering, (True, False, "cards")),
        "per_copy": one_or_more(REF),
        **_LOOKS,
        "fields": TEXTS,
        "cards": ENTRY.keys["cards"],
        **_TABLE_KEYS,
        "table": _TABLES,
        "select": one_or_more(REF),
        "count_column": REF,
        "list": Either(REF, ListOf(REF), Keys(_TABLE_KEYS, others=COUNT)),
        "folder": REF,
        "set": _SET,
        "split_by": REF,
        "id_from": one_or_more(TEXT),
    }
)
CELL = Keys(
    {
        "label": TEXT,
        "layout": REF,
        "cards": REF,
        "stack": Scalar(lambda text: "all" if text.lower() == "all" else parse_count(text), (1, "all")),
        "face": choice("up", "down"),
        "legend": TEXT,
    },
    others=TEXT,
)
CARD_GRID_KEYS: dict[str, Schema] = {
    "grid": Either(ListOf(Either(REF, ListOf(REF))), REF),
    "cells": Keys(others=CELL),
    "deck": REF,
    "gap": DISTANCE,
    "margin": DISTANCE,
    "background": REF,
    "title": TEXT,
    "turn": ListOf(TEXT),
}
_BOARD = Keys(
    {
        **CARD_GRID_KEYS,
        **{key: DECK.keys[key] for key in ("size", "shape", "corner_radius", "sheet")},
        "orientation": choice("pointy", "flat", "portrait", "landscape"),
        "rings": COUNT,
        "coordinates": choice("letters", "numbers", "axial", "none", "true", "false", "yes", "no"),
        "track": REF,
        "route": choice("edge", "snake"),
        "across": COUNT,
        "start": choice("top-left", "top-right", "bottom-left", "bottom-right"),
        "table": REF,
    }
)
_KEYWORD = Keys({"reminder": TEXT, "color": TEXT, "icon": TEXT, "bold": FLAG, "italic": FLAG})
_OVERRIDABLE: dict[str, Schema] = {
    "format": FORMAT_NUMBER,
    "values": TEXTS,
    "palette": REFS,
    "low_ink": REFS,
    "aliases": REFS,
    "documents": one_or_more(REF),
    "rules": ListOf(Keys({"say": TEXT, "check": REF, "for_each": TEXT}, required=("say", "check"))),
    "rulebook": REF,
    "play": PLAY,
}
VARIANT = Keys(
    {
        **_OVERRIDABLE,
        "description": TEXT,
        "remove": one_or_more(REF),
        "add": Either(ENTRY.keys["cards"], Keys(others=ENTRY.keys["cards"])),
        "set": _SET,
        "counts": Keys(others=COUNT),
        "rules_text": REF,
    }
)
SPEC = Keys(
    {
        **_OVERRIDABLE,
        **dict.fromkeys(("title", "version", "tagline", "players", "ages", "minutes"), TEXT),
        "language": Scalar(parse_tag),
        "hand": COUNT,
        "theme": REF,
        "stamp": one_or_more(choice("version", "date")),
        "pool": _TABLES,
        "decks": Keys(others=DECK),
        "fonts": Keys(others=Either(REF, Keys(dict.fromkeys(FONT_STYLES, REF), required=("regular",)))),
        "keywords": Keys(others=Either(REF, _KEYWORD)),
        "board": _BOARD,
        "boards": Keys(others=_BOARD),
        "box": Keys({"layout": REF, "color": REF, "thickness": DISTANCE}),
        "variants": Keys(others=VARIANT),
    },
    required=("format", "decks"),
)
