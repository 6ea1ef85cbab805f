import re
from pathlib import Path

from support import pdf_text, write

import cardgen
from cardgen.editing.games.home import games_folder


def press(page, name):
    page.locator("#view-rules, dialog").get_by_role("button", name=name, exact=True).click()


def test_a_rulebook_is_written_with_the_toolbar_alone(edit, expect, settled, pond):
    page = edit("pond", view="rules")
    press(page, "Start a rulebook")
    text = page.get_by_role("textbox", name="Rulebook")
    expect(page.locator("#rules-pages .picture.loaded").first).to_be_visible()
    assert not re.search(r"[{}#*]", text.inner_text())
    page.keyboard.type("Catch crabs.\nThen {{ rest }}, 2*3.")
    text.blur()
    settled(page)
    assert "## The aim\n\nCatch crabs.\n\nThen {\\{ rest }}, 2\\*3.\n\n## What" in Path("pond/rules.md").read_text()
    text.press("Control+a")
    page.keyboard.type("Playing")
    press(page, "Heading")
    page.keyboard.type("\nShuffle")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("Control+b")
    page.keyboard.press("End")
    press(page, "Numbered list")
    page.keyboard.type("\nCrabs and Limpets, 2*3 {{ a }}: ")
    press(page, "Count")
    press(page, "Crab (6)")
    expect(text).to_be_focused()
    press(page, "Card")
    press(page, "Storm")
    expect(text).to_contain_text("Picture of Storm")
    press(page, "Show the codes")
    written = "## Playing\n\n1. **Shuffle**\n2. Crabs and Limpets, 2\\*3 {\\{ a }}: {{ count('Crab') }}\n\n{{ show('Storm') }}\n\n\n"
    expect(text).to_have_value(written)
    settled(page)
    assert Path("pond/rules.md").read_text() == written
    built = cardgen.build("pond", only="rules", strict=True)
    assert "Crabs and Limpets, 2*3 {{ a }}: 6" in pdf_text(Path(built["folder"], "pond-rules.pdf"))


def test_problems_are_at_their_line_and_the_text_follows_the_file(edit, expect, settled, pond):
    write("pond/rules.md", "Crab, Limpet and Storm.\n")
    page = edit("pond", view="rules")
    text = page.get_by_role("textbox", name="Rulebook")
    press(page, "Show the codes")
    text.fill("Crab, Limpet and Storm.\n\nWe have {{ count( }}\nMore")
    press(page, "Show the codes")
    expect(text.locator("[data-level=error]")).to_contain_text("We have")
    expect(page.locator("#rules-pages")).to_have_class("rules-pages stale")
    settled(page)
    write("pond/rules.md", "From elsewhere: Crab, Limpet, Storm.\n")
    expect(text).to_have_text("From elsewhere: Crab, Limpet, Storm.")
    expect(page.locator("#rules-problems")).to_be_hidden()


def test_typing_that_is_still_being_saved_never_reaches_the_other_document(edit, expect, pond):
    write("pond/rules.md", "Crab, Limpet and Storm.")
    page, held = edit("pond", view="rules"), []
    page.route("**/edit/rules/write", lambda route: held.append(route))
    page.get_by_role("textbox", name="Rulebook").fill("New rules: Crab, Limpet and Storm.")
    press(page, "Component list")
    listed = page.get_by_role("textbox", name="Component list")
    expect(listed).to_contain_text("6 Crab cards")
    expect(listed).to_have_attribute("contenteditable", "false")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(listed).to_have_attribute("contenteditable", "true")
    assert Path("pond/rules.md").read_text().startswith("New rules")


def test_the_list_has_its_verdict_and_the_box_its_facts(edit, expect, settled, pond):
    page = edit("pond", view="rules")
    page.set_viewport_size({"width": 390, "height": 800})
    press(page, "Component list")
    expect(page.locator("#rules-summary")).to_contain_text("The list agrees")
    page.get_by_text("2 Limpet cards").first.click()
    for key in ("Home", "Delete", "5"):
        page.keyboard.press(key)
    expect(page.locator("#rules-summary")).to_contain_text("differ from 1 of")
    expect(page.locator(".rules-writer [data-level=error]")).to_have_text("5 Limpet cards")
    press(page, "Write it again from the cards")
    expect(page.locator("#rules-summary")).to_contain_text("The list agrees")
    press(page, "Box")
    page.get_by_label("Tagline").press_sequentially("Mind the crabs")
    page.get_by_label("Players").fill("2-4")
    page.get_by_label("Players").blur()
    settled(page)
    built = cardgen.build("pond", only="box")
    assert "Mind the crabs" in pdf_text(Path(built["folder"], "pond-box.pdf"))
    assert page.evaluate("document.querySelector('#view-rules').scrollWidth") <= 390


def test_typing_in_a_bundled_rulebook_changes_a_copy(edit, expect, settled):
    page = edit("classic", view="rules")
    text = page.get_by_role("textbox", name="Rulebook")
    text.press("Control+End")
    page.keyboard.type("\nOur own rule.")
    text.blur()
    settled(page)
    assert (games_folder() / "classic/rulebooks/classic.md").read_text(encoding="utf-8").count(
        "\n\nOur own rule.\n"
    ) == 1
    expect(text).to_contain_text("Our own rule.")
    text.press("Control+z")
    expect(text).not_to_contain_text("Our own rule.")
