"""A game as it was read at one moment, laid out once, whatever counts are then tried on it."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from cardgen.layout.faces import FaceMaker
from cardgen.model import limits
from cardgen.model.game import Card, Game
from cardgen.model.names import unused
from cardgen.model.problems import BadValue, Problem, Problems, quoted
from cardgen.options.declared import Tweaks
from cardgen.products.job import Faces
from cardgen.proofing.proof import proof
from cardgen.reading.load import load_game

Counts = Mapping[str, tuple[int, int]]  # by a card's key: the game's count, and the one that is being tried


class Snapshot(NamedTuple):
    name: str
    game: Game
    face_maker: FaceMaker
    faces: dict[str, Faces]  # by a card's key
    problems: list[Problem]
    finished: bool


class LoadedGame:
    """The game's files, read. Its methods raise CardgenError with the faults that a build would find."""

    def __init__(self, path: Path, tweaks: Tweaks, low_ink: bool) -> None:
        self._problems = Problems()
        self._game = load_game(path, self._problems, tweaks, stop=False)
        self._face_maker = FaceMaker(self._game, self._problems, low_ink)
        self._cards = keyed(self._game)

    def snapshot(self) -> Snapshot:
        for card in self._cards.values():
            if card.copies:
                self._laid_out(card)
        self._problems.stop_on_errors()
        proof(self._face_maker.made, (), self._problems)
        problems = list(self._problems)
        # Cards at 0 copies come last, since a build would not stop for their faults.
        faces = {key: self._laid_out(card) for key, card in self._cards.items()}
        return Snapshot(uuid4().hex, self._game, self._face_maker, faces, problems, finished=True)

    def glimpse(self, earlier: Snapshot, on_screen: Collection[str]) -> Snapshot:
        """Quick, since the cards that are out of sight borrow their faces from an earlier snapshot."""
        faces = {}
        for key, card in self._cards.items():
            if key in earlier.faces and not (key in on_screen and card.copies):
                faces[key] = earlier.faces[key]._replace(card=card)
            elif card.copies:
                faces[key] = self._laid_out(card)
            else:
                return self.snapshot()
        self._problems.stop_on_errors()
        return Snapshot(uuid4().hex, self._game, self._face_maker, faces, earlier.problems, finished=False)

    def _laid_out(self, card: Card) -> Faces:
        return Faces(card, self._face_maker.front(card), self._face_maker.back(card))


def keyed(game: Game) -> dict[str, Card]:
    """By name and colour, or else by handle: an id changes with a card's text, and a tried count should stay."""
    cards = list(game.cards())
    names = [(card.deck, card.name, card.value("color")) for card in cards]
    uses = Counter(names)
    taken: set[str] = set()
    keys = (json.dumps(name if uses[name] == 1 else card.handle) for name, card in zip(names, cards, strict=True))
    return {unused(key, taken): card for key, card in zip(keys, cards, strict=True)}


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

    for deck in game.decks:
        has_own_copies = deck.numbered or any(card.copy > 1 for card in deck.cards)
        if has_own_copies and any(changed(card) != card for card in deck.cards):
            reason = f"each copy in {quoted(deck.name)} has a number or a value of its own, which would come out wrong"
            raise BadValue(f"{reason}; press Reset, and change the count in the game's files", "own-copies")
    game = game._replace(decks=tuple(deck._replace(cards=tuple(map(changed, deck.cards))) for deck in game.decks))
    limits.COPIES.check(game.total)
    return game
