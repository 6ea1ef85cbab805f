"""`elements:` and `use:`: other elements within a box."""

from collections.abc import Callable, Mapping
from functools import partial

from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item
from cardgen.expressions.values import Value
from cardgen.geometry.plane import Rect
from cardgen.layout.definition import Element, Layout
from cardgen.layout.elements.content import Content, Refill
from cardgen.layout.outlines import outline_in
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.names import field_key

DrawElements = Callable[[dict[str, Element], Scope, Rect], list[Item]]
DrawLayout = Callable[[Layout, Scope, Rect, Mapping[str, str]], list[Item]]


def prepare_elements(draw_elements: DrawElements, element: Element, scope: Scope) -> Content:
    given = _given(element, scope)
    palette = _within(scope, given).recolored(element.keys).palette if "palette" in element.keys else None

    def fill(outer: Scope, box: Rect) -> list[Item]:
        inner = _within(outer, given)
        return draw_elements(element.children, inner._replace(palette=palette) if palette else inner, box)

    return _content(element, scope, fill)


def scope_of_children(element: Element, scope: Scope) -> Scope:
    return _within(scope, _given(element, scope)).recolored(element.keys)


def prepare_use(draw_layout: DrawLayout, element: Element, scope: Scope) -> Content | None:
    given = _given(element, scope)
    if (layout := _layout(element, scope)) is None:
        return None
    roles = scope.roles(element.keys)
    return _content(element, scope, lambda outer, box: draw_layout(layout, _within(outer, given), box, roles))


def layout_used(element: Element, scope: Scope) -> tuple[Layout, Scope, Mapping[str, str]] | None:
    """With its scope, and the roles that the element gives it."""
    inner, layout = _within(scope, _given(element, scope)), _layout(element, scope)
    return (layout, inner, scope.roles(element.keys)) if layout else None


def _layout(element: Element, scope: Scope) -> Layout | None:
    used = element.keys["use"]
    name = scope.text(used).strip()
    return scope.assets.layouts.used_by(element, Ref(name, used.source)) if name else None


def _given(element: Element, scope: Scope) -> dict[str, Value]:
    limits.LAYOUT_DEPTH.check(scope.depth)
    given = {field_key(name): scope.value(ref) for name, ref in element.keys.get("with", {}).items()}
    if "name" in given:
        given.setdefault("label", given["name"])
    return given


def _within(scope: Scope, given: Mapping[str, Value]) -> Scope:
    return scope._replace(variables={**scope.variables, **given} if given else scope.variables, depth=scope.depth + 1)


def _content(element: Element, scope: Scope, fill: Refill) -> Content:
    fill = _clipped(element, scope, fill)
    is_read_later = "with" in element.keys and scope.assets.game.translator  # and then reports to this card
    return Content(partial(fill, scope), refill=None if is_read_later else fill)


def _clipped(element: Element, scope: Scope, fill: Refill) -> Refill:
    clip = scope.choice(element.keys, "clip", "none", "rectangle", "ellipse", "outline")
    radius = scope.length(element.keys, "radius")
    if clip == "none" and not radius:
        return fill

    def fill_clipped(outer: Scope, box: Rect) -> list[Item]:
        if clip == "outline":
            outline = outline_in(box, outer, radius)
        else:
            outline = paths.ellipse(box) if clip == "ellipse" else paths.rectangle(box, radius)
        return [Group(tuple(fill(outer, box)), clip=outline)]

    return fill_clipped
