"""From a `box:` to a rectangle."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.geometry.plane import Rect
from cardgen.layout.definition import Element
from cardgen.layout.report import Finding
from cardgen.layout.scope import Scope, Written
from cardgen.model import limits
from cardgen.model.units import BLEED, parse_length
from cardgen.model.values import parse_number

_EDGES = ("left and right", "top and bottom")
_ROUNDING = 0.001


class Axis(NamedTuple):
    """What a box says of one direction, within the room that it has there."""

    origin: float
    room: float
    before: float | None
    after: float | None
    centre: float | None
    length: float | None

    @property
    def available(self) -> float:
        if self.centre is not None:
            return self.room
        return max(0, self.room - (self.before or 0) - (self.after or 0))

    def start(self, length: float) -> float:
        if self.centre is not None:
            return self.origin + self.centre - length / 2
        if self.before is not None:
            return self.origin + self.before
        if self.after is not None:
            return self.origin + self.room - self.after - length
        return self.origin + (self.room - length) / 2


class Natural(NamedTuple):
    """What an element's content says of its size."""

    aspect: float | None = None
    height_at: Callable[[float, float, float], float] | None = None  # given a width, a ceiling, and all the room
    width_in: Callable[[float, float], float] | None = None  # given the most width and height


def axes(box: Written, room: Rect, scope: Scope) -> tuple[Axis, Axis]:
    if "inset" in box:
        room = room.inset(_measure(box, "inset", min(room.width, room.height), scope) or 0)
    across = (_measure(box, key, room.width, scope) for key in ("left", "right", "x", "width"))
    down = (_measure(box, key, room.height, scope) for key in ("top", "bottom", "y", "height"))
    return Axis(room.x, room.width, *across), Axis(room.y, room.height, *down)


def _measure(box: Written, key: str, whole: float, scope: Scope) -> float | None:
    def parse(text: str) -> float | None:
        text = text.strip()
        if text == "auto" and key in ("width", "height"):
            return None
        length = parse_number(text[:-1]) * whole / 100 if text.endswith("%") else parse_length(text)
        limits.LENGTH.check(abs(length))
        return length

    return scope.read(box, key, parse, None) if key in box else None


def place(box: Written, across: Axis, down: Axis, natural: Natural, scope: Scope) -> Rect:
    width, height = across.length, down.length
    if natural.aspect:
        if width is None and height is not None and None in (across.before, across.after):
            width = height * natural.aspect
        elif height is None and width is not None and None in (down.before, down.after):
            height = width / natural.aspect
    if width is None and natural.width_in and "width" in box:
        width = min(across.available, natural.width_in(across.available, down.available if height is None else height))
    width = across.available if width is None else width
    if height is None:
        height = min(down.available, _measure(box, "max_height", down.room, scope) or down.available)
        if natural.height_at and "height" in box:
            height = min(down.available, natural.height_at(width, height, down.available))
    return Rect(across.start(width), down.start(height), max(0, width), max(0, height))


def lack_of_room(element: Element, room: Rect, scope: Scope) -> Finding | None:
    """For an element whose box has no width or no height. It may have been given none, as an empty bar is."""
    may_close_up = element.kind in ("shape", "pattern", "elements")
    for axis, edges, measure in zip(axes(element.box, room, scope), _EDGES, ("width", "height"), strict=True):
        spare = axis.room if axis.centre is not None else axis.room - (axis.before or 0) - (axis.after or 0)
        # A line needs no thickness, and a panel may close up when what is beside it grows.
        if axis.length is not None or spare > 0 or (may_close_up and spare > -_ROUNDING):
            continue
        if axis.room > 0:
            why = f"its box's {edges} take up all of the {axis.room:.3g} mm that it lies in"
        elif element.kind == "shape" and element.keys["shape"].text == "line":
            continue
        else:
            others = [f"`{name}`" for _, name in element.anchors]
            why = f"no {measure} is left {'by ' + ' and '.join(others) if others else 'for its box'}"
        return Finding("no-room", f"`{element.name}` ({element.source}) has no room: {why}")
    if element.adjustments and not may_close_up:
        return Finding("no-room", f"`{element.name}` ({element.source}) has no room: it has been made too small")
    return None


def beside(room: Rect, side: str, other: Rect, drawn: bool) -> Rect:
    """The room, with one edge moved to another element. If that is not drawn, `other` is the room it had."""
    left, top, right, bottom = room.x, room.y, room.right, room.bottom
    if side == "below":
        top = other.bottom if drawn else max(top, other.y)
    elif side == "above":
        bottom = other.y if drawn else min(bottom, other.bottom)
    elif side == "right_of":
        left = other.right if drawn else max(left, other.x)
    else:
        right = other.x if drawn else min(right, other.right)
    return Rect.between(left, top, right, bottom)


def with_bleed(box: Rect, scope: Scope) -> Rect:
    trim, outer = scope.trim.inset(0.01), scope.trim.inset(-BLEED / scope.scale)
    return Rect.between(
        min(box.x, outer.x) if box.x <= trim.x else box.x,
        min(box.y, outer.y) if box.y <= trim.y else box.y,
        max(box.right, outer.right) if box.right >= trim.right else box.right,
        max(box.bottom, outer.bottom) if box.bottom >= trim.bottom else box.bottom,
    )
