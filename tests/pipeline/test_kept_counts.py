"""A rebuild skips the component list only where reading it again could find nothing."""

from pathlib import Path

import pytest
from rebuilding import assert_same_as_cold
from support import write

BUILD = ["build", "game", "--only=sheets"]
FILES = {
    "game.yaml": "format: 1\ndocuments: [list.md]\naliases: {Beasts: '[kind=animal]'}\ndecks:\n  cards: {table: cards.csv}\n",
    "cards.csv": "name,count,kind,text\nWolf,2,animal,Howl.\nBear,3,animal,Roar.\nStorm,4,weather,Blow.\n",
    "list.md": "## Components\n\n- 5 Beasts\n- 4 Storm cards\n",
}


def edit(name, old, new):
    text = Path("game", name).read_text(encoding="utf-8")
    assert old in text
    write(Path("game", name), text.replace(old, new))


@pytest.fixture(autouse=True)
def game():
    for name, text in FILES.items():
        write(Path("game", name), text)


def test_a_reworded_card_leaves_the_list_unread(cli, monkeypatch):
    assert cli(*BUILD, "--strict").status == 0
    edit("cards.csv", "Howl.", "Howl twice.")
    monkeypatch.setattr("cardgen.analysis.lists.documents.check_documents", None)
    assert cli(*BUILD, "--strict").status == 0


@pytest.mark.parametrize(
    "change",
    [
        ("cards.csv", "Wolf,2", "Wolf,1"),
        ("cards.csv", "3,animal", "3,plant"),
        ("cards.csv", "Storm,", "Gale,"),
        ("cards.csv", "Blow.\n", "Blow.\nFog,1,weather,Hide.\n"),
        ("game.yaml", "kind=animal", "kind=weather"),
        ("list.md", "5 Beasts", "6 Beasts"),
    ],
)
def test_any_other_edit_is_checked_on_every_build(cli, change):
    assert "warning" not in cli(*BUILD).err
    edit(*change)
    assert "warning" in cli(*BUILD).err
    assert "warning" in assert_same_as_cold(cli, BUILD).err


@pytest.mark.parametrize(
    "change", [("game.yaml", "kind=animal", "Text != Blow."), ("list.md", "4 Storm cards", "4 [text=Blow.]")]
)
def test_wording_counts_where_cards_are_picked_by_it(cli, change):
    edit(*change)
    assert "warning" not in cli(*BUILD).err
    edit("cards.csv", "Blow.", "Rain.")
    assert "warning" in assert_same_as_cold(cli, BUILD).err
