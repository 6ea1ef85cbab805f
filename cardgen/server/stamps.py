"""What a window has seen of a game's files. It sends these back with an edit, which is refused if they are old."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cardgen.editing.history import stamp
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, CardgenError
from cardgen.server.live_game import LiveGame

_NEVER_EDITED = (".ttf", ".otf", ".ttc", ".woff", ".woff2", ".pdf")


def stamps_of(live: LiveGame) -> dict[str, str]:
    """By each file's path within the game's folder."""
    folder, stamps = str(live.folder), {}
    for path, state in live.watch.stamps.items():
        if path.startswith(folder) and not is_picture(path) and not path.lower().endswith(_NEVER_EDITED):
            with suppress(BadValue, CardgenError, OSError, ValueError):
                stamps[Path(path).relative_to(folder).as_posix()] = _stamp(path, state)
    return stamps


@lru_cache(maxsize=1024)
def _stamp(path: str, _state: object) -> str:
    return stamp(Path(path))
