import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import write

from cardgen.editing.pulling import fetching
from cardgen.editing.pulling.addresses import download_address
from cardgen.model import limits

TABLE = b"name,count\r\nCrab,2\r\nEel,1\r\n"
GOOGLE = "https://docs.google.com/spreadsheets"


def reply(body=b"", status=200, **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def trickle(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
    while not handler.server.closing.wait(0.02):
        handler.wfile.write(b"z")


@pytest.fixture
def site(monkeypatch):
    """A server of the test's own. Every name leads to it, so nothing else can be reached."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            server.pages[self.path](self)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.pages, server.asked, server.closing = {"/sheet": reply(TABLE)}, [], threading.Event()
    server.address, server.handle_error = f"http://sheets.test:{server.server_port}", lambda *_: None
    ours = socket.getaddrinfo(*server.server_address, type=socket.SOCK_STREAM)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: ours)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()


def test_a_sheet_is_fetched_through_redirects_and_then_builds_offline(cli, site):
    site.pages["/moved"] = reply(status=307, Location="/sheet")
    ran = cli("pull", f"{site.address}/moved")
    assert (ran.status, ran.out) == (0, f"Fetching {site.address}/moved\ncards.csv: written, with 2 rows of cards\n")
    assert Path("cards.csv").read_bytes() == TABLE
    assert "Crab" in cli("list", "cards.csv").out and site.asked == ["/moved", "/sheet"]
    assert "cards.csv: unchanged" in cli("pull", f"{site.address}/moved").out


@pytest.mark.parametrize(
    ("page", "table"),
    [
        ("/foods.csv", "cards.csv"),
        ("/goods", "cards.csv"),
        ("/Cards.TSV", "cards.tsv"),
        ("/pub?output=tsv", "cards.tsv"),
    ],
)
def test_the_table_ends_as_its_address_does(cli, site, page, table):
    site.pages[page] = reply(TABLE)
    assert f"{table}: written" in cli("pull", site.address + page).out


def test_another_table_and_local_edits_are_never_lost(cli, site):
    write("cards.csv", "name\nMine\n")
    assert "cards-2.csv: written" in cli("pull", f"{site.address}/sheet").out
    Path("cards-2.csv").write_bytes(edited := TABLE + b"Storm,3\r\n")
    assert "kept in cards-2-before.csv" in cli("pull", f"{site.address}/sheet").err
    assert [Path(f"cards-2{end}.csv").read_bytes() for end in ("", "-before")] == [TABLE, edited]
    assert Path("cards.csv").read_text() == "name\nMine\n"


def test_a_games_address_is_shown_first_and_may_not_be_private(cli, site, monkeypatch):
    write("game/game.yaml", "format: 1\ndecks:\n  cards: {table: cards.csv}\n")
    cli("pull", f"{site.address}/sheet", "--into", "game/cards.csv")
    site.pages["/sheet"] = reply(TABLE + b"Storm,3\r\n")
    ran = cli("pull", "game")
    assert (ran.status, ran.out, site.asked) == (2, f"Fetching {site.address}/sheet\n", ["/sheet"])
    assert "private network" in ran.err
    monkeypatch.setattr(fetching, "is_public", lambda number: True)
    assert cli("pull", "game").status == 0 and "Storm" in cli("list", "game").out


def test_a_game_cannot_have_anything_but_a_table_replaced(cli, site):
    write("game/game.yaml", "format: 1\n")
    write("game/game.yaml.source", f"address: {site.address}/sheet\n")
    assert "has no table that was pulled" in cli("pull", "game").err and not site.asked


@pytest.mark.parametrize(
    "answer, said",
    [
        (reply(status=401), "Anyone with the link"),
        (reply(b"<!DOCTYPE html><title>Sign in</title>"), "Anyone with the link"),
        (reply(status=302, Location="https://accounts.google.com/ServiceLogin"), "Anyone with the link"),
        (reply(status=404), "no such sheet"),
        (reply(status=503), "error 503"),
        (reply(status=302, Location="/sheet"), "10 redirects"),
        (reply(status=302, Location="file:///cards.csv"), "no web address"),
        (
            lambda handler: reply(status=302, Location=f"http://other.test:{handler.server.server_port}/")(handler),
            "private network",
        ),
        (reply(TABLE, Content_Length=99), "broke off"),
        (reply(TABLE * 9, Content_Length=None), "over the limit of 200 bytes"),
        (reply(b""), "not a table of cards"),
        (reply(b"name,count\r\n"), "not a table of cards"),
        (reply(b"Service unavailable\nTry later\n"), "lost the table's headers"),
        (trickle, "seconds"),
    ],
)
def test_any_failure_is_explained_and_keeps_the_old_table(cli, site, monkeypatch, answer, said):
    cli("pull", f"{site.address}/sheet")
    before, site.pages["/sheet"] = {path: path.read_bytes() for path in Path().glob("*.*")}, answer
    monkeypatch.setattr(limits, "PULL_BYTES", limits.PULL_BYTES._replace(most=200))
    if answer is trickle:
        monkeypatch.setattr(limits, "PULL_SECONDS", limits.PULL_SECONDS._replace(most=0.2))
    ran = cli("pull", f"{site.address}/sheet")
    assert ran.status == 2 and ran.err.startswith("cards.csv: ") and said in ran.err
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_which_numbers_are_public():
    private = [
        "127.0.0.1",
        "10.1.2.3",
        "192.168.0.9",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "fe80::1%3",
        "fd00::1",
    ]
    disguised = ["::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "fec0::1"]
    assert not any(map(fetching.is_public, private + disguised))
    assert all(map(fetching.is_public, ["142.250.1.1", "2a00:1450::1", "64:ff9b::8efa:101"]))


@pytest.mark.parametrize(
    "typed, fetched",
    [
        (f" {GOOGLE}/d/a-B_1/edit?usp=sharing\n", "/d/a-B_1/export?format=csv"),
        ("docs.google.com/spreadsheets/u/1/d/abc/edit?gid=5#gid=7", "/d/abc/export?format=csv&gid=7"),
        (f"{GOOGLE}/d/e/2PACX-1/pubhtml?gid=3&single=true", "/d/e/2PACX-1/pub?output=csv&gid=3"),
        (f"<{GOOGLE}/d/e/2PACX-1/pub?output=xlsx>", "/d/e/2PACX-1/pub?output=xlsx"),
    ],
)
def test_a_google_address_becomes_that_of_its_table(typed, fetched):
    assert download_address(typed) == GOOGLE + fetched
