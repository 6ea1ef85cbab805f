"""The English words that have a picture."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from cardgen.icons.sets import Icon
from cardgen.icons.tables import table

KINDS = ("beings", "things", "roles", "hints")  # the surest first
_IRREGULAR = {"mice": "mouse", "geese": "goose", "teeth": "tooth", "oxen": "ox", "children": "child", "cacti": "cactus"}
_PLURAL_ENDINGS = {"s": "", "ies": "y", "ves": "f", "ives": "ife", "men": "man"}
_TAKES_ES = ("ses", "xes", "ches", "shes", "oes")
_WORD = re.compile(r"[^\W\d_]+")
_ACCENT = re.compile("[\u0300-\u036f]")


class WordIcon(NamedTuple):
    icon: Icon
    kind: str
    place: str = ""  # `$` if it counts only as the head of a name, and `!` if only as the whole


def words_of(text: str) -> list[str]:
    """In lower case, without accents, digits or signs."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    return _WORD.findall(text.casefold())


def singulars(word: str) -> list[str]:
    """The word, then what it may be the plural of. A stem would be too loose here: a care is not a car."""
    forms = [word, _IRREGULAR[word]] if word in _IRREGULAR else [word]
    if len(word) > 3 and not word.endswith("ss"):
        forms += [word.removesuffix(end) + single for end, single in _PLURAL_ENDINGS.items() if word.endswith(end)]
    return [*forms, word[:-2]] if word.endswith(_TAKES_ES) else forms


@cache
def meanings() -> dict[str, WordIcon]:
    found: dict[str, WordIcon] = {}
    for kind in KINDS:
        for name, words in table("pictures")[kind].items():
            icon = Icon.named(name)
            for word in words.split(", "):
                bare = word.rstrip("$!")
                found.setdefault(bare, WordIcon(icon, kind, word[len(bare) :]))
    return found


@lru_cache(maxsize=4096)
def meaning_of(words: str) -> WordIcon | None:
    """Of a word or a phrase, in the singular or the plural."""
    known = meanings()
    return next((known[form] for form in singulars(words) if form in known), None)
