"""Counts that the page tries on a game, without changing its files."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from cardgen.model import limits
from cardgen.model.game import Card, Game
from cardgen.model.names import unused
from cardgen.model.problems import BadValue, quoted

Counts = Mapping[str, Mapping[int, int]]  # by a card's key, then by the game's own count: the one tried in its place
_spelt = lru_cache(maxsize=4096)(json.dumps)


def keyed(game: Game) -> dict[str, Card]:
    """By name and colour, or else by handle: an id changes with a card's text, and a tried count should stay."""
    cards = list(game.cards())
    names = [(card.deck, card.name, card.value("color")) for card in cards]
    uses = Counter(names)
    taken: set[str] = set()
    keys = (_spelt(name if uses[name] == 1 else card.handle) for name, card in zip(names, cards, strict=True))
    return {unused(key, taken): card for key, card in zip(keys, cards, strict=True)}


def recounted(game: Game, counts: Counts) -> Game:
    """A count that has since been changed in the game's files wins over the page's."""
    if not counts:
        return game
    wanted = {
        (card.deck, card.id): counts[key][card.copies]
        for key, card in keyed(game).items()
        if card.copies in counts.get(key, ())
    }

    def changed(card: Card) -> Card:
        return card._replace(copies=wanted.get((card.deck, card.id), card.copies))

    for deck in game.decks:
        has_own_copies = deck.numbered or any(card.copy > 1 for card in deck.cards)
        if has_own_copies and any(changed(card) != card for card in deck.cards):
            reason = f"each copy in {quoted(deck.name)} has a number or a value of its own, which would come out wrong"
            raise BadValue(f"{reason}; press Reset, and change the count in the game's files", "own-copies")
    game = game._replace(decks=tuple(deck._replace(cards=tuple(map(changed, deck.cards))) for deck in game.decks))
    limits.COPIES.check(game.total)
    return game
