"""The part of a picture to show, written after its name: `cat.jpg#crop=50 30 150`."""

import re
from typing import NamedTuple

_PER_CENT = r"(\d{1,3}(?:\.\d+)?)%?"
_WRITTEN = re.compile(rf"(.+)#crop(?:={_PER_CENT}[ ,]+{_PER_CENT}(?:[ ,]+{_PER_CENT})?)?", re.IGNORECASE)


class Crop(NamedTuple):
    """In per cent. The point `x`, `y` of the picture lies as near the middle of its box as a full box allows."""

    x: float = 50
    y: float = 50
    zoom: float = 100  # at 100 it just fills the box


def split_crop(name: str) -> tuple[str, Crop | None]:
    if "#" not in name or not (found := _WRITTEN.fullmatch(name.strip())):
        return name, None
    picture, *numbers = found.groups()
    return picture, Crop(*(float(number) for number in numbers if number))
