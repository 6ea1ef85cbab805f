"""Edits to a deck's cells and rows."""

import random
from pathlib import Path

import openpyxl
import pytest
from card_editing import ENTRIES, TABLE, cards, editing, game_at, rows_in
from support import write

from cardgen.editing.cards.counts import set_counts
from cardgen.editing.cards.pasting import clipboard_rows, paste
from cardgen.model.problems import BadValue, CardId


def test_a_cell_is_all_that_changes_in_a_table_with_a_title():
    before = 'My game\r\n\r\nNom;Qty;Texte\r\n"Crabe";2;Pince\r\n'.encode("cp1252")
    Path("cards.csv").write_bytes(before)
    with rows_in("cards.csv") as rows:
        rows.set_cells({(0, "Qty"): "3", (2, "Nom"): "Eel"})
    assert Path("cards.csv").read_bytes() == before.replace(b";2;", b";3;") + b"\r\nEel;1;\r\n"
    assert not Path("cards.yaml").exists()


def test_entries_within_entries_are_rows_that_show_what_they_inherit():
    with rows_in(write("game.yaml", ENTRIES)) as rows:
        assert [column.key for column in rows.columns] == ["name", "count", "color", "cost", "text"]
        assert [(row.depth, row.cells[0], row.lists, row.inherited.get(2)) for row in rows.rows] == [
            (0, "", (2,), None),
            (1, "Crab", (), "red, blue"),
            (1, "Eel", (), "red, blue"),
            (0, "Storm", (), None),
        ]
        rows.set_cells({(0, "color"): "red, green", (1, "count"): "3", (2, "cost"): "010", (4, "name"): "No"})
    changed = ENTRIES.replace("blue", "green").replace("count: 2", "count: 3").lstrip()
    assert Path("game.yaml").read_text().startswith(changed.partition("- Eel")[0])
    assert cards("game.yaml", "color", "cost")[2:] == [
        ("Crab", 3, "green", "1"),
        ("Eel", 1, "green", "010"),
        ("Storm", 1, "", ""),
        ("No", 1, "", ""),
    ]


def test_a_column_of_entries_stays_when_its_last_cell_is_cleared():
    with rows_in(
        write("game.yaml", ENTRIES.replace("  cards:\n    cards:", "  cards:\n    back: plain-back\n    cards:"))
    ) as rows:
        rows.set_cells({(0, "cost"): ""})
        rows.add_column("Back")
    with rows_in("game.yaml") as rows:
        assert {"cost", "back"} <= {column.key for column in rows.columns}
    assert {(card.value("cost"), card.back.text) for card in game_at("game.yaml").cards()} == {("", "plain-back")}


def a_workbook():
    book = openpyxl.Workbook()
    for line in TABLE.splitlines():
        book.active.append(line.split(","))
    book.save("cards.xlsx")
    return "cards.xlsx"


def as_entries():
    listed = "[{name: Crab, count: 2, Cost: 1, text: Pinch.}, {name: Eel, count: 1, Cost: 3, text: Zap.}]"
    return write("game.yaml", f"format: 2\ndecks:\n  cards:\n    cards: {listed}\n")


@pytest.mark.parametrize("make", [lambda: write("cards.csv", TABLE), a_workbook, as_entries])
def test_random_edits_leave_the_rows_where_the_page_expects_them(make):
    """The page shows an edit before it is saved, and addresses the next by the rows as it shows them."""
    path, chance = make(), random.Random(4)
    expected = [["Crab", "Pinch."], ["Eel", "Zap."]]
    for step in range(12):
        with rows_in(path) as rows:
            name, text = (rows.with_role(role).key for role in ("name", "text"))
            assert [[rows.cell(row, "name"), rows.cell(row, "text")] for row in range(len(rows.rows))] == expected
            some = sorted(chance.sample(range(len(expected)), chance.randint(1, 2)))
            if step % 4 == 0:
                typed = chance.choice(["=1+1", "No", "007", 'a, "b"\nc', "# x: [y]", "1/2"])
                rows.insert_rows(some[0], 1)
                rows.set_cells({(some[0], name): f"Card {step}", (some[0], text): typed})
                expected.insert(some[0], [f"Card {step}", typed])
            elif step % 4 == 1:
                rows.duplicate_rows(some)
                expected = [row for index, row in enumerate(expected) for _ in range(1 + (index in some))]
            elif step % 4 == 2:
                rows.reorder_rows(order := chance.sample(range(len(expected)), len(expected)))
                expected = [expected[index] for index in order]
            else:
                rows.delete_rows(some)
                expected = [row for index, row in enumerate(expected) if index not in some]
    assert {(name, text) for name, _, text in cards(path, "text")} == set(map(tuple, expected))


def test_counts_go_to_the_rows_that_make_the_cards():
    red_crab, _, blue_crab, _, storm = (CardId(c.deck, c.id) for c in game_at(write("game.yaml", ENTRIES)).cards())
    with editing("game.yaml") as files:
        with pytest.raises(BadValue, match="shares its count"):
            set_counts(files, {red_crab: 5})
        set_counts(files, {red_crab: 5, blue_crab: 5, storm: 0})
    assert [count for _, count in cards("game.yaml")] == [5, 1, 5, 1, 0]


def test_a_group_takes_its_entries_along():
    with rows_in(write("game.yaml", ENTRIES)) as rows:
        rows.reorder_rows([1, 0])
        rows.duplicate_rows([3])
        rows.delete_rows([2])
        assert [row.cells[0] for row in rows.rows] == ["Storm", "", "Eel", "Eel"]
        rows.delete_rows([1, 2])
    assert cards("game.yaml") == [("Storm", 1)]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            'a\t"two\r\nlines"\r\n\t\r\n"say ""hi"""\t5" nail\r\n',
            [["a", "two\nlines"], ["", ""], ['say "hi"', '5" nail']],
        ),
        ("Draw, then discard\nRest; or not\n\n", [["Draw, then discard"], ["Rest; or not"], [""]]),
        ("name,count\nCrab,2", [["name", "count"], ["Crab", "2"]]),
        ('"Run!" she said', [['"Run!" she said']]),
        ("\t\n\t\n", [["", ""], ["", ""]]),
    ],
)
def test_the_clipboard_is_read_as_spreadsheets_write_it(text, rows):
    assert clipboard_rows(text) == rows


def test_a_paste_adds_rows_and_columns_or_fills_the_selection():
    with rows_in(write("cards.csv", TABLE)) as rows:
        paste(rows, "9\n", 0, ["Cost", "Text"], (2, 1))
        assert paste(rows, "Ray\t4\t2\tGlide.\tflat\r\n", 2, ["Name", "Count", "Cost", "Text"]).keys[-1] == "Column E"
    assert cards("cards.csv", "cost", "column e") == [
        ("Crab", 2, "9", ""),
        ("Eel", 1, "9", ""),
        ("Ray", 4, "2", "flat"),
    ]


@pytest.mark.parametrize("make", [lambda: write("cards.csv", TABLE), as_entries])
def test_pasted_headers_choose_the_columns(make):
    with rows_in(path := make()) as rows:
        paste(rows, "Description\tAttack\tTitle\tQty\nGlide.\t5\tRay\t4\n", 2, [column.key for column in rows.columns])
    assert cards(path, "text", "attack")[2:] == [("Ray", 4, "Glide.", "5")]
