"""Decks while they are being read and changed."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from cardgen.model import limits
from cardgen.model.game import Card, Deck, Ref
from cardgen.model.names import slug
from cardgen.model.problems import Problems, Source, quoted
from cardgen.model.units import CARD_SIZES
from cardgen.reading.card_ids import merged_with_ids
from cardgen.reading.entries import Expansion, restyled, with_set
from cardgen.reading.schema import Block, as_list
from cardgen.reading.shapes import shaped

_STARTING_KEYS = ("layout", "back", "bleed")
_UNSET = Ref("", Source(Path()))  # a look that a card will take from the deck that it ends in


class Draft:
    """A game's cards. Each names its declared deck until `decks` splits them."""

    def __init__(self, declared: Mapping[str, Block], problems: Problems) -> None:
        self.declared = declared
        self.problems = problems
        self._expansion = Expansion(list(declared), problems)
        self.cards: list[Card] = []  # replace the list, never change it: only a new one is merged again
        self._as_taken = self.cards
        self._homes: dict[str, str] = {name: name for name in declared}  # a split deck's declared one
        self._usual = {name: _usual_card(deck) for name, deck in declared.items()}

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
        self.cards = self._as_taken = self._merged([*self.cards, *map(self._settled, cards)])

    def decks(self) -> tuple[Deck, ...]:
        by_deck: dict[str, list[Card]] = {}
        is_tweaked = self.cards is not self._as_taken
        for card in self._merged(self.cards) if is_tweaked else self.cards:
            by_deck.setdefault(card.deck, []).append(card)
        order = {name: place for place, name in enumerate(self.declared)}
        decks = []
        for name in sorted(by_deck, key=lambda name: order[self._homes[name]]):
            declared = self.keys_of(name)
            deck = Deck(name, CARD_SIZES["poker"], tuple(by_deck[name]), declared.source, declared.get("pieces"))
            deck = deck._replace(palette=declared.get("palette", deck.palette))
            decks.append(shaped(deck, declared, self.problems))
        self._report_empty(by_deck)
        self._check_limits()
        return tuple(decks)

    def _expanded(self, deck: str, entries: list[Block | Ref]) -> list[Card]:
        source = self.declared[deck].source
        return self._expansion.cards(entries, Card("", 1, {}, source, _UNSET, _UNSET, bleed="", deck=deck))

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

    def _merged(self, cards: list[Card]) -> list[Card]:
        id_fields = {deck: as_list(self.keys_of(deck).get("id_from") or []) for deck in self._homes}
        return merged_with_ids(cards, id_fields, self.problems)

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
    return restyled(Card("", 1, {}, deck.source), start)


def _with_defaults(card: Card, deck: Block) -> Card:
    if not (usual := deck.get("fields")):
        return card
    own = {key: text for key, text in card.fields.items() if text or key not in usual}
    inherited_places = {key: source for key, source in usual.sources.items() if key not in own}
    return card._replace(fields={**usual, **own}, places={**card.places, **inherited_places})
