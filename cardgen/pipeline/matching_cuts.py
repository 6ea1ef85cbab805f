"""Telling whether a cutter's outlines fit the sheets beside them. If not, it would cut through the pieces."""

from cardgen.model.names import digest
from cardgen.model.problems import Problems
from cardgen.pipeline.manifest import Json, part_of
from cardgen.products.job import Job
from cardgen.products.packing.planning import planned

_SHEETS, _CUTS = "sheets", "export-cut"


def stamp_places(job: Job, new: list[Json], kept: list[Json]) -> None:
    """Each new file of sheets or of outlines is told where its pieces lie, and compared with those that stay."""
    made = [file for file in new if part_of(file) in (_SHEETS, _CUTS)]
    if not made:
        return
    places = _places(job)
    for file in made:
        file["places"] = places
    if any(file.get("places", places) != places for file in kept):
        job.problems.note(
            "the outlines in export/cut do not match the sheets in this folder; give `build` and `export --to cut` "
            "the same game and the same --paper, --margin, --gap, --backs and --marks",
            code="cuts-differ",
        )


def _places(job: Job) -> str:
    sheets, _ = planned(job.decks.values(), job.printing, job.words, Problems())
    measures = [float(job.printing.marks == "silhouette")]
    for sheet in sheets:
        for lattice, pieces in sheet.blocks:
            outline = lattice.outline
            measures += [*sheet.room.page, *lattice.area(), lattice.gap, *outline.size, outline.radius, len(pieces)]
    return digest(" ".join(f"{measure:.3f}" for measure in measures))
