"""Which way text runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate

ISOLATES = "\u2066\u2067\u2068\u2069"
_FIRST_HEBREW = "\u0590"
# Patterns are compiled when first needed, which for most games is never.
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_ISOLATED = "[\u2066-\u2068][^\u2069]*\u2069?"
_LEVEL = r"Level\(\s*(\d+)"
_PASSED_OVER = {"", "BN", "B", "S"}  # unassigned and invisible characters, and tabs


def levels_of(text: str, right_to_left: bool | None = None) -> tuple[list[int], bool]:
    """Each character's level, of which odd ones run right to left; and whether the paragraph does."""
    if not (right_to_left or has_right_to_left(text)):
        return [0] * len(text), False
    from bidi import get_display

    if right_to_left is None:
        right_to_left = next(_strong(re.sub(_ISOLATED, "", text)), starts_right_to_left(text))
    # An accent stands in for each, since that goes the way of what is before it.
    kept = "".join("\u0300" if unicodedata.bidirectional(char) in _PASSED_OVER else char for char in text)
    # The library gives levels only in its debugging text, one for each byte.
    report = get_display(kept, base_dir="LR"[right_to_left], debug=True)
    by_byte = re.findall(_LEVEL, report.rpartition("levels:")[2])
    starts = accumulate((len(char.encode()) for char in kept), initial=0)
    return [int(by_byte[start]) for start, _ in zip(starts, kept, strict=False)], right_to_left


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and max(text) >= _FIRST_HEBREW and bool(re.search(_RIGHT_TO_LEFT, text))


def starts_right_to_left(text: str) -> bool:
    return next(_strong(text), False)


def is_mostly_right_to_left(text: str) -> bool:
    letters = list(_strong(text)) if has_right_to_left(text) else []
    return 2 * sum(letters) > len(letters) or letters[:1] == [True]


def _strong(text: str) -> Iterator[bool]:
    """For each character that has a direction of its own, whether that is right to left."""
    return (kind != "L" for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
