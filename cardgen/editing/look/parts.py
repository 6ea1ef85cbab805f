"""The elements of a face that a person is offered, and what they are called."""

import textwrap
from collections.abc import Iterator, Sequence

from cardgen.drawing.frame import Frame, Group, Item, Origin, Run
from cardgen.expressions.template import is_template
from cardgen.layout.definition import Element
from cardgen.layout.survey import USED, Spot, Survey
from cardgen.model.names import capitalised
from cardgen.model.units import POINT

ADDED = "my_"  # starts the name of an element that the editor adds, so that no theme has it now or later
_LONGEST_NAME = 22
_LETTERING = ("text", "fields")
# Of the names that every theme has, those that do not explain themselves.
_CALLED = {"rules": "Main text", "type": "Type line", "footer": "Small print", "ground": "Background"}
_PIECES = {"value": "number", "label": "caption"}
_OF_THE_CARD = ("picture", "type", "cost", "points", "stats", "badges")


def called(spot: Spot) -> str:
    name, text = spot.element.name.strip("_"), spot.element.keys.get("text")
    if name.startswith(f"{ADDED}text") and text and not is_template(text.text):
        return f"“{textwrap.shorten(text.text, _LONGEST_NAME, placeholder='…')}”".replace("“…”", "Text")
    name = name.removeprefix(ADDED)
    words = _CALLED.get(name) or name.replace("_", " ").replace("-", " ")
    return capitalised(words)


def called_within(spot: Spot, owner: Spot) -> str:
    return f"{called(owner)}: {_PIECES.get(spot.element.name) or called(spot).lower()}"


def is_opened(element: Element) -> bool:
    """A group of shapes is one ornament. One with words or pictures in it is offered piece by piece."""
    return not element.name.startswith("_") and any(
        child.kind != "shape" and (child.kind != "elements" or is_opened(child)) for child in element.children.values()
    )


def reachable(survey: Survey) -> list[Spot]:
    """From the lowest to the uppermost."""

    def is_reached(spot: Spot) -> bool:
        if owner := owner_of(survey, spot):
            kinds = (*_LETTERING, "icon", "image") if fills_card(survey, owner) else _LETTERING
            is_public = not any(name.startswith("_") for name in spot.path[len(owner.path) :])
            return spot.element.kind in kinds and is_public and is_reached(owner)
        return all(is_opened(survey.spots[spot.path[:depth]].element) for depth in range(1, len(spot.path)))

    return list(filter(is_reached, survey.spots.values()))


def owner_of(survey: Survey, spot: Spot) -> Spot | None:
    """The badge or the like that it is a piece of. Of such a part, only the lettering is offered."""
    return survey.spots[spot.path[: spot.path.index(USED)]] if USED in spot.path else None


def fills_card(survey: Survey, spot: Spot) -> bool:
    box = spot.placed.box
    return box is not None and spot.matrix.rect(box).contains(survey.trim, slack=0.01)


def is_drawn(spot: Spot) -> bool:
    return any(not isinstance(item, Group) for item in _all_items(spot.placed.items))


def is_squeezed_out(spot: Spot) -> bool:
    box = spot.placed.box
    return box is not None and min(box.width, box.height) <= 0 and spot.element.kind not in ("shape", "elements")


def shows_card(spot: Spot) -> bool:
    element = spot.element
    is_filled_in = element.kind in ("text", "image") and is_template(element.keys[element.kind].text)
    return is_filled_in or element.kind == "fields" or element.name in _OF_THE_CARD


def riders_of(survey: Survey, spot: Spot) -> list[Spot]:
    """It, and the siblings that lie `inside` it and so move with it."""
    names, count = {spot.element.name}, 0
    while len(names) > count:
        count = len(names)
        names |= {name for name, other in spot.siblings.items() if dict(other.anchors).get("inside") in names}
    return [survey.spots[*spot.path[:-1], name] for name in spot.siblings if name in names]


def names_within(spot: Spot) -> list[str]:
    """A problem may name an element of the layout that it uses."""
    return sorted({origin.element for origin in origins_in(spot.placed.items)})


def origins_in(items: Sequence[Item]) -> list[Origin]:
    """Within groups, but not within the frame of another card."""
    return [item.origin for item in _all_items(items) if not isinstance(item, Frame) and item.origin]


def printed_points(spot: Spot) -> float:
    """The size of most of its letters, once they have shrunk to fit."""
    runs = [item for item in _all_items(spot.placed.items) if isinstance(item, Run)]
    return max(runs, key=lambda run: run.box.width).size * spot.scope.scale / POINT if runs else 0


def _all_items(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if isinstance(item, Group):
            yield from _all_items(item.items)
