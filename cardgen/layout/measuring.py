"""An element's box and its effects, each worked out once for all the cards that agree on its keys."""

from cardgen.drawing.frame import Item
from cardgen.geometry.plane import Rect
from cardgen.layout import boxes
from cardgen.layout.adjustments import adjustment_of
from cardgen.layout.definition import Element
from cardgen.layout.effects import Effects, effects_of
from cardgen.layout.elements.content import Draw
from cardgen.layout.scope import Scope

_Key = tuple[Element, Rect, str]


class Measurer:
    def __init__(self) -> None:
        self._axes: dict[_Key, tuple[boxes.Axis, boxes.Axis]] = {}
        self._boxes: dict[tuple[Element, Rect, str, float | None], Rect] = {}
        self._effects: dict[_Key, Effects] = {}

    def box(self, element: Element, scope: Scope, room: Rect, natural: boxes.Natural) -> Rect:
        if not element.adjustments:
            return self._unadjusted_box(element, scope, room, natural)
        adjustment = adjustment_of(element.adjustments, scope)
        return adjustment.of_box(self._unadjusted_box(element, scope, room, adjustment.of_content(natural)))

    def _unadjusted_box(self, element: Element, scope: Scope, room: Rect, natural: boxes.Natural) -> Rect:
        values, remember = scope.spelt(*element.box_inputs), scope.report.remember
        written = element.box
        may_follow_its_words = (natural.height_at and "height" in written) or (natural.width_in and "width" in written)
        if may_follow_its_words:
            key = (element, room, values)
            axes = self._axes.get(key) or remember(self._axes, key, boxes.axes, written, room, scope)
            return boxes.place(written, *axes, natural, scope)
        whole = (element, room, values, natural.aspect)
        return self._boxes.get(whole) or remember(self._boxes, whole, _box, element, room, natural, scope)

    def finished(self, element: Element, scope: Scope, draw: Draw, box: Rect, area: Rect) -> list[Item]:
        """Drawn in its box, and then turned or faded. `area` is its card's or its group's."""
        items = draw(boxes.with_bleed(box, scope) if scope.flag(element.keys, "bleed") else box)
        if not element.has_effects:
            return items
        key = (element, box, scope.spelt(*element.effect_inputs))
        known = self._effects
        effects = known.get(key) or scope.report.remember(known, key, effects_of, element.keys, scope, box)
        return effects.done_to(items, area, scope.report)


def _box(element: Element, room: Rect, natural: boxes.Natural, scope: Scope) -> Rect:
    return boxes.place(element.box, *boxes.axes(element.box, room, scope), natural, scope)
