"""A few cards that stand for a game, and a picture of them."""

from collections import Counter
from collections.abc import Iterable

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.units import Size
from cardgen.products.job import Faces, Job

_TURN = 11  # degrees from one card to the next


def samples(job: Job, deck_names: Iterable[str], most: int) -> list[Faces]:
    """Spread evenly through the decks of the commonest size, which leaves out tokens and the odd large card."""
    decks = [deck for deck in map(job.game.deck, deck_names) if deck.total]
    decks = [deck for deck in decks if not deck.holds_pieces] or decks
    copies: Counter[Size] = Counter()
    for deck in decks:
        copies[deck.size] += deck.total
    main = max(copies, key=lambda size: (copies[size], size.width * size.height))
    cards = [faces for deck in decks if deck.size == main for faces in job.decks[deck.name]]
    count = min(most, len(cards))
    return [cards[(2 * n + 1) * len(cards) // (2 * count)] for n in range(count)]


def fan(faces: list[Frame], box: Rect) -> list[Item]:
    """As a hand holds them, as large as fits the box."""
    card = faces[0].box
    pivot = (card.width / 2, card.height / 2 + 2.6 * min(card.width, card.height))
    turns = [Matrix.turn(_TURN * (n - (len(faces) - 1) / 2), pivot) for n in range(len(faces))]
    spread = Rect.enclosing(turn.rect(card) for turn in turns)
    onto = Matrix.onto(spread, box.fitted(spread.width / spread.height))
    return [Group(tuple(card_picture(face, card)), turn.then(onto)) for face, turn in zip(faces, turns, strict=True)]
