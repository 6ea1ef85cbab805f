"""One sheet's cuts as SVG and as DXF. Each piece is one closed line, since separate lines and arcs import badly."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from cardgen.geometry.contour import Contour
from cardgen.geometry.plane import Matrix, Point
from cardgen.model.units import Size

_Tags = list[tuple[int, object]]  # DXF is a list of group codes, each with a value
_SAME_POINT = 1e-6
_MILLIMETRES, _METRIC, _CLOSED = 4, 1, 1
_LAYER_COLORS = {"0": 7, "CUT": 1, "FOLD": 5}  # white, red and blue
_SPACES = ("*Model_Space", "*Paper_Space")


class Cuts(NamedTuple):
    page: Size
    outlines: list[Contour]
    folds: list[tuple[Point, Point]]


def _number(value: float) -> str:
    return f"{round(value, 5) + 0.0:.5f}".rstrip("0").rstrip(".")


def _pair(point: Point) -> str:
    return " ".join(map(_number, point))


def _vertices(contour: Contour) -> Iterator[tuple[Point, float]]:
    """Each point, and the angle of the arc that leaves it; 0 for a straight line."""
    bends = contour.bends()
    for bend, following in zip(bends, [*bends[1:], bends[0]], strict=True):
        if contour.radius:
            yield bend.start, bend.angle
        if math.dist(bend.end, following.start) > _SAME_POINT:
            yield bend.end, 0


def as_svg(cuts: Cuts) -> str:
    width, height = map(_number, cuts.page)
    layers = {
        ("cut", "#ff0000"): [f'<path d="{_svg_path(outline)}"/>' for outline in cuts.outlines],
        ("fold", "#0000ff"): [
            f'<line x1="{_number(x1)}" y1="{_number(y1)}" x2="{_number(x2)}" y2="{_number(y2)}"/>'
            for (x1, y1), (x2, y2) in cuts.folds
        ],
    }
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">'
    ]
    for (name, color), shapes in layers.items():
        if shapes:
            lines += [f'<g id="{name}" fill="none" stroke="{color}" stroke-width="0.1">', *shapes, "</g>"]
    return "\n".join([*lines, "</svg>", ""])


def _svg_path(contour: Contour) -> str:
    vertices, radius = list(_vertices(contour)), _number(contour.radius)
    steps = [f"M {_pair(vertices[0][0])}"]
    for (_, angle), (point, _) in zip(vertices, [*vertices[1:], vertices[0]], strict=True):
        steps.append(f"A {radius} {radius} 0 0 1 {_pair(point)}" if angle else f"L {_pair(point)}")
    return " ".join([*steps, "Z"])


def as_dxf(cuts: Cuts) -> str:
    """R2010, with y running up from the page's bottom left corner."""
    drawing = _Dxf()
    sections = {"TABLES": drawing.tables(), "BLOCKS": drawing.blocks(), "ENTITIES": drawing.entities(cuts)}
    sections["OBJECTS"] = drawing.objects()
    tags: _Tags = []
    for name, content in {"HEADER": drawing.header(cuts.page), "CLASSES": [], **sections}.items():
        tags += [(0, "SECTION"), (2, name), *content, (0, "ENDSEC")]
    pairs = ((code, _number(value) if isinstance(value, float) else value) for code, value in [*tags, (0, "EOF")])
    return "".join(f"{code:3}\n{value}\n" for code, value in pairs)


class _Dxf:
    """Every record has a handle, and names that of its owner."""

    def __init__(self) -> None:
        self._handles = (f"{number:X}" for number in count(16))
        self._spaces = {name: next(self._handles) for name in _SPACES}

    def header(self, page: Size) -> _Tags:
        """It comes first in the file, but is made last, as it tells the next free handle."""
        variables: dict[str, _Tags] = {
            "$ACADVER": [(1, "AC1024")],
            "$HANDSEED": [(5, next(self._handles))],
            "$INSUNITS": [(70, _MILLIMETRES)],
            "$MEASUREMENT": [(70, _METRIC)],
            "$LIMMIN": [(10, 0), (20, 0)],
            "$LIMMAX": [(10, page.width), (20, page.height)],
        }
        return [tag for name, value in variables.items() for tag in [(9, name), *value]]

    def tables(self) -> _Tags:
        solid: _Tags = [(3, ""), (72, 65), (73, 0), (40, 0)]
        layers: dict[str, _Tags] = {name: [(62, color), (6, "Continuous")] for name, color in _LAYER_COLORS.items()}
        return [
            *self._table("VPORT", "Viewport", {}),
            *self._table("LTYPE", "Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), solid)),
            *self._table("LAYER", "Layer", layers),
            *self._table("STYLE", "TextStyle", {"Standard": [(40, 0), (41, 1), (3, "txt")]}),
            *self._table("VIEW", "View", {}),
            *self._table("UCS", "UCS", {}),
            *self._table("APPID", "RegApp", {"ACAD": []}),
            *self._table("DIMSTYLE", "DimStyle", {}),
            *self._table("BLOCK_RECORD", "Block", {name: [] for name in _SPACES}),
        ]

    def _table(self, kind: str, subclass: str, records: dict[str, _Tags]) -> _Tags:
        handle = next(self._handles)
        tags: _Tags = [(0, "TABLE"), (2, kind), (5, handle), (330, 0), (100, "AcDbSymbolTable"), (70, len(records))]
        tags += [(100, "AcDbDimStyleTable")] if kind == "DIMSTYLE" else []
        for name, own in records.items():
            tags += [(0, kind), (5, self._spaces.get(name) or next(self._handles)), (330, handle)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord"), (2, name), (70, 0), *own]
        return [*tags, (0, "ENDTAB")]

    def blocks(self) -> _Tags:
        tags: _Tags = []
        for name in _SPACES:
            tags += self._entity("BLOCK", "AcDbBlockBegin", "0", name)
            tags += [(2, name), (70, 0), (10, 0), (20, 0), (30, 0), (3, name), (1, "")]
            tags += self._entity("ENDBLK", "AcDbBlockEnd", "0", name)
        return tags

    def entities(self, cuts: Cuts) -> _Tags:
        upright = Matrix(1, 0, 0, -1, 0, cuts.page.height)
        tags: _Tags = []
        for outline in cuts.outlines:
            vertices = list(_vertices(outline.moved(upright)))
            tags += [*self._entity("LWPOLYLINE", "AcDbPolyline", "CUT"), (90, len(vertices)), (70, _CLOSED)]
            for (x, y), angle in vertices:
                tags += [(10, x), (20, y), (42, math.tan(angle / 4))] if angle else [(10, x), (20, y)]
        for fold in cuts.folds:
            (x1, y1), (x2, y2) = (upright.point(*end) for end in fold)
            tags += [*self._entity("LINE", "AcDbLine", "FOLD"), (10, x1), (20, y1), (11, x2), (21, y2)]
        return tags

    def _entity(self, kind: str, subclass: str, layer: str, space: str = _SPACES[0]) -> _Tags:
        owner = self._spaces[space]
        return [(0, kind), (5, next(self._handles)), (330, owner), (100, "AcDbEntity"), (8, layer), (100, subclass)]

    def objects(self) -> _Tags:
        root, groups = next(self._handles), next(self._handles)
        tags: _Tags = [
            (0, "DICTIONARY"),
            (5, root),
            (330, 0),
            (100, "AcDbDictionary"),
            (3, "ACAD_GROUP"),
            (350, groups),
        ]
        return [*tags, (0, "DICTIONARY"), (5, groups), (330, root), (100, "AcDbDictionary")]
