"""The commands and their options."""

import argparse
import re
from typing import Any, NamedTuple

from cardgen import __version__
from cardgen.options.declared import options_for

_EXAMPLES = """examples:
  cardgen build shifumi                      everything for one game, in output/shifumi/
  cardgen build cards.csv --theme fantasy    cards from a spreadsheet
  cardgen themes cards.csv                   see them in every theme
  cardgen build shifumi --count Rock=3       change a count and build again
  cardgen odds shifumi "[kind=wild]"         the chance of a wild in the opening hand
  cardgen playtest shifumi --count Paper=1   what fewer Papers do to the game
  cardgen new my-game                        a starter to edit
  cardgen edit                               make a game in the browser
  cardgen preview my-game                    see it in the browser as you edit

GAME is a bundled game's name, a folder with a game.yaml, a YAML file, a table (CSV, TSV, XLSX, ODS) or a folder
of card pictures. A SELECTOR is a card's name, conditions, or both: Rock, "[color=red]", "Rock[color=red]"."""


class Usage(NamedTuple):
    job: str
    positionals: str
    example: str


USAGES = {
    "build": Usage(
        "write everything that a game needs to output/GAME/",
        "GAME*",
        "build shifumi --only sheets --paper letter --backs separate",
    ),
    "games": Usage("the bundled games, with their counts and variants", "", "games"),
    "themes": Usage("the themes; with a GAME, a PDF of its cards in each", "GAME?", "themes cards.csv"),
    "list": Usage("the cards and their counts", "GAME", "list shifumi --count Rock=3"),
    "check": Usage(
        "do the counts match the documents, and the game's own rules?", "GAME*", "check my-game --against box-text.txt"
    ),
    "odds": Usage(
        "the exact chance of drawing some cards", "GAME SELECTOR", 'odds shifumi "[color=red]" --hand 7 --at-least 3'
    ),
    "playtest": Usage(
        "bots play it: how long it lasts and who wins", "GAME", "playtest shifumi --players 3 --count Paper=1"
    ),
    "printed": Usage("remember the last build as the one on the table", "GAME", "printed my-game"),
    "new": Usage("make a game folder to edit", "DIR", "new my-game --from shifumi"),
    "edit": Usage("make and change games in the browser", "OPEN?", "edit my-game"),
    "translate": Usage("write or update the file that a translator fills in", "GAME LANG", "translate my-game fr"),
    "preview": Usage("see and tweak a game in the browser", "GAME", "preview shifumi"),
    "pull": Usage("fetch a published spreadsheet into a local table", "GAME|URL", "pull my-game"),
    "export": Usage("files for Tabletop Simulator, a print shop or a cutter", "GAME", "export shifumi --to mpc"),
    "icons": Usage("search the icon library", "WORD", "icons sword --sheet swords.png"),
    "calibrate": Usage("a test sheet that finds your printer's offset", "", "calibrate"),
    "settings": Usage("show or keep your printer's settings", "", "settings --paper letter --offset 0.5,-1"),
    "schema": Usage("a JSON Schema for editors", "KIND?", "schema layout"),
}
_POSITIONALS: dict[str, dict[str, Any]] = {
    "GAME*": {
        "dest": "named_games",
        "nargs": "*",
        "metavar": "GAME",
        "help": "default: ./game.yaml, or else every bundled game",
    },
    "GAME": {"dest": "game", "metavar": "GAME", "help": "a bundled game, a folder, a YAML file or a table"},
    "GAME?": {"dest": "game", "nargs": "?", "metavar": "GAME", "help": "a game or a table to draw in each"},
    "GAME|URL": {"dest": "game", "metavar": "GAME|URL", "help": "a sheet's address, or a game that has pulled one"},
    "OPEN?": {"dest": "game", "nargs": "?", "metavar": "GAME", "help": "default: the start page"},
    "SELECTOR": {"dest": "selector", "metavar": "SELECTOR", "help": 'such as Rock or "[color=red]"'},
    "WORD": {"dest": "words", "nargs": "+", "metavar": "WORD", "help": "what the icon shows, such as sword"},
    "LANG": {"dest": "lang", "metavar": "LANG", "help": "a language's tag, such as fr, de or pt-BR"},
    "DIR": {"dest": "folder", "metavar": "DIR", "help": "a new or empty folder"},
    "KIND?": {"dest": "kind", "nargs": "?", "default": "spec", "choices": ("spec", "variant", "layout")},
}
_ARGPARSE: dict[str, dict[str, Any]] = {  # by the option's kind
    "value": {},
    "required": {"required": True},
    "repeated": {"action": "append"},
    "list": {"action": "append"},
    "flag": {"action": "store_true"},
    "switch": {"action": argparse.BooleanOptionalAction},
}


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Raises SystemExit after help, or on bad usage."""
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "cardgen", description="Print-and-play card games.", epilog=_EXAMPLES, formatter_class=style
    )
    parser.add_argument("--version", action="version", version=f"cardgen {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (job, positionals, example) in USAGES.items():
        epilog = f"example:\n  cardgen {example}"
        # No abbreviations: a later option could make one that a script relies on ambiguous.
        command = commands.add_parser(
            name, help=job, description=job, epilog=epilog, formatter_class=style, allow_abbrev=False
        )
        if name in arguments[:1]:
            for positional in positionals.split():
                command.add_argument(**_POSITIONALS[positional])
            options = options_for(name)
            for option in options:
                shown_as: dict[str, Any] = {"metavar": option.metavar} if option.metavar else {}
                command.add_argument(option.flag, help=option.help, **_ARGPARSE[option.kind] | shown_as)
            with_value = {option.flag for option in options if option.kind not in ("flag", "switch")}
            return command.parse_intermixed_args(_joined(arguments[1:], with_value), argparse.Namespace(command=name))
    return parser.parse_args(arguments or ["--help"])


def _joined(arguments: list[str], with_value: set[str]) -> list[str]:
    """argparse would take the value in `--offset -1,2` or `--count -2=4` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in with_value and re.match(r"-[\d.]", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
