"""A game's own colour and lettering, for the pages that go with its cards."""

from collections.abc import Callable

from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE, darkened_to, mixed
from cardgen.drawing.frame import Item, Shape
from cardgen.drawing.lettering import Pen, lettered
from cardgen.geometry.plane import Rect
from cardgen.layout.elements import picture
from cardgen.layout.elements.text import text_findings
from cardgen.layout.elements.text_blocks import rich_vocabulary
from cardgen.layout.elements.text_vocabulary import color_of_icon
from cardgen.layout.report import Finding
from cardgen.model.problems import Source
from cardgen.products.job import Job
from cardgen.products.parts.writer import Lettering, Writer
from cardgen.text.blocks import Paragraph
from cardgen.text.fitting import Fitted, Flow
from cardgen.text.markup import plain
from cardgen.text.quoting import quoted_lines
from cardgen.text.typeface import Typeface

_USUAL_COLOR = "#2b3a5c"


def game_color(job: Job) -> str:
    if ref := job.game.box.color:
        with job.problems.at(ref.source):
            scope = job.face_maker.scope(ref.source)
            return scope.resolve_color(scope.text(ref)) or WHITE
    if job.game.theme:
        with job.problems.at(job.game.source):
            return job.face_maker.scope(job.game.source).role("brand") or _USUAL_COLOR
    return _USUAL_COLOR


class PageStyle:
    """Warnings name `where` the text stands, and blame `source`, or the line on which `find` finds a stray letter."""

    def __init__(self, job: Job, source: Source, where: str, find: Callable[[str], Source] | None = None) -> None:
        self.job, self.source, self.where, self._find = job, source, where, find
        self.scope = job.face_maker.scope(source)
        self.low_ink = job.printing.low_ink
        self.accent = darkened_to(game_color(job), 4.5)
        self.writer = Writer(job.page_fonts, lambda finding: self._report(finding, source))
        self.tint = WHITE if self.low_ink else mixed(self.accent, WHITE, 0.91)
        self.hairline = mixed(self.accent, WHITE, 0.6)
        # For `Column.flow`, by style and the words' id. The words are held, so that no others get that id.
        self.flows: dict[tuple[object, ...], tuple[list[Paragraph], Flow]] = {}

    @property
    def ground_and_ink(self) -> tuple[str, str]:
        """For a band or a badge."""
        return (WHITE, self.accent) if self.low_ink else (self.accent, WHITE)

    def is_icon(self, name: str) -> bool:
        return picture.is_icon(name, self.scope)

    def marked_up(self, text: str) -> list[Paragraph]:
        return quoted_lines(text, self.is_icon, rich_vocabulary(self.scope))

    def flow(self, text: list[Paragraph], family: str = "body", bold: bool = False, spacing: float = 1.3) -> Flow:
        face = Typeface(self.job.page_fonts, family, bold, rich=self.scope.rich)
        return Flow(text, face, spacing, lambda name: picture.aspect_of(name, self.scope))

    def write(self, fitted: Fitted, box: Rect, pen: Pen) -> list[Item]:
        def icon(name: str, at: Rect, color: str = pen.color) -> list[Item]:
            if self.job.game.theme and color == INK:  # a gold coin, as on the theme's cards
                color = color_of_icon(self.scope, name) or color
            return picture.inline(name, at, color, self.scope)

        drawn = lettered(fitted, box, pen._replace(icon=icon))
        for finding in (*text_findings(fitted, self.where), *self.scope.report.findings):
            self._report(finding, self._find(fitted.missing[0]) if self._find and fitted.missing else self.source)
        self.scope.report.findings.clear()
        return drawn

    def _report(self, finding: Finding, source: Source) -> None:
        self.job.problems.say(finding.level, finding.message, source, code=finding.code)

    def label(
        self, text: str, box: Rect, points: float, color: str = INK, align: str = "start", family: str = "body"
    ) -> list[Item]:
        """Plain text, halfway down the box. It shrinks to fit."""
        return self.writer.write(text, Lettering(points, color, family, False, align, "middle"), box, self.where)

    def badge(self, text: str, box: Rect) -> list[Item]:
        """A number on a disc or pill."""
        ground, ink = self.ground_and_ink
        disc = Shape(paths.rectangle(box, box.height / 2), ground, ink, box.height / 18)
        fitted = self.flow(plain(text), "display").fit(0.68 * box.height, 0.85 * box.width, smallest=0.1, wrap=False)
        return [disc, *self.write(fitted, box, Pen(ink, "center", "middle"))]

    def leave_out(self, what: str) -> None:
        printing = self.job.printing
        room = f"{printing.paper_name} paper with a {printing.margin:g} mm margin"
        self.job.problems.note(
            f"{room} is too small for {what}; choose a larger --paper to get it", self.source, code="paper-too-small"
        )
