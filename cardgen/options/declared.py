"""The options. Each is a field of the record that takes it to where it is used, and is declared nowhere else."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from cardgen.model.language import parse_tag
from cardgen.model.pieces import SHAPES
from cardgen.model.units import INCH, PAPER_SIZES, Size, parse_distance, parse_piece_size
from cardgen.model.values import parse_flag
from cardgen.options import parsers
from cardgen.options.option import Option, one_of, options_of

KINDS = ("sheets", "png", "rules", "board", "box", "guide", "credits")
BACK_MODES = ("duplex", "duplex-short", "separate", "fold", "none")
EXPORTS = ("tts", "mpc", "tgc", "pdf", "cut")
MARKS = ("crosses", "edges", "lines", "none", "silhouette")
_READ_A_GAME = "build export list check odds playtest printed translate preview themes"
_DRAW = "build export preview"
_PRINT = "build export calibrate settings"


def _flag(commands: str, help: str, in_python: bool = True) -> Option:
    return Option(commands, help, parse_flag, kind="flag", default=False, in_python=in_python)


def _is_low(ink: str) -> bool:
    return one_of("full", "low")(ink) == "low"


class Tweaks(NamedTuple):
    """What changes a game as it is read."""

    variants: Annotated[
        tuple[str, ...],
        Option(_READ_A_GAME, "apply a variant of the spec, or a variant file", str, "NAME", "repeated", "variant"),
    ] = ()
    counts: Annotated[
        tuple[tuple[str, int], ...],
        Option(
            _READ_A_GAME,
            "N copies of each card selected",
            parsers.selector_and_count,
            "SELECTOR=N",
            "repeated",
            "count",
        ),
    ] = ()
    columns: Annotated[
        tuple[str, ...],
        Option(
            f"{_READ_A_GAME} new",
            "what a table's columns are: name=Beast,cost=Mana; or, with no headers, name,count,text",
            str,
            "ROLES",
            "list",
        ),
    ] = ()
    theme: Annotated[
        str | None,
        Option(
            f"{_DRAW} list translate",
            "how cards with no layout look: a name from `cardgen themes`, or a folder",
            str,
            "NAME",
        ),
    ] = None
    numbered: Annotated[bool, _flag(f"{_DRAW} list", "give each copy its own number, which a theme prints as 7/54")] = (
        False
    )
    size: Annotated[
        Size | None,
        Option(
            f"{_DRAW} list themes",
            "the cards' size: poker, bridge, mini, tarot, square..., or 57x87mm",
            parse_piece_size,
        ),
    ] = None
    shape: Annotated[
        str | None, Option(f"{_DRAW} list themes", "their shape: rectangle, circle or hexagon", one_of(*SHAPES))
    ] = None
    bleed: Annotated[
        str | None,
        Option(
            _DRAW, "whether finished pictures include bleed: auto (default), yes or no", one_of("auto", "yes", "no")
        ),
    ] = None
    font: Annotated[str | None, Option(_DRAW, "a font file, or an installed font's name, for all text")] = None
    lang: Annotated[
        str | None,
        Option(
            f"{_DRAW} list printed themes calibrate page", "the language to print in, such as fr", parse_tag, "LANG"
        ),
    ] = None
    is_translating: bool = False  # so that its texts are gathered before it has any translation
    # A table with no spec gets its theme's backs only with `--backs`, as they double the printing.
    wants_backs: bool = False


class Printing(NamedTuple):
    """How it is put on paper, or into pictures."""

    paper: Annotated[
        Size,
        Option(
            f"{_PRINT} preview page",
            "a4, letter, legal, a3, or a size such as 210x297mm (default: your country's)",
            parsers.paper,
        ),
    ] = PAPER_SIZES["a4"]
    margin: Annotated[
        float, Option(_PRINT, "the edge that your printer cannot reach (default: 6.35)", parse_distance, "MM")
    ] = INCH / 4
    backs: Annotated[
        str,
        Option(f"{_PRINT} page", "duplex (default), duplex-short, separate, fold or none", one_of(*BACK_MODES), "MODE"),
    ] = "duplex"
    reverse_backs: Annotated[
        bool,
        Option(
            "build export settings",
            "with --backs separate: last sheet first, for printers that stack face up",
            parse_flag,
            kind="switch",
        ),
    ] = False
    offset: Annotated[
        tuple[float, float],
        Option(_PRINT, "move the backs this many mm right and down; see `cardgen calibrate`", parsers.offset, "X,Y"),
    ] = (0, 0)
    gap: Annotated[
        float,
        Option(
            "build export", "room between cards, filled with bleed (default: 0, one shared cut)", parse_distance, "MM"
        ),
    ] = 0
    marks: Annotated[
        str,
        Option(
            "build export settings",
            "where to cut: crosses (default), edges (nothing on any card), lines, none, or silhouette (a cutter)",
            one_of(*MARKS),
            "STYLE",
        ),
    ] = "crosses"
    dpi: Annotated[int, Option("build export", "resolution of the PNGs (default: 300)", parsers.dpi)] = 300
    low_ink: Annotated[bool, Option(f"{_DRAW} themes page", "full (default) or low", _is_low, name="ink")] = False
    base_url: Annotated[
        str | None, Option("export", "for tts: where you will upload the images", parsers.address, "URL")
    ] = None

    @property
    def flip_edge(self) -> str:
        return "short" if self.backs == "duplex-short" else "long"

    @property
    def is_cut_flat(self) -> bool:
        """A cutter that reads marks cannot take a folded sheet, so backs are glued on afterwards."""
        return self.backs == "fold" and self.marks == "silhouette"

    @property
    def paper_name(self) -> str:
        names = (name.capitalize() for name, size in PAPER_SIZES.items() if size == self.paper.upright())
        return next(names, str(self.paper))


class Playing(NamedTuple):
    """How bots play it."""

    players: Annotated[
        int | None, Option("playtest", "how many play (default: 4, if the game allows)", parsers.counting_number, "N")
    ] = None
    games: Annotated[
        int, Option("playtest", "how many games each kind of bot plays (default: 2000)", parsers.counting_number, "N")
    ] = 2000
    seed: Annotated[int, Option("playtest", "the same seed gives the same games (default: 1)", parsers.seed, "N")] = 1
    bots: Annotated[
        str, Option("playtest", "both (default), sensible or random", one_of("both", "sensible", "random"), "KIND")
    ] = "both"
    counters: Annotated[
        int, Option("playtest", "how often a counter comes in time (default: 50)", parsers.percent, "PERCENT")
    ] = 50
    bluffs: Annotated[
        int, Option("playtest", "how often a bot bluffs, and challenges (default: 0)", parsers.percent, "PERCENT")
    ] = 0
    mistakes: Annotated[
        int,
        Option("playtest", "how often it misses a call or counters wrongly (default: 0)", parsers.percent, "PERCENT"),
    ] = 0
    show: Annotated[
        int | None, Option("playtest", "print game N move by move, in place of figures", parsers.counting_number, "N")
    ] = None


class Options(NamedTuple):
    """All that one command is asked for."""

    tweaks: Tweaks
    printing: Mapping[str, Any]  # only what was given, by the fields of `Printing`; the settings supply the rest
    playing: Playing = Playing()
    to: Annotated[
        str | None,
        Option(
            "export",
            "tts, mpc (MakePlayingCards), tgc (The Game Crafter), pdf (a card a page) or cut (outlines for a cutter)",
            one_of(*EXPORTS),
            kind="required",
        ),
    ] = None
    out: Annotated[
        Path | None,
        Option(
            "build export printed themes calibrate",
            "where the files go (default: output)",
            Path,
            "DIR",
            default="output",
        ),
    ] = None
    only: Annotated[
        tuple[str, ...], Option("build", f"a comma list of {', '.join(KINDS)}", one_of(*KINDS), "KINDS", "list")
    ] = ()
    select: Annotated[
        tuple[str, ...], Option("build export", "print only these cards", str, "SELECTOR", "repeated")
    ] = ()
    since: Annotated[
        str | None,
        Option("build export", "print only what changed since that manifest.json, or since `printed`", str, "MANIFEST"),
    ] = None
    strict: Annotated[bool, _flag("build export", "warnings become errors, and nothing is written")] = False
    against: Annotated[
        tuple[Path, ...], Option("check", "a further text or Markdown file that lists counts", Path, "FILE", "repeated")
    ] = ()
    hand: Annotated[
        int | None, Option("odds", "cards drawn (default: the game's opening hand)", parsers.whole_number, "N")
    ] = None
    at_least: Annotated[
        int, Option("odds", "how many of them are wanted (default: 1)", parsers.whole_number, "K", default=1)
    ] = 1
    deck: Annotated[str | None, Option("odds", "the deck to draw from, where several hold such cards", str, "NAME")] = (
        None
    )
    original: Annotated[
        str | None, Option("new", "copy this game, in place of the starter", str, "GAME", name="from")
    ] = None
    rules: Annotated[bool, _flag("new", "add a rulebook to fill in: to the game in DIR, or to the new copy")] = False
    catalogue: Annotated[bool, _flag("translate", "write a file of cardgen's own printed words instead")] = False
    port: Annotated[
        int, Option("preview edit", "the port to listen on (default: a free one)", parsers.whole_number, "N")
    ] = 0
    contact_sheet: Annotated[
        Path | None, Option("icons", "draw them, with their names, in this PNG or PDF", Path, "FILE", name="sheet")
    ] = None
    into: Annotated[
        Path | None, Option("pull", "the table to keep it in (default: cards.csv, or a free name)", Path, "FILE")
    ] = None
    no_browser: Annotated[bool, _flag("preview edit", "do not open the page")] = False
    json: Annotated[
        bool, _flag("games themes icons list check odds playtest", "print JSON, for programs", in_python=False)
    ] = False

    @property
    def out_folder(self) -> Path:
        return self.out or Path("output")


OPTIONS = [option for record in (Tweaks, Printing, Playing, Options) for option in options_of(record).values()]


def options_for(command: str) -> list[Option]:
    return [option for option in OPTIONS if command in option.commands.split()]
