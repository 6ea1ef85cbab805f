"""What a template may spend in steps and characters, and what is said when it goes wrong."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from cardgen.expressions.values import number_in
from cardgen.model import limits
from cardgen.model.problems import BadValue, CardgenError

_spent: ContextVar[list[int]] = ContextVar("spent")  # steps, characters


def spend(steps: int = 0, characters: int = 0) -> None:
    spent = _spent.get([0, 0])
    spent[0] += steps
    spent[1] += characters
    limits.TEMPLATE_STEPS.check(spent[0])
    limits.TEMPLATE_OUTPUT.check(spent[1])


def weighed(value: Any) -> Any:
    """Charges for a value's size, so that doubling it again and again runs out of budget."""
    if isinstance(value, str):
        spend(characters=len(value))
    elif isinstance(value, list | tuple | dict):
        spend(characters=len(value))
        for item in value.values() if isinstance(value, dict) else value:
            weighed(item)
    return value


def stepped(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        spend(steps=1)
        yield item


def metered_range(*bounds: object) -> range:
    numbers = range(*(int(number_in(bound) or 0) for bound in bounds))
    spend(steps=len(numbers))
    return numbers


@contextmanager
def metered() -> Iterator[None]:
    """A fresh budget. Whatever a template does wrong inside comes out as BadValue, with the cause chained."""
    token = _spent.set([0, 0])
    try:
        yield
    except (BadValue, CardgenError):
        raise
    except Exception as error:  # a template can provoke any of Python's errors, as 1 / 0 does
        raise explained(error) from error
    finally:
        _spent.reset(token)


def explained(error: Exception) -> BadValue:
    import jinja2

    if isinstance(error, BadValue):
        return error
    if isinstance(error, RecursionError):
        return BadValue("the template nests or calls itself past the limit")
    if isinstance(error, jinja2.TemplateError):
        advice = "; to compare, write ==" if "got '='" in str(error.message) else ""
        return BadValue(f"in the template: {error.message}{advice}")
    return BadValue(f"the expression cannot be worked out: {error}")
