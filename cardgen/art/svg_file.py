"""An SVG file, made safe and recoloured: vector where it can be, and otherwise left to a rasteriser."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree as xml

from cardgen.art.svg_gaps import Gap, gaps_in
from cardgen.art.svg_known import NotVector
from cardgen.art.svg_links import check_size, drop_links, parsed, start_lines, written
from cardgen.art.svg_parts import NoSuchPart, isolated
from cardgen.art.svg_shapes import vector_items
from cardgen.art.svg_signs import without_square
from cardgen.art.svg_stencil import ROLE, Stencil, stencil_of
from cardgen.art.svg_view import View, page_of, part_view, spelt, stated_size, whole_view
from cardgen.drawing.frame import Frame, Group, Item, Raster, recolored
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal
from cardgen.model.units import Size
from cardgen.reading.files import digest_of_bytes, read_bytes

_SHEET_PAGE = Rect(0, 0, 1000, 1000)  # a sheet of symbols needs no size of its own
_LONGEST_KEPT = 100_000  # characters; the shapes of a longer file would fill memory as it is edited
RoleColor = Callable[[str], str | None]  # None if the palette lacks it


def _root(text: str, current: str | None) -> xml.Element:
    root = xml.fromstring(text)
    root.set("color", current or root.get("color", "black"))
    return root


def _items(text: str, current: str | None, area: Rect) -> list[Item]:
    return vector_items(_root(text, current), area)


def _stencil(text: str, current: str | None, area: Rect) -> Stencil | None:
    return stencil_of(_root(text, current), len(ROLE.findall(text)), area)


class _Read(NamedTuple):
    text: str
    view: View
    gaps: list[tuple[Gap, int]]  # what will be missed, each with its line


def _read(file: bytes, part: str) -> _Read:
    if not file.strip():
        raise BadValue("is empty; save it again")
    root, keeps_page = parsed(file), True
    nodes: list[xml.Element | None] = list(root.iter())
    if part:
        root, keeps_page = isolated(root, part, file)
    check_size(root)
    gaps = drop_links(root)
    if b"<?xml-stylesheet" in file:
        gaps.append(Gap("svg-link", "the style sheet that it links to is not read", is_sure=False))
    page, window = page_of(root) or (None if keeps_page else _SHEET_PAGE), stated_size(root)
    if not page:
        raise BadValue("has no size; give its <svg> a viewBox, or a width and a height")
    for name in ("width", "height", "x", "y"):
        root.attrib.pop(name, None)
    root.set("viewBox", spelt(page))
    text = xml.tostring(root, encoding="unicode")
    in_black = ROLE.sub("black", text)
    if keeps_page:
        view: View | None = whole_view(in_black, page, window, root.get("preserveAspectRatio", ""))
    else:
        view = part_view(in_black, page)
    if not view:
        raise NoSuchPart(f"has nothing that can be drawn in its part {quoted(part)}")
    gaps += gaps_in(root, view.area)
    lines = dict(zip(nodes, start_lines(file), strict=True)) if gaps else {}
    first_of_each = {gap.message: gap for gap in reversed(gaps)}
    return _Read(text, view, [(gap, lines.get(gap.node, 0)) for gap in gaps if first_of_each[gap.message] is gap])


# For the next build in this process, such as the preview's after an edit.
_kept_items, _kept_read = lru_cache(maxsize=1024)(_items), lru_cache(maxsize=256)(_read)
_kept_stencil = lru_cache(maxsize=256)(_stencil)


class Svg:
    """The whole file, or the layer or group that `part` names."""

    def __init__(self, path: Path, problems: Problems, part: str = "") -> None:
        self.path = path
        try:
            file = read_bytes(path)
            self._text, self._view, gaps = (_kept_read if len(file) <= _LONGEST_KEPT else _read)(file, part)
        except xml.ParseError as error:
            raise refusal(f"is not valid SVG: {error}", Source(path, error.position[0]), "bad-picture") from error
        except NoSuchPart as error:
            raise BadValue(f"{path.name} {error}", "no-picture") from error
        except (ValueError, LookupError) as error:
            raise refusal(str(error), Source(path), "bad-picture") from error
        for gap, line in gaps:
            problems.say("warning" if gap.is_sure else "note", gap.message, Source(path, line), code=gap.code)
        self._vars = {found[0]: (found[1], found[2]) for found in ROLE.finditer(self._text)}  # role and fallback
        self.roles = tuple(dict.fromkeys(role for role, _ in self._vars.values()))
        self.has_current_color = "currentColor" in self._text
        self._drawn: dict[tuple[str | None, ...], Frame | Raster] = {}

    @property
    def size(self) -> Size:
        return self._view.size

    def drawn(self, role_color: RoleColor, current: str, tint: str | None = None) -> Frame | Raster:
        """With a `tint`, a vector drawing is all in that colour."""
        colors, current_color = self._colors(role_color, current)
        key = (*colors.values(), current_color, tint)
        if key not in self._drawn:
            try:
                self._drawn[key] = self._framed(self._shapes(colors, current_color), tint)
            except (NotVector, BadValue):
                self._drawn[key] = self.rasterised(role_color, current)
        return self._drawn[key]

    def rasterised(self, role_color: RoleColor, current: str) -> Raster:
        """Even if it could be vectors."""
        colors, current_color = self._colors(role_color, current)
        text = written(self._view.framed(_root(self._text_in(colors), current_color)))
        return Raster(self.path, digest_of_bytes(text.encode()), self.size, text)

    def _colors(self, role_color: RoleColor, current: str) -> tuple[dict[str, str], str | None]:
        """What each `var()` stands for, and `currentColor` if the file has it."""
        colors = {var: role_color(role) or fallback or current for var, (role, fallback) in self._vars.items()}
        return colors, current if self.has_current_color else None

    def _text_in(self, colors: dict[str, str]) -> str:
        return ROLE.sub(lambda var: colors[var[0]], self._text)

    def _shapes(self, colors: dict[str, str], current: str | None) -> list[Item]:
        area, is_kept = self._view.area, len(self._text) <= _LONGEST_KEPT
        stencil = _kept_stencil(self._text, current, area) if colors and is_kept else None
        if stencil and (items := stencil.filled_in(colors)) is not None:
            return items
        return list((_kept_items if is_kept else _items)(self._text_in(colors), current, area))

    def _framed(self, items: list[Item], tint: str | None) -> Frame:
        area = self._view.area
        if tint:
            items = recolored(without_square(items, area), tint)
        if self.size != (area.width, area.height):
            items = [Group(tuple(items), Matrix.onto(area, Rect(0, 0, *self.size)))]
        elif area.x or area.y:
            items = [Group(tuple(items), Matrix.shift(-area.x, -area.y))]
        return Frame(self.size, items)
