"""What the guide says about cutting, folding and joining this game's sheets."""

from collections.abc import Iterator

from cardgen.model.problems import Problems
from cardgen.products.job import Job
from cardgen.products.packing import silhouette
from cardgen.products.packing.planning import planned
from cardgen.products.packing.sheet import Sheet


def way_of_backs(job: Job) -> str:
    """As `--backs`, or `none` if no whole sheet is turned over or folded: a standee's back is beside its front."""
    printing = job.printing
    sheets, _ = planned(job.decks.values(), printing, job.words, Problems())
    return printing.backs if any(sheet.has_backs for sheet in sheets) and not printing.is_cut_flat else "none"


def cutting_steps(job: Job) -> list[tuple[str, str]]:
    """A heading and a text for each."""
    words = job.words
    sheets, tiles = planned(job.decks.values(), job.printing, words, Problems())
    steps = [(words("cutting.cut"), " ".join(_cutting(job, sheets)))] if sheets else []
    bases = {bool(deck.base) for deck in job.game.decks if deck.is_standee and deck.total}
    if bases:
        feet = [words("cutting.with_base" if has_base else "cutting.without_base") for has_base in sorted(bases)[::-1]]
        steps.append((words("cutting.standees"), " ".join([words("cutting.standee"), *feet])))
    if tiles:
        has_loose_backs = any(tile.piece.is_loose_back for tile in tiles)
        texts = [words("cutting.tiles"), *([words("cutting.glue_backs")] if has_loose_backs else [])]
        steps.append((words("cutting.large"), " ".join(texts)))
    return steps


def _cutting(job: Job, sheets: list[Sheet]) -> Iterator[str]:
    words, printing = job.words, job.printing
    blocks = [block for sheet in sheets for block in sheet.blocks]
    shapes = {block.lattice.outline.shape for block in blocks}
    has_backs = any(sheet.has_backs for sheet in sheets)
    if printing.marks == "silhouette":
        yield words("cutting.silhouette", settings=silhouette.settings_for(printing.margin, words))
    elif printing.marks == "none":
        yield words("cutting.none")
    else:
        if has_backs:
            yield words("cutting.from_front")
        if "rectangle" in shapes:
            has_crosses = any(block.lattice.outline.shape == "rectangle" and not block.folds for block in blocks)
            yield words(f"cutting.{'lines' if printing.marks == 'crosses' and not has_crosses else printing.marks}")
            yield words("cutting.own_cuts" if printing.gap else "cutting.shared_cuts")
        yield from (words(f"cutting.{shape}") for shape in sorted(shapes - {"rectangle"}))
    has_loose_backs = any(piece.is_loose_back for sheet in sheets for piece in sheet.pieces)
    if has_loose_backs or (has_backs and printing.is_cut_flat):
        yield words("cutting.glue_backs")
