"""Field values inside an expression: text that prints as typed, and counts as a number where it looks like one."""

import operator
import re
from collections.abc import Callable
from typing import Any

_NUMBER = re.compile(r"\s*[-+]?(?:\d{1,15}(?:\.\d{0,15})?|\.\d{1,15})\s*")


def as_number(value: object) -> float | None:
    if isinstance(value, int | float):
        return value
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return None


def is_true(value: object) -> bool:
    if isinstance(value, str):
        return value.strip().lower() not in ("", "no", "false") and as_number(value) != 0
    return bool(value)


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[["Value", object], bool]:
    def method(self: "Value", other: object) -> bool:
        left, right = as_number(self), as_number(other)
        if left is not None and right is not None:
            return compare(left, right)
        # An empty cost, or a cost of "X", is neither above nor below a number.
        return isinstance(other, str) and compare(str(self), str(other))

    return method


class Value(str):
    __slots__ = ()

    def __bool__(self) -> bool:
        return is_true(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):
            return bool(self) == other
        number = as_number(self)
        return str.__eq__(self, other) is True or (number is not None and number == as_number(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __lt__ = _ordering(operator.lt)
    __le__ = _ordering(operator.le)
    __gt__ = _ordering(operator.gt)
    __ge__ = _ordering(operator.ge)
