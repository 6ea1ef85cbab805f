"""Finding a game's pictures by name, each read once."""

import os
import re
import unicodedata
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import quote, unquote

from cardgen.art.library_icon import EMBLEM, LibraryIcon
from cardgen.art.near_names import NearName, is_stumble, near_name
from cardgen.drawing.frame import Raster
from cardgen.model.crops import split_crop
from cardgen.model.language import with_parents
from cardgen.model.lookups import Lookups
from cardgen.model.names import PICTURE_ENDINGS, is_picture
from cardgen.model.problems import BadValue, Problems
from cardgen.reading.files import TEMPLATES, is_file, names_of_files, recorded_in

if TYPE_CHECKING:
    from cardgen.art.svg_file import Svg

Art: TypeAlias = "Svg | Raster | LibraryIcon"
_MOST_FOLDERS = 500  # a table may lie in a home folder, which is no place to search through


class PictureLibrary:
    def __init__(
        self, folders: tuple[Path, ...], problems: Problems, language: str = "", lookups: Lookups | None = None
    ) -> None:
        self._problems, self._language, self._lookups = problems, language, lookups or Lookups()
        self._folders = [place for folder in folders for place in (folder, folder / "art", folder / "icons")]
        self._folders += [TEMPLATES / "icons", TEMPLATES / "art"]
        self._found: dict[tuple[str, Path | None], Path | None] = {}
        self._opened: dict[Path, Svg | Raster] = {}
        self._home = folders[-1]
        self.icon_sets_used: set[str] = set()
        self._listings: dict[Path, dict[str, str]] = {}

    @property
    def files_read(self) -> set[Path]:
        return {file_and_part(path)[0] for path in self._opened}

    def find(self, name: str, beside: Path | None = None) -> Path | None:
        """By name or path, with either slash and in any letter case, first in the folder of the file that names it.

        A part of an SVG has a path of its own, `file.svg#part`, which only `open` and `file_and_part` understand.
        """
        if (name, beside) not in self._found:
            whole = self._search(name.strip().replace("\\", "/"), beside)
            if whole and self._language:
                whole = self._in_language(whole)
            self._found[name, beside] = whole or self._search_part(name, beside)
            self._lookups.record(("picture", name, beside and str(beside)), self._found[name, beside])
        return self._found[name, beside]

    def _in_language(self, path: Path) -> Path:
        """`logo.fr.svg` stands for `logo.svg` in French."""
        names = (f"{path.stem}.{tag}{ending}" for tag in with_parents(self._language) for ending in PICTURE_ENDINGS)
        return next(filter(None, (self._existing(path.parent, name) for name in names)), path)

    def has(self, name: str) -> bool:
        path = self.find(split_crop(name)[0])
        if path and file_and_part(path)[1]:
            try:
                self.open(path)
            except BadValue:
                return False
        return path is not None

    def art(self, name: str, beside: Path | None = None, rich: bool = False) -> "Art | None":
        """The game's own picture wins. With `rich`, the icon library has the next say, and a subfolder the last."""
        name, _ = split_crop(name)
        path = None if rich and name.startswith(EMBLEM) else self.find(name, beside)
        if path is None and rich and (icon := self._from_library(name)):
            return icon
        path = path or self.find_in_subfolders(name)
        return self.open(path) if path else None

    def find_in_subfolders(self, name: str) -> Path | None:
        namesakes = self.namesakes(name)
        return namesakes[0] if len(namesakes) == 1 else None

    def namesakes(self, name: str) -> list[Path]:
        """The pictures anywhere in the game's folder whose path ends in that name."""
        *folders, file_name = _folded(name.strip().replace("\\", "/")).removeprefix("./").split("/")
        endings = ("",) if is_picture(file_name) else PICTURE_ENDINGS
        found = (path for ending in endings for path in self._by_file_name.get(file_name + ending, ()))
        paths = [path for path in found if _folded(path.parent.as_posix()).endswith("/".join(["", *folders]))]
        self._lookups.record(("namesakes", name), paths)
        return paths

    def own_files(self) -> list[Path]:
        """Every picture in the game's folder."""
        return sorted(path for paths in self._by_file_name.values() for path in paths)

    def is_icon(self, name: str, rich: bool = False) -> bool:
        """Whether `[name]` in a text is a picture. Only its exact name counts, so `[Star]` stays a word."""
        is_icon = self._is_icon(name, rich)
        self._lookups.record(("is icon", name, rich), is_icon)
        return is_icon

    def _is_icon(self, name: str, rich: bool) -> bool:
        if is_picture(name) or ".svg#" in name:
            return self.find(name) is not None
        path = None if "." in name else self.find(name)
        if (
            path
            and path.stem == name.rpartition("/")[2]
            and self._listing(path.parent).get(_folded(path.name)) == path.name
        ):
            return True
        if not rich:
            return False
        from cardgen.icons.finding import find_in_text

        return find_in_text(name) is not None

    def near_icon(self, word: str, rich: bool = False) -> NearName | None:
        """For a bracketed word that is no icon."""
        near = self._near_icon(word, rich)
        self._lookups.record(("near icon", word, rich), near)
        return near

    def _near_icon(self, word: str, rich: bool) -> NearName | None:
        parent, slash, last = word.rpartition("/")
        folders = [folder / parent for folder in self._folders] if "." not in parent else []
        files = [file for folder in folders for file in self._listing(folder).values() if is_picture(file)]
        if near := near_name(last, (file.rpartition(".")[0] for file in files)):
            return near._replace(name=f"{parent}{slash}{near.name}")
        if not rich:
            return None
        from cardgen.icons import finding

        name = finding.near(word)
        return NearName(name, is_stumble(word, name)) if name and near_name(word, [name]) else None

    def names(self) -> list[str]:
        """For suggestions."""
        return names_of_files([folder for folder in self._folders if folder.name in ("art", "icons")], PICTURE_ENDINGS)

    def open(self, path: Path) -> "Svg | Raster":
        if path not in self._opened:
            file, part = file_and_part(path)
            if file.suffix.lower() == ".svg":
                from cardgen.art.svg_file import Svg

                with recorded_in(self._lookups):
                    self._opened[path] = Svg(file, self._problems, part)
            else:
                from cardgen.art.raster_file import read_raster

                raster = self._opened[path] = read_raster(path)
                self._lookups.record(("file", str(path)), raster.digest)
        return self._opened[path]

    def credit(self, icon_set: str) -> None:
        self.icon_sets_used.add(icon_set)
        self._lookups.record(("icon set", icon_set))

    @cached_property
    def _by_file_name(self) -> dict[str, list[Path]]:
        return _pictures_by_file_name(self._home)

    def _from_library(self, name: str) -> LibraryIcon | None:
        if name.startswith(EMBLEM):
            from cardgen.icons.emblems import emblem

            return LibraryIcon(partial(emblem, name.removeprefix(EMBLEM)))
        from cardgen.icons.finding import find
        from cardgen.icons.outlines import drawing

        if is_picture(name) or not (icon := find(name)):
            return None
        self.credit(icon.set)
        return LibraryIcon(partial(drawing, icon))

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            try:
                self._listings[folder] = {_folded(name): name for name in sorted(os.listdir(folder))}
            except (OSError, ValueError):
                self._listings[folder] = {}
        return self._listings[folder]

    def _search(self, relative: str, beside: Path | None) -> Path | None:
        if relative.startswith("//"):  # a network share on Windows
            return None
        endings = ("",) if is_picture(relative) else (*PICTURE_ENDINGS, *([""] if "." in relative else []))
        for folder in [beside, *self._folders] if beside else self._folders:
            for ending in endings:
                if path := self._existing(folder, relative + ending):
                    return path
        return None

    def _search_part(self, name: str, beside: Path | None) -> Path | None:
        named = re.fullmatch(r"(.+?\.svg)#(.+)", name.strip(), re.IGNORECASE)
        path = named and self._search(named[1].replace("\\", "/"), beside)
        return path.with_name(f"{path.name}#{quote(named[2].strip(), safe=' ')}") if named and path else None

    def _existing(self, folder: Path, relative: str) -> Path | None:
        is_bare_name = not any(sign in relative for sign in "/:")
        if is_bare_name and (listed := self._listing(folder)) and _folded(relative) not in listed:
            return None
        if os.path.isfile(os.path.join(folder, relative.rstrip("/"))):
            return folder / relative
        for part in relative.split("/"):
            if not (real := part if part in (".", "..") else self._listing(folder).get(_folded(part))):
                return None
            folder = folder / real
        return folder if is_file(folder) else None


def file_and_part(path: Path) -> tuple[Path, str]:
    name, _, part = path.name.rpartition("#")
    is_part = name.lower().endswith(".svg") and not is_file(path)
    return (path.with_name(name), unquote(part)) if is_part else (path, "")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())


def _pictures_by_file_name(home: Path) -> dict[str, list[Path]]:
    """Without hidden folders, or what cardgen has built there. Nothing is found if there is too much to be sure."""
    found: dict[str, list[Path]] = {}
    for number, (parent, folders, files) in enumerate(os.walk(home)):
        if number > _MOST_FOLDERS:
            return {}
        is_built = (is_file(Path(parent, name, "manifest.json")) for name in folders)
        folders[:] = [name for name, built in zip(folders, is_built, strict=True) if name[0] not in "._" and not built]
        for name in filter(is_picture, files):
            found.setdefault(_folded(name), []).append(Path(parent, name))
    return {name: sorted(paths) for name, paths in found.items()}
