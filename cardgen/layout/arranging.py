"""Placing a set of elements, each measured from those that its box names."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.drawing.frame import Item
from cardgen.geometry.plane import Rect
from cardgen.layout import boxes
from cardgen.layout.adjustments import box_for_neighbours
from cardgen.layout.definition import Element
from cardgen.layout.inputs import Inputs, emptiness, joined
from cardgen.layout.outlines import safe_box
from cardgen.layout.placing import FIRST_COPY, Drawing, Memory, Placed, Placer
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.problems import BadValue, CardgenError, Problem, refusal

_LONGEST_CHAIN = 100  # of boxes that are measured from each other


class _Precedent(NamedTuple):
    """How the same elements came out on an earlier card, in the same setting and with nothing to report."""

    variables: Mapping[str, Any]
    drawings: dict[str, Drawing]  # each after those that it is measured from


class Arranger:
    """Most elements of a card are those of the card before it, so only those that see a difference are placed."""

    def __init__(self, placer: Placer) -> None:
        self._placer = placer
        self._precedents: dict[tuple[object, ...], _Precedent] = {}
        self._inputs: dict[tuple[Element, ...], Inputs] = {}

    def items(self, elements: dict[str, Element], scope: Scope, area: Rect) -> list[Item]:
        memory, members = self._placer.memory_for(scope, area), tuple(elements.values())
        arrangement = _Arrangement(self._placer, memory, elements, scope, area)
        inputs = self._inputs.get(members) or self._inputs_of(members, scope)
        key = (memory, members, str(scope.variables["deck"]), scope.shared_sizes, inputs.trim and scope.trim)
        findings_before = len(scope.report.findings)
        if precedent := self._precedents.get(key):
            arrangement.follow(precedent.drawings, *_differences(inputs, precedent.variables, scope.variables))
        else:
            arrangement.place_all()
        if arrangement.faults:
            raise CardgenError(dict.fromkeys(arrangement.faults))
        drawings = arrangement.drawings
        if len(scope.report.findings) == findings_before:
            self._precedents[key] = _Precedent(scope.variables, drawings)
        items: list[Item] = []
        for name in elements:
            items += drawings[name].placed.items
        return items

    def each(self, elements: dict[str, Element], scope: Scope, area: Rect) -> dict[str, Placed]:
        """Where each element comes to lie. One that has a fault is not drawn."""
        arrangement = _Arrangement(self._placer, self._placer.memory_for(scope, area), elements, scope, area)
        arrangement.place_all()
        return {name: arrangement.drawings[name].placed for name in elements}

    def _inputs_of(self, members: tuple[Element, ...], scope: Scope) -> Inputs:
        """All in which a difference may show."""
        self._inputs[members] = joined(self._placer.inputs_of(member, scope) or member.inputs for member in members)
        return self._inputs[members]


def _differences(inputs: Inputs, old: Mapping[str, Any], new: Mapping[str, Any]) -> tuple[set[str], set[str]]:
    """The variables that are spelt otherwise, and those that have been emptied or filled."""
    changed, emptied_or_filled = set(), set()
    for name in (*inputs.read, *inputs.only_tested):
        before, now = old.get(name), new.get(name)
        if before is not now and repr(before) != repr(now):
            changed.add(name)
            if emptiness(before) != emptiness(now):
                emptied_or_filled.add(name)
    return changed, emptied_or_filled


class _Arrangement:
    """One set of elements in one area, on one card."""

    def __init__(self, placer: Placer, memory: Memory, elements: dict[str, Element], scope: Scope, area: Rect) -> None:
        self._placer, self._memory, self._elements, self._scope, self._area = placer, memory, elements, scope, area
        self.drawings: dict[str, Drawing] = {}
        self.faults: list[Problem] = []
        self._started: set[str] = set()

    def place_all(self) -> None:
        for element in self._elements.values():
            self._placed(element)

    def follow(self, precedent: dict[str, Drawing], changed: set[str], emptied_or_filled: set[str]) -> None:
        """It comes to the same as `place_all`."""
        report, most = self._scope.report, limits.ELEMENTS.most
        moved: set[str] = set()
        for name, earlier in precedent.items():
            element, inputs = self._elements[name], earlier.inputs
            has_its_room = moved.isdisjoint(element.anchor_names) and not (
                element.room_inputs.differ(changed, emptied_or_filled)
            )
            is_alike = has_its_room and inputs and not inputs.differ(changed, emptied_or_filled)
            if is_alike and report.drawn + earlier.drawn <= most:
                report.drawn += earlier.drawn
                self.drawings[name] = earlier
                continue
            before = earlier.placed
            now = self._placed(element, room=before.room if has_its_room else None)
            if now.box != before.box or now.room != before.room:
                moved.add(name)

    def _placed(self, element: Element, chain: int = 0, room: Rect | None = None) -> Placed:
        if drawing := self.drawings.get(element.name):
            return drawing.placed
        if element.name in self._started or chain > _LONGEST_CHAIN:
            raise BadValue("its box is measured from a box that is measured from it", "box-loop")
        self._started.add(element.name)
        try:
            if element.kind:  # one of no kind was reported when it was read
                room = room or self._room(element, chain)
                drawing = self._placer.place(element, self._scope, room, self._area, self._memory)
        except BadValue as bad:
            self._refuse(element, refusal(f"{element.name}: {bad}", element.source, bad.code))
        except CardgenError as refused:
            self._refuse(element, refused)
        drawing = self.drawings[element.name] = drawing or Drawing(Placed([], None, self._area), [], 0, None)
        return drawing.placed

    def _refuse(self, element: Element, refused: CardgenError) -> None:
        """The outermost elements carry on, so that one run finds the faults of them all."""
        faults = [fault._replace(element=fault.element or element.name) for fault in refused.problems]
        self.faults += faults
        if self._scope.depth or self._scope.report.drawn > limits.ELEMENTS.most:
            raise CardgenError(faults) from None

    def _room(self, element: Element, chain: int) -> Rect:
        room = self._area
        others = [self._anchor(name, chain) for _, name in element.anchors]
        for (side, name), other in zip(element.anchors, others, strict=True):
            if side != "inside":
                room = boxes.beside(room, side, self._as_neighbour(name, other), drawn=other.box is not None)
            elif other.box:
                room = other.box
            else:  # where it would have been
                scope = self._scope.given(n=FIRST_COPY)
                room = self._placer.measurer.box(self._elements[name], scope, other.room, boxes.Natural())
        return room

    def _as_neighbour(self, name: str, placed: Placed) -> Rect:
        element = self._elements.get(name)
        if placed.box and element and element.adjustments:
            return box_for_neighbours(placed.box, element.adjustments, self._scope.given(n=FIRST_COPY))
        return placed.box or placed.room

    def _anchor(self, name: str, chain: int) -> Placed:
        if name in self._elements:
            return self._placed(self._elements[name], chain + 1)
        edge = safe_box(self._scope) if name == "safe" else self._area
        return Placed([], edge, edge)
