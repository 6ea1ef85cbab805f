"""The Look view, in a browser."""

import io
from pathlib import Path

import pytest
from look_support import CARDS, Edited, themed
from PIL import Image
from support import tree, write

WIDTH = 63.5  # of a card, in millimetres
COST = (9.7, 9.5)  # the middle of the modern theme's badge


@pytest.fixture
def game():
    return themed()


@pytest.fixture
def page(game, edit):
    return edit("game", view="look")


def at(page, x, y):
    card = page.locator("#look-surface").bounding_box()
    return card["x"] + x * card["width"] / WIDTH, card["y"] + y * card["width"] / WIDTH


def drag(page, start, end, let_go=True):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=4)
    if let_go:
        page.mouse.up()


def is_dark_at(page, x, y):
    left, top = at(page, x, y)
    shot = page.screenshot(clip={"x": left, "y": top, "width": 1, "height": 1})
    return max(Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))) < 60


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(game):
    game.read()
    return game


def test_a_dragged_part_follows_the_pointer_at_once_snaps_and_lands_there(game, page, settled, expect):
    before = tree(game.folder)
    page.mouse.click(*at(page, *COST))
    expect(page.locator("#look-part-name")).to_have_text("Cost")
    assert not is_dark_at(settled(page), 27.8, 40)
    drag(page, COST, (32.1, 40), let_go=False)
    assert (is_dark_at(page, 27.8, 40), tree(game.folder)) == (True, before)  # drawn there, though nothing is saved
    expect(page.locator("#look-guides .down")).to_have_count(1)
    page.mouse.up()
    settled(page)
    assert saved(game).box("cost").centre == pytest.approx((WIDTH / 2, 40), abs=0.2)
    drag(page, (WIDTH / 2, 40), (COST[0] + 0.4, COST[1] - 0.3))  # near enough to where the theme has it
    settled(page)
    assert tree(game.folder) == before


def test_a_handle_resizes_and_escape_gives_a_drag_up(game, page, settled):
    box = game.box("rules")
    page.mouse.click(*at(page, *box.centre))
    drag(page, box.centre, (20, 20), let_go=False)
    page.keyboard.press("Escape")
    page.mouse.up()
    drag(page, (box.right, box.centre[1]), (48, box.centre[1] + 2))
    settled(page)
    assert saved(game).box("rules") == pytest.approx(box._replace(width=48 - box.x), abs=0.3)


def test_the_keyboard_alone_chooses_moves_resizes_and_hides_a_part(game, page, settled, expect):
    before, box = tree(game.folder), game.box("title")
    page.get_by_role("button", name="Title", exact=True).focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "Control+ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#look-said")).to_contain_text(f"{box.y + 1:g} from the top")
    settled(page)
    assert saved(game).written().endswith("adjust: {down: 1, narrower: 0.5}\n")
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#look-said")).to_contain_text("In line with the")
    page.keyboard.press("Control+z")
    settled(page)
    assert tree(game.folder) == before  # nudges in a row are one step
    page.keyboard.press("Delete")
    expect(page.get_by_role("button", name="Show Title")).to_be_visible()
    press(page, "Show Title")
    settled(page)
    assert tree(game.folder) == before


def test_a_part_is_restyled_for_one_kind_and_reset(game, page, settled, expect):
    before, looks = tree(game.folder), game.looks()
    press(page, "Title")
    settled(page).get_by_label("Change parts on").select_option(label="Change only type “Creature” (2)")
    press(settled(page), "Italic")
    press(page, "Size: less")
    press(page, "Size: less")
    press(page, "Colour: White")
    press(page, "Yellow")
    press(page, "Font: Heading font")
    press(page, "Cinzel")
    expect(page.get_by_role("button", name="Font: Cinzel")).to_be_visible()
    assert saved(game).written().endswith('title: {italic: true, size: 13pt, color: "#f6c431", font: cinzel}\n')
    assert [name for name, look in game.looks().items() if look == looks[name]] == ["Wave"]
    press(page, "Reset")
    settled(page)
    assert tree(game.folder) == before


def test_a_theme_a_colour_and_a_font_are_chosen_for_a_bare_table(edit, settled, expect):
    write("game/cards.csv", CARDS)
    page = edit("game/cards.csv", view="look")
    expect(page.locator("#look-themes .picture.loaded").first).to_be_visible()
    press(page, "Space")
    press(settled(page), "Colours")
    page.get_by_role("button", name="Spell:").click()
    page.get_by_label("Colour code").fill("aa5500")
    page.keyboard.press("Enter")
    press(page, "Fonts")
    press(page, "Anton")
    press(settled(page), "Back")
    press(page, "Give them the theme's back")
    expect(page.get_by_role("button", name="Title", exact=True)).to_be_visible()
    game = Edited(Path("game/cards.yaml")).game
    chosen = (game.theme.name, game.palette["Spell"].text, game.fonts["display"]["regular"].text, game.has_backs)
    assert chosen == ("space", "#aa5500", "anton", True)


def test_words_an_icon_and_a_picture_are_added_to_a_back(game, page, settled, expect):
    press(page, "Back")
    press(settled(page), "Text")
    expect(page.get_by_role("textbox", name="Words")).to_be_focused()
    page.keyboard.type("First edition")
    expect(page.locator("#look-part-name")).to_have_text("“First edition”")
    press(page, "Icon")
    page.locator("dialog .choice").first.click()
    expect(page.locator("#look-part-name")).to_have_text("Icon")
    Image.new("RGB", (300, 300), "red").save("logo.png")
    with page.expect_file_chooser() as asking:
        press(page, "Picture")
    asking.value.set_files("logo.png")
    expect(page.locator("#look-part-name")).to_have_text("Picture")
    game.side = "back"
    assert [path for (path,) in saved(game).survey().spots][-3:] == ["my_text", "my_icon", "my_picture"]
    assert game.looks()


def test_a_problem_leads_to_its_part_on_the_right_side_of_the_card(game, edit, expect):
    write("game/layouts/modern/back.yaml", "extends: modern/back\nelements:\n  title: {adjust: {narrower: 40}}\n")
    page = edit("game", view="preview")
    page.locator(".counter").click()
    page.locator("#problems").get_by_role("button", name="no room").click()
    expect(page.locator("#look-problems")).to_contain_text("“Title” has no room")
    expect(page.get_by_role("button", name="Back", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".look-fault")).to_have_count(1)
    press(page, "Front")  # which has a title too
    expect(page.locator(".look-fault")).to_have_count(0)


def test_a_finger_taps_a_part_and_then_drags_it_on_a_phone(game, page, settled, expect):
    page.set_viewport_size({"width": 390, "height": 780})
    screen = page.context.new_cdp_session(page)

    def touch(*points):
        for step, point in enumerate(points):
            x, y = at(page, *point)
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    touch(COST)
    expect(page.locator("#look-part-name")).to_have_text("Cost")
    touch(COST, (20, 20), (31, 40))
    settled(page)
    assert saved(game).box("cost").centre == pytest.approx((WIDTH / 2, 40), abs=2)
    assert page.evaluate("[...document.querySelectorAll('html, #view-look')].every((n) => n.scrollWidth <= 390)")


def test_the_changes_for_a_card_that_was_renamed_can_be_given_to_it_again(game, edit, settled, expect):
    game.restyle("title", "italic", True, by="name")
    write("game/cards.csv", CARDS.replace("Crab", "Hermit"))
    page = edit("game", view="look")
    press(page, "Give them to “Hermit”")
    expect(page.locator("#look-strays li")).to_have_count(0)
    assert saved(game).written().endswith('overrides:\n  "[name=Hermit]":\n    title: {italic: true}\n')


def test_one_decks_back_gets_words_and_a_colour_of_its_own(edit, settled, expect):
    game = themed(more="  weather: {cards: [Rain]}\n")
    game.side = "back"
    looks, page = game.looks(), edit("game", view="look")
    page.locator("#look-deck").select_option("weather")
    press(page, "Back")
    press(settled(page), "Part")
    page.get_by_label("Change parts on").select_option(label="Change only the deck “Weather”")
    page.mouse.dblclick(*at(page, WIDTH / 2, 44))
    expect(page.get_by_role("textbox", name="Words")).to_be_focused()
    page.keyboard.type("Weather")
    press(page, "Colours")
    page.get_by_role("button", name="Weather:").click()
    page.keyboard.type("teal\n")  # the field has the focus
    expect(page.get_by_role("button", name="Weather: #008080")).to_be_visible()
    assert saved(game).written("modern/back").endswith('"[deck=weather]":\n    title: {text: Weather}\n')
    assert [name for name, look in game.looks().items() if look != looks[name]] == ["Rain"]
    assert game.survey("Rain").scope.role("brand") == "#008080"


def test_a_back_from_another_theme_leaves_the_fronts_and_outlasts_a_change_of_them(game, page, settled, expect):
    before, fronts = tree(game.folder), game.looks()
    press(page, "Back")
    press(settled(page), "Fantasy")
    expect(settled(page).get_by_role("button", name="Fantasy", exact=True)).to_have_attribute("aria-pressed", "true")
    assert (saved(game).card().back.text, game.looks()) == ("fantasy/back", fronts)
    press(page, "Modern")
    settled(page)
    assert tree(game.folder) == before
    press(page, "Party")
    press(settled(page), "Front")
    press(settled(page), "Space")
    settled(page)
    assert (saved(game).card().layout.text, game.card().back.text) == ("space/card", "party/back")
    press(page, "Title")
    settled(page).keyboard.press("Control+i")
    expect(page.get_by_role("button", name="Italic", exact=True)).to_have_attribute("aria-pressed", "true")
