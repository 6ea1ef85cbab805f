"""The addresses that the page uses. They are private, and change with the page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import bottle

from cardgen.pipeline.manifest import Json
from cardgen.server.choices import field
from cardgen.server.edits import own_copy, save_edit, step
from cardgen.server.lock import greeting, is_secret, refuse_strangers
from cardgen.server.memory import sweeping
from cardgen.server.page_files import EDITING_VIEWS, HTML, PageFiles
from cardgen.server.replies import json_reply, received, refused, reply, with_refusals
from cardgen.server.window import Window

if TYPE_CHECKING:
    from cardgen.server.editor import Editor

_FAILURES = {500: "cardgen has met a fault of its own. If it was started in a terminal, the details are there"}
_LOCKED = ("This address is not the editor's", "Start cardgen again, and it opens the right one.")
_GONE = ("This game is no longer there", "Its folder has been moved, renamed or deleted.")

Route = Callable[..., Any]  # from a Window, and the parts of the address


def preview_application(window: Window, port: int) -> Any:
    files = PageFiles()
    app = _application(files, port)

    def index(window: Window) -> Any:
        return reply(files.index(("preview", "playtest"), window.news()["name"], ""), HTML)

    for method, address, route in [("GET", "", index), *_READING]:
        app.route(f"/{address}", method, lambda route=route, **parts: route(window, **parts))
    return app


def editor_application(editor: "Editor", port: int, secret: str, stop: Callable[[], None]) -> Any:
    files, home = PageFiles(), f"/{secret}/"
    app = _application(files, port)

    def index(window: Window) -> Any:
        views, name = (EDITING_VIEWS, window.live.name) if window.live else (("start",), "")
        return reply(files.index(views, name, home), HTML)

    def turned_away(status: int, code: str, words: tuple[str, str], link: str = "") -> Any:
        if bottle.request.path.endswith("/"):
            return reply(files.notice(*words, link), HTML, status)
        return refused(status, ". ".join(words), code)

    def locked(route: Route) -> Callable[..., Any]:
        def answer(key: str = "", game: str = "", **parts: str) -> Any:
            if not is_secret(key, secret):
                return turned_away(403, "locked", _LOCKED)
            window = editor.window(game)
            return route(window, **parts) if window else turned_away(404, "gone", _GONE, home)

        return answer

    def close(_: Window) -> Any:
        received()
        stop()
        return json_reply({})

    for method, address, route in [("GET", "", index), ("POST", "quit", close), *_READING, *_WRITING]:
        app.route([f"/<key>/{address}", f"/<key>/game/<game>/{address}"], method, locked(route))
    app.get("/", callback=locked(index))
    app.get("/hello/<challenge>", callback=lambda challenge: reply(greeting(secret, port, challenge), "text/plain"))
    return app


def _application(files: PageFiles, port: int) -> Any:
    def file(name: str) -> Any:
        return reply(*found) if (found := files.file(name)) else refused(404, "there is no such page")

    app = bottle.Bottle()
    app.add_hook("before_request", lambda: refuse_strangers(port))
    app.install(with_refusals)
    app.default_error_handler = lambda error: refused(error.status_code, _FAILURES.get(error.status_code, error.body))
    app.get("/page/<name:path>", callback=file)
    return app


def _picture(window: Window, name: str, longest: str) -> Any:
    if not (png := window.png(name, int(longest))):
        return refused(404, "there is no such picture", "no-picture")
    return reply(png, "image/png", cache="private, max-age=86400, immutable")


def _view(window: Window) -> Any:
    with sweeping():
        return json_reply(window.view(received()[0]))


def _answer(window: Window, name: str) -> Any:
    request, uploads = received()
    return json_reply(window.answer(name, field(request, "sent", Json()), uploads))


def _download(window: Window, name: str) -> Any:
    file = window.download(name, field(received()[0], "sent", Json()))
    response = reply(file.data, file.kind)
    response.set_header("X-File-Name", quote(file.name, errors="replace"))
    return response


def _edit(window: Window, name: str) -> Any:
    request, uploads = received()
    return json_reply(save_edit(window, name, field(request, "sent", Json()), field(request, "seen", Json()), uploads))


def _copy(window: Window) -> Any:
    received()
    return json_reply(own_copy(window))


_READING: list[tuple[str, str, Route]] = [
    ("GET", "news", lambda window: json_reply(window.news())),
    ("GET", "picture/<name:re:[0-9a-f]+>/<longest:re:[0-9]{1,4}>", _picture),
    ("POST", "view", _view),
    ("POST", "ask/<name:path>", _answer),
    ("POST", "download/<name:path>", _download),
]
_WRITING: list[tuple[str, str, Route]] = [
    ("POST", "edit/<name:path>", _edit),
    ("POST", "step", lambda window: json_reply(step(window, field(received()[0], "direction", "")))),
    ("POST", "copy", _copy),
]
