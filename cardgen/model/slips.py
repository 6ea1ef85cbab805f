"""How one word differs from another by a slip of the fingers."""

import os
from collections.abc import Iterable


def first_difference(word: str, name: str) -> int:
    return len(os.path.commonprefix([word, name]))


def slip_between(word: str, name: str) -> str:
    """`swapped`, `doubled`, `first letter` or `other letter`. Empty if they are the same, or further apart."""
    if word == name or abs(len(word) - len(name)) > 1:
        return ""
    at = first_difference(word, name)
    typed, meant = word[at:], name[at:]
    if typed[:2] == meant[:2][::-1] and typed[2:] == meant[2:]:
        return "swapped"
    if typed[1:] == meant and at and typed[0] == word[at - 1]:
        return "doubled"
    if typed[1:] == meant or typed == meant[1:] or typed[1:] == meant[1:]:
        return "other letter" if at else "first letter"
    return ""


def nearest(word: str, known: Iterable[str], likeness: float) -> str:
    """The one that is most like it, if any is at least that much alike, from 0 to 1."""
    import difflib

    return "".join(difflib.get_close_matches(word, known, 1, likeness))
