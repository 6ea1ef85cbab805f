"""What the page has chosen. It sends all of it with each request, so two windows never disturb each other."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from cardgen.model.problems import BadValue
from cardgen.options.declared import Options, options_for
from cardgen.options.read import read_options
from cardgen.pipeline.manifest import Json
from cardgen.server.counts import Counts

T = TypeVar("T")


class Choices(NamedTuple):
    counts: Counts
    variants: tuple[str, ...]
    printing: Mapping[str, Any]
    lang: str | None  # empty for the original; None for what the command line asked

    def over(self, options: Options) -> Options:
        return options._replace(printing={**options.printing, **self.printing})


def read_choices(sent: Json) -> Choices:
    counts = {key: _tried(tried) for key, tried in field(sent, "counts", Json()).items()}
    options = read_options({option.name: field(sent, option.name, "") or None for option in options_for("page")})
    lang = None if sent.get("lang") is None else options.tweaks.lang or ""
    return Choices(counts, tuple(map(str, field(sent, "variants", []))), options.printing, lang)


def field(sent: Json, name: str, usual: T) -> T:
    """What the page sent under that name, if it is of the same type as `usual`."""
    given = sent.get(name)
    if type(usual) is float and type(given) is int:
        sent = {name: float(given)}
    value: T = usual if given is None else sent[name]
    if type(value) is not type(usual):
        raise BadValue(f"the page sent a faulty `{name}`; reload it")
    return value


def _tried(sent: object) -> dict[int, int]:
    if isinstance(sent, dict) and all(map(_is_count, sent.keys())) and all(map(_is_count, sent.values())):
        return {int(written): int(tried) for written, tried in sent.items()}
    raise BadValue("a count is a whole number, 0 or more")


def _is_count(value: object) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", str(value)))
