"""`manifest.json`: what a build wrote, and the cards that it stands for."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardgen.geometry.outline import Outline
from cardgen.model import limits
from cardgen.model.game import Card, Deck, Game
from cardgen.model.problems import Source, refusal
from cardgen.reading.files import read_text
from cardgen.reading.themes import PLAIN

MANIFEST = "manifest.json"
FORMAT = 1
UNSTAMPED = "unstamped"  # a card's key: its look without its version or date, where `look` includes them
Json = dict[str, Any]


def size_in_mm(deck: Deck) -> list[float]:
    return [int(side) if side == int(side) else round(side, 3) for side in deck.size]


def part_of(file: Json) -> str:
    """The name of the set of files that an entry belongs to, such as `sheets`, `reprint` or `export-cut`."""
    return str(file.get("part", file["kind"]))


def _shape_of(deck: Deck) -> Json:
    lengths = {"corner_radius_mm": deck.corner_radius, "base_mm": deck.base}
    return {"shape": deck.shape} | {key: length for key, length in lengths.items() if length is not None}


def described(game: Game, more: Callable[[Card], Json] | None = None) -> Json:
    """What `list --json` prints, where plain cards have no `shape`; with `more`, the most of a manifest."""
    decks = [
        {
            "name": deck.name,
            "size_mm": size_in_mm(deck),
            **({} if more is None and Outline.of(deck).is_usual else _shape_of(deck)),
            "total": deck.total,
            "cards": [
                {"id": card.id, "name": card.name, "count": card.copies, "fields": dict(card.fields)}
                | (more(card) if more else {})
                for card in deck.present
            ],
        }
        for deck in game.decks
    ]
    return {"format": FORMAT, "game": game.name, "variants": list(game.variants), "decks": decks}


def choices_of(game: Game, low_ink: bool) -> Json:
    """What a later `--since` must match, or every card looks new."""
    return {
        "theme": game.theme.name if game.theme else PLAIN,
        "has_backs": game.has_backs,
        "columns": list(game.asked_columns),
        "numbered": any(deck.numbered for deck in game.decks),
        "ink": "low" if low_ink else "full",
        **({"language": game.language.edition} if game.language.edition else {}),
    }


def as_text(manifest: Json) -> str:
    """A card or a file on each line: easy to read and to compare, and far quicker to write than indented JSON."""

    def listed(items: list[str], indent: str) -> str:
        return f"[\n{indent}" + f",\n{indent}".join(items) + "]" if items else "[]"

    def with_list(parent: Json, key: str, items: str) -> str:
        return f'{_dumps({name: value for name, value in parent.items() if name != key})[:-1]}, "{key}": {items}}}'

    decks = [with_list(deck, "cards", listed(list(map(_dumps, deck["cards"])), "    ")) for deck in manifest["decks"]]
    head = _dumps({key: value for key, value in manifest.items() if key not in ("files", "decks")})[:-1]
    files = listed(list(map(_dumps, manifest["files"])), "  ")
    return f'{head},\n "files": {files},\n "decks": {listed(decks, "  ")}}}\n'


_dumps = json.JSONEncoder(ensure_ascii=False).encode


def read_manifest(path: Path) -> Json:
    try:
        manifest: Json = json.loads(read_text(path, limits.MEDIA_FILE))
        if manifest["format"] != FORMAT:
            raise refusal(f"has format {manifest['format']}, which needs a newer cardgen", Source(path))
        texts = [file[key] for file in manifest["files"] for key in ("path", "kind")]
        cards = [card for deck in manifest["decks"] for card in deck["cards"]]
        texts += [
            manifest.get("theme", ""),
            manifest.get("language", ""),
            *manifest.get("columns", ()),
            *(deck["name"] for deck in manifest["decks"]),
        ]
        texts += [
            text
            for card in cards
            for text in (card["id"], card["name"], card["look"], card.get(UNSTAMPED, ""), *card["fields"].values())
        ]
        if not all(isinstance(text, str) for text in texts) or not all(type(card["count"]) is int for card in cards):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        source = Source(path, getattr(error, "lineno", 0))
        raise refusal("is not a manifest that cardgen wrote, or is damaged; move or delete it", source) from error
    return manifest
