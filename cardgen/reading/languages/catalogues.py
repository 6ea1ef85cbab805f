"""Reading cardgen's own printed words: those that come with it, and a game's `locales/LANG.yaml`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cardgen.language.facts import english_name
from cardgen.language.words import PLACEHOLDER, Words
from cardgen.model.game import Game, Ref
from cardgen.model.language import ENGLISH, PLURAL_FORMS, Forms, with_parents
from cardgen.model.problems import Problems, Source, some_of, suggestion
from cardgen.reading.files import TEMPLATES, bundled_yaml, is_file, is_within
from cardgen.reading.languages.finding import CATALOGUES, homes_of, translate_command
from cardgen.reading.schema import REF, Block, Either, Keys
from cardgen.reading.spec import read_block

LOCALES = TEMPLATES / "locales"
_ENTRY = Either(REF, Keys(dict.fromkeys(PLURAL_FORMS, REF), required=("other",)))


@cache
def bundled_topic(tag: str, topic: str) -> Mapping[str, Forms]:
    path = LOCALES / tag / f"{topic}.yaml"
    entries = bundled_yaml(path) if is_file(path) else {}
    return {name: {"other": entry} if isinstance(entry, str) else entry for name, entry in entries.items()}


def topics() -> list[str]:
    return sorted(path.stem for path in (LOCALES / ENGLISH).glob("*.yaml"))


def words_in(tag: str) -> Words:
    """For what belongs to no game."""
    return Words(tag, bundled_topic, {})


def words_of(game: Game) -> Words:
    return Words(game.language.tag, bundled_topic, game.language.own_words)


def _has_catalogue(tag: str) -> bool:
    return any((LOCALES / known).is_dir() for known in with_parents(tag))


def own_catalogue_path(game: Game, tag: str) -> Path:
    return homes_of(game)[-1].folder.with_name(CATALOGUES) / f"{tag}.yaml"


def read_own_words(game: Game, tag: str, problems: Problems) -> dict[str, Forms]:
    """By `topic.name`. It notes what is left in English."""
    words: dict[str, Forms] = {}
    source = None
    for known in reversed(with_parents(tag)):
        if is_file(path := own_catalogue_path(game, known)) and is_within(path, path.parent.parent):
            source = Source(path)
            with problems.at(source):
                words |= _read_catalogue(path, problems)
    if not _has_catalogue(tag):
        _note_english(game, tag, words, source, problems)
    return words


def _read_catalogue(path: Path, problems: Problems) -> dict[str, Forms]:
    schema = Keys({topic: Keys(dict.fromkeys(bundled_topic(ENGLISH, topic), _ENTRY)) for topic in topics()})
    words: dict[str, Forms] = {}
    for topic, entries in read_block(path, schema, problems).items():
        for name, entry in entries.items():
            written: Mapping[str, Ref] = entry if isinstance(entry, Block) else {"other": entry}
            forms = {form: ref for form, ref in written.items() if ref.text.strip()}
            if "other" in forms and _has_its_placeholders(forms, bundled_topic(ENGLISH, topic)[name], problems):
                words[f"{topic}.{name}"] = {form: ref.text for form, ref in forms.items()}
    return words


def placeholders_in(forms: Forms) -> set[str]:
    return {name for text in forms.values() for name in PLACEHOLDER.findall(text)}


def _has_its_placeholders(forms: Mapping[str, Ref], english: Forms, problems: Problems) -> bool:
    wanted, is_sound = placeholders_in(english), True
    for ref in forms.values():
        found = set(PLACEHOLDER.findall(ref.text))
        for unknown in sorted(found - wanted):
            hint = suggestion(unknown, wanted) or "; the English has none"
            problems.error(f"there is no placeholder {{{unknown}}} here{hint}", ref.source, code="bad-placeholder")
            is_sound = False
        if ref is forms["other"] and (lost := sorted(wanted - found - {"count"})):  # a singular may need fewer
            lacking = some_of([f"{{{name}}}" for name in lost])
            problems.warn(f"this lacks {lacking}, which the English has", ref.source, code="translation-differs")
    return is_sound


def _note_english(game: Game, tag: str, words: Mapping[str, Forms], source: Source | None, problems: Problems) -> None:
    keys = [f"{topic}.{name}" for topic in topics() for name in bundled_topic(ENGLISH, topic)]
    lacking = [key for key in keys if key not in words]
    if source is None:
        message = (
            f"cardgen's own words (on the guide, the box and the sheets' margins) print in English, since it has none "
            f"in {english_name(tag)}; `{translate_command(game, tag)} --catalogue` writes a file for yours"
        )
        problems.note(message, code="no-catalogue")
    elif lacking:
        problems.note(f"these are not here, and print in English: {some_of(lacking, 4)}", source, code="no-catalogue")
