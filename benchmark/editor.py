"""The real `cardgen edit`, asked over HTTP what its page asks when someone types in a cell."""

import http.client
import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from measuring import CARDGEN, environment, new_home

_IN_SIGHT = 20  # rows
_PIXELS = 800


class Page:
    """The Cards view of the game's first deck. It edits the first row that has a text."""

    def __init__(self, server: subprocess.Popen[str]) -> None:
        address = re.search(r"http://127\.0\.0\.1:(\d+)(/[^#\s]*)", server.stdout.readline())
        self._server, self._base = psutil.Process(server.pid), address[2]
        self._connection = http.client.HTTPConnection("127.0.0.1", int(address[1]))
        self._cards: list[dict[str, Any]] = []
        self._view: dict[str, Any] = {}
        self._table: dict[str, Any] = {}
        self._in_sight: list[str] = []
        self._edits, self._edition = 0, ""
        self.settle()
        column = next(n for n, column in enumerate(self._table["columns"]) if column["key"] == "text")
        self._row = next(n for n, row in enumerate(self._table["rows"]) if row["cells"][column] and row["cards"])
        self._text = self._table["rows"][self._row]["cells"][column]
        self._in_sight = [row["cards"][0] for row in self._table["rows"][self._row :][:_IN_SIGHT] if row["cards"]]
        self._picture()

    @property
    def megabytes(self) -> float:
        return self._server.memory_info().rss / 1e6

    def edit(self) -> float:
        """The seconds until the card's new pixels have arrived."""
        self._edits += 1
        cells = [[self._row, "text", f"{self._text} {self._edits}"]]
        before, started = self._front(), time.perf_counter()
        sent = {"deck": self._table["deck"], "source": 0, "cells": cells}
        self._fetch("edit/grid/set_cells", {"sent": sent, "seen": self._view["stamps"]})
        self._look()
        self._picture()
        seconds = time.perf_counter() - started
        if self._front() == before:
            raise RuntimeError("the edit did not change the card")
        return seconds

    def settle(self) -> None:
        self._look()
        while self._view["unfinished"]:
            self._look()

    def _look(self) -> None:
        table = {"call": "grid/table", "sent": {"deck": "", "source": 0}, "has": self._view.get("revision")}
        sent = {"has": self._edition, "onScreen": self._in_sight}
        self._view = json.loads(self._fetch("view", {**sent, "needs": {"table": table}}))
        self._table = self._view["data"].get("table", self._table)
        if game := self._view["game"]:
            cards = (card for deck in game["decks"] for card in deck["cards"])
            self._cards = [self._cards[card] if isinstance(card, int) else card for card in cards]
            self._edition = game["edition"]

    def _front(self) -> str:
        return next(card["front"]["name"] for card in self._cards if card["handle"] == self._in_sight[0])

    def _picture(self) -> None:
        self._fetch(f"picture/{self._front()}/{_PIXELS}")

    def _fetch(self, address: str, sent: object = None) -> bytes:
        method, body = ("GET", None) if sent is None else ("POST", json.dumps(sent).encode())
        self._connection.request(method, self._base + address, body, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        content = response.read()
        if response.status != 200:
            raise RuntimeError(f"{address}: {content[:300]!r}")
        return content


@contextmanager
def editing(game: Path) -> Iterator[Page]:
    with new_home() as home:
        command = [*CARDGEN, "edit", str(game), "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(home)) as server:
            try:
                yield Page(server)
            finally:
                server.kill()
