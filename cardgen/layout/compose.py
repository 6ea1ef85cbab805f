"""Drawing a layout: its elements in order, each measured from those that its box names."""

from collections.abc import Callable, Mapping
from functools import partial

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout import boxes
from cardgen.layout.adjustments import box_for_neighbours
from cardgen.layout.definition import Element, Layout
from cardgen.layout.elements import card, group, pattern, picture, shape
from cardgen.layout.elements.text import TextElements
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.outlines import safe_box
from cardgen.layout.placing import FIRST_COPY, Placed, Placer
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.game import NOTHING, Card
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, CardgenError, Problem, refusal
from cardgen.model.units import Size

_LONGEST_CHAIN = 100  # of boxes that are measured from each other


class Composer:
    """Layouts hold groups, other layouts and pictures of cards, so those three kinds are given a way back in."""

    def __init__(self, palettes: LayoutPalettes, side_of: Callable[[Card, str], Frame]) -> None:
        self._palettes = palettes
        texts = TextElements()
        self._placer = Placer(
            {
                "shape": shape.prepare,
                "text": texts.prepare_text,
                "fields": texts.prepare_fields,
                "image": picture.prepare,
                "icon": picture.prepare,
                "pattern": pattern.prepare,
                "elements": partial(group.prepare_elements, self._draw_elements),
                "use": partial(group.prepare_use, self.draw),
                "card": partial(card.prepare, side_of),
            }
        )

    def draw(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str] = NOTHING) -> list[Item]:
        """`roles` win over the layout's own palette."""
        if min(box.width, box.height) <= 0:
            return []
        layout, scope, area = self.entered(layout, scope, box, roles)
        items = self._draw_elements(layout.elements, scope, area)
        if area == box and not layout.keeps_ink:
            return items
        return [Group(tuple(items), Matrix.onto(area, box), ink="keep" if layout.keeps_ink else "")]

    def entered(
        self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str] = NOTHING
    ) -> tuple[Layout, Scope, Rect]:
        """The layout as it is for this card, the scope of its elements, and the box in its own millimetres."""
        if layout.for_some:
            layout = scope.assets.layouts.for_card(layout, scope.variables)
            unshown = tuple(field for field in scope.unshown if field_key(field[0]) not in layout.names)
            scope = scope._replace(unshown=unshown)
        scope = _with_defaults(layout, scope)
        scale = layout.scale_for(Size(box.width, box.height))
        area = Rect(0, 0, box.width / scale, box.height / scale)
        scope = scope._replace(
            palette=self._palettes.of(layout, scope, roles),
            trim=scope.trim if area == box else Matrix.onto(box, area).rect(scope.trim),
            scale=scope.scale * scale,
            rich=scope.rich or layout.rich,
            fonts=(*layout.fonts.items(), *scope.fonts),  # as with colours, the outer layout's win
        )
        return layout, scope, area

    def arranged(self, elements: dict[str, Element], scope: Scope, area: Rect) -> dict[str, Placed]:
        """Where each element comes to lie. One that has a fault is not drawn."""
        return _Arrangement(self._placer, elements, scope._replace(depth=0), area).each()

    def _draw_elements(self, elements: dict[str, Element], scope: Scope, area: Rect) -> list[Item]:
        return _Arrangement(self._placer, elements, scope, area).items()


def _with_defaults(layout: Layout, scope: Scope) -> Scope:
    """A default may use those before it."""
    if not layout.defaults:
        return scope
    variables = dict(scope.variables)
    scope = scope._replace(variables=variables)
    for name, ref in layout.defaults.items():
        if str(variables.get(name, "")) == "":
            variables[name] = scope.value(ref)
    return scope


class _Arrangement:
    """One set of elements in one area."""

    def __init__(self, placer: Placer, elements: dict[str, Element], scope: Scope, area: Rect) -> None:
        self._placer, self._elements, self._scope, self._area = placer, elements, scope, area
        self._memory = placer.memory_for(scope, area)
        self._done: dict[str, Placed] = {}
        self._started: set[str] = set()
        self._faults: list[Problem] = []

    def items(self) -> list[Item]:
        items: list[Item] = []
        for element in self._elements.values():
            items += self._placed(element).items
        if self._faults:
            raise CardgenError(dict.fromkeys(self._faults))
        return items

    def each(self) -> dict[str, Placed]:
        return {name: self._placed(element) for name, element in self._elements.items()}

    def _placed(self, element: Element, chain: int = 0) -> Placed:
        if placed := self._done.get(element.name):
            return placed
        if element.name in self._started or chain > _LONGEST_CHAIN:
            raise BadValue("its box is measured from a box that is measured from it", "box-loop")
        self._started.add(element.name)
        try:
            if element.kind:  # one of no kind was reported when it was read
                placed = self._placer.place(element, self._scope, self._room(element, chain), self._area, self._memory)
        except BadValue as bad:
            self._refuse(element, refusal(f"{element.name}: {bad}", element.source, bad.code))
        except CardgenError as refused:
            self._refuse(element, refused)
        placed = self._done[element.name] = placed or Placed([], None, self._area)
        return placed

    def _refuse(self, element: Element, refused: CardgenError) -> None:
        """The outermost elements carry on, so that one run finds the faults of them all."""
        faults = [fault._replace(element=fault.element or element.name) for fault in refused.problems]
        self._faults += faults
        if self._scope.depth or self._scope.report.drawn > limits.ELEMENTS.most:
            raise CardgenError(faults) from None

    def _room(self, element: Element, chain: int) -> Rect:
        room = self._area
        for side, name in element.anchors:
            other = self._done.get(name) or self._anchor(name, chain)
            if side != "inside":
                room = boxes.beside(room, side, self._as_neighbour(name, other), drawn=other.box is not None)
            elif other.box:
                room = other.box
            else:  # where it would have been
                scope = self._scope.given(n=FIRST_COPY)
                room = self._placer.box(self._elements[name], scope, other.room, boxes.Natural())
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
