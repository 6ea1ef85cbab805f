"""`cardgen edit` and `cardgen preview`: the page, served to this machine alone."""

import errno
import logging
import socket
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import waitress

from cardgen.model import limits
from cardgen.model.problems import CardgenError, refusal
from cardgen.options.declared import Options
from cardgen.reading.load import locate
from cardgen.server.editor_file import EditorFile
from cardgen.server.engine import ENGINE
from cardgen.server.gallery import Gallery
from cardgen.server.live_game import LiveGame
from cardgen.server.lock import LOOPBACK, is_own_editor
from cardgen.server.memory import tune_memory
from cardgen.server.playtest.calls import calls as playtest_calls
from cardgen.server.preview.calls import calls
from cardgen.server.routes import editor_application, preview_application
from cardgen.server.window import Window

_LAST_PORT = 65_535
_THREADS = 8  # more than a browser's six connections, so that pictures never keep another window waiting
_LAST_REPLY = 0.2  # seconds for the answer to Quit to reach the page
_LAST_SAVE = 10  # seconds for an edit that is being written
_stopped = threading.Event()


def preview(game: str | Path, options: Options) -> None:
    """Runs until Ctrl-C."""
    window = Window(calls.handlers | playtest_calls.handlers, Gallery(), LiveGame(game, options))
    listener = _listening(options.port)
    port = listener.getsockname()[1]
    _serve("preview", preview_application(window, port), listener, f"http://{LOOPBACK}:{port}/", options)


def edit(game: str | Path | None, options: Options) -> None:
    """Runs until Ctrl-C or Quit. If the editor is running already, it only opens the page."""
    from cardgen.server.editor import Editor, address_of  # and with it every view, which the preview does without

    path, kept = locate(game) if game else None, EditorFile()

    def address() -> str:
        return f"http://{LOOPBACK}:{kept.port}{address_of(path, kept) if path else f'/{kept.secret}/'}"

    if not (listener := _editors_port(options.port, kept)):
        print(f"The editor is already running, at {address()}", flush=True)
        if not options.no_browser:
            webbrowser.open(address())
        return
    kept.port = listener.getsockname()[1]
    kept.save()
    application = editor_application(Editor(options, kept), kept.port, kept.secret, _stopped.set)
    _serve("editor", application, listener, address(), options)


def _editors_port(asked: int, kept: EditorFile) -> socket.socket | None:
    """The port that it had before, so that open pages find it again. None if it is still running there."""
    port = asked or kept.port
    try:
        return _listening(port)
    except CardgenError:
        if port == kept.port and is_own_editor(port, kept.secret):
            return None
        if asked:
            raise
    kept.change_secret()  # an open page may have sent it to whatever has the port now
    return _listening(0)


def _serve(called: str, application: Any, listener: socket.socket, address: str, options: Options) -> None:
    largest = limits.TEXT_FILE.most + (limits.UPLOADED.most if called == "editor" else 0)
    tune_memory()
    with suppress(KeyboardInterrupt):
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # pictures are meant to wait their turn
        server = waitress.create_server(
            application, sockets=[listener], threads=_THREADS, max_request_body_size=largest
        )
        threading.Thread(target=server.run, daemon=True).start()
        print(f"The {called} is at {address}\nLeave this running while you use it. Ctrl-C stops it.", flush=True)
        if not options.no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while not _stopped.wait(0.25):  # on Windows, Ctrl-C does not end a wait that has no timeout
            pass
        time.sleep(_LAST_REPLY)
    with suppress(KeyboardInterrupt):
        ENGINE.acquire(timeout=_LAST_SAVE)  # and kept, so that no other begins


def _listening(port: int) -> socket.socket:
    if port > _LAST_PORT:
        raise refusal(f"--port: {port} is too high; the last port is {_LAST_PORT}")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another cardgen" if busy else "is not open to you"
        raise refusal(f"--port: port {port} {cause}; choose another, or leave --port out to get a free one") from error
