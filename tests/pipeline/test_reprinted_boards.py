"""What `--since` says of boards, rulebooks, pieces and paper."""

import json
from pathlib import Path

import pytest
from support import write

SPEC = """format: 2
decks:
  coins: {shape: circle, size: 25mm, cards: [{name: Silver, count: 6, value: 5}, {name: Gold, value: 10}]}
board:
  track: 4
  turn: [Roll.]
  cells:
    2: {name: Swamp, text: Go back 2.}
    3: {cards: Gold}
"""


def build(cli, *options):
    ran = cli("build", "g", "--dpi", 72, "--paper", "letter", *options)
    assert ran.status == 0, ran.err
    return ran


def edit(old, new):
    write("g/game.yaml", SPEC.replace(old, new))


@pytest.fixture
def printed(cli):
    write("g/game.yaml", SPEC)
    build(cli, "--only", "sheets,board")
    cli("printed", "g")


def test_a_changed_board_is_told_until_it_is_printed(cli, printed):
    assert "nothing to print" in build(cli, "--since", "printed").out
    edit("back 2", "back 1")
    for _ in range(2):
        ran = build(cli, "--since", "printed")
        assert "to print again: the board, " in ran.out and "--only board" in ran.out
        assert "nothing to print" not in ran.out and "board" in ran.err
        cli("printed", "g")
    build(cli, "--only", "board")
    cli("printed", "g")
    assert "nothing to print" in build(cli, "--since", "printed").out


@pytest.mark.parametrize("change", [("Roll.", "Spin."), ("value: 10", "value: 9")])
def test_the_layout_sheet_can_change_without_its_board(cli, printed, change):
    edit(*change)
    assert "to print again: the layout sheet of the board." in build(cli, "--since", "printed").out


def test_a_coin_that_is_not_on_the_board_leaves_it_be_and_is_named_by_what_changed(cli, printed):
    edit("value: 5", "value: 3")
    ran = build(cli, "--since", "printed")
    assert "board" not in ran.out + ran.err and "paper" not in ran.err
    assert "To print: 6 coins\n  6 x  Silver, value 3\n" in ran.out
    assert "printed game: 6 coins\n  6 x  Silver, value 5\n" in ran.out
    assert "add --paper letter" in cli("build", "g", "--since", "printed", "--paper", "a4").err


@pytest.mark.parametrize("kept", [None, 3, {"board": []}])
def test_a_record_that_does_not_know_the_board_says_so(cli, printed, kept):
    record = Path("output/g/printed.json")
    record.write_text(json.dumps({**json.loads(record.read_text()), "printouts": kept}))
    said = build(cli, "--since", "printed").out
    assert "no record of it: the board" in said and "nothing to print" not in said


def test_a_changed_rulebook_is_told(cli):
    write("g/game.yaml", "format: 1\ndecks: {cards: {cards: [{name: A}]}}")
    write("g/rules.md", "Draw one.")
    build(cli, "--only", "sheets,rules")
    write("g/rules.md", "Draw two.")
    assert "to print again: the rulebook's text" in build(cli, "--since", "output/g").out


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_a_shaped_table_holds_pieces(cli, shape):
    write("t.csv", "name,count\nFox,8")
    assert "8 pieces" in cli("build", "t.csv", "--shape", shape, "--only", "sheets").out
    assert "8 pieces" in cli("printed", "t.csv").out
