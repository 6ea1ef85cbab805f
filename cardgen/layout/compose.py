"""Placing and drawing a set of elements, with the keys that all kinds share."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.drawing.frame import Group, Item
from cardgen.expressions.values import Value
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.layout import boxes
from cardgen.layout.definition import Element
from cardgen.layout.elements import card, group, pattern, picture, shape, text
from cardgen.layout.elements.content import Content
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.problems import BadValue, CardgenError, Problem, refusal
from cardgen.model.units import BLEED, parse_count

PREPARERS: dict[str, Callable[[Element, Scope], Content | None]] = {
    "shape": shape.prepare,
    "text": text.prepare,
    "fields": text.prepare_fields,
    "image": picture.prepare,
    "icon": picture.prepare,
    "pattern": pattern.prepare,
    "elements": group.prepare,
    "use": group.prepare,
    "card": card.prepare,
}
_NESTING = ("elements", "use", "card")  # these read more than their own keys say, so they are drawn afresh
_EFFECTS = frozenset(("rotate", "flip", "opacity", "ink", "twin"))


class Placed(NamedTuple):
    items: list[Item]
    box: Rect | None  # None if it is not drawn
    room: Rect
    warnings: tuple[str, ...] = ()
    drawn: int = 0


class Composition:
    def __init__(self, elements: dict[str, Element], scope: Scope, area: Rect) -> None:
        self.elements, self.scope, self.area = elements, scope, area
        self.placed: dict[str, Placed | None] = {}
        self.faults: list[Problem] = []

    def items(self) -> list[Item]:
        items = [item for element in self.elements.values() for item in self._placed(element).items]
        if self.faults:
            raise CardgenError(dict.fromkeys(self.faults))
        return items

    def _placed(self, element: Element, depth: int = 0) -> Placed:
        if placed := self.placed.get(element.name):
            return placed
        if element.name in self.placed or depth > 100:
            raise BadValue("its box is measured from a box that is measured from it")
        self.placed[element.name] = None
        try:
            placed = self._remembered(element, self._room(element, depth))
        except (BadValue, CardgenError) as error:
            refused = refusal(f"{element.name}: {error}", element.source) if isinstance(error, BadValue) else error
            self.faults += refused.problems
            if self.scope.depth or self.scope.tally.drawn > limits.ELEMENTS.most:
                raise refused from None
            placed = Placed([], None, self.area)
        self.placed[element.name] = placed
        return placed

    def _room(self, element: Element, depth: int) -> Rect:
        room = self.area
        for side, name in element.anchors:
            if name in self.elements:
                other = self._placed(self.elements[name], depth + 1)
            else:
                edge = self.scope.trim.inset(BLEED / self.scope.scale) if name == "safe" else self.area
                other = Placed([], edge, edge)
            if side != "inside":
                room = boxes.beside(room, side, other.box or other.room, drawn=other.box is not None)
            else:
                room = other.box or self._box(
                    self.elements[name], self.scope.given(n=_FIRST), other.room, boxes.Natural()
                )
        return room

    def _remembered(self, element: Element, room: Rect) -> Placed:
        """An element that sees the same values in the same room comes out the same, on any card."""
        scope, tally = self.scope, self.scope.tally
        if element.kind in _NESTING:
            return self._drawn(element, room)
        values = [repr(scope.variables.get(name)) for name in element.names]
        if "name" in element.names:
            values.append(scope.variables["label"])
        unshown = scope.unshown if element.kind == "fields" else ()
        key = (element, room, self.area, scope.palette, scope.trim, scope.scale, scope.folder, unshown, *values)
        if placed := scope.studio.memo.get(key):
            tally.warnings += placed.warnings
            tally.add(placed.drawn)
        else:
            warnings, drawn = len(tally.warnings), tally.drawn
            placed = Placed(*self._drawn(element, room)[:3], tuple(tally.warnings[warnings:]), tally.drawn - drawn)
            scope.studio.memo[key] = placed
        return placed

    def _drawn(self, element: Element, room: Rect) -> Placed:
        scope, keys = self.scope, element.keys
        if "repeat" in keys:
            return self._repeated(element, room)
        scope.tally.add(1)
        content = None if "when" in keys and not scope.holds(keys["when"]) else PREPARERS[element.kind](element, scope)
        if content is None:
            return Placed([], None, room)
        box = self._box(element, scope, room, content.natural)
        return Placed(self._finished(element, scope, content, box), box, room)

    def _repeated(self, element: Element, room: Rect) -> Placed:
        keys, first = element.keys, self.scope.given(n=_FIRST)
        if "when" in keys and not first.holds(keys["when"]):
            return Placed([], None, room)
        copies = first.read(keys, "repeat", parse_count, 0)
        limits.REPEAT.check(copies)
        first.tally.add(copies + 1)
        scopes = [self.scope.given(n=Value(n + 1)) for n in range(copies)]
        shown = [(scope, content) for scope in scopes if (content := PREPARERS[element.kind](element, scope))]
        if not shown:
            return Placed([], None, room)
        direction = first.choice(keys, "direction", "row", "column", "around", "stack")
        if direction in ("row", "column"):
            across, down = boxes.axes(element.box, room, first)
            row, natural = direction == "row", shown[0][1].natural
            one = boxes.place(element.box, across, down, natural, first)
            if (across if row else down).length is None:
                aspect = natural.aspect or 1
                one = one._replace(width=one.height * aspect) if row else one._replace(height=one.width / aspect)
            spots = boxes.in_a_run(one, across if row else down, row, len(shown), first.length(keys, "gap", 1))
        else:
            spots = [self._box(element, scope, room, content.natural) for scope, content in shown]
        items: list[Item] = []
        for n, ((scope, content), spot) in enumerate(zip(shown, spots, strict=True)):
            copy = self._finished(element, scope, content, spot)
            turn = Matrix.turn(360 * n / len(shown), self.area.centre)
            items += [Group(tuple(copy), turn)] if direction == "around" else copy
        return Placed(items, Rect.around(corner for spot in spots for corner in spot.corners), room)

    @staticmethod
    def _box(element: Element, scope: Scope, room: Rect, natural: boxes.Natural) -> Rect:
        key = (element, room)
        if not (axes := element.box_is_fixed and scope.studio.memo.get(key)):
            axes = scope.studio.memo[key] = boxes.axes(element.box, room, scope)
        return boxes.place(element.box, axes[0], axes[1], natural, scope)

    def _finished(self, element: Element, scope: Scope, content: Content, box: Rect) -> list[Item]:
        keys = element.keys
        items = content.draw(boxes.with_bleed(box, scope) if scope.flag(keys, "bleed") else box)
        if _EFFECTS.isdisjoint(keys):
            return items
        x, y = box.centre
        flips = {
            "none": IDENTITY,
            "horizontal": Matrix(-1, 0, 0, 1, 2 * x, 0),
            "vertical": Matrix(1, 0, 0, -1, 0, 2 * y),
        }
        matrix = flips[scope.choice(keys, "flip", *flips)].then(Matrix.turn(scope.number(keys, "rotate"), (x, y)))
        opacity = max(0, min(1, scope.number(keys, "opacity", 1)))
        ink = scope.choice(keys, "ink", "auto", "keep").replace("auto", "")
        if matrix != IDENTITY or opacity < 1 or ink:
            items = [Group(tuple(items), matrix, opacity=opacity, ink=ink)]
        if scope.flag(keys, "twin"):
            scope.tally.add(len(items))
            return [*items, Group(tuple(items), Matrix.turn(180, self.area.centre))]
        return items


_FIRST = Value(1)
