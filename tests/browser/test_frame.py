"""What holds on every tab of the editor."""

import re

CONTROL = r"(?m)^ *- '?(?:button|link|combobox|spinbutton|slider|checkbox|radio|searchbox|textbox)\b(.*)"


def test_every_control_has_a_name_and_no_tab_scrolls_sideways(pond, edit, settled):
    page = edit("pond")
    for width in (1280, 900, 390):
        page.set_viewport_size({"width": width, "height": 800})
        for tab in page.locator("#tabs button").all():
            tab.press("Enter")
            names = re.findall(CONTROL, settled(page).locator("body").aria_snapshot())
            assert len(names) > 10 and [name for name in names if not name.startswith(' "')] == []
            assert page.locator(".view:visible").evaluate("view => view.scrollWidth") <= width
            assert page.locator(".masthead").evaluate("bar => bar.scrollWidth") <= width
        assert page.locator("#title").bounding_box()["width"] > 100


def test_a_list_that_a_count_has_outdated_is_mended_from_the_problems(pond, edit, expect):
    pond.write_text(pond.read_text().replace("Storm, count: 2", "Storm, count: 3"))
    page = edit("pond")
    page.locator("#problem-count").click()
    expect(page.locator("#problems small")).to_have_text("In Rules")
    page.get_by_role("button", name="Write the list again").click()
    expect(page.locator("#problem-count")).to_have_text("No problems")


def test_the_problems_are_reached_and_left_by_keyboard(pond, edit, expect):
    pond.write_text(pond.read_text().replace("Storm, count: 2", "Storm, count: 2, image: nowhere.png"))
    page = edit("pond", view="print")
    count = page.get_by_role("button", name="1 problem", exact=True)
    count.press("Enter")
    page.keyboard.press("Escape")
    expect(count).to_be_focused()
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#view-grid [aria-selected=true]")).to_contain_text("nowhere.png")
