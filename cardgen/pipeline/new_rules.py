"""`cardgen new --rules`: a rulebook to fill in, for a game that has none."""

from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.problems import Problems, Source, refusal, shown_path
from cardgen.options.declared import Options
from cardgen.pipeline.starter import new_game
from cardgen.products.rulebook.skeleton import skeleton
from cardgen.reading.load import load_game, spec_in


def new_rules(folder: Path, options: Options, problems: Problems) -> Path:
    """For the game in that folder; with an `original`, for a new copy of it there."""
    if options.original:
        _refuse_if_it_has_rules(load_game(options.original, Problems(), options.tweaks))
        new_game(folder, options.original, problems, options.tweaks.columns)
    elif not spec_in(folder):
        advice = "for a table, write `cardgen new DIR --from TABLE --rules`"
        raise refusal(f"is not a folder with a game.yaml; {advice}", Source(folder), code="no-game")
    game = load_game(folder.absolute(), Problems())
    _refuse_if_it_has_rules(game)
    path, text = folder / "rules.md", skeleton(game)
    try:
        with open(path, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        raise refusal(f"cannot be written ({error.strerror})", Source(path), code="cannot-write") from error
    return path


def _refuse_if_it_has_rules(game: Game) -> None:
    if game.rulebook:
        raise refusal(f"has a rulebook already, {shown_path(game.rulebook)}; leave out --rules", game.source)
