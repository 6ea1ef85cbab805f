"""An SVG file, made safe and recoloured: vector where it can be, and otherwise left to a rasteriser."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree as xml

from cardgen.art.svg_shapes import NotVector, length, vector_items
from cardgen.drawing.frame import Frame, Group, Raster, recolored
from cardgen.drawing.path_data import numbers_in
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model import limits
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal
from cardgen.model.units import Size
from cardgen.reading.files import read_bytes

_ROLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,\s*((?:[^()\"]|\([^()]*\))*))?\)")
_NAMESPACE = "http://www.w3.org/2000/svg"
_DEEPEST = 100


class Svg:
    def __init__(self, path: Path, problems: Problems) -> None:
        self.path = path
        try:
            root = _parsed(read_bytes(path))
            for link in _drop_links(root):
                advice = "embed the picture in the SVG, or give it an element of its own"
                problems.warn(f"its link to {quoted(link)} is left out; {advice}", Source(path))
            limits.SVG_ELEMENTS.check(_expanded_size(root, {node.get("id"): node for node in root.iter()}, {}, 0))
            self.view = _view_box(root)
        except xml.ParseError as error:
            raise refusal(f"is not valid SVG: {error}", Source(path, error.position[0])) from error
        except (ValueError, LookupError) as error:
            raise refusal(str(error), Source(path)) from error
        for name in ("width", "height", "x", "y"):
            root.attrib.pop(name, None)
        root.set("viewBox", " ".join(map(str, self.view)))
        self.text = xml.tostring(root, encoding="unicode")
        self.roles = tuple(dict.fromkeys(found[1] for found in _ROLE.finditer(self.text)))
        self.has_current_color = "currentColor" in self.text
        self._drawn: dict[tuple[str | None, ...], Frame | Raster] = {}

    @property
    def size(self) -> Size:
        return Size(self.view.width, self.view.height)

    def drawn(self, role_color: Callable[[str], str | None], current: str, tint: str | None = None) -> Frame | Raster:
        """With a `tint`, a vector drawing is all in that colour."""
        colors = (*map(role_color, self.roles), tint, current if self.has_current_color else None)
        if colors not in self._drawn:
            by_role = dict(zip(self.roles, colors, strict=False))
            text = _ROLE.sub(lambda found: by_role[found[1]] or found[2] or current, self.text)
            self._drawn[colors] = self._drawing(text, current, tint)
        return self._drawn[colors]

    def _drawing(self, text: str, current: str, tint: str | None) -> Frame | Raster:
        root = xml.fromstring(text)
        root.set("color", current if self.has_current_color else root.get("color", "black"))
        try:
            items = recolored(vector_items(root), tint) if tint else vector_items(root)
            if self.view.x or self.view.y:
                items = [Group(tuple(items), Matrix.shift(-self.view.x, -self.view.y))]
            return Frame(self.size, items)
        except (NotVector, BadValue):
            root.set("xmlns", _NAMESPACE)
            text = xml.tostring(root, encoding="unicode")
            return Raster(self.path, hashlib.sha256(text.encode()).hexdigest()[:16], self.size, text)


def _parsed(data: bytes) -> xml.Element:
    root = xml.fromstring(data.lstrip(b" \r\n\t") if data[1:2] != b"\0" else data)
    for node in root.iter():
        node.tag = node.tag.removeprefix(f"{{{_NAMESPACE}}}")
        if (link := node.attrib.pop("{http://www.w3.org/1999/xlink}href", None)) is not None:
            node.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise BadValue("is XML, but not an SVG picture")
    return root


def _drop_links(root: xml.Element) -> list[str]:
    """A game's art must not pull in files from the disk or the network."""
    dropped = []
    for node in root.iter():
        for name in [name for name in node.attrib if name.endswith("href")]:
            if name != "href" or not re.match(r"#|data:[\w/+]*;base64,", node.attrib[name]):
                link = node.attrib.pop(name)
                dropped += [link] if node.tag != "a" else []
    return dropped


def _expanded_size(node: xml.Element, ids: dict[str | None, xml.Element], sizes: dict[int, int], depth: int) -> int:
    if depth > _DEEPEST:
        raise BadValue(f"over the limit of {_DEEPEST} levels of nesting in an SVG; does a <use> use itself?")
    if id(node) not in sizes:
        target = ids.get(node.get("href", "")[1:]) if node.tag == "use" else None
        inner = [*node, *([] if target is None else [target])]
        sizes[id(node)] = 1 + sum(_expanded_size(child, ids, sizes, depth + 1) for child in inner)
    return sizes[id(node)]


def _view_box(root: xml.Element) -> Rect:
    numbers = numbers_in(root.get("viewBox", ""))
    try:
        view = (
            Rect(*numbers) if len(numbers) == 4 else Rect(0, 0, *(length(root.get(k, "")) for k in ("width", "height")))
        )
    except NotVector:
        view = Rect(0, 0, 0, 0)
    if min(view.width, view.height) < 1e-3:
        raise BadValue("has no size; give its <svg> a viewBox, or a width and a height")
    return view
