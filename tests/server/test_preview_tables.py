"""The page on a table with no spec."""

import shlex

import pytest
from support import write

TABLE = "Beast,Count,Type,Notes\nCrab,2,Animal,dull\nGull,1,Animal,dull\nStorm,1,Weather,good\n"


def test_a_saved_variants_command_repeats_the_columns(bench, cli):
    live = bench(write("t.csv", TABLE), columns="name=Beast,type=Type")
    command = live.ask("preview/save_variant", choices={"counts": live.counts({"Crab": 5})}, name="more")["command"]
    assert "7 cards" in cli(*shlex.split(command.replace("\\", "/"))[1:], "--only", "sheets").out


def test_notes_are_no_way_to_group_cards(bench):
    [deck] = bench(write("t.csv", TABLE), columns="name=Beast").view()["game"]["decks"]
    assert deck["groupings"] == ["type"]


@pytest.mark.parametrize("numbered", [True, False])
def test_a_numbered_deck_takes_no_counts_from_the_page(bench, numbered):
    live = bench(write("t.csv", TABLE), columns="name=Beast", numbered=numbered)
    assert ("a number or a value of its own" in str(live.problems(counts=live.counts({"Storm": 2})))) == numbered
