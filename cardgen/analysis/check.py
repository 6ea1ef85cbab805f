"""Does the deck agree with the documents written about it, and with its own rules?"""

from collections.abc import Sequence
from pathlib import Path

from cardgen.analysis.verdict import Checked, Verdict
from cardgen.model.game import Game
from cardgen.model.problems import Problems


def check_game(game: Game, problems: Problems, against: Sequence[Path] = (), explains_all: bool = True) -> Verdict:
    """Mismatches are in the verdict. `problems` gets what could not be checked, and why."""
    claims: list[Checked] = []
    if documents := [*game.documents, *against]:
        from cardgen.analysis.lists.documents import check_documents

        claims += check_documents(game, documents, problems)
    if game.rules:
        from cardgen.analysis.rules import check_rules

        claims += check_rules(game, problems, explains_all)
    return Verdict(tuple(claims))
