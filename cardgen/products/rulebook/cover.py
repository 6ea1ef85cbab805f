"""The cover: the front of the box, with a fan of cards if that leaves room."""

from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Frame, Item, Shape
from cardgen.geometry.box_net import PLAY
from cardgen.geometry.plane import Rect
from cardgen.model.game import Ref
from cardgen.model.units import Size
from cardgen.products.box.art import BoxArt, Contents
from cardgen.products.job import Job
from cardgen.products.parts.fan import fan
from cardgen.products.parts.marks import GREY
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.rulebook.content import Cover
from cardgen.products.rulebook.pictures import sharpened
from cardgen.products.rulebook.setting import Column

_FOOT = 22
_VARIANT_LINE = 9
_RADIUS = 5


def cover(block: Cover, column: Column) -> list[Item]:
    page_style, job = column.page_style, column.page_style.job
    variants = variants_line(job)
    foot = _FOOT + (_VARIANT_LINE if variants else 0)
    room = Rect(0, 0, column.page_width, column.height - foot)
    items = _art(page_style, block.layout, room)
    title = Rect(0, room.bottom + 4, room.width, 12)
    items += page_style.label(job.words("rulebook.cover"), title, 28, page_style.accent, "center", "display")
    items += page_style.label(job.heading, Rect(0, title.bottom, room.width, 6), 12, GREY, "center")
    line = Rect(0, room.bottom + _FOOT, room.width, _VARIANT_LINE)
    return items + page_style.label(variants, line, 12, INK, "center")


def variants_line(job: Job) -> str:
    def described(name: str, label: str) -> str:
        if not (description := job.game.offered_variants.get(name)):
            return label
        return job.words(
            "rulebook.variant", name=label, description=job.game.printed(description, f"{name}: description")
        )

    return " · ".join(map(described, job.game.variants, job.game.variant_labels))


def box_art(page_style: PageStyle) -> BoxArt:
    job = page_style.job
    return BoxArt(job, Contents(tuple(deck for deck, cards in job.decks.items() if cards)), page_style.writer)


def _art(page_style: PageStyle, layout: Ref | None, room: Rect) -> list[Item]:
    job, box = page_style.job, box_art(page_style)
    size = Size(*(side + PLAY for side in box.shown[0].front.size))
    face = job.face_maker.face(layout, size) if layout else box.front(size)
    spot = room.fitted(size.width / size.height)
    cards: list[Item] = []
    if room.height - spot.height > 45 and (layout or job.game.box.layout):  # the plain front has a fan already
        spot = spot._replace(y=0)
        cards = fan([faces.front for faces in box.shown], Rect.between(0, spot.bottom + 7, room.right, room.bottom))
    scale = spot.width / size.width
    edge = Shape(paths.rectangle(spot.inset(0.15), _RADIUS), stroke=page_style.hairline)
    return [Frame(size, sharpened(face.items, scale), face.bleed).at(spot, _RADIUS / scale), edge, *cards]
