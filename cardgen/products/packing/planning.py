"""Which pieces go on which sheet."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from cardgen.geometry.lattice import Lattice
from cardgen.geometry.outline import Outline
from cardgen.geometry.packing import Lot, Room, fullest, shared
from cardgen.language.words import Words
from cardgen.model import limits
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.options.declared import Printing
from cardgen.products.job import Faces
from cardgen.products.packing.pieces import Piece, piece_for
from cardgen.products.packing.rooms import gap_for, rooms_for
from cardgen.products.packing.sheet import Block, Sheet, TileSheet
from cardgen.products.parts.heading import page_height
from cardgen.products.parts.tiling import tiling_for


class Paper(NamedTuple):
    """In each list, sheets with backs come first."""

    sheets: list[Sheet]
    tiles: list[TileSheet]


class _Kind(NamedTuple):
    """Pieces that can stand in for each other in a lattice."""

    room: Room
    lattice: Lattice
    folds: tuple[float, ...]


def planned(decks: Iterable[list[Faces]], printing: Printing, words: Words, problems: Problems) -> Paper:
    """Each card is printed as often as its `copies` say."""
    planner, has_shapes = _Planner(printing, problems), False
    for deck in filter(None, decks):
        has_shapes |= not deck[0].front.outline.is_usual
        pieces = [piece_for(faces, printing.backs != "none", words) for faces in deck]
        planner.add([piece for piece in pieces if piece.back])
        planner.add([piece for piece in pieces if not piece.back])
    sheets = planner.sheets()
    if has_shapes:  # a game of plain cards keeps the sheets that it has always had
        sheets = _with_leftovers_shared(sheets, printing)
    return Paper(
        sorted(sheets, key=lambda sheet: not sheet.has_backs),
        sorted(planner.tiles, key=lambda sheet: not sheet.has_backs),
    )


class _Planner:
    def __init__(self, printing: Printing, problems: Problems) -> None:
        self._printing, self._problems = printing, problems
        self._piles: dict[_Kind, list[list[Piece]]] = {}
        self.tiles: list[TileSheet] = []

    def add(self, pieces: list[Piece]) -> None:
        """They are of one deck, and all have backs or none has."""
        if not pieces:
            return
        first, printing = pieces[0], self._printing
        folded = printing.backs == "fold" and first.back is not None
        if place := self._place_for(first, folded):
            copies = [piece for piece in pieces for _ in range(piece.card.copies)]
            self._piles.setdefault(_Kind(*place, first.folds), []).append(copies)
        elif folded:
            advice = "so their backs print as pieces of their own: glue each behind its front"
            self._note(first, f"are too large to fold on {printing.paper_name} paper, {advice}", "too-large-to-fold")
            self.add([side for piece in pieces for side in piece.apart()])
        else:
            self._tile(pieces)

    def sheets(self) -> list[Sheet]:
        """Decks of one outline share sheets if that saves any."""
        sheets: list[Sheet] = []
        for kind, piles in self._piles.items():
            piles.sort(key=lambda pile: not pile[0].back)
            apart = [sheet for pile in piles for sheet in _filled(kind, pile)]
            together = _filled(kind, list(chain.from_iterable(piles)))
            sheets += together if len(together) < len(apart) else apart
        return sheets

    def _place_for(self, piece: Piece, folded: bool) -> tuple[Room, Lattice] | None:
        printing, outline = self._printing, piece.front.outline
        place = _fullest(outline, printing, folded)
        if printing.marks != "edges" or not (usual := _fullest(outline, printing._replace(marks="none"), folded)):
            return place
        if place is None:
            advice = "a smaller --margin makes room, or use --marks lines"
            self._note(piece, f"leave no room for some of their crop marks; {advice}", "marks-need-room")
        elif place[1].capacity < usual[1].capacity:
            fewer = f"lie {place[1].capacity} to a sheet and not {usual[1].capacity}, to leave room for their marks"
            self._note(piece, f"{fewer}; a smaller --margin may make room, if your printer allows", "marks-need-room")
        return place or usual

    def _tile(self, pieces: list[Piece]) -> None:
        printing, size = self._printing, pieces[0].front.size
        if not (tiling := tiling_for(size, printing)):
            raise BadValue(
                f"{printing.paper} paper is too small for a {size} card, within the limit of a "
                f"{printing.margin:g} mm margin; choose a larger --paper, or a smaller --size or --margin"
            )
        limits.PAGES.check(len(self.tiles) + tiling.sheets * sum(piece.card.copies for piece in pieces))
        if tiling.sheets > 1:
            tiled = f"are {size}, too large for {printing.paper_name} paper, so each is in {tiling.sheets} tiles"
            self._note(pieces[0], tiled, "tiled")
        if printing.marks == "silhouette":
            self._note(pieces[0], "do not fit between the cutter's marks; cut them by hand", "not-for-cutter")
        for piece in pieces:
            numbers = [0] if tiling.sheets > 1 and page_height(printing) and not piece.is_loose_back else []
            numbers += list(range(1, tiling.sheets + 1)) * piece.card.copies
            self.tiles += [TileSheet(piece, tiling, number) for number in numbers]

    def _note(self, piece: Piece, what: str, code: str) -> None:
        self._problems.note(f"the pieces of {quoted(piece.card.deck)} {what}", code=code)


def _fullest(outline: Outline, printing: Printing, folded: bool) -> tuple[Room, Lattice] | None:
    return fullest(rooms_for(printing, folded), outline, gap_for(outline, printing))


def _filled(kind: _Kind, pieces: list[Piece]) -> list[Sheet]:
    each = kind.lattice.capacity
    return [
        Sheet(kind.room, [Block(kind.lattice, pieces[start : start + each])]) for start in range(0, len(pieces), each)
    ]


def _with_leftovers_shared(sheets: list[Sheet], printing: Printing) -> list[Sheet]:
    """Pieces of any outline join each other on the sheets that are not full, if that saves any."""
    for folded in (True, False):
        rooms = rooms_for(printing, folded)
        spare = [sheet for sheet in sheets if sheet.room in rooms and _has_room(sheet)]
        blocks = [sheet.blocks[0] for sheet in spare]
        lots = [Lot(lattice.outline, gap_for(lattice.outline, printing), len(pieces)) for lattice, pieces in blocks]
        shares = shared(rooms, lots)
        joined = [share for share in shares if len(share.lattices) > 1]
        moved = {id(spare[n]) for share in joined for n in share.lattices}
        sheets = [sheet for sheet in sheets if id(sheet) not in moved]
        sheets += [
            Sheet(room, [Block(lattice, blocks[n].pieces) for n, lattice in lattices.items()])
            for room, lattices in joined
        ]
    return sheets


def _has_room(sheet: Sheet) -> bool:
    """A piece that is alone on a sheet may leave much of it bare, though no second one fits."""
    [(lattice, pieces)] = sheet.blocks
    return len(pieces) < lattice.capacity or len(pieces) == 1
