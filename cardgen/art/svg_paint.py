"""An SVG shape's fill and stroke."""

from functools import lru_cache
from xml.etree.ElementTree import Element

from cardgen.art.svg_geometry import fraction, length, transform
from cardgen.art.svg_known import BLANK, NotVector
from cardgen.art.svg_pitfalls import dots, is_one_line, mitres
from cardgen.art.svg_styles import Style, Styles
from cardgen.drawing import paths
from cardgen.drawing.colors import css_color
from cardgen.drawing.frame import Gradient, Item, Shape
from cardgen.drawing.path_data import numbers_in
from cardgen.geometry.plane import UNIT, Matrix

_PAINTERS_MITRE_LIMIT = 4
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def painted_shape(path: str, style: Style, styles: Styles, speck: float) -> list[Item]:
    """`speck` is a length too small to be seen."""
    pen = _pen(tuple(style.items()))
    written = style.get("fill", "")
    fill = _gradient(styles.target(written), path, styles) if written.startswith("url(") else pen.fill
    shape = Shape(path, fill, *pen[2:])  # `_replace` takes twice as long
    if shape.stroke:
        _check_stroke(shape, length(style.get("stroke-miterlimit", "4")), speck)
    if shape.fill and (shape.dash or not shape.stroke) and is_one_line(path):
        shape = shape._replace(fill=None)  # PDF would fill it with a hairline
    has_translucent_stroke = shape.stroke and shape.stroke_opacity < 1 and shape.stroke_width / 2 > speck
    if has_translucent_stroke and isinstance(shape.fill, str) and shape.fill_opacity:
        # In PDF, a shape's fill does not show through its own stroke.
        return [shape._replace(stroke=None, stroke_opacity=1), shape._replace(fill=None, fill_opacity=1)]
    return [shape]


@lru_cache(maxsize=1024)
def _pen(properties: tuple[tuple[str, str], ...]) -> Shape:
    """All of a shape but its path and any gradient. A picture has many shapes, and few ways to paint them."""
    style = dict(properties)
    fill, current = style.get("fill", "black"), style.get("color", "black")
    width = length(style.get("stroke-width", "1"))
    dash = tuple(numbers_in(style.get("stroke-dasharray", "")))
    return Shape(
        "",
        fill=None if fill.startswith("url(") else _color(fill, current),
        stroke=_color(style.get("stroke", "none"), current) if width > 0 else None,
        stroke_width=width,
        dash=dash if any(dash) and min(dash) >= 0 else (),
        cap=_CAPS.get(style.get("stroke-linecap", ""), 0),
        join=_JOINS.get(style.get("stroke-linejoin", ""), 0),
        even_odd=style.get("fill-rule") == "evenodd",
        fill_opacity=fraction(style.get("fill-opacity", "1")),
        stroke_opacity=fraction(style.get("stroke-opacity", "1")),
    )


def _check_stroke(shape: Shape, mitre_limit: float, speck: float) -> None:
    if shape.join == _JOINS["miter"] and mitre_limit != _PAINTERS_MITRE_LIMIT:
        low, high = sorted((mitre_limit, _PAINTERS_MITRE_LIMIT))
        cut_otherwise = (mitre for mitre in mitres(shape.path) if low < mitre <= high)
        if any(mitre * shape.stroke_width / 2 > speck for mitre in cut_otherwise):
            raise NotVector
    dot_sizes = dots(shape.path) if shape.cap != _CAPS["butt"] else ()
    # The only dot that all programs draw alike is a round one, made by a line of no length.
    if dot_sizes and (set(dot_sizes) != {2} or shape.cap == _CAPS["square"]):
        raise NotVector
    if 0 in shape.dash[1::2] or (0 in shape.dash and shape.cap == _CAPS["square"]):
        raise NotVector


def _color(text: str, current: str) -> str | None:
    if text in ("none", "transparent"):
        return None
    if text.startswith(BLANK):
        return text
    if color := css_color(current if text == "currentColor" else text):
        return color
    raise NotVector


def _gradient(node: Element, path: str, styles: Styles) -> Gradient:
    model = styles.target(node.attrib["href"]) if "href" in node.attrib else node
    if not node.tag.endswith("Gradient") or not model.tag.endswith("Gradient") or "href" in model.attrib:
        raise NotVector
    own = styles.declared(model) | styles.declared(node)
    units = own.get("gradientUnits", "objectBoundingBox")
    if own.get("spreadMethod", "pad") != "pad" or units not in ("userSpaceOnUse", "objectBoundingBox"):
        raise NotVector
    matrix = transform(own.get("gradientTransform", ""))
    if units == "objectBoundingBox":
        matrix = matrix.then(Matrix.onto(UNIT, paths.measure(path)[0]))
    if node.tag == "linearGradient":
        texts = [own.get("x1", "0"), own.get("y1", "0"), own.get("x2", "100%"), own.get("y2", "0")]
    else:
        centre = [own.get("cx", "50%"), own.get("cy", "50%")]
        focus = [own.get("fx", centre[0]), own.get("fy", centre[1])]
        texts = [*focus, own.get("fr", "0"), *centre, own.get("r", "50%")]
    coords = tuple(map(length if units == "userSpaceOnUse" else fraction, texts))
    if not _has_extent(coords) or not transform(own.get("gradientTransform", "")).scale:
        raise NotVector
    return Gradient(_stops(node.findall("stop") or model.findall("stop"), styles), coords, matrix)


def _has_extent(coords: tuple[float, ...]) -> bool:
    if len(coords) == 4:
        return coords[:2] != coords[2:]
    inner_radius, outer_radius = coords[2], coords[5]
    return 0 <= inner_radius < outer_radius


def _stops(nodes: list[Element], styles: Styles) -> tuple[tuple[float, str], ...]:
    """From 0 to 1, and never backwards."""
    stops: list[tuple[float, str]] = []
    for node in nodes:
        own = styles.declared(node)
        written = own.get("stop-color", "black")
        current = styles.inherited(node, "color") if written == "currentColor" else None
        color = _color(written, current or "black")
        if color is None or fraction(own.get("stop-opacity", "1")) < 1:
            raise NotVector
        earliest = stops[-1][0] if stops else 0
        stops.append((min(1, max(fraction(own.get("offset", "0")), earliest)), color))
    if not stops or any(len({color for offset, color in stops if offset == end}) > 1 for end in (0, 1)):
        raise NotVector  # PDF cannot change colour at the very end
    return ((0.0, stops[0][1]), *stops, (1.0, stops[-1][1]))
