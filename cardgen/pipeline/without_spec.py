"""What a table gets when no spec speaks for it."""

from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.problems import Problems, quoted
from cardgen.options.declared import Options
from cardgen.pipeline.manifest import read_manifest
from cardgen.pipeline.plan import kinds_for
from cardgen.pipeline.reprints import earlier_manifest
from cardgen.reading.load import load_game
from cardgen.reading.themes import PLAIN


def load_as_printed(name: str | Path, options: Options, problems: Problems) -> Game:
    """With `--since`, a table keeps the choices that it was printed with, or every card would be new."""
    tweaks = options.tweaks
    game = load_game(name, problems, tweaks, stop=False)
    if game.has_spec:
        return game
    if options.since is None:
        prints_sheets = not options.to and "sheets" in kinds_for(options)
        if game.theme and prints_sheets and "backs" not in options.printing and not game.has_backs:
            problems.note("the cards have no backs; add --backs duplex to print the theme's", code="no-backs")
        return game
    manifest = read_manifest(earlier_manifest(options.since, game, options.out_folder))
    theme = manifest.get("theme", PLAIN)
    if game.theme and not tweaks.theme and theme != game.theme.name:
        reason = "was made in it" if "theme" in manifest else "is from before themes"
        advice = "name another with --theme to print all the cards anew"
        problems.note(f"the theme is {quoted(theme)}, since the earlier build {reason}; {advice}", code="theme-kept")
        tweaks = tweaks._replace(theme=theme)
    if game.theme and "backs" not in options.printing:
        tweaks = tweaks._replace(wants_backs=bool(manifest.get("has_backs")))
    if not tweaks.columns and (columns := tuple(manifest.get("columns", ()))):
        problems.note(f"--columns is {quoted(','.join(columns), 200)}, as in the earlier build", code="columns-kept")
        tweaks = tweaks._replace(columns=columns)
    if manifest.get("numbered"):
        tweaks = tweaks._replace(numbered=True)
    return game if tweaks == options.tweaks else load_game(name, problems, tweaks, stop=False)
