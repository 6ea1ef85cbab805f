"""Changing an output folder all at once or not at all.

New files are written to a hidden folder beside the old. Then a journal names them, the old ones are moved aside and
the new ones moved in. Removing the journal is the moment at which the build counts; until then, anyone who finds the
journal puts the old files back.
"""

import errno
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path, PurePosixPath

from cardgen.model.problems import Source, refusal
from cardgen.reading.files import is_within

_WORK = ".cardgen-work"
DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def safe_among(folder: Path, paths: Iterable[object]) -> list[str]:
    """Of paths that were read from a file, those that stay inside the folder."""

    @cache
    def leads_inside(parent: PurePosixPath) -> bool:
        return is_within(folder / parent, folder)

    def is_safe(path: str) -> bool:
        parts = PurePosixPath(path)
        is_plain = not parts.is_absolute() and ".." not in parts.parts and not any(char in path for char in "\\:\0")
        return is_plain and bool(parts.name) and leads_inside(parts.parent)

    return [path for path in paths if isinstance(path, str) and is_safe(path)]


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._work = path / _WORK
        self._journal = self._work / "journal.json"
        self._old = self._work / "old"
        # Workers of a killed build may still be writing to theirs.
        self.staging = self._work / f"new-{os.getpid()}"

    def stage(self, paths: Iterable[str]) -> None:
        for parent in {PurePosixPath(path).parent for path in paths}:
            (self.staging / parent).mkdir(parents=True, exist_ok=True)

    def write(self, files: Mapping[str, bytes], stale: Sequence[str] = ()) -> None:
        """Stages and commits, for files that are at hand."""
        self.stage(files)
        for path, content in files.items():
            (self.staging / path).write_bytes(content)
        self.commit(list(files), stale)

    def commit(self, new: list[str], stale: Sequence[str]) -> None:
        if unsafe := set(new).difference(safe_among(self.path, new)):
            link = Source((self.path / min(unsafe)).parent)
            raise refusal("is a link that leads out of the output folder; remove it", link, code="output-link")
        replaced = [path for path in (*stale, *new) if os.path.lexists(self.path / path)]
        self._old.mkdir(parents=True, exist_ok=True)
        (draft := self._work / "journal.new").write_text(json.dumps({"new": new, "old": replaced}), encoding="utf-8")
        draft.replace(self._journal)
        for number, path in enumerate(replaced):
            with suppress(FileNotFoundError):  # two names may be one file where letter case does not count
                os.replace(self.path / path, self._old / str(number))
        for parent in {(self.path / path).parent for path in new}:
            parent.mkdir(parents=True, exist_ok=True)
        for path in new:
            os.replace(self.staging / path, self.path / path)
        self._journal.unlink()
        self._prune(stale)

    def mend(self) -> None:
        """Undoes a commit that did not finish, and clears away what any build left."""
        if self._work.is_symlink() or self._old.is_symlink():
            raise refusal("is a link that cardgen did not make; remove it", Source(self._work), code="output-link")
        if self._journal.exists():
            try:
                journal = json.loads(self._journal.read_text(encoding="utf-8"))
                new, old = list(journal["new"]), list(journal["old"])
                added = set(new) - set(old)
            except (ValueError, LookupError, TypeError) as error:
                raise refusal("is damaged; remove this folder and build again", Source(self._work)) from error
            for path in safe_among(self.path, added):
                with suppress(FileNotFoundError, NotADirectoryError):
                    (self.path / path).unlink()
            for number, path in enumerate(old):
                if safe_among(self.path, [path]) and os.path.lexists(self._old / str(number)):
                    os.replace(self._old / str(number), self.path / path)
            self._journal.unlink()
            self._prune(safe_among(self.path, added))
        shutil.rmtree(self._work, ignore_errors=True)

    def _prune(self, removed: Iterable[str]) -> None:
        parents = {parent for path in removed for parent in PurePosixPath(path).parents[:-1]}
        for parent in sorted(parents, reverse=True):
            with suppress(OSError):
                (self.path / parent).rmdir()


@contextmanager
def opened(path: Path) -> Iterator[OutputFolder]:
    """The folder, mended, and ours alone until the block ends. A second build waits its turn."""
    folder = OutputFolder(path)
    try:
        if path.is_symlink():
            raise refusal("is a link; name the folder that you mean with --out", Source(path), code="output-link")
        path.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            folder.mend()
            try:
                yield folder
            finally:
                folder.mend()
    except OSError as error:
        raise refusal(_explained(error), Source(_blamed(error, path)), code="cannot-write") from error
    except MemoryError as error:
        raise refusal("ran out of memory; try a lower --dpi. The earlier files are unchanged", Source(path)) from error


def _blamed(error: OSError, folder: Path) -> Path:
    names = (str(name) for name in (error.filename, error.filename2) if name)
    return Path(next((name for name in names if _WORK not in name), folder))


def _explained(error: OSError) -> str:
    if error.errno in DISK_FULL:
        advice = "the disk is full; free some space, or choose another folder with --out"
    elif error.errno in (errno.EEXIST, errno.ENOTDIR):
        advice = "a file is where a folder should be; move it, or choose another folder with --out"
    else:
        advice = "if it is open in a viewer, close it; if the folder is read-only, choose another with --out"
    return f"cannot be written ({error.strerror}): {advice}. The earlier files are unchanged"


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system drops the lock when its process dies, so a killed build blocks nobody."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile
        import zlib

        name = f"cardgen-{zlib.crc32(os.fsencode(os.path.normcase(folder.resolve()))):x}.lock"
        with open(Path(tempfile.gettempdir(), name), "ab") as file:
            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # its word for "still locked after ten seconds"
                        raise
            yield
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
