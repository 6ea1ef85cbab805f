"""The editor's port, secret and games' addresses, kept beside the settings so that its links outlive a restart."""

import json
import re
import secrets
import threading
from contextlib import suppress
from pathlib import Path

from cardgen.pipeline.manifest import Json
from cardgen.pipeline.settings import keep_file, settings_file

_MOST_GAMES = 500


class EditorFile:
    """Only its owner may read it. If it cannot be kept, the editor still runs, and its links end with it."""

    def __init__(self) -> None:
        self._path = settings_file().with_name("editor.json")
        self._lock = threading.RLock()
        self._games: dict[str, list[Path]] = {}
        kept = self._read()
        port, secret = kept.get("port"), str(kept.get("secret"))
        self.port: int = port if type(port) is int and 0 < port < 65_536 else 0
        self.secret = secret if re.fullmatch("[0-9a-f]{32}", secret) else secrets.token_hex(16)

    def change_secret(self) -> None:
        self.secret = secrets.token_hex(16)

    def games(self) -> dict[str, list[Path]]:
        """Read afresh, since a second `cardgen edit` adds its game here."""
        with self._lock, suppress(AttributeError, TypeError):
            for name, paths in self._read().get("games", {}).items():
                known = self._games.setdefault(name, [])
                known += [Path(path) for path in paths if Path(path) not in known]
        return {name: list(paths) for name, paths in self._games.items()}

    def add_game(self, name: str, path: Path) -> None:
        with self._lock:
            paths = self.games().get(name, [])
            if path not in paths:
                self._games[name] = [*paths, path]
                self.save()

    def save(self) -> None:
        with self._lock, suppress(OSError):
            games = {name: list(map(str, paths)) for name, paths in list(self.games().items())[-_MOST_GAMES:]}
            kept = {"port": self.port, "secret": self.secret, "games": games}
            keep_file(self._path, json.dumps(kept, indent=1), mode=0o600)

    def _read(self) -> Json:
        try:
            return dict(json.loads(self._path.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}
