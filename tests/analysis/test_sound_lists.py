"""A list that agreed with its game is not read again until something that it depends on changes."""

import pytest

from cardgen.analysis.check import check_game
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game

SPEC = """format: 1
aliases: {beasts: "[kind=beast]"}
decks:
  cards:
    cards:
      - {name: Crab, count: 2, fields: {kind: beast, text: Pinch}}
      - {name: Storm, count: 3, fields: {kind: weather, text: Blow}}
"""


class Store(dict):
    def get(self, key):
        return super().get(repr(key))

    def put(self, key, content):
        self[repr(key)] = content


def checked(folder, store):
    problems = Problems()
    claims = check_game(load_game(folder, problems), problems, store=store).claims
    return bool(claims), [claim for claim in claims if not claim.ok], list(problems)


@pytest.mark.parametrize(
    ("line", "file", "old", "new", "is_read_again"),
    [
        ("3 Storms", "game.yaml", "Blow", "Howl", False),
        ("3 [text=Blow]", "game.yaml", "Blow", "Howl", True),
        ("3 [id=storm-c2cd0a]", "game.yaml", "Blow", "Howl", True),
        ("3 Storms", "game.yaml", "count: 3", "count: 4", True),
        ("3 Storms", "game.yaml", "Storm", "Gale", True),
        ("3 Storms", "game.yaml", "kind: weather", "kind: beast", True),
        ("3 Storms", "game.yaml", "kind=beast", "kind=weather", True),
        ("3 Storms", "components.md", "3", "4", True),
        ("4 Storms", "game.yaml", "Blow", "Howl", True),
        ("3 Storms\n- 2 Eels", "game.yaml", "Blow", "Howl", True),
    ],
)
def test_an_edit_gets_the_verdict_of_a_first_check(tmp_path, line, file, old, new, is_read_again):
    (tmp_path / "game.yaml").write_text(SPEC)
    (tmp_path / "components.md").write_text(f"# Components\n\n- 2 beasts\n- {line}\n")
    store = Store()
    assert checked(tmp_path, store) == checked(tmp_path, None)
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    assert checked(tmp_path, store) == (is_read_again, *checked(tmp_path, None)[1:])
