"""What a game's tile on the start page shows."""

from pathlib import Path
from typing import NamedTuple

from cardgen.analysis.contents import facts, tally
from cardgen.drawing.frame import Frame
from cardgen.layout.faces import FaceMaker
from cardgen.model.game import Card, Game
from cardgen.model.language import ENGLISH
from cardgen.model.problems import Problems
from cardgen.reading.languages.catalogues import words_in
from cardgen.reading.load import load_game

_SHOWN = 3


class Cover(NamedTuple):
    title: str
    tagline: str
    holds: str
    facts: str
    faces: list[Frame]


def cover_of(path: Path) -> Cover:
    """Only the cards that are shown are laid out. Their faults are left for when the game is opened."""
    game = load_game(path, Problems(), stop=False)
    about, face_maker = game.about, FaceMaker(game, Problems())
    faces = list(map(face_maker.front, _spread(game)))
    return Cover(about.title, about.tagline, tally(game.decks), facts(about, words_in(ENGLISH)), faces)


def _spread(game: Game) -> list[Card]:
    """Evenly through the decks that are of the main one's size."""
    main = max(game.decks, key=lambda deck: (deck.total > 0, not deck.holds_pieces, deck.total))
    cards = [card for deck in game.decks if deck.size == main.size for card in deck.present]
    count = min(_SHOWN, len(cards))
    return [cards[(2 * n + 1) * len(cards) // (2 * count)] for n in range(count)]
