"""A new game from a title, or a copy of another. Each function returns the path of the new spec."""

import glob
from contextlib import suppress
from pathlib import Path

from cardgen.editing.games.home import free_folder, out_folder
from cardgen.editing.text_files import as_typed
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.pipeline.manifest import read_manifest
from cardgen.pipeline.printed import PRINTED, write_record
from cardgen.pipeline.small_spec import yaml_text
from cardgen.pipeline.starter import Contents, new_game, write_new_game
from cardgen.reading.files import TEMPLATES
from cardgen.reading.load import SPEC_NAMES, game_name, locate
from cardgen.reading.themes import USUAL_THEME

_FIRST_CARDS = "cards.csv"


def copy_game(original: str | Path) -> Path:
    """With all its layouts and art, so it prints the same and every part of it can be changed."""
    path = locate(original)
    folder = free_folder(game_name(path))
    new_game(folder, str(path), Problems())
    copy = folder / SPEC_NAMES[0]
    with suppress(CardgenError):
        _copy_records(path, copy)
    return copy


def _copy_records(original: Path, copy: Path) -> None:
    """Whoever has printed the original, in any language, needs only the cards that they go on to change."""
    old, new = game_name(original), game_name(copy)
    for record in out_folder(original).glob(f"{glob.escape(old)}*/{PRINTED}"):
        if (printed := read_manifest(record)).get("game") == old:
            language = record.parent.name.removeprefix(old)
            write_record(out_folder(copy) / (new + language), PRINTED, {**printed, "game": new})


def blank_game(title: str) -> Path:
    """A few cards to type over. It has no list of counts and no rulebook, which the first change would make wrong."""
    table: Contents = {Path(_FIRST_CARDS): TEMPLATES / "new-game" / _FIRST_CARDS}
    return themed_game(title, {"cards": {"table": _FIRST_CARDS}}, table)


def themed_game(title: str, decks: dict[str, dict[str, str]], files: Contents, is_themed: bool = True) -> Path:
    """`decks` has the keys that say where each deck's cards are."""
    title = one_line(title)
    if not title:
        raise BadValue("give the game a title; you can change it later", "no-title")
    lines = ["format: 2", f"title: {yaml_text(title)}", *[f"theme: {USUAL_THEME}"] * is_themed, "decks:"]
    for name, keys in decks.items():
        lines += [f"  {yaml_text(name)}:", "    size: poker"]
        lines += [f"    {key}: {yaml_text(value)}" for key, value in keys.items()]
    folder = free_folder(title)
    write_new_game(folder, {**files, Path(SPEC_NAMES[0]): "\n".join([*lines, ""]).encode()})
    return folder / SPEC_NAMES[0]


def one_line(typed: str) -> str:
    return " ".join(as_typed(typed).split())
