"""The files of the cards and pieces on sheets of paper, with their backs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from cardgen.analysis.contents import tally
from cardgen.model import limits
from cardgen.model.problems import Problems
from cardgen.options.declared import Printing
from cardgen.products.job import Faces, Job
from cardgen.products.outputs import Output, Page, Pdf
from cardgen.products.packing.pages import SheetPages
from cardgen.products.packing.planning import planned
from cardgen.products.packing.sheet import Sheet, TileSheet
from cardgen.reading.languages.catalogues import words_in


def make(job: Job) -> list[Output]:
    return sheets_of(job, job.decks.values(), "cards")


def sheets_of(job: Job, decks: Iterable[list[Faces]], stem: str) -> list[Output]:
    """Each card is printed as often as its `copies` say."""
    paper = planned(decks, job.printing, job.words, job.problems)
    return _files(job, paper.sheets, stem) + _files(job, paper.tiles, f"{stem}-tiled")


def sheet_count(decks: Iterable[list[Faces]], printing: Printing) -> int:
    paper = planned(decks, printing, words_in(""), Problems())
    return len(paper.sheets) + len(paper.tiles)


def _files(job: Job, sheets: Sequence[Sheet | TileSheet], stem: str) -> list[Output]:
    if not sheets:
        return []
    printing, words, pages = job.printing, job.words, SheetPages(job)
    limits.PAGES.check(2 * len(sheets))
    fronts = [pages.front(sheet, number, len(sheets)) for number, sheet in enumerate(sheets, 1)]
    backed = sum(sheet.has_backs for sheet in sheets)

    def pdf(ending: str, sides: list[Page], about: str, duplex: str | None = None) -> list[Output]:
        is_tiled = isinstance(sheets[0], TileSheet)
        about = words("sheets.in_tiles", about=about) if is_tiled else about
        path = job.file_name(f"{stem}{ending}.pdf")
        return [Pdf(path, job.title_for(about), sides, about, duplex, is_tiled=is_tiled)] if sides else []

    def things(on: Sequence[Sheet | TileSheet], two_sided: bool | None = None) -> str:
        pieces = (piece for sheet in on for piece in sheet.pieces if not piece.is_loose_back)
        copies = Counter(piece.card.deck for piece in pieces if two_sided in (None, bool(piece.back or piece.folds)))
        return tally(job.game.decks, copies, words)

    if not backed or printing.backs == "fold":
        folds = backed and not printing.is_cut_flat
        return pdf("", fronts, words("sheets.to_fold", things=things(sheets)) if folds else things(sheets))
    backs = [pages.back(sheet, number) for number, sheet in enumerate(sheets[:backed], 1)]
    if printing.backs == "separate":
        about = words("sheets.backs")
        about = words("sheets.for_first", backs=about, count=backed) if backed < len(sheets) else about
        if printing.reverse_backs:
            backs, about = backs[::-1], words("sheets.reversed", backs=about)
        return pdf("-fronts", fronts, words("sheets.fronts", things=things(sheets))) + pdf("-backs", backs, about)
    # A sheet with no backs cannot share a two-sided file: the next sheet's fronts would print on its reverse.
    paired = list(chain.from_iterable(zip(fronts, backs, strict=False)))
    about = words("sheets.with_backs", things=things(sheets[:backed], two_sided=True))
    if bare := things(sheets[:backed], two_sided=False):
        about = f"{about}, {words('sheets.without_backs', things=bare)}"
    both = pdf("", paired, about, printing.flip_edge)
    rest = sheets[backed:]
    are_standees = all(piece.folds for sheet in rest for piece in sheet.pieces)
    about = things(rest) if are_standees else words("sheets.without_backs", things=things(rest))
    return both + pdf("-one-sided", fronts[backed:], about)
