"""What pages of advice share. They are designed WIDTH wide, and scaled to the paper."""

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.plane import Matrix, Rect
from cardgen.options.declared import Printing
from cardgen.products.parts.marks import GREY
from cardgen.products.parts.page_style import PageStyle

WIDTH = 186
HEADING_HEIGHT = 25
SMALLEST_SCALE = 0.55


def _room(printing: Printing) -> Rect:
    paper = printing.paper.upright()
    return Rect(0, 0, *paper).inset(max(printing.margin, paper.width * 2 / 35))


def page_height(printing: Printing) -> float | None:
    """None if the paper is too small."""
    room = _room(printing)
    return room.height * WIDTH / room.width if room.width >= SMALLEST_SCALE * WIDTH else None


def on_paper(page_style: PageStyle, items: list[Item]) -> Frame:
    printing = page_style.job.printing
    room = _room(printing)
    scale = room.width / WIDTH
    return Frame(printing.paper.upright(), [Group(tuple(items), Matrix(scale, 0, 0, scale, room.x, room.y))])


def heading(page_style: PageStyle, title: str) -> list[Item]:
    return [
        *page_style.label(page_style.job.heading, Rect(0, 0, WIDTH, 6), 12, GREY, "center", "heavy"),
        *page_style.label(title, Rect(0, 6, WIDTH, 13), 32, page_style.accent, "center", "display"),
        Shape(paths.rectangle(Rect(WIDTH / 2 - 12, 20, 24, 1), 0.5), page_style.hairline),
    ]
