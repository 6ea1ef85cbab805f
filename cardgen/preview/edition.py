"""A game as it was read at one moment, laid out once, whatever counts are then tried on it."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from uuid import uuid4

from cardgen.layout.studio import Studio
from cardgen.model import limits
from cardgen.model.game import Card, Game
from cardgen.model.problems import Problems
from cardgen.products.job import Faces
from cardgen.reading.load import load_game
from cardgen.reading.tweaks import Tweaks

Counts = Mapping[str, tuple[int, int]]


class Edition:
    """Raises CardgenError with all the faults that a build would find in the cards."""

    def __init__(self, path: Path, tweaks: Tweaks, low_ink: bool) -> None:
        problems = Problems()
        self.name, self.tweaks = uuid4().hex, tweaks
        self.game = load_game(path, problems, tweaks, stop=False)
        self.studio = studio = Studio(self.game, problems, low_ink)
        for card in self.game.cards():
            if card.copies:
                studio.front(card), studio.back(card)
        problems.stop_on_errors()
        self.problems = list(problems)
        # Cards at 0 copies come last, since a build would not stop for their faults.
        self.faces = {key: Faces(card, studio.front(card), studio.back(card)) for key, card in keyed(self.game).items()}


def keyed(game: Game) -> dict[str, Card]:
    """By name and colour where that is enough: an id changes with a card's text, and a tried count should not."""
    cards = list(game.cards())
    names = [(card.deck, card.name, card.value("color")) for card in cards]
    uses = Counter(names)
    return {
        json.dumps(name if uses[name] == 1 else (card.deck, card.id)): card
        for name, card in zip(names, cards, strict=True)
    }


def recounted(game: Game, counts: Counts) -> Game:
    """A count that has since been changed in the game's files wins over the page's."""
    if not counts:
        return game
    wanted = {
        (card.deck, card.id): counts[key][1]
        for key, card in keyed(game).items()
        if key in counts and counts[key][0] == card.copies
    }

    def changed(card: Card) -> Card:
        return card._replace(copies=wanted.get((card.deck, card.id), card.copies))

    game = game._replace(decks=tuple(deck._replace(cards=tuple(map(changed, deck.cards))) for deck in game.decks))
    limits.COPIES.check(game.total)
    return game
