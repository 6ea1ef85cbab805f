"""The commands as functions. Each returns what the command's JSON holds, and raises CardgenError on bad input."""

import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path

from cardgen.model.problems import CardgenError, Problems
from cardgen.model.units import parse_choice
from cardgen.pipeline import checking, questions
from cardgen.pipeline.manifest import Json, described
from cardgen.pipeline.options import EXPORTS, read_options
from cardgen.reading.load import load_game

__all__ = ["CardgenError", "CardgenWarning", "build", "check", "export", "games", "list_cards", "odds"]

Texts = str | Path | Iterable[str | Path] | None
Counts = Mapping[str, int] | Texts


class CardgenWarning(UserWarning):
    """Something that may print badly. Its text is what the command line would show."""


def build(
    game: str | Path,
    *,
    out: str | Path = "output",
    only: Texts = None,
    variant: Texts = None,
    count: Counts = None,
    paper: str | None = None,
    margin: float | None = None,
    backs: str | None = None,
    reverse_backs: bool | None = None,
    offset: tuple[float, float] | str | None = None,
    size: str | None = None,
    gap: float | None = None,
    dpi: int | None = None,
    ink: str | None = None,
    bleed: str | None = None,
    font: str | Path | None = None,
    select: Texts = None,
    since: str | Path | None = None,
    strict: bool = False,
) -> Json:
    """Writes the game's files, as `cardgen build` does. Returns the manifest, with the output `folder` added."""
    return _run(game, out, None, locals())


def export(
    game: str | Path,
    to: str,
    *,
    out: str | Path = "output",
    variant: Texts = None,
    count: Counts = None,
    base_url: str | None = None,
    size: str | None = None,
    dpi: int | None = None,
    ink: str | None = None,
    bleed: str | None = None,
    font: str | Path | None = None,
    strict: bool = False,
) -> Json:
    """Writes files for `tts`, `mpc`, `tgc` or `pdf`. Returns the manifest, with the output `folder` added."""
    given, problems = dict(locals()), Problems()
    with problems.at(None):
        to = parse_choice(to, EXPORTS)
    problems.stop_on_errors()
    return _run(game, out, to, given)


def games() -> list[Json]:
    """The bundled games: `name`, `title`, `tagline`, `total`, `decks` and `variants`."""
    return questions.bundled()


def list_cards(game: str | Path, *, variant: Texts = None, count: Counts = None) -> Json:
    """The game's decks and cards, as `cardgen list --json` prints them."""
    tweaks, problems = read_options(locals()).tweaks, Problems()
    return _warned(described(load_game(game, problems, tweaks)), problems)


def check(game: str | Path, *, against: Texts = None, variant: Texts = None, count: Counts = None) -> Json:
    """`ok` and `claims`, as `cardgen check --json` prints them. A mismatch is a result, not an exception."""
    tweaks, problems = read_options(locals()).tweaks, Problems()
    files = list(map(Path, [against] if isinstance(against, str | Path) else against or ()))
    return _warned(checking.verdicts_json(checking.check_games([game], tweaks, files, problems)), problems)


def odds(
    game: str | Path,
    selector: str,
    *,
    hand: int | None = None,
    at_least: int = 1,
    deck: str | None = None,
    variant: Texts = None,
    count: Counts = None,
) -> Json:
    """The `probability` of drawing the selected cards, and its `distribution`, as `cardgen odds --json` prints them."""
    tweaks, problems = read_options(locals()).tweaks, Problems()
    return _warned(questions.chance(game, selector, tweaks, problems, hand, at_least, deck), problems)


def _run(game: str | Path, out: str | Path, export: str | None, given: Mapping[str, object]) -> Json:
    from cardgen.pipeline.run import run

    [(plan, manifest)] = run([game], read_options(given), Path(out), export)
    return _warned({**manifest, "folder": str(plan.job.folder)}, plan.job.problems, stacklevel=4)


def _warned(result: Json, problems: Problems, stacklevel: int = 3) -> Json:
    for problem in problems.of("warning"):
        warnings.warn(str(problem), CardgenWarning, stacklevel)
    return result
