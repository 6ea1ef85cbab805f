import http.client
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest
from support import write

from cardgen.options.read import read_options
from cardgen.server.choices import read_choices
from cardgen.server.live_game import LiveGame


@pytest.fixture
def pond():
    """Ten cards: three Crabs of each colour, two Limpets and two Storms."""
    write("pond/components.md", "- 6 Crab cards\n- 2 Limpet cards\n- 2 Storm cards\n")
    return write(
        "pond/game.yaml",
        """
        format: 1
        title: Pond
        hand: 3
        decks:
          cards:
            back: plain-back
            cards:
              - {name: Crab, count: 3, kind: animal, text: Pinch., each: {color: [red, blue]}}
              - {name: Limpet, count: 2, kind: animal, text: Cling., color: red}
              - {name: Storm, count: 2, kind: weather, text: Everyone draws.}
        variants:
          foggy: {description: Less to see., add: [{name: Fog, count: 4}]}
        """,
    )


class Bench(LiveGame):
    """Asked in the page's own words."""

    def seen(self, has="", on_screen=(), **sent):
        return self.view(read_choices(sent), has, on_screen)

    def cards(self, **sent):
        return {card["title"]: card for deck in self.seen(**sent)["game"]["decks"] for card in deck["cards"]}

    def counts(self, wanted, **sent):
        cards = self.cards(**sent)
        return {cards[title]["key"]: [cards[title]["count"], count] for title, count in wanted.items()}


@pytest.fixture
def bench():
    return lambda game, **options: Bench(game, read_options(options))


class Running(NamedTuple):
    process: subprocess.Popen
    address: str
    port: int

    def fetch(self, path, sent=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        body = sent if sent is None or isinstance(sent, bytes) else json.dumps(sent)
        headers = {"Content-Type": "application/json", **{name.replace("_", "-"): headers[name] for name in headers}}
        connection.request("GET" if sent is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response


@pytest.fixture
def preview():
    """Starts the real command."""
    processes = []
    # A shell starts a job in the background with Ctrl-C ignored, and the server would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)

    def start(*arguments):
        command = [sys.executable, "-m", "cardgen", "preview", *map(str, arguments), "--no-browser"]
        # A shell starts a background job with Ctrl-C ignored. A child inherits that, but not a handler.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        finally:
            signal.signal(signal.SIGINT, inherited)
        processes.append(process)
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
        assert found, process.stderr.read()
        return Running(process, found[0], int(found[1]))

    yield start
    signal.signal(signal.SIGINT, inherited)
    for process in processes:
        process.kill()
        assert "Traceback" not in process.communicate()[1]


@pytest.fixture(scope="module")
def chromium():
    lacking = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        lacking("the preview's browser tests need Playwright: pip install playwright")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        found = map(
            shutil.which, ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        )
        if not (path := next(filter(None, found), None)):
            lacking("the preview's browser tests need Chromium on the PATH, or `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def expect(chromium):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(chromium, preview):
    """Opens a preview. The test fails if the page throws, breaks its own policy or asks another address."""
    context, faults = chromium.new_context(viewport={"width": 1280, "height": 800}), []

    def start(*arguments):
        page, running = context.new_page(), preview(*arguments)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: running.address not in request.url and faults.append(request.url))
        page.goto(running.address)
        page.server = running.process
        return page

    yield start
    context.close()
    assert not faults
