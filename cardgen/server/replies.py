"""Reading a request, and wording a reply."""

import json
import re
from collections.abc import Callable
from typing import IO, Any

import bottle

from cardgen.model import limits
from cardgen.model.problems import BadValue, CardgenError, Problem, quoted
from cardgen.pipeline.manifest import Json
from cardgen.server.calls import Upload
from cardgen.server.listing import errors_of, listed

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
WITH_FILES = "application/x-cardgen-files"  # a line of JSON that lists the `files`, and then their bytes in turn


def received() -> tuple[Json, list[Upload]]:
    """A form on another site can send neither content type."""
    kind, body = bottle.request.content_type.partition(";")[0], bottle.request.body
    try:
        line = body.readline(limits.TEXT_FILE.most) if kind == WITH_FILES else body.read()
        sent = json.loads(line) if kind in ("application/json", WITH_FILES) else None
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict):
        raise BadValue("the request should be a JSON object")
    return sent, _uploads(sent.get("files"), body) if kind == WITH_FILES else []


def _uploads(files: object, body: IO[bytes]) -> list[Upload]:
    if not isinstance(files, list):
        raise BadValue("the request should list its files")
    limits.UPLOADS.check(len(files))
    limits.UPLOADED.check(bottle.request.content_length - body.tell())
    uploads = []
    for file in files:
        match file:
            case [str(path), int(size)] if size >= 0:
                name = re.split(r"[/\\]", path)[-1]
            case _:
                raise BadValue("the request should give each file's name and size")
        if size > limits.UPLOAD.most:
            raise BadValue(f"{quoted(name)} is {limits.UPLOAD.exceeded()}", "over-limit")
        uploads.append(Upload(name, body.read(size)))
        if len(uploads[-1].data) != size:
            raise BadValue(f"{quoted(name)} did not arrive whole; try again")
    return uploads


def with_refusals(route: Callable[..., Any]) -> Callable[..., Any]:
    def answer(**parts: str) -> Any:
        try:
            return route(**parts)
        except (BadValue, CardgenError) as refusal:
            return json_reply({"errors": listed(errors_of(refusal))}, 400)

    return answer


def refused(status: int, message: str, code: str = "bad-request") -> Any:
    return json_reply({"errors": listed([Problem("error", code, message)])}, status)


def json_reply(value: Json, status: int = 200) -> Any:
    return reply(json.dumps(value, separators=(",", ":")).encode(), "application/json", status)


def reply(body: bytes, kind: str, status: int = 200, cache: str = "no-store") -> Any:
    return bottle.HTTPResponse(body, status, {**_HEADERS, "Content-Type": kind, "Cache-Control": cache})
