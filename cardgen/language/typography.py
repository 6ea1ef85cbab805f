"""A language's habits in print: spaces, capitals and hyphens."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cardgen.model.language import ENGLISH, base_of

if TYPE_CHECKING:
    from pyphen import Pyphen

# These are compiled on first use, since most runs need none of them.
_FRENCH_SPACE = r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|(?P<space>(?<=[^\s|]) (?=[:;?!»%](?![\w}\[-]))|(?<=«) )"
_LONG_WORD = r"(?<![\w\xad])[^\W\d_]{6,60}(?![\w\xad])"
_GREEK_PARTED_VOWELS = "(?i)(?<=[αεο]\u0301)([ιυ])(?!\u0308)"
_GREEK_ACCENT = "(?<=[α-ωΑ-Ω\u0308])[\u0300\u0301\u0342]"
_GREEK_OR = r"(?<!\w)[ήΉ](?!\w)"
_IRISH_PREFIX = r"\b([nt](?=[AEIOUÁÉÍÓÚ]))"
_SOFT_HYPHEN = "\xad"


def typeset(text: str, tag: str) -> str:
    """French has a space before some signs, and no line may end there. Keyboards make that space hard to type."""
    if base_of(tag) != "fr":
        return text
    return re.sub(_FRENCH_SPACE, lambda found: "\xa0" if found["space"] else found[0], text)


def in_capitals(text: str, tag: str) -> str:
    """Turkish keeps the dot of its i, Greek drops its accents, and Irish leaves a prefix small."""
    language = base_of(tag)
    if language in ("tr", "az"):
        return text.replace("i", "İ").upper()
    if language == "el":
        return "Ή".join(map(_in_greek_capitals, re.split(_GREEK_OR, text)))
    if language == "ga":
        return "".join(part if n % 2 else part.upper() for n, part in enumerate(re.split(_IRISH_PREFIX, text)))
    return text.upper()


def _in_greek_capitals(text: str) -> str:
    """Where the accent kept two vowels apart, two dots now do."""
    parted = re.sub(_GREEK_PARTED_VOWELS, "\\1\u0308", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", re.sub(_GREEK_ACCENT, "", parted).upper())


@cache
def _dictionary(tag: str) -> "Pyphen | None":
    import pyphen

    language = pyphen.language_fallback(tag or ENGLISH)
    return pyphen.Pyphen(lang=language, left=2, right=3) if language else None


def can_hyphenate(tag: str) -> bool:
    return _dictionary(tag) is not None


@lru_cache(maxsize=4096)
def hyphenated(text: str, tag: str) -> str:
    """With a soft hyphen wherever a long word may break. A word that has one already is left as it was typed."""
    dictionary = _dictionary(tag)
    if dictionary is None:
        return text

    def with_hyphens(word: re.Match[str]) -> str:
        places = [0, *map(int, dictionary.positions(word[0])), len(word[0])]
        return _SOFT_HYPHEN.join(word[0][start:end] for start, end in zip(places, places[1:], strict=False))

    return re.sub(_LONG_WORD, with_hyphens, text)
