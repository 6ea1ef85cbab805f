"""The page in a real Chromium."""

import io
import re
from pathlib import Path

import numpy
import pypdfium2
import pytest
from PIL import Image
from support import pdf_text, write


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def mean_colour(locator):
    return numpy.array(Image.open(io.BytesIO(locator.screenshot())).convert("RGB")).mean(axis=(0, 1))


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def test_a_count_changes_the_figures_and_the_pdf(pond, visit, expect):
    page = visit("pond")
    expect(page.locator("#total")).to_have_text("10")
    expect(page.locator("#chance")).to_have_text("53.3%")  # a Storm among 3 of 10
    expect(page.locator("#verdict")).to_contain_text("All counts and rules hold")
    button(page, "One more Storm").click()
    expect(page.locator("#total")).to_have_text("11")
    expect(page.locator("#chance")).to_have_text("66.1%")
    expect(page.locator("#verdict")).to_contain_text("1 of 3")
    page.get_by_label("Group by").select_option("color")
    button(page, "One fewer of each: Red in cards").click()
    expect(page.locator("#sheets")).to_have_text("1")
    expect(page.locator("#chart b")).to_have_text(["3", "3", "3"])
    page.locator("#paper").select_option("letter")
    page.locator("#backs").select_option("none")
    pdf = downloaded(page, button(page, "Download PDF"))
    assert [pdf_text(pdf).count(name) for name in ("Crab", "Limpet", "Storm")] == [5, 1, 3]
    assert [sorted(sheet.get_size()) for sheet in pypdfium2.PdfDocument(pdf)] == [pytest.approx([612, 792], abs=0.1)]

    page.locator("#backs").select_option("separate")
    button(page, "Download PDF").click()
    assert pdf_text(downloaded(page, button(page, "Download pond-cards-fronts.pdf"))).count("Storm") == 3
    page.reload()
    expect(page.locator("#total")).to_have_text("9")
    button(page, "Reset").click()
    expect(page.locator("#total")).to_have_text("10")


def test_the_page_follows_a_file_through_an_error(pond, visit, expect):
    page, spec = visit("pond"), pond.read_text()
    page.get_by_label("Group by").select_option("color")
    storm, more = page.get_by_alt_text("Storm"), button(page, "One more Storm")
    expect(storm).to_have_attribute("src", re.compile("picture"))
    first = storm.get_attribute("src")
    more.focus()
    write(pond, spec.replace("Everyone draws.", "Nobody draws., color: blue"))  # it moves to another group
    expect(page.get_by_alt_text("blue Storm")).to_have_attribute("src", re.compile("picture"))
    assert storm.get_attribute("src") != first
    write(pond, spec)
    expect(storm).to_have_attribute("src", first)

    more.focus()
    write(pond, spec.replace("Limpet, count: 2", "Limpet, count: lots"))
    expect(page.locator("#alert")).to_contain_text(re.compile(r"lots.*game\.yaml, line 9"))
    expect(page.locator("#total")).to_be_hidden()
    write(
        pond,
        spec.replace("Limpet, count: 2", "Limpet, count: 7").replace("- {name: Crab", "- Eel\n      - {name: Crab"),
    )
    expect(page.locator("#total")).to_have_text("16")
    expect(page.locator("#alert")).to_be_hidden()
    expect(more).to_be_focused()

    button(page, "Sheets").click()
    expect(page.locator("#files .tile")).to_have_count(4)
    write(pond, spec.replace("Limpet, count: 2", "Limpet, count: 1"))
    expect(page.locator("#files .tile")).to_have_count(2)
    page.server.kill()
    expect(page.locator("#status")).to_contain_text("Stopped")


def test_a_game_that_starts_broken_opens_and_its_text_stays_text(visit, expect):
    markup = "<img src=x onerror=alert(1)>"
    write("cards.csv", f"name,count\nOne,{markup}\n")
    page = visit("cards.csv")
    expect(page.locator("#alert")).to_contain_text(re.compile("<img src=x.*cards.csv, row 2"))
    write("cards.csv", f"name,count,color\n{markup},2,<b>\nTwo,1,__proto__\n")
    page.get_by_role("button", name=f"Look closer at {markup}").click()
    expect(page.locator("#closeup-title")).to_have_text(markup)
    expect(page.locator("#closeup dd").first).to_have_text("<b>")
    assert page.locator('img[src="x"]').count() == 0


def test_it_works_by_keyboard_and_every_control_has_a_name(pond, visit, expect):
    page = visit("pond")
    fewer = button(page, "One fewer Storm")
    button(page, "Look closer at Storm").focus()
    for key in ("Enter", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#closeup-title")).to_have_text("Red Limpet")
    for key in ("Escape", "Tab", "Enter", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#chance")).to_have_text("0.0%")
    expect(fewer).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.type("12")
    expect(page.locator("#total")).to_have_text("20")
    controls = re.findall(
        r"- '?(?:button|combobox|spinbutton|slider|checkbox|searchbox)(.?.?)", page.locator("body").aria_snapshot()
    )
    assert len(controls) > 30 and set(controls) == {' "'}

    button(page, "Save as variant").press("Enter")
    page.keyboard.type("gale\n")
    expect(page.locator("#command")).to_have_value(f"cardgen build pond --variant {Path('pond/gale.yaml')}")
    assert "Storm: 12" in Path("pond/gale.yaml").read_text()


def test_the_ways_of_looking_and_a_hand(pond, visit, expect):
    page = visit("pond", "--count", "[color=red|blue]=0", "--count", "Crab[color=red]=1")
    crab = page.locator(".tile .picture.loaded", has=page.get_by_alt_text("red Crab"))
    red, green, _ = mean_colour(crab)
    assert red > green + 10
    for vision in ("grey", "deuteranopia"):
        page.get_by_label("See as").select_option(vision)
        seen = mean_colour(crab)
        assert abs(seen[0] - seen[1]) < (red - green) / 3
    front, width = page.get_by_alt_text("red Crab").get_attribute("src"), crab.bounding_box()["width"]
    page.get_by_label("Guides").check()
    assert crab.bounding_box()["width"] == pytest.approx(width * 63.5 / 69.85, abs=1)  # the bleed comes into view
    page.get_by_label("Zoom").fill("5")
    assert crab.bounding_box()["width"] > 2 * width
    page.locator("#side").select_option("back")
    expect(page.get_by_alt_text("red Crab")).not_to_have_attribute("src", re.compile(front.rpartition("/")[0]))

    button(page, "Deal a hand").click()
    dealt = page.locator("#dealt img").evaluate_all("images => images.map((image) => image.alt)")
    assert sorted(dealt) == ["Storm", "Storm", "red Crab"]


def test_a_narrow_window_has_everything_and_no_sideways_scroll(pond, visit, expect):
    page = visit("pond")
    page.set_viewport_size({"width": 340, "height": 640})
    button(page, "One more Storm").click()
    expect(page.locator("#glance")).to_contain_text("11 cards")
    for tab, shown in (("Odds", "#chance"), ("Sheets", "#files .loaded"), ("All cards", "#decks .loaded")):
        button(page, tab).click()
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
