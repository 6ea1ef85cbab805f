"""The Cards view, used as a person uses a spreadsheet."""

import base64
import csv
import io
import time
from pathlib import Path

import pytest
from PIL import Image
from support import write

TABLE = "Name,Count,Cost,Text\nCrab,2,1,Pinch.\nEel,1,10,Zap.\nAnemone,3,2,Sting.\n"
DROP = """([files, x, y]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  const init = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true };
  for (const type of ["dragover", "drop"]) document.elementFromPoint(x, y).dispatchEvent(new DragEvent(type, init));
}"""


@pytest.fixture
def sea(edit):
    def opened(table=TABLE):
        write("sea/cards.csv", table)
        write("sea/game.yaml", "format: 2\ntheme: modern\ndecks:\n  cards:\n    table: cards.csv\n")
        return edit("sea", view="grid")

    return opened


@pytest.fixture
def saved(settled):
    """The table's rows below its headers, once all is saved."""

    def rows(page, file="sea/cards.csv"):
        settled(page)
        return list(csv.reader(io.StringIO(Path(file).read_text(encoding="utf-8-sig"))))[1:]

    return rows


def cell(page, row, column):
    return page.locator(f"#grid-cell-{row}-{column}")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def type_in(page, text):
    for number, words in enumerate(text.split("\t")):
        press(page, *["Tab"] * bool(number))
        page.keyboard.type(words)


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    press(page, "Control+v")


def choose(page, menu, item):
    page.get_by_role("button", name=menu, exact=True).click()
    page.get_by_role("menuitem", name=item).click()


def drop(page, where, *names):
    Image.new("RGB", (1500, 500), "teal").save(data := io.BytesIO(), "PNG")
    page.evaluate(DROP, [[[name, base64.b64encode(data.getvalue()).decode()] for name in names], *middle(where)])


def test_keys_move_edit_and_undo(sea, saved, expect):
    page = sea()
    type_in(page, "Hermit")
    press(page, "ArrowRight", "Delete", "Tab", "F2")
    type_in(page, "5")
    press(page, "Tab", "x", "Escape", "Enter")
    expect(cell(page, 1, 1)).to_have_attribute("aria-selected", "true")
    press(page, "End", "Enter", "Shift+Enter")
    type_in(page, "Twice")
    press(page, "Control+B")  # as with Caps Lock
    before = page.locator(".grid-stage img").get_attribute("src")
    type_in(page, "Thrice")
    expect(page.locator(".grid-stage img")).not_to_have_attribute("src", before)
    assert saved(page)[1][3] == "Zap."
    press(page, "Enter")
    assert saved(page)[:2] == [["Hermit", "", "15", "Pinch."], ["Eel", "1", "10", "Zap.\n**Thrice**"]]
    expect(page.locator(".grid-caption h3")).to_have_text("Anemone")
    press(page, *["Control+z"] * 4)
    expect(cell(page, 0, 0)).to_have_text("Crab")
    assert Path("sea/cards.csv").read_text() == TABLE
    press(page, "Escape", "Tab")
    expect(page.locator("#grid-field")).not_to_be_focused()


def test_fast_typing_loses_nothing_while_saves_are_slow(sea, saved):
    page = sea()
    page.route("**/edit/**", lambda route: (time.sleep(0.03), route.continue_()))
    page.get_by_role("button", name="Add card").click()
    for number in range(6):
        type_in(page, f"Fish {number}\t{number + 1}\tX\tSwims é {number}.\n")
    cell(page, 0, 0).click()
    choose(page, "Row", "Insert row above")
    type_in(page, "First\n")
    typed = [[f"Fish {number}", str(number + 1), "X", f"Swims é {number}."] for number in range(6)]
    assert saved(page) == [["First", "1", "", ""], *csv.reader(TABLE.splitlines()[1:]), *typed]


def test_ranges_are_copied_pasted_filled_and_sorted(sea, saved, expect):
    page = sea()
    cell(page, 2, 2).click()
    paste(page, '4\t"Two\r\nlines"\tnew\r\n5\tMore\t\r\n')
    assert saved(page)[2:] == [["Anemone", "3", "4", "Two\nlines", "new"], ["", "1", "5", "More", ""]]
    press(page, "Control+x")
    cell(page, 0, 2).click()
    press(page, "Control+v")
    assert [row[2:] for row in saved(page)] == [["4", "Two\nlines", "new"], ["5", "More", ""], [""] * 3, [""] * 3]
    cell(page, 0, 2).click()
    cell(page, 1, 2).click(modifiers=["Shift"])
    page.mouse.move(*middle(page.locator(".grid-handle")))
    page.mouse.down()
    page.mouse.move(*middle(cell(page, 3, 2)), steps=3)
    page.mouse.up()
    cell(page, 0, 1).click()
    press(page, "Shift+ArrowDown", "Control+d", "ArrowRight")
    choose(page, "Column", "Sort Z to A")
    assert [row[:3] for row in saved(page)] == [
        ["", "1", "7"],
        ["Anemone", "3", "6"],
        ["Eel", "2", "5"],
        ["Crab", "2", "4"],
    ]
    choose(page, "Row", "Delete row")
    choose(page, "Row", "Duplicate row")
    assert [row[0] for row in saved(page)] == ["Anemone", "Anemone", "Eel", "Crab"]
    expect(page.locator(".grid-caption")).to_contain_text("6 copies, with row 2")


def test_columns_decks_and_the_title_of_a_bare_table(edit, cli, settled, expect):
    page = edit(write("sea/cards.csv", TABLE), view="grid")
    page.get_by_role("button", name="Add column").click()
    page.get_by_label("Name", exact=True).fill("Cost")
    press(page, "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("already")
    page.get_by_label("Name", exact=True).fill("Pearls")
    page.get_by_label("Used as").select_option("Points")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("columnheader", name="Pearls")).to_contain_text("Points")
    page.get_by_role("button", name="Size and back").click()
    page.get_by_role("combobox", name="Size").select_option("tarot")
    page.get_by_role("combobox", name="Back").select_option("The theme's")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="Show the back")).to_be_visible()
    page.get_by_role("button", name="New deck").click()
    page.get_by_label("Name", exact=True).fill("Coins")
    page.get_by_label("It holds").select_option("circle")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("button", name="Coins 1")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="About the game").click()
    type_in(page, "Rock Pool\n")
    expect(page.get_by_role("dialog")).to_have_count(0)
    settled(page)
    listed = cli("list", "sea/cards.yaml").out
    assert all(words in listed for words in ("Rock Pool", "69.85 x 120.65 mm", "Coins"))


def test_problems_are_on_their_cells_and_a_click_leads_there(sea, expect):
    page = sea(f"Name,Count,Text,Image\nCrab,2,{'Pinch them all. ' * 150},\nEel,1,Zap.,eel.png\nRay,1,Glide.,\n")
    faulty = page.locator("[role=gridcell][aria-invalid=true]")
    assert faulty.evaluate_all("(cells) => cells.map((cell) => cell.id)") == ["grid-cell-0-2", "grid-cell-1-3"]
    page.get_by_role("button", name="2 problems").click()
    page.get_by_role("button", name="eel.png").click()
    expect(cell(page, 1, 3)).to_have_attribute("aria-selected", "true")
    expect(page.locator("#grid-field")).to_be_focused()
    cell(page, 2, 1).click()
    type_in(page, "lots\n")
    expect(cell(page, 2, 1)).to_have_class("error")


def test_pictures_are_dropped_cropped_and_picked(sea, saved, expect):
    page = sea()
    drop(page, cell(page, 1, 0), "holiday.png")
    expect(cell(page, 1, 4)).to_have_text("holiday.png")
    page.get_by_role("button", name="Crop").click()
    expect(page.locator(".grid-opening")).to_be_focused()
    press(page, "ArrowLeft", "ArrowLeft", "Enter")
    drop(page, cell(page, 2, 0), "crab.png", "seal.png")
    page.get_by_role("button", name="Add 1 card").click()
    expect(cell(page, 3, 0)).to_have_text("Seal")
    cell(page, 2, 0).click()
    page.get_by_role("button", name="Icon").click()
    page.get_by_role("searchbox").fill("crown")
    page.get_by_role("button", name="crown").first.click()
    expect(cell(page, 2, 4)).to_contain_text("crown")
    crab, eel, _, seal = (row[4] for row in saved(page))
    assert (crab, eel, seal) == ("art/crab.png#crop", "art/holiday.png#crop=46 50", "art/seal.png#crop")


def test_an_entry_that_makes_many_cards_is_stepped_through_and_edited_in_a_copy(edit, settled, expect):
    page = edit("shifumi", view="grid")
    cell(page, 5, 1).click()
    expect(cell(page, 5, 0)).to_have_text("Rock4 designs")
    page.get_by_role("button", name="Next card of this row").click()
    cell(page, 5, 1).click()
    type_in(page, "3\t")
    expect(page.locator(".grid-caption")).to_contain_text("Yellow Rock3 copies")
    settled(page)
    assert "{name: Rock, count: 3, kind" in next(Path("games").glob("*/game.yaml")).read_text(encoding="utf-8")


def test_what_is_typed_into_a_file_that_cannot_be_written_goes_into_its_copy(edit, saved, expect):
    page = edit(write("sea/cards.json", '[{"name": "Crab", "count": 2}]'), view="grid")
    type_in(page, "Hermit\t")
    page.get_by_role("dialog").get_by_role("button", name="Work on a copy").click()
    expect(page.locator(".grid-caption h3")).to_have_text("Hermit")
    assert saved(page) == [["Hermit", "2"]]


def test_a_long_table_has_only_the_rows_in_sight_and_works_by_touch_at_390_px(chromium, serve, saved, expect):
    write("sea/cards.csv", "Name,Count\n" + "".join(f"Fish {number % 9},1\n" for number in range(2000)))
    with chromium.new_context(viewport={"width": 390, "height": 760}, has_touch=True, is_mobile=True) as phone:
        page = phone.new_page()
        page.goto(f"{serve('edit', 'sea/cards.csv').address}#grid")
        expect(page.get_by_role("grid")).to_have_attribute("aria-rowcount", "2002")
        page.locator(".grid-scroller").evaluate("(grid) => grid.scrollTo(0, grid.scrollHeight)")
        before = middle(cell(page, 1999, 1))
        cell(page, 1999, 1).tap()
        assert middle(cell(page, 1999, 1)) == before
        page.touchscreen.tap(*before)
        type_in(page, "7\n")
        assert saved(page)[-1] == ["Fish 1", "17"]
        assert page.get_by_role("row").count() < 40
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_new_cards_go_above_a_total_which_follows_and_stays_last(sea, saved, expect):
    page = sea("Name,Count\nEel,2\nCrab,1\nTotal,3\n")
    page.get_by_role("button", name="Add card").click()
    type_in(page, "Urchin\t4\nClam\n")
    assert saved(page) == [["Eel", "2"], ["Crab", "1"], ["Urchin", "4"], ["Clam", "1"], ["Total", "8"]]
    cell(page, 0, 0).click()
    page.get_by_role("button", name="Column", exact=True).click()
    page.get_by_role("menuitem", name="A to Z").click()
    assert [name for name, _ in saved(page)] == ["Clam", "Crab", "Eel", "Urchin", "Total"]
    expect(cell(page, 4, 1)).to_have_text("8")


def test_a_change_to_another_row_meanwhile_is_no_conflict(sea, saved, expect):
    page = sea()
    type_in(page, "Hermit")
    write("sea/cards.csv", TABLE.replace("Eel,1", "Eel,6"))
    expect(cell(page, 1, 1)).to_have_text("6")
    type_in(page, "\n")
    assert [row[:2] for row in saved(page)[:2]] == [["Hermit", "2"], ["Eel", "6"]]


def test_the_original_of_a_copy_leads_to_it(edit, expect):
    write("sea/cards.csv", "name,count\nHermit,2\n")
    write("sea/cards.yaml", "format: 2\ndecks: {cards: {table: cards.csv}}\n")
    page = edit(write("sea/cards.json", '[{"name": "Crab", "count": 2}]'), view="grid")
    page.get_by_role("button", name="Open the copy").click()
    expect(cell(page, 0, 0)).to_have_text("Hermit")


def test_the_saved_card_shows_before_the_rest_of_the_deck_has_come(sea, saved, expect):
    page, held = sea(), []
    image = page.locator(".grid-stage img")
    cell(page, 1, 3).click()
    expect(image).to_have_attribute("alt", "The front of Eel")
    before = image.get_attribute("src")
    page.route("**/grid/draft", lambda route: route.abort())
    page.route("**/view", lambda route: held.append(route), times=1)
    type_in(page, "Zap twice.")
    press(page, "Shift+Tab")
    expect(image).not_to_have_attribute("src", before)
    early = image.get_attribute("src")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    assert (saved(page)[1][3], image.get_attribute("src")) == ("Zap twice.", early)
    press(page, "Control+z")
    expect(image).to_have_attribute("src", before)
