"""Saving, undoing, and what else may happen to the files or the server meanwhile."""

from pathlib import Path

import pytest
from support import tree, write

from cardgen.editing.games.home import games_folder
from cardgen.reading.files import DATA

TABLE = "Name,Count,Text\nCrab,2,Pinch.\nEel,1,Zap.\n"


@pytest.fixture
def table():
    write("sea/game.yaml", "format: 2\ntheme: modern\ndecks:\n  cards:\n    table: cards.csv\n")
    return write("sea/cards.csv", TABLE)


def cell(page, row, column):
    return page.locator(f"#grid-cell-{row}-{column}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_undo_and_redo_name_their_step_and_spare_another_programs_change(table, edit, expect, settled):
    page = edit("sea")
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.type("Hermit\n")
    expect(settled(page).locator("#status")).to_have_text("Saved")
    page.get_by_role("button", name="Undo: ").click()
    expect(cell(page, 0, 0)).to_have_text("Crab")
    expect(page.locator("#toasts")).to_contain_text("Undone: ")
    page.keyboard.press("Control+y")
    expect(cell(page, 0, 0)).to_have_text("Hermit")
    write(table, theirs := table.read_text() + "Ray,1,Glide.\n")
    expect(cell(page, 2, 0)).to_have_text("Ray")
    page.keyboard.press("Control+z")
    expect(page.locator(".toast.error")).to_contain_text("cards.csv")
    assert table.read_text() == theirs


def test_typing_that_another_window_overtook_is_refused_and_offered_back(table, edit, browse, expect, settled):
    page = edit("sea")
    other = settled(browse(page.running))
    cell(page, 1, 2).click()
    page.keyboard.type("A long thought")
    cell(other, 0, 0).click()
    button(other, "Row").click()
    other.get_by_role("menuitem", name="Delete row").click()
    settled(other)
    expect(page.get_by_role("button", name="Undo: Delete")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Not saved").get_by_label("What you typed")).to_have_value("A long thought")
    assert table.read_text() == "Name,Count,Text\nEel,1,Zap.\n"


def test_a_tab_that_still_shows_old_rows_cannot_overwrite_new_ones(table, edit, expect, settled):
    page, held = edit("sea"), []
    button(page, "Preview").click()
    write(table, theirs := TABLE.replace("Crab", "Ray,1,Glide.\nCrab"))
    expect(page.locator(".tile")).to_have_count(3)
    settled(page).route("**/view", lambda route: held.append(route))
    button(page, "Cards").click()
    cell(page, 0, 2).click()
    with page.expect_response("**/edit/**"):
        page.keyboard.type("Nip.\n")
    held[0].continue_()
    page.unroute("**/view")
    expect(page.get_by_role("dialog", name="Not saved")).to_be_visible()
    assert table.read_text() == theirs


def test_edits_wait_for_a_server_that_has_stopped_and_quit_ends_it(table, edit, serve, expect, settled):
    page = edit("sea")
    page.server.kill()
    page.server.wait()
    page.keyboard.type("Hermit\nRay\n")
    expect(page.locator("#alert")).to_contain_text("waiting to be saved")
    expect(page.locator("#status")).to_have_text("Not saved yet")
    again = serve("edit")
    expect(page.locator("#status")).to_have_text("Saved")
    assert table.read_text() == "Name,Count,Text\nHermit,2,Pinch.\nRay,1,Zap.\n"

    button(page, "Look").click()
    page.reload()
    expect(button(page, "Look")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(cell(page, 1, 0)).to_have_text("Ray")
    button(page, "Menu").press("Enter")
    for key in ("End", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#alert")).to_contain_text("cardgen has quit")
    assert again.process.wait(timeout=60) == 0


def test_counts_that_were_tried_on_a_bundled_game_are_kept_in_a_copy(edit, expect, settled, cli):
    bundled, page = tree(DATA / "shifumi"), edit("shifumi", view="preview")
    page.get_by_label("Language").select_option("fr")
    page.get_by_label("Find").fill("ciseaux")
    expect(page.locator(".tile .name", has_text="Scissors")).to_have_count(4)
    page.get_by_label("Find").fill("")
    button(page, "One more Shifumi Wild").click()
    assert not games_folder().exists()
    button(page, "Rules").click()
    button(page, "Keep them").click()
    expect(page.locator("#toasts")).to_contain_text("The game now has that count")
    page.go_back()
    expect(page.locator("#total")).to_be_visible()
    page.reload()
    expect(page.locator("#total")).to_have_text("113")
    expect(page.locator("#changes")).to_be_hidden()
    assert "113 cards" in cli("list", games_folder() / "shifumi").out and tree(DATA / "shifumi") == bundled


def test_a_game_that_cannot_be_read_says_so_on_every_tab(table, edit, expect, settled):
    page, spec = edit("sea"), Path("sea/game.yaml")
    good = spec.read_text()
    write(spec, "decks: [")
    for tab in page.locator("#tabs button").all():
        tab.click()
        expect(settled(page).locator("#alert")).to_contain_text("game.yaml")
    page.reload()
    for tab in settled(page).locator("#tabs button").all()[::-1]:
        tab.click()
        expect(settled(page).locator("#problem-count")).to_have_attribute("data-mood", "error")
    write(spec, good)
    expect(cell(page, 0, 0)).to_have_text("Crab")
    expect(page.locator("#alert")).to_be_hidden()


def test_a_file_that_is_too_large_is_named_and_not_sent(table, edit, expect):
    page = edit("sea")
    with open("huge.png", "wb") as huge:
        huge.truncate(50_000_001)
    with page.expect_file_chooser() as chooser:
        button(page, "Add pictures").click()
    chooser.value.set_files("huge.png")
    expect(page.locator(".toast.error")).to_contain_text("“huge.png” is too large")
    assert sorted(tree("sea")) == ["cards.csv", "game.yaml"]
