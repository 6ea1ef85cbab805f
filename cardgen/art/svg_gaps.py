"""What an SVG holds that nothing here can draw, so that it does not vanish in silence."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.art.svg_geometry import length, transform
from cardgen.art.svg_known import NotVector
from cardgen.art.svg_styles import own_value
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.model.problems import BadValue, quoted

_FLOWED = ("flowRoot", "textArea")
_TEXTS = (*_FLOWED, "foreignObject", "text")
_PAINTS = {"meshgradient": "mesh gradient", "meshGradient": "mesh gradient", "hatch": "hatch", "solidcolor": "swatch"}
_NEVER_DRAWN = ("metadata", "title", "desc")
_DRAWN_IF_USED = ("defs", "symbol", "pattern", "mask", "marker")
_PLAIN_TEXT = "make it ordinary text or paths (in Inkscape: Text, Convert to Text)"


class Gap(NamedTuple):
    code: str
    message: str
    is_sure: bool = True  # to spoil the print: a warning, and otherwise a note
    node: Element | None = None


def is_hidden(node: Element) -> bool:
    return own_value(node, "display") == "none"


def gaps_in(root: Element, view: Rect) -> Iterator[Gap]:
    paints = {f"#{node.get('id')}": _PAINTS[node.tag] for node in root.iter() if node.tag in _PAINTS}
    for node in root.iter() if paints else ():  # Inkscape keeps a mesh's patches in one, and its place in another
        if node.get("href") in paints and node.tag not in _PAINTS:
            paints[f"#{node.get('id')}"] = paints[node.attrib["href"]]
    has_text = any(node.tag in _TEXTS for node in root.iter())
    for node, matrix in _shown(root) if paints or has_text else ():
        if node.tag in _TEXTS and not _lies_outside(node, matrix, view):
            yield from (gap._replace(node=node) for gap in _lost_content(node))
        for name in ("fill", "stroke") if paints else ():
            link = re.search(r"#[^\s'\")]+", own_value(node, name))
            if link and link[0] in paints:
                message = f"its {paints[link[0]]} cannot be drawn; save the picture as a PNG"
                yield Gap("svg-not-drawn", message, node=node)


def _shown(root: Element) -> Iterator[tuple[Element, Matrix | None]]:
    """Each element that may be seen, with its place on the page where that is easy to tell."""
    by_link = {f"#{node.get('id')}": node for node in root.iter() if "id" in node.attrib}
    waiting: list[tuple[Element, Matrix | None]] = [(root, IDENTITY)]
    used: set[Element] = set()
    while waiting:
        node, around = waiting.pop()
        if is_hidden(node) or node.tag in _NEVER_DRAWN or (node.tag in _DRAWN_IF_USED and node not in used):
            continue
        matrix = None if node.tag == "svg" and node is not root else _then(node, around)
        yield node, matrix
        target = by_link.get(node.get("href", "")) if node.tag == "use" else None
        if target is not None and target not in used:
            used.add(target)
            waiting.append((target, None))
        children = [] if node.tag in (*_FLOWED, "foreignObject") else list(node)
        if node.tag == "switch":  # the first that can be drawn stands for the rest
            children = [child for child in children if child.tag not in (*_FLOWED, "foreignObject")] or children
        waiting += [(child, matrix) for child in reversed(children)]


def _then(node: Element, around: Matrix | None) -> Matrix | None:
    try:
        return around and transform(node.get("transform", "")).then(around)
    except (NotVector, BadValue):
        return None


def _lies_outside(node: Element, matrix: Matrix | None, view: Rect) -> bool:
    """Designers keep notes beside the page."""
    frame = node.find("flowRegion/rect") if node.tag == "flowRoot" else node
    if frame is None or matrix is None or (frame is not node and "transform" in frame.attrib):
        return False
    try:
        x, y = length(frame.get("x", "0")), length(frame.get("y", "0"))
        box = Rect(x, y, length(frame.get("width", "")), length(frame.get("height", "")))
    except (NotVector, BadValue):
        return False
    shared = matrix.rect(box).overlap(view)
    return min(shared.width, shared.height) < 0


def _lost_content(node: Element) -> Iterator[Gap]:
    words = " ".join(" ".join(node.itertext()).split())
    if node.tag in _FLOWED and words:
        yield Gap("svg-not-drawn", f"its flowed text {quoted(words, 40)} cannot be drawn; {_PLAIN_TEXT}")
    elif node.tag == "foreignObject" and len(node) + len(words):
        has_picture = any(inner.tag.rpartition("}")[2] == "img" for inner in node.iter())
        what = f"text {quoted(words, 40)}" if words else "drawing"
        message = f"its HTML {what} (a foreignObject) cannot be drawn; save the picture as a PNG"
        yield Gap("svg-not-drawn", message, is_sure=bool(words) or has_picture)
    elif node.tag == "text" and words and own_value(node, "shape-inside").startswith("url("):
        has_places = any({"x", "y"} & inner.attrib.keys() for inner in node.iter())  # as Inkscape adds for viewers
        if not has_places:
            yield Gap("svg-not-drawn", f"its text {quoted(words, 40)} cannot be flowed into a shape; {_PLAIN_TEXT}")
