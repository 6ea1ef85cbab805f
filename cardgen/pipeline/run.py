"""Whole runs: build, export and calibrate."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.model.game import Game
from cardgen.model.problems import CardgenError, Problems, refusal
from cardgen.options.declared import Options
from cardgen.pipeline.folder import opened
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.out_folder import checked_out_folder
from cardgen.pipeline.plan import Plan, kinds_for, plan_build, plan_export
from cardgen.pipeline.settings import printing_for
from cardgen.pipeline.staging import Progress
from cardgen.pipeline.without_spec import load_as_printed
from cardgen.pipeline.writing import refuse_others_files, write_plan
from cardgen.products.outputs import Pdf, Png
from cardgen.reading.languages.catalogues import words_in
from cardgen.render.cache import Cache
from cardgen.render.pdf import pdf_bytes

if TYPE_CHECKING:
    from cardgen.render.workers import Rasterisers


class Built(NamedTuple):
    plan: Plan
    manifest: Json


def _silently(done: int, total: int) -> None:
    """For callers that show no progress."""


def run(
    games: Sequence[str | Path], options: Options, bad_options: Problems, progress: Progress = _silently
) -> list[Built]:
    """Builds or exports. Every game is laid out before any is written, so a fault in one writes nothing."""
    plans: list[Plan] = []
    faults = list(bad_options)
    statuses = {2} if faults else set()
    with ExitStack() as cleanup:
        workers, cache = None, Cache()
        cleanup.callback(cache.trim)
        for name in games:
            problems = Problems()
            try:
                game = load_as_printed(name, options, problems)
                if workers is None and _draws_images(options):
                    workers = cleanup.enter_context(_rasterisers(sum(len(deck.cards) for deck in game.decks)))
                plans.append(_planned(game, options, problems, cache))
            except CardgenError as error:
                faults += error.problems
                statuses.add(error.status)
        if faults:
            raise CardgenError(dict.fromkeys(faults), max(statuses))
        _refuse_shared_folders(plans)
        built = []
        for plan in plans:
            if images := sum(isinstance(output, Png) for file_set in plan.file_sets for output in file_set.outputs):
                workers = workers or cleanup.enter_context(_rasterisers(images))
            built.append(Built(plan, write_plan(plan, workers, cache, progress)))
            workers = None
            plan.job.keep_faces()
        return built


def _draws_images(options: Options) -> bool:
    return options.to not in ("pdf", "cut") if options.to else "png" in kinds_for(options)


def _planned(game: Game, options: Options, problems: Problems, cache: Cache) -> Plan:
    out = checked_out_folder(options, game)
    if options.to:
        return plan_export(game, options, out, problems, cache)
    return plan_build(game, options, out, problems, cache)


def _rasterisers(images: int) -> "Rasterisers":
    from cardgen.render.workers import Rasterisers

    return Rasterisers(images)


def _refuse_shared_folders(plans: list[Plan]) -> None:
    first: dict[str, Game] = {}
    for game in (plan.job.game for plan in plans):
        if (other := first.setdefault(game.output_name.casefold(), game)).source != game.source:
            advice = "rename one, or build it with another --out"
            raise refusal(f"would be written to the same folder as {other.source}; {advice}", game.source)


def calibrate(options: Options) -> Path:
    from cardgen.products import calibration

    problems = Problems()
    with problems.at(None):
        sheet = calibration.make(printing_for(options), words_in(options.tweaks.lang or ""))
    problems.stop_on_errors()
    return write_alone(sheet, options)


def write_alone(pdf: Pdf, options: Options, game: Game | None = None) -> Path:
    """A file that belongs to no build, straight into the output folder."""
    out, cache = checked_out_folder(options, game), Cache()
    with opened(out.resolve()) as folder:
        refuse_others_files(folder.path, [pdf.path])
        folder.write({pdf.path: pdf_bytes(pdf.pages, pdf.title, pdf.duplex, cache=cache)})
    cache.trim()
    return out / pdf.path
