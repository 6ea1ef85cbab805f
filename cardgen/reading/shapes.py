"""A deck's shape: its size, its corners, and whether its pieces stand."""

import math

from cardgen.model.game import Deck
from cardgen.model.problems import BadValue, Problems
from cardgen.model.units import Across, Size
from cardgen.reading.schema import Block

_POINT_TO_POINT = 2 / math.sqrt(3)  # of a regular hexagon that is 1 across its flats
_USUAL_SIZES = {"circle": Size(25, 25), "hexagon": Size(45, 51.96), "standee": Size(25, 40)}
_BASE_SHARE = 0.45  # of a standee's height: steady, and still upright enough to be seen from the side


def shaped(deck: Deck, keys: Block, problems: Problems) -> Deck:
    shape, stands = keys.get("shape", "rectangle"), keys.get("standee", False)
    for key, fault in _misplaced(keys, shape, stands):
        problems.error(fault, keys.sources[key], code="bad-shape")
    deck = deck._replace(shape=shape, corner_radius=keys.get("corner_radius"))
    size = keys.get("size", _USUAL_SIZES.get("standee" if stands else shape, deck.size))
    with problems.at(keys.sources.get("size", deck.source)):
        deck = deck._replace(size=_turned(_size_for(shape, size), keys.get("orientation")))
    if (deck.corner_radius or 0) > min(deck.size) / 2 + 0.01:
        message = f"corner_radius: on a piece of {deck.size} it can be at most {min(deck.size) / 2:g} mm"
        problems.error(message, keys.sources["corner_radius"], code="bad-shape")
    if stands and keys.get("base", 0) > deck.size.height:
        message = f"base: it cannot be deeper than the standee is tall, which is {deck.size.height:g} mm"
        problems.error(message, keys.sources["base"], code="bad-shape")
    return deck._replace(base=keys.get("base", round(_BASE_SHARE * deck.size.height))) if stands else deck


def reshaped(decks: tuple[Deck, ...], shape: str | None, size: Size | None) -> tuple[Deck, ...]:
    """The main cards at another size or shape. Tokens and other odd sizes stay, and landscape stays landscape."""
    main = max(decks, key=lambda deck: (not deck.is_shaped, deck.total))
    shape = shape or main.shape
    if main.is_standee and shape != main.shape:
        raise BadValue(f"--shape: a standee is folded from a strip, so it cannot be a {shape}", "bad-shape")
    size = _size_for(shape, size or (main.size if shape == main.shape else _USUAL_SIZES.get(shape, main.size)))

    def changed(deck: Deck) -> Deck:
        if (deck.size.upright(), deck.shape, deck.is_standee) != (main.size.upright(), main.shape, main.is_standee):
            return deck
        is_landscape = deck.size.width > deck.size.height
        return deck._replace(shape=shape, size=size.upright().turned() if is_landscape else size)

    return tuple(map(changed, decks))


def _size_for(shape: str, size: Size) -> Size:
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
