"""What the Print view asks the user, drawn from the declared options, and what the answers come to."""

from typing import Any

from cardgen.model.game import Game
from cardgen.model.units import PAPER_SIZES, Size
from cardgen.options.declared import Options, Printing, options_for
from cardgen.options.option import options_of
from cardgen.options.read import read_options
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.settings import printing_for
from cardgen.reading.languages.finding import languages_of
from cardgen.server.printing.records import Records

_FOR_PICTURES = ("dpi",)
_INKS = ("full", "low")
_ASKED = {
    field: option
    for field, option in options_of(Printing).items()
    if option in options_for("build") and option.name not in _FOR_PICTURES
}


def in_language(game: Game, answers: Json) -> Game:
    """Only marked as that edition, which is enough to find its records. A language that it has lost is dropped."""
    tag = next((tag for tag, _ in languages_of(game) if tag == answers.get("lang")), "")
    return game._replace(language=game.language._replace(edition=tag))


def options_from(answers: Json, given: Options, game: Game, records: Records) -> Options:
    """The printer's answers are in the settings. The game's own are sent, or else are those of its last print."""
    last = records.downloaded or records.printed or {}
    answers = {"ink": last.get("ink"), "variant": last.get("variants"), **answers}
    own = {option.name: answers.get(option.name) for option in _ASKED.values() if option not in options_for("settings")}
    wanted = answers["variant"] if isinstance(answers["variant"], list) else []
    offered = [name for name in game.offered_variants if name in wanted]  # the page may not name a file
    variants = tuple(dict.fromkeys((*given.tweaks.variants, *offered)))
    tweaks = given.tweaks._replace(variants=variants, lang=in_language(game, answers).language.edition or None)
    return read_options(own)._replace(tweaks=tweaks)


def questions(options: Options) -> Json:
    """By each option's name. Those that are kept are the printer's, and hold for every game."""
    printing = printing_for(options)
    return {
        option.name: {
            "value": _as_typed(option.name, getattr(printing, field)),
            "choices": _INKS if option.name == "ink" else option.choices,
            "isSwitch": option.kind in ("flag", "switch"),
            "isKept": option in options_for("settings"),
            "help": option.help,
        }
        for field, option in _ASKED.items()
    }


def _as_typed(name: str, value: Any) -> str:
    if name == "ink":
        return _INKS[bool(value)]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Size):
        return next((paper for paper, size in PAPER_SIZES.items() if size == value), str(value))
    if isinstance(value, tuple):
        return ",".join(f"{each:g}" for each in value)
    return f"{value:g}" if isinstance(value, float) else str(value)
