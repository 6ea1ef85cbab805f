"""An icon's outline, from its font or its SVG file, as a frame in one colour."""

import math
import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.drawing.glyphs import segments_of_glyph
from cardgen.drawing.path_data import parse_path
from cardgen.drawing.paths import Segment, path_of, segments_of, signed_area
from cardgen.geometry.plane import Point, Rect
from cardgen.icons.sets import OWN, Icon, about, code_of, package_file
from cardgen.icons.tables import FOLDER
from cardgen.model.units import Size

SIDE = 100
SQUARE = Size(SIDE, SIDE)
_REACH = 0.62  # of the side, from the centre: a square icon is drawn smaller than a round one, and looks as large
_EMOJI_LINE = 0.052  # in ems, at the weight that is filled in
_QUARTERS = ((27, 27, 9, 1), (8, 24, 24, 8), (1, 9, 27, 27))  # a curve's weights, in 64ths
_FILLED = 0.98  # of the side, since a curve bulges a little between those points


class _Loop(NamedTuple):
    """One closed part of an outline."""

    segments: list[Segment]
    polygon: list[Point]  # close to it
    area: float


@lru_cache(maxsize=4096)
def drawing(icon: Icon, color: str) -> Frame:
    """Centred on a square. What is not drawn in the colour is left clear."""
    return Frame(SQUARE, _items(icon, color))


def _items(icon: Icon, color: str) -> list[Item]:
    outline, holes, rim = _paths(icon)
    if not holes:
        return [Shape(outline, color, even_odd=icon.set == OWN)]
    edge = Group((Shape(outline, None, color, 2 * rim),), clip=outline)
    return [Shape(holes, color, even_odd=True), edge]


@lru_cache(maxsize=2048)
def _paths(icon: Icon) -> tuple[str, str, float]:
    """Its outline; and for a line drawing that is filled in, what it encloses and the width of its lines."""
    loops = _drawn(icon) if icon.set == OWN else _glyph(icon)
    scale, left, top = _onto_square([point for loop in loops for point in loop.polygon])

    def path(chosen: list[_Loop]) -> str:
        segments = (segment for loop in chosen for segment in loop.segments)
        return path_of([(verb, [(scale * x + left, scale * y + top) for x, y in own]) for verb, own in segments], 2)

    if icon.set != "emoji":
        return path(loops), "", 0
    outer, inner = _outer_and_inner(loops)
    return (path(outer), path(inner), round(_EMOJI_LINE * scale, 2)) if inner else _paths(Icon("line", icon.key))


def _onto_square(points: list[Point]) -> tuple[float, float, float]:
    """The scale, and how far to shift them across and down."""
    bounds = Rect.around(points)
    x, y = bounds.centre
    reach = math.sqrt(max([(px - x) ** 2 + (py - y) ** 2 for px, py in points]))
    scale = SIDE * min(_FILLED / max(bounds.width, bounds.height), _REACH / reach)
    return scale, SIDE / 2 - x * scale, SIDE / 2 - y * scale


def _drawn(icon: Icon) -> list[_Loop]:
    """Each of our own files is one path."""
    svg = (FOLDER / OWN / f"{icon.key}.svg").read_text(encoding="utf-8")
    return _loops(list(segments_of(parse_path(re.findall(r' d="([^"]+)"', svg)[0]))))


@cache
def _font(set_name: str) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(package_file(about(set_name)["font"])))))
    if weight := about(set_name).get("weight"):
        font.set_variations({"wght": float(weight)})
    return font


def _glyph(icon: Icon) -> list[_Loop]:
    font = _font(icon.set)
    return _loops(segments_of_glyph(font, font.get_nominal_glyph(code_of(icon))))


def _loops(segments: list[Segment]) -> list[_Loop]:
    parts: list[list[Segment]] = []
    for segment in segments:
        if segment[0] == "m":
            parts.append([])
        parts[-1].append(segment)
    loops = [_Loop(part, polygon := _polygon(part), abs(signed_area(polygon))) for part in parts]
    return [loop for loop in loops if loop.area]  # some fonts hold stray points


def _polygon(segments: list[Segment]) -> list[Point]:
    """The ends of its curves, and three points along each."""
    corners: list[Point] = []
    for verb, points in segments:
        if verb == "c":
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners[-1], *points
            corners += [
                ((a * x0 + b * x1 + c * x2 + d * x3) / 64, (a * y0 + b * y1 + c * y2 + d * y3) / 64)
                for a, b, c, d in _QUARTERS
            ]
        corners += points[-1:]
    return corners


def _encloses(polygon: list[Point], point: Point) -> bool:
    x, y = point
    sides = pairwise([*polygon, polygon[0]])
    crossings = (x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in sides if (y0 > y) != (y1 > y))
    return sum(crossing > x for crossing in crossings) % 2 == 1


def _outer_and_inner(loops: list[_Loop]) -> tuple[list[_Loop], list[_Loop]]:
    """The silhouette, and the areas to fill: all that lies within it, and any part that encloses nothing."""
    outer: list[tuple[_Loop, list[_Loop]]] = []
    for loop in sorted(loops, key=lambda loop: -loop.area):
        around = next((within for edge, within in outer if _encloses(edge.polygon, loop.polygon[0])), None)
        if around is None:
            outer.append((loop, []))
        else:
            around.append(loop)
    filled = [part for loop, within in outer for part in within or [loop]]
    return [loop for loop, _ in outer], filled if len(outer) < len(loops) else []
