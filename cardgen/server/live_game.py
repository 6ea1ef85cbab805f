"""One game under preview: the answer to each thing that the page asks."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.model.problems import BadValue, CardgenError, Problem, Problems
from cardgen.model.units import parse_choice
from cardgen.options.declared import KINDS, Options, Tweaks
from cardgen.pipeline.checking import MISMATCH
from cardgen.pipeline.manifest import Json
from cardgen.pipeline.plan import Plan, plan_build
from cardgen.pipeline.settings import printing_for
from cardgen.products.outputs import Pdf
from cardgen.reading.files import is_yaml
from cardgen.reading.load import load_game, locate
from cardgen.render.pdf import pdf_bytes
from cardgen.server.catalogue import catalogue
from cardgen.server.choices import Choices
from cardgen.server.figures import figures, listed
from cardgen.server.gallery import Gallery
from cardgen.server.snapshot import LoadedGame, Snapshot, recounted
from cardgen.server.variant_file import save_variant
from cardgen.server.watch import Watch

_PRINTED_KINDS = tuple(kind for kind in KINDS if kind not in ("png", "credits"))
_ENGINE = threading.Lock()  # its caches are shared by the whole process, and are not thread-safe


class LiveGame:
    """Raises CardgenError if there is no such game. One that is there but faulty is shown with its faults."""

    def __init__(self, game: str | Path, options: Options) -> None:
        self._named, self._path, self._options = str(game), locate(game), options
        self.watch = Watch()
        self._gallery = Gallery()
        self._good: Snapshot | None = None  # the last that was laid out whole without an error
        self._snapshot: Snapshot | None = None  # that one, or a glimpse of the next
        self._unfinished: LoadedGame | None = None
        self._catalogue: Json = {}
        self._errors: tuple[Problem, ...] = ()
        self._read_for: object = None
        self._plan: tuple[object, Plan] | None = None
        self._folder = self._path if self._path.is_dir() else self._path.parent
        self.watch.add(self._path, self._folder, self._folder / "layouts", self._folder / "fonts")
        self.watch.add(*options.tweaks.variants, *filter(None, [options.tweaks.font]))

    def view(self, choices: Choices, has: str = "", on_screen: Collection[str] = ()) -> Json:
        """The cards are left out if the page `has` this snapshot.

        After a save, the cards `on_screen` are laid out first: the view is `unfinished`, and the next one is whole.
        """
        with self._engine() as revision:
            self._read(revision, choices, on_screen)
            view: Json = {"revision": revision, "errors": listed(self._errors), "unfinished": bool(self._unfinished)}
            if snapshot := self._snapshot:
                problems = Problems()
                with problems.at(None):
                    game = recounted(snapshot.game, choices.counts)
                    printing = printing_for(choices.over(self._options))
                    view["figures"] = figures(snapshot, game, printing, choices.question)
                view["errors"] += listed(problems)
                view["game"] = None if has == snapshot.name else self._catalogue
            return view

    def pages(self, choices: Choices, kind: str) -> Json:
        with self._engine() as revision:
            plan = self._planned(revision, choices, kind)
            self._gallery.clear("pages")
            files = [
                {
                    "name": pdf.path,
                    "about": pdf.about,
                    "sheets": pdf.sheets,
                    "sides": pdf.sides,
                    "pages": [self._gallery.add("pages", page) for page in pdf.pages],
                }
                for pdf in _pdfs(plan)
            ]
            problems = (problem for problem in plan.job.problems if problem.code != MISMATCH)
            return {"files": files, "problems": listed(problems)}

    def pdf(self, choices: Choices, kind: str, name: str) -> bytes:
        with self._engine() as revision:
            plan = self._planned(revision, choices, kind)
            if not (pdf := next((pdf for pdf in _pdfs(plan) if pdf.path == name), None)):
                raise BadValue("the game has changed, and no longer makes that file; try again")
            return pdf_bytes(pdf.pages, pdf.title, pdf.duplex, plan.job.printing.dpi)

    def png(self, name: str, longest: int) -> bytes | None:
        with _ENGINE:
            return self._gallery.png(name, longest)

    def save(self, choices: Choices, name: str) -> Json:
        with _ENGINE:
            return save_variant(name, self._named, self._path, self._tweaks(choices), choices.counts)

    @contextmanager
    def _engine(self) -> Iterator[int]:
        with _ENGINE, self.watch.noting():
            yield self.watch.revision()

    def _tweaks(self, choices: Choices) -> Tweaks:
        """The page may tick the spec's own variants. It may not name a file."""
        given, offered = self._options.tweaks, self._snapshot.game.offered_variants if self._snapshot else ()
        return given._replace(variants=(*given.variants, *(name for name in offered if name in choices.variants)))

    def _read(self, revision: int, choices: Choices, on_screen: Collection[str]) -> None:
        tweaks, low_ink = self._tweaks(choices), bool(choices.over(self._options).printing.get("low_ink"))
        is_new = self._read_for != (revision, tweaks, low_ink)
        unfinished, self._unfinished = self._unfinished, None
        if not is_new and not unfinished:
            return
        self._read_for = None  # in case of a fault of cardgen's own
        try:
            loaded = LoadedGame(self._path, tweaks, low_ink) if is_new or not unfinished else unfinished
            hurry = is_new and on_screen and not self._errors  # a fault out of sight must not seem mended
            shown = loaded.glimpse(self._good, on_screen) if hurry and self._good else loaded.snapshot()
            self._good, self._unfinished = (shown, None) if shown.finished else (self._good, loaded)
            self._errors = ()
            self._show(shown)
        except CardgenError as error:
            self._errors = tuple(problem for problem in error.problems if problem.level == "error")
            self._show(self._good)
            if is_yaml(self._path):  # what a spec lacks may turn up in any of its folders
                self.watch.add_folders_in(self._folder)
        self._read_for = (revision, tweaks, low_ink)

    def _show(self, snapshot: Snapshot | None) -> None:
        if snapshot and snapshot is not self._snapshot:
            self._snapshot, self._catalogue = snapshot, catalogue(snapshot, self._options.tweaks, self._gallery)

    def _planned(self, revision: int, choices: Choices, kind: str) -> Plan:
        """By the same steps as `cardgen build`, so that what is shown and downloaded is what it would write."""
        only = (parse_choice(kind, _PRINTED_KINDS),)
        options = choices.over(self._options)._replace(tweaks=self._tweaks(choices), only=only, strict=False)
        wanted = (revision, options, choices.counts)
        if not self._plan or self._plan[0] != wanted:
            problems = Problems()
            game = recounted(load_game(self._path, problems, options.tweaks, stop=False), choices.counts)
            self._plan = (wanted, plan_build(game, options, Path("output"), problems))
        return self._plan[1]


def _pdfs(plan: Plan) -> list[Pdf]:
    return [output for file_set in plan.file_sets for output in file_set.outputs if isinstance(output, Pdf)]
