"""`elements:` and `use:`: other elements within a box."""

from collections.abc import Callable, Mapping

from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item
from cardgen.geometry.plane import Rect
from cardgen.layout.definition import Element, Layout
from cardgen.layout.elements.content import Content
from cardgen.layout.outlines import outline_in
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.names import field_key

DrawElements = Callable[[dict[str, Element], Scope, Rect], list[Item]]
DrawLayout = Callable[[Layout, Scope, Rect, Mapping[str, str]], list[Item]]


def prepare_elements(draw_elements: DrawElements, element: Element, scope: Scope) -> Content:
    inner = scope_of_children(element, scope)
    return _clipped(element, scope, lambda box: draw_elements(element.children, inner, box))


def scope_of_children(element: Element, scope: Scope) -> Scope:
    return _inner_scope(element, scope).recolored(element.keys)


def prepare_use(draw_layout: DrawLayout, element: Element, scope: Scope) -> Content | None:
    if (used := layout_used(element, scope)) is None:
        return None
    layout, inner, roles = used
    return _clipped(element, scope, lambda box: draw_layout(layout, inner, box, roles))


def layout_used(element: Element, scope: Scope) -> tuple[Layout, Scope, Mapping[str, str]] | None:
    """With its scope, and the roles that win over its own."""
    inner, used = _inner_scope(element, scope), element.keys["use"]
    if not (name := scope.text(used).strip()):
        return None
    layout = scope.assets.layouts.used_by(element, Ref(name, used.source))
    return layout, inner, scope.palette.roles | scope.roles(element.keys)


def _inner_scope(element: Element, scope: Scope) -> Scope:
    limits.LAYOUT_DEPTH.check(scope.depth)
    given = {field_key(name): scope.value(ref) for name, ref in element.keys.get("with", {}).items()}
    if "name" in given:
        given.setdefault("label", given["name"])
    return scope._replace(variables={**scope.variables, **given}, depth=scope.depth + 1)


def _clipped(element: Element, scope: Scope, draw: Callable[[Rect], list[Item]]) -> Content:
    clip = scope.choice(element.keys, "clip", "none", "rectangle", "ellipse", "outline")
    radius = scope.length(element.keys, "radius")
    if clip == "none" and not radius:
        return Content(draw)

    def draw_clipped(box: Rect) -> list[Item]:
        if clip == "outline":
            outline = outline_in(box, scope, radius)
        else:
            outline = paths.ellipse(box) if clip == "ellipse" else paths.rectangle(box, radius)
        return [Group(tuple(draw(box)), clip=outline)]

    return Content(draw_clipped)
