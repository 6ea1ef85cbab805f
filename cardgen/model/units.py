"""Lengths, sizes, counts and choices as people type them. Inside cardgen every length is in millimetres."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.problems import BadValue, quoted, suggestion
from cardgen.model.values import AMBIGUOUS, NUMBER, ambiguity, is_ambiguous, parse_number

INCH = 25.4
POINT = INCH / 72
BLEED = INCH / 8
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_UNIT = '(mm|cm|in|pt|")?'
_LENGTH = re.compile(rf"({NUMBER})\s*{_UNIT}")
_SIZE = re.compile(rf"({NUMBER})\s*{_UNIT}\s*[x×]\s*({NUMBER})\s*{_UNIT}")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def upright(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} x {round(self.height, 2):g} mm"


class Across(Size):
    """A size that was written as one length."""


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "euro-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "us-game": Size(56, 87),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "tarot": Size(69.85, 120.65),
    "square": Size(63.5, 63.5),
    "small-square": Size(50.8, 50.8),
    "jumbo": Size(88.9, 139.7),
    "japanese": Size(59, 86),
}
PAPER_SIZES = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "tabloid": Size(279.4, 431.8),
}
SMALLEST_SIDE = 5


@lru_cache(maxsize=4096)
def parse_length(text: str, unit: str = "mm") -> float:
    found = _LENGTH.fullmatch(text.strip().lower())
    if not found:
        raise BadValue(f"{quoted(text)} is not a length; write it like 3, 3mm, 0.5in or 9pt")
    length = parse_number(found[1]) * _UNITS[found[2] or unit]
    limits.LENGTH.check(abs(length))
    return length


def parse_distance(text: str) -> float:
    if (length := parse_length(text)) < 0:
        raise BadValue(f"{quoted(text)} is below zero")
    return length


def parse_count(text: str) -> int:
    """A whole number of zero or more; spreadsheets write 2 as `2.0` or `2,0`."""
    found = re.fullmatch(r"\+?(\d+)(?:[.,]0{0,2})?", text.strip())
    if is_ambiguous(text):
        raise BadValue(f"{quoted(text)} is not a count: {ambiguity(text)}", AMBIGUOUS)
    if not found:
        raise BadValue(f"{quoted(text)} is not a count; write a whole number, 0 or more")
    limits.COPIES.check(float(found[1]))
    return int(float(found[1]))


def parse_choice(text: str, choices: tuple[str, ...]) -> str:
    word = text.strip().lower()
    if word not in choices:
        raise BadValue(f"{quoted(text)} is not a choice here{suggestion(text, choices)}")
    return word


def parse_size(text: str, presets: dict[str, Size] = CARD_SIZES) -> Size:
    word = text.strip().lower()
    if preset := presets.get(re.sub("[ _]", "-", word)):
        return preset
    found = _SIZE.fullmatch(word)
    if not found:
        raise BadValue(f"{quoted(text)} is not a size such as 57x87mm, nor a preset{suggestion(text, presets)}")
    unit = found[4] or found[2] or "mm"
    size = Size(round(parse_length(found[1], found[2] or unit), 4), round(parse_length(found[3], unit), 4))
    if min(size) < SMALLEST_SIDE:
        raise BadValue(f"{size} is too small: a side is {SMALLEST_SIDE} mm or more. For inches, write 2.5x3.5in")
    return size


def parse_piece_size(text: str) -> Size:
    """One length will do, as for a coin."""
    return Across(*parse_size(f"{text}x{text}")) if _LENGTH.fullmatch(text.strip().lower()) else parse_size(text)
