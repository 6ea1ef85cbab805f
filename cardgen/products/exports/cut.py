"""For a cutting machine: the outlines on each sheet, as SVG and DXF."""

from collections.abc import Iterable

from cardgen.geometry.duplex import Flip
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model import limits
from cardgen.model.problems import BadValue, quoted
from cardgen.products.exports.cut_formats import Cuts, as_dxf, as_svg
from cardgen.products.job import Faces, Job
from cardgen.products.outputs import Output, TextFile
from cardgen.products.packing import silhouette
from cardgen.products.packing.planning import planned
from cardgen.products.packing.sheet import Sheet

_FOLDER = "export/cut"


def make(job: Job) -> list[Output]:
    return cuts_of(job, job.decks.values(), "sheet")


def cuts_of(job: Job, decks: Iterable[list[Faces]], stem: str) -> list[Output]:
    """Numbered as the printed sheets are."""
    printing = job.printing
    sheets, tiles = planned(decks, printing, job.words, job.problems)
    limits.PAGES.check(2 * len(sheets))
    if tiled := ", ".join(map(quoted, dict.fromkeys(tile.piece.card.deck for tile in tiles))):
        message = f"there are no outlines for {tiled}: tiles are trimmed and joined by hand"
        if not sheets:
            raise BadValue(f"{message}. A larger --paper may hold the pieces whole", "not-for-cutter")
        job.problems.note(message, code="not-for-cutter")
    if any(block.folds for sheet in sheets for block in sheet.blocks):
        advice = "have the cutter score them or leave them out, or it will cut the standees apart"
        job.problems.note(f"the blue lines, in the layer FOLD, are folds; {advice}", code="folds-in-cut-file")
    files: list[Output] = []
    index = _advice(job)
    for number, sheet in enumerate(sheets, 1):
        name = job.file_name(f"{stem}-{number:0{len(str(len(sheets)))}}")
        cuts = _cuts(sheet, with_backs=printing.marks == "silhouette")
        files += [TextFile(f"{_FOLDER}/{name}.svg", as_svg(cuts)), TextFile(f"{_FOLDER}/{name}.dxf", as_dxf(cuts))]
        index.append(_place(job, name, cuts))
    return [*files, TextFile(f"{_FOLDER}/{job.file_name(stem)}-measures.txt", "\n".join(index) + "\n")] if files else []


def _cuts(sheet: Sheet, with_backs: bool) -> Cuts:
    """A sheet that folds is cut once it is glued, through both layers. A cutter that reads marks needs it flat."""
    cuts = Cuts(sheet.room.page, [], [])
    for piece, slot in sheet.placed():
        slots = [slot, Flip(cuts.page, top_to_bottom=True).behind(slot)] if with_backs and sheet.room.folded else [slot]
        cuts.outlines.extend(piece.front.outline.contour().moved(Matrix.shift(box.x, box.y)) for box in slots)
        cuts.folds.extend(((slot.x, slot.y + down), (slot.right, slot.y + down)) for down in piece.folds)
    return cuts


def _advice(job: Job) -> list[str]:
    printing, words = job.printing, job.words
    paper = printing.paper_name.lower().replace(" ", "")
    options = f"--paper {paper} --margin {printing.margin:g} --gap {printing.gap:g}"
    options += f" --backs {printing.backs} --marks {printing.marks}"
    lines = [words("cut.heading", game=job.heading), words("cut.options", options=options)]
    if printing.marks == "silhouette":
        lines.append(words("cut.registration", settings=silhouette.settings_for(printing.margin, words)))
    return [*lines, words("cut.check"), ""]


def _place(job: Job, name: str, cuts: Cuts) -> str:
    box = Rect.enclosing(outline.box for outline in cuts.outlines)
    left, top, width, height = (f"{length:.2f}" for length in box)
    return job.words("cut.place", file=name, page=str(cuts.page), width=width, height=height, left=left, top=top)
