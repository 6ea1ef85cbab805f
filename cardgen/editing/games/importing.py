"""A new game from files that were dropped on the start page. They are copied, and the originals are left alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from cardgen.editing.change import Change
from cardgen.editing.games.creating import one_line, themed_game
from cardgen.editing.pulling.pull import pull_into
from cardgen.editing.tables.writing import csv_bytes
from cardgen.model.names import PICTURE_ENDINGS, capitalised, file_name, slug, unused
from cardgen.model.problems import BadValue, CardgenError, Problem, Problems, quoted, some_of
from cardgen.pipeline.starter import Contents
from cardgen.reading.file_kinds import TABLE_ENDINGS, WORKBOOK_ENDINGS
from cardgen.reading.load import SPEC_NAMES, is_spec, load_game
from cardgen.reading.tables.column_choice import ColumnChoice
from cardgen.reading.tables.read import chosen_worksheets
from cardgen.reading.tables.worksheet import Reporter

Files = dict[str, bytes]  # by name
_TABLE = "cards.csv"
_LONGEST_ENDING = 10
_OPEN_IT = "choose “Open another game”, and find the folder"
_KEPT_NAMES = (*SPEC_NAMES, "rules.md", "components.md")  # a spec gives these a meaning of their own


def game_from_files(title: str, dropped: Sequence[tuple[str, bytes]], are_whole_cards: bool = False) -> Path:
    """Each table gives decks, and pictures that come with one are its art. Pictures alone are a card each."""
    tables, pictures = _sorted(dropped)
    art: Contents = {Path("art", name): data for name, data in pictures.items()}
    if tables:
        return themed_game(title, _decks_of(tables), {**art, **{Path(name): data for name, data in tables.items()}})
    if are_whole_cards:
        if len({name.casefold() for name, _ in dropped}) < len(dropped):  # as from folders of fronts and of backs
            raise BadValue(f"some of these pictures have the same name; {_OPEN_IT}", "same-name")
        with _scratch(pictures) as folder:
            load_game(folder, Problems(), stop=False)
        cards: Contents = {Path("cards", name): data for name, data in pictures.items()}
        return themed_game(title, {"cards": {"folder": "cards"}}, cards, is_themed=False)
    rows = [["Name", "Count", "Type", "Text", "Image"], *([_card_name(name), "1", "", "", name] for name in pictures)]
    return themed_game(title, {"cards": {"table": _TABLE}}, {**art, Path(_TABLE): csv_bytes(rows)})


def fetched_sheet(address: str) -> Files:
    """A published sheet whose address the user has just typed: its table, and the record of where that came from."""
    with _scratch({}) as folder:
        change = Change(folder)
        pull_into(change, address, change.folder / _TABLE, typed_by_user=True)
        return {path.name: data for path, (_, data) in change.files.items() if data is not None}


def game_from_sheet(title: str, fetched: Files) -> Path:
    files: Contents = {Path(name): data for name, data in fetched.items()}
    return themed_game(title, _decks_of({_TABLE: fetched[_TABLE]}), files)


def safe_name(dropped: str) -> str:
    """Without any folder, and with its ending kept however long the rest is."""
    name = PurePosixPath(one_line(dropped).replace("\\", "/"))
    ending = name.suffix if name.suffix[1:].isalnum() and len(name.suffix) < _LONGEST_ENDING else ""
    return file_name(name.name.removesuffix(ending)) + ending


def _sorted(dropped: Sequence[tuple[str, bytes]]) -> tuple[Files, Files]:
    """Into tables and pictures, under names that are safe and all different."""
    tables: Files = {}
    pictures: Files = {}
    others: list[str] = []
    taken: dict[str, set[str]] = {}  # by ending
    for kept in map(PurePosixPath, _KEPT_NAMES):
        taken.setdefault(kept.suffix, set()).add(kept.stem)
    for original, data in dropped:
        name = PurePosixPath(safe_name(original))
        ending = name.suffix.lower()
        if ending in (*PICTURE_ENDINGS, *TABLE_ENDINGS):
            files = pictures if ending in PICTURE_ENDINGS else tables
            files[unused(name.stem, taken.setdefault(ending, set())) + name.suffix] = data
        else:
            others.append(quoted(name.name))
    if others or not dropped:
        wanted = "a spreadsheet (XLSX, ODS or CSV) or pictures (PNG, JPEG, WebP or SVG)"
        raise BadValue(
            f"cardgen cannot make cards of {some_of(others, 3) or 'that'}; give it {wanted}", "wrong-file-kind"
        )
    return tables, pictures


def _decks_of(tables: Files) -> dict[str, dict[str, str]]:
    """A table with faults is taken if it has any cards, since the editor is the place to mend them."""
    found: list[tuple[str, dict[str, str]]] = []
    with _scratch(tables) as folder:
        for name in tables:
            if is_spec(folder / name):
                raise BadValue(f"that is part of a game that is already made; {_OPEN_IT}", "wrong-file-kind")
            decks = load_game(folder / name, Problems(), stop=False).decks
            if len(decks) > 1:
                found += [(deck.name, {"table": name, "sheet": deck.name}) for deck in decks]
            else:
                by_file = slug(Path(name).stem) if len(tables) > 1 else ""
                found.append((_sheet_name(folder / name) or by_file, {"table": name}))
    taken: set[str] = set()
    return {unused(deck or "cards", taken): keys for deck, keys in found}


def _sheet_name(table: Path) -> str:
    """Of a workbook's cards, unless it is one that a program gave, such as Sheet1 or Feuil1."""
    if table.suffix.lower() not in WORKBOOK_ENDINGS:
        return ""
    sheets, _ = chosen_worksheets(ColumnChoice(), None, Reporter(table, Problems()))
    name = slug(sheets[0].name)
    return "" if name == "sheet" or name[-1:].isdigit() else name


def _card_name(picture: str) -> str:
    words = " ".join(Path(picture).stem.replace("_", " ").replace("-", " ").split())
    return capitalised(words)


@contextmanager
def _scratch(files: Files) -> Iterator[Path]:
    """A folder to read them in. Its path is left out of what is said about them."""

    def without_folder(problem: Problem) -> Problem:
        source = problem.source
        if source is None or source.file == folder:
            return problem._replace(source=None)
        return problem._replace(source=source._replace(file=Path(source.file.name)))

    with TemporaryDirectory(prefix="cardgen-") as name:
        folder = Path(name)
        for file, data in files.items():
            (folder / file).write_bytes(data)
        try:
            yield folder
        except CardgenError as error:
            raise CardgenError(map(without_folder, error.problems)) from error
