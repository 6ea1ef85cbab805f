"""What sets a card apart from the one before it, as far as a set of elements can see."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.layout.definition import Element
from cardgen.layout.inputs import Inputs, emptiness


class Differences(NamedTuple):
    changed: set[str]  # the variables that are spelt otherwise
    emptied_or_filled: set[str]  # those of them that are empty on only one of the two cards
    readers: set[str]  # the elements that name any of them

    def reach(self, inputs: Inputs) -> bool:
        return not (self.changed.isdisjoint(inputs.read) and self.emptied_or_filled.isdisjoint(inputs.only_tested))


class Readers:
    """Which of a set of elements names each variable."""

    def __init__(self, inputs: Mapping[Element, Inputs]) -> None:
        self.depend_on_trim = any(each.trim for each in inputs.values())
        self._by_variable: dict[str, set[str]] = defaultdict(set)
        for element, own in inputs.items():
            for variable in own.names | element.room_inputs.names:
                self._by_variable[variable].add(element.name)

    def differences(self, old: Mapping[str, Any], new: Mapping[str, Any]) -> Differences:
        found = Differences(set(), set(), set())
        for variable, readers in self._by_variable.items():
            before, now = old.get(variable), new.get(variable)
            if before is not now and repr(before) != repr(now):
                found.changed.add(variable)
                found.readers.update(readers)
                if emptiness(before) != emptiness(now):
                    found.emptied_or_filled.add(variable)
        return found
