"""An SVG as a frame's items. What does not map exactly onto PDF raises NotVector, so nothing is drawn wrongly."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from cardgen.art.svg_geometry import fraction, length, outline, transform
from cardgen.art.svg_known import INHERITED, UNSEEN, NotVector
from cardgen.art.svg_paint import painted_shape
from cardgen.art.svg_pitfalls import overlaps_itself, runs_clockwise
from cardgen.art.svg_styles import Style, Styles
from cardgen.drawing import paths
from cardgen.drawing.frame import Group, Item, Shape
from cardgen.geometry.plane import IDENTITY, Matrix, Rect

_SPECK = 0.002  # of the picture's size: a difference that is not seen
_ROUNDING = 0.0005  # a path keeps three decimals
_LAYER = Rect(-30_000, -30_000, 60_000, 60_000)  # how far the painter lets a translucent group reach
_NEED_A_GROUP = {"transform", "clip-path", "opacity"}
_MOST_PATH_TEXT = 50_000_000  # a long path that is used often is smaller as pixels


def vector_items(root: Element, view: Rect) -> list[Item]:
    return _Drawing(root).items(root, {}, _SPECK * max(view.width, view.height))


def placed_shapes(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Matrix]]:
    for item in items:
        if isinstance(item, Shape):
            yield item, matrix
        elif isinstance(item, Group):
            yield from placed_shapes(item.items, item.matrix.then(matrix))


def bounds(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Rect | None:
    """Of all that they paint, strokes included."""
    boxes = []
    for item in items:
        if isinstance(item, Shape) and (item.fill or item.stroke):
            box = paths.measure(paths.transformed(item.path, matrix))[0]
            boxes.append(box.inset(-item.stroke_width * matrix.scale / 2) if item.stroke else box)
        elif isinstance(item, Group) and (inner := bounds(item.items, within := item.matrix.then(matrix))):
            boxes.append(inner.overlap(within.rect(paths.measure(item.clip)[0])) if item.clip else inner)
    corners = [corner for box in boxes if min(box.width, box.height) > 0 for corner in box.corners]
    return Rect.around(corners) if corners else None


class _Drawing:
    def __init__(self, root: Element) -> None:
        self._root, self._styles = root, Styles(root)
        self._clips: dict[str, str] = {}
        self._path_text = 0

    def items(self, node: Element, inherited: Style, speck: float) -> list[Item]:
        """`speck` is a length too small to be seen, in the coordinates around the node."""
        if node.tag in UNSEEN or node.tag.startswith("{") or self._styles.is_hidden(node):
            return []
        own = self._styles.declared(node)
        style = inherited | {name: value for name, value in own.items() if name in INHERITED}
        if _NEED_A_GROUP.isdisjoint(own):
            return self._content(node, own, style, speck)
        matrix = transform(own.get("transform", ""))
        if not matrix.scale:
            return []
        items = self._content(node, own, style, speck / matrix.scale)
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else ""
        is_shifted = node.tag == "use" and _shift(own) != IDENTITY
        if (clip and is_shifted) or (node is self._root and matrix != IDENTITY):
            raise NotVector  # they apply in other coordinates than they do elsewhere
        return _grouped(items, matrix, self._counted(clip), fraction(own.get("opacity", "1")))

    def _content(self, node: Element, own: Style, style: Style, speck: float) -> list[Item]:
        if node.tag in ("g", "a") or node is self._root:
            return [item for child in node for item in self.items(child, style, speck)]
        if node.tag == "use":
            return _grouped(self.items(self._styles.target(own.get("href", "")), style, speck), _shift(own))
        path = self._counted(outline(node.tag, own))
        if not path or style.get("visibility", "visible") != "visible":
            return []
        if speck < _ROUNDING and _is_rounded(path, own):
            raise NotVector
        return painted_shape(path, style, self._styles, speck)

    def _counted(self, path: str) -> str:
        self._path_text += len(path)
        if self._path_text > _MOST_PATH_TEXT:
            raise NotVector
        return path

    def _clip(self, reference: str) -> str:
        if reference not in self._clips:
            node = self._styles.target(reference)
            own = self._styles.declared(node)
            in_user_units = own.get("clipPathUnits", "userSpaceOnUse") == "userSpaceOnUse"
            if node.tag != "clipPath" or not in_user_units or "clip-path" in own or "clip-rule" in node.attrib:
                raise NotVector
            parts = [self._clip_part(child, transform(own.get("transform", ""))) for child in node]
            # Several outlines make one clip only if none cancels another, which it would by running the other way.
            if not any(parts) or len({runs_clockwise(part) for part in parts}) > 1:
                raise NotVector
            self._clips[reference] = " ".join(parts)
        return self._clips[reference]

    def _clip_part(self, child: Element, around: Matrix) -> str:
        styles = self._styles
        own, shape = styles.declared(child), child
        matrix = transform(own.get("transform", "")).then(around)
        if child.tag == "use":
            shape = styles.target(own.get("href", ""))
            matrix = _shift(own).then(matrix)
            matrix = transform(styles.declared(shape).get("transform", "")).then(matrix)
        shapes_own = styles.declared(shape)
        visibility = shapes_own.get("visibility") or styles.inherited(child, "visibility") or "visible"
        is_hidden = visibility != "visible" or styles.is_hidden(child) or styles.is_hidden(shape)
        if is_hidden or "clip-path" in own | shapes_own or shapes_own.get("clip-rule") == "evenodd":
            raise NotVector
        path = self._counted(outline(shape.tag, shapes_own))
        rule = shapes_own.get("clip-rule") or styles.inherited(child, "clip-rule")
        if rule == "evenodd" and overlaps_itself(path):
            raise NotVector
        return paths.transformed(path, matrix)


def _is_rounded(path: str, own: Style) -> bool:
    """Whether the path may have lost decimals: it has curves, or was written with more than it keeps."""
    return " c" in path or bool(re.search(r"\.\d{4}|\de-", " ".join(own.values())))


def _shift(use: Style) -> Matrix:
    return Matrix.shift(length(use.get("x", "0")), length(use.get("y", "0")))


def _grouped(items: list[Item], matrix: Matrix, clip: str = "", opacity: float = 1) -> list[Item]:
    only = items[0] if len(items) == 1 else None
    if opacity < 1 and isinstance(only, Shape) and not (only.fill and only.stroke):
        faded = only._replace(fill_opacity=only.fill_opacity * opacity, stroke_opacity=only.stroke_opacity * opacity)
        items, opacity = [faded], 1
    if opacity < 1 and not all(_LAYER.contains(at.rect(paths.measure(s.path)[0])) for s, at in placed_shapes(items)):
        raise NotVector
    is_plain = matrix == IDENTITY and not clip and opacity >= 1
    return items if is_plain or not items else [Group(tuple(items), matrix, clip, opacity)]
