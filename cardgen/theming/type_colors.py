"""A colour for each type of card, which depends on the type's name alone."""

import re
import zlib
from functools import cache, lru_cache
from itertools import combinations

from cardgen.model.english import stem
from cardgen.model.names import slug
from cardgen.reading.files import THEMES, bundled_yaml

PRINT_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = bundled_yaml(THEMES / "common" / "colors.yaml")
    return table


@cache
def _listed() -> dict[str, str]:
    return {stem(slug(word)): row["color"] for row in _table().values() for word in row["types"].split()}


@lru_cache(maxsize=1024)
def main_type(line: str) -> str:
    """`Creature` of `Creature - Goblin`."""
    return re.split(r"\s[-–]\s|[—:,/(]", line)[0].strip() or line.strip()


@lru_cache(maxsize=1024)
def color_of_type(name: str) -> str:
    key = re.sub(r"-(it|cards?)$", "", slug(name)) or name  # `Draw it`, `Event card`
    if key in PRINT_COLORS:
        return key
    colors = [row["color"] for row in _table().values()]
    return _listed().get(stem(key)) or colors[zlib.crc32(key.encode(errors="replace")) % len(colors)]


def sharing_a_color(names: list[str]) -> list[tuple[str, str]]:
    distinct = {stem(slug(name)) or name: name for name in names}.values()
    return [pair for pair in combinations(list(distinct)[:50], 2) if color_of_type(pair[0]) == color_of_type(pair[1])]
