import csv
from pathlib import Path

import pytest

from cardgen.drawing.frame import Frame, Group, Run
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.options.declared import Tweaks
from cardgen.reading.load import load_game


def words_on(item):
    if isinstance(item, Run):
        return ["".join(item.words)]
    return [words for inner in item.items for words in words_on(inner)] if isinstance(item, Frame | Group) else []


class Edition:
    """A game's fronts, laid out and not painted."""

    def __init__(self, path, lang=None, **tweaks):
        self.problems = Problems()
        self.game = load_game(path, self.problems, Tweaks(lang=lang, **tweaks))
        maker = FaceMaker(self.game, self.problems)
        self.faces = [maker.front(card) for card in self.game.cards()]
        self.texts = [" ".join(" ".join(words_on(face)).split()) for face in self.faces]
        self.warnings = [(each.code, each.source.file.name, each.source.line) for each in self.problems.of("warning")]
        self.errors = [str(each) for each in self.problems.of("error")]


@pytest.fixture
def edition():
    return Edition


class Sheet:
    """A translator's file, as a spreadsheet program has it."""

    def __init__(self, path):
        self.path = Path(path)
        with self.path.open(encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))

    def __getitem__(self, original):
        return next(row for row in self.rows if row["original"] == original)

    def fill(self, translations):
        for row in self.rows:
            row["translation"] = translations.get(row["original"], row["translation"])
        return self.save()

    def save(self):
        with self.path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(self.rows[0]))
            writer.writeheader()
            writer.writerows(self.rows)
        return self


@pytest.fixture
def sheet():
    return Sheet
