"""Which cards a phrase is about, given the headings and labels that it lies within."""

from itertools import islice, product
from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.catalogue import NONE, Cards, Catalogue, union
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.tokens import Kind, Token
from cardgen.analysis.lists.vocabulary import COLOR, DECK, HAS_FIELD, LABEL, PART_OF_NAME, Meaning, Term

_MOST_READINGS = 12
_MOST_CHOICES = 6  # handed down from labels


class Choice(NamedTuple):
    """One term, or a list of them such as `red, blue and green`."""

    field: str
    items: tuple[tuple[str, Cards], ...]

    @property
    def cards(self) -> Cards:
        return union(cards for _, cards in self.items)


class Scope(NamedTuple):
    cards: Cards
    choices: tuple[Choice, ...] = ()  # none for a grand total
    per: tuple[str, ...] = ()  # handed down, as by the heading "In each colour"
    maybe_per: tuple[str, ...] = ()
    ranges: tuple[Choice, ...] = ()  # every member must be there, even if only their sum is given


def scopes_of(phrase: Phrase, around: list[Scope], catalogue: Catalogue) -> list[Scope]:
    """Its readings, the likeliest first; none if it makes no sense. `around` starts with its innermost label."""
    inner = around[0]
    tokens = [*phrase.terms, *phrase.trailing]
    if not any(token.terms for token in tokens):
        return _without_terms(phrase, around, catalogue)
    own = _own_choices(phrase, catalogue)
    for outer in around:  # a heading that rules out the cards does not apply to them
        found = [_narrowed(outer, inner, choices, phrase, catalogue) for choices in own]
        if scopes := [scope for scope in found if scope.cards]:
            break
    else:
        # "Red Storm" is a card that the deck could have, so there are 0 of it. "Storm Crab" is no card at all.
        fields = [choice.field for choice in own[0]]
        doubtful = len(set(fields)) < len(fields) or phrase.extra or is_partial(phrase)
        return [] if doubtful else [Scope(NONE, own[0])]
    scopes += [] if phrase.terms else _without_terms(phrase, around, catalogue)
    ranges = tuple(_choice(token, None) for token in tokens if len(token.terms) > 1)
    inherited = outer.ranges if all(token.rank == COLOR for token in tokens if token.terms) else ()
    return [scope._replace(ranges=ranges or inherited) for scope in scopes]


def is_partial(phrase: Phrase) -> bool:
    return any(token.rank == PART_OF_NAME for token in phrase.terms)


def _without_terms(phrase: Phrase, around: list[Scope], catalogue: Catalogue) -> list[Scope]:
    """`60 cards` leaves out the tokens, and `68 pieces` does not."""
    inner = around[0]
    playing = [catalogue.playing_cards]
    playing += [cards for deck, cards in catalogue.fields.get("deck", {}).items() if deck.lower() in english.CARDS]
    if phrase.noun in english.EVERYTHING:
        wholes = [catalogue.everything]
    else:
        wholes = playing if phrase.noun or phrase.kinds else [*playing, catalogue.everything]
    totals = [inner._replace(cards=cards, choices=(), ranges=()) for cards in dict.fromkeys(wholes)]
    if not inner.choices:
        return totals
    readings = [scope for scope in around if _words(scope) == _words(inner)]
    may_be_grand = (phrase.total or phrase.noun) and not (phrase.each or phrase.per or inner.per or inner.maybe_per)
    return readings + totals if may_be_grand else readings


def _words(scope: Scope) -> list[str]:
    return [word for choice in scope.choices for word, _ in choice.items]


def _narrowed(outer: Scope, inner: Scope, choices: tuple[Choice, ...], phrase: Phrase, catalogue: Catalogue) -> Scope:
    cards = outer.cards if outer.choices else catalogue.everything
    for choice in choices:
        catalogue.charge(sum(len(cards) for _, cards in choice.items))
        cards &= choice.cards
    if phrase.noun in english.CARDS:
        cards = cards & catalogue.playing_cards or cards
    kept = [choice for choice in outer.choices[-_MOST_CHOICES:] if choice not in choices]
    catalogue.charge(20 + sum(len(some) + 1 for choice in kept for _, some in choice.items))
    kept = [choice for choice in kept if all(not cards.isdisjoint(some) for _, some in choice.items)]
    return inner._replace(cards=cards, choices=(*kept, *choices))


def _own_choices(phrase: Phrase, catalogue: Catalogue) -> list[tuple[Choice, ...]]:
    tokens = [*phrase.terms, *phrase.trailing]
    options = [_meanings(token.terms[0], phrase) if len(token.terms) == 1 else [None] for token in tokens]
    readings = []
    for meanings in islice(product(*options), _MOST_READINGS):
        choices: list[Choice] = []
        joined = False
        sure = 0
        for at, (token, meaning) in enumerate(zip(tokens, meanings, strict=True)):
            if token.kind is not Kind.AND:
                choice = _choice(token, meaning)
                last = choices[-1] if choices and joined else None
                catalogue.charge(sum(len(cards) + 1 for _, cards in (*choice.items, *(last.items if last else ()))))
                if last and (last.field == choice.field or last.cards.isdisjoint(choice.cards)):
                    choices[-1] = last._replace(items=last.items + choice.items)
                else:
                    choices.append(choice)
                sure = len(choices) if at < len(phrase.terms) else sure
            joined = token.kind is Kind.AND
        # In "4 Storms (red or blue)" the Storms may have no colour of their own.
        catalogue.charge(10 * sure * (len(choices) - sure))
        fitting = [later for later in choices[sure:] if all(later.cards & first.cards for first in choices[:sure])]
        readings.append((*choices[:sure], *fitting))
    return readings


def _choice(token: Token, meaning: Meaning | None) -> Choice:
    meanings = [meaning] if meaning else [next(iter(term.meanings), None) for term in token.terms]
    items = tuple((term.text, each.cards if each else NONE) for term, each in zip(token.terms, meanings, strict=True))
    first = next(filter(None, meanings), None)
    return Choice(first.field if first and first.rank != HAS_FIELD else "", items)


def _meanings(term: Term, phrase: Phrase) -> list[Meaning | None]:
    """A name comes before a field's value. But a team's name may also be its deck's, and a heading's may be wider."""
    if not term.meanings:
        return [None]
    first, *others = term.meanings
    decks = [meaning for meaning in term.meanings if meaning.rank == DECK]
    if decks and phrase.of_deck:
        return [decks[0]]
    is_team = any(deck is first or deck.cards.isdisjoint(first.cards) for deck in decks)
    wider = [other for other in others if other.rank < HAS_FIELD and (is_team or phrase.heads)]
    if is_team and first.rank <= LABEL and phrase.count is None:
        return [*wider, first]
    return [first, *wider]
