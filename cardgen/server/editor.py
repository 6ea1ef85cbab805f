"""The games that are open in `cardgen edit`."""

import os
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from cardgen.editing.games.creating import copy_game
from cardgen.editing.games.home import is_bundled
from cardgen.editing.games.recent import note_opened
from cardgen.editing.history import History
from cardgen.editing.own_spec import spec_made_for
from cardgen.options.declared import Options
from cardgen.reading.load import locate
from cardgen.server.calls import Handler
from cardgen.server.editor_file import EditorFile
from cardgen.server.engine import ENGINE
from cardgen.server.gallery import Gallery
from cardgen.server.live_game import LiveGame, name_for
from cardgen.server.window import Window

_FOLDERS = ("preview", "start", "grid", "look", "rules", "printing")


def _handlers() -> dict[str, Handler]:
    packages = [f"cardgen.server.{folder}" for folder in _FOLDERS]
    modules = [f"{package}.calls" for package in packages if find_spec(package) and find_spec(f"{package}.calls")]
    return {name: handler for module in modules for name, handler in import_module(module).calls.handlers.items()}


def address_of(game: str | Path, kept: EditorFile) -> str:
    """Raises CardgenError if there is no such game. The address outlives the process, and works in one that runs."""
    path = spec_made_for(locate(game))
    name = next((name for name, paths in kept.games().items() if path in paths), name_for(path))
    kept.add_game(name, path)
    note_opened(path)
    return f"/{kept.secret}/game/{name}/"


class Editor:
    def __init__(self, options: Options, kept: EditorFile) -> None:
        self.options, self._kept = options, kept
        self._handlers, self._gallery = _handlers(), Gallery()
        self._games: dict[str, LiveGame] = {}
        self._histories: dict[Path, History] = {}

    def open(self, game: str | Path) -> str:
        """Returns its address."""
        return address_of(game, self._kept)

    def window(self, name: str = "") -> Window | None:
        """With no name, the start page. None if the game is unknown or gone."""
        live = self._games.get(name) or (self._opened(name) if name else None)
        return Window(self._handlers, self._gallery, live, self) if live or not name else None

    def history(self, live: LiveGame) -> History:
        return self._histories.setdefault(live.paths[0], History())

    def follow(self, live: LiveGame, spec: Path) -> None:
        """The game has been given a spec, and keeps its address."""
        if spec != live.path:
            live.paths.append(spec)
            live.watch.add(spec)
            self._kept.add_game(live.name, spec)
            note_opened(spec)

    def own_copy(self, live: LiveGame) -> Path:
        with ENGINE:
            return copy_game(live.path) if is_bundled(live.path) else live.path

    def _opened(self, name: str) -> LiveGame | None:
        with ENGINE:
            paths = self._kept.games().get(name, [])
            if name not in self._games and (found := next(filter(os.path.exists, paths), None)):
                live = self._games[name] = LiveGame(found, self.options)
                live.name, live.paths = name, paths
            return self._games.get(name)
