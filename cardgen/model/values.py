"""The one set of rules for when text is a number, true or false: as a key's value, in a condition and in a table."""

import re

from cardgen.model.problems import BadValue, quoted

NUMBER = r"[-+]?(?:\d{1,15}(?:[.,]\d{0,20})?|\.\d{1,20})"
AMBIGUOUS = "ambiguous-number"  # a problem's code
TRUE_WORDS = ("true", "yes", "on")
FALSE_WORDS = ("false", "no", "off")
_NUMBER = re.compile(rf"\s*{NUMBER}\s*")
_THOUSANDS_OR_DECIMAL = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,])")


def as_number(value: object) -> float | None:
    """A decimal comma is as good as a point. None if it is no number, or if it `is_ambiguous`."""
    if isinstance(value, int | float):
        return value
    if not isinstance(value, str) or not _NUMBER.fullmatch(value):
        return None
    if "," in value:
        return None if is_ambiguous(value) else float(value.replace(",", "."))
    return float(value) if "." in value else int(value)


def is_ambiguous(value: object) -> bool:
    """`1,500` is one and a half in Paris, and fifteen hundred in London."""
    return isinstance(value, str) and "," in value and bool(_NUMBER.fullmatch(value) and ambiguity(value))


def ambiguity(text: str) -> str:
    """Advice on the first such number in the text, or nothing if it has none."""
    if not (found := _THOUSANDS_OR_DECIMAL.search(text)):
        return ""
    decimal = f"{found[1]}.{found[2]}".rstrip("0").rstrip(".")
    return f"{found[0]} may mean {decimal} or {found[1]}{found[2]}; write the one that you mean"


def parse_number(text: str) -> float:
    """For a measure, where thousands make no sense: a comma is always the decimal sign."""
    if not _NUMBER.fullmatch(text):
        raise BadValue(f"{quoted(text)} is not a number")
    return float(text.replace(",", ".").strip())


def parse_share(text: str) -> float:
    """`0.5` or `50%`."""
    text = text.strip()
    return parse_number(text[:-1]) / 100 if text.endswith("%") else parse_number(text)


def is_true(value: object) -> bool:
    if isinstance(value, str):
        word = value.strip().lower()
        return bool(word) and word not in FALSE_WORDS and as_number(value) != 0
    return bool(value)


def parse_flag(text: str) -> bool:
    """As `is_true`, where any other word would be a slip."""
    if text.strip().lower() not in (*TRUE_WORDS, *FALSE_WORDS, "1", "0", ""):
        raise BadValue(f"{quoted(text)} is neither true nor false")
    return is_true(text)
