"""What there is to say of one option."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.model.units import parse_choice


class Option(NamedTuple):
    commands: str  # that take it; `page` is the preview's page, and `settings` can keep it
    help: str
    parse: Callable[[str], Any] = str
    metavar: str | None = None
    kind: str = "value"  # or `required`, `repeated`, `list` (also by commas), `flag`, `switch` (has a --no- form)
    name: str = ""  # in Python, if that is not its field's name
    default: object = None  # as Python's signature shows it
    in_python: bool = True

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def choices(self) -> tuple[str, ...]:
        """Empty unless it is `one_of` some words."""
        return self.parse.choices if isinstance(self.parse, _OneOf) else ()


class _OneOf:
    def __init__(self, choices: tuple[str, ...]) -> None:
        self.choices = choices

    def __call__(self, text: str) -> str:
        return parse_choice(text, self.choices)


def one_of(*choices: str) -> Callable[[str], str]:
    return _OneOf(choices)


def options_of(record: Any) -> dict[str, Option]:
    """By the field that each fills."""
    options = {}
    for field, annotation in record.__annotations__.items():
        for option in getattr(annotation, "__metadata__", ()):
            options[field] = option._replace(name=option.name or field)
    return options
