"""The changes that have been saved, to undo and redo them."""

import hashlib
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.change import Change, Content, on_disk
from cardgen.editing.saving import Files, changed_meanwhile, remove_if_empty, replace_files
from cardgen.model.problems import BadValue

_MOST_STEPS = 1_000
_MOST_BYTES = 200_000_000


def stamp(path: Path) -> str:
    """Differs whenever its bytes do. Empty if there is no such file."""
    return stamp_of(on_disk(path))


def stamp_of(content: Content) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()[:16]


class _Step(NamedTuple):
    label: str
    merge: str
    folder: Path
    files: Files
    made: list[Path]  # folders

    @property
    def size(self) -> int:
        return sum(len(content or b"") for pair in self.files.values() for content in pair)

    def leads_to(self, later: "_Step") -> bool:
        shared = self.files.keys() & later.files.keys()
        is_unbroken = all(self.files[path][1] == later.files[path][0] for path in shared)
        return bool(self.merge) and self.merge == later.merge and is_unbroken

    def joined(self, later: "_Step") -> "_Step":
        files = dict(self.files)
        for path, (before, after) in later.files.items():
            files[path] = (files[path][0] if path in files else before, after)
        differing = {path: (before, after) for path, (before, after) in files.items() if before != after}
        return later._replace(files=differing, made=self.made + later.made)


class History:
    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._lock = threading.Lock()

    @property
    def undo_label(self) -> str:
        return "".join(step.label for step in self._done[-1:])

    @property
    def redo_label(self) -> str:
        return "".join(step.label for step in self._undone[-1:])

    def commit(self, change: Change, label: str, seen: Mapping[Path, str] | None = None, merge: str = "") -> None:
        """`seen` has the stamps of files as the user saw them. Steps in a row with one `merge` are undone as one."""
        files = change.files
        if not files:
            return
        for path, seen_as in (seen or {}).items():
            real = (change.folder / path).resolve()
            if real in files and stamp_of(files[real][0]) != seen_as:
                raise changed_meanwhile(real)
        with self._lock:
            step = _Step(label, merge, change.folder, files, replace_files(change.folder, files))
            if self._done and not self._undone and self._done[-1].leads_to(step):
                step = self._done.pop().joined(step)
            self._undone.clear()
            if step.files:
                self._done.append(step)
            else:
                remove_if_empty(step.made)
            self._forget_oldest()

    def undo(self) -> str:
        with self._lock:
            if not self._done:
                raise BadValue("there is nothing to undo", "nothing-to-undo")
            step = self._done[-1]
            replace_files(step.folder, {path: (after, before) for path, (before, after) in step.files.items()})
            remove_if_empty(step.made)
            self._undone.append(self._done.pop())
            return step.label

    def redo(self) -> str:
        with self._lock:
            if not self._undone:
                raise BadValue("there is nothing to redo", "nothing-to-undo")
            step = self._undone[-1]
            replace_files(step.folder, step.files)
            self._done.append(self._undone.pop())
            return step.label

    def _forget_oldest(self) -> None:
        size = sum(step.size for step in self._done)
        while len(self._done) > 1 and (size > self._most_bytes or len(self._done) > _MOST_STEPS):
            size -= self._done.pop(0).size
