"""The one rule for whether a deck holds cards, or pieces such as tokens and tiles."""

import re

from cardgen.model.english import stem
from cardgen.model.units import Size

SHAPES = ("rectangle", "circle", "hexagon")
_SMALLEST_CARD = 50  # millimetres, on its longer side
_PIECE_WORDS = frozenset(map(stem, ("token", "tile", "chip", "marker", "counter", "coin", "disc", "standee", "die")))


def holds_pieces(deck_name: str, size: Size, is_shaped: bool = False) -> bool:
    """By its shape, size or name. A deck with "card" in its name holds cards, however small."""
    words = {stem(word) for word in re.findall(r"[^\W\d_]+", deck_name.casefold())}
    if stem("card") in words:
        return False
    return is_shaped or max(size) < _SMALLEST_CARD or not _PIECE_WORDS.isdisjoint(words)
