"""A deck's shape: its size, its corners, and whether its pieces stand."""

import math

from cardgen.model.game import Deck
from cardgen.model.problems import BadValue, Problems
from cardgen.model.units import Size, is_one_length, parse_size
from cardgen.reading.schema import Block

_POINT_TO_POINT = 2 / math.sqrt(3)  # of a regular hexagon that is 1 across its flats
_USUAL_SIZES = {"circle": Size(25, 25), "hexagon": Size(45, 51.96), "standee": Size(25, 40)}
_BASE_SHARE = 0.45  # of a standee's height: steady, and still upright enough to be seen from the side


class Across(Size):
    """A size that was written as one length."""


def parse_piece_size(text: str) -> Size:
    return Across(*parse_size(f"{text}x{text}")) if is_one_length(text) else parse_size(text)


def shaped(deck: Deck, keys: Block, problems: Problems) -> Deck:
    shape, stands = keys.get("shape", "rectangle"), keys.get("standee", False)
    for key, fault in _misplaced(keys, shape, stands):
        problems.error(fault, keys.sources[key], code="bad-shape")
    deck = deck._replace(shape=shape, corner_radius=keys.get("corner_radius"))
    size = keys.get("size", _USUAL_SIZES.get("standee" if stands else shape, deck.size))
    with problems.at(keys.sources.get("size", deck.source)):
        deck = deck._replace(size=_turned(size_for(shape, size), keys.get("orientation")))
    if (deck.corner_radius or 0) > min(deck.size) / 2 + 0.01:
        message = f"corner_radius: on a piece of {deck.size} it can be at most {min(deck.size) / 2:g} mm"
        problems.error(message, keys.sources["corner_radius"], code="bad-shape")
    return deck._replace(base=keys.get("base", round(_BASE_SHARE * deck.size.height))) if stands else deck


def size_for(shape: str, size: Size) -> Size:
    if shape == "circle" and abs(size.width - size.height) > 0.01:
        raise BadValue(f"a circle is as wide as it is tall, and {size} is not; give its diameter, as 25mm", "bad-shape")
    if shape == "hexagon" and isinstance(size, Across):
        return Size(size.width, round(size.width * _POINT_TO_POINT, 2))
    return Size(size.width, size.width if shape == "circle" else size.height)


def _turned(size: Size, orientation: str | None) -> Size:
    if orientation is None:
        return size
    return size.upright() if orientation == "portrait" else size.upright().turned()


def _misplaced(keys: Block, shape: str, stands: bool) -> list[tuple[str, str]]:
    faults = []
    if stands and shape != "rectangle":
        faults.append(("shape", f"a standee is folded from a strip, so it cannot be a {shape}; take out `shape`"))
    if "corner_radius" in keys and (stands or shape == "circle"):
        why = "a standee's corners lie on its folds" if stands else "a circle has no corners"
        faults.append(("corner_radius", f"{why}; take out `corner_radius`"))
    if "base" in keys and not stands:
        faults.append(("base", "only a standee has a base; add `standee: true`, or take out `base`"))
    return faults
