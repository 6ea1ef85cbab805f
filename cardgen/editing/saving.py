"""Replacing several files, all or none, and never over what another program wrote."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from cardgen.editing.change import Content, on_disk, within
from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.pipeline.folder import DISK_FULL

Files = Mapping[Path, tuple[Content, Content]]  # what each must hold now, and what it is to hold


def changed_meanwhile(path: Path) -> CardgenError:
    message = "was changed by another program or window, and is left as that wrote it; look, and try again"
    return refusal(message, Source(path), "changed-meanwhile")


def replace_files(folder: Path, files: Files) -> list[Path]:
    """Returns the folders that it had to make, the outermost first."""
    drafts: dict[Path, Path] = {}
    made: list[Path] = []
    replaced: list[Path] = []
    path = folder
    try:
        for path, (_, new) in files.items():
            if within(folder, path) != path:  # a link has taken the place of a file or a folder
                raise changed_meanwhile(path)
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "it is read-only")
            if new is not None:
                made += _make_folders(path.parent)
                drafts[path] = _draft_name(path)
                _write(drafts[path], new, like=path)
        for path, (old, _) in files.items():  # as late as can be
            if on_disk(path) != old:
                raise changed_meanwhile(path)
        for path in files:
            if path in drafts:
                drafts[path].replace(path)
            else:
                path.unlink()
            replaced.append(path)
    except OSError as error:
        for done in replaced:
            _put_back(done, files[done][0])
        raise refusal(_explained(error), Source(path), "cannot-write") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        remove_if_empty(made)
    return made


def remove_if_empty(folders: list[Path]) -> None:
    for folder in reversed(folders):
        with suppress(OSError):
            folder.rmdir()


def _make_folders(folder: Path) -> list[Path]:
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    return missing[::-1]


def _draft_name(path: Path) -> Path:
    return path.with_name(f".cardgen-{uuid4().hex[:8]}.draft")


def _write(draft: Path, data: bytes, like: Path) -> None:
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):  # a new file has no mode to keep, and some drives have none at all
        shutil.copymode(like, draft)


def _put_back(path: Path, old: Content) -> None:
    with suppress(OSError):  # the first failure is the one to tell of
        if old is None:
            path.unlink()
        else:
            _write(draft := _draft_name(path), old, like=path)
            draft.replace(path)


def _explained(error: OSError) -> str:
    if error.errno in DISK_FULL:
        advice = "the disk is full; free some space"
    else:
        advice = "if it is open in a spreadsheet or another program, close it there"
    return f"cannot be saved ({error.strerror}): {advice}. Nothing was changed"
