"""The files of kind `rules`: the rulebook, the same pages as a booklet, and any leaflet and reference cards."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.booklet import halves, saddle_stitch
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.picture import slip_in
from cardgen.layout.elements.text_blocks import rich_vocabulary
from cardgen.model.units import Size
from cardgen.options.declared import Printing
from cardgen.products.job import Job
from cardgen.products.outputs import Bookmark, Output, Page, Pdf
from cardgen.products.parts.marks import GREY
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.rulebook.mentions import check_mentions
from cardgen.products.rulebook.titles import rules_pdf

if TYPE_CHECKING:
    from cardgen.products.rulebook.content import Rulebook

_WIDTH = 170
_TALLEST = 272  # more would make a booklet's type smaller
_NARROWEST = 90
_NARROWEST_FOR_TWO = 150
_FOOTER = 11
_SMALLEST_SCALE = 0.71  # 8.5 pt
_SMALLEST_BOOKLET_SCALE = 0.64


class Leaf(NamedTuple):
    """What is printed on a page, without its margins."""

    frame: Frame
    bookmarks: list[Bookmark]


def make(job: Job) -> list[Output]:
    if not job.game.has_rulebook:
        return []
    # Jinja and Markdown are slow to load, and a bare table needs neither.
    from cardgen.products.rulebook.leaflet import leaflet
    from cardgen.products.rulebook.pages import GUTTER, paginate
    from cardgen.products.rulebook.prose import set_blocks
    from cardgen.products.rulebook.reference import reference_cards
    from cardgen.products.rulebook.setting import Column

    rulebook = read(job)
    if rulebook is None:
        return []
    check_mentions(job.game, rulebook, job.problems)
    page_style = PageStyle(job, rulebook.source, "rulebook", rulebook.find)
    size, place = _leaf_on(job.printing)
    if size.width < _NARROWEST:
        page_style.leave_out("the rulebook")
        return []
    leaves: list[Leaf] = []
    with job.problems.at(rulebook.source):
        across = rulebook.columns if size.width >= _NARROWEST_FOR_TWO else 1
        room = Size((size.width - GUTTER * (across - 1)) / across, size.height - _FOOTER)
        column = Column(page_style, *room, page_width=size.width, compact=across > 1)
        for number, page in enumerate(paginate(set_blocks(rulebook.blocks, column), room, across), 1):
            footer = [] if page.is_cover else _footer(page_style, size, number)
            leaves.append(Leaf(Frame(size, page.items + footer), page.bookmarks))
    if not leaves:
        return []
    files = [_plain(job, leaves, place), *_booklet(page_style, leaves)]
    return [*files, *leaflet(rulebook, page_style), *reference_cards(rulebook, page_style)]


def read(job: Job) -> "Rulebook | None":
    from cardgen.products.rulebook.pictures import find_picture
    from cardgen.products.rulebook.reading import read_rulebook

    scope = job.face_maker.scope(job.game.source)
    vocabulary = rich_vocabulary(scope)
    no_icons: dict[str, None] = {}

    def is_icon(name: str) -> bool:
        found = vocabulary.is_icon(name) if vocabulary else job.assets.pictures.is_icon(name)
        if not found:
            no_icons[name] = None
        return found

    watched = vocabulary._replace(is_icon=is_icon) if vocabulary else None
    rulebook = read_rulebook(job.game, job.problems, is_icon, partial(find_picture, job), watched, job.store)
    for name in no_icons:
        if rulebook and len(name) > 1 and (slip := slip_in(name, scope)):
            job.problems.say(slip.level, slip.message, rulebook.find(name), code=slip.code)
    return rulebook


def _leaf_on(printing: Printing) -> tuple[Size, Rect]:
    """A leaf's own size, and its place on the paper. On A4 and Letter it is not scaled."""
    paper = printing.paper.upright()
    scale = 1 if 200 <= paper.width <= 230 else max(_SMALLEST_SCALE, paper.width / 210)
    side, top = max(printing.margin, 8), max(printing.margin, 12.5 * scale)
    size = Size(min(_WIDTH, (paper.width - 2 * side) / scale), min(_TALLEST, (paper.height - 2 * top) / scale))
    return size, Rect((paper.width - size.width * scale) / 2, top, size.width * scale, size.height * scale)


def _footer(page_style: PageStyle, size: Size, number: int) -> list[Item]:
    """The number is at the outer edge."""
    disc = Rect(size.width - 6.7 if number % 2 else 0.2, size.height - 6.7, 6.5, 6.5)
    words = Rect(9, disc.y, size.width - 18, disc.height)
    title = page_style.label(page_style.job.heading, words, 10, GREY, "right" if number % 2 else "left")
    return [*title, *page_style.badge(str(number), disc)]


def _plain(job: Job, leaves: list[Leaf], place: Rect) -> Pdf:
    pages = []
    above: list[int] = []  # the levels of the headings that the next one may come under
    for leaf in leaves:
        onto, marks = Matrix.onto(leaf.frame.box, place), []
        for mark in leaf.bookmarks:
            above = [level for level in above if level < mark.level] + [mark.level]
            marks.append(Bookmark(mark.title, len(above) - 1, onto.point(0, mark.y)[1]))
        pages.append(Page(Frame(job.printing.paper.upright(), [Group(leaf.frame.items, onto)]), bookmarks=tuple(marks)))
    return rules_pdf(job, "rules", pages)


def _booklet(page_style: PageStyle, leaves: list[Leaf]) -> list[Pdf]:
    job, box = page_style.job, leaves[0].frame.box
    places = [half.fitted(box.width / box.height) for half in halves(job.printing.paper, job.printing.margin)]
    if places[0].width / box.width < _SMALLEST_BOOKLET_SCALE:
        page_style.leave_out("the rules as a folded booklet")
        return []
    pages = []
    for side in saddle_stitch(len(leaves)):
        shown = [(leaves[n], place) for n, place in zip(side, places, strict=True) if n is not None]
        items = [Group(leaf.frame.items, Matrix.onto(box, place)) for leaf, place in shown]
        pages.append(Page(Frame(job.printing.paper.upright().turned(), items)))
    return [rules_pdf(job, "booklet", pages, "short")]
