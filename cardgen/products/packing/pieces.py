"""What is cut from the paper for a card: as a rule the card itself, and for a standee a strip that folds."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import Matrix, Rect
from cardgen.language.words import Words
from cardgen.model.game import Card
from cardgen.model.units import BLEED, Size
from cardgen.products.job import Faces
from cardgen.products.parts.marks import FRONT_BLEED, GREY


class Piece(NamedTuple):
    card: Card
    front: Frame
    back: Frame | None = None
    folds: tuple[float, ...] = ()  # how far down each runs across it
    is_loose_back: bool = False  # it is glued behind its front, and so is no card of its own

    def apart(self) -> list["Piece"]:
        """Its two sides as pieces of their own."""
        return [self._replace(back=None), *([Piece(self.card, self.back, is_loose_back=True)] if self.back else [])]


def piece_for(faces: Faces, with_back: bool, words: Words) -> Piece:
    """A standee always has both its sides, since they print on the same side of the paper."""
    base, height = faces.front.outline.base, faces.front.size.height
    if base is None:
        return Piece(faces.card, faces.front, faces.back if with_back else None)
    folds = (base, base + height, base + 2 * height) if base else (height,)
    return Piece(faces.card, _strip(faces.front, faces.back or faces.front, base, words("sheets.glue")), folds=folds)


def _strip(front: Frame, back: Frame, base: float, glue: str) -> Frame:
    """From the top: a flap, the back on its head, the front, and a flap. The flaps overlap to make the base."""
    width, height = front.size
    size = Size(width, 2 * (base + height))
    past_foot = min(base, FRONT_BLEED) if base else BLEED
    below_head = paths.rectangle(Rect(-BLEED, 0, width + 2 * BLEED, height + past_foot))
    items: list[Item] = [
        Group((back,), Matrix(-1, 0, 0, -1, width, base + height), below_head),
        Group((front,), Matrix.shift(0, base + height), below_head),
        *_on_flap(glue, Rect(0, 0, width, base).inset(FRONT_BLEED + 0.5)),
    ]
    return Frame(size, items, BLEED, Outline(size, corner_radius=0))


@lru_cache(maxsize=16)
def _on_flap(text: str, box: Rect) -> list[Item]:
    return caption(text, box, 7, Pen(GREY, "center", "middle")) if min(box.width, box.height) > 2.5 else []
