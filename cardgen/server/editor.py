"""The games that are open in `cardgen edit`."""

import os
from pathlib import Path

from cardgen.editing.games.recent import note_opened
from cardgen.editing.history import History
from cardgen.editing.own_spec import spec_made_for
from cardgen.options.declared import Options
from cardgen.reading.load import locate
from cardgen.server.editor_file import EditorFile
from cardgen.server.engine import ENGINE
from cardgen.server.gallery import Gallery
from cardgen.server.grid.calls import calls as grid
from cardgen.server.live_game import LiveGame, name_for
from cardgen.server.look.calls import calls as look
from cardgen.server.loose_pictures import LoosePictures
from cardgen.server.playtest.calls import calls as playtest
from cardgen.server.preview.calls import calls as preview
from cardgen.server.printing.calls import calls as printing
from cardgen.server.rules.calls import calls as rules
from cardgen.server.start.calls import calls as start
from cardgen.server.window import Window

_VIEWS = (start, grid, look, rules, preview, playtest, printing)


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
        self._handlers = {name: handler for view in _VIEWS for name, handler in view.handlers.items()}
        self._gallery = Gallery()
        self.loose_pictures = LoosePictures()  # the start page's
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

    def _opened(self, name: str) -> LiveGame | None:
        with ENGINE:
            paths = self._kept.games().get(name, [])
            if name not in self._games and (found := next(filter(os.path.exists, paths), None)):
                live = self._games[name] = LiveGame(found, self.options)
                live.name, live.paths = name, paths
            return self._games.get(name)
