"""From whatever the user names as GAME to a Game."""

import os
from pathlib import Path

from cardgen.model.game import Game
from cardgen.model.names import file_name, is_picture
from cardgen.model.problems import BadValue, Problems, Source, quoted, refusal, suggestion
from cardgen.options.declared import Tweaks
from cardgen.reading.deck_files import DeckFiles
from cardgen.reading.decks import Draft, from_outside
from cardgen.reading.file_kinds import check_ending, is_meant_as_spec
from cardgen.reading.files import DATA, is_file, is_yaml, read_text
from cardgen.reading.languages.edition import in_language, knows_languages, with_originals
from cardgen.reading.play.numbers import with_numbers
from cardgen.reading.schema import Block
from cardgen.reading.spec import as_block, game_of
from cardgen.reading.spec_keys import SPEC
from cardgen.reading.tables.superseded import report_successor
from cardgen.reading.tweaks import tweaked
from cardgen.reading.yaml_file import documents_in, only_document

SPEC_NAMES = ("game.yaml", "game.yml")
NO_TWEAKS = Tweaks()


def bundled_games() -> list[str]:
    return sorted(folder.name for folder in DATA.iterdir() if spec_in(folder))


def default_games() -> list[str]:
    return ["."] if spec_in(Path()) else bundled_games()


def locate(game: str | Path) -> Path:
    """The spec, table or folder of pictures that GAME means."""
    path = Path(os.path.abspath(game))
    if is_file(path):
        return path
    if spec := spec_in(path):
        return spec
    name = str(game)
    by_name = None
    if Path(name).name == name:
        by_name = spec_in(Path("data", name).absolute()) or spec_in(DATA / name.lower())
    if os.path.isdir(path) and (not by_name or _holds_pictures(path)):
        return path
    if by_name:
        return by_name
    nearby = os.listdir(path.parent) if os.path.isdir(path.parent) else []
    hint = suggestion(path.name, bundled_games() + nearby)
    raise refusal(f"there is no game, file or folder {quoted(name, 200)}{hint}", code="no-game")


def folder_of(path: Path) -> Path:
    """A game's own, from what `locate` gives."""
    return path if path.is_dir() else path.parent


def game_name(path: Path) -> str:
    """What its output folder is called."""
    named = path.parent.name if path.name in SPEC_NAMES else path.name if path.is_dir() else path.stem
    return file_name(named, "game")


def load_game(game: str | Path, problems: Problems, tweaks: Tweaks = NO_TWEAKS, stop: bool = True) -> Game:
    """Raises CardgenError with all the faults that reading finds.

    With `stop=False` it returns what it could read if that has cards, so that later stages add their faults.
    """
    path = locate(game)
    loaded = None
    with problems.at(Source(path)):
        loaded = _load(path, problems, tweaks)
    if stop or loaded is None:
        problems.stop_on_errors()
    assert loaded is not None
    return loaded


def is_spec(path: Path) -> bool:
    """As against a table, a list of cards or a folder of pictures."""
    return read_spec(path, Problems()) is not None


def _load(path: Path, problems: Problems, tweaks: Tweaks) -> Game:
    folder = folder_of(path)
    spec = read_spec(path, problems)
    files = DeckFiles(folder, problems, tweaks.columns, spec)
    if spec is not None:
        draft = Draft(files.declared, problems)
        draft.fill(files.cards)
        files.report_unused_rows(draft.cards)
    else:
        spec, found = Block(Source(path)), files.without_spec(path)
        report_successor(path, problems)
        draft = Draft({name: Block(spec.source) for name in found}, problems)
        draft.take(from_outside(card, name) for name, cards in found.items() for card in cards)
    files.report_unused_columns()
    if knows_languages(spec, tweaks):
        draft.cards = with_originals(draft.cards)
    if not draft.cards:
        problems.stop_on_errors()
        raise BadValue("there are no cards in it", "no-cards")
    untweaked = list(draft.cards)
    game = tweaked(game_of(spec, game_name(path), folder, problems), draft, spec, files, tweaks, problems)
    game = with_numbers(game, untweaked, spec.get("language", ""), problems)
    if "board" in spec or "boards" in spec:
        from cardgen.reading.boards.read import read_boards

        game = game._replace(boards=read_boards(spec, game, problems))
    return in_language(game, spec, tweaks, problems)


def read_spec(path: Path, problems: Problems) -> Block | None:
    """None for a file or folder that is no spec."""
    if not is_yaml(path):
        return None
    text, found = read_text(path), Problems()
    check_ending(text, path.suffix.lower())
    documents = documents_in(text, path, found)
    if not is_meant_as_spec(documents[0], path.name in SPEC_NAMES):
        return None
    problems.extend(found)
    return as_block(only_document(documents), SPEC, problems)


def spec_in(folder: Path) -> Path | None:
    return next((folder / name for name in SPEC_NAMES if is_file(folder / name)), None)


def _holds_pictures(folder: Path) -> bool:
    names = os.listdir(folder)
    is_output = "manifest.json" in names  # as after `--out .`
    return not is_output and any(is_picture(name) and not name.startswith(".") for name in names)
