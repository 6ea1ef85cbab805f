"""Sums and calls in a template, within its budget."""

import operator
from collections.abc import Callable
from typing import Any

from cardgen.expressions.budget import spend, weighed
from cardgen.expressions.filters import printed
from cardgen.expressions.values import number_in
from cardgen.expressions.worded import Worded, carried
from cardgen.model.problems import BadValue, quoted

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_METHODS = {"lower", "upper", "title", "capitalize", "strip", "split", "startswith", "endswith"}
_METHODS |= {"items", "keys", "values", "get"}
_LARGEST_NUMBER = 10**15


def calculated(sign: str, left: Any, right: Any) -> Any:
    numbers = [0 if side == "" else number_in(side) for side in (left, right)]
    if numbers[0] is None or numbers[1] is None:
        if sign == "+" and all(isinstance(side, str | list) for side in (left, right)):
            return weighed(carried(lambda one, other: one + other, left, right))
        culprit = left if numbers[0] is None else right
        raise BadValue(f"{quoted(printed(culprit))} is not a number, so {sign} does not work on it")
    result = ARITHMETIC[sign](float(numbers[0]) if sign == "**" else numbers[0], numbers[1])
    if abs(result) > _LARGEST_NUMBER:
        raise BadValue(f"over the limit of {_LARGEST_NUMBER:,} for a number")
    return result


def is_safe_method(owner: Any, name: str) -> bool:
    return isinstance(owner, str | dict) and name in _METHODS


def called(function: Any, call: Callable[[Any], Any]) -> Any:
    """`call` gives a function its arguments. A translated text's method is called for each of its readings."""
    spend(steps=1)
    if isinstance(text := getattr(function, "__self__", None), Worded):
        return weighed(carried(lambda each: call(getattr(each, function.__name__)), text))
    return weighed(call(function))
