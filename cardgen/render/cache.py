"""What is kept from one run for the next, in the user's own cache folder, where no game can put anything.

An entry is plain bytes after a checksum of them and their key. One that is missing, damaged, half written or cannot be
written only costs time.
"""

import hashlib
import os
import re
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import cardgen
from cardgen.reading.files import TEMPLATES

MOST_BYTES = 256_000_000
_LEAST_COUNTED = 32_000  # bytes for an entry, so that their number is bounded too
_CHECKSUM_BYTES = 32
_READ_ONCE = ("icon-library", "symbols.yaml")  # by a process, and so not among any game's lookups
_OUR_NAMES = re.compile(r"[0-9a-f]{64}\.kept")


def cache_folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    folder = user_cache_path("cardgen", appauthor=False)
    if not folder.is_absolute():  # with no home folder; the current one may be a stranger's game
        raise FileNotFoundError(folder)
    return folder


@cache
def _software() -> str:
    """cardgen's own files, since a checkout changes under one version number, and every library's version."""
    is_app = getattr(sys, "frozen", False)  # the folder app has all its Python within one file
    own = [sys.executable] if is_app else [os.path.dirname(cardgen.__file__)]
    own += [str(TEMPLATES / name) for name in _READ_ONCE]
    files = sorted(state for path in own for state in _states_under(path))
    libraries: list[str] = []
    for folder in filter(None, sys.path):
        with suppress(OSError):  # these names hold the versions, and importlib.metadata is slow to load
            libraries += sorted(name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info")))
    versions = (cardgen.__version__, libraries, sys.version, zlib.ZLIB_RUNTIME_VERSION)
    return hashlib.sha256(ascii((files, versions)).encode()).hexdigest()


def _states_under(path: str) -> Iterator[tuple[str, int, int]]:
    """By size and time, which is how Python itself tells that they have changed."""
    with suppress(OSError):
        status = os.stat(path)
        if not stat.S_ISDIR(status.st_mode):
            yield path, status.st_size, status.st_mtime_ns
        elif not path.endswith(("__pycache__", "bundled")):  # a wheel's games and templates
            for name in os.listdir(path):
                yield from _states_under(f"{path}/{name}")


class Cache:
    """A key is anything whose `repr` spells all that the entry was made from."""

    def __init__(self) -> None:
        self._has_grown = False
        self._is_open = True

    def get(self, key: object) -> bytes | None:
        with suppress(OSError):
            path = _path_of(key)
            with path.open("rb") as file:
                checksum, content = file.read(_CHECKSUM_BYTES), file.read(os.fstat(file.fileno()).st_size)
            if checksum == _checksum(path, content):
                with suppress(OSError):
                    os.utime(path)  # its time decides only what is dropped first
                return content
        return None

    def put(self, key: object, content: bytes) -> None:
        if not self._is_open or len(content) > MOST_BYTES // 8:
            return
        self._has_grown = True
        with suppress(OSError):
            path = _path_of(key)
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.write_bytes(_checksum(path, content) + content)

    def keep_no_more(self) -> None:
        """For a run whose files changed under it, so that its keys may not say what was drawn."""
        self._is_open = False

    def trim(self) -> None:
        """Drops what was used longest ago, and never a file that is not an entry."""
        if not self._has_grown:
            return
        with suppress(OSError), os.scandir(cache_folder()) as listing:
            entries = [(entry.stat(), entry.path) for entry in listing if _OUR_NAMES.fullmatch(entry.name)]
            room = MOST_BYTES
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
                room -= max(status.st_size, _LEAST_COUNTED)
                if room < 0:
                    with suppress(OSError):
                        os.unlink(path)


def _path_of(key: object) -> Path:
    return cache_folder() / f"{hashlib.sha256(ascii((_software(), key)).encode()).hexdigest()}.kept"


def _checksum(path: Path, content: bytes) -> bytes:
    checksum = hashlib.sha256(path.name.encode())
    checksum.update(content)
    return checksum.digest()
