"""The command, and whom its server answers."""

import json
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_it_quietly(pond, preview):
    running = preview("pond")
    assert running.fetch("/").status == 200
    running.process.send_signal(signal.SIGINT)
    assert running.process.wait(timeout=60) == 0
    assert running.process.stderr.read() == ""


def test_a_bad_start_is_a_message(pond, cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        busy = cli("preview", "pond", "--port", port, "--no-browser")
    assert (busy.status, busy.out) == (2, "")
    assert f"port {port} is in use" in busy.err
    assert "too high" in cli("preview", "pond", "--port", 70000, "--no-browser").err
    assert 'did you mean "pond"' in cli("preview", "pnod", "--no-browser").err


def test_it_answers_only_its_own_page(pond, preview):
    running = preview("pond")
    for host in ("127.0.0.1", "localhost"):
        own = f"{host}:{running.port}"
        assert running.fetch("/view", {}, Host=own, Origin=f"http://{own}").status == 200
    strangers = [
        {"Host": f"other.example:{running.port}"},
        {"Host": f"127.0.0.1.other.example:{running.port}"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{running.port + 1}"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ]
    for headers in strangers:
        for path, sent in (("/news", None), ("/view", {}), ("/ask/preview/save_variant", {"name": "mine"})):
            assert running.fetch(path, sent, **headers).status == 403, (path, headers)
    assert running.fetch("/view", {}, Content_Type="text/plain").status == 400
    assert running.fetch("/edit/preview/add_variant", {}).status == 404  # it has no way to edit


def test_it_serves_the_page_and_no_other_file(pond, preview):
    running = preview("pond")
    page = running.fetch("/")
    policy = page.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert running.fetch("/page/scripts/main.js").getheader("Content-Type").startswith("text/javascript")
    for path in ("/pond/game.yaml", "/page/../icons/star.svg", "/page/%2e%2e/icons/star.svg", "/picture/abc/240"):
        assert running.fetch(path).status == 404, path


def test_a_faulty_request_gets_a_message(pond, preview):
    running = preview("pond")
    choices = [{"counts": 3}, {"counts": {"a": {1: -1}}}, {"paper": "a44"}, {"variants": 1}]
    views = [b"{", [], {"needs": {"a": 1}}, *({"choices": faulty} for faulty in choices)]
    others = {
        "/ask/preview/figures": {"hand": "x"},
        "/ask/preview/pages": {"kind": "png"},
        "/ask/preview/add_variant": {},
        "/download/preview/pdf": {"kind": "sheets", "name": "x.pdf"},
    }
    for path, sent in [*(("/view", sent) for sent in views), *((path, {"sent": others[path]}) for path in others)]:
        response = running.fetch(path, sent)
        assert response.status == 400, sent
        assert json.loads(response.body)["errors"][0]["message"]


def test_requests_at_once_get_the_answers_that_they_would_get_alone(pond, preview):
    busy, calm = preview("pond"), preview("pond")
    for running in (busy, calm):
        view = {"unfinished": True}
        while view["unfinished"]:
            view = json.loads(running.fetch("/view", {}).body)
    cards = view["game"]["decks"][0]["cards"]
    asks = [(f"/picture/{card['front']['name']}/{side}",) for card in cards for side in (100, 200)]
    sheets = {"kind": "sheets", "name": "pond-cards.pdf"}
    asks += [("/download/preview/pdf", {"sent": {**sheets, "choices": {"paper": paper}}}) for paper in ("a4", "letter")]
    with ThreadPoolExecutor(len(asks)) as threads:
        together = list(threads.map(lambda ask: busy.fetch(*ask).body, asks))
    assert {body[:4] for body in together} == {b"\x89PNG", b"%PDF"}
    assert together == [calm.fetch(*ask).body for ask in asks]
