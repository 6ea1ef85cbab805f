"""Each part of an expression, as a function of the variables. Only to name what is missing is Jinja loaded."""

import operator
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from cardgen.expressions.budget import weighed
from cardgen.expressions.operations import calculated, called, is_safe_method

if TYPE_CHECKING:
    from cardgen.expressions.sandbox import Sandbox

Variables = dict[str, Any]
Step = Callable[[Variables], Any]

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
}


def _sandbox() -> "Sandbox":
    from cardgen.expressions.sandbox import sandbox_for_values

    return sandbox_for_values(False)


def constant(value: Any) -> Step:
    return lambda _: value


def variable(name: str) -> Step:
    return lambda variables: variables[name] if name in variables else _sandbox().undefined(name=name)


def applied(function: Callable[..., Any], *arguments: Step) -> Step:
    return lambda variables: function(*[argument(variables) for argument in arguments])


def filtered(function: Callable[..., Any], *arguments: Step) -> Step:
    """As `applied`, but what it makes is charged for."""
    return applied(weighed, applied(function, *arguments))


def collected(kind: Callable[[list[Any]], Any], items: list[Step]) -> Step:
    return lambda variables: weighed(kind([item(variables) for item in items]))


def choice(condition: Step, then: Step, otherwise: Step) -> Step:
    return lambda variables: then(variables) if condition(variables) else otherwise(variables)


def either(left: Step, right: Step) -> Step:
    return lambda variables: left(variables) or right(variables)


def both(left: Step, right: Step) -> Step:
    return lambda variables: left(variables) and right(variables)


def calculation(sign: str, left: Step, right: Step) -> Step:
    return lambda variables: calculated(sign, left(variables), right(variables))


def comparison(first: Step, links: list[tuple[str, Step]]) -> Step:
    """A chain such as `a < b < c`, which stops at the first link that fails."""

    def holds(variables: Variables) -> bool:
        left = first(variables)
        for sign, operand in links:
            right = operand(variables)
            if not COMPARISONS[sign](left, right):
                return False
            left = right
        return True

    return holds


def call(function: Any, *arguments: Any) -> Any:
    return called(function, lambda each: each(*arguments))


class Attribute:
    def __init__(self, owner: Step, name: str) -> None:
        self._owner, self._name = owner, name

    def __call__(self, variables: Variables) -> Any:
        owner, name = self._owner(variables), self._name
        if isinstance(owner, Mapping) and name in owner:
            return owner[name]
        if is_safe_method(owner, name) and hasattr(owner, name):
            return getattr(owner, name)
        return _sandbox().getattr(owner, name)


def item(owner: Any, key: Any) -> Any:
    try:
        return owner[key]
    except (TypeError, LookupError):
        return _sandbox().getitem(owner, key)


def part(owner: Any, start: Any, stop: Any) -> Any:
    return owner[start:stop]
