"""What any element may have done to it once it is drawn: `flip`, `rotate`, `opacity`, `ink` and `twin`."""

from typing import NamedTuple

from cardgen.drawing.frame import Group, Item
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.layout.report import Report
from cardgen.layout.scope import Scope, Written
from cardgen.model.values import parse_share

_SURELY_PERCENT = 5  # a little over 1 may be a formula that overshoots, and is simply opaque


class Effects(NamedTuple):
    matrix: Matrix
    opacity: float
    ink: str
    has_twin: bool

    def done_to(self, items: list[Item], area: Rect, report: Report) -> list[Item]:
        """`area` is the element's card's, or its group's."""
        matrix, opacity, ink, has_twin = self
        if matrix != IDENTITY or opacity < 1 or ink:
            items = [Group(tuple(items), matrix, "", opacity, ink)]
        if has_twin:
            report.count(len(items))
            return [*items, Group(tuple(items), Matrix.turn(180, area.centre))]
        return items


def effects_of(keys: Written, scope: Scope, box: Rect) -> Effects:
    matrix, opacity = flip_and_turn(keys, scope, box), opacity_of(keys, scope)
    ink = "keep" if scope.choice(keys, "ink", "auto", "keep") == "keep" else ""
    return Effects(matrix, opacity, ink, scope.flag(keys, "twin"))


def flip_and_turn(keys: Written, scope: Scope, box: Rect) -> Matrix:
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
