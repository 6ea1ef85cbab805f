"""Field values inside an expression: text that prints as typed, and counts as a number where it looks like one."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from cardgen.model.problems import BadValue, Level, quoted
from cardgen.model.values import AMBIGUOUS, ambiguity, as_number, is_ambiguous, is_true

Compare = Callable[[Any, Any], bool]
Listener = Callable[[Level, str], None]
_listener: ContextVar[Listener] = ContextVar("listener")


@contextmanager
def on_ambiguous_numbers(listener: Listener) -> Iterator[None]:
    """It hears of each comparison with a number such as `1,500`: as a warning if the two readings disagree."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def number_in(value: object) -> float | None:
    """For arithmetic, which cannot go on with two readings."""
    if is_ambiguous(value):
        raise BadValue(f"{quoted(str(value))} is used as a number, but {ambiguity(str(value))}", AMBIGUOUS)
    return as_number(value)


def _readings(value: object) -> list[float]:
    if is_ambiguous(value):
        return [float(str(value).replace(",", sign)) for sign in (".", "")]
    number = as_number(value)
    return [] if number is None else [number]


def _compared(compare: Compare, left: object, right: object) -> bool | None:
    """None unless both are numbers. With an ambiguous one, it is true only if it is in either reading."""
    outcomes = {compare(one, other) for other in _readings(right) for one in _readings(left)}
    if not outcomes:
        return None
    doubtful = next(filter(is_ambiguous, (left, right)), None)
    if doubtful is not None and (listener := _listener.get(None)):
        message = f"{quoted(str(doubtful))} is used as a number, but {ambiguity(str(doubtful))}"
        listener("warning" if len(outcomes) > 1 else "note", message)
    return all(outcomes)


def _ordering(compare: Compare) -> Callable[["Value", object], bool]:
    def method(self: "Value", other: object) -> bool:
        if (outcome := _compared(compare, self, other)) is not None:
            return outcome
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
        if str.__eq__(self, other) is True:
            return True
        if isinstance(other, str) and (not len(other) or other.isalpha()):  # the commonest questions, and no numbers
            return False
        return bool(_compared(operator.eq, self, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __lt__ = _ordering(operator.lt)
    __le__ = _ordering(operator.le)
    __gt__ = _ordering(operator.gt)
    __ge__ = _ordering(operator.ge)
