"""Does the deck agree with the documents written about it, and with its own rules?"""

from collections.abc import Sequence
from pathlib import Path

from cardgen.analysis.verdict import Checked, Verdict
from cardgen.model.game import Game
from cardgen.model.problems import Problems
from cardgen.model.store import Store


def check_game(
    game: Game, problems: Problems, against: Sequence[Path] = (), explains_all: bool = True, store: Store | None = None
) -> Verdict:
    """Mismatches are in the verdict. `problems` gets what could not be checked, and why.

    With a `store`, the verdict may leave out counts that hold.
    """
    claims: list[Checked] = []
    if store and game.documents and not against:
        from cardgen.analysis.sound_lists import check_unless_known_sound

        claims += check_unless_known_sound(game, problems, store)
    elif documents := [*game.documents, *against]:
        from cardgen.analysis.lists.documents import check_documents

        claims += check_documents(game, documents, problems)
    if game.rules:
        from cardgen.analysis.rules import check_rules

        claims += check_rules(game, problems, explains_all)
    return Verdict(tuple(claims))
