import os
import shutil

import pytest
from serving import servers, write_pond


@pytest.fixture
def pond():
    return write_pond()


@pytest.fixture
def serve():
    with servers() as start:
        yield start


@pytest.fixture(scope="module")
def chromium():
    lacking = pytest.fail if os.environ.get("CARDGEN_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        lacking("the browser tests need Playwright: pip install playwright")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        found = map(
            shutil.which, ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        )
        if not (path := next(filter(None, found), None)):
            lacking("the browser tests need Chromium on the PATH, or `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def expect(chromium):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def browse(chromium, serve):
    """Opens an address. The test fails if the page throws, breaks its own policy or asks another host."""
    context, faults = chromium.new_context(viewport={"width": 1280, "height": 800}), []

    def opened(running, view=""):
        page, host = context.new_page(), f"127.0.0.1:{running.port}/"
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: host not in request.url and faults.append(request.url))
        page.goto(running.address + (view and f"#{view}"))
        page.running, page.server = running, running.process
        return page

    yield opened
    context.close()
    assert not faults


@pytest.fixture
def visit(browse, serve):
    """The page of `cardgen preview`, with those arguments."""
    return lambda *arguments: browse(serve("preview", *arguments))


@pytest.fixture
def edit(browse, serve, settled):
    """The page of `cardgen edit`, once it is drawn. With no game, the start page."""
    return lambda *arguments, view="": settled(browse(serve("edit", *arguments), view))


@pytest.fixture
def settled():
    """Waits until all is saved, checked and drawn."""

    def wait(page):
        page.wait_for_selector("body[aria-busy=false]", state="attached", timeout=60_000)
        return page

    return wait
