import io
from pathlib import Path

from PIL import Image
from published import published_sheet
from support import write

import cardgen
from cardgen.editing.games.home import games_folder


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose(page, *files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(list(files))


def names_in(game):
    return [card["name"] for deck in cardgen.list_cards(games_folder() / game)["decks"] for card in deck["cards"]]


def test_a_new_game_is_made_by_keyboard_and_is_then_among_the_recent_ones(edit, expect):
    page = edit()
    expect(page.locator("#start-folder")).to_have_text(str(games_folder()))
    page.get_by_label("Its title").fill("Deep <b>Woods</b>")
    page.keyboard.press("Enter")
    page.wait_for_url("**/game/**")
    page.go_back()
    tile = page.locator("#start-recent li")
    expect(tile).to_contain_text("Deep <b>Woods</b>")
    expect(tile.locator(".picture.loaded")).to_have_count(3)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.querySelector('#view-start').scrollWidth") <= 390
    page.get_by_role("button", name="Print Classic").click()
    expect(page.get_by_role("heading", name="Your download")).to_be_visible()
    assert [folder.name for folder in games_folder().iterdir()] == ["deep-b-woods-b"]


def test_files_are_refused_with_the_reason_or_become_a_game(edit, expect):
    page, picture = edit(), io.BytesIO()
    choose(page, upload("letter.docx", b"PK"))
    page.get_by_role("button", name="Make the game").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("letter.docx")
    page.keyboard.press("Escape")
    Image.new("RGB", (600, 600), "teal").save(picture, "PNG")
    choose(page, upload("sea_otter.png", picture.getvalue()))
    page.get_by_label("The game’s title").fill("Zoo")
    page.keyboard.press("Enter")
    page.wait_for_url("**/game/**")
    assert names_in("zoo") == ["Sea otter"]


def test_a_game_elsewhere_is_opened_by_walking_to_it(edit, expect):
    write("attic/box/birds.csv", "name\nWren\n")
    page = edit()
    page.get_by_role("button", name="Open another game").click()
    page.get_by_label("Folder or file").fill(str(Path("attic").absolute()))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="box", exact=True).click()
    page.get_by_role("button", name="birds.csv").click()
    page.wait_for_url("**/game/**")
    page.go_back()
    page.get_by_role("button", name="Take birds.csv off this list").click()
    expect(page.locator("#start-recent li")).to_have_count(0)
    assert Path("attic/box/birds.csv").exists()


def test_a_sheet_is_fetched_only_at_a_click_and_its_address_is_shown_first(edit, expect):
    with published_sheet(b"name,count\nEel,4\n") as sheet:
        page = edit()
        page.get_by_role("button", name="Use a Google Sheet").click()
        page.get_by_label("The sheet’s address").fill(sheet.address)
        page.get_by_role("button", name="Fetch it").click()
        page.wait_for_url("**/game/**")
        page.get_by_role("button", name="Google Sheet").click()
        expect(page.get_by_role("dialog")).to_contain_text(sheet.address)
        expect(page.get_by_text(sheet.address)).to_have_css("overflow-wrap", "anywhere")  # all of a long one shows
        page.get_by_role("button", name="Fetch again").click()
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("private")
        assert (sheet.fetches, names_in("my-game")) == (1, ["Eel"])
        sheet.table += b"Ray,1\n"
        page.get_by_role("button", name="Link another sheet").click()
        page.get_by_label("The sheet’s address").fill(sheet.address)
        page.keyboard.press("Enter")
        expect(page.get_by_text("Fetched 2 rows")).to_be_visible()
        assert names_in("my-game") == ["Eel", "Ray"]
