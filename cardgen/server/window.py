"""The answers to one window of the page, whatever carries them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

from cardgen.model.problems import BadValue, CardgenError, quoted
from cardgen.pipeline.manifest import Json
from cardgen.server.calls import Call, Download, Handler, Upload
from cardgen.server.checksums import checksums_of
from cardgen.server.choices import field, read_choices
from cardgen.server.engine import ENGINE
from cardgen.server.gallery import Gallery
from cardgen.server.listing import errors_of, listed, worth_saying
from cardgen.server.live_game import LiveGame

if TYPE_CHECKING:
    from cardgen.server.editor import Editor

SLICE = 0.06  # seconds of laying out in one answer, after the cards that are in sight
_TRIES = 3


class Window:
    """It holds nothing of its own: the page sends all that it has chosen with each request."""

    def __init__(
        self, handlers: Mapping[str, Handler], gallery: Gallery, live: LiveGame | None, editor: "Editor | None" = None
    ) -> None:
        self.live, self.editor = live, editor
        self._handlers, self._gallery = handlers, gallery

    def news(self) -> Json:
        live = self.live
        return {"name": live.name if live else "", "revision": live.watch.revision() if live else 0}

    def view(self, sent: Json, seconds: float = SLICE) -> Json:
        """The game, its problems, and what the view in sight `needs`, all from the files as they were at one moment."""
        for _ in range(_TRIES):
            with self.engine():
                view = self._view(sent, seconds)
                if view["revision"] == self.news()["revision"]:
                    return view
        return {**view, "stamps": None}  # another program is still writing

    def answer(self, name: str, sent: Json, uploads: Sequence[Upload] = ()) -> Json:
        answer: Json = self._run(self.handler(name, "answer"), self.call(sent, uploads))
        return answer

    def download(self, name: str, sent: Json) -> Download:
        download: Download = self._run(self.handler(name, "download"), self.call(sent))
        return download

    def png(self, name: str, longest: int) -> bytes | None:
        with ENGINE:
            shelves = self.live.shelves if self.live else self.call({}).editor.loose_pictures.shelves
            return self._gallery.png(name, longest, shelves)

    def call(self, sent: Json, uploads: Sequence[Upload] = ()) -> Call:
        return Call(sent, self.live, self.editor, uploads)

    def handler(self, name: str, kind: str) -> Handler:
        handler = self._handlers.get(name)
        if not handler or handler.kind != kind:
            raise BadValue(f"the page asked for {quoted(name)}, which is not known here; reload it")
        return handler

    @contextmanager
    def engine(self) -> Iterator[None]:
        with self.live.engine() if self.live else ENGINE:
            yield

    def _run(self, handler: Handler, call: Call) -> Any:
        with nullcontext() if handler.is_slow else self.engine():
            return handler.run(call)

    def _view(self, sent: Json, seconds: float) -> Json:
        live = self.live
        revision = live.revision if live else 0
        view: Json = {"name": live.name if live else "", "revision": revision, "data": {}, "refused": {}}
        if live:
            view |= self._game(live, sent, seconds)
        for name, need in field(sent, "needs", Json()).items():
            if not isinstance(need, dict):
                raise BadValue("the page sent faulty `needs`; reload it")
            if need.get("has") != revision:
                handler = self.handler(field(need, "call", ""), "answer")
                try:
                    view["data"][name] = handler.run(self.call(field(need, "sent", Json())))
                except (BadValue, CardgenError) as refusal:
                    view["refused"][name] = listed(errors_of(refusal), live.folder if live else None)
        if live and self.editor:
            history = self.editor.history(live)
            view |= {"stamps": checksums_of(live), "undo": history.undo_label, "redo": history.redo_label}
        return view

    def _game(self, live: LiveGame, sent: Json, seconds: float) -> Json:
        choices = read_choices(field(sent, "choices", Json()))
        version = live.version(choices)
        view: Json = {"readable": not version.errors, "unfinished": False}
        if not version.errors:
            version.reading.advance(seconds, list(map(str, field(sent, "onScreen", []))), live.waiting_edit)
            view["unfinished"] = not version.reading.is_finished
        problems = version.problems(choices.counts)
        problems = worth_saying(problems) if self.editor else problems
        if any(problem.level == "error" for problem in problems):
            live.expect_files()
        if overview := version.overview:
            where = {"folder": str(live.folder), "bundled": self.call({}).is_bundled}
            view["game"] = live.updates.since(field(sent, "has", ""), overview.described() | where)
        return view | {"problems": listed(problems, live.folder, overview.reading.handles if overview else {})}
