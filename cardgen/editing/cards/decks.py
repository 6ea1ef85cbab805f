"""Adding, renaming and deleting decks, and what is set for a whole deck or game."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.mentions import follow
from cardgen.editing.cards.renames import DeckRename
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.cards.table_rows import TableRows
from cardgen.editing.rules.documents import set_fact
from cardgen.editing.tables.writing import csv_bytes
from cardgen.model.game import Ref
from cardgen.model.names import file_name, is_picture, slug
from cardgen.model.problems import BadValue, CardgenError, Problems, Source, quoted
from cardgen.reading.deck_files import draws_on_pool, goes_by_its_name
from cardgen.reading.spec_keys import DECK

DECK_SETTINGS = ("size", "orientation", "shape", "standee", "base", "corner_radius", "pieces", "back", "numbered")
_FIRST_CARDS = [["Name", "Count", "Text", "Image"], ["New card", "1", "", ""]]
_FIRST_PIECES = [["Name", "Count", "Value", "Colour", "Image"], ["New token", "1", "1", "teal", ""]]


def add_deck(files: GameFiles, name: str, settings: Mapping[str, str]) -> str:
    """With a table of its own and one card, since a deck with none would stop the game from printing."""
    name, spec = _checked_name(files, name), files.spec()
    first = files.get(("decks", next(iter(files.deck_names()), "")), {})
    table = files.change.unused(files.folder / f"{file_name(slug(name), 'deck')}.csv")
    rows, roles = (_FIRST_PIECES, {}) if settings.get("pieces") == "true" else _like_the_first_deck(files)
    files.change.write(table, csv_bytes(rows))
    keys: dict[str, Any] = {"table": table.name, **{key: first[key] for key in ("theme",) if key in first}}
    keys |= {"columns": roles} if roles else {}
    back = first.get("back")
    if isinstance(back, str) and (back == "none" or is_picture(back)) and not settings:
        keys["back"] = back
    spec.set(("decks", name), keys)
    set_deck(files, name, settings)
    return name


def rename_deck(files: GameFiles, old: str, new: str) -> str:
    key, new, spec = files.deck_key(old), _checked_name(files, new, old), files.spec()
    keys = files.get(key, {})
    if draws_on_pool(keys, files.get(("pool",)) is not None) and goes_by_its_name(keys):
        spec.set((*key, "count_column"), _count_header(files, old))
    split_off = [deck.name for deck in files.game.decks if deck.name != old] if files.game else []
    names = {card.name for card in files.game.cards()} if files.game else set()
    if new != old and old.casefold() not in split_off:
        rename = DeckRename(old, new, names)
        if rename.obstacle:
            raise BadValue("a deck's name cannot hold [, ], | or =; choose another", "bad-name")
        follow(files, rename)
    spec.rename(key, new)
    return new


def delete_deck(files: GameFiles, name: str) -> None:
    """Its table and its pictures stay in the folder."""
    key = files.deck_key(name)
    if len(files.deck_names()) == 1:
        raise BadValue("a game needs at least one deck", "last-deck")
    files.spec().remove(key)


def set_deck(files: GameFiles, name: str, settings: Mapping[str, str]) -> None:
    """An empty value takes its key out, which gives the usual one."""
    key, problems = files.deck_key(name), Problems()
    for setting, value in settings.items():
        if setting not in DECK_SETTINGS:
            raise BadValue(f"a deck has no setting {quoted(setting)}")
        if value:
            DECK.keys[setting].read(Ref(value, Source(files.path)), problems, setting)
    for problem in problems.of("error"):
        raise BadValue(problem.message, problem.code)
    spec = files.spec()
    with spec.together():
        for setting, value in settings.items():
            if value:
                spec.set((*key, setting), value)
            elif files.get(key, {}).keys() == {setting}:
                spec.set(key, {})
            else:
                spec.remove((*key, setting))


def set_about(files: GameFiles, about: Mapping[str, str]) -> None:
    files.spec()
    for fact, text in about.items():
        set_fact(files.change, files.path, fact, text)


def _like_the_first_deck(files: GameFiles) -> tuple[list[list[str]], dict[str, str]]:
    """Its headers over one card, and the roles that were named for them."""
    with suppress(BadValue, CardgenError):
        rows = sources_of(files, next(iter(files.deck_names()), ""))[0].open()
        if isinstance(rows, TableRows) and rows.with_role("name") and not rows.with_role("front"):
            columns = [column for column in rows.columns if column.header and not column.counts_for]
            card = [{"name": "New card", "count": "1"}.get(column.role, "") for column in columns]
            return [[column.header for column in columns], card], rows.named_roles()
    return _FIRST_CARDS, {}


def _checked_name(files: GameFiles, name: str, replaces: str = "") -> str:
    name = " ".join(name.split())
    if not name:
        raise BadValue("a deck needs a name", "bad-name")
    folded = slug(name) or name  # decks' names become file names
    if any((slug(other) or other) == folded for other in files.deck_names() if other != replaces):
        raise BadValue(f"there is a deck {quoted(name)} already; choose another name", "bad-name")
    return name


def _count_header(files: GameFiles, deck: str) -> str:
    """Of the pool's column that a deck has found by its name so far."""
    for source in sources_of(files, deck):
        for column in source.open().columns:
            if deck in column.counts_for:
                return column.header
    raise BadValue("this deck finds its cards in the shared table by its name, so it keeps that name", "pool-name")
