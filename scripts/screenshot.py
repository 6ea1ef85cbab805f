"""Takes the manual's pictures of the editor and the preview. It needs Playwright and a Chromium.

python scripts/screenshot.py [editor] [preview] [playtest] [tutorial]
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from pictures import IMAGES
from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright
from tutorial_clicks import follow, settle

MOST_BYTES = 400_000


@contextmanager
def running(*arguments: str) -> Iterator[str]:
    """Gives its address. It has settings and games of its own, so that nobody's own are seen or changed."""
    command = [sys.executable, "-m", "cardgen", *arguments, "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        own = {"CARDGEN_SETTINGS": f"{home}/settings.yaml", "CARDGEN_GAMES": f"{home}/games", "LC_ALL": "C.UTF-8"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | own) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline() if server.stdout else "")
                yield address[0] if address else sys.exit("cardgen did not start")
            finally:
                server.terminate()


def press(page: Page, name: str, within: str = "main") -> None:
    page.locator(within).get_by_role("button", name=name, exact=True).click()
    settle(page)


def take(page: Page, name: str) -> None:
    settle(page)
    page.mouse.move(0, 0)
    page.wait_for_timeout(3000)  # for the pictures that have come into view to be asked for
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    expect(page.locator(".toast")).to_have_count(0)
    packed = io.BytesIO()
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(packed, "PNG", optimize=True)
    if packed.tell() > MOST_BYTES:
        sys.exit(f"{name} has {packed.tell():,} bytes, and may have {MOST_BYTES:,}")
    (IMAGES / f"{name}.png").write_bytes(packed.getvalue())
    print(f"{name}.png: {packed.tell():,} bytes")


def open_start(page: Page, address: str) -> None:
    page.goto(address)
    expect(page.locator("#view-start .picture.loaded").nth(11)).to_be_visible()
    hide = "names => names.forEach((name) => (name.textContent = 'Documents/cardgen'))"
    page.locator("#view-start code").evaluate_all(hide)  # in place of the temporary folder


def editor(page: Page) -> None:
    with running("edit") as address:
        open_start(page, address)
        take(page, "editor-start")
        page.get_by_label("Its title").fill("Foxglove Hollow")
        page.keyboard.press("Enter")
        page.wait_for_url("**/game/**")
        press(page, "Look", "#tabs")
        press(page, "Fantasy")
        take(page, "editor-look")
        press(page, "Cards", "#tabs")
        page.locator("#grid-cell-1-4").click()
        take(page, "editor-cards")
        press(page, "Rules", "#tabs")
        press(page, "Start a rulebook")
        take(page, "editor-rules")
        press(page, "Print", "#tabs")
        take(page, "editor-print")


def preview(page: Page) -> None:
    with running("preview", "shifumi") as address:
        page.goto(address)
        page.get_by_label("Group by").select_option("kind")
        page.get_by_label("Of these").select_option("Rock")
        page.get_by_label("One more red Rock").click()
        expect(page.locator("#chance-was")).to_be_visible()
        page.get_by_role("heading", name="Action").evaluate("heading => heading.scrollIntoView()")
        page.locator("#view-preview").evaluate("view => view.scrollBy(0, -70)")
        take(page, "preview")


def playtest(page: Page) -> None:
    with running("preview", "shifumi") as address:
        page.goto(f"{address}#playtest")
        page.locator("#view-playtest").get_by_label("One fewer of each: Paper").click()
        expect(page.locator("#playtest-title")).to_contain_text("before and after")
        page.locator("#playtest-players").scroll_into_view_if_needed()
        take(page, "playtest")


def tutorial(page: Page) -> None:
    page.set_viewport_size({"width": 1280, "height": 720})
    with running("edit") as address:
        open_start(page, address)
        for picture in follow(page):
            take(page, picture)


def main() -> None:
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-lcd-text"])
        for tour in (editor, preview, playtest, tutorial):
            if sys.argv[1:] and tour.__name__ not in sys.argv:
                continue
            page = browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
            page.set_default_timeout(120_000)
            tour(page)
            page.close()


if __name__ == "__main__":
    main()
