"""The entries of a `cards:` list, expanded into cards."""

import itertools
import math
import re
from typing import Any

from cardgen.model import limits
from cardgen.model.game import Card, Ref
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal, suggestion
from cardgen.model.selector import select
from cardgen.model.slips import nearest
from cardgen.reading.schema import Block
from cardgen.reading.spec_keys import ENTRY
from cardgen.reading.typos import report_typos

_RANGE = re.compile(r"(-?\d+) ?\.\. ?(-?\d+)")
_OFTEN_MISTYPED = ("count", "layout", "name", "label", "back", "front", "each", "cards")


def restyled(card: Card, keys: Block) -> Card:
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
    listed: Block = keys.get("fields", Block(keys.source))
    own_places = {key: keys.sources[key] for key in (*fields, "name", "count") if key in keys}
    places = {**card.places, **listed.sources, **own_places}
    return card._replace(fields={**card.fields, **listed, **fields}, places=places, **changes)


def with_set(cards: list[Card], changes: Block | None, problems: Problems) -> list[Card]:
    for selector, keys in (changes or {}).items():
        with problems.at(keys.source):
            if clash := next((key for key in ("count", "each", "cards", "deck", "set", "fields") if key in keys), None):
                raise BadValue(f"`set` changes fields, not `{clash}`")
            picked = set(map(id, select(selector, cards)))
            _warn_of_near_fields(keys, cards, problems)
            cards = [restyled(card, keys) if id(card) in picked else card for card in cards]
    return cards


def _warn_of_near_fields(keys: Block, cards: list[Card], problems: Problems) -> None:
    """`set: {A: {cots: 9}}` would leave the cost as it was."""
    fields = {field_key(field) for card in cards for field in card.fields}
    for key in keys:
        is_new = key not in ENTRY.keys and field_key(key) not in fields
        near = nearest(field_key(key), fields, 0.75) if is_new else ""
        if near and (sorted(near) == sorted(key) or abs(len(near) - len(key)) == 1):
            message = f'no card has a field {quoted(key)}; did you mean "{near}"?'
            problems.warn(
                f"{message} If it is new, list it in the deck's `fields`", keys.sources[key], code="near-field"
            )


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
            numbered_lists = [list(enumerate(items)) for items in self._choices(layers[opened])]
            combined = []
            for combination in itertools.product(*numbered_lists):
                picks = (*card.picks, *(position for position, _ in combination))
                items = [item for _, item in combination]
                combined += self._layered([*layers, *items], card._replace(picks=picks), opened + 1)
            return combined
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
        report_typos(entry, _OFTEN_MISTYPED, self.problems, " If it is a field, put it under `fields:`")
        each: Block = entry.get("each", Block(entry.source))
        lists = {}
        for field, items in each.items():
            lists[field] = _items(items, each.sources[field], self.problems)
            if not lists[field]:
                self.problems.error("a list in this `each` is empty, so it makes no cards", each.sources[field])
                return [[]]
            if math.prod(map(len, lists.values())) > limits.EACH.most:
                raise refusal(str(limits.EACH.exceeded()), each.source)
        return [[self._item(field, item) for item in items] for field, items in lists.items()]

    def _item(self, field: str, item: Block | Ref) -> Block:
        if isinstance(item, Block):
            return item
        if field not in ENTRY.keys:
            return self._block(item.source, **{field: item.text})
        read = ENTRY.keys[field].read(item, self.problems, field)
        return self._block(item.source, **({} if read is None else {field: read}))

    @staticmethod
    def _block(source: Source, /, **keys: Any) -> Block:
        block = Block(source, dict.fromkeys(keys, source))
        block.update(keys)
        return block


def known_deck(name: str, names: list[str]) -> str:
    for known in names:
        if known.casefold() == name.casefold():
            return known
    raise BadValue(f"there is no deck {quoted(name)}{suggestion(name, names)}")


def _items(items: list[Block | Ref] | Ref, source: Source, problems: Problems) -> list[Block | Ref]:
    """With its ranges written out."""
    written: list[Block | Ref] = []
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, Ref) and (ends := _RANGE.fullmatch(item.text)):
            if abs(float(ends[2]) - float(ends[1])) + len(written) >= limits.EACH.most or len(item.text) > 40:
                raise limits.EACH.exceeded().at(source)
            written += [Ref(number, item.source) for number in numbers_between(ends[1], ends[2])]
        else:
            written.append(item)
    if len(written) == 1 and isinstance(only := written[0], Ref):
        if dashed := re.fullmatch(r"(\d+) ?(?:-|–|to|\.\.\.|…) ?(\d+)", only.text):
            advice = f"for a range, write {dashed[1]}..{dashed[2]}"
            problems.warn(f"{quoted(only.text)} makes one card; {advice}", source, code="one-of-each")
        elif isinstance(items, Ref) and _is_unbracketed_list(only.text):
            listed = ", ".join(part.strip() for part in re.split("[,;]", only.text))
            advice = f"for one of each, write [{listed[:60]}]; if it is one value, move it out of `each`"
            problems.warn(f"{quoted(only.text)} makes one card; {advice}", source, code="one-of-each")
    return written


def numbers_between(first: str, last: str) -> list[str]:
    """Both ends included, and as wide as the first if that starts with a zero."""
    step = 1 if int(first) <= int(last) else -1
    digits = len(first) if first.startswith("0") else 1
    return [f"{number:0{digits}}" for number in range(int(first), int(last) + step, step)]


def _is_unbracketed_list(text: str) -> bool:
    """`red, blue`, but neither a sentence with a comma nor `rgb(1, 2, 3)`."""
    parts = re.split("[,;]", text)
    is_sentence = text.rstrip().endswith((".", "!", "?", ")")) or any(len(part.split()) > 3 for part in parts)
    is_a_title = text[:1].isupper() and parts[-1].strip()[:1].islower()  # `Crab, the Old`
    return len(parts) > 1 and not (is_sentence or is_a_title)
