"""What a game holds, in the words of a box."""

import re
import string
from collections.abc import Mapping, Sequence

from cardgen.language.words import Said, Words
from cardgen.model.game import About, Deck
from cardgen.model.language import ENGLISH, base_of
from cardgen.model.pieces import names_cards
from cardgen.reading.languages.catalogues import words_in

_MOST_LISTED = 8
_ENGLISH = words_in(ENGLISH)


def deck_title(name: str, words: Words = _ENGLISH) -> str:
    """Only English gives each word of a title a capital."""
    if not name.islower():
        return name
    if base_of(words.tag) == ENGLISH:
        return string.capwords(re.sub("[-_]", " ", name))
    return name[0].upper() + name[1:].replace("_", " ")


def facts(about: About, words: Words) -> str:
    """Such as `2–4 players · ages 5+ · 20 min`."""
    told = {"players": about.players, "ages": about.ages, "minutes": about.minutes}
    if told["ages"].endswith("+") and (youngest := told["ages"][:-1]).isdecimal():
        told = {"players": about.players, "ages_from": youngest, "minutes": about.minutes}
    return " · ".join(
        words(f"parts.{key}", number=text, count=_last_number(text)) for key, text in told.items() if text
    )


def _last_number(text: str) -> int:
    """It decides the plural: `1 player`, `1–4 players`. Words with no number, as in `any`, count as several."""
    found = re.search(r"\d{1,6}$", text)
    return int(found[0]) if found else 5


def listed(decks: Sequence[Deck], words: Words = _ENGLISH) -> str:
    """Decks by name, unless there is only one or there are too many to read."""
    if not 1 < len(decks) <= _MOST_LISTED:
        return tally(decks, words=words)
    if all(_reads_as_plural(deck, deck.total) for deck in decks):
        return " · ".join(words("parts.so_many", count=deck.total, things=deck.label) for deck in decks)
    return " · ".join(words("parts.deck_total", deck=deck_title(deck.label, words), count=deck.total) for deck in decks)


def tally(decks: Sequence[Deck], copies: Mapping[str, int] | None = None, words: Words = _ENGLISH) -> str:
    """Such as `112 cards and 8 tokens`. `copies` says how many of each deck, if not all."""
    held = [(deck, deck.total if copies is None else copies.get(deck.name, 0)) for deck in decks]
    cards = sum(number for deck, number in held if not deck.holds_pieces)
    pieces = [(deck, number) for deck, number in held if number and deck.holds_pieces]
    parts = [words("parts.cards", count=cards)] if cards else []
    if len(pieces) == 1 and _reads_as_plural(*pieces[0]):
        deck, number = pieces[0]
        name = deck.name if words is _ENGLISH else Said.of(deck.label, lambda: deck.name)
        parts.append(words("parts.named_pieces", count=number, things=name))
    elif pieces:
        parts.append(words("parts.pieces", count=sum(number for _, number in pieces)))
    return words.listed(parts)


def _reads_as_plural(deck: Deck, number: int) -> bool:
    is_misnamed = deck.holds_pieces and deck.is_shaped and names_cards(deck.name)
    return deck.name.endswith("s") and number > 1 and not is_misnamed
