"""A card's words as a poster has them: a headline, and whatever is said beside it."""

import re
from collections.abc import Sequence

from cardgen.model.names import slug

_LONGEST_HEADLINE = 170
_FEWEST_IN_A_LIST = 3
_NUMBERED = re.compile(r"(.+?)\s*(\d+)")
_BULLET = re.compile(r"^[-•]\s+")
_FEW_WORDS = re.compile(r"[^\s\d.!?:*\[{]+(?: [^\s\d.!?:*\[{]+){0,2}")
# Under these headers the order means nothing, so their numbers do not print.
_FORBIDDEN = ("forbid", "taboo", "tabu", "banned", "don-t", "dont", "do-not", "avoid", "interdit", "verbot", "prohibid")


def poster_words(name: str, text: str, others: Sequence[tuple[str, str]], colon: str = ":") -> dict[str, str]:
    """`others` are the further columns as labels and values. One that goes on from the text has no label."""
    text_leads = not name and len(text) <= _LONGEST_HEADLINE
    parts = [*([("", text)] if text and not text_leads else []), *others]
    label, aside = _as_one(parts, colon)
    items = _items_in(aside)
    return {
        "headline": text if text_leads else name,
        "aside": "\n".join(items) or aside,
        "aside_label": label,
        "aside_is_list": "yes" if items else "",
    }


def _as_one(parts: Sequence[tuple[str, str]], colon: str) -> tuple[str, str]:
    """A label that they all share, as `Clue 1` and `Clue 2` do, and their words."""
    if len(parts) == 1:
        return parts[0]
    numbered = [(found[1], found[2], value) for label, value in parts if (found := _NUMBERED.fullmatch(label))]
    if len(numbered) == len(parts) and len({stem for stem, _, _ in numbered}) == 1:
        stem = numbered[0][0]
        has_order = not any(word in slug(stem) for word in _FORBIDDEN)
        return stem, "\n".join(f"{number}. {value}" if has_order else value for _, number, value in numbered)
    return "", "\n".join(f"**{label}{colon}** {value}" if label else value for label, value in parts)


def _items_in(text: str) -> list[str]:
    """Empty unless it is a list of bare words, in lines or between commas."""
    items = [_BULLET.sub("", item.strip()) for item in re.split(r"\n" if "\n" in text else r"[,;、]", text)]
    return items if len(items) >= _FEWEST_IN_A_LIST and all(map(_FEW_WORDS.fullmatch, items)) else []
