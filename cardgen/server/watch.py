"""Knowing when a game's files change, without searching the folder that it lies in."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from itertools import islice
from pathlib import Path

FileState = tuple[int, ...] | None  # its times, size and inode; None where there is no file
_READS = frozenset(("open", "os.listdir", "os.scandir"))
_SETTLING = 0.02  # seconds for an editor to finish a save that it has begun
_MOST_FOLDERS = 200
_noting: ContextVar["Watch | None"] = ContextVar("noting", default=None)


class Watch:
    """A folder's state changes when a file appears in it, which is how a file that was missed is noticed.

    Nothing is ever dropped: a reading opens its layouts and pictures only as their cards' turns come.
    """

    def __init__(self) -> None:
        self._states: dict[str, FileState] = {}
        self._revision = time.time_ns() // 1_000_000  # a page that outlives its server must not meet the same number
        self._lock = threading.Lock()

    def revision(self) -> int:
        """A number that grows whenever a watched file has changed."""
        with self._lock:
            if any(_state_of(path) != state for path, state in list(self._states.items())):
                time.sleep(_SETTLING)
                self._move_on()
            return self._revision

    def note_saved(self) -> None:
        """After the editor's own save, which is known to be whole."""
        with self._lock:
            self._move_on()

    @property
    def states(self) -> dict[str, FileState]:
        return dict(self._states)

    def _move_on(self) -> None:
        self._states.update({path: _state_of(path) for path in list(self._states)})
        self._revision += 1

    def add(self, *paths: str | Path) -> None:
        for path in map(os.path.abspath, paths):
            if path not in self._states:
                self._states[path] = _state_of(path)

    def add_folders_in(self, folder: Path) -> None:
        self.add(*islice(_folders_in(folder), _MOST_FOLDERS))

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Watches every file that the block reads and every folder that it lists, from just before it does."""
        _listen()
        token = _noting.set(self)
        try:
            yield
        finally:
            _noting.reset(token)


def _state_of(path: str) -> FileState:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def _folders_in(folder: Path) -> Iterator[str]:
    for parent, folders, _ in os.walk(folder):
        folders[:] = [name for name in folders if name != "output" and not name.startswith(".")]
        yield parent


@cache
def _listen() -> None:
    """Python's audit events tell of every read, whichever library makes it, so no reader can be forgotten."""
    sys.addaudithook(_heard)


def _heard(event: str, arguments: tuple[object, ...]) -> None:
    if event in _READS and (watch := _noting.get()) and isinstance(arguments[0], str | Path):
        path = str(arguments[0])
        is_code = path.endswith(".py") or "__pycache__" in path
        flags = arguments[2] if event == "open" else 0
        is_written = isinstance(flags, int) and flags & os.O_WRONLY  # every save has a draft of a new name
        if not is_code and not is_written and "\0" not in path:
            watch.add(path)
