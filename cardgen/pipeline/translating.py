"""`cardgen translate`: the files that a translator fills in. A rehearsal of the build tells which texts print."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.language import rulebooks
from cardgen.language.entries import CHANGED, RULEBOOK, UNUSED, Entries, Entry
from cardgen.language.facts import english_name, plural_forms
from cardgen.language.translations import Request, Translations
from cardgen.language.updating import updated
from cardgen.model.game import Game
from cardgen.model.language import ENGLISH
from cardgen.model.problems import CardgenError, Problems, Source, refusal
from cardgen.options.declared import Options, Tweaks
from cardgen.options.read import read_options
from cardgen.pipeline.folder import opened
from cardgen.pipeline.plan import plan_build
from cardgen.reading.files import is_file, is_within, read_text
from cardgen.reading.languages.catalogues import bundled_topic, own_catalogue_path, topics, words_in
from cardgen.reading.languages.finding import Home, homes_of, rulebook_copy
from cardgen.reading.languages.translation_file import file_bytes, read_entries
from cardgen.reading.load import load_game

_ROOMY = {"paper": "a3", "margin": 0, "backs": "duplex", "only": "rules,board,box"}  # so that nothing is left out


class Copy(NamedTuple):
    path: Path
    is_new: bool
    marks: int


class Outcome(NamedTuple):
    table: Path
    rows: list[Entry]
    rulebooks: list[Copy]
    taken_in: dict[Path, Path]  # files that were saved in another form, each with its new name

    @property
    def to_translate(self) -> int:
        return sum(not row.translation and row.state != UNUSED for row in self.rows)

    @property
    def changed(self) -> int:
        return sum(row.is_marked(CHANGED) for row in self.rows)

    @property
    def unused(self) -> int:
        return sum(row.state == UNUSED for row in self.rows)


def translate(name: str | Path, options: Options, problems: Problems) -> Outcome:
    tweaks = options.tweaks._replace(is_translating=True, wants_backs=True)
    game = load_game(name, Problems(), tweaks)
    tag, home = game.language.edition, homes_of(game)[-1]
    if tag == game.language.original:
        raise refusal(f"is written in {english_name(tag)}, so there is nothing to translate", game.source)
    editions = list(_rehearsed(name, game, tweaks, problems))
    saved = [path for each in homes_of(game) for of, path in each.tables() if of == tag]
    entries = Entries(entry for path in saved for entry in read_entries(path, problems))
    problems.stop_on_errors()
    rows = updated(entries, _requests(editions))
    files: dict[str, bytes] = {}
    copies, memories = [], {row.context: row for row in entries.all if row.kind == RULEBOOK}
    for called, original in dict(each.rulebook for each in editions if each.rulebook).items():
        path, text, old = home.rulebook(called, tag), read_text(original), rulebook_copy(game, called, tag)
        before, seen = read_text(old) if old else text, rulebooks.checksums_in(entries, called)
        after = rulebooks.updated_copy(text, before, seen) if old and seen else before
        if after != before or old != path:
            files[path.name] = after.encode(errors="replace")
        copies.append(Copy(path, old is None, len(rulebooks.marks_in(after))))
        memory = rulebooks.remembered(text, called, path)
        memories[memory.context] = memory
    table = home.table(tag)
    files[table.name] = file_bytes([*rows, *memories.values()])
    _write(home, files)
    others = [path for path in saved if path.parent == home.folder and not path.samefile(table)]
    return Outcome(table, rows, copies, {path: _set_aside(path) for path in others})


def _rehearsed(name: str | Path, game: Game, tweaks: Tweaks, problems: Problems) -> Iterator[Translations]:
    """The game as it was asked for, and then each of its variants."""
    yield _rehearse(game)
    for variant in (variant for variant in game.offered_variants if variant not in game.variants):
        try:
            yield _rehearse(load_game(name, Problems(), tweaks._replace(variants=(variant,))))
        except CardgenError as error:
            message = f"the variant {variant} does not build, so its texts are left out: {error.problems[0].message}"
            problems.note(message, error.problems[0].source, code="variant-left-out")


def _rehearse(game: Game) -> Translations:
    assert isinstance(game.translator, Translations)
    for card in game.cards():  # exports tell of these, whether or not a layout prints them
        for field in ("label", "text"):
            card.printed(field)
    plan_build(game, read_options(_ROOMY), Path(), Problems())
    for variant in game.variants:
        game.printed(game.offered_variants.get(variant, ""), f"{variant}: description")
    return game.translator


def _requests(editions: list[Translations]) -> list[Request]:
    """A card's texts stand together, so that a translator sees them side by side."""
    groups: dict[str, list[Request]] = {}
    for request in (request for edition in editions for request in edition.requests):
        groups.setdefault(request.wanted.context.rpartition(": ")[0], []).append(request)
    return [request for group in groups.values() for request in group]


def _write(home: Home, files: dict[str, bytes]) -> None:
    """All of them or none, since the table remembers what the rulebook's copy has been told."""
    if not is_within(home.folder, home.folder.parent):
        raise refusal("is a link that leads out of the game's folder; remove it", Source(home.folder), "outside-folder")
    try:
        with opened(home.folder) as folder:
            folder.write(files)
    except CardgenError as error:
        if not isinstance(error.__cause__, OSError):
            raise
        advice = "if it is open in a spreadsheet program, close it. Nothing was changed"
        message = f"cannot be written ({error.__cause__.strerror}); {advice}"
        raise refusal(message, error.problems[0].source, "cannot-write") from error


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem} (old{f' {n}' if n > 1 else ''})") for n in range(1, 10_000))
    aside = next(name for name in names if not name.exists())
    try:
        return path.rename(aside)
    except OSError as error:
        advice = "its rows are in the CSV file now; close it, and move it out of this folder"
        raise refusal(f"cannot be renamed ({error.strerror}); {advice}", Source(path), "cannot-write") from error


def start_catalogue(name: str | Path, tag: str) -> Path:
    """cardgen's own words, for a game to change. What the file has already is never touched."""
    game = load_game(name, Problems(), Tweaks())
    path = own_catalogue_path(game, tag)
    if is_file(path):
        raise refusal("is there already; edit it, or delete it to start again", Source(path))
    words = words_in(tag)
    lines = ["# cardgen's own printed words. Translate what is in quotation marks, but not {this}."]
    for topic in topics():
        lines.append(f"{topic}:")
        for key in bundled_topic(ENGLISH, topic):
            forms = words.forms(f"{topic}.{key}")
            if len(forms) > 1:
                forms = {form: forms.get(form, forms["other"]) for form in plural_forms(tag)}
            lines.append(f"  {key}: {json.dumps(forms if len(forms) > 1 else forms['other'], ensure_ascii=False)}")
    _write(Home(path.parent, ""), {path.name: "\n".join([*lines, ""]).encode()})
    return path
