"""The chance of drawing certain cards: the hypergeometric distribution, worked out in whole numbers."""

from math import comb
from typing import NamedTuple

from cardgen.analysis.functions import find_deck
from cardgen.model.game import Card, Game
from cardgen.model.problems import BadValue, quoted, some_of
from cardgen.model.selector import select


class Odds(NamedTuple):
    deck: str
    total: int
    matching: int
    hand: int
    at_least: int
    probability: float
    distribution: tuple[float, ...]  # the chance of exactly 0, 1, 2... up to the most that a hand can hold


def odds(game: Game, selector: str, hand: int | None = None, at_least: int = 1, deck: str | None = None) -> Odds:
    """The chance that a hand holds at least so many of the selected cards."""
    selected = select(selector, game.cards())
    name = find_deck(game, deck) if deck else _only_deck(selector, selected)
    if all(card.deck != name for card in selected):
        raise BadValue(f"{quoted(selector)} selects no card in the deck {quoted(name)}, only in {_decks(selected)}")
    total = game.deck(name).total
    if hand is None:
        hand = min(game.opening_hand, total)
    elif hand > total:
        raise BadValue(f"a hand of {hand:,} is more than the {total:,} cards in the deck {quoted(name)}")
    if hand < 0 or at_least < 0:
        raise BadValue(f"{min(hand, at_least)} is not a number of cards; write a whole number, 0 or more")
    matching = sum(card.copies for card in selected if card.deck == name)
    return Odds(name, total, matching, hand, at_least, *_hypergeometric(total, matching, hand, at_least))


def _only_deck(selector: str, selected: list[Card]) -> str:
    present = [card for card in selected if card.copies] or selected
    if any(card.deck != present[0].deck for card in present):
        raise BadValue(f"{quoted(selector)} selects cards in several decks; name one with --deck: {_decks(present)}")
    return present[0].deck


def _decks(cards: list[Card]) -> str:
    return some_of([quoted(name) for name in dict.fromkeys(card.deck for card in cards)])


def _hypergeometric(total: int, matching: int, hand: int, at_least: int) -> tuple[float, tuple[float, ...]]:
    others = total - matching
    fewest = max(0, hand - others)
    hands = comb(total, hand)
    ways = comb(matching, fewest) * comb(others, hand - fewest)
    good, distribution = 0, [0.0] * fewest
    for held in range(fewest, min(hand, matching) + 1):
        distribution.append(ways / hands)
        if held >= at_least:
            good += ways
        # Each term from the last: a binomial of 100,000 cards takes too long to work out afresh.
        ways = ways * ((matching - held) * (hand - held)) // ((held + 1) * (others - hand + held + 1))
    return good / hands, tuple(distribution)
