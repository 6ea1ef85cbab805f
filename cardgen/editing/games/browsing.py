"""Looking through the user's folders for a game to open. A web page cannot learn a file's path by itself."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.games.home import names_in
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, quoted
from cardgen.reading.file_kinds import TABLE_ENDINGS
from cardgen.reading.load import spec_in


class Entry(NamedTuple):
    path: Path
    kind: str  # folder, game (a folder with a spec in it) or table (any file that may hold cards)


class Listing(NamedTuple):
    entries: list[Entry]
    pictures: int


def typed_path(typed: str) -> Path:
    """Windows copies a path with quotes round it."""
    path = Path(os.path.abspath(os.path.expanduser(typed.strip().strip('"').replace("\0", ""))))
    if not os.path.exists(path):
        raise BadValue(f"there is no folder or file {quoted(typed, 200)}", "no-file")
    return path


def listing(folder: Path) -> Listing:
    """Games first, then tables, then other folders."""
    paths = [folder / name for name in names_in(folder)]
    folders = list(filter(os.path.isdir, paths))
    games = set(filter(spec_in, folders))
    entries = [Entry(path, "game") for path in folders if path in games]
    entries += [Entry(path, "table") for path in paths if path.suffix.lower() in TABLE_ENDINGS and os.path.isfile(path)]
    entries += [Entry(path, "folder") for path in folders if path not in games]
    return Listing(entries, sum(is_picture(path.name) for path in paths))
