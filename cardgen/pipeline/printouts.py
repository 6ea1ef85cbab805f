"""What a build puts on paper besides its cards, kept so that a later run can tell what differs."""

from contextlib import suppress
from copy import copy

from cardgen.layout.faces import FaceMaker
from cardgen.model.names import digest
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.pipeline.manifest import Json, part_of
from cardgen.products.board import naming
from cardgen.products.job import Job

PRINTOUT = "printout"  # a file's key
PRINTOUTS = "printouts"  # a record's key, since it lists no files: the same, by kind
PAPER = "paper"


def printout_of(job: Job, kind: str, is_made: bool) -> dict[str, str]:
    """The sheets' paper; of a board or a rulebook, a digest of each thing, by what messages call it."""
    game = job.game
    if kind == "sheets":
        return {PAPER: job.printing.paper_name}
    if kind == "rules" and game.has_rulebook:
        text = game.rulebook and game.rulebook.read_text(encoding="utf-8", errors="replace")
        return {"the rulebook's text": digest(repr([text, *(ref.text for ref in game.rules_text)]))}
    if kind == "board" and game.boards:
        return _boards(job if is_made and not job.face_maker.has_printed_stamps else _rehearsal(job))
    return {}


def printouts_in(manifest: Json) -> dict[str, Json]:
    """By kind. One that the build did not make is left out, and so are all in a manifest from before they were kept."""
    recorded = manifest.get(PRINTOUTS)
    found = dict(recorded) if isinstance(recorded, dict) else {}
    files = [file for file in manifest["files"] if PRINTOUT in file and part_of(file) != "selection"]
    found |= {file["kind"]: file[PRINTOUT] for file in reversed(files)}  # the newest are listed first
    return {kind: printout for kind, printout in found.items() if isinstance(printout, dict)}


def _rehearsal(job: Job) -> Job:
    """It lays out with no version or date, and keeps its faults to itself."""
    quiet = copy(job)
    quiet.problems, quiet.mats = Problems(), {}
    quiet.face_maker = FaceMaker(job.game, quiet.problems, job.printing.low_ink, stamps=False)
    quiet.assets = quiet.face_maker.assets
    return quiet


def _boards(job: Job) -> dict[str, str]:
    from cardgen.products.board.layout_sheet import shown_on_sheet
    from cardgen.products.board.mat import mat_frame

    looks = {}
    for board in job.game.boards:
        called = naming.called(board)
        sheet = f"the layout sheet of {called}"
        looks[called] = looks[sheet] = ""  # one that can no longer be drawn has changed
        with suppress(BadValue, CardgenError):
            looks[called] = mat_frame(job, board).look
            looks[sheet] = digest(repr(shown_on_sheet(job, board)))
    return looks
