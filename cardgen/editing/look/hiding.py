"""Hiding and resetting an element, together with its trimmings: a label's plaque, a balloon's string."""

from cardgen.editing.look.parts import is_drawn
from cardgen.editing.look.styling import restyle
from cardgen.editing.look.target import Target
from cardgen.layout.survey import Spot

_LARGEST = 0.3  # of the card. What lies in a frame is more than its trimming


def set_hidden(target: Target, is_hidden: bool) -> None:
    box, area = target.spot.placed.box, target.spot.area
    is_small = box is not None and box.width * box.height < _LARGEST * area.width * area.height
    for trimming in _trimmings(target):
        goes_along = (is_small and is_drawn(trimming)) if is_hidden else "hide" in trimming.element.keys
        if goes_along:
            restyle(target._replace(spot=trimming), "hide", is_hidden)
    restyle(target, "hide", is_hidden)


def reset(target: Target) -> None:
    for trimming in _trimmings(target) if "hide" in target.entry else ():
        target._replace(spot=trimming).update({"hide": None})
    target.file.clear(target.heading, target.spot.path)


def _trimmings(target: Target) -> list[Spot]:
    """The design's private elements that are measured from its box."""
    *within, own = target.spot.path
    names = (name for name, other in target.spot.siblings.items() if ("inside", own) in other.anchors)
    return [target.survey.spots[*within, name] for name in names if name.startswith("_")]
