"""A Frame is anything laid out: a face, a drawing, a page. One painter draws them all."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardgen.drawing import paths
from cardgen.drawing.contours import path_round
from cardgen.drawing.look import look_of
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.model.problems import Source
from cardgen.model.units import Size
from cardgen.text.font import Font, Shaped


class Origin:
    """The layout element that made an item, and the card's fields that it read. It is no part of a `look`."""

    __slots__ = ("element", "fields", "kind", "source")

    def __init__(self, element: str, kind: str, source: Source, fields: tuple[str, ...]) -> None:
        self.element, self.kind, self.source, self.fields = element, kind, source, fields


class Gradient(NamedTuple):
    stops: tuple[tuple[float, str], ...]  # from 0 to 1
    coords: tuple[float, ...]  # x, y, x, y along a line; or x, y, radius of an inner and an outer circle
    matrix: Matrix = IDENTITY


class Shape(NamedTuple):
    path: str
    fill: str | Gradient | None = None
    stroke: str | None = None
    stroke_width: float = 0.3
    dash: tuple[float, ...] = ()
    cap: int = 0  # butt, round, square
    join: int = 1  # mitre, round, bevel
    even_odd: bool = False
    fill_opacity: float = 1
    stroke_opacity: float = 1
    origin: Origin | None = None


class Run(NamedTuple):
    """Text in one font, from the left end of its baseline."""

    words: tuple[Shaped, ...]
    font: Font
    size: float
    x: float
    y: float
    color: str
    outline: str | None = None
    outline_width: float = 0
    origin: Origin | None = None

    @property
    def box(self) -> Rect:
        height = self.size * self.font.cap_height
        return Rect(self.x, self.y - height, self.size * sum([word.width for word in self.words]), height)


class Raster:
    """A picture file, or SVG text that only a rasteriser can draw. Its pixels are not read until it is painted."""

    def __init__(self, file: Path, digest: str, size: tuple[float, float], svg: str = "") -> None:
        self.file, self.digest, self.size, self.svg = file, digest, size, svg

    @property
    def is_repeatable(self) -> bool:
        """The text in an SVG is drawn with whatever fonts are installed that day."""
        return "<text" not in self.svg


class Picture(NamedTuple):
    raster: Raster
    box: Rect
    printed_width: float  # in real millimetres, which decides how many pixels are kept
    extend: float = 0  # continue its border outwards by this share of its width
    tint: str | None = None  # paint its opaque parts in this colour
    ink: str = ""  # under low ink: `pale` with outlines, or `faint` for a ground pattern
    origin: Origin | None = None


class Group(NamedTuple):
    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: str = ""  # a path, in the items' own coordinates
    opacity: float = 1
    ink: str = ""  # for low ink: `keep`, or `faint` for a ground pattern
    origin: Origin | None = None


class Frame:
    """Placed inside another, it is stored once however often it is drawn. `bleed` is how far it may reach outside."""

    def __init__(self, size: Size, items: Iterable["Item"], bleed: float = 0, outline: Outline | None = None) -> None:
        self.size, self.items, self.bleed = size, tuple(items), bleed
        self.stated_outline = outline

    @property
    def outline(self) -> Outline:
        """Where a face is cut."""
        return self.stated_outline or Outline(self.size)

    @property
    def box(self) -> Rect:
        return Rect(0, 0, *self.size)

    @cached_property
    def look(self) -> str:
        """Changes when it would print differently."""
        return look_of(self.size, self.items, self.stated_outline.kind if self.stated_outline else "rectangle")

    def at(self, box: Rect, radius: float = 0) -> Group:
        """Scaled to fit the box and cut to its outline. `radius`, in its own millimetres, rounds a plain card."""
        matrix = Matrix.onto(self.box, box.fitted(self.size.width / self.size.height))
        edge = paths.rectangle(self.box, radius) if self.outline.is_usual else path_round(self.outline.contour())
        return Group((self,), matrix, edge)


Item = Shape | Run | Picture | Group | Frame
Drawn = TypeVar("Drawn", Shape, Run, Picture)


def all_of(kind: type[Drawn], items: Iterable[Item]) -> Iterator[Drawn]:
    """However deep in groups and frames they lie."""
    for item in items:
        if isinstance(item, kind):
            yield item
        elif isinstance(item, Group | Frame):
            yield from all_of(kind, item.items)


def recolored(items: Iterable[Item], color: str) -> list[Item]:
    """The shapes, all in one colour."""
    changed: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            item = item._replace(fill=item.fill and color, stroke=item.stroke and color)
        elif isinstance(item, Group):
            item = item._replace(items=tuple(recolored(item.items, color)))
        changed.append(item)
    return changed
