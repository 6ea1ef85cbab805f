"""Options as they are given, checked and turned into values."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.model.problems import BadValue, Problems
from cardgen.options.declared import Options, Playing, Printing, Tweaks
from cardgen.options.option import Option, options_of


def read_options(given: Mapping[str, object], problems: Problems | None = None) -> Options:
    """Keys are the options' names in Python; None is not given.

    A faulty one goes to `problems` and is left out, so that a run can find more. With no `problems`, it raises.
    """
    faults = Problems() if problems is None else problems
    printing = _values(Printing, given, faults)
    tweaks = Tweaks(**_values(Tweaks, given, faults), wants_backs=printing.get("backs", "none") != "none")
    playing = Playing(**_values(Playing, given, faults))
    options = Options(tweaks, printing, playing, **_values(Options, given, faults))
    if problems is None:
        faults.stop_on_errors()
    return options


def _values(record: type, given: Mapping[str, object], problems: Problems) -> dict[str, Any]:
    values = {}
    for field, option in options_of(record).items():
        if (value := given.get(option.name)) is None:
            continue
        parsed = []
        for text in _texts(option, value):
            try:
                parsed.append(option.parse(text))
            except BadValue as bad:
                problems.error(f"{option.flag}: {bad}", code="bad-option")
        if parsed:
            values[field] = tuple(parsed) if option.kind in ("repeated", "list") else parsed[0]
    return values


def _texts(option: Option, value: object) -> list[str]:
    """Python's values, as the command line would have them."""
    if option.kind == "flag":
        return [str(bool(value))]
    if isinstance(value, Mapping):
        texts = [f"{key}={item}" for key, item in value.items()]
    elif isinstance(value, Iterable) and not isinstance(value, str):
        texts = list(map(str, value))
    else:
        texts = [str(value)]
    if option.kind == "list":
        return [part for text in texts for part in text.split(",")]
    return texts if option.kind == "repeated" else [",".join(texts)]
