import re

import pytest
from support import ROOT, files_of, pdf_text, write

from cardgen.model.problems import Problems
from cardgen.reading.load import load_game

CARDS = "name,count,type,color\nCrab,2,beast,red\nCrab,2,beast,blue\nEel,3,beast,\n7 Seas,1,event,\nKing's Tide (big),1,event,\n"
COUNTED = "Name,Type,Otters,Heron copies\nCrab,beast,3,\nEel,beast,0,x\nStorm,event,1,2\n"


def load(decks, table=CARDS, pool="pool: cards.csv"):
    write("g/cards.csv", table)
    write("g/game.yaml", f"format: 2\n{pool}\ndecks: {decks}")
    problems = Problems()
    return load_game("g", problems), problems


def counts(game):
    assert all(deck.cards for deck in game.decks)
    return {deck.name: [(card.name, card.copies) for card in deck.cards] for deck in game.decks}


def test_the_manual_s_example_prints(cli):
    for name, text in re.findall(r"`([\w.]+)`:\n\n```\w+\n(.*?)```", (ROOT / "docs/pools.md").read_text("utf-8"), re.S):
        write(f"river/{name}", text)
    assert cli("build", "river", "--only", "sheets", "--backs", "none", "--strict").status == 0
    text = pdf_text(files_of("output/river", "sheets")[0])
    assert [text.count(name) for name in ("Mudslide", "Minnow", "Spear", "Flood")] == [4, 10, 3, 1]


def test_count_columns_are_no_fields_and_a_card_has_one_row():
    game, problems = load("{otters: , herons: {count_column: heron copies}, all: {select: '[type=event]'}}", COUNTED)
    assert counts(game) == {
        "otters": [("Crab", 3), ("Storm", 1)],
        "herons": [("Eel", 1), ("Storm", 2)],
        "all": [("Storm", 1)],
    }
    storms = [card for card in game.cards() if card.name == "Storm"]
    assert [dict(card.fields) for card in storms] == [{"Type": "event"}] * 3
    assert {card.places["Type"][1:3] for card in storms} == {(4, 2)}
    assert [card.places["count"][1:3] for card in storms[:2]] == [(4, 3), (4, 4)]
    assert problems.of("warning") == []


def test_a_deck_column_names_decks_and_a_slip_in_it_is_a_warning():
    game, problems = load("{otters: , herons: }", 'name,deck\nCrab,"Otters, Herons"\nEel,herons\nGull,Oters\n')
    assert counts(game) == {"otters": [("Crab", 1)], "herons": [("Crab", 1), ("Eel", 1)]}
    assert not any(card.fields for card in game.cards())
    assert [(each.code, each.source.line) for each in problems][1:] == [("unknown-deck", 4), ("unused-in-pool", 4)]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("[4 red crab, 7 Seas, 2 King’s Tide (big)]", ""),
        ("{'Crab[color=red]': 4, 7 Seas: 1, King's Tide (big): 2}", ""),
        (
            "l.txt",
            "# Starter\nCreatures (4)\n3x Crab[color=red]\nred Crab\n\n7 Seas\nKing's Tide (big) x2\nMaybeboard\n1 Eel",
        ),
        ("l.md", "- red Crab: 4\n- 1 7 Seas\n- 2 King's Tide (big) # strong"),
        ("l.csv", "Qty,Card,Color\n4,Crab,red\n1,7 Seas,\n2,King's Tide (big),"),
    ],
)
def test_a_list_however_it_is_written(written, text):
    write(f"g/{written if text else 'unused'}", text)
    game, _ = load("{a: {list: %s}}" % written)
    assert counts(game) == {"a": [("Crab", 4), ("7 Seas", 1), ("King's Tide (big)", 2)]}
    assert [card.source.line for card in game.cards()] == [2, 5, 6]


@pytest.mark.parametrize(
    ("decks", "said"),
    [
        ("{a: {list: l.txt}}", 'l.txt:2: "Eeel" is not in the pool; did you mean "Eel"?'),
        ("{a: {list: l.txt}}", 'l.txt:3: "7 Sea" is not in the pool; did you mean "7 Seas"?'),
        ("{a: {list: [Crab]}}", 'game.yaml:3: the pool has 2 cards called "Crab"; say which, as in "Crab[color=red]"'),
        ("{a: {select: '[type=beest]'}}", 'did you mean "beast"?'),
        ("{a: {count_column: colour}}", 'the pool has no column "colour"; did you mean "color"?'),
        ("{a: {count_column: type}}", 'cards.csv:2: under "type", "beast" is not a count'),
        ("{a: , b: }", 'the pool has no column of counts headed "a"'),
        ("{a: {list: [Eel], count_column: count}}", "keep one"),
    ],
)
def test_slips_are_errors_at_their_line(cli, decks, said):
    write("g/l.txt", "Eel\n2 Eeel\n7 Sea: 2")
    write("g/cards.csv", CARDS)
    write("g/game.yaml", f"format: 2\npool: cards.csv\ndecks: {decks}")
    ran = cli("list", "g")
    assert ran.status == 2 and said in ran.err


def test_several_tables_feed_one_deck():
    write("g/more.csv", "Karte;Wie oft\nGull;5")
    tables = "[cards.csv, {table: more.csv, columns: {count: Wie oft}}]"
    game, _ = load("{a: {table: %s}, b: {table: %s, select: [Eel, Gull]}}" % (tables, tables), pool="")
    assert game.deck("a").total == 14 and counts(game)["b"] == [("Eel", 3), ("Gull", 5)]


def test_a_workbook_holds_the_pool_and_its_lists():
    import openpyxl

    book = openpyxl.Workbook()
    sheets = {"Otters": ["name count", "Eel 2"], "Cards": ["name cost", "Crab 1", "Eel 4"], "B": ["name", "Crab"]}
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row.split())
    book.save(write("g/game.xlsx", ""))
    game, _ = load("{otters: , herons: {list: {table: game.xlsx, sheet: B}}}", pool="pool: game.xlsx")
    assert counts(game) == {"otters": [("Eel", 2)], "herons": [("Crab", 1)]}
    eel = game.deck("otters").cards[0]
    assert (eel.value("cost"), eel.places["cost"].sheet, eel.places["count"].sheet) == ("4", "Cards", "Otters")
