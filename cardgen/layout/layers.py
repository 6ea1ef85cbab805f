"""A layout as layers: the layouts that it extends, then itself, each followed by its `overrides`."""

from collections.abc import Iterable, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.layout.keys import COMMON_KEYS, KINDS
from cardgen.model.game import Card
from cardgen.model.names import field_key
from cardgen.model.problems import Problems, Source
from cardgen.model.selector import Selector, parse_selector
from cardgen.reading.schema import Block, as_list

ALL = "all"
_HELD_BY = {"elements": "an element", "changes": "an element", "styles": "a style"}


class Layer(NamedTuple):
    keys: Block
    file: Path
    override: str = ""  # its heading under `overrides`
    selector: Selector | None = None  # None for every card
    extends: str = ""

    def applies(self, variables: Mapping[str, Any]) -> bool:
        if self.selector is None:
            return True
        asked = {"name", "id", "deck", *(field_key(condition.field) for condition in self.selector.conditions)}
        fields = {name: str(variables.get(name, "")) for name in asked}
        card = Card(fields["name"], 1, fields, Source(self.file), id=fields["id"], deck=fields["deck"])
        return self.selector.matches(card)

    def picks_none_of(self, cards: Iterable[Card]) -> bool:
        return self.selector is not None and not any(map(self.selector.matches, cards))


def layers_of(file: Path, keys: Block, problems: Problems) -> list[Layer]:
    """One file's."""
    written = keys.pop("overrides", None) or Block(keys.source)
    parent, overrides = keys["extends"].text if "extends" in keys else "", []
    for heading, elements in written.items():
        with problems.at(written.sources[heading]):
            block = Block(keys.source, {"elements": written.sources[heading]})
            block["elements"] = elements
            overrides.append(Layer(block, file, heading, None if heading == ALL else parse_selector(heading)))
    return [Layer(keys, file, extends=parent), *sorted(overrides, key=lambda layer: precedence(layer.selector))]


def precedence(selector: Selector | None) -> int:
    """What is said of one card wins over what is said of its kind, and that over what is said of all."""
    if selector is None:
        return 0
    fields = [field_key(condition.field) for condition in selector.conditions]
    if selector.name or "name" in fields or "id" in fields:
        return 3
    return 1 if fields == ["deck"] else 2


def flattened(layers: Iterable[Layer]) -> Block:
    return reduce(merged, (layer.keys for layer in layers))


def merged(parent: Block, child: Block, key: str = "") -> Block:
    """Keys merge at every depth, except that a box or a gradient is one value, and that adjustments add up."""
    block = Block(child.source, parent.sources | child.sources)
    is_element = key == "an element"
    replaced = is_element and any(kind in child and kind not in parent for kind in KINDS)
    block.update({name: value for name, value in parent.items() if not replaced or name in COMMON_KEYS})
    if is_element and "box" in child:
        block.pop("adjust", None)
    for name, value in child.items():
        whole = name in ("box", "fill") and key in ("an element", "a style")
        if is_element and name == "adjust":
            value = [*as_list(block.get(name, [])), *as_list(value)]
        elif isinstance(value, Block) and isinstance(block.get(name), Block) and not whole:
            value = merged(block[name], value, _HELD_BY.get(key, name))
        block[name] = value
    if "format" in parent and not key:  # a theme's text stays rich in a layout that extends it
        block["format"] = max(parent["format"], child.get("format", 1))
    return block
