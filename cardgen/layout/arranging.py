"""Placing a set of elements, each measured from those that its box names."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.drawing.frame import Item
from cardgen.geometry.plane import Rect
from cardgen.layout import boxes
from cardgen.layout.adjustments import box_for_neighbours
from cardgen.layout.definition import Element
from cardgen.layout.differences import Differences, Readers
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
        self._readers: dict[tuple[Element, ...], Readers] = {}

    def items(self, elements: dict[str, Element], scope: Scope, area: Rect) -> list[Item]:
        memory, readers = self._placer.memory_for(scope, area), self._readers_among(elements, scope)
        arrangement = _Arrangement(self._placer, memory, elements, scope, area)
        key = (memory, readers, str(scope.variables["deck"]), scope.shared_sizes, readers.depend_on_trim and scope.trim)
        findings_before = len(scope.report.findings)
        if precedent := self._precedents.get(key):
            arrangement.follow(precedent.drawings, readers.differences(precedent.variables, scope.variables))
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

    def _readers_among(self, elements: dict[str, Element], scope: Scope) -> Readers:
        members = tuple(elements.values())
        if (readers := self._readers.get(members)) is None:
            inputs = {member: self._placer.inputs_of(member, scope) or member.inputs for member in members}
            readers = self._readers[members] = Readers(inputs)
        return readers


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

    def follow(self, precedent: dict[str, Drawing], differences: Differences) -> None:
        """It comes to the same as `place_all`."""
        report, most, readers = self._scope.report, limits.ELEMENTS.most, differences.readers
        moved: set[str] = set()
        for name, earlier in precedent.items():
            has_its_room, is_alike = True, earlier.inputs is not None
            if moved or name in readers:
                element = self._elements[name]
                has_its_room = moved.isdisjoint(element.anchor_names) and not differences.reach(element.room_inputs)
                is_alike = has_its_room and earlier.inputs is not None and not differences.reach(earlier.inputs)
            if is_alike and report.drawn + earlier.drawn <= most:
                report.drawn += earlier.drawn
                self.drawings[name] = earlier
                continue
            before = earlier.placed
            now = self._placed(self._elements[name], room=before.room if has_its_room else None)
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
