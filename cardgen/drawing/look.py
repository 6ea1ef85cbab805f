"""A frame's `look`: the digest of a text that spells out all that it prints.

Manifests store looks, so this spelling never changes; docs/architecture.md has it in words. A field that a record
gains later is spelt only where it differs from its default, so that it changes no look that was stored without it.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.names import digest
from cardgen.model.units import Size

if TYPE_CHECKING:
    from cardgen.drawing.frame import Gradient, Group, Item, Picture, Run, Shape

_ALWAYS_SPELT = {
    "Gradient": "stops coords matrix",
    "Shape": "path fill stroke stroke_width dash cap join even_odd fill_opacity stroke_opacity",
    "Run": "words font size x y color outline outline_width",
    "Picture": "raster box printed_width extend tint",
    "Group": "items matrix clip opacity ink",
}
_NEVER_SPELT = "origin"
_MOST_KEPT = 2048
_lately: dict[int, tuple["Item", str]] = {}  # by id, which no other can get while the item is kept


def look_of(size: Size, items: Sequence["Item"], shape: str = "rectangle") -> str:
    shaped = "" if shape == "rectangle" else f", shape={shape!r}"
    return digest(f"({float(size.width)!r}, {float(size.height)!r}, {_items(items)}{shaped})")


def _items(items: Sequence["Item"]) -> str:
    spelt = [_item(item) for item in items]
    return f"({spelt[0]},)" if len(spelt) == 1 else f"({', '.join(spelt)})"


def _item(item: "Item") -> str:
    """Most of a card's items are the very ones of other cards. Equal ones would not do: `1` is not spelt `1.0`."""
    if known := _lately.get(id(item)):
        return known[1]
    spelt = _SPELLERS[type(item).__name__](item)
    if len(_lately) >= _MOST_KEPT:
        _lately.clear()
    _lately[id(item)] = item, spelt
    return spelt


def _shape(shape: "Shape") -> str:
    fill = repr(shape.fill) if shape.fill is None or isinstance(shape.fill, str) else _gradient(shape.fill)
    return (
        f"Shape(path={shape.path!r}, fill={fill}, stroke={shape.stroke!r}, stroke_width={shape.stroke_width!r}, "
        f"dash={shape.dash!r}, cap={shape.cap!r}, join={shape.join!r}, even_odd={shape.even_odd!r}, "
        f"fill_opacity={shape.fill_opacity!r}, stroke_opacity={shape.stroke_opacity!r}{_later_fields(shape)})"
    )


def _gradient(gradient: "Gradient") -> str:
    return (
        f"Gradient(stops={gradient.stops!r}, coords={gradient.coords!r}, matrix={_matrix(gradient.matrix)}"
        f"{_later_fields(gradient)})"
    )


def _run(run: "Run") -> str:
    return (
        f"Run(words={run.words!r}, {_lettering(run.font, run.size)}, x={run.x!r}, y={run.y!r}, "
        f"color={run.color!r}, outline={run.outline!r}, outline_width={run.outline_width!r}{_later_fields(run)})"
    )


@lru_cache(maxsize=256, typed=True)
def _lettering(font: object, size: float) -> str:
    return f"font={font!r}, size={size!r}"


def _picture(picture: "Picture") -> str:
    return (
        f"Picture(raster={picture.raster.digest}, box={_rect(picture.box)}, printed_width={picture.printed_width!r}, "
        f"extend={picture.extend!r}, tint={picture.tint!r}{_later_fields(picture)})"
    )


def _group(group: "Group") -> str:
    return (
        f"Group(items={_items(group.items)}, matrix={_matrix(group.matrix)}, clip={group.clip!r}, "
        f"opacity={group.opacity!r}, ink={group.ink!r}{_later_fields(group)})"
    )


def _matrix(matrix: Matrix) -> str:
    return f"Matrix(a={matrix.a!r}, b={matrix.b!r}, c={matrix.c!r}, d={matrix.d!r}, e={matrix.e!r}, f={matrix.f!r})"


def _rect(box: Rect) -> str:
    return f"Rect(x={box.x!r}, y={box.y!r}, width={box.width!r}, height={box.height!r})"


def _later_fields(record: Any) -> str:
    spelt = ""
    for name, default in _later_defaults(record.__class__):
        if (value := getattr(record, name)) != default:
            spelt += f", {name}={value!r}"
    return spelt


@cache
def _later_defaults(record: Any) -> list[tuple[str, object]]:
    known = {*_ALWAYS_SPELT[record.__name__].split(), _NEVER_SPELT}
    return [(name, record._field_defaults[name]) for name in sorted(record._fields) if name not in known]


_SPELLERS: dict[str, Callable[[Any], str]] = {
    "Shape": _shape,
    "Run": _run,
    "Picture": _picture,
    "Group": _group,
    "Frame": lambda frame: frame.look,
}
