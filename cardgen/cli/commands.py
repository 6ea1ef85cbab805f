"""One function for each command. Each imports what it alone needs, so that the quick commands stay quick."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from cardgen.cli.output import print_json, report
from cardgen.model.problems import Problem, Problems, as_argument, shown_path
from cardgen.options.read import read_options
from cardgen.reading.load import default_games, load_game


def _build(arguments: Namespace) -> int:
    from cardgen.cli.progress import progress_bar
    from cardgen.cli.summary import summary
    from cardgen.pipeline.run import run

    bad_options = Problems()
    options = read_options(vars(arguments), bad_options)
    games = [arguments.game] if arguments.command == "export" else arguments.named_games or default_games()
    with progress_bar() as progress:
        builds = run(games, options, bad_options, progress)
    for built in builds:
        report(built.plan.job.problems)
    print("\n\n".join(summary(built.plan) for built in builds))
    return 0


def _games(arguments: Namespace) -> int:
    from cardgen.cli.listing import games_text
    from cardgen.pipeline.questions import bundled

    if arguments.json:
        print_json(bundled())
    else:
        print(games_text(bundled()))
    return 0


def _themes(arguments: Namespace) -> int:
    from cardgen.cli.listing import table
    from cardgen.pipeline.themes import listed, write_sampler

    problems = Problems()
    options = read_options(vars(arguments))
    themes, sampler = write_sampler(arguments.game, options, problems) if arguments.game else (listed(), None)
    report(problems)
    if arguments.json:
        print_json(themes)
        return 0
    print(table([[theme["name"], theme["description"]] for theme in themes], numbers=False))
    seeing = f"{shown_path(sampler)} shows" if sampler else "`cardgen themes GAME` draws"
    print(f"{seeing} your cards in each. Choose one with --theme NAME, or `theme: NAME` in a spec.")
    return 0


def _list(arguments: Namespace) -> int:
    from cardgen.cli.listing import cards_text
    from cardgen.pipeline.manifest import described
    from cardgen.pipeline.questions import untweaked

    problems = Problems()
    tweaks = read_options(vars(arguments), problems).tweaks
    game = load_game(arguments.game, problems, tweaks)
    report(problems)
    if arguments.json:
        print_json(described(game))
    else:
        print(cards_text(game, untweaked(arguments.game, tweaks)))
    return 0


def _check(arguments: Namespace) -> int:
    from cardgen.cli.listing import verdict_text
    from cardgen.pipeline.checking import check_games, mismatches, verdicts_json

    problems = Problems()
    options = read_options(vars(arguments), problems)
    verdicts = check_games(arguments.named_games or default_games(), options.tweaks, options.against, problems)
    report([*problems, *(problem for _, verdict in verdicts for problem in mismatches(verdict))])
    if arguments.json:
        print_json(verdicts_json(verdicts))
    else:
        print("\n".join(verdict_text(*pair) for pair in verdicts))
    return 0 if all(verdict.ok for _, verdict in verdicts) else 1


def _odds(arguments: Namespace) -> int:
    from cardgen.cli.listing import odds_text
    from cardgen.pipeline.questions import chance

    problems = Problems()
    answer = chance(arguments.game, arguments.selector, read_options(vars(arguments), problems), problems)
    report(problems)
    if arguments.json:
        print_json(answer)
    else:
        print(odds_text(answer))
    return 0


def _playtest(arguments: Namespace) -> int:
    from cardgen.cli.playtest import playtest

    problems = Problems()
    playtest(arguments.game, read_options(vars(arguments), problems), problems)
    return 0


def _printed(arguments: Namespace) -> int:
    from cardgen.pipeline.out_folder import checked_out_folder
    from cardgen.pipeline.printed import contents_of, remember

    options = read_options(vars(arguments))
    game = load_game(arguments.game, Problems(), options.tweaks)
    manifest = remember(game, checked_out_folder(options, game))
    name = " ".join([game.name, *manifest.get("variants", ()), game.language.edition]).strip()
    if not manifest.get("on_sheets", True):
        advice = "print them with `cardgen build --only sheets`, or `--since printed` will take them as printed"
        report(
            [Problem("warning", "not-on-sheets", f"the last build did not put all of its cards on sheets; {advice}")]
        )
    total = contents_of(manifest, game)
    print(f"Remembered as printed: {name}, {total}. `cardgen build ... --since printed` prints only what changes.")
    return 0


def _new(arguments: Namespace) -> int:
    from cardgen.pipeline.starter import new_game

    problems = Problems()
    options, folder, name = read_options(vars(arguments)), Path(arguments.folder), as_argument(arguments.folder)
    if options.rules:
        from cardgen.pipeline.new_rules import new_rules

        made = f"{shown_path(new_rules(folder, options, problems))}. Write over its lines in italics"
    else:
        new_game(folder, options.original, problems, options.tweaks.columns)
        made = f"{name}. Edit its game.yaml"
    report(problems.of("note"))
    print(f"Made {made}, and then:\n  cardgen preview {name}\n  cardgen build {name}")
    return 0


def _translate(arguments: Namespace) -> int:
    from cardgen.cli.translating import outcome_text
    from cardgen.model.language import parse_tag
    from cardgen.pipeline.translating import start_catalogue, translate

    problems, tag = Problems(), parse_tag(arguments.lang)
    options = read_options(vars(arguments))
    if options.catalogue:
        print(f"Wrote {shown_path(start_catalogue(arguments.game, tag))}. Translate it in a text editor.")
        return 0
    outcome = translate(arguments.game, options, problems)
    report(problems)
    print(outcome_text(outcome, arguments.game, tag))
    return 0


def _preview(arguments: Namespace) -> int:
    from cardgen.server.server import preview

    preview(arguments.game, read_options(vars(arguments)))
    return 0


def _edit(arguments: Namespace) -> int:
    from cardgen.server.server import edit

    edit(arguments.game, read_options(vars(arguments)))
    return 0


def _pull(arguments: Namespace) -> int:
    from cardgen.cli.pull import pull

    pull(arguments.game, read_options(vars(arguments)).into)
    return 0


def _icons(arguments: Namespace) -> int:
    from cardgen.cli.icons import show_icons

    options = read_options(vars(arguments))
    show_icons(" ".join(arguments.words), arguments.json, options.contact_sheet)
    return 0


def _calibrate(arguments: Namespace) -> int:
    from cardgen.pipeline.run import calibrate

    path = calibrate(read_options(vars(arguments)))
    print(f"Print {shown_path(path)} at actual size, its two pages back to back, and follow its steps.")
    return 0


def _settings(arguments: Namespace) -> int:
    from cardgen.pipeline.settings import change_settings, settings_file

    kept = [f"  {name}: {text}" for name, text in change_settings(vars(arguments)).items()]
    print(settings_file(), *(kept or ["  nothing is kept yet; try `cardgen settings --paper letter`"]), sep="\n")
    return 0


def _schema(arguments: Namespace) -> int:
    from cardgen.pipeline.starter import schema_of

    print_json(schema_of(arguments.kind))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "build": _build,
    "export": _build,
    "games": _games,
    "themes": _themes,
    "list": _list,
    "check": _check,
    "odds": _odds,
    "playtest": _playtest,
    "printed": _printed,
    "new": _new,
    "edit": _edit,
    "translate": _translate,
    "preview": _preview,
    "pull": _pull,
    "icons": _icons,
    "calibrate": _calibrate,
    "settings": _settings,
    "schema": _schema,
}
