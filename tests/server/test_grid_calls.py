import os
from pathlib import Path

import pytest
from support import write

from cardgen.model.problems import BadValue, CardgenError

DECK = {"deck": "cards", "source": 0}


def marked(window):
    window.view()
    return {(mark["row"], mark["key"]) for mark in window.ask("grid/marks", **DECK)["marks"] if mark["level"] != "note"}


def test_a_problem_is_marked_on_the_row_that_wrote_its_value(open_window):
    spec = f"""
        format: 2
        theme: modern
        decks:
          cards:
            cards:
              - image: lost.png
                cards: [{{name: Crab}}, {{name: Eel, image: fish, flavor: "{"So very long. " * 200}", text: Zap.}}]
        """
    window = open_window(write("sea/game.yaml", spec))
    assert marked(window) == {(0, "image"), (2, "flavor")}
    window.edit("grid/set_cells", **DECK, cells=[[1, "count", "lots"]])
    assert (1, "count") in marked(window)


def test_of_entries_on_one_line_only_the_faulty_one_is_marked(open_window):
    write("sea/pool.csv", "name,cost\nCrab,1\nEel,2\n")
    window = open_window(write("sea/game.yaml", "format: 2\npool: pool.csv\ndecks: {cards: {list: [2 Crab, 3 Eal]}}\n"))
    assert [mark["row"] for mark in window.ask("grid/marks", deck="cards", source=1)["marks"]] == [1]


@pytest.mark.parametrize(
    ("key", "word", "is_on"),
    [("numbered", "False", False), ("numbered", "off", False), ("numbered", "cards", True), ("standee", "on", True)],
)
def test_a_decks_switch_shows_as_it_prints_however_it_is_spelt(open_window, key, word, is_on):
    spec = f"format: 2\ntheme: modern\ndecks: {{cards: {{{key}: {word}, cards: [{{name: Crab}}]}}}}\n"
    assert open_window(write("sea/game.yaml", spec)).ask("grid/table", **DECK)["settings"][key] is is_on


def test_a_table_with_no_card_left_can_be_typed_in(open_window):
    window = open_window(write("sea/cards.csv", "Name,Count\nCrab,2\n"))
    window.edit("grid/delete_rows", **DECK, rows=[0])
    assert window.ask("grid/table", **DECK)["rows"] == []
    window.edit("grid/set_cells", **DECK, cells=[[0, "Name", "Eel"]])
    assert list(window.cards()) == ["Eel"]


def test_each_sheet_of_a_workbook_is_a_deck_with_its_own_rows(open_window):
    import openpyxl

    book = openpyxl.Workbook()
    for title, card in (("Fish", "Eel"), ("Birds", "Tern")):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Count"])
        sheet.append([card, 1])
    book.save("sea.xlsx")
    window = open_window("sea.xlsx")
    window.edit("grid/set_cells", deck="Birds", source=0, cells=[[0, "Count", "4"]])
    window.edit("grid/rename_deck", deck="Birds", name="Gulls")
    [row] = window.ask("grid/table", deck="Gulls")["rows"]
    assert (row["cells"], row["cards"]) == (["Tern", "4"], [window.cards()["Tern"]["handle"]])
    assert window.cards()["Eel"]["count"] == 1


@pytest.mark.parametrize(
    ("call", "sent"),
    [
        ("set_cells", {"cells": [[-1, "Name", "x"]]}),
        ("set_cells", {"cells": [[0, "Gone", "x"]]}),
        ("set_cells", {"cells": [[0, "Name", 3]]}),
        ("set_cells", {"cells": [[0, "Name", "x"]], "deck": "gone"}),
        ("sort_rows", {"order": [0, 0]}),
        ("delete_columns", {"keys": ["Name", "Count"]}),
        ("set_column", {"header": " "}),
        ("set_deck", {"settings": {"table": "other.csv"}}),
        ("give_picture", {"rows": [0], "files": {"a.png": b"no picture"}}),
    ],
)
def test_a_faulty_edit_is_refused_and_writes_nothing(open_window, call, sent):
    window = open_window(write("sea/cards.csv", "Name,Count\nCrab,2\nEel,1\n"))
    with pytest.raises((BadValue, CardgenError)):
        window.edit(f"grid/{call}", **{**DECK, **sent})
    assert {file.name: file.read_text() for file in Path("sea").iterdir()} == {
        "cards.csv": "Name,Count\nCrab,2\nEel,1\n"
    }


def test_what_a_set_gives_is_shown_and_never_wins_in_silence(open_window):
    write("sea/cards.csv", "Name,Type,Cost\nCrab,shell,1\nClam,shell,2\nEel,fish,3\n")
    keys = "table: cards.csv, set: {'[type=shell]': {Cost: 7, armour: hard}, Eel: {Cost: 8}}"
    window = open_window(write("sea/game.yaml", f"format: 2\ndecks: {{cards: {{{keys}}}}}\n"))
    rows = window.ask("grid/table", **DECK)["rows"]
    assert [row["cells"][2] for row in rows] == ["7", "7", "8"]
    assert [-1, "armour", "hard", "[type=shell]", True] in rows[0]["set"]
    window.edit("grid/set_cells", **DECK, cells=[[2, "Cost", "9"]])
    assert window.notes == []
    window.edit("grid/paste", **DECK, row=0, keys=["Cost"], text="4\n5\n")
    [note] = window.notes
    assert 'sets "Cost" to "7" for [type=shell]' in note
    assert [row["cells"][2] for row in window.ask("grid/table", **DECK)["rows"]] == ["7", "7", "9"]


def test_formulas_are_marked_and_a_copied_workbook_tells_of_its_copy(open_window, cli):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Name", "Speed", "Points"], ["Fox", 3, "=B2*2"], ["Hare", 5, "=B3*2"]):
        book.active.append(row)
    book.save("sea.xlsx")
    window = open_window("sea.xlsx")
    assert [row["formulas"] for row in window.ask("grid/table", **DECK)["rows"]] == [[2], [2]]
    assert marked(window) == {(0, "")}
    window.edit("grid/copy_as_csv", **DECK)
    window.edit("grid/set_cells", **DECK, cells=[[1, "Points", "=A3+B3"]])
    assert marked(window) == {(1, "Points")}
    assert "sea.yaml beside this file takes its cards from sea.csv" in cli("list", "sea.xlsx").err
    assert "old cards" not in cli("list", "sea.csv").err
    assert "unused" not in window.ask("grid/table", **DECK)
    os.utime("sea.xlsx", (Path("sea.csv").stat().st_mtime + 5,) * 2)
    assert window.ask("grid/table", **DECK)["unused"] == "sea.xlsx"
