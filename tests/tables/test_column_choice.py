"""`--columns`, and a deck's `columns`."""

import re
from pathlib import Path

import pytest
from support import write

import cardgen
from cardgen.model.problems import Problems, Source
from cardgen.reading.deck_files import DeckFiles
from cardgen.reading.schema import Block

HEADED = "Beast,Many,Says\nCrab,4,Nip\nEel,2,Shock\n"
BARE = "Crab,4,Nip\nEel,2,Shock\n"
CARDS = [("Crab", 4, {"text": "Nip"}), ("Eel", 2, {"text": "Shock"})]
EVENTS = "Moon landing;1969;moon.jpg\nFirst flight;1903;plane.jpg\n"


def whole(result):
    return [(card.name, card.copies, card.fields) for card in result.cards]


@pytest.mark.parametrize("table", [HEADED, BARE, "Tide\n\n" + HEADED])
@pytest.mark.parametrize(
    "columns", ["name,count,text", " Title , Qty,effect", "name=A,count=b,text=C", "name=1,copies=2,text=3"]
)
def test_by_position_with_or_without_headers(load, table, columns):
    for result in (load("a.csv", table, columns), load("a.csv", deck=f"columns: [{columns}]")):
        assert (whole(result), result.complaints) == (CARDS, [])


@pytest.mark.parametrize(
    "columns", ["name=Beast,count=Many,text=Says", "Name = beast,qty=MANY,text=C", "Beast=name,Many=count,Says=text"]
)
def test_by_header_in_any_kind_of_table(load, columns):
    entries = '[{"Beast": "Crab", "Many": 4, "Says": "Nip"}, {"Beast": "Eel", "Many": 2, "Says": "Shock"}]'
    document = HEADED.replace(",", "|").replace("Says\n", "Says\n-|-|-\n")
    for name, text in (("a.csv", HEADED), ("a.json", entries), ("a.md", document)):
        assert whole(load(name, text, columns)) == CARDS


def test_the_refusal_of_a_table_without_headers_suggests_an_option_that_works(load):
    (error,) = load("a.csv", EVENTS).complaints
    result = load("a.csv", columns=re.search(r"--columns (\S+)", error)[1])
    assert (whole(result)[0], result.complaints) == (("Moon landing", 1, {"value": "1969", "image": "moon.jpg"}), [])
    assert "--columns name,count,text " in load("a.csv", BARE).complaints[0]


@pytest.mark.parametrize(
    ("columns", "fields"),
    [
        ("name,Year,image", {"Year": "1969", "image": "moon.jpg"}),
        ("name,-,image", {"image": "moon.jpg"}),
        ("name,,-", {}),
        ("name=A,Year=B", {"Year": "1969", "image": "moon.jpg"}),
    ],
)
def test_other_words_name_fields_and_a_dash_skips(load, columns, fields):
    result = load("a.csv", EVENTS, columns)
    assert (result.cards[0].fields, result.game.total, result.complaints) == (fields, 2, [])


def test_a_first_card_is_not_lost_as_headers(load):
    assert load("a.csv", "Back,X,Go back\nEel,2,Shock", "name,cost,text").game.total == 2
    assert load("a.csv", "Crab,Nip\nEel,Shock", "name,text").game.total == 2
    assert load("a.csv", "Crab,n/a\nEel,2", "name,count").codes == [("bad-count", 1)]
    assert load("a.csv", 'Tide\n\nCrab,,"Nip, hide"\nEel,2,Shock', "name,count,text").counts == [
        ("Crab", 1),
        ("Eel", 2),
    ]
    assert 'column B ("4") is left out' in load("a.csv", BARE, "name=A,text=C").notes


def test_a_header_wins_over_a_letter(load):
    assert load("a.csv", "B,A\nCrab,4\n", deck="columns: {name: B, count: A}").counts == [("Crab", 4)]


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ("name=Baest", 'a.csv has no column "Baest"; did you mean "Beast"?'),
        ("name=Z", 'a.csv has no column "Z"'),
        ("nmae=A", '"nmae" is not a column\'s role; did you mean "name"?'),
        ("name=A,title=B", '"name" is given twice'),
    ],
)
def test_a_slip_in_the_option_is_an_error(load, columns, said):
    result = load("a.csv", HEADED, columns)
    assert result.game is None
    assert any(complaint.startswith(f"--columns: {said}") for complaint in result.complaints), result.complaints


def test_the_option_is_for_whichever_of_a_specs_tables_has_the_column(load):
    write("b.csv", "Who,Says\nGull,Peck")
    result = load("a.csv", HEADED, "name=Beast", deck="columns: {count: B}\n  b: {table: b.csv, columns: {name: Who}}")
    assert (result.counts, result.complaints) == ([("Crab", 4), ("Eel", 2), ("Gull", 1)], [])
    assert load("shifumi", columns="name=A").codes == [("no-table", None)]


@pytest.mark.parametrize("columns", [["name", "count", "text"], {"name": "A", "count": 2}, "name,count,text"])
def test_from_python(columns):
    write("a.csv", BARE)
    assert cardgen.list_cards("a.csv", columns=columns)["decks"][0]["total"] == 6


def test_a_column_that_a_themes_role_names_stays_a_field_under_its_header(load):
    table = "name,Description,Effect,Amount\nCrab,Old and sly,Nip,3\n"
    result = load("a.csv", table, "flavour=Description,cost=D")
    assert whole(result) == [("Crab", 1, {"Description": "Old and sly", "text": "Nip", "Amount": "3"})]
    files = DeckFiles(Path(), Problems(), ("flavour=description", "cost=D"), None)
    files.without_spec(Path("a.csv"))
    fields = files.theme_columns(Block(Source(Path("a.csv"))))
    assert {role: field.text for role, field in fields.items()} == {"flavor": "Description", "cost": "Amount"}


@pytest.mark.parametrize(
    "headers", ["cardName,cardImg,cardDescription,cardQty", "displayName,imagePath,effectText,numCopies"]
)
def test_headers_in_camel_case(load, headers):
    result = load("a.csv", f"{headers},flavorText\nCrab,crab.png,Take a card.,2,Sly")
    assert whole(result) == [("Crab", 2, {"image": "crab.png", "text": "Take a card.", "flavorText": "Sly"})]


def test_a_stored_layout_still_finds_such_a_column_under_its_header(load):
    result = load("a.csv", "cardName,cardDescription\nCrab,Nip", deck="layout: mine")
    assert whole(result) == [("Crab", 1, {"cardDescription": "Nip"})]
