"""`cardgen edit`: its lock, its uploads, and starting and stopping it."""

import json
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cardgen.model import limits
from cardgen.server.editor_file import EditorFile
from cardgen.server.replies import WITH_FILES


def answer(running, path, sent=None):
    return json.loads(running.fetch(path, sent).body)


def test_nothing_of_a_game_is_had_or_changed_without_the_secret(pond, serve):
    running = serve("edit", "pond")
    view = answer(running, "view", {"onScreen": []})
    while view["unfinished"]:
        view = answer(running, "view", {})
    card, secret = view["game"]["decks"][0]["cards"][0], running.base.split("/")[1]
    variant = {"sent": {"name": "mine", "choices": {"counts": {card["key"]: {3: 1}}}}}
    requests = {
        "": None,
        "news": None,
        f"picture/{card['front']['name']}/120": None,
        "view": {},
        "ask/preview/figures": {},
        "download/preview/pdf": {"sent": {"kind": "sheets", "name": "pond-cards.pdf"}},
        "edit/preview/add_variant": variant,
        "step": {"direction": "undo"},
        "copy": {},
        "quit": {},
    }
    for path, sent in requests.items():
        for wrong in (running.base.replace(secret, secret[::-1]), running.base.replace(f"/{secret}", ""), "/"):
            refused = running.fetch(wrong + path, sent)
            assert refused.status in (403, 404, 405) and secret.encode() not in refused.body, (wrong, path)
        assert running.fetch(path, sent, Origin="http://other.example").status == 403, path
    assert not Path("pond/mine.yaml").exists()
    assert [running.fetch(path, sent).status for path, sent in requests.items()] == [200] * len(requests)
    assert running.process.wait(timeout=60) == 0 and running.process.stderr.read() == ""
    assert sys.platform == "win32" or Path("settings/editor.json").stat().st_mode & 0o077 == 0


def wait_until_free(port):
    """Wine closes a killed process's sockets some time after the process has ended."""
    for _ in range(100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    pytest.skip("the system has not given the port back")


def test_a_second_start_reaches_the_first_and_links_outlive_a_restart(pond, serve, cli):
    first = serve("edit")
    second = cli("edit", "pond", "--no-browser")
    address = second.out.split()[-1]
    game = address.partition(str(first.port))[2]
    assert second.status == 0 and address.startswith(first.address)
    assert answer(first, f"{game}view", {})["game"]["title"] == "Pond"
    first.process.kill()
    first.process.wait()
    wait_until_free(first.port)
    again = serve("edit")
    assert again.address == first.address
    assert answer(again, f"{game}view", {})["game"]["title"] == "Pond"
    assert b"no longer there" in again.fetch("game/nothing/").body

    def upload(files, contents):
        body = json.dumps({"files": files}).encode() + b"\n" + contents
        return again.fetch(f"{game}ask/preview/variants", body, Content_Type=WITH_FILES).body.decode()

    assert "foggy" in upload([["a.png", 3]], b"abc")
    assert "did not arrive whole" in upload([["a.png", 4]], b"abc")
    assert "over the limit" in upload([["a.png", limits.UPLOAD.most + 1]], b"")
    assert "over the limit" in upload([["a.png", 0]] * (limits.UPLOADS.most + 1), b"")


def test_another_program_on_its_port_never_hears_the_secret(serve):
    heard = []
    with socket.create_server(("127.0.0.1", 0)) as other:

        def listen():
            with other.accept()[0] as caller:
                heard.append(caller.recv(4096).decode())
                caller.sendall(b"HTTP/1.0 200 OK\r\n\r\nhello")

        kept = EditorFile()
        kept.port = other.getsockname()[1]
        kept.save()
        threading.Thread(target=listen, daemon=True).start()
        running = serve("edit")
    assert running.port != kept.port and kept.secret not in running.address + heard[0]


@pytest.mark.parametrize("text", ["", "[1]", '{"port": "x", "secret": 3, "games": {"a": 3}}', '{"games": 3}'])
def test_a_damaged_editor_file_is_started_afresh(text):
    Path("settings").mkdir()
    Path("settings/editor.json").write_text(text)
    kept = EditorFile()
    kept.add_game("pond", Path("pond").absolute())
    assert (kept.port, len(kept.secret), EditorFile().games()["pond"]) == (0, 32, [Path("pond").absolute()])
