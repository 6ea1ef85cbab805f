"""What a name such as `Forest` or `Gold` says of a cell's or a piece's looks."""

from functools import cache
from itertools import chain
from typing import Any

from cardgen.model.english import stem
from cardgen.model.names import slug
from cardgen.reading.files import THEMES, bundled_yaml
from cardgen.theming.type_colors import PRINT_COLORS


@cache
def _terrains() -> dict[str, dict[str, str]]:
    rows = bundled_yaml(THEMES / "common" / "terrain.yaml")
    return {stem(word): row for row in rows for word in row["words"].split()}


def terrain_of(name: str) -> dict[str, str]:
    """By its last word: `Deep sea` is sea."""
    return _terrains().get(stem(slug(name).rpartition("-")[2]), {})


@cache
def _materials() -> dict[str, Any]:
    table: dict[str, Any] = bundled_yaml(THEMES / "common" / "materials.yaml")
    return table


def is_money(name: str) -> bool:
    """A piece with no name counts too."""
    return set(_stems(name)) <= set(_stems(_materials()["money"]))


def color_of_material(name: str, value: str) -> str:
    """Empty if the name and the value say nothing of it."""
    rows, stems = _materials()["materials"], _stems(name)
    by_color = (word for word in slug(name).split("-") if word in PRINT_COLORS)
    by_word = (row["color"] for row in rows if not set(stems).isdisjoint(_stems(row["words"])))
    by_value = (row["color"] for row in rows if is_money(name) and value in row.get("values", "").split())
    return str(next(chain(by_color, by_word, by_value), ""))


def _stems(words: str) -> list[str]:
    return [stem(slug(word)) or word for word in words.replace("-", " ").split()]
