"""For the tests of the page, with a browser or without."""

import http.client
import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from support import write


def write_pond():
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


class Running(NamedTuple):
    process: subprocess.Popen
    address: str
    port: int
    base: str  # the address without its host

    def fetch(self, path, sent=None, **headers):
        """A path without a slash at its start is within the address that was printed."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        body = sent if sent is None or isinstance(sent, bytes) else json.dumps(sent)
        headers = {"Content-Type": "application/json", **{name.replace("_", "-"): headers[name] for name in headers}}
        connection.request(
            "GET" if sent is None else "POST", path if path.startswith("/") else self.base + path, body, headers
        )
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response


@contextmanager
def servers():
    """Starts the real commands: `start("edit", "pond")`. None may leave a traceback."""
    processes = []

    def start(*arguments):
        command = [sys.executable, "-m", "cardgen", *map(str, arguments), "--no-browser"]
        # A shell starts a background job with Ctrl-C ignored. A child inherits that, but not a handler.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        finally:
            signal.signal(signal.SIGINT, inherited)
        processes.append(process)
        found = re.search(r"http://127\.0\.0\.1:(\d+)(/\S*)", process.stdout.readline())
        assert found, process.stderr.read()
        return Running(process, found[0], int(found[1]), found[2])

    try:
        yield start
    finally:
        for process in processes:
            process.kill()
        said = "".join(process.communicate()[1] for process in processes)
    assert "Traceback" not in said, said
