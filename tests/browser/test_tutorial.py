"""The editor's half of the tutorial, from the start page to the download."""

import zipfile

import manual_pages
import tutorial_clicks
from support import page_texts, pdf_text

import cardgen
from cardgen.editing.games.home import games_folder


def test_the_steps_give_the_cards_the_rules_and_the_box(edit, settled):
    page = edit()
    pictures = [picture for picture in tutorial_clicks.follow(page) if settled(page)]
    assert pictures == manual_pages.PICTURE.findall(tutorial_clicks.TEXT)
    with page.expect_download() as download:
        tutorial_clicks.press(page, "Download")
    with zipfile.ZipFile(download.value.path()) as archive:
        files = {name.rpartition("-")[2]: archive.read(name) for name in archive.namelist()}
    assert next(iter(files)) == "guide.pdf"
    assert len(page_texts(files["cards.pdf"])) == 8
    assert pdf_text(files["cards.pdf"]).count("Lose all that you found") == 6
    rules = pdf_text(files["rules.pdf"])
    assert "There are 6 Dragons" in rules and "Say who starts" not in rules
    assert "Danger" in (games_folder() / "dragon-hoard/game.yaml").read_text(encoding="utf-8")
    assert "just one more card" in pdf_text(files["box.pdf"]).lower()

    in_files = manual_pages.make_game(games_folder() / "hoard", manual_pages.steps(manual_pages.page("tutorial")))
    assert cards_of(games_folder() / "dragon-hoard") == cards_of(in_files)


def cards_of(game):
    [deck] = cardgen.list_cards(game)["decks"]
    return [(card["name"], card["count"], card["fields"]) for card in deck["cards"]]
