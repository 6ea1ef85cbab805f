"""A table that a game has left for a CSV copy of it, as the editor makes where it cannot write."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.model.game import Ref
from cardgen.model.names import file_name
from cardgen.model.problems import BadValue, CardgenError, Problems, Source
from cardgen.reading.files import is_file
from cardgen.reading.yaml_file import YamlMap, read_yaml


class Successor(NamedTuple):
    spec: Path
    copy: str


def spec_places(table: Path) -> list[Path]:
    """Where its own spec would be. It may lie among other games' files, and under its name keeps its output folder."""
    return [table.with_suffix(ending) for ending in (".yaml", ".game.yaml")]


def tables_named_in(spec: Path) -> list[str]:
    """By its decks. Empty if it is no spec, or cannot be read."""
    with suppress(BadValue, CardgenError):
        root = read_yaml(spec, Problems())
        decks = root.get("decks") if isinstance(root, YamlMap) else None
        declared = decks.values() if isinstance(decks, YamlMap) else ()
        tables = [deck.get("table") for deck in declared if isinstance(deck, YamlMap)]
        return [table.text for table in tables if isinstance(table, Ref)]
    return []


def may_be_copy(name: str, table: Path) -> bool:
    return bool(re.fullmatch(rf"{re.escape(file_name(table.stem))}(-.+)?\.csv", name))


def newer_original(copy: Path, spec: Path) -> str:
    """The name of a workbook that was saved after its copy, although the game no longer reads it."""
    with suppress(OSError):
        for book in (book for ending in ("*.xlsx", "*.ods") for book in copy.parent.glob(ending)):
            if may_be_copy(copy.name, book) and book.stat().st_mtime > copy.stat().st_mtime:
                return "" if book.name in spec.read_bytes().decode(errors="replace") else book.name
    return ""


def successor_of(table: Path) -> Successor | None:
    if not is_file(table):
        return None
    for spec in (place for place in spec_places(table) if place != table and is_file(place)):
        named = tables_named_in(spec)
        if table.name not in named and (copy := next((name for name in named if may_be_copy(name, table)), "")):
            return Successor(spec, copy)
    return None


def report_successor(table: Path, problems: Problems) -> None:
    if found := successor_of(table):
        what = f"these may be old cards: {found.spec.name} beside this file takes its cards from {found.copy}"
        problems.say("note", f"{what}; for the changes made there, use {found.spec.name}", Source(table), code="copied")
