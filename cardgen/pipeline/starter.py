"""`cardgen new`: a folder that holds all of a game, and can be moved anywhere."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from cardgen.layout.keys import LAYOUT
from cardgen.model.game import Game
from cardgen.model.problems import CardgenError, Problems, Source, refusal
from cardgen.options.declared import Tweaks
from cardgen.options.read import read_options
from cardgen.pipeline.folder import DISK_FULL
from cardgen.pipeline.manifest import MANIFEST
from cardgen.pipeline.plan import plan_build
from cardgen.pipeline.small_spec import small_spec
from cardgen.reading.files import TEMPLATES, THEMES, is_file, is_within
from cardgen.reading.languages.finding import files_for_a_copy
from cardgen.reading.load import SPEC_NAMES, is_spec, load_game, locate, read_spec
from cardgen.reading.named_tables import beside, table_files
from cardgen.reading.schema import JsonSchema, json_schema
from cardgen.reading.spec_keys import SPEC, VARIANT

Contents = dict[Path, Path | bytes]  # by the path in the new folder
_STAGING = ".cardgen-new"
_SCHEMA_LINE = b"# yaml-language-server: $schema=game.schema.json\n"


def schema_of(kind: str) -> JsonSchema:
    return json_schema({"spec": SPEC, "variant": VARIANT, "layout": LAYOUT}[kind])


def new_game(folder: Path, original: str | None, problems: Problems, columns: tuple[str, ...] = ()) -> None:
    folder = Path(os.path.abspath(folder))  # or `missing/..` would pass for a new folder
    _refuse_if_taken(folder)
    contents = _contents(locate(original or TEMPLATES / "starter"), columns, problems)
    for kind, name in (("spec", "game"), ("layout", "layout")):
        contents[Path(f"{name}.schema.json")] = json.dumps(schema_of(kind), indent=1).encode()
    write_new_game(folder, contents)


def write_new_game(folder: Path, contents: Contents) -> None:
    _refuse_if_taken(folder)
    try:
        _write_all_or_nothing(folder, contents)
    except OSError as error:
        advice = "the disk is full; free some space" if error.errno in DISK_FULL else "choose another folder"
        if error.filename and Path(error.filename) in contents.values():
            raise  # one of the original's files cannot be read
        message = f"cannot be made ({error.strerror}): {advice}. Nothing was left behind"
        raise refusal(message, Source(folder), code="cannot-write") from error


def _refuse_if_taken(folder: Path) -> None:
    is_empty = folder.is_dir() and set(os.listdir(folder)) <= {_STAGING}
    if os.path.lexists(folder) and not is_empty:
        raise refusal("already exists, and `new` never overwrites; choose another name", Source(folder))


def _write_all_or_nothing(folder: Path, contents: Contents) -> None:
    """The files are made inside the folder, not beside it: it may be the current one, or all that we can write to."""
    staging = folder / _STAGING
    with ExitStack() as undo:
        for parent in (*reversed(folder.parents), folder):
            if not parent.exists():
                undo.callback(_remove_if_empty, parent)
                parent.mkdir()
        _remove(staging)  # what a killed `new` left
        undo.callback(_remove, staging)
        for relative, content in contents.items():
            (staging / relative).parent.mkdir(parents=True, exist_ok=True)
            with open(staging / relative, "wb") as copy:
                if isinstance(content, Path):
                    with open(content, "rb") as original:
                        shutil.copyfileobj(original, copy)
                else:
                    copy.write(content)
        for name in os.listdir(staging):
            undo.callback(_remove, folder / name)
            os.replace(staging / name, folder / name)
        staging.rmdir()
        undo.pop_all()


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _contents(path: Path, columns: tuple[str, ...], problems: Problems) -> Contents:
    has_spec = path.name in SPEC_NAMES or is_spec(path)
    if columns and has_spec:
        raise refusal("--columns is for a copy of a table; a spec says this with a deck's `columns`", code="bad-option")
    game = load_game(path, Problems(), Tweaks(columns=columns))
    home = game.folders[-1]
    # A spec by another name, or a table, may lie among any number of files that are not the game's.
    files = set(_files_in(home)) if path.name in SPEC_NAMES or path.is_dir() else set(_files_in(home / "fonts"))
    if spec := read_spec(path, Problems()):
        files |= {beside(home, named, "table") for named in table_files(spec)}
    for tweaks in (Tweaks(columns=columns), *(Tweaks((variant,)) for variant in game.offered_variants)):
        files |= _files_used(load_game(path, Problems(), tweaks))
    contents: Contents = {}
    for file in sorted(Path(os.path.abspath(file)) for file in files if is_file(file)):
        if file.is_relative_to(home) and is_within(file, home):
            contents[file.relative_to(home)] = file
        elif file.is_relative_to(TEMPLATES):
            contents = {copy.relative_to(TEMPLATES): copy for copy in _bundled_with(file)} | contents
        else:
            problems.note(
                "lies outside the game's folder and was not copied; bring it in by hand",
                Source(file),
                code="not-copied",
            )
    contents |= files_for_a_copy(game)
    if has_spec:
        contents.pop(Path(path.name), None)
        text = path.read_bytes()
        takes_a_line = text[:1].isascii() and b"\0" not in text and b"yaml-language-server" not in text
        return {**contents, Path(SPEC_NAMES[0]): _SCHEMA_LINE + text if takes_a_line else text}
    return {**contents, Path(SPEC_NAMES[0]): _SCHEMA_LINE + small_spec(game, path, columns).encode()}


def _files_in(folder: Path) -> Iterator[Path]:
    """Without hidden files, and without what cardgen built there."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and not is_file(Path(parent, name, MANIFEST))]
        yield from (Path(parent, name) for name in names if name[0] != ".")


def _files_used(game: Game) -> set[Path]:
    fonts = [ref.text for styles in game.fonts.values() for ref in styles.values()]
    files = {
        *game.documents,
        *(card.source.file for card in game.cards()),
        *(game.folders[-1] / name for name in fonts),
    }
    files |= {game.rulebook} if game.rulebook else set()
    options = read_options({"paper": "a3", "backs": "none", "margin": 0})
    try:
        return files | plan_build(game, options, Path(), Problems()).job.assets.files_read
    except CardgenError as error:
        advice = refusal("a copy needs a game that builds; mend these first").problems
        raise CardgenError([*error.problems, *advice]) from error


def _bundled_with(file: Path) -> list[Path]:
    """What a bundled game keeps in `templates/`. Themes, public layouts and icons are always there."""
    kind, *inner = file.relative_to(TEMPLATES).parts
    if len(inner) > 1 and not file.is_relative_to(THEMES):
        return list(_files_in(TEMPLATES / kind / inner[0]))
    return [file] if kind == "rulebooks" else []
