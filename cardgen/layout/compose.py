"""Drawing a layout. This is where each kind of element gets its code."""

from collections.abc import Callable, Mapping
from functools import partial

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Rect
from cardgen.layout.arranging import Arranger
from cardgen.layout.definition import Element, Layout
from cardgen.layout.elements import card, group, pattern, picture, shape
from cardgen.layout.elements.text import TextElements
from cardgen.layout.entering import Entered, Entrances
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.placing import Placed, Placer
from cardgen.layout.scope import Scope
from cardgen.model.game import NOTHING, Card


class Composer:
    """Layouts hold groups, other layouts and pictures of cards, so those three kinds are given a way back in."""

    def __init__(self, palettes: LayoutPalettes, side_of: Callable[[Card, str], Frame]) -> None:
        self._entrances = Entrances(palettes)
        texts = TextElements()
        placer = Placer(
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
        self._arranger = Arranger(placer)

    def draw(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str] = NOTHING) -> list[Item]:
        """`roles` win over the palette around it, and that over the layout's own."""
        if box.width <= 0 or box.height <= 0:
            return []
        layout, scope, area, onto_box = self._entrances.entered(layout, scope, box, roles)
        items = self._arranger.items(layout.elements, scope, area)
        if area == box and not layout.keeps_ink:
            return items
        return [Group(tuple(items), onto_box, ink="keep" if layout.keeps_ink else "")]

    def entered(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str] = NOTHING) -> Entered:
        return self._entrances.entered(layout, scope, box, roles)

    def arranged(self, elements: dict[str, Element], scope: Scope, area: Rect) -> dict[str, Placed]:
        """Where each element comes to lie. One that has a fault is not drawn."""
        return self._arranger.each(elements, scope._replace(depth=0), area)

    def _draw_elements(self, elements: dict[str, Element], scope: Scope, area: Rect) -> list[Item]:
        return self._arranger.items(elements, scope, area)
