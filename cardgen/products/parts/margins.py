"""What a sheet says in its margins: a caption, and a ruler."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.units import Size
from cardgen.products.job import Job
from cardgen.products.parts.marks import FRONT_BLEED, GREY, ruler

STRIP = 2.7  # the height of a caption or the ruler


class Strips(NamedTuple):
    """Two margins with room for words, and a way onto each."""

    length: float
    first: Matrix
    second: Matrix
    are_at_sides: bool


def strips_round(area: Rect, page: Size, margin: float, clear: float = FRONT_BLEED, ends: float = 0) -> Strips | None:
    """They keep `clear` of the area, which is in the middle of the page, and start `ends` from the paper's edge."""
    (width, height), needed, end = page, clear + STRIP + 0.4, max(margin, ends)
    if area.y - margin >= needed and width > 2 * end:
        return Strips(width - 2 * end, Matrix.shift(end, margin), Matrix.shift(end, height - margin - STRIP), False)
    if area.x - margin >= needed and height > 2 * end:
        left, right = (Matrix(0, -1, 1, 0, x, height - end) for x in (margin, width - margin - STRIP))
        return Strips(height - 2 * end, left, right, True)
    return None


def margin_notes(job: Job, strips: Strips | None, text: str, with_ruler: bool = True) -> list[Item]:
    if not strips:
        return []
    words = caption(text, Rect(0, 0, strips.length, STRIP), 6.5, Pen(GREY, "left"), book=job.assets.fonts)
    notes: list[Item] = [Group(tuple(words), strips.first)]
    length = 100 if strips.length >= 180 else 50 if strips.length >= 90 else 0
    if length and with_ruler:
        measure = _ruler_strip(strips.length, length, job.words("sheets.ruler", length=length))
        notes.append(Group((measure,), strips.second))
    return notes


@lru_cache(maxsize=8)
def _ruler_strip(room: float, length: int, text: str) -> Frame:
    words = Rect(length + 2, 0, room - length - 2, STRIP)
    return Frame(Size(room, STRIP), ruler(length, 0.1, 0.1) + caption(text, words, 6.5, Pen(GREY)))
