"""What a window has seen of a game's files: its `stamps`. An edit is refused if those sent with it are old."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cardgen.editing.change import checksum_of, on_disk
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, CardgenError
from cardgen.server.live_game import LiveGame

_NEVER_EDITED = (".ttf", ".otf", ".ttc", ".woff", ".woff2", ".pdf")


def checksums_of(live: LiveGame) -> dict[str, str]:
    """By each file's path within the game's folder."""
    folder, checksums = str(live.folder), {}
    for path, state in live.watch.states.items():
        if path.startswith(folder) and not is_picture(path) and not path.lower().endswith(_NEVER_EDITED):
            with suppress(BadValue, CardgenError, OSError, ValueError):
                checksums[Path(path).relative_to(folder).as_posix()] = _checksum(path, state)
    return checksums


@lru_cache(maxsize=1024)
def _checksum(path: str, _state: object) -> str:
    """`_state` is only there to tell the file's contents apart in the memo."""
    return checksum_of(on_disk(Path(path)))
