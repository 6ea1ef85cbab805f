"""The cover: the front of the box, or else the title and a fan of cards."""

from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.card import card_picture
from cardgen.model.game import Ref
from cardgen.model.units import Size
from cardgen.products.marks import GREY
from cardgen.products.rulebook.components import samples
from cardgen.products.rulebook.content import Cover
from cardgen.products.rulebook.pictures import sharpened
from cardgen.products.rulebook.setting import Column
from cardgen.products.stationery import Stationery

_BOX_SLACK = 2.5  # a box's front is this much larger than its cards
_FOOT = 22
_VARIANT_LINE = 9
_RADIUS = 5


def cover(block: Cover, column: Column) -> list[Item]:
    stationery, game = column.stationery, column.stationery.job.game
    variants = [": ".join(filter(None, (name, game.offered_variants.get(name)))) for name in game.variants]
    foot = _FOOT + (_VARIANT_LINE if variants else 0)
    room = Rect(0, 0, column.width, column.height - foot)
    items = _box_front(stationery, block.layout, room) if block.layout else _title_panel(stationery, room)
    title = Rect(0, room.bottom + 4, room.width, 12)
    items += stationery.label("Rules of play", title, 28, stationery.accent, "center", "display")
    items += stationery.label(stationery.job.heading, Rect(0, title.bottom, room.width, 6), 12, GREY, "center")
    line = Rect(0, room.bottom + _FOOT, room.width, _VARIANT_LINE)
    return items + stationery.label(" · ".join(variants), line, 12, INK, "center")


def _box_front(stationery: Stationery, layout: Ref, room: Rect) -> list[Item]:
    card = max(stationery.job.game.decks, key=lambda deck: deck.total).size
    face = stationery.job.studio.face(layout, Size(card.width + _BOX_SLACK, card.height + _BOX_SLACK))
    spot = room.fitted(face.size.width / face.size.height)
    fan: list[Item] = []
    if room.height - spot.height > 45:
        spot = spot._replace(y=0)
        fan = _fan(stationery, Rect.between(0, spot.bottom + 7, room.right, room.bottom))
    scale = spot.width / face.size.width
    edge = Shape(paths.rectangle(spot.inset(0.15), _RADIUS), stroke=stationery.hairline)
    return [Frame(face.size, sharpened(face.items, scale), face.bleed).at(spot, _RADIUS / scale), edge, *fan]


def _title_panel(stationery: Stationery, room: Rect) -> list[Item]:
    about, inner = stationery.job.game.about, room.inset(10)

    def band(top: float, bottom: float) -> Rect:
        return Rect(inner.x, inner.y + top * inner.height, inner.width, (bottom - top) * inner.height)

    facts = {"{} players": about.players, "ages {}": about.ages, "{} minutes": about.minutes}
    line = " · ".join(form.format(fact) for form, fact in facts.items() if fact)
    return [
        Shape(paths.rectangle(room.inset(0.6), _RADIUS), stationery.tint, stationery.accent, 1.2),
        *stationery.label(about.title, band(0.04, 0.26), 60, stationery.accent, "center", "display"),
        *stationery.label(about.tagline, band(0.27, 0.37), 18, INK, "center"),
        *_fan(stationery, band(0.4, 0.88)),
        *stationery.label(line, band(0.92, 1), 16, stationery.accent, "center", "heavy"),
    ]


def _fan(stationery: Stationery, room: Rect) -> list[Item]:
    job = stationery.job
    cards = samples(max(job.game.decks, key=lambda deck: deck.total).present, 5)
    items: list[Item] = []
    corners = []
    for n, face in enumerate(map(job.studio.front, cards)):
        turn = Matrix.turn(
            9 * (n - (len(cards) - 1) / 2), (face.size.width / 2, face.size.height + 2.6 * face.size.width)
        )
        items.append(Group(tuple(card_picture(face, face.box)), turn))
        corners += turn.rect(face.box).corners
    bounds = Rect.around(corners)
    return [Group(tuple(items), Matrix.onto(bounds, room.fitted(bounds.width / bounds.height)))]
