"""What the page has chosen. It sends all of it with each request, so two windows never disturb each other."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from cardgen.model.problems import BadValue
from cardgen.options.declared import Options, options_for
from cardgen.options.read import read_options
from cardgen.pipeline.manifest import Json
from cardgen.server.snapshot import Counts

T = TypeVar("T")


class Question(NamedTuple):
    """For the odds. What is empty is the preview's to suggest."""

    deck: str
    selector: str
    hand: int | None
    at_least: int


class Choices(NamedTuple):
    counts: Counts
    variants: tuple[str, ...]
    printing: Mapping[str, Any]
    question: Question

    def over(self, options: Options) -> Options:
        return options._replace(printing={**options.printing, **self.printing})


def read_choices(sent: Json) -> Choices:
    counts = {key: _pair(pair) for key, pair in field(sent, "counts", Json()).items()}
    printing = read_options(
        {option.name: field(sent, option.name, "") or None for option in options_for("page")}
    ).printing
    hand = None if sent.get("hand") is None else field(sent, "hand", 0)
    question = Question(field(sent, "deck", ""), field(sent, "selector", ""), hand, field(sent, "atLeast", 1))
    return Choices(counts, tuple(map(str, field(sent, "variants", []))), printing, question)


def field(sent: Json, name: str, usual: T) -> T:
    value: T = usual if sent.get(name) is None else sent[name]
    if type(value) is not type(usual):
        raise BadValue(f"the page sent a faulty `{name}`; reload it")
    return value


def _pair(pair: object) -> tuple[int, int]:
    if not isinstance(pair, list) or len(pair) != 2 or not all(type(count) is int and count >= 0 for count in pair):
        raise BadValue("a count is a whole number, 0 or more")
    return pair[0], pair[1]
