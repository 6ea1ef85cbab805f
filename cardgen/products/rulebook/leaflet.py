"""The whole rulebook set again on panels the size of a card, to fold and keep in the tuck box."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.drawing import paths
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.box_net import PLAY
from cardgen.geometry.leaflet import Leaflet, largest_leaflet, leaflets_for
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.units import Size
from cardgen.products.outputs import Page, Pdf
from cardgen.products.parts.margins import margin_notes, strips_round
from cardgen.products.parts.marks import GREY, HAIRLINE
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.rulebook import content
from cardgen.products.rulebook.cover import box_art
from cardgen.products.rulebook.pages import Filled, packed, paginate
from cardgen.products.rulebook.prose import set_blocks
from cardgen.products.rulebook.setting import BODY, Column
from cardgen.products.rulebook.titles import rules_pdf

_POINTS = (8.5, 8, 7.5, 7)  # the largest that takes no further sheet is used
_NARROWEST_PANEL = 40
_INSET = 3.2  # clear of the folds, even if the two sides drift apart a little
_FOOT = 5.2
_PAPER_THICKNESS = 0.1


class _Setting(NamedTuple):
    scale: float
    pages: list[Filled]


def leaflet(rulebook: content.Rulebook, page_style: PageStyle) -> list[Pdf]:
    if not rulebook.has_leaflet:
        return []
    job, box = page_style.job, box_art(page_style)
    panel = box.shown[0].front.size.upright()  # the box is made for such cards, with some play
    if panel.width < _NARROWEST_PANEL:
        said = f"there is no leaflet: its pages are the size of a card, and {panel} is too small to read"
        job.problems.note(said, rulebook.find("leaflet("), code="no-leaflet")
        return []
    largest = largest_leaflet(job.printing.paper, panel, job.printing.margin)
    if not largest.pages:
        page_style.leave_out("the rules as a leaflet")
        return []
    cover = next((block.layout for block in rulebook.blocks if isinstance(block, content.Cover)), None)
    front = job.face_maker.face(cover, panel) if cover else box.front(panel)
    panels: list[list[Item]] = [
        [front.at(Rect(0, 0, *panel).inset(1.5), 2)],
        *_text_panels(rulebook, page_style, largest),
    ]
    sheets = leaflets_for(len(panels), largest)
    if (thickness := sum(sheet.layers for sheet in sheets) * _PAPER_THICKNESS) > PLAY:
        said = f"the folded leaflet is about {thickness:.1f} mm thick, and the box has {PLAY} mm to spare"
        job.problems.note(f"{said}; raise the box's `thickness`", rulebook.find("leaflet("), code="thick-leaflet")
    pages = []
    for sheet in sheets:
        pages += _sides(sheet, panels[: sheet.pages], page_style)
        panels = panels[sheet.pages :]
    return [rules_pdf(job, "leaflet", pages, largest.flip_edge)]


def _text_panels(rulebook: content.Rulebook, page_style: PageStyle, largest: Leaflet) -> list[list[Item]]:
    """Each is drawn from its own top left corner. They are numbered from 2, since the cover is the first."""
    left_out = content.Cover | content.TitleBand | content.PageBreak
    blocks: list[content.Block] = [block for block in rulebook.blocks if not isinstance(block, left_out)]
    panel = largest.panel
    tried: list[_Setting] = []
    for setting in _settings(blocks, page_style, panel):
        tried.append(setting)
        if len(setting.pages) < largest.pages:
            break
    scale, pages = min(tried, key=lambda setting: len(setting.pages) // largest.pages)
    disc = Rect(panel.width / 2 - 2.5, panel.height - _FOOT + 0.5, 5, 3.2)
    onto = Matrix(scale, 0, 0, scale, _INSET, _INSET)
    return [[Group(tuple(page.items), onto), *page_style.badge(str(n), disc)] for n, page in enumerate(pages, 2)]


def _settings(blocks: list[content.Block], page_style: PageStyle, panel: Size) -> Iterator[_Setting]:
    """From the easiest to read to the tightest."""
    for points in _POINTS:
        scale = points / BODY
        room = Size((panel.width - 2 * _INSET) / scale, (panel.height - _INSET - _FOOT) / scale)
        strips = set_blocks(blocks, Column(page_style, *room, page_width=room.width, compact=True))
        yield _Setting(scale, paginate(strips, room))
        yield _Setting(scale, packed(strips, room))


def _sides(sheet: Leaflet, panels: list[list[Item]], page_style: PageStyle) -> list[Page]:
    """Only the front is marked: with the least drift, marks on the back would miss the cut."""
    marks: list[Item] = [Shape(paths.rectangle(sheet.area), stroke=GREY, stroke_width=HAIRLINE)]
    if folds := " ".join(map(paths.polyline, sheet.folds)):
        marks.append(Shape(folds, stroke=page_style.hairline, stroke_width=HAIRLINE, dash=(1.2, 1.2)))
    job = page_style.job
    steps = job.words("rulebook.leaflet_margin", game=job.heading)
    marks += margin_notes(job, strips_round(sheet.area, sheet.paper, job.printing.margin), steps)
    sides: list[list[Item]] = [marks, []]
    for number, items in enumerate(panels):
        side, (left, top) = sheet.place(number)
        x, y = job.printing.offset if side else (0, 0)
        sides[side].append(Group(tuple(items), Matrix.shift(left + x, top + y)))
    return [Page(Frame(sheet.paper, items)) for items in sides]
