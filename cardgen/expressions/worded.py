"""A value in a translated game. Conditions, selectors and file names see the original, and readers the translation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial
from typing import Any

from cardgen.expressions.values import Value

LANGUAGE: ContextVar[str] = ContextVar("language", default="")  # that `| upper` follows


@contextmanager
def in_language(tag: str) -> Iterator[None]:
    token = LANGUAGE.set(tag)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


class Worded(Value):
    """`read` is called only if it prints, since that is what asks the translator for it.

    `telling` sets it apart from others with the same original, for whatever remembers results by `repr`.
    """

    read: Callable[[], str]
    telling: object

    def __new__(cls, original: str, read: Callable[[], str], telling: object) -> "Worded":
        worded = super().__new__(cls, original)
        worded.read, worded.telling = read, telling
        return worded

    def __repr__(self) -> str:
        return repr((str(self), self.telling))

    def __iter__(self) -> Iterator[str]:
        """Only to print it is a text taken letter by letter."""
        return iter(self.read())

    def __reversed__(self) -> Iterator[str]:
        return reversed(self.read())

    def __getitem__(self, part: Any) -> str:
        cut: str = carried(lambda text: text[part : part + 1 or None] if isinstance(part, int) else text[part], self)
        return cut


def as_value(text: str) -> Value:
    return text if isinstance(text, Value) else _shared_value(text)


# Most values of a card are those of the last one, which is soonest seen if they are the very same.
_shared_value = lru_cache(maxsize=1024, typed=True)(Value)


def as_read(value: Any) -> Any:
    return value.read() if isinstance(value, Worded) else value


def as_key(value: Any) -> Any:
    return str(value) if isinstance(value, Worded) else value


def carried(function: Callable[..., Any], *values: Any) -> Any:
    """What the function makes of the originals. If that is text, it reads as what it makes of the translations."""
    if not any(isinstance(value, Worded) for value in values):
        return function(*values)
    result = function(*map(as_key, values))
    if isinstance(result, str):
        return Worded(result, lambda: function(*map(as_read, values)), repr(values))
    if not isinstance(result, list):
        return result

    def part(index: int) -> str:
        """A translation in more parts than its original has the rest in its last one."""
        parts = function(*map(as_read, values))
        return ", ".join(parts[index : index + 1 if index < len(result) - 1 else None])

    return [Worded(key, partial(part, index), (index, repr(values))) for index, key in enumerate(result)]
