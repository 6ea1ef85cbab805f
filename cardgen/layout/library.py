"""Finding a game's layouts and pictures, each read once."""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.drawing.frame import Raster
from cardgen.layout.definition import Layout, merged
from cardgen.layout.keys import LAYOUT
from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.names import PICTURE_ENDINGS, is_picture
from cardgen.model.problems import CardgenError, Problems, quoted, refusal, suggestion
from cardgen.reading.files import TEMPLATES, is_file, is_within, is_yaml
from cardgen.reading.shapes import Block
from cardgen.reading.spec import read_block

if TYPE_CHECKING:
    from cardgen.art.svg_file import Svg

EXTENDABLE = ("base", "default", "plain-back")
_BUNDLED_LAYOUTS = TEMPLATES / "layouts"


class Library:
    def __init__(self, folders: tuple[Path, ...], problems: Problems) -> None:
        self.problems = problems
        self.own_layouts = [place for folder in folders for place in (folder / "layouts", folder)]
        self.art_folders = [place for folder in folders for place in (folder, folder / "art", folder / "icons")]
        self.art_folders += [TEMPLATES / "icons", TEMPLATES / "art"]
        self.used: set[Path] = set()
        self._layouts: dict[str, Layout | CardgenError] = {}
        self._found: dict[tuple[str, Path | None], Path | None] = {}
        self._art: dict[Path, Svg | Raster] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    def layout(self, named: Ref) -> Layout:
        if named.text not in self._layouts:
            path, faults = self._layout_file(named, []), Problems()
            with faults.at(named.source):
                self._layouts[named.text] = Layout(self._keys([path], faults), faults)
            self.problems.extend(faults)
            if faults.of("error"):
                self._layouts[named.text] = CardgenError(faults.of("error"))
        layout = self._layouts[named.text]
        if isinstance(layout, CardgenError):
            raise CardgenError(layout.problems)
        return layout

    def _keys(self, chain: list[Path], problems: Problems) -> Block:
        self.used.add(chain[-1])
        keys = read_block(chain[-1], LAYOUT, problems)
        if not (parent := keys.pop("extends", None)):
            return keys
        limits.LAYOUT_DEPTH.check(len(chain))
        path = self._layout_file(parent, chain)
        if is_within(path, TEMPLATES) and not is_within(chain[-1], TEMPLATES) and parent.text not in EXTENDABLE:
            advice = f"extend {', '.join(EXTENDABLE)}, or take a copy with `cardgen new DIR --from GAME`"
            raise refusal(f"{quoted(parent.text)} belongs to a bundled game and may change; {advice}", parent.source)
        return merged(self._keys([*chain, path], problems), keys)

    def _layout_file(self, named: Ref, children: list[Path]) -> Path:
        """A layout may extend the bundled one that it replaces, so its children are passed over."""
        name = named.text.replace("\\", "/").removesuffix(".yaml").removesuffix(".yml")
        folders = [*self.own_layouts, _BUNDLED_LAYOUTS]
        if children and name in EXTENDABLE and is_within(children[-1], TEMPLATES):
            folders = [_BUNDLED_LAYOUTS]  # a user's `base` must not change what the bundled layouts are
        found = [
            path
            for folder in folders
            for ending in (".yaml", ".yml")
            if is_file(path := folder / f"{name}{ending}") and is_within(path, folder) and name != "game"
        ]
        if usable := [path for path in found if path not in children]:
            return usable[0]
        if found:
            raise refusal(f"the layout {quoted(name)} ends up extending itself", named.source)
        known = [*_names_in(self.own_layouts[::2], (".yaml", ".yml")), *EXTENDABLE]
        hint = suggestion(name, known)
        if not is_yaml(named.source.file) and not hint.endswith("?"):
            hint = ". A table's `back` column names a picture or a layout; rename a column that holds text"
        raise refusal(f"there is no layout {quoted(name)}{hint}", named.source)

    def find_picture(self, name: str, beside: Path | None = None) -> Path | None:
        """By name or path, with either slash and in any letter case, first in the folder of the file that names it."""
        if (name, beside) not in self._found:
            relative = name.strip().replace("\\", "/")
            endings = ("",) if is_picture(relative) else (*PICTURE_ENDINGS, *([""] if "." in relative else []))
            folders = [beside, *self.art_folders] if beside else self.art_folders
            paths = (self._existing(folder, relative + ending) for folder in folders for ending in endings)
            # A path that starts with two slashes is a network share on Windows.
            self._found[name, beside] = None if relative.startswith("//") else next(filter(None, paths), None)
        return self._found[name, beside]

    def _existing(self, folder: Path, relative: str) -> Path | None:
        if is_file(path := folder / relative):
            return path
        for part in relative.split("/"):
            if folder not in self._listings:
                self._listings[folder] = _listing(folder)
            if not (real := part if part in (".", "..") else self._listings[folder].get(_folded(part))):
                return None
            folder = folder / real
        return folder if is_file(folder) else None

    def is_icon(self, name: str) -> bool:
        """Whether `[name]` in a text is a picture. Only its exact name counts, so `[Star]` stays a word."""
        path = None if "." in name else self.find_picture(name)
        return path is not None and path.stem == name.rpartition("/")[2] and path.name in os.listdir(path.parent)

    def picture_names(self) -> list[str]:
        return _names_in([folder for folder in self.art_folders if folder.name in ("art", "icons")], PICTURE_ENDINGS)

    def picture(self, path: Path) -> "Svg | Raster":
        if path not in self._art:
            self.used.add(path)
            if path.suffix.lower() == ".svg":
                from cardgen.art.svg_file import Svg

                self._art[path] = Svg(path, self.problems)
            else:
                from cardgen.art.raster_file import read_raster

                self._art[path] = read_raster(path)
        return self._art[path]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def _listing(folder: Path) -> dict[str, str]:
    try:
        return {_folded(name): name for name in sorted(os.listdir(folder))}
    except (OSError, ValueError):
        return {}


def _names_in(folders: Iterable[Path], endings: tuple[str, ...]) -> list[str]:
    found = ((folder, path) for folder in folders for path in sorted(folder.rglob("*")))
    return [path.relative_to(folder).with_suffix("").as_posix() for folder, path in found if path.suffix in endings]
