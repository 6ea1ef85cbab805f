"""`cardgen preview`: the page, served to this machine alone."""

import errno
import gc
import logging
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import waitress

from cardgen.model.problems import refusal
from cardgen.options.declared import Options
from cardgen.server.choices import read_choices
from cardgen.server.live_game import LiveGame
from cardgen.server.routes import application

_LOOPBACK = "127.0.0.1"
_LAST_PORT = 65_535
_THREADS = 8  # more than a browser's six connections, so that pictures never keep another window waiting
_LARGEST_REQUEST = 10_000_000


def serve(game: str | Path, options: Options, port: int | None, open_browser: bool) -> None:
    """Runs until Ctrl-C."""
    live = LiveGame(game, options)
    with _listening(port or 0) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # pictures are meant to wait their turn
        server = waitress.create_server(
            application(live, port), sockets=[listener], threads=_THREADS, max_request_body_size=_LARGEST_REQUEST
        )
        gc.set_threshold(50_000, 3, 3)  # the usual sweeps take a quarter of the time that laying out does
        address = f"http://{_LOOPBACK}:{port}/"
        print(f"The preview is at {address}\nLeave this running while you use it. Ctrl-C stops it.", flush=True)
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        live.view(read_choices({}))  # while the browser starts
        server.run()


def _listening(port: int) -> socket.socket:
    if port > _LAST_PORT:
        raise refusal(f"--port: {port} is too high; the last port is {_LAST_PORT}")
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another preview" if busy else "is not open to you"
        raise refusal(f"--port: port {port} {cause}; choose another, or leave --port out to get a free one") from error
