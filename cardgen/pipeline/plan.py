"""A run up to the point of writing: the game read and checked, and every file laid out."""

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.model.problems import CardgenError, Problem, Problems, Source, refusal
from cardgen.model.store import Store
from cardgen.options.declared import KINDS, Options
from cardgen.pipeline import reprints
from cardgen.pipeline.checking import warn_of_mismatches
from cardgen.pipeline.settings import printing_for
from cardgen.products import sheets
from cardgen.products.board import naming
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Pdf
from cardgen.proofing.proof import MadePage, proof

# Each product's module has `make(job)`. They are loaded by name, so that a run pays only for those that it makes.
_PRODUCTS = {
    "sheets": "sheets",
    "png": "card_images",
    "rules": "rulebook.book",
    "board": "board.files",
    "box": "box.nets",
    "credits": "credits",  # last, since it tells of what the others used
}
_PRINTED = ("sheets", "rules", "board", "box")
PROOFED = ("rules", "board", "box")  # those with words of their own


class FileSet(NamedTuple):
    """Files that replace those of the same `name` from an earlier run."""

    name: str
    kind: str
    outputs: list[Output]


class Plan(NamedTuple):
    job: Job
    file_sets: list[FileSet]
    reprint: reprints.Reprint | None = None

    @property
    def completes_the_game(self) -> bool:
        """Whether whoever prints these sheets then has every card."""
        return any(file_set.name in ("sheets", "reprint") for file_set in self.file_sets)


def kinds_for(options: Options) -> tuple[str, ...]:
    return options.only or (("sheets",) if _part_name(options) else KINDS)


def _part_name(options: Options) -> str:
    """What the files are called of a run that prints only some cards. Empty if it prints them all."""
    if options.select:
        return "selection"
    return "" if options.since is None else "reprint"


def plan_build(game: Game, options: Options, out: Path, problems: Problems, store: Store | None = None) -> Plan:
    """Raises CardgenError if there is an error, or with `strict` a warning."""
    mismatched = _checked(game, problems, store)
    kinds = kinds_for(options)
    job = _started(game, options, out, problems, store, reads_rules="rules" in kinds)
    made: dict[str, list[Output]] = {}
    file_sets, reprint = [], None
    if name := _part_name(options):
        with problems.at(None):
            reprint = reprints.chosen(job, options.select, options.since)
            file_sets.append(FileSet(name, "sheets", sheets.sheets_of(job, reprint.decks, name)))
        kinds = tuple(kind for kind in kinds if kind != "sheets")
    tells_of_all = "guide" in kinds or "credits" in kinds  # of files that this run may not write, too
    for kind in _PRODUCTS:
        if kind in kinds or (kind in _PRINTED and tells_of_all):
            with problems.at(game.source):
                made[kind] = _product(_PRODUCTS[kind])(job)
    if "guide" in kinds and not problems.of("error"):
        from cardgen.products.guide import page

        made["guide"] = page.make(job, {kind: [pdf for pdf in made[kind] if isinstance(pdf, Pdf)] for kind in made})
    job.sound_faces = proof(job.face_maker.made, _pages_to_proof(job, made), problems)
    _stop_if_faulty(problems, options.strict, mismatched)
    return Plan(job, file_sets + [FileSet(kind, kind, made[kind]) for kind in KINDS if kind in kinds], reprint)


def plan_export(game: Game, options: Options, out: Path, problems: Problems, store: Store | None = None) -> Plan:
    mismatched = _checked(game, problems, store)
    job, outputs = _started(game, options, out, problems, store), []
    is_partial = bool(_part_name(options))
    with problems.at(game.source):
        outputs = _cuts_of_some(job, options) if is_partial else _product(f"exports.{options.to}")(job)
    job.sound_faces = proof(job.face_maker.made, _pages_to_proof(job, {}), problems)
    _stop_if_faulty(problems, options.strict, mismatched)
    return Plan(job, [FileSet(f"export-{options.to}{'-some' if is_partial else ''}", "export", outputs)])


def proof_product(job: Job, kind: str) -> None:
    """Lays out one product only to find its faults, and not those of the cards again."""
    earlier = len(job.face_maker.made)
    with job.problems.at(job.game.source):
        made = {kind: _product(_PRODUCTS[kind])(job)}
        faces = [face for face in job.face_maker.made[earlier:] if not face.card.deck]
        proof(faces, _pages_to_proof(job, made), job.problems)
    job.mats.clear()


def _cuts_of_some(job: Job, options: Options) -> list[Output]:
    if options.to != "cut":
        raise refusal(f"--select and --since go with --to cut alone; --to {options.to} takes the whole game")
    from cardgen.products.exports.cut import cuts_of

    decks = reprints.chosen(job, options.select, options.since).decks
    return cuts_of(job, decks, _part_name(options))


def _product(module: str) -> Callable[[Job], list[Output]]:
    make: Callable[[Job], list[Output]] = import_module(f"cardgen.products.{module}").make
    return make


def _pages_to_proof(job: Job, made: dict[str, list[Output]]) -> Iterator[MadePage]:
    """A booklet repeats the rulebook's pages, and tiles repeat the board."""
    game = job.game
    for board in game.boards:
        if mat := job.mats.get(board.name):
            yield MadePage(mat, naming.called(board), board.source)
    rulebook = Source(game.rulebook) if game.rulebook else game.source
    for kind, called, source in (("box", "the box", game.source), ("rules", "the rulebook", rulebook)):
        pages = next((output.pages for output in made.get(kind, ()) if isinstance(output, Pdf)), ())
        for number, page in enumerate(pages, 1):
            yield MadePage(page.frame, f"page {number} of {called}", source)


def _checked(game: Game, problems: Problems, store: Store | None) -> bool:
    """Whether a count or a rule fails to hold."""
    if not game.total:
        problems.error("every card has a count of 0, so there is nothing to print", game.source)
    if problems.of("error") or not (game.documents or game.rules):
        return False
    return warn_of_mismatches(game, problems, store)


def _started(
    game: Game, options: Options, out: Path, problems: Problems, store: Store | None, reads_rules: bool = False
) -> Job:
    job = Job(game, printing_for(options), problems, out.absolute() / game.output_name, store=store)
    if reads_rules and problems.of("error") and game.has_rulebook:  # so that one run lists them all
        from cardgen.products.rulebook.book import read

        with problems.at(game.source):
            read(job)
    problems.stop_on_errors()
    return job


def _stop_if_faulty(problems: Problems, strict: bool, mismatched: bool) -> None:
    problems.stop_on_errors()
    if strict and (warnings := problems.of("warning")):
        errors = [warning._replace(level="error") for warning in warnings]
        raise CardgenError(
            [*errors, Problem("error", "strict", "--strict: nothing was written")], 1 if mismatched else 2
        )
