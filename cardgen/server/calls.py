"""What a view of the page may ask of cardgen. Each view's folder has a `calls.py` that lists its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cardgen.drawing.frame import Frame
from cardgen.editing.change import Change
from cardgen.editing.games.home import is_bundled
from cardgen.editing.own_spec import own_spec
from cardgen.language.words import in_english
from cardgen.layout.faces import FaceMaker
from cardgen.model.game import NOTHING, Card, Game
from cardgen.model.problems import BadValue, CardId, Problem
from cardgen.options.declared import Options
from cardgen.pipeline.checking import MISMATCH
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.plan import Plan
from cardgen.products.outputs import Page, Pdf
from cardgen.server.choices import Choices, field, read_choices
from cardgen.server.gallery import face_page, shelved
from cardgen.server.listing import listed, worth_saying
from cardgen.server.live_game import LiveGame
from cardgen.server.reading import Reading

if TYPE_CHECKING:
    from cardgen.server.editor import Editor

T = TypeVar("T")


class Upload(NamedTuple):
    name: str  # without any folder
    data: bytes


class Done(NamedTuple):
    """What an edit returns. Edits in a row with the same `merge` are undone as one."""

    label: str
    merge: str = ""
    answer: Mapping[str, Any] = NOTHING
    moved_to: Path | None = None  # the spec, if the edit gave the game one


class Download(NamedTuple):
    name: str
    kind: str  # its media type
    data: bytes


class Call:
    """One request: what the page sent, and the game as its files are now. The start page has no game."""

    def __init__(
        self,
        sent: Json,
        live: LiveGame | None,
        editor: "Editor | None" = None,
        uploads: Sequence[Upload] = (),
    ) -> None:
        self.sent, self.uploads = sent, list(uploads)
        self._live, self._editor = live, editor

    def field(self, name: str, usual: T) -> T:
        return field(self.sent, name, usual)

    @property
    def live(self) -> LiveGame:
        if self._live is None:
            raise BadValue("open a game first", "no-game")
        return self._live

    @property
    def editor(self) -> "Editor":
        if self._editor is None:
            raise BadValue("the preview changes nothing; run cardgen edit")
        return self._editor

    @property
    def options(self) -> Options:
        return self._live.options if self._live else self.editor.options

    @property
    def path(self) -> Path:
        return self.live.path

    @property
    def folder(self) -> Path:
        return self.live.folder

    @property
    def is_bundled(self) -> bool:
        return is_bundled(self.path)

    @cached_property
    def choices(self) -> Choices:
        """The counts, variants and printing that the Preview is trying. Other views send none."""
        return read_choices(self.field("choices", Json()))

    @cached_property
    def reading(self) -> Reading:
        with self.live.engine():
            return self.live.version(self.choices).reading

    @property
    def game(self) -> Game:
        """It may have errors. Raises CardgenError if nothing can be read."""
        return self.reading.game

    @property
    def problems(self) -> list[Problem]:
        return self.live.version(self.choices).problems(self.choices.counts)

    @property
    def face_maker(self) -> FaceMaker:
        return self.reading.face_maker

    def card(self, handle: str) -> Card:
        if handle not in self.reading.cards:
            raise BadValue("that card is no longer in the game", "no-card")
        return self.reading.cards[handle]

    def handle(self, card: Card) -> str:
        return self.reading.handles[CardId(card.deck, card.id)]

    def spec(self, change: Change) -> Path:
        """The game's spec. A table or a folder of pictures is given one."""
        return own_spec(change, self.path, self.options.tweaks.columns)

    def listed(self, problems: Iterable[Problem]) -> list[Json]:
        return listed(worth_saying(problems) if self._editor else problems, self.folder, self.reading.handles)

    def picture(self, face: Frame) -> Json:
        return self.page_picture(face_page(face))

    def page_picture(self, page: Page) -> Json:
        if self._live is None:
            return self.editor.loose_pictures.add(page)
        return self._live.loose_pictures.add(page, self._live.revision)

    def pages(self, kind: str) -> Json:
        """Each PDF of one kind that a build would write, with a picture of every page."""
        plan, shelf = self.live.plan(self.choices, kind)
        files = [
            {
                "name": pdf.path,
                "about": in_english(pdf.about),
                "sheets": pdf.sheets,
                "sides": pdf.sides,
                "pages": [shelved(page, shelf) for page in pdf.pages],
            }
            for pdf in pdfs_of(plan)
        ]
        problems = (problem for problem in plan.job.problems if problem.code != MISMATCH)
        return {"kind": kind, "files": files, "problems": self.listed(problems)}


def pdfs_of(plan: Plan) -> list[Pdf]:
    return [output for file_set in plan.file_sets for output in file_set.outputs if isinstance(output, Pdf)]


Answering = Callable[[Call], Json]
Editing = Callable[[Call, Change], Done]
Downloading = Callable[[Call], Download]


class Handler(NamedTuple):
    kind: Literal["answer", "edit", "download"]
    run: Callable[..., Any]
    is_slow: bool = False  # it waits for something, such as the network, and so runs without the engine's lock


class Calls:
    """Decorators. A function `table` in `Calls("grid")` is asked for as `grid/table`."""

    def __init__(self, group: str) -> None:
        self._group = group
        self.handlers: dict[str, Handler] = {}

    def answer(self, run: Answering) -> Answering:
        self._add(Handler("answer", run))
        return run

    def slow_answer(self, run: Answering) -> Answering:
        self._add(Handler("answer", run, is_slow=True))
        return run

    def edit(self, run: Editing) -> Editing:
        self._add(Handler("edit", run))
        return run

    def slow_edit(self, run: Editing) -> Editing:
        self._add(Handler("edit", run, is_slow=True))
        return run

    def download(self, run: Downloading) -> Downloading:
        self._add(Handler("download", run))
        return run

    def _add(self, handler: Handler) -> None:
        self.handlers[f"{self._group}/{handler.run.__name__}"] = handler
