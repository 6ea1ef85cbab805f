"""A tuck box for the game, or one for each deck if that is too thick for the paper."""

from cardgen.analysis.contents import deck_title, tally
from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE, legible_on, mixed
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.box_net import Inside, Net, inside_for, net_within
from cardgen.geometry.plane import Matrix, Point, Rect
from cardgen.language.words import Words
from cardgen.layout.report import Finding
from cardgen.model.game import Deck
from cardgen.model.problems import quoted
from cardgen.model.units import Size
from cardgen.products.box.art import BoxArt, Contents
from cardgen.products.job import Job
from cardgen.products.outputs import Bookmark, Output, Page, Pdf
from cardgen.products.parts import marks
from cardgen.products.parts.writer import Lettering, Writer

_BLEED = 1.2
_FOLD_DASH = (1.2, 1.2)
_GLUE = "#eceef2"
_NOTES = Size(52, 24)  # the least room in which they can be read


def make(job: Job) -> list[Output]:
    def warn(finding: Finding) -> None:
        job.problems.warn(f"the box: {finding.message}", job.game.source, code=finding.code)

    writer = Writer(job.page_fonts, warn)
    pages = [_page(job, contents, *placed, writer) for contents, placed in _boxes(job)]
    if not pages:
        return []
    about = job.words("box.about", count=len(pages))
    return [Pdf(job.file_name("box.pdf"), job.title_for(about), pages, about)]


def _boxes(job: Job) -> list[tuple[Contents, tuple[Size, Net]]]:
    width, height = job.printing.paper.upright()
    # What is larger than the paper is joined from tiles, and goes in no box.
    decks = [deck for deck in job.game.decks if deck.total and min(deck.size) <= width and max(deck.size) <= height]
    if not decks:
        return []
    thickness = job.game.box.thickness
    if whole := _placed(job, inside_for(((deck.size, _layers(job, deck)) for deck in decks), thickness)):
        return [(Contents(tuple(deck.name for deck in decks)), whole)]
    boxes = []
    for deck in decks:
        inside = inside_for([(deck.size, _layers(job, deck))], thickness)
        if placed := _placed(job, inside):
            boxes.append((Contents((deck.name,), deck_title(deck.label, job.words)), placed))
        else:
            what = f"the deck {quoted(deck.name)}" if len(decks) > 1 else "this game"
            folded = ", folded double," if _layers(job, deck) > deck.total else ""
            job.problems.note(
                f"there is no box for {what}: one for {tally([deck])}{folded} would be {_measures(inside)}, "
                f"which does not fit on {job.printing.paper_name} paper. A larger --paper may hold it",
                code="paper-too-small",
            )
    return boxes


def _layers(job: Job, deck: Deck) -> int:
    """A card that is folded and glued to its back is two layers thick."""
    if deck.is_standee:
        return 2 * deck.total
    folded = job.decks[deck.name] if job.printing.backs == "fold" else []
    return deck.total + sum(faces.card.copies for faces in folded if faces.back)


def _measures(inside: Inside) -> str:
    return " x ".join(f"{length:.0f}" for length in inside) + " mm"


def _placed(job: Job, inside: Inside) -> tuple[Size, Net] | None:
    """The page that allows the longer tabs; portrait on a tie."""
    paper, edge = job.printing.paper.upright(), 2 * (job.printing.margin + _BLEED)
    tried = (
        (page, net_within(inside, Size(page.width - edge, page.height - edge))) for page in (paper, paper.turned())
    )
    return max(((page, net) for page, net in tried if net), key=lambda pair: pair[1].tongue_length, default=None)


def _page(job: Job, contents: Contents, page: Size, net: Net, writer: Writer) -> Page:
    art = BoxArt(job, contents, writer)
    corner, notes = _arranged(Rect(0, 0, *page).inset(job.printing.margin + _BLEED), net)
    drawn = (
        *_ground(net, art.ground, job.words),
        Group(tuple(art.faces(net)), clip=_outline(net)),
        *_lines(net, art.ground),
    )
    items: list[Item] = [Group(drawn, Matrix.shift(*corner))]
    if notes:
        measures = _measures(net.inside).replace(" ", "\xa0")
        heading = job.words("box.heading", contents=tally(art.decks, words=job.words), measures=measures)
        words, y = writer.paragraph(heading, Lettering(9, bold=True), notes.x, notes.y, notes.width)
        items += words + writer.write(
            job.words("box.steps"), Lettering(8.5, marks.GREY), Rect.between(notes.x, y + 1.5, *notes.corners[2])
        )
    return Page(Frame(page, items), bookmarks=(Bookmark(contents.label, 0),) if contents.label else ())


def _arranged(room: Rect, net: Net) -> tuple[Point, Rect | None]:
    """Where the net starts, and the room for the steps: below it, above its front panel, or beside it."""
    width, height = net.size
    spare_x, spare_y = room.width - width, room.height - height
    x, y = room.x + spare_x / 2, room.y + spare_y / 2
    if spare_y >= _NOTES.height + 8:
        y = room.y + (spare_y - _NOTES.height - 8) / 2
        return (x, y), Rect(x, y + height + 8, width, _NOTES.height)
    over_front = Rect(x + net.front.x + 3, y, net.front.width - 6, net.front.y - 5)
    if over_front.width >= _NOTES.width and over_front.height >= _NOTES.height + 8:
        return (x, y), over_front
    if spare_x >= _NOTES.width + 6:
        x = room.x + (spare_x - _NOTES.width - 6) / 2
        return (x, y), Rect(x + width + 6, y, _NOTES.width, height)
    return (x, y), None  # the guide has the steps too


def _tapered(flap: Rect) -> list[Point]:
    """Clockwise from its top left. The caller picks the two corners that are away from its fold."""
    taper = min(2, flap.width / 6)
    return Rect(flap.x + taper, flap.y, flap.width - 2 * taper, flap.height).corners


def _outline(net: Net) -> str:
    """One closed cut, clockwise from the back's top left corner."""
    back, lid, tongue, tab, base = net.back, net.lid, net.tongue, net.tab, net.base
    top_left, top_right, low_left, low_right = net.dust_flaps
    notch = net.notch
    round_by = min(tongue.height - 2, 8)
    near, far = tongue.x + 0.6, tongue.right - 0.6  # so that it slides between the sides

    def through(*points: Point) -> list[paths.Segment]:
        return [("l", [point]) for point in points]

    def bend(start: Point, corner: Point, end: Point) -> list[paths.Segment]:
        handles = [(x + (corner[0] - x) * 0.55, y + (corner[1] - y) * 0.55) for x, y in (start, end)]
        return [*through(start), ("c", [*handles, end])]

    dip = (notch.centre[0], notch.bottom)
    segments: list[paths.Segment] = [
        ("m", [(0, back.y)]),
        *through(lid.corners[0]),
        *bend((near, round_by), (near, 0), (near + round_by, 0)),
        *bend((far - round_by, 0), (far, 0), (far, round_by)),
        *through(*lid.corners[1:3], *_tapered(top_left)[:2], top_left.corners[2]),
        *bend(notch.corners[0], notch.corners[3], dip),
        *bend(dip, notch.corners[2], notch.corners[1]),
        *through(top_right.corners[3], *_tapered(top_right)[:2], tab.corners[0]),
        *through((tab.right, tab.y + 3), (tab.right, tab.bottom - 3), tab.corners[3], *_tapered(low_right)[2:]),
        *through(*base.corners[1:], base.corners[0], *_tapered(low_left)[2:], low_left.corners[0]),
        *through(*_tapered(net.under_base)[2:], (0, back.bottom)),
        ("h", []),
    ]
    return paths.path_of(segments)


def _ground(net: Net, color: str, words: Words) -> list[Item]:
    """Colour runs a little past each cut and fold. Glue takes better on bare card."""
    outline = _outline(net)
    walls = Rect.between(net.back.x, net.back.y, net.right.right, net.right.bottom)
    shown = [walls, net.lid, net.base, net.tongue._replace(y=net.lid.y - net.notch.height - 2), *net.dust_flaps[:2]]
    areas = " ".join(paths.rectangle(area.inset(-_BLEED)) for area in shown)
    glued = " ".join(map(paths.rectangle, (net.tab, net.under_base)))
    items: list[Item] = [
        Group((Shape(glued, _GLUE),), clip=outline),
        Group((Shape(outline, color, color, 2 * _BLEED),), clip=areas),
    ]
    pen, tab = Pen(marks.GREY, "center", "middle"), net.tab._replace(x=net.tab.x + _BLEED, width=net.tab.width - _BLEED)
    turn = Matrix.turn(90, tab.centre)
    items.append(Group(tuple(caption(words("box.glue", tab="A"), turn.rect(tab), 8, pen)), turn))
    return items + caption(words("box.glue", tab="B"), net.under_base.moved(0, _BLEED / 2), 8, pen)


def _lines(net: Net, ground: str) -> list[Item]:
    """Folds stay on the finished box, so they are faint; white under the cut shows it on a dark ground."""
    outline, folds = _outline(net), " ".join(map(paths.polyline, net.folds))
    return [
        Shape(folds, stroke=mixed(ground, legible_on(ground), 0.6), stroke_width=0.18, dash=_FOLD_DASH),
        Shape(outline, stroke=WHITE, stroke_width=0.45),
        Shape(outline, stroke=INK, stroke_width=0.2),
    ]
