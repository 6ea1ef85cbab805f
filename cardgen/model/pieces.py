"""The one rule for whether a deck holds cards, or pieces such as tokens and tiles."""

import re

from cardgen.model.english import stem
from cardgen.model.units import Size

SHAPES = ("rectangle", "circle", "hexagon")
_SMALLEST_CARD = 50  # millimetres, on its longer side
_PIECE_WORDS = frozenset(map(stem, ("token", "tile", "chip", "marker", "counter", "coin", "disc", "standee", "die")))
_MAT_WORDS = frozenset(map(stem, ("mat", "playmat", "board", "dashboard", "screen")))
_SMALLEST_MAT = 100  # on its longer side
_LARGEST_CARD = (200, 287)  # what A4 holds


def holds_tokens(deck_name: str, size: Size, is_shaped: bool = False) -> bool:
    """By its shape, size or name. A deck with "card" in its name holds cards, however small."""
    if names_cards(deck_name):
        return False
    return is_shaped or max(size) < _SMALLEST_CARD or not _PIECE_WORDS.isdisjoint(_words(deck_name))


def names_cards(deck_name: str) -> bool:
    return stem("card") in _words(deck_name)


def holds_mats(deck_name: str, size: Size) -> bool:
    words = _words(deck_name)
    is_named_so = max(size) >= _SMALLEST_MAT and not _MAT_WORDS.isdisjoint(words)
    is_oversize = min(size) > _LARGEST_CARD[0] or max(size) > _LARGEST_CARD[1]
    return not names_cards(deck_name) and (is_named_so or is_oversize)


def _words(deck_name: str) -> set[str]:
    return {stem(word) for word in re.findall(r"[^\W\d_]+", deck_name.casefold())}
