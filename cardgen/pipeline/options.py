"""Options as they are typed, checked and turned into values. The command line, Python and the preview share them."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.model import limits
from cardgen.model.problems import BadValue, Problems, quoted, refusal
from cardgen.model.units import (
    PAPER_SIZES,
    Size,
    parse_choice,
    parse_count,
    parse_distance,
    parse_flag,
    parse_length,
    parse_size,
)
from cardgen.reading.tweaks import Tweaks

KINDS = ("sheets", "png", "rules", "board", "box", "guide")
BACK_MODES = ("duplex", "duplex-short", "separate", "fold", "none")
EXPORTS = ("tts", "mpc", "tgc", "pdf")
_LARGEST_OFFSET = 20
_LOWEST_DPI = 10


class Options(NamedTuple):
    tweaks: Tweaks
    printing: Mapping[str, Any]  # only what was given, by the names of `Printing`
    only: tuple[str, ...] | None = None
    select: tuple[str, ...] = ()
    since: str | None = None
    strict: bool = False


def _offset(text: str) -> tuple[float, float]:
    parts = text.replace("−", "-").split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise BadValue(f"{quoted(text)} should be X,Y in millimetres, such as 1.5,-0.5")
    x, y = map(parse_length, parts)
    if max(abs(x), abs(y)) > _LARGEST_OFFSET:
        raise BadValue(f"over the limit of {_LARGEST_OFFSET} mm; `cardgen calibrate` finds the right figures")
    return x, y


def _dpi(text: str) -> int:
    limits.DPI.check(float(text) if text.isdecimal() else 0)
    if not text.isdecimal() or int(text) < _LOWEST_DPI:
        raise BadValue(f"{quoted(text)} should be a whole number from {_LOWEST_DPI} to {limits.DPI.most}")
    return int(text)


def _base_url(text: str) -> str:
    if not re.match(r"(https?|file)://\S*$", text):
        raise BadValue(f"{quoted(text)} should be an address that starts with https://")
    return text


def _count(text: str) -> tuple[str, int]:
    selector, equals, copies = text.rpartition("=")
    if not equals or copies.endswith("]"):
        raise BadValue(f"{quoted(text)} should be SELECTOR=N, such as Rock=3 or [color=red]=2")
    return selector, parse_count(copies)


PRINTER_OPTIONS: dict[str, Callable[[str], Any]] = {  # those that a settings file can keep
    "paper": lambda text: parse_size(text, PAPER_SIZES),
    "margin": parse_distance,
    "backs": lambda text: parse_choice(text, BACK_MODES),
    "reverse_backs": parse_flag,
    "offset": _offset,
}
_PRINTING = {
    **PRINTER_OPTIONS,
    "gap": parse_distance,
    "dpi": _dpi,
    "ink": lambda text: parse_choice(text, ("full", "low")) == "low",
    "base_url": _base_url,
}
_TWEAKS: dict[str, Callable[[str], Any]] = {
    "size": parse_size,
    "bleed": lambda text: parse_choice(text, ("auto", "yes", "no")),
    "font": str,
}


def _texts(value: object) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{key}={item}" for key, item in value.items()]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(map(str, value))
    return [] if value is None else [str(value)]


def read_options(given: Mapping[str, object]) -> Options:
    """Keys are the command line's options with underscores; None is not given. Raises CardgenError."""
    problems = Problems()

    def parsed(name: str, parse: Callable[[str], Any], texts: list[str]) -> list[Any]:
        values = []
        for text in texts:
            try:
                values.append(parse(text))
            except BadValue as bad:
                problems.error(f"--{name.replace('_', '-')}: {bad}")
        return values

    def singles(parsers: Mapping[str, Callable[[str], Any]]) -> dict[str, Any]:
        typed = {name: ",".join(_texts(given[name])) for name in parsers if given.get(name) is not None}
        return {name: value for name, text in typed.items() for value in parsed(name, parsers[name], [text])}

    printing = {"low_ink" if name == "ink" else name: value for name, value in singles(_PRINTING).items()}
    counts = tuple(parsed("count", _count, _texts(given.get("count"))))
    tweaks = Tweaks(tuple(_texts(given.get("variant"))), counts, **singles(_TWEAKS))
    kinds = [kind for text in _texts(given.get("only")) for kind in text.split(",")]
    only = tuple(parsed("only", lambda text: parse_choice(text, KINDS), kinds)) or None
    problems.stop_on_errors()
    since = None if given.get("since") is None else str(given["since"])
    return Options(tweaks, printing, only, tuple(_texts(given.get("select"))), since, bool(given.get("strict")))


def whole_number(option: str, value: object) -> int | None:
    if value is not None and not re.fullmatch(r"\d{1,9}", str(value).strip()):
        raise refusal(f"--{option}: {quoted(str(value))} should be a whole number, 0 or more")
    return None if value is None else int(str(value))


def usual_paper() -> Size:
    """Letter in the US and Canada, A4 elsewhere."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return PAPER_SIZES["letter" if re.search(r"[_-](US|CA)\b", name) else "a4"]
