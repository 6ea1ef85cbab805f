"""The addresses that the page uses, and who may use them. They are private, and change with the page."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bottle

from cardgen.model.problems import BadValue, CardgenError, Problem
from cardgen.pipeline.manifest import Json
from cardgen.reading.files import TEMPLATES
from cardgen.server.choices import field, read_choices
from cardgen.server.figures import listed
from cardgen.server.live_game import LiveGame
from cardgen.text.font_sources import bundled_file

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Named here, since Windows may have other ideas of what a script's type is.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FAILURES = {500: "cardgen has met a fault of its own; the terminal has the details"}


def application(live: LiveGame, port: int) -> Any:
    app, files = bottle.Bottle(), _page_files()

    def file(name: str = "index.html") -> Any:
        if name not in files:
            return _refused(404, "there is no such page")
        return _reply(files[name].read_bytes(), _TYPES[files[name].suffix])

    def picture(name: str, longest: str) -> Any:
        if not (png := live.png(name, int(longest))):
            return _refused(404, "there is no such picture")
        return _reply(png, "image/png", cache="private, max-age=86400, immutable")

    def view() -> Any:
        sent = _sent()
        on_screen = set(map(str, field(sent, "onScreen", [])))
        return _json(live.view(read_choices(sent), field(sent, "has", ""), on_screen))

    def pages(kind: str) -> Any:
        return _json(live.pages(read_choices(_sent()), kind))

    def pdf(kind: str) -> Any:
        sent = _sent()
        return _reply(live.pdf(read_choices(sent), kind, field(sent, "name", "")), "application/pdf")

    def variant() -> Any:
        sent = _sent()
        return _json(live.save(read_choices(sent), field(sent, "name", "")))

    app.add_hook("before_request", lambda: _refuse_strangers(port))
    app.install(_with_refusals)
    app.default_error_handler = lambda error: _refused(error.status_code, _FAILURES.get(error.status_code, error.body))
    app.get(["/", "/page/<name:path>"], callback=file)
    app.get("/revision", callback=lambda: _json({"revision": live.watch.revision()}))
    app.get("/picture/<name:re:[0-9a-f]+>/<longest:re:[0-9]{1,4}>", callback=picture)
    app.post("/view", callback=view)
    app.post("/pages/<kind>", callback=pages)
    app.post("/pdf/<kind>", callback=pdf)
    app.post("/variant", callback=variant)
    return app


def _page_files() -> dict[str, Path]:
    """All that is ever served from the disk. No address is turned into a path."""
    folder = TEMPLATES / "page"
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES}
    fonts = {"body": bundled_file("body"), "bold": bundled_file("body", True), "display": bundled_file("display")}
    return files | {f"fonts/{name}.ttf": path for name, path in fonts.items()}


def _refuse_strangers(port: int) -> None:
    """Any web page can send a request to this machine, and can point a name of its own at it."""
    request = bottle.request
    host = request.get_header("Host", "").lower()
    ours = [name + ending for name in ("127.0.0.1", "localhost") for ending in (f":{port}", *[""] * (port == 80))]
    from_elsewhere = request.get_header("Sec-Fetch-Site", "none") not in ("none", "same-origin") and request.path != "/"
    if host not in ours or request.get_header("Origin", f"http://{host}") != f"http://{host}" or from_elsewhere:
        raise _refused(403, f"the preview answers only its own page, at http://127.0.0.1:{port}/")


def _sent() -> Json:
    """A form on another site cannot send this content type."""
    try:
        sent = json.load(bottle.request.body) if bottle.request.content_type.startswith("application/json") else None
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict):
        raise BadValue("the request should be a JSON object")
    return sent


def _with_refusals(route: Callable[..., Any]) -> Callable[..., Any]:
    def answer(**parts: str) -> Any:
        try:
            return route(**parts)
        except BadValue as bad:
            return _refused(400, str(bad))
        except CardgenError as error:
            return _json({"errors": listed(problem for problem in error.problems if problem.level == "error")}, 400)

    return answer


def _refused(status: int, message: str) -> Any:
    return _json({"errors": listed([Problem("error", "bad-request", message)])}, status)


def _json(value: Json, status: int = 200) -> Any:
    return _reply(json.dumps(value).encode(), "application/json", status)


def _reply(body: bytes, kind: str, status: int = 200, cache: str = "no-store") -> Any:
    return bottle.HTTPResponse(body, status, {**_HEADERS, "Content-Type": kind, "Cache-Control": cache})
