"""A shop and a virtual table both need a back on every card."""

from typing import NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.geometry.outline import Outline
from cardgen.model.game import Card, Ref
from cardgen.model.names import counted
from cardgen.model.problems import quoted
from cardgen.products.job import Job
from cardgen.reading.theme_parts import back_part


class Backed(NamedTuple):
    card: Card
    front: Frame
    back: Frame


def with_backs(job: Job, name: str, like_fronts: bool = False) -> list[Backed]:
    """A card without a back gets its theme's, or the plain one. A shaped piece has its front again."""
    deck, cards = job.game.deck(name), job.decks[name]
    if like_fronts or deck.is_standee or (deck.holds_pieces and deck.shape != "rectangle"):
        return [Backed(card, front, back or front) for card, front, back in cards]
    if not (bare := sum(card.copies for card, _, back in cards if not back)):
        return [Backed(card, front, back) for card, front, back in cards if back]
    which = "the theme's" if deck.theme else "a plain"
    job.problems.note(
        f"{which} back was given to {counted(bare, 'card')} in {quoted(name)} that had none", code="back-added"
    )
    layout = Ref(f"{deck.theme.name}/{back_part(deck)}" if deck.theme else "plain-back", deck.source)
    plain = job.face_maker.face(layout, Outline.of(deck))
    return [Backed(card, front, back or plain) for card, front, back in cards]


def share_a_back(cards: list[Backed]) -> bool:
    return len({faces.back.look for faces in cards}) == 1
