"""Picking cards by name and fields: `Rock`, `[color=red]`, `Rock[color=red,kind=action]`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.model.english import stem
from cardgen.model.game import Card
from cardgen.model.names import field_key, folded
from cardgen.model.problems import BadValue, printable, quoted, suggestion

_LONGEST_VALUE = 40  # that anyone would pick cards by
_LONGEST_TEXT = 80  # that a list quotes
_NEXT_BRACKET = re.compile(r"(=[^=\[\]]*)\]\[(?=[^=\[\]]*=)")  # as in [color=red][kind=number]


@lru_cache(maxsize=256)
def _alternatives(value: str) -> frozenset[str]:
    return frozenset(map(folded, (value, *value.split("|"))))


class Condition(NamedTuple):
    field: str
    value: str
    negated: bool = False

    def among(self, cards: Iterable[Card]) -> list[Card]:
        """Those that meet it."""
        field, value, negated = self
        wanted, key = _alternatives(value), field_key(field)
        has_two_meanings = key in ("id", "deck")  # a table may have such a column of its own
        picked = []
        for card in cards:
            is_met = folded(card.value(field)) in wanted or (has_two_meanings and folded(getattr(card, key)) in wanted)
            if is_met != negated:
                picked.append(card)
        return picked


class Selector(NamedTuple):
    name: str
    conditions: tuple[Condition, ...] = ()

    def among(self, cards: list[Card]) -> list[Card]:
        picked = _named(self.name, cards) if self.name else cards
        for condition in self.conditions:
            picked = condition.among(picked)
        return picked

    def matches(self, card: Card) -> bool:
        return bool(self.among([card]))


def _named(name: str, cards: list[Card]) -> list[Card]:
    wanted = folded(name)
    return [card for card in cards if folded(card.name) == wanted]


def parse_selector(text: str) -> Selector:
    text = text.strip()
    name, bracket, inside = _NEXT_BRACKET.sub(r"\1,", text).rpartition("[")
    if not text:
        raise BadValue("the selector is empty; write a card's name, or a condition such as [color=red]")
    if not bracket:
        return Selector(text)
    if not inside.endswith("]"):
        raise BadValue(f"the selector {quoted(text)} has no closing ]")
    conditions = []
    for part in re.split(r",(?=[^,=]*=)", inside[:-1]):
        field, equals, value = part.partition("=")
        if not equals or not field.strip(" !"):
            raise BadValue(f"the selector {quoted(text)} needs field=value in its brackets, as in [color=red]")
        conditions.append(Condition(field.strip(" !"), value.strip(), field.rstrip().endswith("!")))
    return Selector(name.strip(), tuple(conditions))


def matching(text: str, cards: Iterable[Card]) -> list[Card]:
    """The cards that a selector picks, if any. A card's whole name wins, brackets and all; failing a name, a label."""
    cards = list(cards)
    if "[" in text and (named := _named(text, cards)):
        return named
    selector = parse_selector(text)
    picked = selector.among(cards)
    labelled = (card for card in cards if "label" in card.fields)
    return picked or [card for card in labelled if selector.matches(card._replace(name=card.original_label))]


def select(text: str, cards: Iterable[Card]) -> list[Card]:
    """Like `matching`, but picking nothing is an error that suggests what was meant."""
    cards = list(cards)
    if picked := matching(text, cards):
        return picked
    all_known = f"{quoted(text)} selects no card: no card meets all of its conditions at once"
    raise BadValue(unknown_words(text, cards) or all_known)


def unknown_words(text: str, cards: list[Card]) -> str:
    """A complaint about a selector that picks nothing. Empty if each of its words is some card's."""
    hint = _hint(parse_selector(text), cards)
    return "" if hint is None else f"{quoted(text)} selects no card{hint}"


def _hint(selector: Selector, cards: list[Card]) -> str | None:
    if not Selector(selector.name).among(cards):
        if "=" in selector.name and not selector.conditions:  # YAML takes brackets with no quotes for a list
            return f'; a condition needs its brackets, with quotes round them: "[{printable(selector.name)}]"'
        meant = _selector_meant(selector.name, cards)
        return f"; did you mean {quoted(meant)}?" if meant else suggestion(selector.name, (card.name for card in cards))
    fields = dict.fromkeys(["name", "id", "deck", *(field_key(field) for card in cards for field in card.fields)])
    for condition in selector.conditions:
        if field_key(condition.field) not in fields:
            return f": there is no field {quoted(condition.field)}{suggestion(condition.field, fields)}"
        if not condition.among(cards):
            values = (card.value(condition.field) for card in cards)
            return f": no {condition.field} is {quoted(condition.value)}{suggestion(condition.value, values)}"
    return None


def _selector_meant(words: str, cards: list[Card]) -> str:
    """`wilds` may mean `[kind=wild]`, and `red rock` may mean `Rock[color=red]`."""

    def stemmed(text: str) -> str:
        return " ".join(map(stem, folded(text).split()))

    meanings = {stemmed(card.name): card.name for card in cards}
    for card in cards:
        if color := card.value("color"):
            meanings.setdefault(stemmed(describe(card)), f"{card.name}[color={color}]")
        for field, value in {"deck": card.deck, **card.fields}.items():
            if len(value) < _LONGEST_VALUE:
                meanings.setdefault(stemmed(value), f"[{field_key(field)}={value}]")
    return meanings.get(stemmed(words), "")


def describe(card: Card) -> str:
    """A card for a message or a list: `red Rock`."""
    name = " ".join(card.name.split()) or first_words(card) or card.id or "without a name"
    color = card.fields.get("color", "")
    return f"{color} {name}" if color.isalpha() and color.casefold() not in name.casefold().split() else name


def told_apart(cards: Sequence[Card]) -> list[str]:
    """Each described, with the fields that its deck's namesakes differ in: `Silver, value 3`."""
    names = list(map(describe, cards))
    namesakes: dict[tuple[str, str], list[Card]] = {}
    for card, name in zip(cards, names, strict=True):
        namesakes.setdefault((card.deck, name), []).append(card)
    telling = {key: _differing_fields(alike) for key, alike in namesakes.items()}
    return [
        ", ".join([name, *(_field_said(card, field) for field in telling[card.deck, name])])
        for card, name in zip(cards, names, strict=True)
    ]


def _differing_fields(cards: list[Card]) -> list[str]:
    """Those with the shortest values first, and only as many as tell the cards apart."""
    fields = dict.fromkeys(field for card in cards for field in card.fields)
    columns = {field: [card.fields.get(field, "") for card in cards] for field in fields}
    chosen: list[str] = []
    kinds = 1
    for field in sorted(columns, key=lambda field: max(map(len, columns[field]))):
        if (more := len(set(zip(*(columns[each] for each in (*chosen, field)), strict=True)))) > kinds:
            chosen.append(field)
            kinds = more
    return chosen


def _field_said(card: Card, field: str) -> str:
    value = " ".join(card.fields.get(field, "").split())
    if not value:
        return f"no {field}"
    return f"{field} {quoted(value, _LONGEST_TEXT) if ' ' in value else value[:_LONGEST_TEXT]}"


def first_words(card: Card) -> str:
    """What a card with no name can be recognised by."""
    if (rank := card.value("rank")) and (suit := card.value("suit")):
        return " ".join(f"{rank} {suit}".split())[:_LONGEST_VALUE]
    worded = [text for field, text in card.fields.items() if field != "color" and any(map(str.isalpha, text))]
    words = " ".join(", ".join(worded[:2]).split())
    return words if len(words) <= _LONGEST_VALUE else f"{words[:_LONGEST_VALUE].rstrip()}…"
