"""Rows of cards, diagrams, the board and pictures from files."""

import math
from collections.abc import Iterable
from pathlib import Path

from cardgen.analysis.functions import find_board
from cardgen.art.library import file_and_part
from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Picture, Raster
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements import picture
from cardgen.layout.elements.card import card_picture
from cardgen.model.game import Ref
from cardgen.model.problems import quoted
from cardgen.model.units import INCH, Size
from cardgen.products.job import Job
from cardgen.products.rulebook import content
from cardgen.products.rulebook.content import Prose
from cardgen.products.rulebook.setting import CAPTION, Column
from cardgen.products.rulebook.strips import NEVER, Strip, joined, starting
from cardgen.reading.files import TEMPLATES, is_within

_GIVE = 0.16
_TALLEST = 0.8  # of a page, which leaves room for a heading and a caption
_CARD_GAP = 4
_OUTLINE = 0.6  # an outline on a diagram's very edge stays whole


def find_picture(job: Job, name: Ref) -> str | None:
    """Its whole path, or None and a warning."""
    path = job.assets.pictures.find(name.text, name.source.file.parent)
    if path and any(is_within(file_and_part(path)[0], folder) for folder in (*job.game.folders, TEMPLATES)):
        return str(path.absolute())
    job.problems.warn(
        f"there is no picture {quoted(name.text, 120)} in the game's folder", name.source, code="no-picture"
    )
    return None


def set_picture(
    block: content.Show | content.Figure | content.BoardPicture | content.Image, column: Column
) -> list[Strip]:
    page_style = column.page_style
    if isinstance(block, content.Show):
        return _show(block, column)
    if isinstance(block, content.Figure):
        face = page_style.job.face_maker.face(block.layout, Size(block.width, block.height))
        return _captioned(face, block.height, page_style.marked_up(block.caption), column)
    if isinstance(block, content.BoardPicture):
        from cardgen.products.board.setup import setup_frame

        board = find_board(page_style.job.game, block.board)
        return _captioned(setup_frame(page_style, board), block.height, [], column)
    return _image(block, column)


def sharpened(items: Iterable[Item], by: float) -> tuple[Item, ...]:
    """For drawing larger than it was laid out: its photographs keep more of their pixels."""
    sharper: list[Item] = []
    for item in items:
        if isinstance(item, Picture):
            item = item._replace(printed_width=item.printed_width * by)
        elif isinstance(item, Group):
            item = item._replace(items=sharpened(item.items, by))
        sharper.append(item)
    return tuple(sharper)


def _captioned(frame: Frame, height: float, caption: Prose, column: Column) -> list[Strip]:
    room = Rect(0, 0, column.width, min(height, _TALLEST * column.height))
    spot = room.fitted(frame.size.width / frame.size.height)._replace(y=0)
    drawn = Group((frame,), Matrix.onto(frame.box, spot), paths.rectangle(frame.box.inset(-_OUTLINE)))
    strip = Strip(spot.height, (drawn,), give=_GIVE * spot.height)
    return [strip, *starting(column.lines(caption, CAPTION), 1.5, NEVER)]


def _image(block: content.Image, column: Column) -> list[Strip]:
    art = column.page_style.job.assets.pictures.open(Path(block.file))
    # As large as the column and half a page allow, unless a photograph would turn coarse or a drawing is small.
    natural = art.size[0] / (picture.COARSE_DPI if isinstance(art, Raster) else 96) * INCH
    room = Rect(0, 0, min(column.width, max(natural, 0 if isinstance(art, Raster) else 30)), column.height / 2)
    size = Size(*room.fitted(art.size[0] / art.size[1])[2:])
    drawn = picture.placed(art, Rect(0, 0, *size), column.page_style.scope, None)
    return _captioned(Frame(size, [drawn]), size.height, block.caption, column)


def _show(block: content.Show, column: Column) -> list[Strip]:
    face_maker = column.page_style.job.face_maker
    faces = [face_maker.side(card, "back" if block.back else "front") for card, _ in block.cards]
    aspect = max(face.size.width / face.size.height for face in faces)
    height = min(block.height, 0.6 * column.height, column.width / aspect)
    gap = _CARD_GAP / 2 if column.compact else _CARD_GAP
    # A row shrinks by up to a third before it wraps.
    most = max(1, int((column.width + gap) // (height * aspect * 2 / 3 + gap)))
    rows = math.ceil(len(faces) / most)
    across = math.ceil(len(faces) / rows)
    pitch = min((column.width + gap) / across, height * aspect + 3 * _CARD_GAP)
    height = min(height, (pitch - gap) / aspect)
    words = column._replace(width=min(column.width / across, pitch) - 1 if across > 1 else column.width)
    strips = []
    for start in range(0, len(faces), across):
        row = list(zip(faces, block.cards, strict=True))[start : start + across]
        items: list[Item] = []
        bottom = height
        for n, (face, (_, caption)) in enumerate(row):
            centre = column.width / 2 + (n - (len(row) - 1) / 2) * pitch
            items += card_picture(face, Rect(centre - height * aspect / 2, 0, height * aspect, height))
            if lines := words.lines(column.page_style.marked_up(caption), CAPTION):
                under = joined(lines).moved(centre - words.width / 2, height + 1.2)
                items += under.items
                bottom = max(bottom, under.height)
        strips.append(Strip(bottom, tuple(items), gap, give=_GIVE / 2 * bottom))
    return strips
