"""Decks while they are being read and changed, and their last step: merging, ids and limits."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from cardgen.model import limits
from cardgen.model.game import Card, Deck, Ref
from cardgen.model.names import digest, field_key, file_name, slug, unused, with_signs_named
from cardgen.model.problems import Problems, Source, quoted
from cardgen.model.selector import describe
from cardgen.model.units import CARD_SIZES
from cardgen.reading.entries import Expansion, restyled, with_set
from cardgen.reading.schema import Block, as_list
from cardgen.reading.shapes import shaped

_STARTING_KEYS = ("layout", "back", "bleed")


class Draft:
    """A game's cards. Each names its declared deck until `decks` splits them."""

    def __init__(self, declared: Mapping[str, Block], problems: Problems) -> None:
        self.declared = declared
        self.problems = problems
        self.expansion = Expansion(list(declared), problems)
        self.cards: list[Card] = []  # a tweak gives it a new list
        self._as_taken = self.cards
        self._homes: dict[str, str] = {name: name for name in declared}  # a split deck's declared one
        self._usual = {name: _usual_card(deck) for name, deck in declared.items()}
        self._shared_ids: set[tuple[str, str]] = set()  # by deck: those of cards that differ only in signs, as ♠ and ♥

    def fill(self, outside_cards: Callable[[Block], list[Card]]) -> None:
        for name, deck in self.declared.items():
            cards = [from_outside(card, name) for card in outside_cards(deck)]
            cards += self._expanded(name, deck.get("cards", []))
            cards = [_with_defaults(card, deck) if card.deck == name else card for card in cards]
            self.take(with_set(cards, deck.get("set"), self.problems))

    def add(self, deck: str, entries: list[Block | Ref]) -> None:
        home = self._homes[deck]
        cards = self._expanded(home, entries)
        if home != deck:  # one part of a split deck: without what its cards share, a new one would be a marked card
            first, *others = (card for card in self.cards if card.deck == deck)
            shared = {key: text for key, text in first.fields.items() if all(o.fields.get(key) == text for o in others)}
            back = first.back if all(other.back == first.back for other in others) else _UNSET
            cards = [
                card._replace(fields={**shared, **card.fields}, back=back if card.back is _UNSET else card.back)
                for card in cards
            ]
        self.take(cards)

    def keys_of(self, deck: str) -> Block:
        """What the spec says of a deck, or of the one that it was split from."""
        return self.declared[self._homes[deck]]

    @property
    def deck_names(self) -> list[str]:
        return list(self._homes)

    def take(self, cards: Iterable[Card]) -> None:
        """Adds cards, each given its final deck and its id."""
        cards = [*self.cards, *map(self._settled, cards)]
        told_apart = {deck for deck in self._homes if self.keys_of(deck).get("id_from")}
        tellings = {(card.deck, self._telling(card)) for card in cards if card.deck in told_apart}
        uses = Counter((deck, file_name(slug(telling), "card")) for deck, telling in tellings)
        self._shared_ids = {short for short, times in uses.items() if times > 1}
        self.cards = self._as_taken = _merged(cards, self._id)

    def decks(self) -> tuple[Deck, ...]:
        by_deck: dict[str, list[Card]] = {}
        is_tweaked = self.cards is not self._as_taken
        for card in _merged(self.cards, self._id) if is_tweaked else self.cards:
            by_deck.setdefault(card.deck, []).append(card)
        order = {name: place for place, name in enumerate(self.declared)}
        decks = []
        for name in sorted(by_deck, key=lambda name: order[self._homes[name]]):
            declared = self.declared[self._homes[name]]
            deck = Deck(name, CARD_SIZES["poker"], tuple(by_deck[name]), declared.source, declared.get("pieces"))
            deck = deck._replace(palette=declared.get("palette", deck.palette))
            decks.append(shaped(deck, declared, self.problems))
        self._report_empty(by_deck)
        self._check_limits()
        return tuple(decks)

    def _expanded(self, deck: str, entries: list[Block | Ref]) -> list[Card]:
        # Unset looks hold a marker, since a card that moves takes those of the deck that it ends in.
        source = self.declared[deck].source
        return self.expansion.cards(entries, Card("", 1, {}, source, _UNSET, _UNSET, bleed="", deck=deck))

    def _settled(self, card: Card) -> Card:
        declared = self.declared[card.deck]
        usual = self._usual[card.deck]
        card = _with_defaults(card, declared)
        fields = dict(card.fields)
        if "colour" in fields and "color" not in fields:
            fields["color"] = fields["colour"]
        deck = card.deck
        if split := declared.get("split_by"):
            deck = slug(card._replace(fields=fields).value(split.text)) or deck
            if self._homes.setdefault(deck, card.deck) != card.deck:
                self.problems.error(f"splitting gives a deck {quoted(deck)}, and so does another", split.source)
        layout = usual.layout if card.layout is _UNSET else card.layout
        back = usual.back if card.back is _UNSET else card.back
        bleed = card.bleed or usual.bleed
        return card._replace(fields=fields, layout=layout, back=back, bleed=bleed, id="", deck=deck)

    def _telling(self, card: Card) -> str:
        """Its values of the fields in `id_from`."""
        return " ".join(card.value(field) for field in as_list(self.keys_of(card.deck).get("id_from", [])))

    def _id(self, card: Card, taken: set[str]) -> str:
        """Made from the card alone, so that it stays the same whatever happens to the others."""
        if not self.keys_of(card.deck).get("id_from"):
            return unused(_id_by_content(card.name, tuple(card.fields.items())), taken)
        telling = self._telling(card)
        short = file_name(slug(telling), "card")
        if (card.deck, short) in self._shared_ids:
            short = file_name(slug(with_signs_named(telling)), "card")
        if short in taken:
            advice = "add a field that tells them apart to `id_from`, or change the first card's count"
            self.problems.error(f"two different cards are both {quoted(describe(card))}; {advice}", card.source)
        return unused(short, taken)

    def _report_empty(self, by_deck: dict[str, list[Card]]) -> None:
        filled = {self._homes[name] for name in by_deck}
        for name, deck in self.declared.items():
            if name not in filled and not self.problems.of("error"):
                self.problems.error(f"the deck {quoted(name)} has no cards; give it `cards` or a `table`", deck.source)

    def _check_limits(self) -> None:
        for card in self.cards:
            if max(map(len, (card.name, *card.fields.values()))) > limits.TEXT_LENGTH.most:
                self.problems.error(str(limits.TEXT_LENGTH.exceeded()), card.source)
        if self.cards:
            with self.problems.at(max(self.cards, key=lambda card: card.copies).source):
                limits.COPIES.check(sum(card.copies for card in self.cards))
                limits.FACES.check(len(self.cards))


_UNSET = Ref("", Source(Path()))
_PLAIN = Card("", 1, {}, _UNSET.source)


def from_outside(card: Card, deck: str) -> Card:
    """A row or a picture as a card of the deck, which supplies the looks that it lacks."""
    back = None if card.back and card.back.text.lower() == "none" else card.back or _UNSET
    return card._replace(
        layout=card.layout or _UNSET, back=back, bleed="" if card.bleed == "auto" else card.bleed, deck=deck
    )


def _usual_card(deck: Block) -> Card:
    """With the looks that the deck gives to a card that has none."""
    start = Block(deck.source, deck.sources)
    start.update({key: deck[key] for key in _STARTING_KEYS if key in deck})
    return restyled(_PLAIN, start)


def _with_defaults(card: Card, deck: Block) -> Card:
    if not (usual := deck.get("fields")):
        return card
    own = {key: text for key, text in card.fields.items() if text or key not in usual}
    inherited_places = {key: source for key, source in usual.sources.items() if key not in own}
    return card._replace(fields={**usual, **own}, places={**card.places, **inherited_places})


@lru_cache(maxsize=4096)  # an edit changes few cards
def _id_by_content(name: str, fields: tuple[tuple[str, str], ...]) -> str:
    color = dict(fields).get("color", "")
    stem = slug(f"{color if color.isalpha() else ''} {name}") or "card"
    content = [name, *sorted(f"{field_key(field)}={text}" for field, text in fields if text)]
    spelt = unicodedata.normalize("NFC", "\0".join(content))
    return f"{stem}-{digest(spelt)[:6]}"


def _filled(card: Card) -> frozenset[tuple[str, str]]:
    return frozenset(filter(itemgetter(1), card.fields.items()))


def _merged(cards: list[Card], new_id: Callable[[Card, set[str]], str]) -> list[Card]:
    """Identical cards as one, each with an id."""
    merged: dict[tuple[object, ...], Card] = {}
    taken: dict[str, set[str]] = {}
    for card in cards:
        looks = (card.layout and card.layout.text, card.back and card.back.text, card.front and card.front.text)
        key = (card.deck, card.name, _filled(card), looks, card.bleed)
        ids = taken.setdefault(card.deck, set())
        if first := merged.get(key):
            merged[key] = first._replace(copies=first.copies + card.copies)
        elif card.id:
            merged[key] = card
            ids.add(card.id)
        else:
            merged[key] = card._replace(id=new_id(card, ids))
    return list(merged.values())
