"""An SVG that is drawn in several colours is read once, with a blank wherever a role of the palette paints."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.art.svg_known import BLANK, NotVector
from cardgen.art.svg_shapes import vector_items
from cardgen.drawing.frame import Group, Item, Shape
from cardgen.geometry.plane import Rect
from cardgen.model.problems import BadValue

ROLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,\s*((?:[^()\"]|\([^()]*\))*))?\)")
_PLAIN_COLOR = re.compile("#[0-9a-f]{6}")


class Stencil(NamedTuple):
    items: list[Item]
    blanks: set[str]  # each is a `var()`, after a BLANK

    def filled_in(self, by_var: dict[str, str]) -> list[Item] | None:
        """None unless each gets a plain colour, since another value may change what is drawn."""
        colors: dict[object, str] = {blank: by_var.get(blank.removeprefix(BLANK), "") for blank in self.blanks}
        return _painted(self.items, colors) if all(map(_PLAIN_COLOR.fullmatch, colors.values())) else None


def stencil_of(root: Element, uses_of_roles: int, area: Rect) -> Stencil | None:
    """None unless each use of a role is the whole of a `fill` or a `stroke`."""
    blanks = []
    for node in root.iter():
        for name in ("fill", "stroke"):
            if ROLE.fullmatch(node.get(name, "")):
                node.set(name, BLANK + node.attrib[name])
                blanks.append(node.attrib[name])
    try:
        return Stencil(vector_items(root, area), set(blanks)) if len(blanks) == uses_of_roles else None
    except (NotVector, BadValue):
        return None


def _painted(items: Iterable[Item], colors: dict[object, str]) -> list[Item]:
    painted = []
    for item in items:
        if isinstance(item, Group):
            item = item._replace(items=tuple(_painted(item.items, colors)))
        elif isinstance(item, Shape) and (item.fill in colors or item.stroke in colors):
            item = item._replace(fill=colors.get(item.fill, item.fill), stroke=colors.get(item.stroke, item.stroke))
        painted.append(item)
    return painted
