import json
from pathlib import Path

import pytest
from support import tree, write

import cardgen
from cardgen.editing.games import recent
from cardgen.editing.games.creating import blank_game, copy_game
from cardgen.editing.games.home import games_folder
from cardgen.model.problems import BadValue, Problems
from cardgen.reading.load import load_game, locate


def looks(manifest):
    return [(card["id"], card["count"], card["look"]) for deck in manifest["decks"] for card in deck["cards"]]


def test_a_copy_of_a_bundled_game_prints_the_same(built):
    original = json.loads((built("classic").folder / "manifest.json").read_text(encoding="utf-8"))
    copy = copy_game("classic")
    assert copy == games_folder() / "classic" / "game.yaml"
    assert looks(cardgen.build(copy, only="rules", strict=True)) == looks(original)


def test_a_new_game_passes_strict_after_it_is_typed_over():
    spec = blank_game("Tide Pool")
    table = spec.with_name("cards.csv")
    typed = table.read_text(encoding="utf-8").replace("Fox,4,Animal", "Crabe doré,7,Shell") + "Kelp,1,,,,\n"
    table.write_text(typed, encoding="utf-8")
    [deck] = cardgen.build(spec, only="sheets,guide", strict=True)["decks"]
    assert (deck["total"], deck["cards"][0]["name"]) == (22, "Crabe doré")


@pytest.mark.parametrize(
    ("title", "folder"),
    [("../../Up: #1", "up-1"), ("NUL", "_nul"), ("???", "game"), ("Output", "output-2"), ('yes "{{ 1 }}"', "yes-1")],
)
def test_any_title_stays_text_and_gives_a_safe_folder(title, folder):
    spec = blank_game(title)
    assert spec.parent == games_folder() / folder
    assert load_game(spec, Problems()).about.title == title


def test_nothing_is_overwritten_in_any_letter_case():
    write(games_folder() / "FOX" / "notes.txt", "mine")
    assert [blank_game("Fox").parent.name for _ in range(2)] == ["fox-2", "fox-3"]
    assert len(tree(games_folder() / "FOX")) == 1


def test_a_blank_title_is_refused():
    with pytest.raises(BadValue, match="give the game a title"):
        blank_game(" \t\x00")
    assert not games_folder().exists()


def test_recent_games_are_the_latest_first_and_then_the_rest_of_the_folder():
    first, second, unopened = map(blank_game, ("One", "Two", "Three"))
    write("away/cards.csv", "name\nCrab\n")
    away = Path("away/cards.csv").absolute()
    for game in (first, away, second, locate("classic"), first):
        recent.note_opened(game)
    assert recent.recent_games() == [first, second, away, unopened]
    recent.forget(away)
    second.unlink()
    assert recent.recent_games() == [first, unopened]
    assert away.exists()


@pytest.mark.parametrize("damaged", ["", "[1]", '{"games": [1]}', '{"games": 3}'])
def test_a_damaged_list_of_recent_games_stops_nothing(damaged):
    write("settings/recent.json", damaged)
    assert recent.recent_games() == []
