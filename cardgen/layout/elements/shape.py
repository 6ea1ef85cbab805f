"""`shape:`, and the panel behind a text."""

import math

from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE
from cardgen.drawing.frame import Gradient, Item, Shape
from cardgen.geometry.plane import UNIT, Matrix, Point, Rect
from cardgen.layout.definition import Element
from cardgen.layout.elements.content import Content
from cardgen.layout.outlines import outline_in
from cardgen.layout.scope import Scope, Written
from cardgen.model import limits
from cardgen.model.game import Ref
from cardgen.model.problems import BadValue, refusal
from cardgen.model.units import parse_count

_PERCENT = Rect(0, 0, 100, 100)


def prepare(element: Element, scope: Scope) -> Content:
    keys = element.keys
    kind = scope.choice(keys, "shape", "rectangle", "ellipse", "circle", "polygon", "star", "line", "path", "outline")
    if kind == "path" and "path" not in keys:
        raise refusal("a path shape needs `path:` with its SVG path data", element.source)

    def draw(box: Rect) -> list[Item]:
        shape = painted(_outline(kind, keys, box, scope), box, keys, scope)
        if kind == "line" or ("fill" not in keys and "stroke" not in keys):
            shape = shape._replace(fill=None, stroke=shape.stroke or (scope.role("ink") if kind == "line" else None))
        if kind in ("line", "path") and not shape.dash:
            shape = shape._replace(cap=1)
        ends = scope.choice(keys, "arrow", "none", "end", "both")
        return [shape, *_arrowheads(shape, ends)] if shape.fill or shape.stroke else []

    return Content(draw)


def painted(path: str, box: Rect, keys: Written, scope: Scope) -> Shape:
    dash, width = scope.length(keys, "dash"), scope.length(keys, "stroke_width", 0.3)
    stroke = scope.color(keys, "stroke") if width > 0 else None
    return Shape(path, _fill(keys, box, scope), stroke, abs(width), (max(dash, 0.05),) if dash > 0 else ())


def _outline(kind: str, keys: Written, box: Rect, scope: Scope) -> str:
    if kind == "rectangle":
        return paths.rectangle(box, scope.length(keys, "radius"))
    if kind == "outline":
        return outline_in(box, scope, scope.length(keys, "radius"))
    if kind in ("ellipse", "circle"):
        return paths.ellipse(box.fitted(1) if kind == "circle" else box)
    if kind == "path":
        own = scope.read(keys, "path", _parse_path, "")
    elif kind == "line" or "points" in keys:
        closing = "" if kind == "line" else "Z"
        own = scope.read(keys, "points", lambda text: _parse_path(f"M{text}{closing}"), "0 50 m 100 50 l")
    else:
        corners = scope.read(keys, "sides", _parse_sides, 5 if kind == "star" else 6)
        return paths.star(box, corners, scope.number(keys, "inner", 0.5) if kind == "star" else None)
    return paths.transformed(own, Matrix.onto(_PERCENT, box))


def _parse_path(text: str) -> str:
    from cardgen.drawing.path_data import parse_path

    return parse_path(text)


def _parse_sides(text: str) -> int:
    sides = parse_count(text)
    limits.REPEAT.check(sides)
    if sides < 3:
        raise BadValue("a shape has 3 sides or more")
    return sides


def _fill(keys: Written, box: Rect, scope: Scope) -> str | Gradient | None:
    fill = keys.get("fill")
    if fill is None or isinstance(fill, Ref):
        return scope.color(keys, "fill")
    colors = [scope.color({"colors": ref}, "colors") or WHITE for ref in fill["colors"]]
    if len(set(colors)) < 2:
        return colors[0] if colors else None
    stops = tuple((n / (len(colors) - 1), color) for n, color in enumerate(colors))
    if scope.flag(fill, "radial"):
        return Gradient(stops, (0.5, 0.5, 0, 0.5, 0.5, math.sqrt(0.5)), Matrix.onto(UNIT, box))
    angle = math.radians(scope.number(fill, "angle", 90))
    across, down = math.cos(angle), math.sin(angle)
    reach = (abs(across) * box.width + abs(down) * box.height) / 2
    x, y = box.centre
    ends = (x - across * reach, y - down * reach, x + across * reach, y + down * reach)
    return Gradient(stops, tuple(round(value, 3) for value in ends))


def _arrowheads(shape: Shape, ends: str) -> list[Item]:
    if ends == "none":
        return []
    points = list(dict.fromkeys(point for part in paths.flattened(shape.path) for point in part))
    tips = [(points[-2], points[-1]), (points[1], points[0])] if len(points) > 1 else []
    return [_arrowhead(*tip, shape) for tip in tips[: 2 if ends == "both" else 1]]


def _arrowhead(behind: Point, tip: Point, line: Shape) -> Shape:
    size = 1 + 1.6 * line.stroke_width
    heading = math.degrees(math.atan2(tip[1] - behind[1], tip[0] - behind[0]))
    matrix = Matrix.turn(heading).then(Matrix.shift(*tip))
    corners = [(size * 0.5, 0), (-size, size * 0.75), (-size, -size * 0.75)]
    return Shape(paths.polyline((matrix.point(*corner) for corner in corners), closed=True), line.stroke)
