"""What any element may have done to it once it is drawn: `flip`, `rotate`, `opacity`, `ink` and `twin`."""

from cardgen.drawing.frame import Group, Item
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.layout.scope import Scope, Written
from cardgen.model.values import parse_share

_KEYS = frozenset(("rotate", "flip", "opacity", "ink", "twin"))
_UNTURNED = IDENTITY.then(Matrix.turn(0))  # a `look` spells it otherwise than IDENTITY
_SURELY_PERCENT = 5  # a little over 1 may be a formula that overshoots, and is simply opaque


def with_effects(items: list[Item], keys: Written, scope: Scope, box: Rect, area: Rect) -> list[Item]:
    """`box` is the element's, and `area` its card's or its group's."""
    if _KEYS.isdisjoint(keys):
        return items
    matrix, opacity = flip_and_turn(keys, scope, box), opacity_of(keys, scope)
    ink = "keep" if scope.choice(keys, "ink", "auto", "keep") == "keep" else ""
    if matrix != IDENTITY or opacity < 1 or ink:
        items = [Group(tuple(items), matrix, opacity=opacity, ink=ink)]
    if scope.flag(keys, "twin"):
        scope.report.count(len(items))
        return [*items, Group(tuple(items), Matrix.turn(180, area.centre))]
    return items


def flip_and_turn(keys: Written, scope: Scope, box: Rect) -> Matrix:
    if "flip" not in keys and "rotate" not in keys:
        return _UNTURNED
    x, y = box.centre
    flips = {"none": IDENTITY, "horizontal": Matrix(-1, 0, 0, 1, 2 * x, 0), "vertical": Matrix(1, 0, 0, -1, 0, 2 * y)}
    flip = flips[scope.choice(keys, "flip", *flips)]
    return flip.then(Matrix.turn(scope.number(keys, "rotate"), (x, y)))


def opacity_of(keys: Written, scope: Scope) -> float:
    opacity = scope.read(keys, "opacity", parse_share, 1.0)
    if 1 < opacity != 100:
        place = keys["opacity"].source
        advice = f"for {opacity:g}%, write {opacity / 100:g} or {opacity:g}%" if opacity < 100 else "write 0.5 for half"
        say = scope.warn if _SURELY_PERCENT <= opacity < 255 else scope.note
        say(f"opacity runs from 0 to 1, so {opacity:g} ({place}) prints opaque; {advice}", code="opacity-range")
    elif opacity < 0:
        place = keys["opacity"].source
        scope.note(f"opacity runs from 0 to 1, so {opacity:g} ({place}) prints nothing", code="opacity-range")
    return max(0, min(1, opacity))
