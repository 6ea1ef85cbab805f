"""Drawing one element in the room that it has, with the keys that all kinds share."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Group, Item, Origin
from cardgen.expressions.values import Value
from cardgen.geometry.plane import Rect
from cardgen.layout import boxes, repeats
from cardgen.layout.adjustments import adjustment_of
from cardgen.layout.assets import Assets
from cardgen.layout.definition import Element
from cardgen.layout.elements.content import Content, Refill
from cardgen.layout.inputs import Inputs, joined
from cardgen.layout.measuring import Measurer
from cardgen.layout.report import Finding
from cardgen.layout.scope import Scope
from cardgen.model.names import field_key

Prepare = Callable[[Element, Scope], Content | None]
_Shown = tuple[list[Item], list[Rect]]  # an element's items, and the box of each copy
FIRST_COPY = Value(1)
_NESTING = ("elements", "use", "card")  # these read more than their own keys say


class Placed(NamedTuple):
    items: list[Item]
    box: Rect | None  # None if it is not drawn
    room: Rect
    copies: tuple[Rect, ...] = ()  # each one's box; one, unless it is repeated


class Drawing(NamedTuple):
    placed: Placed
    findings: list[Finding]
    drawn: int  # elements and tiles
    inputs: Inputs | None  # the variables that decided it; None if there is no telling


class Memory:
    """What has been drawn in one setting."""

    def __init__(self) -> None:
        self.drawings: dict[tuple[object, ...], Drawing] = {}
        self.groups: dict[tuple[object, ...], tuple[Refill, Rect]] = {}  # by their own keys, whatever lies in them


class Placer:
    """An element that sees the same values in the same room comes out the same on any card, so it is drawn once."""

    def __init__(self, preparers: Mapping[str, Prepare]) -> None:
        self._preparers = preparers
        self._memories: dict[tuple[object, ...], Memory] = {}
        self._nested_inputs: dict[Element, Inputs | None] = {}
        self.measurer = Measurer()

    def memory_for(self, scope: Scope, area: Rect) -> Memory:
        """A setting is what elements share with those beside them. `area` is the card's, or the group's."""
        place = scope.trim if scope.report.counts_colors else None
        setting = (area, place, scope.palette, scope.outline, scope.scale, scope.folder, scope.rich, scope.fonts)
        return self._memories.get(setting) or self._memories.setdefault(setting, Memory())

    def inputs_of(self, element: Element, scope: Scope) -> Inputs | None:
        """With those of all that lies within it. None if only drawing it can tell."""
        if element.kind not in _NESTING:
            return element.inputs
        if element not in self._nested_inputs:
            self._nested_inputs[element] = _inputs_within(element, scope.assets)
        return self._nested_inputs[element]

    def place(self, element: Element, scope: Scope, room: Rect, area: Rect, memory: Memory) -> Drawing:
        if (inputs := self.inputs_of(element, scope)) is None:
            return self._drawn(element, scope, room, area, memory, None)
        key = _key_of(element, inputs, scope, room)
        if known := memory.drawings.get(key):
            scope.report.findings += known.findings
            scope.report.count(known.drawn)
        else:
            known = memory.drawings[key] = self._drawn(element, scope, room, area, memory, inputs)
        return known

    def _drawn(
        self, element: Element, scope: Scope, room: Rect, area: Rect, memory: Memory, inputs: Inputs | None
    ) -> Drawing:
        report = scope.report
        findings_before, drawn_before = len(report.findings), report.drawn
        if element.is_repeated:
            shown = self._copies(element, scope.given(n=FIRST_COPY), room, area)
        else:
            shown = self._single(element, scope, room, area, memory)
        items, copies = shown or ([], [])
        if shown is None:
            inputs = element.condition_inputs
        elif element.kind == "fields":  # those that nothing names are no variables
            inputs = None
        box = Rect.enclosing(dict.fromkeys(copies)) if element.is_repeated and copies else next(iter(copies), None)
        if box and min(box.width, box.height) <= 0:
            lack = boxes.lack_of_room(element, room, scope.given(n=FIRST_COPY))
            if lack:  # whatever else it has to say follows from that
                report.findings[findings_before:] = [lack]
        if findings := report.findings[findings_before:]:
            findings = [each._replace(element=each.element or element.name) for each in findings]
            report.findings[findings_before:] = findings
        placed = Placed(items and _made_by(_origin(element, scope), items), box, room, tuple(copies))
        return Drawing(placed, findings, report.drawn - drawn_before, inputs)

    def _single(self, element: Element, scope: Scope, room: Rect, area: Rect, memory: Memory) -> _Shown | None:
        report = scope.report
        report.count(1)
        key = (element, room, scope.depth, scope.spelt(*element.inputs)) if element.kind in _NESTING else ()
        if group := memory.groups.get(key):
            refill, box = group
            return self.measurer.finished(element, scope, partial(refill, scope), box, area), [box]
        findings_before = len(report.findings)
        if not _is_shown(element, scope):
            return None
        if (content := self._preparers[element.kind](element, scope)) is None:
            return [], []
        box = self.measurer.box(element, scope, room, content.natural)
        if content.refill and len(report.findings) == findings_before:  # else the next card must hear of them too
            memory.groups[key] = content.refill, box
        return self.measurer.finished(element, scope, content.draw, box, area), [box]

    def _copies(self, element: Element, scope: Scope, room: Rect, area: Rect) -> _Shown | None:
        if not _is_shown(element, scope):
            return None
        scopes = repeats.scopes_of_copies(element, scope)
        scope.report.count(len(scopes) + 1)
        if not (copies := self._prepared(element, scopes)):
            return [], []
        first, natural = scopes[0], copies[0][1].natural
        direction = first.choice(element.keys, "direction", "row", "column", "around", "stack")
        if direction in ("row", "column"):
            spots = repeats.in_line(element, first, room, natural, len(copies), row=direction == "row")
            if element.adjustments:
                spots = adjustment_of(element.adjustments, first).of_run(spots)
        elif element.has_like_copies:
            spots = [self.measurer.box(element, first, room, natural)] * len(copies)
        else:
            spots = [self.measurer.box(element, own, room, content.natural) for own, content in copies]
        drawn = [
            self.measurer.finished(element, own, content.draw, spot, area)
            for (own, content), spot in zip(copies, spots, strict=True)
        ]
        if direction == "around":
            turns = repeats.turns_around(area.centre, len(drawn))
            return [Group(tuple(copy), turn) for copy, turn in zip(drawn, turns, strict=True)], spots
        return [item for copy in drawn for item in copy], spots

    def _prepared(self, element: Element, scopes: list[Scope]) -> list[tuple[Scope, Content]]:
        """The copies that have something to show."""
        prepare = self._preparers[element.kind]
        if not (scopes and element.has_like_copies) or scopes[0].report.counts_colors:
            return [(own, content) for own in scopes if (content := prepare(element, own))]
        if (content := prepare(element, scopes[0])) is None:
            return []
        shared = content._replace(draw=cache(content.draw))
        return [(own, shared) for own in scopes]


def _inputs_within(element: Element, assets: Assets) -> Inputs | None:
    if (parts := assets.layouts.all_in(element)) is None:
        return None
    inputs = joined(part.inputs for part in parts)
    # The translation of a `with` or a default may print what its original only tests.
    return Inputs(inputs.names, trim=inputs.trim) if assets.game.translator else inputs


def _key_of(element: Element, inputs: Inputs, scope: Scope, room: Rect) -> tuple[object, ...]:
    """What its drawing depends on, within one setting."""
    values = scope.spelt(*inputs)
    deck = None if values.isascii() else str(scope.variables["deck"])  # its language shapes Chinese characters
    unshown = repr(scope.unshown) if element.kind == "fields" else ""
    shared_sizes = scope.shared_sizes if "same_size" in element.keys or element.kind in _NESTING else None
    return element, room, values, deck, unshown, shared_sizes


def _is_shown(element: Element, scope: Scope) -> bool:
    if scope.flag(element.keys, "hide"):
        return False
    return "when" not in element.keys or scope.holds(element.keys["when"])


def _origin(element: Element, scope: Scope) -> Origin:
    if element.kind != "fields" or element.keys["fields"].text.strip() != "others":
        return element.origin
    shown = tuple(field_key(name) for name, _ in scope.unshown)
    return Origin(element.name, element.kind, element.source, element.origin.fields + shown)


def _made_by(origin: Origin, items: list[Item]) -> list[Item]:
    """What a group's elements made is theirs already."""
    return [item if isinstance(item, Frame) or item.origin else item._replace(origin=origin) for item in items]
