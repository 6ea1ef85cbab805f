"""The real `cardgen edit` in headless Chromium, while someone types in a cell of the Cards view."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from measuring import CARDGEN, environment, new_home
from playwright import sync_api

_WINDOW = {"width": 1440, "height": 900}
_BROWSERS = ("chromium", "chromium-browser", "google-chrome")

_FIRST_TEXT = """() => {
  const header = [...document.querySelectorAll("[role=columnheader] b")].find((title) => title.textContent === "text");
  const cells = document.querySelectorAll(`[role=gridcell][data-column="${header.parentElement.dataset.column}"]`);
  return [...cells].find((cell) => cell.querySelector(".grid-text:not(.implied)"));
}"""

# The text goes in without an `input` event, which would have the card drawn as a draft before the clock starts.
_TYPE_AND_TIME = """(text) => {
  const [field, image] = [document.getElementById("grid-field"), document.querySelector(".grid-stage img")];
  field.value = text;
  let pressed;
  field.addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true });
  window.editTime = new Promise((resolve, reject) => {
    const afterPainting = () => setTimeout(() => resolve([performance.now() - pressed, image.src]));
    const afterDecoding = () => requestAnimationFrame(afterPainting);
    image.addEventListener("load", () => image.decode().then(afterDecoding), { once: true });
    setTimeout(() => reject(new Error("the edit did not change the card")), 30000);
  });
}"""


class Page:
    """The Cards view of the game's first deck. It edits the first row that has a text."""

    def __init__(self, server: psutil.Process, tab: sync_api.Page) -> None:
        self._server, self._tab = server, tab
        self._edits, self._timed_picture = 0, ""
        self.settle()
        tab.evaluate_handle(_FIRST_TEXT).as_element().click()
        self._text = tab.input_value("#grid-field")
        self.settle()

    @property
    def megabytes(self) -> float:
        """The server's."""
        return self._server.memory_info().rss / 1e6

    def edit(self) -> float:
        """The seconds from the key that ends the typing until the card's new picture has been decoded and painted."""
        self._edits += 1
        keyboard = self._tab.keyboard
        keyboard.press("F2")
        self._tab.evaluate(_TYPE_AND_TIME, f"{self._text} {self._edits}")
        keyboard.press("Shift+Tab")  # Enter would go on to the next card
        milliseconds, self._timed_picture = self._tab.evaluate("() => window.editTime")
        keyboard.press("Tab")
        return milliseconds / 1000

    def settle(self) -> None:
        """Until the whole game has been laid out and checked, and its pictures have come."""
        self._tab.wait_for_selector("body[aria-busy=false]", state="attached", timeout=120_000)
        self._tab.evaluate("() => Promise.allSettled([...document.images].map((image) => image.decode()))")
        if self._timed_picture not in ("", self._tab.eval_on_selector(".grid-stage img", "(image) => image.src")):
            raise RuntimeError("the picture that was timed is not the one that stayed")


@contextmanager
def editing(game: Path) -> Iterator[Page]:
    with new_home() as home, sync_api.sync_playwright() as playwright:
        command = [*CARDGEN, "edit", str(game), "--no-browser"]
        installed = next(filter(None, map(shutil.which, _BROWSERS)), None)  # or else Playwright's own
        with (
            playwright.chromium.launch(executable_path=installed) as browser,
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(home)) as server,
        ):
            try:
                tab = browser.new_page(viewport=_WINDOW)
                tab.goto(re.search(r"http://\S+", server.stdout.readline())[0] + "#grid")
                yield Page(psutil.Process(server.pid), tab)
            finally:
                server.kill()
