"""Where any key may be a field, a mistyped `count` would pass in silence and print one copy."""

from collections.abc import Iterable
from functools import lru_cache

from cardgen.model.problems import Problems, quoted
from cardgen.reading.schema import Block

_REAL_WORDS = {"mount", "court", "county", "fount", "font", "card", "mage", "ace", "tack", "sack", "legends"}
_COUNT_WORDS = ("copies", "qty", "quantity")
_USUAL_FIELDS = ("text", "color", "image")


def report_typos(block: Block, keys: Iterable[str], problems: Problems, advice: str = "") -> None:
    keys = tuple(keys)
    for key in block:
        meant = None if key in keys else _meant_by(key, keys)
        if meant and meant not in block:
            problems.error(f'unknown key {quoted(key)}; did you mean "{meant}"?{advice}', block.sources[key])


def _shortened(word: str) -> set[str]:
    return {word[:n] + word[n + 1 :] for n in range(len(word))}


@lru_cache(maxsize=1024)
def _meant_by(key: str, keys: tuple[str, ...]) -> str | None:
    word = key.lower()
    if word in _REAL_WORDS or len(word) > 12:
        return None
    swapped = {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)}
    for meant in (*keys, *_USUAL_FIELDS):
        if meant != word and (meant in swapped or word in _shortened(meant)):
            return meant
    for meant in keys:
        # One wrong or extra letter in a short key is too often a real word: game, pack, reach.
        one_off = meant in ("count", "layout") and _shortened(word) & {meant, *_shortened(meant)}
        if one_off or word in (meant, meant + "s") or (meant == "count" and word in _COUNT_WORDS):
            return meant
    return None
