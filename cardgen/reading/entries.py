"""The entries of a `cards:` list, expanded into cards."""

import itertools
import math
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from cardgen.model import limits
from cardgen.model.game import Card, Ref
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal, suggestion
from cardgen.model.selector import select
from cardgen.reading.shapes import Block
from cardgen.reading.spec_shapes import ENTRY

_RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})")
_REAL_WORDS = {"mount", "court", "county", "fount", "font", "card", "donut"}


def restyled(card: Card, keys: Mapping[str, Any]) -> Card:
    """The card with what an entry, a deck or a `set` says of it."""
    changes: dict[str, Any] = {key: keys[key] for key in ("name", "layout", "back", "front") if key in keys}
    fields = {key: value for key, value in keys.items() if key == "label" or key not in ENTRY.keys}
    if "count" in keys:
        changes["copies"] = keys["count"]
    if "bleed" in keys:
        changes["bleed"] = {"true": "yes", "false": "no"}.get(keys["bleed"], keys["bleed"])
    for key in ("layout", "back", "front"):
        if key in changes and changes[key].text.strip().lower() in ("", "none"):
            changes[key] = None
    return card._replace(fields={**card.fields, **keys.get("fields", {}), **fields}, **changes)


def with_set(cards: list[Card], changes: Block | None, problems: Problems) -> list[Card]:
    for selector, keys in (changes or {}).items():
        with problems.at(keys.source):
            if clash := next((key for key in ("count", "each", "cards", "deck", "set", "fields") if key in keys), None):
                raise BadValue(f"`set` changes fields, not `{clash}`")
            picked = set(map(id, select(selector, cards)))
            cards = [restyled(card, keys) if id(card) in picked else card for card in cards]
    return cards


class Expansion:
    """Expands entries, and counts what it has made against the limits."""

    def __init__(self, deck_names: list[str], problems: Problems) -> None:
        self.deck_names = deck_names
        self.problems = problems
        self.made = 0

    def cards(self, entries: list[Block | Ref], parent: Card) -> list[Card]:
        """A moved card has its new deck in `deck`; `parent` gives the others theirs."""
        cards = []
        for entry in entries:
            if isinstance(entry, Ref):
                entry = self._block(entry.source, name=entry.text)
            cards += self._layered([entry], parent._replace(source=entry.source))
        return cards

    def _layered(self, layers: list[Block], card: Card, opened: int = 0) -> list[Card]:
        """One entry together with the items picked so far from each `each`, which are entries too."""
        if opened < len(layers):
            layer = layers[opened]
            return [
                made
                for picks in itertools.product(*self._choices(layer))
                for made in self._layered([*layers, *picks], card, opened + 1)
            ]
        self._count(card.source)
        for layer in layers:
            card = self._moved(restyled(card, layer), layer.get("deck"))
        groups = [layer["cards"] for layer in layers if "cards" in layer]
        cards = [made for group in groups for made in self.cards(group, card)] if groups else [card]
        for layer in layers:
            cards = with_set(cards, layer.get("set"), self.problems)
        return cards

    def _count(self, source: Source) -> None:
        self.made += 1
        if self.made > 2 * limits.FACES.most:  # groups are counted too
            raise refusal(str(limits.FACES.exceeded()), source)

    def _moved(self, card: Card, deck: Ref | None) -> Card:
        if deck is None:
            return card
        with self.problems.at(deck.source):
            return card._replace(deck=known_deck(deck.text, self.deck_names))
        return card

    def _choices(self, entry: Block) -> list[list[Block]]:
        self._report_slips(entry)
        each: Block = entry.get("each", Block(entry.source))
        lists = {field: _items(items) for field, items in each.items()}
        sizes = [sum(len(part) for part in parts) for parts in lists.values()]
        if math.prod(sizes) > limits.EACH.most or max(sizes, default=0) > limits.EACH.most:
            raise refusal(str(limits.EACH.exceeded()), each.source)
        if not all(sizes):
            self.problems.error("a list in this `each` is empty, so it makes no cards", each.source)
        return [
            [self._item(field, item, each.sources[field]) for part in parts for item in part]
            for field, parts in lists.items()
        ]

    def _item(self, field: str, item: Block | str | int, source: Source) -> Block:
        if isinstance(item, Block):
            return item
        if field not in ENTRY.keys:
            return self._block(source, **{field: str(item)})
        read = ENTRY.keys[field].read(Ref(str(item), source), self.problems, field)
        return self._block(source, **({} if read is None else {field: read}))

    @staticmethod
    def _block(source: Source, /, **keys: Any) -> Block:
        block = Block(source, dict.fromkeys(keys, source))
        block.update(keys)
        return block

    def _report_slips(self, entry: Block) -> None:
        """Any key may be a field, so a mistyped `count` would otherwise pass, and print one copy."""
        for key in entry:
            meant = None if key in ENTRY.keys else _slip_for(key)
            if meant and meant not in entry:
                advice = f'did you mean "{meant}"? If it is a field, put it under `fields:`'
                self.problems.error(f"unknown key {quoted(key)}; {advice}", entry.sources[key])


def known_deck(name: str, names: list[str]) -> str:
    for known in names:
        if known.casefold() == name.casefold():
            return known
    raise BadValue(f"there is no deck {quoted(name)}{suggestion(name, names)}")


def _items(items: list[Block | str] | str) -> list[range | list[Block | str]]:
    parts: list[range | list[Block | str]] = []
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, str) and (ends := _RANGE.fullmatch(item)):
            step = 1 if int(ends[1]) <= int(ends[2]) else -1
            parts.append(range(int(ends[1]), int(ends[2]) + step, step))
        else:
            parts.append([item])
    return parts


@cache
def _slip_for(key: str) -> str | None:
    word = key.lower()
    if word in _REAL_WORDS or len(word) > 12:
        return None
    shorter = {word[:n] + word[n + 1 :] for n in range(len(word))}
    swapped = {word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(len(word) - 1)}
    for meant in ("count", "layout", "name", "label", "back", "front", "each", "cards"):
        trimmed = {meant[:n] + meant[n + 1 :] for n in range(len(meant))}
        if word in (meant, meant + "s") or meant in swapped or word in trimmed:
            return meant
        # One wrong or extra letter in a short key is too often a real word: game, pack, reach.
        if meant in ("count", "layout") and (meant in shorter or shorter & trimmed):
            return meant
    return "count" if word in ("copies", "qty", "quantity") else None
