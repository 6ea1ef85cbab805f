"""Edits to a deck's rows, columns and pictures, judged by the files and by the cards that then are read."""

import io
import random
from contextlib import contextmanager, suppress
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from support import write

from cardgen.editing.cards import decks, roles
from cardgen.editing.cards.counts import set_counts
from cardgen.editing.cards.csv_copy import use_csv_copy
from cardgen.editing.cards.game_files import GameFiles
from cardgen.editing.cards.pasting import clipboard_rows, paste
from cardgen.editing.cards.pictures import NewPicture, match_pictures, store_picture
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.own_spec import spec_made_for
from cardgen.model.problems import BadValue, CardgenError, CardId, Problems
from cardgen.reading.load import load_game

TABLE = "Name,Count,Cost,Text\nCrab,2,1,Pinch.\nEel,1,3,Zap.\n"
ENTRIES = """
format: 2
theme: modern
decks:
  cards:
    cards:
      # In each colour.
      - each: {color: [red, blue]}
        cost: 1
        cards:
          - {name: Crab, count: 2}  # the usual one
          - Eel
      - {name: Storm, text: "Draw **two**."}
"""


def game_at(path):
    return load_game(spec_made_for(Path(path).absolute()), Problems(), stop=False)


@contextmanager
def editing(path):
    def read():
        with suppress(CardgenError):
            return game_at(path)

    path = spec_made_for(Path(path).absolute())
    files = GameFiles(Change(path if path.is_dir() else path.parent), path, read)
    yield files
    History().commit(files.change, "")


@contextmanager
def rows_in(path, deck="cards", source=0):
    with editing(path) as files:
        yield sources_of(files, deck)[source].open()


def cards(path, *fields, deck=None):
    found = game_at(path).deck(deck).cards if deck else game_at(path).cards()
    return [(card.name, card.copies, *map(card.value, fields)) for card in found]


def uses(path):
    with rows_in(path) as rows:
        return dict(zip((c.header for c in rows.columns), roles.uses_of(rows, game_at(path).decks[0]), strict=True))


def give_role(path, key, role):
    with rows_in(path) as rows:
        roles.set_role(rows, key, role, rows.files.game and rows.files.game.decks[0])


def picture(color="red", mode="RGB"):
    Image.new(mode, (8, 6), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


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


def test_roles_are_kept_in_a_spec_and_follow_their_columns():
    write("cards.csv", "Name,Many,Gold,Attack,Bite,Source\nCrab,2,1,3,4,a book\n")
    for key, role in (("Many", "count"), ("Gold", "cost"), ("Bite", "stat"), ("Source", "notes")):
        give_role("cards.csv", key, role)
    with rows_in("cards.csv") as rows:
        for old, new in (("Name", "Beast"), ("Gold", "Shells"), ("Source", "Origin")):
            roles.rename_column(rows, old, new)
        roles.delete_column(rows, "Attack")
    assert uses("cards.csv") == {"Beast": "name", "Many": "count", "Shells": "cost", "Bite": "stat", "Origin": "notes"}
    assert [(card.name, card.copies) for card in load_game("cards.yaml", Problems()).cards()] == [("Crab", 2)]


def test_the_keys_that_name_a_field_follow_it():
    write("cards.csv", "Name,Gold,Team\nCrab,1,Otters\nEel,2,Herons\n")
    keys = "table: cards.csv, id_from: [name, gold], split_by: team, per_copy: Gold"
    with rows_in(write("game.yaml", f"format: 2\ndecks: {{cards: {{{keys}}}}}\n")) as rows:
        roles.rename_column(rows, "Team", "Side")
        roles.delete_column(rows, "Gold")
    assert [deck.name for deck in load_game("game.yaml", Problems()).decks] == ["otters", "herons"]


def test_a_guess_can_be_turned_off_and_on_again():
    guessed = uses(write("cards.csv", "Name,Cost,Attack,Notes,To do\nCrab,1,2,soft shell,more art\n"))
    for key in ("Cost", "Attack", "Notes"):
        give_role("cards.csv", key, "other")
    assert list(uses("cards.csv").values()) == ["name", "badge", "badge", "other", "notes"]
    for key in ("Cost", "Attack", "Notes"):
        give_role("cards.csv", key, "")
    assert uses("cards.csv") == guessed


def test_a_table_without_headers_gets_them_when_its_columns_change():
    write("cards.csv", "Crab,2,1990\nEel,1,1991\n")
    write("game.yaml", "format: 2\ndecks: {cards: {table: cards.csv, columns: [name, count, Year]}}\n")
    with rows_in("game.yaml") as rows:
        rows.set_cells({(0, "count"): "5"})
        assert Path("cards.csv").read_text() == "Crab,2,1990\nEel,1,1991\n"
        rows.add_column("Cost", before="count")
    assert cards("game.yaml", "year") == [("Crab", 5, "1990"), ("Eel", 1, "1991")]
    write("bare.csv", "Crab,2\nEel,1\n")
    give_role("bare.csv", "\n0", "name")
    assert cards("bare.csv") == [("Crab", 1), ("Eel", 1)]


def test_a_file_that_cannot_be_written_is_copied_as_csv():
    original = write("cards.json", '[{"name": "Crab", "count": 2, "cost": "+1", "text": "a\\nb"}]').read_bytes()
    before = cards("cards.json", "cost", "text")
    with rows_in("cards.json") as rows:
        with pytest.raises(BadValue) as refused:
            rows.set_cells({(0, "count"): "3"})
        assert refused.value.code == "needs-csv-copy"
        use_csv_copy(rows)
    assert cards("cards.yaml", "cost", "text") == before
    with rows_in("cards.yaml") as rows:
        rows.set_cells({(0, "count"): "3"})
    assert cards("cards.yaml") == [("Crab", 3)]
    assert Path("cards.json").read_bytes() == original


def test_in_a_folder_a_count_is_part_of_the_name_and_the_rest_needs_a_table():
    Path("scans").mkdir()
    for name in ("crab-front", "crab-back", "Eel[2]"):
        Path(f"scans/{name}.png").write_bytes(picture())
    with rows_in("scans") as rows:
        rows.set_cells({(0, "Count"): "3", (1, "Count"): "0"})
    assert cards("scans") == [("crab", 3), ("Eel", 0)]
    with rows_in("scans") as rows:
        use_csv_copy(rows)
    crab, _ = game_at("scans").cards()
    assert (crab.copies, crab.front.text, crab.back.text) == (3, "3x crab-front.png", "crab-back.png")


def test_a_pool_is_edited_in_its_one_row_and_counted_for_each_deck():
    write("pool.csv", "name,cost,Otters,Herons\nMinnow,1,4,\nSpear,3,,2\n")
    write("game.yaml", "format: 2\npool: pool.csv\ndecks:\n  otters:\n  herons:\n  starter: {list: {Minnow: 2}}\n")
    with rows_in("game.yaml", "herons") as rows:
        rows.set_cells({(0, "cost"): "9", (2, "name"): "Reed"})
    with rows_in("game.yaml", "starter", source=1) as rows:
        rows.set_cells({(0, rows.columns[0].key): "5 Minnow"})
    with editing("game.yaml") as files:
        decks.rename_deck(files, "otters", "Beavers")
    assert cards("game.yaml", "cost", "deck") == [
        ("Minnow", 4, "9", "Beavers"),
        ("Spear", 2, "3", "herons"),
        ("Reed", 1, "", "herons"),
        ("Minnow", 5, "9", "starter"),
    ]


def test_decks_are_added_renamed_set_and_deleted():
    write("cards.csv", TABLE)
    with editing("cards.csv") as files:
        decks.add_deck(files, "Gold coins", {"shape": "circle", "size": "30mm"})
        decks.rename_deck(files, "cards", "Sea: life")
        decks.set_deck(files, "Sea: life", {"size": "tarot", "back": ""})
        decks.set_about(files, {"title": "1984"})
        with pytest.raises(BadValue, match="already"):
            decks.add_deck(files, "gold-coins", {})
        with pytest.raises(BadValue, match="too small"):
            decks.set_deck(files, "Gold coins", {"size": "2x3"})
    game = game_at("cards.csv")
    assert (game.about.title, game.has_backs) == ("1984", True)
    assert [(deck.name, deck.shape, deck.size.width) for deck in game.decks] == [
        ("Sea: life", "rectangle", 69.85),
        ("Gold coins", "circle", 30),
    ]
    with editing("cards.yaml") as files:
        decks.delete_deck(files, "Gold coins")
        with pytest.raises(BadValue, match="at least one"):
            decks.delete_deck(files, "Sea: life")
    assert Path("gold-coins.csv").exists()


def test_pictures_find_their_cards_by_name():
    write("cards.csv", "Name,Count\nSea Witch,1\nÉpée,1\n")
    given = [NewPicture("sea_witch.PNG", picture()), NewPicture("epee.png", picture((0, 0, 0, 0), "RGBA"))]
    stray = NewPicture("old-boot.png", picture("blue"))
    with rows_in("cards.csv") as rows:
        assert match_pictures(rows, [*given, stray], "image", False) == ([0, 1], ["old-boot.png"])
        match_pictures(rows, [stray], "image", True)
    assert cards("cards.csv", "image") == [
        ("Sea Witch", 1, "art/sea_witch.png#crop"),
        ("Épée", 1, "art/epee.png"),
        ("Old boot", 1, "art/old-boot.png#crop"),
    ]


def test_a_picture_never_replaces_another_and_must_be_one():
    change = Change(Path())
    names = [store_picture(change, NewPicture("../a.png", picture(color))) for color in ("red", "red", "blue")]
    assert names == ["art/a.png", "art/a.png", "art/a-2.png"]
    for name, data in (("a.png", picture()[:50]), ("a.svg", b"hello"), ("a.heic", picture())):
        with pytest.raises(BadValue, match=name):
            store_picture(change, NewPicture(name, data))
