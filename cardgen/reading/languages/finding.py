"""Where a game's translations lie, and which languages it has."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.model.language import ENGLISH, as_tag, base_of, with_parents
from cardgen.model.problems import as_argument, shown_path
from cardgen.reading.files import DATA, is_file, is_within

FOLDER, CATALOGUES = "translations", "locales"
ENDINGS = (".csv", ".tsv", ".txt", ".ods", ".xlsx")  # cardgen writes the first; the others are what it gets saved as
RULEBOOK_ENDING = ".md"


class Home(NamedTuple):
    """A folder of translations, and how its files for one game begin."""

    folder: Path
    prefix: str

    def table(self, tag: str, ending: str = ENDINGS[0]) -> Path:
        return self.folder / f"{self.prefix}{tag}{ending}"

    def rulebook(self, name: str, tag: str) -> Path:
        return self.folder / f"{self.prefix}{name}.{tag}{RULEBOOK_ENDING}"

    def tables(self) -> list[tuple[str, Path]]:
        """With their languages, in the order of `ENDINGS`."""
        found = []
        for path in self.files():
            if path.suffix.lower() in ENDINGS and (tag := as_tag(path.stem[len(self.prefix) :])):
                found.append((tag, path))
        return sorted(found, key=lambda pair: ENDINGS.index(pair[1].suffix.lower()))

    def files(self) -> list[Path]:
        names = sorted(os.listdir(self.folder)) if os.path.isdir(self.folder) else []
        paths = (self.folder / name for name in names if name.casefold().startswith(self.prefix.casefold()))
        return list(filter(self.holds, paths))

    def holds(self, path: Path) -> bool:
        return is_file(path) and is_within(path, self.folder.parent)


class Offered(NamedTuple):
    tag: str  # empty for the original
    name: str  # in that language


def homes_of(game: Game) -> list[Home]:
    """The last one wins, and is the one to write to. An installed game's is in the current folder."""
    folder, file = game.folders[-1], game.source.file
    has_folder_to_itself = file == folder or file.stem == "game"
    own = Home(folder / FOLDER, "" if has_folder_to_itself else f"{game.name}.")
    is_checkout = Path.cwd() == DATA.parent and DATA.parent.name != "bundled"
    if folder.parent != DATA or is_checkout:
        return [own]
    return [own, Home(Path.cwd() / FOLDER, f"{game.name}.")]


def translate_command(game: Game, tag: str) -> str:
    """As it can be typed from the current folder."""
    folder, file = game.folders[-1], game.source.file
    is_its_spec = file.stem == "game" and game.has_spec
    typed = game.name if is_its_spec and folder.parent == DATA else shown_path(folder if is_its_spec else file)
    return f"cardgen translate {as_argument(typed)} {tag}"


def rulebook_copy(game: Game, name: str, tag: str) -> Path | None:
    return next((path for home in reversed(homes_of(game)) if home.holds(path := home.rulebook(name, tag))), None)


def files_for_a_copy(game: Game) -> dict[Path, Path]:
    """Its translations and catalogues, by the paths that they have in a game's own folder."""
    files: dict[Path, Path] = {}
    for home in homes_of(game):
        files |= {Path(FOLDER, path.name[len(home.prefix) :]): path for path in home.files()}
        files |= {Path(CATALOGUES, path.name): path for path in Home(home.folder.with_name(CATALOGUES), "").files()}
    return files


def translated_tags(game: Game) -> list[str]:
    in_columns = [tag for deck in game.decks for tag in deck.translation_columns.values()]
    return sorted({*in_columns, *(tag for home in homes_of(game) for tag, _ in home.tables())})


def tags_for(asked: str, available: list[str]) -> list[str]:
    """Those that serve, the best first: `fr` serves `fr-CA`, and `pt-BR` serves `pt` if it is the only Portuguese."""
    kin = [tag for tag in available if base_of(tag) == asked]
    return [tag for tag in with_parents(asked) if tag in available] or (kin if len(kin) == 1 else [])


def languages_of(game: Game) -> list[Offered]:
    """The original first."""
    from cardgen.language.facts import own_name

    tags = translated_tags(game)
    original = game.language.original or ("" if ENGLISH in tags else ENGLISH)
    others = [Offered(tag, own_name(tag)) for tag in tags if tag != original]
    return [Offered("", own_name(original) if original else "As written"), *others]
