"""The games that were opened last, kept beside the settings. The list is a convenience: its faults stop nothing."""

import json
import os
from contextlib import suppress
from pathlib import Path

from cardgen.editing.games.home import games_folder, is_bundled, names_in
from cardgen.pipeline.settings import keep_file, settings_file
from cardgen.reading.load import spec_in

_MOST_KEPT = 30


def recent_games() -> list[Path]:
    """The latest first, and then the others in the games folder. One on a drive that is away comes back with it."""
    home = games_folder()
    at_home = filter(None, (spec_in(home / name) for name in names_in(home)))
    return list(dict.fromkeys([*filter(os.path.exists, _kept()), *at_home]))


def note_opened(game: Path) -> None:
    if not is_bundled(game):
        _keep([game, *(other for other in _kept() if other != game)])


def forget(game: Path) -> None:
    """Its files stay."""
    _keep([other for other in _kept() if other != game])


def _list_file() -> Path:
    return settings_file().with_name("recent.json")


def _kept() -> list[Path]:
    try:
        return [Path(path) for path in json.loads(_list_file().read_bytes())["games"] if os.path.isabs(path)]
    except (OSError, ValueError, LookupError, TypeError):
        return []


def _keep(games: list[Path]) -> None:
    with suppress(OSError):
        keep_file(_list_file(), json.dumps({"games": list(map(str, games[:_MOST_KEPT]))}, indent=1))
