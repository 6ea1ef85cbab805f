"""The rulebook, the component lists and the box's facts, as files to change."""

import re
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.games.creating import one_line
from cardgen.editing.rules.component_list import LIST_FILE, component_list
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.game import About, Game
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.model.units import parse_choice
from cardgen.products.rulebook.kinds import kinds_of
from cardgen.products.rulebook.mentions import warn_of_unmentioned
from cardgen.products.rulebook.skeleton import entries_for, skeleton
from cardgen.reading.files import TEMPLATES, read_text

_RULES_FILE = "rules.md"
_CARD_ENTRY = re.compile(r"^\{% call beside\(.*?\{% endcall %\}", re.MULTILINE | re.DOTALL)
_EMPTY_REFERENCE = re.compile(r"\{% call reference\(\) %\}\s*## .*\s*\{% endcall %\}\s*")
_EMPTY_SECTION = re.compile(r"^## .*\s*(?=^## |^\{% call reference\(\) %\}\s*## |\Z)", re.MULTILINE)
_ITALIC = re.compile(r"(?<!\*)\*\w[^*\n]+\*$", re.MULTILINE)


def name_of(document: Path, game: Game) -> str:
    """From the game's folder. One that comes with cardgen goes by the name that a copy of it has there."""
    folder = game.folders[-1]
    return document.relative_to(folder if document.is_relative_to(folder) else TEMPLATES).as_posix()


def write_document(change: Change, game: Game, name: str, text: str) -> None:
    documents = filter(None, (game.rulebook, *game.documents))
    if name not in (name_of(document, game) for document in documents):
        raise BadValue(f"{quoted(name)} is no longer this game's rulebook or list", "no-file")
    change.write_text(game.folders[-1] / name, text)


def start_rulebook(change: Change, game: Game, spec: Path) -> None:
    if game.rulebook:
        raise BadValue("this game has a rulebook already", "changed-meanwhile")
    _start(change, spec, "rulebook", _RULES_FILE, skeleton(game))


def explain_missing(change: Change, game: Game) -> None:
    """Each kind of card that the rulebook never mentions gets a place, after the last card that has one."""
    problems = Problems()
    warn_of_unmentioned(game, problems)
    places = {problem.source for problem in problems if problem.code == "not-in-rulebook"}
    present = game.present
    missing = [kind for kind in kinds_of(present) if kind.cards[0].source in places]
    if game.rulebook and missing:
        text = read_text(game.rulebook)
        end = max((found.end() for found in _CARD_ENTRY.finditer(text)), default=len(text.rstrip()))
        longer = f"{text[:end]}\n\n{entries_for(missing, present)}{text[end:]}"
        write_document(change, game, name_of(game.rulebook, game), longer)


def prompts_of(game: Game) -> list[str]:
    """The lines of a new rulebook that are there to be written over."""
    return sorted(set(_ITALIC.findall(skeleton(game))))


def unwritten_lines(game: Game) -> int:
    if game.rulebook is None:
        return 0
    prompts = tuple(prompts_of(game))
    return sum(line.endswith(prompts) for line in read_text(game.rulebook).split("\n"))


def drop_unwritten(change: Change, game: Game) -> None:
    """Takes out the lines that are still to be written over, and the sections that are then empty."""
    if game.rulebook:
        prompts = tuple(prompts_of(game))
        text = "\n".join(line for line in read_text(game.rulebook).split("\n") if not line.endswith(prompts))
        text = _EMPTY_SECTION.sub("", _EMPTY_REFERENCE.sub("", text))
        write_document(change, game, name_of(game.rulebook, game), text)


def count_components(change: Change, game: Game, spec: Path, name: str = "") -> None:
    """Writes that list anew from the cards, or else the game's first list."""
    if name:
        write_document(change, game, name, component_list(game))
    elif game.documents:
        raise BadValue("this game has a list already", "changed-meanwhile")
    else:
        _start(change, spec, "documents", LIST_FILE, component_list(game))


def set_fact(change: Change, spec: Path, fact: str, typed: str) -> None:
    keys, key = YamlFile(change, spec), (parse_choice(fact, About._fields),)
    if text := one_line(typed):
        keys.set(key, text)
    elif keys.get(key) is not None:
        keys.remove(key)


def _start(change: Change, spec: Path, key: str, usual_name: str, text: str) -> None:
    """A file of the usual name is found without its key."""
    path, keys = change.unused(spec.parent / usual_name), YamlFile(change, spec)
    change.write_text(path, text)
    if path.name != usual_name or keys.get((key,)) is not None:
        keys.set((key,), path.name)
