"""Finding a theme: among those that come with cardgen, or in a game's folder."""

import os
from pathlib import Path

from cardgen.model.game import Game, Theme
from cardgen.model.problems import BadValue, quoted, suggestion
from cardgen.reading.files import THEMES, is_file, is_within

PLAIN = "plain"  # no theme: the `default` layout
USUAL_THEME = "modern"


def bundled_themes() -> list[Theme]:
    """The usual one first."""
    themes = [Theme(folder.name, folder) for folder in sorted(THEMES.iterdir()) if _is_theme(folder)]
    return sorted(themes, key=lambda theme: theme.name != USUAL_THEME)


def own_themes(game: Game) -> list[Theme]:
    folders = (folder for home in game.folders for folder in sorted((home / "themes").glob("*")))
    return [Theme(folder.name, folder) for folder in folders if _is_theme(folder)]


def means_plain(name: str) -> bool:
    return name.strip().lower() in (PLAIN, "none")


def find_theme(name: str, game: Game, anywhere: bool = False) -> Theme | None:
    """None is `plain`. A spec's theme lies in its game's folder; one on the command line may lie `anywhere`."""
    name = name.strip().replace("\\", "/")
    if means_plain(name):
        return None
    own = [
        folder for home in game.folders for folder in (home / "themes" / name, home / name) if is_within(folder, home)
    ]
    bundled = [] if "/" in name else [THEMES / name.lower()]
    for folder in (*own, *bundled, *([Path(name)] if anywhere else [])):
        if name and _is_theme(folder):
            folder = Path(os.path.abspath(folder))
            return Theme(folder.name, folder)
    if any(map(os.path.isdir, own)):
        raise BadValue(f"the folder {quoted(name)} is not a theme, since it has no card.yaml", "no-theme")
    known = [*(theme.name for theme in (*own_themes(game), *bundled_themes())), PLAIN]
    raise BadValue(f"there is no theme {quoted(name)}{suggestion(name, known)}", "no-theme")


def _is_theme(folder: Path) -> bool:
    return is_file(folder / "card.yaml")
