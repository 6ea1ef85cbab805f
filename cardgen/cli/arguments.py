"""The commands and their options."""

import argparse
import re

from cardgen import __version__

_EXAMPLES = """examples:
  cardgen build shifumi                      everything for one game, in output/shifumi/
  cardgen build cards.csv --paper letter     a prototype from a spreadsheet
  cardgen build shifumi --count Rock=3       change a count and build again
  cardgen odds shifumi "[kind=wild]"         the chance of a wild in the opening hand
  cardgen new my-game                        a starter to edit
  cardgen preview my-game                    see it in the browser as you edit

GAME is a bundled game's name, a folder with a game.yaml, a YAML file, a table (CSV, TSV, XLSX, ODS) or a folder
of card pictures. A SELECTOR is a card's name, conditions, or both: Rock, "[color=red]", "Rock[color=red]"."""

_OPTIONS: dict[str, dict[str, str]] = {
    "variant": {"action": "append", "metavar": "NAME", "help": "apply a variant of the spec, or a variant file"},
    "count": {"action": "append", "metavar": "SELECTOR=N", "help": "N copies of each card selected"},
    "out": {"default": "output", "metavar": "DIR", "help": "where the files go (default: output)"},
    "only": {"action": "append", "metavar": "KINDS", "help": "a comma list of sheets, png, rules, board, box, guide"},
    "paper": {"help": "a4, letter, legal, a3, or a size such as 210x297mm (default: your country's)"},
    "margin": {"metavar": "MM", "help": "the edge that your printer cannot reach (default: 6.35)"},
    "backs": {"metavar": "MODE", "help": "duplex (default), duplex-short, separate, fold or none"},
    "offset": {"metavar": "X,Y", "help": "move the backs this many mm right and down; see `cardgen calibrate`"},
    "size": {"help": "the cards' size: poker, bridge, mini, tarot, square..., or 57x87mm"},
    "gap": {"metavar": "MM", "help": "room between cards, filled with bleed (default: 0, one shared cut)"},
    "dpi": {"help": "resolution of the PNGs (default: 300)"},
    "ink": {"help": "full (default) or low"},
    "bleed": {"help": "whether finished pictures include bleed: auto (default), yes or no"},
    "font": {"help": "a font file, or an installed font's name, for all text"},
    "select": {"action": "append", "metavar": "SELECTOR", "help": "print only these cards"},
    "since": {"metavar": "MANIFEST", "help": "print only what changed since that manifest.json, or since `printed`"},
    "strict": {"action": "store_true", "help": "warnings become errors, and nothing is written"},
    "json": {"action": "store_true", "help": "print JSON, for programs"},
    "against": {"action": "append", "metavar": "FILE", "help": "a further text or Markdown file that lists counts"},
    "hand": {"metavar": "N", "help": "cards drawn (default: the game's opening hand)"},
    "at-least": {"metavar": "K", "help": "how many of them are wanted (default: 1)"},
    "deck": {"metavar": "NAME", "help": "the deck to draw from, where several hold such cards"},
    "from": {"metavar": "GAME", "help": "copy this game, in place of the starter"},
    "port": {"metavar": "N", "help": "the port to listen on (default: a free one)"},
    "no-browser": {"action": "store_true", "help": "do not open the page"},
    "base-url": {"metavar": "URL", "help": "for tts: where you will upload the images"},
}
_GAME = "variant count"
_LOOK = "size ink bleed font"
_PRINTER = "paper margin backs reverse-backs offset"
# Each command: what it does, its positional arguments, its options, and an example.
_COMMANDS = {
    "build": (
        "write everything that a game needs to output/GAME/",
        "GAME*",
        f"{_GAME} out only {_PRINTER} gap dpi {_LOOK} select since strict",
        "build shifumi --only sheets --paper letter --backs separate",
    ),
    "games": ("the bundled games, with their counts and variants", "", "json", "games"),
    "list": ("the cards and their counts", "GAME", f"{_GAME} size json", "list shifumi --count Rock=3"),
    "check": (
        "do the counts match the documents, and the game's own rules?",
        "GAME*",
        f"{_GAME} against json",
        "check my-game --against box-text.txt",
    ),
    "odds": (
        "the exact chance of drawing some cards",
        "GAME SELECTOR",
        f"{_GAME} hand at-least deck json",
        'odds shifumi "[color=red]" --hand 7 --at-least 3',
    ),
    "printed": ("remember the last build as the one on the table", "GAME", f"{_GAME} out", "printed my-game"),
    "new": ("make a game folder to edit", "DIR", "from", "new my-game --from shifumi"),
    "preview": (
        "see and tweak a game in the browser",
        "GAME",
        f"{_GAME} port no-browser paper {_LOOK}",
        "preview shifumi",
    ),
    "export": (
        "files for Tabletop Simulator or a print shop",
        "GAME",
        f"to {_GAME} out base-url dpi {_LOOK} strict",
        "export shifumi --to mpc",
    ),
    "calibrate": ("a test sheet that finds your printer's offset", "", "out paper margin backs offset", "calibrate"),
    "settings": ("show or keep your printer's settings", "", _PRINTER, "settings --paper letter --offset 0.5,-1"),
    "schema": ("a JSON Schema for editors", "KIND?", "", "schema layout"),
}
_POSITIONALS: dict[str, dict[str, object]] = {
    "GAME*": {
        "dest": "games",
        "nargs": "*",
        "metavar": "GAME",
        "help": "default: ./game.yaml, or else every bundled game",
    },
    "GAME": {"dest": "game", "metavar": "GAME", "help": "a bundled game, a folder, a YAML file or a table"},
    "SELECTOR": {"dest": "selector", "metavar": "SELECTOR", "help": 'such as Rock or "[color=red]"'},
    "DIR": {"dest": "folder", "metavar": "DIR", "help": "a new or empty folder"},
    "KIND?": {"dest": "kind", "nargs": "?", "default": "spec", "choices": ("spec", "variant", "layout")},
}
_SPECIAL: dict[str, dict[str, object]] = {
    "to": {"required": True, "help": "tts, mpc (MakePlayingCards), tgc (The Game Crafter) or pdf (a card a page)"},
    "reverse-backs": {
        "action": argparse.BooleanOptionalAction,
        "help": "with --backs separate: last sheet first, for printers that stack face up",
    },
}


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Raises SystemExit after help, or on bad usage."""
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "cardgen", description="Print-and-play card games.", epilog=_EXAMPLES, formatter_class=style
    )
    parser.add_argument("--version", action="version", version=f"cardgen {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (job, positionals, options, example) in _COMMANDS.items():
        epilog = f"example:\n  cardgen {example}"
        # No abbreviations: a later option could make one that a script relies on ambiguous.
        command = commands.add_parser(
            name, help=job, description=job, epilog=epilog, formatter_class=style, allow_abbrev=False
        )
        if name in arguments[:1]:
            for positional in positionals.split():
                command.add_argument(**_POSITIONALS[positional])  # type: ignore[arg-type]
            for option in options.split():
                command.add_argument(f"--{option}", **(_SPECIAL.get(option) or _OPTIONS[option]))
            return command.parse_intermixed_args(_joined(arguments[1:]), argparse.Namespace(command=name))
    return parser.parse_args(arguments or ["--help"])


def _joined(arguments: list[str]) -> list[str]:
    """argparse would take the value in `--offset -1,2` or `--count -2=4` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-[\d.]", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
