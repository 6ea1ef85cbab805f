from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.own_spec import own_spec, spec_made_for
from cardgen.layout.faces import FaceMaker
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game


def printed(path):
    game = load_game(path, Problems())
    faces = FaceMaker(game, Problems())
    cards = [(c.deck, c.id, c.copies, faces.front(c).look, c.back and faces.back(c).look) for c in game.cards()]
    return game.name, game.about.title, cards


def given_a_spec(path):
    change = Change(path if path.is_dir() else path.parent)
    spec = own_spec(change, path)
    History().commit(change, "")
    return spec


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Sea life.csv", "Display Name,Qty,Desc\nCrab,2,Pinch [sword].\n"),
        ("cards.yaml", "- {name: Crab, count: 2}\n"),
        ("cards.md", "# Fish\n|name|count|\n|-|-|\n|Eel|2|\n\n# Birds\n|name|count|\n|-|-|\n|Tern|1|\n"),
    ],
)
def test_a_table_prints_the_same_under_its_spec(name, text):
    table = write(Path("mine", name).absolute(), text)
    before = printed(table)
    spec = given_a_spec(table)
    assert printed(spec)[1:] == before[1:]
    assert spec_made_for(table) == spec == given_a_spec(table) == given_a_spec(spec)
    assert table.suffix == ".yaml" or printed(spec)[0] == before[0]


def test_so_does_a_folder_of_pictures():
    folder = Path("scans").absolute()
    folder.mkdir()
    for name, color in (("2x Crab", "red"), ("back", "blue")):
        Image.new("RGB", (50, 70), color).save(folder / f"{name}.png")
    before = printed(folder)
    assert printed(given_a_spec(folder)) == before


def test_another_file_of_that_name_is_left_alone():
    table, other = write(Path("cards.csv").absolute(), "name\nCrab\n"), write("cards.yaml", "shopping: [milk]\n")
    assert spec_made_for(table) == table
    assert given_a_spec(table).name == "cards.game.yaml"
    assert other.read_text() == "shopping: [milk]\n"
