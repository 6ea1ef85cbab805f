"""The main path, from the start page to the printed file, in Firefox and in WebKit."""

import io
import os
import shutil
import signal
import subprocess
import zipfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import Image
from support import pdf_text

from cardgen.editing.games.home import games_folder

PATIENCE = 90  # seconds
# A download is caught on its way, since each browser has its own way of asking where to put it.
WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
URL.createObjectURL = (blob) => String((window.caught = blob));
HTMLAnchorElement.prototype.click = function () { window.caughtAs = this.download; };
"""
CAUGHT = "caught.arrayBuffer().then((bytes) => arguments[0](Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('')))"


def lacking(what):
    (pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip)(f"this test needs {what}")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on the PATH")


@contextmanager
def screen():
    """WebKit has no headless mode."""
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE
    ) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.send_signal(signal.SIGTERM)


def firefox(webdriver, stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webdriver, stack):
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver"), env={**os.environ, "DISPLAY": stack.enter_context(screen())}
    )
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    try:
        from selenium import webdriver
    except ImportError:
        lacking("Selenium: pip install selenium")
    with ExitStack() as stack:
        driver = request.param(webdriver, stack)
        stack.callback(driver.quit)
        driver.set_window_size(1300, 900)
        yield driver


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.driver, PATIENCE, 0.1).until(
            lambda _: self.driver.execute_script(script, *arguments), script
        )

    def settle(self):
        self.until("return document.body?.getAttribute('aria-busy') === 'false'")

    def find(self, selector, words=""):
        """The first that is in sight, and has the words as its text or its label."""
        return self.until(
            """return [...document.querySelectorAll(arguments[0])].find((node) => node.getClientRects().length &&
                (!arguments[1] || [node.textContent.trim(), node.getAttribute("aria-label")].includes(arguments[1])))""",
            selector,
            words,
        )

    def press(self, words, within=""):
        self.find(f"{within} button", words).click()
        self.settle()

    def hands(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver, duration=50)

    def colour_of(self, selector):
        self.until("return [...document.images].every((image) => image.complete)")
        shot = Image.open(io.BytesIO(self.find(selector).screenshot_as_png)).convert("RGB")
        return shot.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))


def test_a_game_is_made_and_printed(driver, serve):
    from selenium.webdriver import Keys

    page, folder = Page(driver), games_folder() / "tide-pool"
    driver.get(serve("edit").address)
    page.find("#view-start input").send_keys("Tide Pool", Keys.ENTER)
    page.find("#grid-cell-0-0").click()
    driver.execute_script(WATCH)
    page.hands().send_keys("Hermit", Keys.TAB, "5", Keys.ENTER, "Oops", Keys.ENTER).perform()
    page.settle()
    page.hands().key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    page.settle()
    table = Path(folder, "cards.csv").read_text(encoding="utf-8")
    assert "Hermit,5," in table and "Oops" not in table

    page.press("Look", "#tabs")
    light = page.colour_of("#look-surface")
    page.press("Space", "#view-look")
    assert sum(page.colour_of("#look-surface")) < sum(light) - 100
    page.press("Title", "#view-look")
    card = page.find("#look-surface")
    title = -round(card.size["height"] * 0.41)
    page.hands().move_to_element_with_offset(card, 0, title).click_and_hold().move_by_offset(0, 20).move_by_offset(
        0, 20
    ).release().perform()
    page.settle()
    assert any("down" in layout.read_text(encoding="utf-8") for layout in folder.glob("layouts/**/*.yaml"))

    page.press("Rules", "#tabs")
    page.press("Start a rulebook")
    page.until("return document.activeElement.matches('.rules-writer')")
    page.hands().send_keys("Mind the tidd", Keys.BACKSPACE, "e.", Keys.ENTER, "Go.").perform()
    page.press("Preview", "#tabs")
    page.find(".tile .name", "Hermit")
    page.find("#decks .picture.loaded")

    page.press("Print", "#tabs")
    page.until(
        "return [...document.querySelectorAll('#view-print .primary')].find((button) => /^Download/.test(button.textContent))"
    ).click()
    assert page.until("return window.caughtAs") == "tide-pool-print.zip"
    with zipfile.ZipFile(io.BytesIO(bytes.fromhex(driver.execute_async_script(CAUGHT)))) as archive:
        guide, cards, rules = (pdf_text(archive.read(name)) for name in archive.namelist()[:3])
    assert "Tide Pool" in guide and cards.lower().count("hermit") == 5 and "Mind the tide." in rules
    assert driver.execute_script("return faults") == []
