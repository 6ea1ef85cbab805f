"""The changes that have been saved, to undo and redo them."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.editing.change import Change, checksum_of, on_disk
from cardgen.editing.patches import Patch
from cardgen.editing.saving import Files, changed_meanwhile, remove_if_empty, replace_files
from cardgen.model.problems import BadValue

_MOST_STEPS = 1_000
_MOST_BYTES = 200_000_000


class _Step(NamedTuple):
    """One that is done has the patches that undo it, and one that is undone those that do it again."""

    label: str
    merge: str
    folder: Path
    patches: Mapping[Path, Patch]
    made: list[Path]  # folders

    @property
    def size(self) -> int:
        return sum(len(patch.middle or b"") for patch in self.patches.values())

    def leads_to(self, merge: str, files: Files) -> bool:
        shared = self.patches.keys() & files.keys()
        is_unbroken = all(self.patches[path].fits == checksum_of(files[path][0]) for path in shared)
        return bool(merge) and merge == self.merge and is_unbroken

    def joined(self, later: "_Step", files: Files) -> "_Step":
        """`files` are those that the later one changed."""
        untouched = {path: patch for path, patch in self.patches.items() if path not in files}
        from_the_start = {
            path: (self.patches[path].applied(before) if path in self.patches else before, after)
            for path, (before, after) in files.items()
        }
        return later._replace(patches=untouched | _way_back(from_the_start), made=self.made + later.made)

    def taken(self) -> "_Step":
        """Patches the files. Returns the step that would take that back."""
        files = {}
        for path, patch in self.patches.items():
            present = on_disk(path)
            if checksum_of(present) != patch.fits:
                raise changed_meanwhile(path)
            files[path] = (present, patch.applied(present))
        replace_files(self.folder, files)
        return self._replace(patches=_way_back(files))


def _way_back(files: Files) -> dict[Path, Patch]:
    return {path: Patch.between(after, before) for path, (before, after) in files.items() if before != after}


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
        """`seen` has the files' checksums as the user saw them. Steps in a row with one `merge` are undone as one."""
        files = change.files
        if not files:
            return
        for path, seen_as in (seen or {}).items():
            real = (change.folder / path).resolve()
            if real in files and checksum_of(files[real][0]) != seen_as:
                raise changed_meanwhile(real)
        with self._lock:
            step = _Step(label, merge, change.folder, _way_back(files), replace_files(change.folder, files))
            if self._done and not self._undone and self._done[-1].leads_to(merge, files):
                step = self._done.pop().joined(step, files)
            self._undone.clear()
            if step.patches:
                self._done.append(step)
            else:
                remove_if_empty(step.made)
            self._forget_oldest()

    def undo(self) -> str:
        with self._lock:
            if not self._done:
                raise BadValue("there is nothing to undo", "nothing-to-undo")
            self._undone.append(self._done[-1].taken())
            step = self._done.pop()
            remove_if_empty(step.made)
            return step.label

    def redo(self) -> str:
        with self._lock:
            if not self._undone:
                raise BadValue("there is nothing to redo", "nothing-to-undo")
            self._done.append(self._undone[-1].taken())
            return self._undone.pop().label

    def _forget_oldest(self) -> None:
        size = sum(step.size for step in self._done)
        while len(self._done) > 1 and (size > self._most_bytes or len(self._done) > _MOST_STEPS):
            size -= self._done.pop(0).size
