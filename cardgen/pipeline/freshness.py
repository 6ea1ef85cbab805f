"""Telling whether the files that a run leaves in place still match the game."""

from collections.abc import Collection
from functools import cached_property

from cardgen.model.board import Board
from cardgen.model.names import digest
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.printouts import PRINTOUT, printout_of
from cardgen.products.job import Job


def _digest(*made_from: object) -> str:
    return digest(repr(made_from))


def _board_state(board: Board) -> list[object]:
    """Manifests hold the digest of this, so a grid of cards is spelt as it always was."""
    rows = [[cell and (cell.name, cell.label, cell.legend) for cell in row] for row in board.grid]
    if board.is_card_grid:
        return [*rows]
    cells = [(cell.label, cell.number, cell.coordinate, cell.span, dict(cell.fields)) for cell in board.cells]
    return [*rows, board.name, board.shape, board.cell_size, board.gap, board.track and board.track[1:], cells]


class Freshness:
    def __init__(self, job: Job, made: Collection[str]) -> None:
        """`made` are the kinds that this run has laid out."""
        self.job, self._made = job, made
        self._stamps: dict[str, Json] = {}

    @cached_property
    def _counts(self) -> list[tuple[str, int]]:
        return sorted((faces.look, faces.card.copies) for deck in self.job.decks.values() for faces in deck)

    def stamp(self, kind: str) -> Json:
        """What a file's entry in the manifest keeps of what it was made from."""
        if kind not in self._stamps:
            stamp = self._stamps[kind] = {"state": self._state(kind)}
            if printout := printout_of(self.job, kind, kind in self._made):
                stamp[PRINTOUT] = printout
            if kind == "board":
                stamp["heading"] = _digest(self.job.heading)
            if kind in ("sheets", "guide"):  # the guide describes the sheets, so they must agree
                printing = self.job.printing
                stamp["setup"] = _digest(*printing._replace(offset=(0, 0), dpi=0))
        return self._stamps[kind]

    def _state(self, kind: str) -> str:
        game = self.job.game
        if kind == "png":
            return _digest(sorted({look for look, _ in self._counts}))
        own: list[object] = []
        if kind == "rules":
            own = [game.rulebook and game.rulebook.read_bytes(), *(ref.text for ref in game.rules_text)]
        elif kind == "board":
            own = [part for board in game.boards for part in _board_state(board)]
        return _digest(game.about, self._counts, own)

    def is_current(self, file: Json) -> bool:
        now = self.stamp(file["kind"])
        # A board shows only some of the cards, if any, so it goes by what it shows where the manifest tells that.
        keys = (PRINTOUT, "heading") if file["kind"] == "board" and PRINTOUT in file else ("state",)
        return all(file.get(key) == now.get(key) for key in keys)

    def outdated(self, new: list[Json], kept: list[Json]) -> list[str]:
        """The kinds among `kept` that should be made again."""
        setups = {file["setup"] for file in new if "setup" in file and "part" not in file}

        def disagrees(file: Json) -> bool:
            return bool(setups) and "setup" in file and "part" not in file and file["setup"] not in setups

        return list(dict.fromkeys(file["kind"] for file in kept if not self.is_current(file) or disagrees(file)))
