"""The sets that icons come from. A set's names are read when one is asked for, and its font when one is drawn."""

import importlib.util
import json
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.icons.tables import FOLDER, listed, table
from cardgen.model.names import slug
from cardgen.model.problems import BadValue

OWN = "game"
SETS = (OWN, "fa", "rpg", "emoji", "mdi", "line")  # a bare name is looked for in this order
_AS_TYPED = "\ufe0f"  # follows a character that is meant as an emoji


class Icon(NamedTuple):
    set: str
    key: str

    @property
    def name(self) -> str:
        return f"{self.set}/{self.key}"

    @staticmethod
    def named(name: str) -> "Icon":
        """From a full name in the library's own tables."""
        return Icon(*name.split("/"))


def package_file(path: str) -> Path:
    """A file of a dependency, found without importing it: that would load Qt or Tk."""
    package, _, rest = path.partition("/")
    found = importlib.util.find_spec(package)
    if not found or not found.origin or not (file := Path(found.origin).parent / rest).is_file():
        raise BadValue(f"the icon library lacks {path}; install cardgen again, with the packages that it asks for")
    return file


def package_json(path: str) -> dict[str, Any]:
    names: dict[str, Any] = json.loads(package_file(path).read_bytes())
    return names


@cache
def single_emoji() -> list[tuple[str, str, float]]:
    """Each emoji of one character: how it is typed, its key, and the version of Unicode's emoji that brought it."""
    entries = package_json(about("emoji")["names"]).items()
    single = ((text, entry) for text, entry in entries if len(text.rstrip(_AS_TYPED)) == 1)
    return [(text, slug(entry["en"].replace("’", "")), entry["E"]) for text, entry in single]


def about(set_name: str) -> dict[str, str]:
    return table("sets")[set_name]


@cache
def _codes(set_name: str) -> dict[str, str]:
    """Each name's character, in hexadecimal."""
    if set_name == OWN:
        return {file.stem: "" for file in sorted((FOLDER / OWN).glob("*.svg"))}
    if set_name in ("emoji", "line"):
        return {key: f"{ord(text[0]):x}" for text, key, version in single_emoji() if version <= 15}  # as the font
    names = package_json(about(set_name)["names"])
    return {name: code for name, code in names.items() if not name.startswith("ra-")} if set_name == "rpg" else names


def code_of(icon: Icon) -> int:
    return int(_codes(icon.set)[icon.key], 16)


def is_offered(icon: Icon) -> bool:
    if icon.set not in SETS or icon.key not in _codes(icon.set):
        return False
    is_brand = not listed("withheld", "brands", "words").isdisjoint(icon.key.split("-"))
    return not is_brand and icon.name not in listed("withheld", "icons", "names")


@cache
def icons_of(set_name: str) -> tuple[Icon, ...]:
    return tuple(filter(is_offered, (Icon(set_name, key) for key in _codes(set_name))))


def credits(used: Collection[str]) -> str:
    """A paragraph for each of those sets."""
    return "\n\n".join(dict.fromkeys(about(name)["credit"] for name in SETS if name in used))
