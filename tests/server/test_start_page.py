from pathlib import Path

import pytest
from published import published_sheet
from support import tree, write

from cardgen.editing.games.home import games_folder
from cardgen.editing.pulling import fetching
from cardgen.model.problems import BadValue, CardgenError


@pytest.fixture
def sheet():
    with published_sheet(b"name,count\nEel,4\n") as server:
        yield server


def test_a_new_game_is_listed_with_three_of_its_cards(open_window):
    start = open_window()
    start.ask("start/blank", title="Woods")
    games = start.ask("start/games")
    assert (games["folder"], [game["name"] for game in games["recent"]]) == (str(games_folder()), ["woods"])
    assert "shifumi" in [game["name"] for game in games["bundled"]]
    cover = start.ask("start/cover", path=games["recent"][0]["path"])
    assert (cover["title"], cover["holds"]) == ("Woods", "18 cards")
    assert len({face["name"] for face in cover["faces"]}) == 3


def test_a_game_elsewhere_is_found_and_only_what_holds_cards_opens(open_window, pond):
    write("cards.csv", "name\nCrab\n")
    write("photos/.hidden", "")
    write("letter.docx", "Dear all")
    start = open_window()
    entries = start.ask("start/browse", path=f'"{Path.cwd()}"')["entries"]
    assert [(entry["name"], entry["kind"]) for entry in entries][:3] == [
        ("pond", "game"),
        ("cards.csv", "table"),
        ("photos", "folder"),
    ]
    for path in ("letter.docx", "photos", "missing"):
        with pytest.raises((BadValue, CardgenError)):
            start.ask("start/open_game", path=path)
    start.ask("start/open_game", path=entries[0]["path"])
    assert [(game["name"], game["place"]) for game in start.ask("start/games")["recent"]] == [("pond", str(Path.cwd()))]


def test_a_kept_address_is_shown_unfetched_and_may_not_be_private(open_window, sheet, monkeypatch):
    open_window().ask("start/from_sheet", title="Sea", address=sheet.address)
    window = open_window(games_folder() / "sea")
    assert window.ask("start/sheet", deck="cards") == {"table": "cards.csv", "address": sheet.address}
    sheet.table += b"Ray,1\n"
    with pytest.raises(BadValue, match="private"):
        window.edit("start/fetch_sheet", deck="cards", address=sheet.address)
    assert (sheet.fetches, list(window.cards())) == (1, ["Eel"])
    monkeypatch.setattr(fetching, "is_public", lambda number: True)
    assert window.edit("start/fetch_sheet", deck="cards", address=sheet.address) == {"rows": 2}
    assert list(window.cards()) == ["Eel", "Ray"]


def test_a_sheet_is_linked_to_a_deck_without_a_table_and_undone(open_window, pond, sheet):
    window, before = open_window("pond"), tree("pond")
    assert window.ask("start/sheet", deck="cards") == {"table": "", "address": ""}
    window.edit("start/fetch_sheet", deck="cards", address=sheet.address, typed=True)
    assert {"Eel", "Storm"} <= window.cards().keys()
    assert window.ask("start/sheet", deck="cards")["address"] == sheet.address
    window.undo()
    assert tree("pond") == before


def test_a_sheet_that_is_not_shared_makes_no_game(open_window, sheet):
    sheet.table = b"<!doctype html><title>Sign in</title>"
    with pytest.raises(BadValue, match="shar"):
        open_window().ask("start/from_sheet", title="Sea", address=sheet.address)
    assert not games_folder().exists()
