"""`elements:` and `use:`: other elements within a box."""

from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item
from cardgen.expressions.values import Value
from cardgen.geometry.plane import Rect
from cardgen.layout.definition import Element
from cardgen.layout.elements.content import Content
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.names import field_key


def prepare(element: Element, scope: Scope) -> Content | None:
    keys, studio = element.keys, scope.studio
    limits.LAYOUT_DEPTH.check(scope.depth)
    given = {field_key(name): Value(scope.text(ref)) for name, ref in keys.get("with", {}).items()}
    if "name" in given:
        given.setdefault("label", given["name"])
    inner = scope._replace(variables={**scope.variables, **given}, depth=scope.depth + 1)
    name = scope.text(keys["use"]).strip() if "use" in keys else None
    if name == "":
        return None
    layout = studio.library.layout(Ref(name, keys["use"].source)) if name else None
    clip, radius = scope.choice(keys, "clip", "none", "rectangle", "ellipse"), scope.length(keys, "radius")

    def draw(box: Rect) -> list[Item]:
        if layout:
            items = studio.draw_layout(layout, inner, box, scope.palette.roles | scope.roles(keys))
        else:
            items = studio.draw_elements(element.children, inner.recolored(keys), box)
        if clip == "none" and not radius:
            return items
        return [Group(tuple(items), clip=paths.ellipse(box) if clip == "ellipse" else paths.rectangle(box, radius))]

    return Content(draw)
