"""The variables that decide what a part of a layout comes to. Whatever is remembered of it goes by them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardgen.expressions.template import Compiled, compile_expression, compile_template, is_template
from cardgen.model.game import Ref
from cardgen.model.names import field_key
from cardgen.model.problems import Problems


class Inputs(NamedTuple):
    read: frozenset[str] = frozenset()
    only_tested: frozenset[str] = frozenset()  # of these, all that counts is whether they are empty
    trim: bool = False  # whether it also counts where the card's edge lies

    @property
    def names(self) -> frozenset[str]:
        return self.read | self.only_tested


NO_INPUTS = Inputs()


def joined(parts: Iterable[Inputs]) -> Inputs:
    whole = NO_INPUTS
    for part in parts:
        if part is not NO_INPUTS:
            read = whole.read | part.read
            whole = Inputs(read, (whole.only_tested | part.only_tested) - read, whole.trim or part.trim)
    return whole


def emptiness(value: object) -> bool | None:
    """All that is asked of a variable that is only tested. None if it is not there."""
    return None if value is None else isinstance(value, str) and not len(value)


def refs_in(value: Any) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    else:
        for inner in value.values() if isinstance(value, dict) else value:
            yield from refs_in(inner)


def inputs_of(value: Any, problems: Problems) -> Inputs:
    """Those of its templates. One that cannot be compiled is reported."""
    parts = []
    for ref in refs_in(value):
        if is_template(ref.text):
            with problems.at(ref.source):
                parts.append(_asked_by(compile_template(ref.text)))
    return joined(parts)


def inputs_of_expression(ref: Ref, problems: Problems) -> Inputs:
    with problems.at(ref.source):
        return _asked_by(compile_expression(ref.text))
    return NO_INPUTS


def _asked_by(compiled: Compiled) -> Inputs:
    read = _with_keys(compiled.names - compiled.only_tested | compiled.optional)
    return Inputs(read, _with_keys(compiled.names) - read)


def _with_keys(names: frozenset[str]) -> frozenset[str]:
    """`Cost` reads the field `cost`, and a text's `name` may print its `label`."""
    keys = names.union(map(field_key, names))
    return keys | {"label"} if "name" in keys else keys
