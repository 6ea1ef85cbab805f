"""The editor's half of docs/tutorial.md, as clicks and keys. Its pictures and its test both follow them."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import manual_pages

if TYPE_CHECKING:
    from playwright.sync_api import Page

TEXT = manual_pages.page("tutorial").partition("\n## In the editor")[2].partition("\n## In files")[0]
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in re.findall(r"(?m)^\|.*", TEXT)[2:]]
[AIM] = re.findall(r"(?m)^> (.*)", TEXT)
RULES = manual_pages.steps(manual_pages.page("tutorial"))[-1].files[0].text


def told(words: str) -> str:
    """Words that are clicked or typed here must be in the page."""
    if f"**{words}**" not in TEXT and f"`{words}`" not in TEXT:
        raise LookupError(f"the tutorial does not mention {words!r}")
    return words


def settle(page: "Page") -> None:
    page.wait_for_selector("body[aria-busy=false]", state="attached", timeout=120_000)


def press(page: "Page", name: str, within: str = "main") -> None:
    page.locator(within).get_by_role("button", name=told(name), exact=True).click()
    settle(page)


def type_row(page: "Page", cells: list[str]) -> None:
    for n, words in enumerate(cells, 1):
        if words:
            page.keyboard.type(words)
        else:
            page.keyboard.press("Delete")
        page.keyboard.press("Tab" if n < len(cells) else "Enter")


def paste_over(page: "Page", name: str, text: str) -> None:
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    for keys in ("ControlOrMeta+a", "ControlOrMeta+v"):
        page.get_by_role("textbox", name=name).press(keys)


def follow(page: "Page") -> Iterator[str]:
    """From the start page up to the download. It pauses at each of the page's pictures, and gives its name."""
    page.get_by_label("Its title").fill(told("Dragon Hoard"))
    yield "tutorial-start"
    page.get_by_role("button", name=told("Start"), exact=True).click()
    page.wait_for_url("**/game/**")

    page.get_by_role("columnheader", name=told("Cost")).dblclick()
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill(told("Points"))
    press(page, "Save", "dialog")
    page.get_by_role("gridcell", name=told("Fox"), exact=True).click()
    for cells in ROWS:
        type_row(page, cells)
    page.get_by_role("gridcell", name="Dragon", exact=True).click()
    yield "tutorial-cards"

    page.get_by_role("gridcell", name=told("Coin"), exact=True).click()
    press(page, "Icon")
    page.get_by_role("searchbox").fill(told("coins"))
    found = page.get_by_role("dialog").get_by_role("button", name="coins").first
    found.wait_for()
    yield "tutorial-icon"
    found.click()

    press(page, "Look", "#tabs")
    press(page, "Fantasy")
    yield "tutorial-look"
    press(page, "Colours")
    page.get_by_role("button", name=f"{told('Danger')}:").click()
    press(page, "Red", "body")

    press(page, "Rules", "#tabs")
    press(page, "Start a rulebook")
    page.locator("[data-prompt]").first.click()
    page.keyboard.type(AIM)
    page.get_by_role("textbox", name="Rulebook").blur()
    yield "tutorial-rules"
    paste_over(page, "Rulebook", RULES)

    press(page, "Box")
    for label, words in {"Tagline": "Just one more card...", "Players": "2-5", "Minutes": "10"}.items():
        page.get_by_label(label).fill(told(words))
        page.get_by_label(label).blur()
    yield "tutorial-box"

    press(page, "Print", "#tabs")
    yield "tutorial-print"
