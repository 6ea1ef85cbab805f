"""Changing values in a YAML file, and nothing else in it."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import yaml_edit

from cardgen.editing.change import Change
from cardgen.editing.yaml_data import MISSING, Aliases, put_at, read_data, value_at
from cardgen.editing.yaml_order import reordered
from cardgen.editing.yaml_values import as_text, spelt, spelt_key
from cardgen.model.problems import CardgenError, Source, refusal
from cardgen.reading.yaml_file import KeyPath

_QUOTES = {"single-quoted": "'", "double-quoted": '"'}
_SEED = "cardgen-new-file"  # the editing library needs a key to start from


class YamlFile:
    """Each edit is made twice, on plain data and on the text, and the text must then read as the data."""

    _file: yaml_edit.YamlFile

    def __init__(self, change: Change, path: Path) -> None:
        self._change, self._path = change, path
        self._depth = 0
        self._text: str | None = None

    def get(self, key: KeyPath, default: Any = None) -> Any:
        self._load()
        found = value_at(self._data, key)
        return default if found is MISSING else deepcopy(found)

    def keys_of(self, key: KeyPath) -> list[str]:
        """Far quicker than a copy of all that they hold."""
        self._load()
        found = value_at(self._data, key)
        return list(found) if isinstance(found, dict) else []

    def set(self, key: KeyPath, value: Any) -> None:
        """Missing parents are made. What an alias shares changes for all where it is defined, and elsewhere for one."""
        with self.together():
            value = as_text(value)
            if value_at(self._data, key) != value:
                for place in self._places(key):
                    put_at(self._data, place, deepcopy(value))
                self._respell(key)

    def remove(self, key: KeyPath) -> None:
        with self.together():
            if value_at(self._data, key) is not MISSING:
                for place in self._places(key, only_parents=True):
                    del value_at(self._data, place[:-1])[place[-1]]
                if (container := self._container(key[:-1])) is not None:
                    del container[_own_key(container, key[-1])]

    def insert(self, key: KeyPath, index: int, value: Any) -> None:
        with self.together():
            items = value_at(self._data, key)
            if not isinstance(items, list) or not items:
                self.set(key, [value])
                return
            count = len(items)
            self.set((*key, count), value)
            if index < count:
                self.reorder(key, [*range(index), count, *range(index, count)])

    def rename(self, key: KeyPath, name: str) -> None:
        with self.together():
            name = as_text(name)
            for place in self._places(key, only_parents=True):
                mapping = value_at(self._data, place[:-1])
                renamed = {name if old == key[-1] else old: value for old, value in mapping.items()}
                mapping.clear()
                mapping.update(renamed)
            if (container := self._container(key[:-1])) is not None:
                container.rename_key(_own_key(container, key[-1]), spelt_key(name))

    def reorder(self, key: KeyPath, order: Sequence[int]) -> None:
        """`order` has the entries' present indexes, in their new order."""
        with self.together():
            for place in (key, *self._aliases.get(key, ())):
                items = value_at(self._data, place)
                items[:] = [items[index] for index in order]
            self._file = yaml_edit.YamlFile.parse(str(self._file))  # for true offsets
            if entries := self._container(key):
                text = reordered(str(self._file), [entry.byte_range() for entry in entries], order)
                self._file = yaml_edit.YamlFile.parse(text)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The edits within are read back once, at the end, which is far quicker for many."""
        self._load()
        self._depth += 1
        try:
            if self._depth == 1:
                text = self._text or ""
                self._file = yaml_edit.YamlFile.parse(
                    f"{text.rstrip()}\n{_SEED}: 0\n".lstrip() if self._is_new else text
                )
            yield
            if self._depth == 1:
                self._save()
        except BaseException as error:
            self._text = None
            traceback.clear_frames(error.__traceback__)
            if isinstance(error, yaml_edit.YamlError | LookupError):
                raise self._unsafe() from error
            raise
        finally:
            self._depth -= 1
            if not self._depth:  # the library's objects must be freed by the thread that made them
                vars(self).pop("_file", None)

    def _load(self) -> None:
        if self._depth or (text := self._change.read_text(self._path)) == self._text:
            return
        self._aliases: Aliases = {}
        self._is_new = not any(line.partition("#")[0].strip() for line in text.split("\n"))
        self._data = {} if self._is_new else read_data(text, self._path, self._aliases)
        self._text = text

    def _save(self) -> None:
        text = str(self._file).replace(f"{_SEED}: 0\n", "") if self._is_new else str(self._file)
        before, self._text = self._text, None
        if self._is_new and (text == before or not self._data):
            return
        if not self._reads_as_data(text):
            raise self._unsafe()
        if text != before:
            self._change.write_text(self._path, text)

    def _reads_as_data(self, text: str) -> bool:
        try:
            return bool(read_data(text, self._path, {}) == self._data)
        except CardgenError:
            return False

    def _unsafe(self) -> CardgenError:
        cause = "cannot be changed here without changing something else in it, such as a value shared with & and *"
        return refusal(f"{cause}; make this change in a text editor", Source(self._path), "unsafe-edit")

    def _places(self, key: KeyPath, only_parents: bool = False) -> list[KeyPath]:
        """With those that aliases make of it."""
        places = [key, *((*parent, key[-1]) for parent in self._aliases.get(key[:-1], ()))]
        return list(dict.fromkeys(places if only_parents else [*places, *self._aliases.get(key, ())]))

    def _written(self, key: KeyPath) -> tuple[Any, int]:
        """The deepest container on the way to `key` that is written there, and how many keys lead to it."""
        document = self._file.documents()[0]
        container: Any = document.as_mapping()
        container = document.as_sequence() if container is None else container
        for depth, step in enumerate(key):
            child = _child(container, step)
            if child is None or not (child.is_mapping() or child.is_sequence()):
                return container, depth
            container = child.as_mapping() if child.is_mapping() else child.as_sequence()
        return container, len(key)

    def _container(self, key: KeyPath) -> Any:
        """None where it was an alias, which is then written out as it now stands."""
        container, depth = self._written(key)
        if depth == len(key):
            return container
        self._respell(key)
        return None

    def _respell(self, key: KeyPath) -> None:
        container, depth = self._written(key[:-1])
        if container is None or not key:
            raise self._unsafe()
        step, value = key[depth], value_at(self._data, key[: depth + 1])
        old = _child(container, step)
        is_list = isinstance(container, yaml_edit.Sequence)
        model = container.last() if old is None and is_list else old
        like_block = (model is not None and _is_block(model)) or (depth == 0 and isinstance(value, dict))
        scalar = old.as_scalar() if old is not None else None
        quote = _QUOTES.get(scalar.style(), "") if scalar is not None else ""
        written = spelt(value, container.is_flow_style(), like_block, quote)
        if is_list and old is None:
            container.append(written)
        else:
            container[spelt_key(str(step)) if old is None else _own_key(container, step)] = written


def _own_key(container: Any, step: str | int) -> Any:
    """To us every key is text; to the library `1` and `no` are not."""
    if isinstance(container, yaml_edit.Sequence) or step in container:
        return step
    keys = (entry.key() for entry in container.entries())
    return next((key for key in keys if key.is_scalar() and key.as_scalar().as_string() == step), step)


def _child(container: Any, step: str | int) -> Any:
    return None if container is None else container.get(_own_key(container, step))


def _is_block(node: Any) -> bool:
    container = node.as_mapping() if node.is_mapping() else node.as_sequence()
    return container is not None and not container.is_flow_style()
