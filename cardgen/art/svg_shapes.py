"""The part of SVG that maps exactly onto PDF. Anything else raises NotVector, so nothing is drawn wrongly."""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from cardgen.drawing import paths
from cardgen.drawing.colors import css_color
from cardgen.drawing.frame import Gradient, Group, Item, Shape
from cardgen.drawing.path_data import NUMBER, numbers_in, parse_path
from cardgen.geometry.plane import IDENTITY, UNIT, Matrix, Rect

Style = dict[str, str]
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"\s*({NUMBER})({'|'.join(_PIXELS)})\s*")
_UNSEEN = {"defs", "title", "desc", "metadata", "linearGradient", "radialGradient", "clipPath", "script"}
_BEYOND_PDF = {"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "paint-order"}
_BEYOND_PDF |= {"vector-effect", "transform-origin", "transform-box", "stroke-dashoffset", "pathLength"}
_INHERITED = ("fill", "stroke", "color", "visibility")


class NotVector(Exception):
    pass


def length(text: str) -> float:
    if not (found := _LENGTH.fullmatch(text)):
        raise NotVector
    return numbers_in(found[1])[0] * _PIXELS[found[2]]


def _fraction(text: str) -> float:
    return length(text[:-1]) / 100 if text.endswith("%") else length(text)


def vector_items(root: Element) -> list[Item]:
    if next(root.iter("style"), None) is not None:
        raise NotVector
    ids = {f"#{node.get('id')}": node for node in root.iter() if "id" in node.attrib}
    root.tag = "g"
    try:
        return _items(root, {}, ids)
    finally:
        root.tag = "svg"


def _declared(node: Element) -> Style:
    own = dict(node.attrib)
    for declaration in own.pop("style", "").split(";"):
        name, _, value = declaration.partition(":")
        own[name.strip()] = value.strip()
    if any(own[name] not in ("none", "normal", "0") for name in own.keys() & _BEYOND_PDF):
        raise NotVector
    return {name: value for name, value in own.items() if value and value != "inherit"}


def _items(node: Element, inherited: Style, ids: dict[str, Element]) -> list[Item]:
    if node.tag in _UNSEEN or node.tag.startswith("{"):
        return []
    own = _declared(node)
    if own.get("display") == "none":
        return []
    style = inherited | {name: value for name, value in own.items() if name.startswith(_INHERITED)}
    items: list[Item] = []
    if node.tag in ("g", "a"):
        items = [item for child in node for item in _items(child, style, ids)]
    elif node.tag == "use":
        used = _items(_target(own.get("href", ""), ids), style, ids)
        items = _grouped(used, Matrix.shift(length(own.get("x", "0")), length(own.get("y", "0"))))
    elif (path := _path(node.tag, own)) and style.get("visibility", "visible") == "visible":
        items = [_shape(path, style, ids)]
    clip = _clip(own["clip-path"], ids) if own.get("clip-path", "none") != "none" else ""
    return _grouped(items, _transform(own.get("transform", "")), clip, _fraction(own.get("opacity", "1")))


def _grouped(items: list[Item], matrix: Matrix, clip: str = "", opacity: float = 1) -> list[Item]:
    if opacity < 1 and len(items) == 1 and isinstance(only := items[0], Shape) and not (only.fill and only.stroke):
        faded = only._replace(fill_opacity=only.fill_opacity * opacity, stroke_opacity=only.stroke_opacity * opacity)
        items, opacity = [faded], 1
    plain = matrix == IDENTITY and not clip and opacity >= 1
    return items if plain or not items else [Group(tuple(items), matrix, clip, opacity)]


def _target(reference: str, ids: dict[str, Element]) -> Element:
    name = reference.removeprefix("url(").strip(")'\" ")
    if name not in ids:
        raise NotVector
    return ids[name]


def _path(tag: str, own: Style) -> str:
    def number(*names: str) -> float:
        return length(next((own[name] for name in names if name in own), "0"))

    if tag == "path":
        return parse_path(own.get("d", ""))
    if tag in ("polygon", "polyline"):
        return parse_path(f"M{own.get('points', '')}{'Z' if tag == 'polygon' else ''}")
    if tag == "line":
        return paths.polyline([(number("x1"), number("y1")), (number("x2"), number("y2"))])
    if tag == "rect":
        box = Rect(number("x"), number("y"), number("width"), number("height"))
        return paths.rectangle(box, number("rx", "ry"), number("ry", "rx")) if min(box[2:]) > 0 else ""
    if tag in ("circle", "ellipse"):
        rx, ry = number("r", "rx", "ry"), number("r", "ry", "rx")
        return paths.ellipse(Rect(number("cx") - rx, number("cy") - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else ""
    raise NotVector


def _color(text: str, style: Style) -> str | None:
    if text in ("none", "transparent"):
        return None
    if color := css_color(style.get("color", "black") if text == "currentColor" else text):
        return color
    raise NotVector


def _shape(path: str, style: Style, ids: dict[str, Element]) -> Shape:
    fill = style.get("fill", "black")
    width = length(style.get("stroke-width", "1"))
    dash = tuple(numbers_in(style.get("stroke-dasharray", "")))
    return Shape(
        path,
        fill=_gradient(_target(fill, ids), path, style, ids) if fill.startswith("url(") else _color(fill, style),
        stroke=_color(style.get("stroke", "none"), style) if width > 0 else None,
        stroke_width=width,
        dash=dash if any(dash) and min(dash) >= 0 else (),
        cap={"round": 1, "square": 2}.get(style.get("stroke-linecap", ""), 0),
        join={"round": 1, "bevel": 2}.get(style.get("stroke-linejoin", ""), 0),
        even_odd=style.get("fill-rule") == "evenodd",
        fill_opacity=_fraction(style.get("fill-opacity", "1")),
        stroke_opacity=_fraction(style.get("stroke-opacity", "1")),
    )


def _gradient(node: Element, path: str, style: Style, ids: dict[str, Element]) -> Gradient:
    parent = _target(node.attrib["href"], ids) if "href" in node.attrib else node
    own = parent.attrib | node.attrib
    stops: list[tuple[float, str]] = []
    for stop in map(_declared, node.findall("stop") or parent.findall("stop")):
        color = _color(stop.get("stop-color", "black"), style)
        if color is None or _fraction(stop.get("stop-opacity", "1")) < 1:
            raise NotVector
        stops.append((min(1, max(_fraction(stop.get("offset", "0")), stops[-1][0] if stops else 0)), color))
    if not stops or not node.tag.endswith("Gradient") or own.get("spreadMethod", "pad") != "pad":
        raise NotVector
    absolute = own.get("gradientUnits") == "userSpaceOnUse"
    if node.tag == "linearGradient":
        texts = [own.get("x1", "0"), own.get("y1", "0"), own.get("x2", "100%"), own.get("y2", "0")]
    else:
        centre = [own.get("cx", "50%"), own.get("cy", "50%")]
        texts = [own.get("fx", centre[0]), own.get("fy", centre[1]), own.get("fr", "0"), *centre, own.get("r", "50%")]
    matrix = _transform(own.get("gradientTransform", ""))
    if not absolute:
        matrix = matrix.then(Matrix.onto(UNIT, paths.measure(path)[0]))
    padded = ((0.0, stops[0][1]), *stops, (1.0, stops[-1][1]))
    return Gradient(padded, tuple(map(length if absolute else _fraction, texts)), matrix)


def _clip(reference: str, ids: dict[str, Element]) -> str:
    node = _target(reference, ids)
    if node.get("clipPathUnits") == "objectBoundingBox" or "clip-path" in node.attrib or "clip-rule" in node.attrib:
        raise NotVector
    parts = []
    for child in node:
        own = _declared(child)
        matrix = _transform(own.get("transform", "")).then(_transform(node.get("transform", "")))
        if child.tag == "use":
            matrix = Matrix.shift(length(own.get("x", "0")), length(own.get("y", "0"))).then(matrix)
            child = _target(own.get("href", ""), ids)
            own = _declared(child)
            matrix = _transform(own.get("transform", "")).then(matrix)
        if "clip-path" in own or own.get("clip-rule") == "evenodd":
            raise NotVector
        parts.append(paths.transformed(_path(child.tag, own), matrix))
    # Several outlines make one clip only if none cancels another, which it would by running the other way.
    if not any(parts) or (len(parts) > 1 and len({paths.runs_clockwise(part) for part in parts}) > 1):
        raise NotVector
    return " ".join(parts)


@lru_cache(maxsize=4096)
def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"\b(\w+)\s*\(([^()]*)\)", text):
        if re.search("[a-df-z%]", arguments):  # CSS units
            raise NotVector
        match name, numbers_in(arguments):
            case "matrix", [a, b, c, d, e, f]:
                step = Matrix(a, b, c, d, e, f)
            case "translate", [x, *rest]:
                step = Matrix.shift(x, rest[0] if rest else 0)
            case "scale", [x, *rest]:
                step = Matrix(x, 0, 0, rest[0] if rest else x)
            case "rotate", [angle]:
                step = Matrix.turn(angle)
            case "rotate", [angle, x, y]:
                step = Matrix.turn(angle, (x, y))
            case "skewX", [angle]:
                step = Matrix(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                step = Matrix(b=math.tan(math.radians(angle)))
            case _:
                raise NotVector
        matrix = step.then(matrix)
    return matrix
