"""Turning a plan into files, and keeping the manifest true of the folder."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.model.game import Card
from cardgen.model.problems import Problems, Source
from cardgen.pipeline.folder import opened, safe_among
from cardgen.pipeline.freshness import Freshness
from cardgen.pipeline.manifest import MANIFEST, UNSTAMPED, Json, as_text, choices_of, described, part_of, read_manifest
from cardgen.pipeline.matching_cuts import stamp_places
from cardgen.pipeline.plan import FileSet, Plan
from cardgen.pipeline.receipts import Receipts
from cardgen.pipeline.staging import Progress, Staging
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Png
from cardgen.reading.files import is_file
from cardgen.render.cache import Cache

if TYPE_CHECKING:
    from cardgen.render.workers import Rasterisers

_SIGNATURES = (b"/Creator (cardgen)", b"Software\0cardgen")  # in each of its PDFs and PNGs


def write_plan(plan: Plan, rasterisers: "Rasterisers | None", cache: Cache, progress: Progress) -> Json:
    """Returns the manifest."""
    job = plan.job
    outputs = [output for file_set in plan.file_sets for output in file_set.outputs]
    with opened(job.folder) as folder:
        earlier = read_manifest(folder.path / MANIFEST)["files"] if (folder.path / MANIFEST).exists() else []
        listed = {file["path"]: file for file in earlier}
        ours = {path: listed[path] for path in safe_among(folder.path, listed) if is_file(folder.path / path)}
        refuse_others_files(folder.path, [output.path for output in outputs if output.path not in ours])
        replaced = {file_set.name for file_set in plan.file_sets}
        replaced |= {"reprint", "selection"} if "sheets" in replaced else set()
        kept = [file for file in ours.values() if part_of(file) not in replaced]
        freshness = Freshness(job, [file_set.kind for file_set in plan.file_sets])
        files = [_entry(file_set, output, freshness) for file_set in plan.file_sets for output in file_set.outputs]
        stamp_places(job, files, kept)
        if outdated := ", ".join(freshness.outdated(files, kept)):
            job.problems.note(
                f"left in place, and now out of date: {outdated}. Make them again before you use them",
                code="out-of-date",
            )
        sheets = [file for file in kept if file["kind"] == "sheets" and part_of(file) != "selection"]
        on_sheets = plan.completes_the_game or any(map(freshness.is_current, sheets))
        manifest = {**manifest_of(job, files + kept), "on_sheets": on_sheets}
        remaining = {file["path"] for file in manifest["files"]}
        stale = sorted(ours.keys() - remaining)
        staging = Staging(outputs, folder, job.printing.dpi, cache)
        receipts = Receipts(folder.path, staging.images, staging.recipes, cache)
        unchanged = receipts.unchanged(ours, stale)
        try:
            written = staging.write(rasterisers, progress, but=unchanged)
        finally:
            if rasterisers:  # before their folder is cleared away
                rasterisers.stop()
        receipts.keep(folder.staging, written, remaining)
        (folder.staging / MANIFEST).write_bytes(as_text(manifest).encode(errors="replace"))
        folder.commit([*written, MANIFEST], stale)
    return manifest


def refuse_others_files(folder: Path, paths: list[str]) -> None:
    """Of files that no manifest lists, only those that carry cardgen's signature may be replaced."""
    problems = Problems()
    for path in (folder / path for path in paths if os.path.lexists(folder / path)):
        content = path.read_bytes() if is_file(path) else b""
        if not any(signature in content for signature in _SIGNATURES):
            problems.error("was not written by cardgen, and is in the way; move it, or use --out", Source(path))
    problems.stop_on_errors()


def _entry(file_set: FileSet, output: Output, freshness: Freshness) -> Json:
    entry = {"path": output.path, "kind": file_set.kind, **freshness.stamp(file_set.kind)}
    if file_set.name != file_set.kind:
        entry["part"] = file_set.name
    if file_set.kind == "png" and isinstance(output, Png):
        entry["look"] = output.frame.look
    return entry


def manifest_of(job: Job, files: list[Json]) -> Json:
    from cardgen.products.card_images import deck_folders

    folders = deck_folders(job)
    images = {(file["path"].rpartition("/")[0], str(file["look"])): file["path"] for file in files if "look" in file}
    laid_out = {(faces.card.deck, faces.card.id): faces for deck in job.decks.values() for faces in deck}

    def more(card: Card) -> Json:
        faces, folder = laid_out[card.deck, card.id], f"png/{folders[card.deck]}"
        front, back = (face and images.get((folder, face.look)) for face in (faces.front, faces.back))
        unstamped = job.unstamped_look(faces)
        # Format 1 promised a look that includes the stamps.
        look = unstamped if job.game.format > 1 or job.game.deck(card.deck).theme else faces.look
        return {"look": look, **({UNSTAMPED: unstamped} if unstamped != look else {}), "front": front, "back": back}

    return {**described(job.game, more), **choices_of(job.game, job.printing.low_ink), "files": files}
