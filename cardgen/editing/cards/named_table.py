"""Where a spec names a table: in a deck or in the pool, alone or in a list, by its file or with more keys."""

from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editing.cards.game_files import GameFiles
from cardgen.reading.yaml_file import KeyPath


class NamedTable(NamedTuple):
    files: GameFiles
    key: KeyPath  # of its file's name, or of the keys that hold that
    outer: KeyPath = ()  # of a deck whose `sheet` and `columns` serve for it

    @property
    def path(self) -> Path:
        return self.files.folder / str(self.files.get(self.file_key, "")).replace("\\", "/")

    @property
    def file_key(self) -> KeyPath:
        return (*self.key, "table") if self._has_keys else self.key

    def get(self, name: str) -> Any:
        """Its `sheet` or its `columns`."""
        return self.files.get((*self._holder(name), name)) if self._has_keys or self.outer else None

    def place_for(self, name: str) -> KeyPath:
        """Where that key is to be written."""
        if not self._has_keys and not self.outer:
            self.files.spec().set(self.key, {"table": self.files.get(self.key)})
        return (*self._holder(name), name)

    def _holder(self, name: str) -> KeyPath:
        is_its_own = name in self.files.get(self.key, {}) or not self.outer
        return self.key if is_its_own else self.outer

    @property
    def _has_keys(self) -> bool:
        return isinstance(self.files.get(self.key), dict)


def named_tables(files: GameFiles, key: KeyPath, outer: KeyPath = ()) -> list[NamedTable]:
    written = files.get(key)
    if isinstance(written, list):
        return [NamedTable(files, (*key, index), outer) for index in range(len(written))]
    return [NamedTable(files, key, outer)] if written else []
