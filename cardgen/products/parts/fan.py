"""A few cards that stand for a game, and a picture of them."""

from collections import Counter

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.units import Size
from cardgen.products.job import Faces

_TURN = 11  # degrees from one card to the next


def samples(decks: list[list[Faces]], most: int) -> list[Faces]:
    """Spread evenly through the decks of the commonest size, which leaves out tokens and the odd large card."""
    copies: Counter[Size] = Counter()
    for deck in decks:
        copies[deck[0].front.size] += sum(faces.card.copies for faces in deck)
    main = max(copies, key=lambda size: (not size.is_piece, copies[size], size.width * size.height))
    cards = [faces for deck in decks if deck[0].front.size == main for faces in deck]
    count = min(most, len(cards))
    return [cards[(2 * n + 1) * len(cards) // (2 * count)] for n in range(count)]


def fan(faces: list[Frame], box: Rect) -> list[Item]:
    """As a hand holds them, as large as fits the box."""
    card = faces[0].box
    pivot = (card.width / 2, card.height / 2 + 2.6 * min(card.width, card.height))
    turns = [Matrix.turn(_TURN * (n - (len(faces) - 1) / 2), pivot) for n in range(len(faces))]
    spread = Rect.around(corner for turn in turns for corner in turn.rect(card).corners)
    onto = Matrix.onto(spread, box.fitted(spread.width / spread.height))
    return [Group(tuple(card_picture(face, card)), turn.then(onto)) for face, turn in zip(faces, turns, strict=True)]
