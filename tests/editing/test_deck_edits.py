"""Edits to a deck's columns, files, pictures and settings."""

from pathlib import Path

import pytest
from card_editing import TABLE, cards, editing, game_at, give_role, picture, rows_in, uses
from support import write

from cardgen.editing.cards import decks, roles
from cardgen.editing.cards.csv_copy import use_csv_copy
from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.pictures import NewPicture, match_pictures, store_picture
from cardgen.editing.cards.renaming import rename_card
from cardgen.editing.cards.sources import sources_of
from cardgen.editing.change import Change
from cardgen.model.problems import BadValue, Problems
from cardgen.reading.load import load_game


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


@pytest.mark.parametrize("stray", ["\x0c", "\u2028"])
def test_a_deck_lists_file_has_the_lines_that_its_reader_counts(stray):
    write("pool.csv", "name\nMinnow\nSpear\n")
    write("game.yaml", "format: 2\npool: pool.csv\ndecks:\n  cards: {list: deck.txt}\n")
    listed = write("deck.txt", "")
    listed.write_bytes(f"2 Minnow{stray}\n1 Spear\n".encode())
    with editing("game.yaml") as files:
        rows = sources_of(files, "cards")[1].open()
        assert [[card.name for card in made] for made in cards_by_row(rows)] == [["Minnow"], ["Spear"]]
        rows.set_cells({(1, rows.columns[0].key): "3 Spear"})
    assert listed.read_bytes() == f"2 Minnow{stray}\n3 Spear\n".encode()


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


def test_a_new_deck_has_the_columns_of_the_first():
    give_role(write("cards.csv", "Beast,Qty,Gold\nCrab,2,1\n"), "Beast", "name")
    with editing("cards.csv") as files:
        decks.add_deck(files, "Weather", {})
    assert Path("weather.csv").read_text(encoding="utf-8-sig") == "Beast,Qty,Gold\nNew card,1,\n"
    assert cards("cards.csv", deck="Weather") == [("New card", 1)]


def test_what_names_a_card_follows_its_new_name(cli):
    write("cards.csv", "Name,Count\nRain,2\nRain Cloud,1\n")
    more = """
        aliases: {Drizzle: Rain}
        rules: [{say: Wet., check: "count('Rain') > count('Rain Cloud')"}]
        variants: {wet: {counts: {Rain: 2}, set: {"[name=Rain Cloud|Rain]": {cost: 1}}}}
        format: 2
        decks: {cards: {table: cards.csv}}
        """
    write("game.yaml", more)
    write("components.md", "- Rain: 2\n- 1 Rain Cloud\n")
    rules = '{% call beside("Rain") %}\n### Rain\nRain falls. {{ count("Rain Cloud") }} Rain Cloud.\n{% endcall %}\n'
    write("rules.md", rules)
    with rows_in("game.yaml") as rows:
        rename_card(rows, 0, "Gran's Hail")
    assert Path("rules.md").read_text() == rules.replace("Rain", "Gran's Hail", 2)
    assert Path("components.md").read_text() == "- Gran's Hail: 2\n- 1 Rain Cloud\n"
    assert cli("check", ".", "--variant", "wet").status == 0
    assert "Rain]" not in Path("game.yaml").read_text()
    with rows_in("game.yaml") as rows:
        rename_card(rows, 0, "Rain Cloud")
    assert "Gran's Hail" in Path("rules.md").read_text()


def test_a_renamed_card_plays_as_it_did(cli):
    write("cards.csv", "Name,Count,Color,Text\nRain,20,red,Draw {draw}.\nSun,20,red,\n")
    spec = """
        format: 2
        decks: {cards: {table: cards.csv}}
        play:
          match: color
          first_card: [Rain, Sun]
          effects: {Rain: next draws 2, Sun: {do: nothing, counters: Rain}}
          points: {Rain: 5}
        variants: {wet: {play: {wild: Rain}}}
        """
    write("game.yaml", spec)
    with rows_in("game.yaml") as rows:
        rename_card(rows, 0, "Hail")
    assert "Rain" not in Path("game.yaml").read_text()
    assert cards("game.yaml", "text")[0] == ("Hail", 20, "Draw 2.")
    assert cli("playtest", ".", "--variant", "wet", "--show", 1).status == 0


def test_pictures_find_their_cards_by_name():
    write("cards.csv", "Name,Count\nSea Witch,1\nÉpée,1\n")
    given = [NewPicture("sea_witch.PNG", picture()), NewPicture("epee.png", picture((0, 0, 0, 0), "RGBA"))]
    stray = NewPicture("old-boot.png", picture("blue"))
    with rows_in("cards.csv") as rows:
        assert match_pictures(rows, [*given, stray], "image", False) == ([0, 1], ["old-boot.png"])
        assert rows.files.change.read(Path("art/old-boot.png")) == stray.data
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
