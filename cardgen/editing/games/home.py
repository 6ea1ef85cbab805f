"""The folder in which the editor keeps the games that it makes."""

import os
from pathlib import Path

from cardgen.model.names import file_name, slug, unused
from cardgen.model.problems import Source, refusal
from cardgen.reading.files import DATA, is_within
from cardgen.reading.load import folder_of

OUTPUT = "output"


def games_folder() -> Path:
    """It is made with the first game."""
    if chosen := os.environ.get("CARDGEN_GAMES"):
        return Path(os.path.abspath(os.path.expanduser(chosen)))
    from platformdirs import user_documents_path

    return user_documents_path() / "cardgen"


def free_folder(title: str) -> Path:
    """`tide-pool`, or else `tide-pool-2`. The name is also that of the game's PDFs."""
    home = games_folder()
    taken = {OUTPUT, *(name.casefold() for name in names_in(home))}
    return home / unused(file_name(slug(title), "game"), taken)


def is_bundled(game: Path) -> bool:
    return is_within(game, DATA)


def names_in(folder: Path) -> list[str]:
    """Without hidden files. A folder that is missing or closed to us has none."""
    try:
        return sorted((name for name in os.listdir(folder) if not name.startswith(".")), key=str.casefold)
    except (OSError, ValueError):
        return []


def out_folder(game: Path) -> Path:
    """Where `cardgen build .` writes, so that both know what was printed. A bundled game's is in the games folder."""
    out = (games_folder() if is_bundled(game) else folder_of(game)) / OUTPUT
    if out.is_symlink():
        raise refusal("is a link, and may have come with the game; remove it", Source(out), code="output-link")
    return out
