import random

import pytest

from cardgen.reading.tables import delimited

CLEAN = 'name,count,text\nÉpée,2,"Cut, then run; fast"\nOrc,1,\nElf,3,Hide\n'
DECK = [("Épée", 2, {"text": "Cut, then run; fast"}), ("Orc", 1, {"text": ""}), ("Elf", 3, {"text": "Hide"})]
SEMICOLONS = 'name;count;text\nÉpée;2;"Cut, then run; fast"\nOrc;1;\nElf;3;Hide\n'
TABS = "name\tcount\ttext\nÉpée\t2\tCut, then run; fast\nOrc\t1\t\nElf\t3\tHide\n"
SAVED = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": TABS,
    "bars": TABS.replace("\t", "|"),
    "declared separator": "sep=;\n" + SEMICOLONS,
    "declared in quotes": '"sep=,"\n' + CLEAN,
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "windows": SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "header case and spacing": CLEAN.replace("name,count,text", " Card  NAME , Qty. ,game_text"),
    "other language": CLEAN.replace("name,count,text", "Nom,Quantité,Texte"),
    "title": "My game, second draft\n\n" + CLEAN,
    "title that is a header": "Card,,\n,,\n" + CLEAN,
    "title with another separator": "Swords, orcs, elves, and more\n" + SEMICOLONS,
    "details above": "Name:,Duel\nVersion:,3\n\n" + CLEAN,
    "empty rows": "\n,,\n" + CLEAN.replace("\nOrc", "\n\n , ,\n   \nOrc") + "\n,,\n",
    "short rows": CLEAN.replace("Orc,1,", "Orc,1"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "empty first column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "spaces round cells": CLEAN.replace(',2,"', ' , 2 , "').replace('fast"', 'fast" '),
    "no last line end": CLEAN.strip(),
    "fenced": f"```csv\n{CLEAN}```\n",
    "counts as decimals": SEMICOLONS.replace("2", "2,0").replace("3", "3.0"),
}


@pytest.mark.parametrize("form", SAVED)
def test_the_same_deck_however_it_was_saved(read, form):
    result = read(SAVED[form])
    assert [(card.name, card.copies, card.fields) for card in result.cards] == DECK
    assert result.complaints == []
    assert [table.name for table in result.tables] == ["cards"]


def test_a_guessed_encoding_and_a_title_are_noted(read):
    assert "read as cp1252" in read(SAVED["windows"]).notes
    assert "read as" not in read(CLEAN).notes
    assert 'cards.csv:1: note: "My game" is passed over' in read(SAVED["title"]).notes


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *((text, text) for text in ("010", "No", "+2", "1.10", "1:30", "=1+1", r"a\nb", "#ff0000", '6" nail')),
        ('"Run!" she said', '"Run!" she said'),
        ('"Say ""hi"""', 'Say "hi"'),
        (r'"Say \"hi\", go"', 'Say "hi", go'),
        ('"two\r\nlines"', "two\nlines"),
        ('="010"', "010"),
        ("a\u2028b\x0bc", "a\u2028b\x0bc"),
    ],
)
def test_values_stay_as_typed(read, cell, value):
    result = read(f"name,Odd Bit,count\nOrc,{cell},2\nElf,x,1\n")
    assert [card.fields for card in result.cards] == [{"Odd Bit": value}, {"Odd Bit": "x"}]
    assert (result.counts, result.complaints) == ([("Orc", 2), ("Elf", 1)], [])


@pytest.mark.parametrize(
    ("cell", "copies"), [("", 1), ("0", 0), ("2.0", 2), ("007", 7), ("x3", 3), ("3×", 3), ("３", 3), ("1.2E+01", 12)]
)
def test_counts(read, cell, copies):
    assert read(f"name,count\nOrc,{cell}\n").counts == [("Orc", copies)]


@pytest.mark.parametrize("cell", ["lots", "-1", "2.5", "1.000", "²", "NaN", "2x3", "1000000000"])
def test_a_bad_count_is_an_error_at_its_row(read, cell):
    result = read(f"Title\n\nname,count\nElf,1\nOrc,{cell}\n")
    assert [str(error.source) for error in result.problems.of("error")] == ["cards.csv:5"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    result = read('name,count,text\nElf,1,"one\ntwo"\n\nOrc,lots,\nImp,1,\n')
    assert [card.source.line for card in result.cards] == [2, 5]
    (error,) = result.complaints
    assert error.startswith("cards.csv:4: ")
    assert "starts on line 5" in error


def test_a_row_with_too_many_cells_is_an_error(read):
    (error,) = read("name,text,count\nElf,Hide,1\nOrc,Hit, then run,2\n").complaints
    assert error.startswith("cards.csv:3: this row has 4 cells, but there are 3 headers")


@pytest.mark.parametrize("later", ["Imp,Sting\n", 'Imp,"Sting, twice"\n', "Imp,Sting\n" * 20_000], ids=len)
def test_an_unclosed_quote_is_an_error_where_it_opens(read, later):
    result = read(f'name,text\nElf,Hide\nOrc,"Hit hard\n{later}')
    (error,) = result.complaints
    assert error.startswith('cards.csv:3: the quotation mark before "Hit hard" is not closed')


def test_two_stray_quotes_that_swallow_rows_get_a_warning(read):
    (warning,) = read('name,count,text\nOrc,1,"Hit\nImp,2,Sting\nElf,1,Move 6"\n').complaints
    assert warning.startswith("cards.csv:2: warning: ")
    assert "look like rows" in warning


def test_commas_in_a_cell_of_several_lines_are_only_text(read):
    assert read('name,text\nOrc,"Hit, then run.\nRest, eat, sleep.\nPay 1,000."\n').complaints == []


def test_in_one_column_a_comma_is_text(read):
    result = read('Name\nHello, world\n"Stop, thief"\nWin 1,000\nOne; two\n')
    assert [name for name, _ in result.counts] == ["Hello, world", "Stop, thief", "Win 1,000", "One; two"]
    assert result.complaints == []


def test_one_header_over_two_columns_gets_a_warning(read):
    assert [text[:22] for text in read("name\nOrc,3\nElf,2\n").complaints] == [
        "cards.csv:2: warning: ",
        "cards.csv:3: warning: ",
    ]


def test_remembered_rows_give_the_cards_and_problems_of_a_fresh_reading(read, monkeypatch):
    def outcome(text):
        result = read(text)
        return [(card.name, card.copies, card.fields, card.source) for card in result.cards], list(result.problems)

    pick = random.Random(1).choices
    cells = ["Orc", "2", "", '"a, b"', '"open', '"two\nlines"', '"Run!" she said', '="010"']
    texts = ["name,text,cost\n" + "\n".join(",".join(pick(cells, k=3)) for _ in range(3)) for _ in range(40)]
    twice = [(outcome(text), outcome(text)) for text in texts]
    monkeypatch.setattr(delimited, "_faultless_rows", lambda lines, separator: [])
    assert twice == [(outcome(text),) * 2 for text in texts]


def test_a_bare_list_is_all_cards(read):
    result = read("Orc\nElf, the tall one\nImp\n")
    assert result.counts == [("Orc", 1), ("Elf, the tall one", 1), ("Imp", 1)]
    (warning,) = result.complaints
    assert "it is a card too" in warning


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "nothing in it"),
        ("\n,,\n", "nothing in it"),
        ("name,count\n", "no cards below the headers"),
        ("name,count\n# to do\n", "none of its rows is a card"),
        ("Orc,3,Hits\nElf,2,Hides\n", "looks like a card, not like headers"),
        ("Orc;orc.png\nElf;elf.png\n", "looks like a card, not like headers"),
        ("<!DOCTYPE html><html>Sign in</html>", "web page"),
        ('[{"name": "Orc"}]', "JSON"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old XLS format"),
        (b"PK\x03\x04 cut off", "damaged"),
    ],
)
def test_what_is_no_table_is_refused_by_cause(read, content, cause):
    (error,) = read(content).problems.of("error")
    assert str(error).startswith("cards.csv")
    assert cause in error.message
