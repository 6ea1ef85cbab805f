"""The one download: the guide, and then each file to print, numbered in order.

It is a zip and not one PDF, because a print dialog has one setting for sides and one tray for the whole of a file.
"""

import io
import zipfile
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardgen.model.game import Game
from cardgen.model.names import digest
from cardgen.model.problems import Problems
from cardgen.options.declared import Options
from cardgen.pipeline import reprints
from cardgen.pipeline.plan import plan_build
from cardgen.products import credits, sheets
from cardgen.products.guide import page as guide
from cardgen.products.outputs import Output, Pdf, TextFile
from cardgen.render.images import Decoded
from cardgen.render.pdf import pdf_bytes
from cardgen.server.printing.records import Records

CARDS = "sheets"


class Part(NamedTuple):
    """The guide, the cards, the rulebook, the board or the box."""

    kind: str
    pdfs: list[Pdf]  # none if it is left out, or has not changed
    state: str = "new"  # or left-out; or since the last print: changed, offered, same or unknown
    look: str = ""


def kinds_of(game: Game) -> list[str]:
    has = {CARDS: True, "rules": game.has_rulebook, "board": game.boards, "box": True}
    return [kind for kind in has if has[kind]]


class Bundle:
    """Laid out by the steps of `cardgen build`. Raises CardgenError for whatever would stop that."""

    def __init__(
        self,
        game: Game,
        options: Options,
        out: Path,
        problems: Problems,
        left_out: Collection[str],
        changes_only: bool,
        new_box: bool = False,
    ) -> None:
        self.records, self._new_box = Records(game, out), new_box
        kinds = kinds_of(game)
        wanted = tuple(kind for kind in kinds if kind not in left_out)
        plan = plan_build(game, options._replace(only=wanted or (CARDS,)), out, problems)
        self.job = plan.job
        self.reprint = reprints.chosen(self.job, (), "printed") if changes_only and self.records.printed else None
        made = {file_set.kind: _pdfs(file_set.outputs) for file_set in plan.file_sets}
        parts = [self._part(kind, made[kind]) if kind in wanted else Part(kind, [], "left-out") for kind in kinds]
        self.parts = self._with_guide(parts)

    @property
    def pdfs(self) -> list[Pdf]:
        return [pdf for part in self.parts for pdf in part.pdfs]

    @property
    def sheets(self) -> int:
        """Backs that are printed apart go on the fronts' sheets."""
        return sum(pdf.sheets for pdf in self.pdfs if not pdf.optional and not pdf.path.endswith("-backs.pdf"))

    def pdf(self, pdf: Pdf, decoded: Decoded | None = None) -> bytes:
        return pdf_bytes(pdf.pages, pdf.title, pdf.duplex, self.job.printing.dpi, decoded)

    def zipped(self) -> bytes:
        decoded: Decoded = {}
        texts = [text for text in credits.make(self.job) if isinstance(text, TextFile)]
        if self.reprint and self.reprint.take_out:
            _, take_out = reprints.listed(self.reprint, self.job.game)
            lines = ["Take these out of the printed game:", *(f"{copies} x {name}" for name, copies in take_out.cards)]
            texts.append(TextFile(self.job.file_name("take-out.txt"), "\n".join([*lines, ""])))
        files = [(pdf.path, self.pdf(pdf, decoded)) for pdf in self.pdfs]
        return zip_of([*files, *((text.path, text.text.encode(errors="replace")) for text in texts)])

    def note_download(self, pdfs: list[Pdf]) -> None:
        """A part counts once any of its files is taken, and so do cards of which there are none to print."""
        paths = {pdf.path for pdf in pdfs}
        taken = [part for part in self.parts if part.state == "same" or any(pdf.path in paths for pdf in part.pdfs)]
        if any(part.kind != "guide" for part in taken):
            has_cards = any(part.kind == CARDS for part in taken)
            self.records.note_download(self.job, has_cards, {part.kind: part.look for part in taken if part.look})

    def _part(self, kind: str, pdfs: list[Pdf]) -> Part:
        if kind == CARDS:
            if self.reprint is None:
                return Part(kind, pdfs)
            changed = _pdfs(sheets.sheets_of(self.job, self.reprint.decks, "reprint"))
            return Part(kind, changed, "changed" if changed else "same")
        look = digest(" ".join(page.frame.look for pdf in pdfs for page in pdf.pages))
        printed = self.records.pages_printed().get(kind)
        if self.reprint is None or printed is None:
            return Part(kind, pdfs, "unknown" if self.reprint else "new", look)
        if kind == "box" and printed != look and not self._new_box:  # its picture changes with almost any card
            return Part(kind, [], "offered", look)
        return Part(kind, [], "same", look) if printed == look else Part(kind, pdfs, "changed", look)

    def _with_guide(self, parts: list[Part]) -> list[Part]:
        """The guide names the files as they are numbered. It is about cards, so without them there is none."""
        has_cards = bool(parts[0].pdfs)
        numbers = count(2 if has_cards else 1)
        numbered = [part._replace(pdfs=_numbered(part.pdfs, numbers)) for part in parts]
        guides = _pdfs(guide.make(self.job, {part.kind: part.pdfs for part in numbered})) if has_cards else []
        return [Part("guide", _numbered(guides, count(1))), *numbered] if guides else numbered


def _pdfs(outputs: list[Output]) -> list[Pdf]:
    return [output for output in outputs if isinstance(output, Pdf)]


def _numbered(pdfs: list[Pdf], numbers: Iterator[int]) -> list[Pdf]:
    """What the game is whole without goes in a folder, so that the numbered files are those to print."""
    return [pdf._replace(path=f"extras/{pdf.path}" if pdf.optional else f"{next(numbers)}-{pdf.path}") for pdf in pdfs]


def zip_of(files: Iterable[tuple[str, bytes]]) -> bytes:
    """PDFs and PNGs are compressed already."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(name, data)
    return packed.getvalue()
