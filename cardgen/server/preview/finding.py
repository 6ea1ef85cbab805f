"""Finding cards by the words that a person sees on them, or calls them by."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from weakref import WeakKeyDictionary

from cardgen.drawing.frame import Item, Run, all_of
from cardgen.model.problems import BadValue, CardId
from cardgen.model.selector import describe, matching
from cardgen.server.groupings import groupings
from cardgen.server.reading import Reading

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Han, where each letter counts as a word
_WORD = re.compile(rf"[{_UNSPACED}]|(?<!\w)[+-]\d+|[^\W_{_UNSPACED}]+")  # a +2 is not a 2
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "−": "-"})
_indexes: WeakKeyDictionary[Reading, dict[str, set[str]]] = WeakKeyDictionary()


def found_by(typed: str, reading: Reading) -> list[str]:
    """The handles of the cards that have every word. If none has, the last word may be one that is half typed."""
    if reading not in _indexes:
        _indexes[reading] = _index(reading)
    index, words = _indexes[reading], _words(typed)
    if not words:
        return []
    others = {handle: own for handle, own in index.items() if own.issuperset(words[:-1])}
    whole = [handle for handle, own in others.items() if words[-1] in own]
    if whole or words[-1].isdigit():
        return whole
    return [handle for handle, own in others.items() if any(word.startswith(words[-1]) for word in own)]


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return _WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter)))


def _index(reading: Reading) -> dict[str, set[str]]:
    """A card's name, what is printed on its front, and the groups that the page shows it in."""
    reading.lay_out(reading.cards)
    grouped_by = {deck.name: groupings(deck.cards) for deck in reading.game.decks}
    index = {}
    for handle, (card, front, _) in reading.faces.items():
        texts = [describe(card), card.label, *map(card.value, grouped_by[card.deck]), *_printed(front.items)]
        index[handle] = set(_words(" ".join(texts)))
    for alias, selector in reading.game.aliases.items():
        with suppress(BadValue):
            for card in matching(selector.text, reading.cards.values()):
                index[reading.handles[CardId(card.deck, card.id)]].update(_words(alias))
    return {handle: index[handle] for handle in reading.cards}


def _printed(items: Iterable[Item]) -> Iterator[str]:
    return ("".join(run.words) for run in all_of(Run, items))
