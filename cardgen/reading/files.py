"""Opening users' files, and finding those that come with cardgen."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.model import limits
from cardgen.model.limits import Limit
from cardgen.model.lookups import Lookups
from cardgen.model.problems import BadValue, Source, refusal
from cardgen.reading.encoding import decode

_PACKAGE = Path(__file__).resolve().parent.parent
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent  # a wheel, or a checkout
DATA = _BUNDLED / "data"
TEMPLATES = _BUNDLED / "templates"
THEMES = TEMPLATES / "themes"
_DIGEST_LENGTH = 16  # a picture's digest is part of a look
_lookups: ContextVar[Lookups] = ContextVar("lookups")


def is_file(path: Path) -> bool:
    """False too for a name that the system refuses, such as a very long one."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.is_dir()


def is_within(path: Path, folder: Path) -> bool:
    """False too for a name that the system refuses, and for a link that leads back to itself."""
    try:
        return _real(path).is_relative_to(_real(folder))
    except (OSError, ValueError, RuntimeError):
        return False


def _real(path: Path) -> Path:
    """cardgen's own files stay where they are while it runs; a user's may become links."""
    is_bundled = str(path).startswith(f"{TEMPLATES}{os.sep}") and ".." not in path.parts
    return _real_bundled(path) if is_bundled else path.resolve()


_real_bundled = lru_cache(maxsize=1024)(Path.resolve)


def read_bytes(path: Path, limit: Limit = limits.TEXT_FILE) -> bytes:
    try:
        if not is_file(path):
            raise BadValue("this is a folder, not a file" if path.is_dir() else "there is no such file")
        limit.check(path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", Source(path)) from error
    except ValueError as bad:
        raise refusal(str(bad), Source(path)) from bad
    if lookups := _lookups.get(None):
        lookups.record(("file", str(path)), digest_of_bytes(content))
    return content


@contextmanager
def recorded_in(lookups: Lookups) -> Iterator[None]:
    """Each file that the block reads, with the digest of the very bytes that it got."""
    token = _lookups.set(lookups)
    try:
        yield
    finally:
        _lookups.reset(token)


def digest_of_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]


def digest_of(path: Path) -> str:
    """That of its bytes, without holding them all."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]


def read_text(path: Path, limit: Limit = limits.TEXT_FILE) -> str:
    """A text file in whatever encoding it was saved, with `\\n` for every line end."""
    try:
        return decode(read_bytes(path, limit)).text
    except BadValue as bad:
        raise refusal(str(bad), Source(path)) from bad


def names_of_files(folders: Iterable[Path], endings: tuple[str, ...]) -> list[str]:
    """Each as its path from its folder, without the ending."""
    found = ((folder, path) for folder in folders for path in sorted(folder.rglob("*")))
    return [path.relative_to(folder).with_suffix("").as_posix() for folder, path in found if path.suffix in endings]


def bundled_yaml(path: Path) -> Any:
    """One of cardgen's own word lists, read quickly and with no lines. Every value is text, even `no`."""
    import yaml

    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
