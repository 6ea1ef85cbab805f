"""The two sides of a planned sheet, as pages."""

from functools import cached_property, lru_cache

from cardgen.drawing import paths
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.bleeds import bleeds
from cardgen.geometry.duplex import Flip, flip_for
from cardgen.geometry.lattice import Lattice
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.units import BLEED, Size
from cardgen.products.job import Job
from cardgen.products.outputs import Page
from cardgen.products.packing import silhouette
from cardgen.products.packing.cut_marks import cut_marks
from cardgen.products.packing.pieces import Piece
from cardgen.products.packing.rooms import strips_of
from cardgen.products.packing.sheet import Sheet, TileSheet
from cardgen.products.parts import tiling
from cardgen.products.parts.heading import page_height
from cardgen.products.parts.margins import margin_notes
from cardgen.products.parts.marks import FRONT_BLEED, GREY, HAIRLINE
from cardgen.products.parts.page_style import PageStyle


class SheetPages:
    """A back has no marks: with the least drift they would land on the cards."""

    def __init__(self, job: Job) -> None:
        self._job, self._printing = job, job.printing
        self._pages_of_backs: set[Size] = set()
        self._marks: dict[object, Frame] = {}
        self._tile_pages: dict[Frame, list[Frame]] = {}

    def front(self, sheet: Sheet | TileSheet, number: int, total: int) -> Page:
        if isinstance(sheet, TileSheet):
            return Page(self._tile(sheet))
        job, page = self._job, sheet.room.page
        items = _placed(sheet, None) + (_placed(sheet, Flip(page, top_to_bottom=True)) if sheet.room.folded else [])
        alike = (sheet.room, *((block.lattice, len(block.pieces), block.folds) for block in sheet.blocks))
        if alike not in self._marks:
            self._marks[alike] = cut_marks(sheet, self._printing, job.words)
        text = job.words("sheets.front_margin", game=job.heading, number=number, total=total)
        if self._printing.marks == "silhouette":
            settings = silhouette.settings_for(self._printing.margin, job.words)
            text = job.words("sheets.with_registration", caption=text, settings=settings)
        notes = margin_notes(job, strips_of(sheet, self._printing), text)
        return Page(Frame(page, [*items, self._marks[alike], *notes]))

    def back(self, sheet: Sheet | TileSheet, number: int) -> Page:
        job, printing = self._job, self._printing
        items: list[Item] = []
        if isinstance(sheet, Sheet):
            page = sheet.room.page
            self._check_offset(page, sheet.area)
            self._check_orientation(page)
            items += _placed(sheet, self._flip(page))
            text = job.words("sheets.back_margin", game=job.heading, number=number)
            items += margin_notes(job, strips_of(sheet, printing, is_back=True), text, with_ruler=False)
        elif sheet.number and sheet.piece.back:
            page, tile = tiling.page_of(sheet.tiling, printing), sheet.tiling.tiles()[sheet.number - 1]
            items.append(tiling.behind_tile(sheet.piece.back, tile, printing.margin, self._flip(page)))
        else:
            page = printing.paper.upright()
        return Page(Frame(page, [Group(tuple(items), Matrix.shift(*printing.offset))]))

    def _check_orientation(self, page: Size) -> None:
        self._pages_of_backs.add(page)
        if len(self._pages_of_backs) > 1 and any(self._printing.offset):
            self._job.problems.note(
                "some sheets are portrait and some landscape, and an offset holds for one of the two; "
                "try a sheet of each, and print the decks apart with --select if they need different offsets",
                code="offset-for-one-orientation",
            )

    def _flip(self, page: Size) -> Flip:
        return flip_for(page, short_edge=self._printing.backs == "duplex-short")

    def _check_offset(self, page: Size, area: Rect) -> None:
        printing, problems = self._printing, self._job.problems
        paper, backs = Rect(0, 0, *page), area.moved(*printing.offset)
        if not paper.contains(backs):
            problems.warn(
                "the offset moves backs off the paper; check it, or make room with a larger --margin",
                code="backs-off-paper",
            )
        elif not paper.inset(printing.margin).contains(backs, 0.01):
            advice = "if your printer cuts their edge off, make room with a larger --margin"
            problems.note(
                f"the offset moves backs into the {printing.margin:g} mm margin; {advice}", code="backs-in-margin"
            )

    @cached_property
    def _page_style(self) -> PageStyle:
        return PageStyle(self._job, self._job.game.source, "tiles")

    def _tile(self, sheet: TileSheet) -> Frame:
        piece = sheet.piece
        name = self._job.words("sheets.back_of", name=piece.card.label) if piece.is_loose_back else piece.card.label
        if not sheet.number:
            height = page_height(self._printing) or 0
            return tiling.map_page(self._page_style, _with_folds(piece), sheet.tiling, height, name, sheet.has_backs)
        if piece.front not in self._tile_pages:
            self._tile_pages[piece.front] = tiling.tile_pages(self._page_style, _with_folds(piece), sheet.tiling, name)
        return self._tile_pages[piece.front][sheet.number - 1]


def _with_folds(piece: Piece) -> Frame:
    front = piece.front
    if not piece.folds:
        return front
    folds = " ".join(paths.polyline([(0, down), (front.size.width, down)]) for down in piece.folds)
    lines = Shape(folds, stroke=GREY, stroke_width=HAIRLINE, dash=(3,))
    return Frame(front.size, (front, lines), front.bleed, front.outline)


@lru_cache(maxsize=64)
def _places(lattice: Lattice, filled: int, flip: Flip | None) -> list[tuple[Matrix, str]]:
    """For each piece, the way onto the page and the clip that keeps its bleed off its neighbours."""
    from_behind = Matrix(-1, 0, 0, 1, lattice.outline.size.width, 0)  # its left is then its right
    slots = zip(lattice.slots(filled), bleeds(lattice, filled, BLEED if flip else FRONT_BLEED), strict=True)
    if flip:
        return [(flip.placement(slot), path_round(bleed.moved(from_behind))) for slot, bleed in slots]
    return [(Matrix.shift(slot.x, slot.y), path_round(bleed)) for slot, bleed in slots]


def _placed(sheet: Sheet, flip: Flip | None) -> list[Item]:
    items: list[Item] = []
    for lattice, pieces in sheet.blocks:
        faces = (piece.back if flip else piece.front for piece in pieces)
        places = _places(lattice, len(pieces), flip)
        items += [Group((face,), *place) for face, place in zip(faces, places, strict=True) if face]
    return items
