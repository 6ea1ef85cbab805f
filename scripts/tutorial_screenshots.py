"""Takes the pictures of the editor in docs/tutorial.md: python scripts/tutorial_screenshots.py

It needs Playwright and a Chromium.
"""

import shutil

from playwright.sync_api import expect, sync_playwright
from screenshot import running, take
from tutorial_clicks import follow

USUAL_FOLDER = "names => names.forEach((name) => (name.textContent = 'Documents/cardgen'))"


def main() -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright, running("edit") as address:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.goto(address)
        expect(page.locator("#view-start .picture.loaded").nth(11)).to_be_visible()
        page.locator("#view-start code").evaluate_all(USUAL_FOLDER)  # in place of the temporary one
        for picture in follow(page):
            take(page, picture)


if __name__ == "__main__":
    main()
