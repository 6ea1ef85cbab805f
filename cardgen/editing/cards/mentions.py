"""Whatever picks or lists a card, a deck or a column by name follows a new one. Running prose is left to its writer."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from cardgen.editing.cards.game_files import GameFiles, values_in
from cardgen.editing.cards.renames import Rename
from cardgen.editing.cards.yaml_mentions import Edit, in_layout, in_spec
from cardgen.editing.change import Change
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.problems import BadValue, CardgenError, quoted, some_of
from cardgen.reading.file_kinds import LIST_ENDINGS
from cardgen.reading.files import is_file, is_yaml
from cardgen.reading.load import SPEC_NAMES
from cardgen.reading.spec_keys import VARIANT
from cardgen.reading.yaml_file import KeyPath

_LAYOUT_KEYS = frozenset(("elements", "extends", "overrides"))
_INCLUDED = re.compile(r"""\{%-?\s*(?:include|import|from)\s*["']([^"'\n]+)["']""")
_UNWRITABLE = "the editor cannot write there"
Mention = tuple[Path, Callable[[], None] | None]  # a file that has the old name, and how to bring it up to date


def follow(files: GameFiles, rename: Rename, obstacle: str = "", own: KeyPath = ()) -> None:
    """With an `obstacle`, only the spec's keys under `own` follow. The user is told of each file that does not."""
    own, obstacle = () if rename.obstacle else own, rename.obstacle or obstacle
    if own and files.has_spec:
        edits = [edit for edit in in_spec(files.get((), {}), rename) if edit.key[: len(own)] == own]
        _apply(files.spec(), edits)
    left = [
        path for path, write in (*_in_yaml(files, rename), *_in_texts(files, rename)) if obstacle or not _ran(write)
    ]
    if names := list(dict.fromkeys(path.name for path in left)):
        what = f"The old name {quoted(rename.old)} stays in {some_of(names, 4)}, since {obstacle or _UNWRITABLE}."
        files.change.notes.append(f"{what} Change it there if it should follow, or undo this.")


def _ran(write: Callable[[], None] | None) -> bool:
    with suppress(BadValue, CardgenError):
        if write:
            write()
            return True
    return False


def _in_yaml(files: GameFiles, rename: Rename) -> Iterator[Mention]:
    if files.has_spec and (edits := list(in_spec(files.get((), {}), rename))):
        yield files.path, partial(_apply, files.spec(), edits)
    paths = _yaml_files(files)
    own_layouts = [path.relative_to(files.folder).with_suffix("").as_posix().removeprefix("layouts/") for path in paths]
    for path in paths:
        with suppress(BadValue, CardgenError):  # a broken file is reported where it is used
            if not _may_name(files.change.read_text(path), rename):
                continue
            yaml = YamlFile(files.change, path)
            keys = set(yaml.keys_of(()))
            if keys & _LAYOUT_KEYS:
                edits = list(in_layout(yaml.get(()), rename, own_layouts))
            else:
                edits = list(in_spec(yaml.get(()), rename)) if keys <= VARIANT.keys.keys() else []
            if edits:
                yield path, partial(_apply, yaml, edits)


def _yaml_files(files: GameFiles) -> list[Path]:
    """Layouts and variants. Beside a table, other files may be other games'."""
    folder, cards = files.folder, list(files.game.cards()) if files.game else []
    themes = {deck.theme.folder for deck in files.game.decks if deck.theme} if files.game else set()
    inner = [folder / "layouts", *(theme for theme in themes if theme.is_relative_to(folder))]
    named = {ref.text for card in cards for ref in (card.layout, card.back) if ref}
    beside = [path for path in folder.glob("*.y*ml") if files.path.name in SPEC_NAMES or {path.stem, path.name} & named]
    inner += [folder / "variants"] * (files.path.name in SPEC_NAMES)
    found = {*beside, *(path for part in inner for path in part.rglob("*.y*ml"))}
    return sorted(path for path in found if is_yaml(path) and path != files.path)


def _may_name(text: str, rename: Rename) -> bool:
    """Spares the parsing of most files."""
    return all(word in text.casefold() for word in re.findall(r"[a-z0-9]+", rename.old.casefold()))


def _apply(yaml: YamlFile, edits: list[Edit]) -> None:
    with yaml.together():
        for key, text, is_of_the_key in edits:
            (yaml.rename if is_of_the_key else yaml.set)(key, text)


def _in_texts(files: GameFiles, rename: Rename) -> Iterator[Mention]:
    game, change = files.game, files.change
    if game is None:
        return
    rulebooks = {*filter(None, [game.rulebook]), *_named(files, "rulebook")}
    parts = {book.parent / name for book in rulebooks for name in _INCLUDED.findall(_text(change, book))}
    translated = set((files.folder / "translations").glob("*.md")) if rulebooks else set()
    lists = {path for path in _named(files, "list") if path.suffix.lower() in LIST_ENDINGS}
    ways: list[tuple[set[Path], Callable[[str], str]]] = [
        (rulebooks | parts, rename.in_rulebook),
        (translated, rename.in_template),
        ({*game.documents, *_named(files, "documents")} - rulebooks, rename.in_component_list),
        (lists, lambda text: "\n".join(rename.in_selector(rename.in_listed_line(line)) for line in text.split("\n"))),
    ]
    for paths, respell in ways:
        for path in sorted(paths):
            if (followed := respell(text := _text(change, path))) != text:
                yield path, partial(change.write_text, path, followed)
    boards = {path for key in ("board", "boards") for path in _named(files, "table", key)}
    for path in sorted({*_named(files, "list"), *boards} - lists):
        if any(rename.in_selector(cell) != cell for cell in re.split(r'[;\t"\n]|,(?![^\[]*\])', _text(change, path))):
            yield path, None


def _named(files: GameFiles, name: str, *under: str) -> list[Path]:
    """The files that keys of that name give."""
    written: Any = files.get(under, {}) if files.has_spec else {}
    texts = [value for key, value in values_in(written) if name in key[-2:] and isinstance(value, str)]
    return [path for text in texts if is_file(path := files.folder / text.replace("\\", "/"))]


def _text(change: Change, path: Path) -> str:
    with suppress(BadValue, CardgenError):
        return change.read_text(path)
    return ""
