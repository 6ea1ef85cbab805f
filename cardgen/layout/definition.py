"""A layout as written, with its parents merged in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.drawing.frame import Origin
from cardgen.expressions.template import compile_expression, compile_template, is_template
from cardgen.layout.keys import ANCHORS, COMMON_KEYS, KINDS
from cardgen.layout.layers import Layer, flattened
from cardgen.layout.stamps import STAMP
from cardgen.model.game import Ref
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Problems, quoted, suggestion
from cardgen.model.units import Size
from cardgen.reading.schema import Block, as_list

_EXPRESSION_KEYS = ("when", "for_each")
_COLOR_KEYS = ("fill", "stroke", "color", "outline", "palette")


def _refs(value: Any) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _refs(inner)


def names_in(value: Any, problems: Problems) -> set[str]:
    """The variables that its templates read. One that cannot be compiled is reported."""
    names: set[str] = set()
    for ref in _refs(value):
        if is_template(ref.text):
            with problems.at(ref.source):
                names |= compile_template(ref.text).names
    return _with_keys(names)


class Inputs(NamedTuple):
    """The variables that decide what some keys come to."""

    names: tuple[str, ...]
    only_tested: tuple[str, ...]  # of these, all that counts is whether they are empty


def _inputs_of(value: Any, problems: Problems) -> Inputs:
    read: set[str] = set()
    for ref in (ref for ref in _refs(value) if is_template(ref.text)):
        with suppress(BadValue):  # `names_in` reports it
            compiled = compile_template(ref.text)
            read |= compiled.names - compiled.only_tested
    read = _with_keys(read)
    return Inputs(tuple(sorted(read)), tuple(sorted(names_in(value, problems) - read)))


def _with_keys(names: set[str]) -> set[str]:
    """`Cost` reads the field `cost`, and a text's `name` may print its `label`."""
    keys = names | set(map(field_key, names))
    return keys | {"label"} if "name" in keys else keys


class Element:
    def __init__(self, name: str, keys: Block, styles: Mapping[str, Block], problems: Problems) -> None:
        self.name, self.source = name, keys.source
        self.kind = _kind(name, keys, problems)
        self.keys: dict[str, Any] = dict(keys)
        if (style := keys.get("style")) and style.text in styles:
            self.keys = {**styles[style.text], **keys}
        elif style:
            problems.error(f"there is no style {quoted(style.text)}{suggestion(style.text, styles)}", style.source)
        self.box: Mapping[str, Ref] = keys.get("box", {})
        self.adjustments: list[Mapping[str, Ref]] = as_list(keys.get("adjust", []))
        self.anchors = [(key, self.box[key].text) for key in ANCHORS if key in self.box]
        self.changes: Block | None = self.keys.pop("changes", None)  # to the layout that it uses
        self.children = elements_of(self.keys.pop("elements", {}), styles, problems)
        names = names_in([value for key, value in self.keys.items() if key not in _EXPRESSION_KEYS], problems)
        for written in filter(None, map(keys.get, _EXPRESSION_KEYS)):
            with problems.at(written.source):
                expression = compile_expression(written.text)
                names |= _with_keys({*expression.names, *expression.optional})
        if self.kind == "fields":
            names |= {field_key(name) for name in self.keys["fields"].text.split(",")} - {"others"}
        self.names = tuple(sorted(names))
        styling = [value for key, value in self.keys.items() if key not in (self.kind, *COMMON_KEYS)]
        self.style_inputs = _inputs_of(styling, problems)
        self.box_inputs = _inputs_of(dict(self.box), problems)
        self.origin = Origin(name, self.kind, self.source, self.names)

    @property
    def is_repeated(self) -> bool:
        return "repeat" in self.keys or "for_each" in self.keys

    def trace_colors(self, names_by_role: Mapping[str, set[str]]) -> None:
        """`fill: main` comes from the field `color`, if that is what the palette makes `main` of."""
        colors = [self.keys[key] for key in _COLOR_KEYS if key in self.keys]
        behind = [names_by_role.get(word, set()) for ref in _refs(colors) for word in ref.text.lower().split()]
        self.origin.fields = tuple(sorted(set(self.names).union(*behind)))
        for child in self.children.values():
            child.trace_colors(names_by_role)

    def all_names(self) -> set[str]:
        return set(self.names).union(*(child.all_names() for child in self.children.values()))


def _kind(name: str, keys: Block, problems: Problems) -> str:
    kinds = [kind for kind in KINDS if kind in keys]
    if len(kinds) != 1:
        found = f"is both {' and '.join(kinds)}; it takes just" if kinds else "needs"
        problems.error(f"the element {quoted(name)} {found} one of {', '.join(KINDS)}", keys.source)
        return ""
    for key in keys:
        if key not in (*kinds, *COMMON_KEYS, *KINDS[kinds[0]]):
            hint = '; did you mean "fill"?' if key == "color" else suggestion(key, KINDS[kinds[0]])
            problems.error(
                f"`{key}` does nothing on this {kinds[0]} element{hint}", keys.sources[key], code="unknown-key"
            )
    return kinds[0]


def elements_of(written: Mapping[str, Block], styles: Mapping[str, Block], problems: Problems) -> dict[str, Element]:
    elements = {
        name: Element(name, keys, styles, problems)
        for name, keys in written.items()
        if not _is_gone(name, keys, problems)
    }
    known = [*elements, "safe", "card"]
    for element in elements.values():
        for key, other in list(element.anchors):
            if other not in known:
                message = f"there is no element {quoted(other)} here{suggestion(other, known)}"
                problems.error(message, element.box[key].source, code="no-element")
                element.anchors.remove((key, other))
    return _in_drawing_order(elements, problems)


def _is_gone(name: str, keys: Block, problems: Problems) -> bool:
    """A theme may drop an element whose name starts with `_`, which must not stop a layout that changes it."""
    is_gone = name.startswith("_") and "box" not in keys and KINDS.keys().isdisjoint(keys)
    if is_gone:
        problems.note(f"there is no element {quoted(name)} to change", keys.source, code="no-element")
    return is_gone


def _in_drawing_order(elements: dict[str, Element], problems: Problems) -> dict[str, Element]:
    order = list(elements)
    for name, element in elements.items():
        if (behind := element.keys.get("behind")) is None:
            continue
        others = [other for other in order if other != name]
        if behind.text in others:
            place = others.index(behind.text)
            order = [*others[:place], name, *others[place:]]
        elif not behind.text.startswith("_"):
            message = f"there is no element {quoted(behind.text)} here{suggestion(behind.text, others)}"
            problems.error(message, behind.source, code="no-element")
    return {name: elements[name] for name in order}


def _names_by_role(palette: Mapping[str, Ref], problems: Problems) -> dict[str, set[str]]:
    """The variables behind each role, also by way of the roles above it."""
    names: dict[str, set[str]] = {}
    for role, ref in palette.items():
        inherited = (names.get(word, set()) for word in ref.text.lower().split())
        names[role.lower()] = names_in(ref, problems).union(*inherited)
    return names


class Layout:
    def __init__(self, layers: Sequence[Layer], problems: Problems, picked: tuple[int, ...] = ()) -> None:
        """Of the layers that are only for some cards, it takes those at the places in `picked`."""
        keys = flattened(layer for n, layer in enumerate(layers) if layer.selector is None or n in picked)
        self.layers = layers
        self.for_some = [n for n, layer in enumerate(layers) if layer.selector]
        self.source = keys.source
        self.rich: bool = keys.get("format", 1) > 1
        self.description: str = keys.get("description", "")
        self.fonts: dict[str, str] = dict(keys.get("fonts", {}))
        self.design_size: Size | None = keys.get("design_size")
        self.palette: Mapping[str, Ref] = keys.get("palette", {})
        self.low_ink: Mapping[str, Ref] = keys.get("low_ink", {})
        self.keeps_ink = keys.get("ink") == "keep"
        self.defaults: Mapping[str, Ref] = {field_key(name): ref for name, ref in keys.get("defaults", {}).items()}
        self.elements = elements_of(keys.get("elements", {}), keys.get("styles", {}), problems)
        self.names = names_in([self.palette, self.low_ink, dict(self.defaults)], problems).union(
            *(element.all_names() for element in self.elements.values())
        )
        self.stamps = {stamp for ref in _refs(keys.get("elements", {})) for stamp in STAMP.findall(ref.text)}
        names_by_role = _names_by_role(self.palette, problems)
        for element in self.elements.values():
            element.trace_colors(names_by_role)

    def scale_for(self, size: Size) -> float:
        if not self.design_size:
            return 1
        return min(min(size) / min(self.design_size), max(size) / max(self.design_size))
