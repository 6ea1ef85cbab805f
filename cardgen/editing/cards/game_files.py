"""A game's files during one edit, whether or not it has a spec yet."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.editing.change import Change
from cardgen.editing.own_spec import needs_spec, own_spec
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, quoted
from cardgen.reading.load import folder_of
from cardgen.reading.yaml_file import KeyPath


class GameFiles:
    def __init__(
        self, change: Change, path: Path, read: Callable[[], Game | None], columns: tuple[str, ...] = ()
    ) -> None:
        """`read` gives the game at `path`, if any of it can be read. `columns` holds the items of `--columns`."""
        self.change, self.path, self._read, self.columns = change, path, read, columns
        self.folder = folder_of(path)
        self._spec = None if needs_spec(path) else YamlFile(change, path)

    @cached_property
    def game(self) -> Game | None:
        """As it was before the edit. Most edits do without it, and so do not wait for it."""
        return self._read()

    @property
    def has_spec(self) -> bool:
        return self._spec is not None

    def spec(self) -> YamlFile:
        """To write in. A bare table or folder is given one now, and `path` then names it."""
        if self._spec is None:
            self.path = own_spec(self.change, self.path, self.columns)
            self._spec = YamlFile(self.change, self.path)
        return self._spec

    def get(self, key: KeyPath, default: Any = None) -> Any:
        """What the spec says, or would say. A value of another type than the default's counts as missing."""
        found = self._spec.get(key) if self._spec else self._implied(key)
        is_usable = found is not None and (default is None or isinstance(found, type(default)))
        return found if is_usable else default

    def deck_names(self) -> list[str]:
        """As the spec has them, before any is split."""
        return self._spec.keys_of(("decks",)) if self._spec else list(self._implied(("decks",)))

    def deck_key(self, name: str) -> KeyPath:
        if name not in self.deck_names():
            raise BadValue(f"there is no deck {quoted(name)} any more", "no-deck")
        return ("decks", name)

    def home_of(self, name: str) -> str:
        """The deck in the spec that a game's deck is, or was split from."""
        declared = self.deck_names()
        decks = self.game.decks if self.game else ()
        split_from = [str(deck.source.key[1]) for deck in decks if deck.name == name and deck.source.key[1:]]
        return next((home for home in (name, *split_from, *declared) if home in declared), "")

    def _implied(self, key: KeyPath) -> Any:
        is_one_deck = self.path.is_dir() or self.path.suffix.lower() in (".csv", ".tsv") or not self.game
        names = [deck.name for deck in self.game.decks] if not is_one_deck and self.game else ["cards"]
        keys = {"folder": "."} if self.path.is_dir() else {"table": self.path.name}
        keys |= {"back": "none"}
        found: Any = {"decks": {name: {**keys, "sheet": name} if names[1:] else keys for name in names}}
        for step in key:
            found = found.get(step) if isinstance(found, dict) else None
        return found


def values_in(written: Any, key: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value at any depth, each before those within it."""
    items = written.items() if isinstance(written, dict) else enumerate(written) if isinstance(written, list) else ()
    for step, value in items:
        yield (*key, step), value
        yield from values_in(value, (*key, step))
