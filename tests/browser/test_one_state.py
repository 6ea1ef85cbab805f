"""What the page shows follows from one state: no figure, mark or picture is left over from an earlier one."""

import re
from pathlib import Path

import pytest
from PIL import Image
from support import write


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def change(path, old, new):
    write(path, Path(path).read_text(encoding="utf-8").replace(old, new))


def bar_heights(page):
    return page.locator("#held i").evaluate_all("bars => bars.map((bar) => bar.offsetHeight)")


def test_shifumi_its_tokens_its_chart_and_a_groups_steps(visit, expect):
    page = visit("shifumi")
    expect(page.locator("#totals p").first).to_have_text("112 cards and 8 tokens")

    page.get_by_label("At least").fill("3")
    expect(page.locator("#held .enough b").first).to_have_text("3")
    page.get_by_label("Of these").select_option("[kind=number]")
    page.reload()
    expect(page.locator("#matching")).to_have_text("64 of 112 match")
    page.get_by_label("Of these").select_option("[kind=wild]")
    expect(page.locator("#held span").first).to_have_text("59%")
    none, one, *_ = bar_heights(page)
    assert one / none == pytest.approx(34 / 59, abs=0.04)

    for sign, total in (("fewer", "98"), ("fewer", "86"), ("more", "98"), ("more", "112")):
        button(page, f"One {sign} of each: Red in cards").click()
        expect(page.locator("#total")).to_have_text(total)
    expect(page.locator(".stepper.changed")).to_have_count(0)


def test_another_game_on_the_same_port_has_its_own_counts_and_names(visit, serve, expect):
    page = visit("shifumi")
    for _ in range(2):
        button(page, "One more red 2").click()
    expect(page.locator("#total")).to_have_text("114")
    page.server.kill()
    page.server.wait()
    serve("preview", "classic", "--port", page.running.port)
    expect(page.locator("#title")).to_have_text("Classic")
    expect(page.locator("#total")).to_have_text("108")

    picks = page.locator("#pick option").all_text_contents()
    assert len(picks) == len(set(picks))
    for label, chance in (("Wild (kind)", "42.6%"), ("Wild (name)", "23.8%")):
        page.get_by_label("Of these").select_option(label=label)
        expect(page.locator("#chance")).to_have_text(chance)


def test_a_hand_follows_the_question_and_the_files(pond, visit, expect):
    page = visit("pond")
    page.get_by_label("Hand of").fill("10")
    for pick, hits in (("Storm", 2), ("Crab", 6)):
        page.keyboard.press("Escape")
        page.get_by_label("Of these").select_option(pick)
        button(page, "Deal a hand").click()
        expect(page.locator("#dealt-note")).to_contain_text(f"{hits} of them match “{pick}”")
        expect(page.locator("#dealt .hit")).to_have_count(hits)
    write(
        pond, pond.read_text().replace("Crab, count: 3", "Crab, count: 1").replace("Storm, count: 2", "Eel, count: 6")
    )
    expect(page.locator("#dealt-note")).to_have_text("10 cards from the shuffled deck. 2 of them match “Crab”.")
    expect(page.locator("#dealt .hit")).to_have_count(2)
    expect(page.locator("#dealt").get_by_alt_text("Eel")).to_have_count(6)


def test_a_rulebooks_pages_outlast_downloads_and_another_window(pond, visit, browse, expect):
    write("pond/rules.md", "\n\n".join(f"# Part {part}\n\n" + "Draw a card and pass. " * 160 for part in range(8)))
    change(pond, "hand: 3", "hand: 3\nrulebook: rules.md")
    page = visit("pond")
    page.set_viewport_size({"width": 390, "height": 500})
    button(page, "Rulebook").click()
    expect(page.locator("#files .loaded").first).to_be_visible()
    for _ in range(2):
        with page.expect_download():
            button(page, "Download PDF").click()
    other = browse(page.running)
    for tab in ("Sheets", "Box", "How to print"):
        button(other, tab).click()
        expect(other.locator("#files .loaded").first).to_be_visible()
    other.close()
    assert page.locator("#files .picture:not(.loaded)").count() > 0
    for tile in page.locator("#files .tile").all():
        tile.scroll_into_view_if_needed()
        expect(tile.locator(".loaded")).to_be_visible()


def test_a_saved_variant_is_offered_and_a_tried_count_outlasts_a_variant(visit, expect, cli):
    assert cli("new", "mine").status == 0
    page = visit("mine")
    storm = page.get_by_role("spinbutton", name=re.compile("Copies of .*Storm"))
    written = int(storm.input_value())
    page.get_by_role("button", name=re.compile("^One more .*Storm")).click()
    page.get_by_label("calm").check()
    expect(storm).to_have_value("2")
    page.get_by_label("calm").uncheck()
    expect(storm).to_have_value(str(written + 1))

    button(page, "Save as variant").click()
    page.keyboard.type("gale\n")
    button(page, "Copy").press("Escape")
    button(page, "Reset").click()
    expect(storm).to_have_value(str(written))
    page.get_by_label(f"gale Storm: {written + 1}").check()
    expect(storm).to_have_value(str(written + 1))


def test_nothing_moves_under_a_finger(pond, visit, expect):
    page = visit("pond")
    page.set_viewport_size({"width": 390, "height": 700})
    more = button(page, "One more Storm")
    expect(page.locator("#glance")).to_contain_text("10 cards")
    more.evaluate("button => button.scrollIntoView({block: 'end'})")
    boxes = "buttons => buttons.filter((button) => button.checkVisibility()).map((button) => [button.getBoundingClientRect().x, button.getBoundingClientRect().y])"
    box, before = more.bounding_box(), page.locator("main button").evaluate_all(boxes)
    assert box["y"] > 520
    for total in (11, 12):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator("#glance")).to_contain_text(f"{total} cards")
        assert page.locator("main button").evaluate_all(boxes) == before


def test_a_faulty_card_is_marked_and_nothing_is_green(pond, visit, expect, settled):
    change(pond, "Cling.", "Cling on and on. " * 150)
    change(pond, "text: Everyone draws.", "image: nowhere.png")
    page = settled(visit("pond"))
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        marked = page.locator(".tile", has=page.locator(".mark.warning"))
        expect(marked.locator(".name")).to_have_text(["Red Limpet", "Storm"])
        expect(page.locator("#problem-count")).to_have_attribute("data-mood", "warning")
        assert page.locator("[data-mood=good]:not(#status)").count() == 0
    page.locator("#problem-count").click()
    page.locator("#problems").get_by_role("button", name="nowhere.png").click()
    expect(page.locator("#closeup-title")).to_have_text("Storm")


def test_a_picture_that_is_cut_short_stays_an_error_until_it_is_mended(pond, visit, expect):
    Image.effect_noise((750, 1050), 60).save(torn := Path("pond/torn.png"))
    torn.write_bytes(torn.read_bytes()[:9000])
    change(pond, "text: Everyone draws.", "image: torn.png")
    page = visit("pond")
    expect(page.locator("#alert")).to_contain_text("torn.png")
    page.evaluate("""() => new MutationObserver(([{target}]) => (window.wasGood ||= target.dataset.mood !== "error"))
        .observe(document.getElementById("problem-count"), {attributes: true})""")
    change(pond, "title: Pond", "title: Lake")
    expect(page.locator("#title")).to_have_text("Lake")
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".tile", has=page.locator(".mark.error")).locator(".name")).to_have_text("Storm")
    assert not page.evaluate("window.wasGood")
    Image.new("RGB", (750, 1050), "red").save(torn)
    expect(page.locator("#problem-count")).to_have_text("No problems")
    expect(page.locator(".tile .loaded")).to_have_count(4)


def test_the_place_and_the_pictures_come_back(visit, serve, expect, settled):
    write("long.csv", "name\n" + "\n".join(f"Card {number}" for number in range(90)))
    page = settled(visit("long.csv"))
    view, last = page.locator("#view-preview"), page.locator("#decks .tile").last
    view.evaluate("view => view.scrollTo(0, 700)")
    page.wait_for_function("() => Object.values(sessionStorage).some((kept) => /:700[,}]/.test(kept))")
    page.reload()
    expect(view).to_have_js_property("scrollTop", 700)
    button(page, "Box").click()
    expect(page.locator("#files .loaded").first).to_be_visible()
    page.reload()
    expect(button(page, "Box")).to_have_attribute("aria-current", "true")
    button(page, "All cards").click()
    expect(view).to_have_js_property("scrollTop", 700)

    page.server.kill()
    expect(page.locator("#alert")).to_contain_text("has stopped")
    last.scroll_into_view_if_needed()
    expect(last.locator(".broken")).to_be_visible()
    serve("preview", "long.csv", "--port", page.running.port)
    expect(last.locator(".loaded")).to_be_visible()
    expect(page.locator("#alert")).to_be_hidden()


def test_no_figure_stands_when_it_might_be_untrue(pond, visit, expect):
    write("pond/game.yaml", pond.read_text().replace("Limpet, count: 2", "Limpet, count: 95000"))
    page = visit("pond")
    for label, typed in (("Hand of", "2.5"), ("Hand of", "-1"), ("At least", "x")):
        expect(page.locator("#chance")).to_be_visible()
        page.get_by_label(label).fill(typed)
        expect(page.locator("#odds-error")).to_contain_text("whole number")
        expect(page.locator("#chance")).to_be_hidden()
        page.get_by_label(label).fill("2")

    page.get_by_label("Copies of Storm").fill("9999")
    expect(page.locator("#no-figures")).to_contain_text("ver the limit of 100,000")
    assert not any(page.locator(figure).is_visible() for figure in ("#total", "#sheets", "#chance", "#verdict"))
    button(page, "Reset").click()
    expect(page.locator("#total")).to_have_text("95,008")

    page.server.kill()
    expect(page.locator("#no-figures")).to_contain_text("stopped")
    assert not any(page.locator(figure).is_visible() for figure in ("#total", "#sheets", "#chance", "#verdict"))
    expect(page.locator("#problem-count")).to_have_text("Not checked")


def test_find_goes_by_what_is_seen(pond, visit, expect):
    page = visit("pond")
    page.get_by_label("Find").fill("blue pinch")
    expect(page.locator(".tile .name")).to_have_text(["Blue Crab"])
    page.get_by_label("Find").fill("inch")
    expect(page.locator("#none-found")).to_be_visible()


def test_round_and_six_sided_pieces_are_shown_cut_out(visit, expect):
    write(
        "g/game.yaml",
        "format: 2\ndecks: {coins: {shape: circle, cards: [One]}, tiles: {shape: hexagon, size: 45mm, cards: [Sea]}}",
    )
    page = visit("g")
    expect(page.locator(".tile .loaded")).to_have_count(2)
    tags = """cut => { const box = cut.getBoundingClientRect();
        return [0.06, 0.5].map((share) => document.elementFromPoint(box.x + share * box.width, box.y + share * box.height).tagName); }"""
    for cut in page.locator(".tile .cut").all():
        corner, middle = cut.evaluate(tags)
        assert (corner != "IMG", middle) == (True, "IMG")
