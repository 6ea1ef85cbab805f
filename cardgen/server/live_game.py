"""One open game: its files, followed as they change, and what has been read and laid out from them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event

from cardgen.model.names import digest
from cardgen.model.problems import BadValue, CardgenError, Problem, Problems
from cardgen.model.units import parse_choice
from cardgen.options.declared import KINDS, Options, Printing, Tweaks
from cardgen.pipeline.checking import warn_of_mismatches
from cardgen.pipeline.plan import Plan, plan_build
from cardgen.pipeline.settings import printing_for, settings_file
from cardgen.reading.files import is_yaml
from cardgen.reading.load import folder_of, load_game, locate
from cardgen.server.choices import Choices
from cardgen.server.counts import Counts, recounted
from cardgen.server.engine import ENGINE
from cardgen.server.gallery import Shelf
from cardgen.server.listing import errors_of
from cardgen.server.loose_pictures import LoosePictures
from cardgen.server.overview import Overview
from cardgen.server.reading import Reading
from cardgen.server.saved_variants import SavedVariant, saved_variants
from cardgen.server.updates import Updates
from cardgen.server.watch import Watch

_PRINTED_KINDS = tuple(kind for kind in KINDS if kind not in ("png", "credits"))
_MOST_VERSIONS = 3
_USUAL_FOLDERS = ("layouts", "fonts", "translations", "locales")


def name_for(path: Path) -> str:
    """Tells this game from every other, in an address and in what a browser remembers."""
    return digest(os.path.normcase(path).encode(errors="backslashreplace").decode())


class Version:
    """The game with some variants and ink. While its files cannot be read, it keeps the last that could."""

    def __init__(self, overview: Overview | None) -> None:
        self.overview = overview
        self.errors: list[Problem] = []  # why they cannot
        self.revision = 0
        self._checked: tuple[object, list[Problem]] = (None, [])

    @property
    def reading(self) -> Reading:
        if self.errors or not self.overview:
            raise CardgenError(self.errors)
        return self.overview.reading

    def problems(self, counts: Counts) -> list[Problem]:
        if self.errors:
            return self.errors
        if self._checked[0] != (self.revision, counts) and not self.reading.is_hurried:
            self._checked = ((self.revision, counts), self._check(counts))
        return self.reading.problems + self._checked[1]

    def _check(self, counts: Counts) -> list[Problem]:
        found = Problems()
        with found.at(None):
            game = recounted(self.reading.game, counts)
            if not game.total:
                found.error("every card has a count of 0, so there is nothing to print", game.source)
            elif self.reading.is_whole and (game.documents or game.rules):
                warn_of_mismatches(game, found)
        return list(found)


class LiveGame:
    """Raises CardgenError if there is no such game. One that is there but faulty is shown with its faults."""

    def __init__(self, game: str | Path, options: Options) -> None:
        self.named, self.options = str(game), options
        self.paths = [locate(game)]  # an edit may give a table a spec, and undoing it takes that away
        self.folder = folder_of(self.path)
        self.name = name_for(self.path)
        self.watch, self.updates, self.loose_pictures = Watch(), Updates(), LoosePictures()
        self._versions: dict[object, Version] = {}
        self._plans: dict[str, tuple[tuple[object, ...], Plan, Shelf]] = {}  # by kind
        self._offered: list[str] = []
        self._saved: tuple[int, dict[str, SavedVariant]] = (0, {})
        self.waiting_edit = Event()
        self.revision = 0  # of the request that holds the engine
        self.watch.add(self.path, self.folder, settings_file(), *(self.folder / name for name in _USUAL_FOLDERS))
        self.watch.add(*options.tweaks.variants, *filter(None, [options.tweaks.font]))

    @property
    def path(self) -> Path:
        return next(filter(os.path.exists, reversed(self.paths)), self.paths[0])

    @property
    def shelves(self) -> list[Shelf]:
        of_cards = [version.overview.shelf for version in self._versions.values() if version.overview]
        return of_cards + [shelf for _, _, shelf in self._plans.values()] + self.loose_pictures.shelves

    @contextmanager
    def engine(self) -> Iterator[None]:
        """All else here is called within this. Every file that is read in it is followed from then on."""
        with ENGINE, self.watch.noting():
            self.revision = self.watch.revision()
            yield

    @contextmanager
    def engine_for_edit(self) -> Iterator[None]:
        """The laying out of cards that are out of sight gives way to it."""
        self.waiting_edit.set()
        with ENGINE:
            self.waiting_edit.clear()
            with self.engine():
                yield

    def version(self, choices: Choices) -> Version:
        wanted = (self.tweaks(choices), bool(choices.over(self.options).printing.get("low_ink")))
        latest = next(reversed(self._versions.values()), None)
        version = self._versions.pop(wanted, None) or Version(latest.overview if latest else None)
        self._versions[wanted] = version
        if len(self._versions) > _MOST_VERSIONS:
            del self._versions[next(iter(self._versions))]
        if version.revision != self.revision:
            self._read(version, *wanted)
        return version

    def saved_variants(self) -> dict[str, SavedVariant]:
        if self._saved[0] != self.revision:
            self._saved = (self.revision, saved_variants(self.path, self.folder))
        return self._saved[1]

    def tweaks(self, choices: Choices) -> Tweaks:
        """The page may tick the spec's own variants, and those that it saved. It may not name a file."""
        given = self.options.tweaks
        if choices.lang is not None:
            given = given._replace(lang=choices.lang or None)
        if not choices.variants:
            return given
        if not self._versions:
            self.version(choices._replace(variants=()))
        saved = [variant for name, variant in self.saved_variants().items() if name in choices.variants]
        ticked = {*choices.variants, *(name for variant in saved for name in variant.needs)}
        added = [*(name for name in self._offered if name in ticked), *(str(variant.file) for variant in saved)]
        return given._replace(variants=tuple(dict.fromkeys([*given.variants, *added])))

    def plan(self, choices: Choices, kind: str) -> tuple[Plan, Shelf]:
        """By the same steps as `cardgen build`, so that what is shown and downloaded is what it would write."""
        kind = parse_choice(kind, _PRINTED_KINDS)
        options = choices.over(self.options)._replace(tweaks=self.tweaks(choices), only=(kind,), strict=False)
        wanted = (self.revision, options, choices.counts)
        if kind not in self._plans or self._plans[kind][0] != wanted:
            problems = Problems()
            game = recounted(load_game(self.path, problems, options.tweaks, stop=False), choices.counts)
            plan = plan_build(game, options, Path("output"), problems)
            self._plans = {other: kept for other, kept in self._plans.items() if kept[0][0] == self.revision}
            self._plans[kind] = (wanted, plan, {})
        return self._plans[kind][1:]

    def _read(self, version: Version, tweaks: Tweaks, low_ink: bool) -> None:
        printing = Printing()
        with suppress(BadValue, CardgenError):  # faulty settings are no fault of the game's
            printing = printing_for(self.options)
        earlier = version.overview.reading if version.overview else None
        try:
            reading = Reading(self.path, tweaks, printing._replace(low_ink=low_ink), earlier)
            version.overview, version.errors = Overview(reading), []
            self._offered = list(reading.game.offered_variants)
        except CardgenError as error:
            version.errors = errors_of(error)
        version.revision = self.revision

    def expect_files(self) -> None:
        """What a spec lacks may turn up in any of its folders."""
        if is_yaml(self.path):
            self.watch.add_folders_in(self.folder)
