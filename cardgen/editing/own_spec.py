"""A table or a folder of pictures gets a spec when an edit first needs one."""

from contextlib import suppress
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.model.game import About, Deck, Game
from cardgen.model.problems import BadValue, CardgenError, Problems, Source
from cardgen.model.units import CARD_SIZES
from cardgen.options.declared import Tweaks
from cardgen.pipeline.small_spec import small_spec
from cardgen.reading.files import is_file
from cardgen.reading.load import SPEC_NAMES, folder_of, game_name, is_spec, load_game
from cardgen.reading.tables.superseded import spec_places, tables_named_in
from cardgen.reading.themes import USUAL_THEME, find_theme


def own_spec(change: Change, path: Path, columns: tuple[str, ...] = ()) -> Path:
    """The game's spec. If `path` is none, one is written that prints the same; `columns` is `--columns`."""
    if not needs_spec(path):
        return path
    spec = next((place for place in _places(path) if not is_file(place) or _reads(place, path)), None)
    if spec is None:
        raise BadValue(f"other files have the names that the settings of {path.name} would take; rename it", "taken")
    if change.read(spec) is None:
        change.write(spec, small_spec(_as_read(path, columns), path, columns).encode())
    return spec


def needs_spec(path: Path) -> bool:
    return path.is_dir() or not (path.name in SPEC_NAMES or is_spec(path))


def spec_made_for(path: Path) -> Path:
    """What to open in place of a table that was given a spec. Any other path comes back as it is."""
    return next((place for place in _places(path) if is_file(place) and _reads(place, path)), path)


def _places(path: Path) -> list[Path]:
    return [path / SPEC_NAMES[0]] if path.is_dir() else spec_places(path)


def _reads(spec: Path, path: Path) -> bool:
    return path.is_dir() or path.name in tables_named_in(spec)


def _as_read(path: Path, columns: tuple[str, ...]) -> Game:
    """A table that cannot be read yet needs a spec too, to say what its columns are."""
    with suppress(CardgenError):
        return load_game(path, Problems(), Tweaks(columns=columns), stop=False)
    source, name = Source(path), game_name(path)
    game = Game(name, About(name), (), source, (folder_of(path),))
    theme = None if path.is_dir() else find_theme(USUAL_THEME, game)
    return game._replace(theme=theme, decks=(Deck("cards", CARD_SIZES["poker"], (), source, theme=theme),))
