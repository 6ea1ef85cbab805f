import io

import openpyxl
import pytest
from PIL import Image

import cardgen
from cardgen.editing.games.home import games_folder
from cardgen.editing.games.importing import game_from_files
from cardgen.model.problems import BadValue, CardgenError


def png(size=(750, 1050)):
    data = io.BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return data.getvalue()


def cards_of(spec):
    decks = cardgen.list_cards(spec)["decks"]
    return {deck["name"]: [(card["name"], card["count"]) for card in deck["cards"]] for deck in decks}


def files_of(spec):
    return sorted(path.relative_to(spec.parent).as_posix() for path in spec.parent.rglob("*") if path.is_file())


def test_a_table_keeps_its_bytes_and_finds_the_pictures_that_came_with_it():
    table = "Name;Count;Image\r\nÉpée;2;sword.png\r\n".encode("cp1252")
    spec = game_from_files("Knights", [("my cards.csv", table), ("sword.png", png())])
    assert files_of(spec) == ["art/sword.png", "game.yaml", "my cards.csv"]
    assert spec.with_name("my cards.csv").read_bytes() == table
    assert cardgen.build(spec, only="sheets", strict=True)["decks"][0]["total"] == 2


def test_each_table_and_each_sheet_of_a_workbook_is_a_deck():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name in ("Heroes", "Spells"):
        for row in (["name", "count"], [f"Of {name}", 2]):
            (book[name] if name in book else book.create_sheet(name)).append(row)
    book.save(data)
    spec = game_from_files("Both", [("all.xlsx", data.getvalue()), ("Gold Coins.csv", b"name,count\nCoin,9\n")])
    assert list(cards_of(spec).values()) == [[("Of Heroes", 2)], [("Of Spells", 2)], [("Coin", 9)]]


@pytest.mark.parametrize(("sheet", "deck"), [("Animals", "animals"), ("Feuil1", "cards")])
def test_a_lone_sheet_names_its_deck_if_a_person_named_it(sheet, deck):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = sheet
    for row in (["name", "count"], ["Fox", 2]):
        book.active.append(row)
    book.save(data)
    assert cards_of(game_from_files("Wild", [("all.xlsx", data.getvalue())])) == {deck: [("Fox", 2)]}


def test_pictures_alone_are_art_or_whole_cards():
    pictures = [("red_fox.png", png()), ("=owl.png", png()), ("back.png", png())]
    as_art = game_from_files("Art", pictures)
    assert cards_of(as_art) == {"cards": [("Red fox", 1), ("=owl", 1), ("Back", 1)]}
    cardgen.build(as_art, only="sheets", strict=True)
    whole = cardgen.build(game_from_files("Whole", pictures, are_whole_cards=True), only="sheets", strict=True)
    assert (whole["decks"][0]["total"], whole["has_backs"]) == (2, True)


def test_backs_from_a_folder_of_their_own_never_become_cards():
    with pytest.raises(BadValue, match="the same name"):
        game_from_files("Both", [("fox.png", b""), ("Fox.png", b"")], are_whole_cards=True)


def test_names_are_made_safe_and_never_replace_each_other():
    names = ["../../a.png", "C:\\photos\\A.PNG", "con.png", "x" * 300 + ".png", "..\x00 b?.png"]
    spec = game_from_files("Names", [*((name, png((9, 9))) for name in names), ("game.yaml", b"- name: Crab\n")])
    art = ["art/A-2.PNG", "art/_con.png", "art/a.png", "art/b-.png", f"art/{'x' * 150}.png"]
    assert files_of(spec) == [*art, "game-2.yaml", "game.yaml"]
    assert [path.name for path in games_folder().iterdir()] == ["names"]


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("cards.docx", b"PK", 'cannot make cards of "cards.docx"'),
        ("empty.csv", b"", "^empty.csv: "),
        ("broken.xlsx", b"PK\3\4", "^broken.xlsx: "),
        ("game.yaml", b"format: 1\ndecks: {}\n", "Open another game"),
    ],
)
def test_what_holds_no_cards_is_refused_and_leaves_nothing(name, data, said):
    with pytest.raises((BadValue, CardgenError), match=said):
        game_from_files("Nothing", [(name, data)])
    assert not games_folder().exists()
