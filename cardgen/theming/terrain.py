"""What a name such as `Forest` or `Gold` says of a cell's or a piece's looks."""

from functools import cache
from typing import Any

from cardgen.model.english import stem
from cardgen.model.names import slug
from cardgen.reading.files import THEMES, bundled_yaml
from cardgen.theming.type_colors import PRINT_COLORS, color_of_type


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


def color_of_piece(name: str, value: str) -> str:
    """For one with no type. It depends on nothing else, so that one piece never changes another."""
    words, rows = slug(name).split("-"), _materials()["materials"]
    if named := [word for word in words if word in PRINT_COLORS]:
        return named[0]
    stems = set(map(stem, words))
    is_money = not name or stems <= set(map(stem, _materials()["money"].split()))
    for row in rows:
        if value in row.get("values", "").split() if is_money else stems & set(map(stem, row["words"].split())):
            return str(row["color"])
    return color_of_type(value if is_money and value else name) if name or value else ""
