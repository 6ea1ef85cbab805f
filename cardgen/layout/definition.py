"""A layout as written, with its parents merged in."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.drawing.frame import Origin
from cardgen.expressions.template import is_template
from cardgen.layout.inputs import NO_INPUTS, Inputs, inputs_of, inputs_of_expression, joined, refs_in
from cardgen.layout.keys import ANCHORS, COMMON_KEYS, EFFECT_KEYS, KINDS
from cardgen.layout.layers import Layer, flattened
from cardgen.layout.stamps import STAMP
from cardgen.model.game import Ref
from cardgen.model.names import field_key
from cardgen.model.problems import Problems, quoted, suggestion
from cardgen.model.units import Size
from cardgen.reading.schema import Block, as_list

_EXPRESSION_KEYS = ("when", "for_each")
_COLOR_KEYS = ("fill", "stroke", "color", "outline", "palette")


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
        self.is_repeated = "repeat" in self.keys or "for_each" in self.keys
        by_key = self._inputs_by_key(problems)
        inputs = joined(by_key.values())
        self.names = tuple(sorted(inputs.names))
        # A text looks at the spacing in all of its values.
        inputs = Inputs(inputs.names) if self.kind in ("text", "fields") else inputs
        self.inputs = inputs._replace(trim=self._depends_on_trim())
        self.has_effects = not self.keys.keys().isdisjoint(EFFECT_KEYS)
        self.effect_inputs = joined(by_key.get(key, NO_INPUTS) for key in EFFECT_KEYS)
        self.has_like_copies = self.is_repeated and self._has_like_copies(by_key)
        self.style_inputs = joined(each for key, each in by_key.items() if key not in (self.kind, *COMMON_KEYS))
        self.condition_inputs = joined(by_key.get(key, NO_INPUTS) for key in ("hide", "when"))
        self.box_inputs, self.adjust_inputs = (by_key.get(key, NO_INPUTS) for key in ("box", "adjust"))
        self.anchor_names: frozenset[str] = frozenset()
        self.room_inputs = NO_INPUTS  # what its room depends on, besides where those lie
        self.origin = Origin(name, self.kind, self.source, self.names)

    def _inputs_by_key(self, problems: Problems) -> dict[str, Inputs]:
        by_key = {key: inputs_of(value, problems) for key, value in self.keys.items() if key not in _EXPRESSION_KEYS}
        by_key |= {key: inputs_of_expression(self.keys[key], problems) for key in _EXPRESSION_KEYS if key in self.keys}
        if self.kind == "fields":
            listed = frozenset(map(field_key, self.keys["fields"].text.split(","))) - {"others"}
            by_key["fields"] = joined([by_key["fields"], Inputs(listed)])
        return by_key

    def _depends_on_trim(self) -> bool:
        """If not, it is the same wherever on the card its layout is used. A shared size counts each such place."""
        forms = [self.keys[key].text for key in ("shape", "clip") if key in self.keys]
        may_be_outline = any(is_template(form) or "outline" in form.lower() for form in forms)
        is_within_safe = any(name == "safe" for _, name in self.anchors)
        return may_be_outline or is_within_safe or "bleed" in self.keys or "same_size" in self.keys

    def _has_like_copies(self, by_key: Mapping[str, Inputs]) -> bool:
        """As a row of coins has. Only their effects may differ."""
        is_numbered = any("n" in inputs.names for key, inputs in by_key.items() if key not in EFFECT_KEYS)
        return self.kind in ("shape", "image", "icon") and "for_each" not in self.keys and not is_numbered

    def tie_to(self, siblings: Mapping[str, "Element"], problems: Problems) -> None:
        """To those that its box names."""
        known = [*siblings, "safe", "card"]
        for side, name in list(self.anchors):
            if name not in known:
                message = f"there is no element {quoted(name)} here{suggestion(name, known)}"
                problems.error(message, self.box[side].source, code="no-element")
                self.anchors.remove((side, name))
            elif other := siblings.get(name):
                # One that is not drawn still has a box to lie inside.
                its_box = other.box_inputs if side == "inside" else NO_INPUTS
                self.room_inputs = joined([self.room_inputs, its_box, other.adjust_inputs])
                self.anchor_names |= {name}

    def trace_colors(self, names_by_role: Mapping[str, set[str]]) -> None:
        """`fill: main` comes from the field `color`, if that is what the palette makes `main` of."""
        colors = [self.keys[key] for key in _COLOR_KEYS if key in self.keys]
        behind = [names_by_role.get(word, set()) for ref in refs_in(colors) for word in ref.text.lower().split()]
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
    for element in elements.values():
        element.tie_to(elements, problems)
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
        names[role.lower()] = set(inputs_of(ref, problems).names).union(*inherited)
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
        written = inputs_of([self.palette, self.low_ink, dict(self.defaults)], problems)
        self.inputs = joined([written, Inputs(only_tested=frozenset(self.defaults))])  # its own, not its elements'
        self.names = set(written.names).union(*(element.all_names() for element in self.elements.values()))
        self.stamps = {stamp for ref in refs_in(keys.get("elements", {})) for stamp in STAMP.findall(ref.text)}
        names_by_role = _names_by_role(self.palette, problems)
        for element in self.elements.values():
            element.trace_colors(names_by_role)

    def scale_for(self, size: Size) -> float:
        if not self.design_size:
            return 1
        return min(min(size) / min(self.design_size), max(size) / max(self.design_size))
