"""The validator's verdict, for each way of asking."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.model.game import Game
from cardgen.model.problems import Problem, Problems, quoted, refusal, shown_path
from cardgen.model.store import Store
from cardgen.options.declared import Tweaks
from cardgen.pipeline.manifest import Json
from cardgen.reading.load import load_game

if TYPE_CHECKING:
    from cardgen.analysis.verdict import Verdict

MISMATCH = "mismatch"  # the code of a count or a rule that does not hold


def mismatches(verdict: "Verdict") -> list[Problem]:
    return [
        Problem(
            "error", MISMATCH, f"{quoted(claim.text.strip(), 120)} does not hold: {claim.explanation}", claim.source
        )
        for claim in verdict.claims
        if not claim.ok
    ]


def warn_of_mismatches(game: Game, problems: Problems, store: Store | None = None) -> bool:
    """Returns whether there were any. Such a game still builds, as does one whose list has no counts yet."""
    from cardgen.analysis.check import check_game
    from cardgen.analysis.verdict import NOTHING_READ

    found = Problems()
    verdict = check_game(game, found, explains_all=False, store=store)
    found.extend(problem._replace(level="warning") for problem in mismatches(verdict))
    for problem in found:
        if problem.level == "error" and problem.source and problem.source.file in game.documents:
            problem = problem._replace(level="note" if problem.code == NOTHING_READ else "warning")
        problems.add(problem)
    return not verdict.ok


def check_games(
    games: Sequence[str | Path], tweaks: Tweaks, against: Sequence[Path], problems: Problems
) -> list[tuple[Game, "Verdict"]]:
    from cardgen.analysis.check import check_game
    from cardgen.products.rulebook.mentions import warn_of_unmentioned

    verdicts = []
    for name in games:
        own = Problems()
        with own.at(None):
            game = load_game(name, own, tweaks)
            if not (game.documents or game.rules or against):
                advice = "write a components.md beside a game.yaml, or name a list of counts with --against"
                raise refusal(f"there is nothing to check it against; {advice}", game.source, "nothing-to-check")
            verdicts.append((game, check_game(game, own, against)))
            warn_of_unmentioned(game, own)
        problems.extend(own)
    problems.stop_on_errors()
    return verdicts


def verdicts_json(verdicts: list[tuple[Game, "Verdict"]]) -> Json:
    claims = [
        {
            "game": game.name,
            "text": claim.text,
            "source": shown_path(claim.source.file),
            "line": claim.source.line,
            "expected": claim.expected,
            "found": claim.found,
            "ok": claim.ok,
        }
        for game, verdict in verdicts
        for claim in verdict.claims
    ]
    return {"ok": all(claim["ok"] for claim in claims), "claims": claims}
