"""An ornament made from a name, for a card that no picture suits.

Each is its own mirror image, so none can turn like a swastika. None has four arms, and only round petals come in fives,
sixes or eights, so there are no crosses, pentagrams, hexagrams or spoked wheels.
"""

import hashlib
import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Shape
from cardgen.drawing.path_data import parse_path
from cardgen.geometry.plane import Matrix, Rect
from cardgen.icons.outlines import SIDE, SQUARE
from cardgen.icons.tables import table

Option = TypeVar("Option")
_CENTRED = Matrix(SIDE / 200, 0, 0, SIDE / 200, SIDE / 2, SIDE / 2)  # the parts are drawn within 100 of the origin
_BORDERS = ("none", "none", "two rings", "ring and disc", "star", "hollow star", "beads", "scallops")


@lru_cache(maxsize=4096)
def emblem(name: str, color: str) -> Frame:
    """Its parts never overlap, so one path holds them all: on a solid ground they come out as holes."""
    seed = iter(hashlib.sha256(name.strip().casefold().encode(errors="replace")).digest())
    parts = _crest(seed) if next(seed) % 5 < 2 else _rosette(seed)
    return Frame(SQUARE, [Group((Shape(" ".join(filter(None, parts)), color, even_odd=True),), _CENTRED)])


def _pick(seed: Iterator[int], options: Sequence[Option]) -> Option:
    return options[next(seed) % len(options)]


@cache
def _names(section: str) -> list[str]:
    return list(table("emblems")[section])


@cache
def _part(section: str, name: str, scale: float = 1) -> str:
    return paths.transformed(parse_path(table("emblems")[section][name]), Matrix(scale, 0, 0, scale))


def _crest(seed: Iterator[int]) -> list[str]:
    """A shield or a badge, with a charge between two trimmings."""
    field = _pick(seed, _names("fields"))
    edges = _pick(seed, [(1,), (1, 0.93, 0.88), (1, 0.9), (1, 0.96, 0.92, 0.86)])
    charge = _part("charges", _pick(seed, _names("charges")))
    trimmings = [_part(section, _pick(seed, _names(section))) for section in ("above", "below")]
    return [*(_part("fields", field, scale) for scale in edges), charge, *trimmings]


def _rosette(seed: Iterator[int]) -> list[str]:
    """Rings of petals around a centre, bare or within a border."""
    count = _pick(seed, (5, 6, 7, 8, 9, 10, 12))
    petals = _names("round-petals") + ([] if count in (5, 6, 8) else _names("sharp-petals"))
    border, reach = _border(_pick(seed, _BORDERS), count)
    centre = reach * _pick(seed, (0.2, 0.28, 0.38))
    rings = _pick(seed, [(0.8,), (0.85, 0.5), (0.85, 0.62, 0.36)] if centre > 20 else [(0.75,)])
    petal = _pick(seed, petals)
    parts = [border, _petals(petal, count, centre, reach), *(_disc(centre * share) for share in rings)]
    if _pick(seed, (False, True, True)):
        parts.append(_petals(petal, count, centre, reach, 0.45))
    if _pick(seed, (False, True, True)):
        parts.append(_beads(count, reach * 0.92, reach * min(0.075, 0.55 / count)))
    return parts


@cache
def _border(style: str, count: int) -> tuple[str, float]:
    """Its path, and the radius that is left within it."""
    lobes = count * (3 if count < 8 else 2)
    box = Rect(-100, -100, 200, 200)
    match style:
        case "two rings":
            parts, reach = [_disc(100), _disc(93), _disc(88), _disc(85)], 78
        case "ring and disc":
            parts, reach = [_disc(100), _disc(93), _disc(89)], 81
        case "star":
            parts, reach = [paths.star(box, lobes, 0.87)], 76
        case "hollow star":
            parts, reach = [paths.star(box, lobes, 0.86), _disc(79)], 72
        case "beads":
            parts, reach = [_beads(lobes * 2, 95, min(5, 110 / lobes)), _disc(85)], 76
        case "scallops":
            parts, reach = [_scallops(lobes)], 78
        case _:
            parts, reach = [], 100
    return " ".join(parts), reach


@cache
def _disc(radius: float) -> str:
    return paths.ellipse(Rect(-radius, -radius, 2 * radius, 2 * radius))


def _around(path: str, count: int, offset: float = 0) -> str:
    return paths.repeated(path, _turns(count, offset), 1)


@cache
def _turns(count: int, offset: float) -> list[Matrix]:
    return [Matrix.turn(360 * (n + offset) / count) for n in range(count)]


@cache
def _beads(count: int, distance: float, radius: float) -> str:
    """One between each two petals."""
    return _around(paths.ellipse(Rect(-radius, -distance - radius, 2 * radius, 2 * radius)), count, 0.5)


@cache
def _scallops(count: int) -> str:
    corners = [Matrix.turn(360 * (n + 0.5) / count).point(0, -90) for n in range(count + 1)]
    radius = 320 / count
    arcs = "".join(f"A{radius} {radius} 0 0 1 {x:.2f} {y:.2f}" for x, y in corners[1:])
    return parse_path(f"M{corners[0][0]:.2f} {corners[0][1]:.2f}{arcs}Z")


@cache
def _petals(name: str, count: int, start: float, end: float, size: float = 1) -> str:
    """A petal is drawn from y = 0 up to -100, and 100 wide. A smaller `size` gives the vein within it."""
    section = "round-petals" if name in _names("round-petals") else "sharp-petals"
    length = end - start
    width = min(0.8 * length, 1.45 * math.tan(math.pi / count) * (start + 0.55 * length))
    middle = Matrix.shift(0, 56).then(Matrix(size, 0, 0, size * (1.15 if size < 1 else 1), 0, -56))
    placed = middle.then(Matrix(width / 100, 0, 0, length / 100, 0, -start))
    return _around(paths.transformed(_part(section, name), placed), count)
