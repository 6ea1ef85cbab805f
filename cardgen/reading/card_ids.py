"""Merging identical cards, and giving each an id that stays the same whatever happens to the others."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from operator import itemgetter

from cardgen.model.game import Card
from cardgen.model.names import digest, field_key, file_name, slug, unused, with_signs_named
from cardgen.model.problems import Problems, quoted
from cardgen.model.selector import describe


def merged_with_ids(cards: list[Card], id_fields: Mapping[str, list[str]], problems: Problems) -> list[Card]:
    """`id_fields` has each deck's `id_from`. A card that has an id keeps it."""
    shared = _shared_ids(cards, id_fields)

    def new_id(card: Card, taken: set[str]) -> str:
        if not id_fields[card.deck]:
            return unused(_id_by_content(card.name, tuple(card.fields.items())), taken)
        values = _values(card, id_fields[card.deck])
        wanted = _as_id(with_signs_named(values) if (card.deck, _as_id(values)) in shared else values)
        if wanted in taken:
            advice = "add a field that tells them apart to `id_from`, or change the first card's count"
            problems.error(f"two different cards are both {quoted(describe(card))}; {advice}", card.source)
        return unused(wanted, taken)

    merged: dict[tuple[object, ...], Card] = {}
    taken: dict[str, set[str]] = {deck: set() for deck in id_fields}
    for card in cards:
        filled = frozenset(filter(itemgetter(1), card.fields.items()))
        looks = (card.layout and card.layout.text, card.back and card.back.text, card.front and card.front.text)
        key = (card.deck, card.name, filled, looks, card.bleed)
        if first := merged.get(key):
            merged[key] = first._replace(copies=first.copies + card.copies)
        elif card.id:
            merged[key] = card
            taken[card.deck].add(card.id)
        else:
            merged[key] = card._replace(id=new_id(card, taken[card.deck]))
    return list(merged.values())


def _shared_ids(cards: list[Card], id_fields: Mapping[str, list[str]]) -> set[tuple[str, str]]:
    """With their decks: those that cards would share because they differ only in signs, as ♠ and ♥ do."""
    distinct = {(card.deck, _values(card, id_fields[card.deck])) for card in cards if id_fields[card.deck]}
    uses = Counter((deck, _as_id(values)) for deck, values in distinct)
    return {deck_and_id for deck_and_id, times in uses.items() if times > 1}


def _values(card: Card, fields: list[str]) -> str:
    return " ".join(map(card.value, fields))


def _as_id(values: str) -> str:
    return file_name(slug(values), "card")


@lru_cache(maxsize=4096)  # an edit changes few cards
def _id_by_content(name: str, fields: tuple[tuple[str, str], ...]) -> str:
    color = dict(fields).get("color", "")
    stem = slug(f"{color if color.isalpha() else ''} {name}") or "card"
    content = [name, *sorted(f"{field_key(field)}={text}" for field, text in fields if text)]
    spelt = unicodedata.normalize("NFC", "\0".join(content))
    return f"{stem}-{digest(spelt)[:6]}"
