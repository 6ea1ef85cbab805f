"""The title band, which takes the top of the first page in place of a cover."""

from cardgen.analysis.contents import facts
from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE, mixed
from cardgen.drawing.frame import Group, Item, Shape
from cardgen.geometry.plane import Rect
from cardgen.products.parts.fan import fan, samples
from cardgen.products.rulebook.content import TitleBand
from cardgen.products.rulebook.cover import variants_line
from cardgen.products.rulebook.setting import Column
from cardgen.products.rulebook.strips import Strip

_HEIGHT = 42
_RADIUS = 4
_PADDING = 6
_FAN_SHARE = 0.36


def title_band(block: TitleBand, column: Column) -> Strip:
    page_style, job = column.page_style, column.page_style.job
    whole = Rect(0, 0, column.page_width, _HEIGHT)
    cards = Rect.between(whole.width * (1 - _FAN_SHARE) - 3, 3, whole.width - 3, _HEIGHT - 3)
    ground, ink = page_style.ground_and_ink
    edge = paths.rectangle(whole.inset(0.25), _RADIUS)
    glow = Rect(*cards.centre, 0, 0).inset(-cards.width / 2)
    items: list[Item] = [
        Shape(edge, ground),
        Group((Shape(paths.rectangle(glow, glow.width / 2), mixed(ground, WHITE, 0.16)),), clip=edge),
        Shape(edge, stroke=page_style.accent, stroke_width=0.5),
    ]
    chosen = list(map(job.face_maker.front, block.cards))
    items += fan(chosen or [faces.front for faces in samples(job, job.decks, 3)], cards)
    about = job.game.about
    lines = [  # each with its height, points and family
        (about.title, 15, 36, "display"),
        (about.tagline, 11, 12, "heavy"),
        (facts(about, job.words), 6, 12, "body"),
        (variants_line(job), 5.5, 10.5, "body"),
    ]
    lines = [line for line in lines if line[0]]
    y = (_HEIGHT - sum(height for _, height, _, _ in lines)) / 2
    for text, height, points, family in lines:
        items += page_style.label(text, Rect(_PADDING, y, cards.x - _PADDING - 2, height), points, ink, family=family)
        y += height
    return Strip(_HEIGHT, tuple(items), new_page=True, is_band=True)
