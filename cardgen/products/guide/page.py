"""One page that says how to print the game's files."""

from collections.abc import Mapping, Sequence

from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Matrix, Rect
from cardgen.products.guide.steps import Step, sides_of, steps
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Page, Pdf
from cardgen.products.parts import marks
from cardgen.products.parts.fan import fan, samples
from cardgen.products.parts.page_style import PageStyle
from cardgen.products.parts.writer import Lettering

_STOCK = {"sheets": "card", "rules": "paper", "board": "paper", "box": "card"}
_COLUMNS = {"file": 0.46, "sheets": 0.1, "sides": 0.23, "print_on": 0.21}
_WIDTH = 176  # what it is designed for; other papers scale it
_SHRINKING = (1, 0.95, 0.9, 0.85, 0.78, 0.7, 0.63, 0.56)
_SMALLEST_SCALE = 0.55  # its text is then under 6 pt
_BODY = Lettering(10)


def make(job: Job, pdfs: Mapping[str, Sequence[Pdf]]) -> list[Output]:
    paper = job.printing.paper.upright()
    room = Rect(0, 0, *paper).inset(max(job.printing.margin + 0.5, paper.width * 0.08))
    for scale in (room.width / _WIDTH * shrunk for shrunk in _SHRINKING):
        if scale < _SMALLEST_SCALE:
            break
        column = _Column(job, room.width / scale)
        column.heading()
        column.files(pdfs)
        for number, step in enumerate(steps(job, pdfs), 1):
            column.step(number, step)
        if column.y * scale <= room.height:
            page = Frame(paper, [Group(tuple(column.items), Matrix(scale, 0, 0, scale, room.x, room.y))])
            about = job.words("guide.about")
            return [Pdf(job.file_name("guide.pdf"), job.title_for(about), [Page(page)], about)]
    job.problems.note(
        f"there is no printing guide: it could not be read on {job.printing.paper_name} paper", code="paper-too-small"
    )
    return []


class _Column:
    """Grows downwards."""

    def __init__(self, job: Job, width: float) -> None:
        self.job, self.width, self.y = job, width, 0.0
        self.items: list[Item] = []
        self.page_style = PageStyle(job, job.game.source, "guide")
        self.color, self.writer = self.page_style.accent, self.page_style.writer

    def _paragraph(self, text: str, style: Lettering, x: float, y: float, width: float) -> float:
        items, end = self.writer.paragraph(text, style, x, y, width)
        self.items += items
        return end

    def _rule(self, color: str, width: float) -> None:
        self.items += marks.lines([((0, self.y), (self.width, self.y))], color, width)

    def heading(self) -> None:
        job, width = self.job, self.width - 62
        self._paragraph(job.words("guide.heading"), Lettering(13, marks.GREY, bold=True), 0, 3, width)
        title = Lettering(34, self.color, "display", valign="middle")
        self.items += self.writer.write(job.game.about.title, title, Rect(0, 9, width, 15))
        edition = job.heading.removeprefix(job.game.about.title).strip()
        facts = " · ".join(filter(None, (edition, job.words("guide.for_paper", paper=job.printing.paper_name))))
        self.items += self.writer.write(facts, Lettering(10, marks.GREY), Rect(0, 26, width, 5), "version")
        shown = samples(job, job.decks, 3)
        self.items += fan([faces.front for faces in shown], Rect(self.width - 56, 0, 56, 34))
        self.y = 40

    def files(self, pdfs: Mapping[str, Sequence[Pdf]]) -> None:
        words = self.job.words
        self._row([words(f"guide.{column}") for column in _COLUMNS], Lettering(8.5, self.color, bold=True))
        self._rule(self.color, 0.5)
        for kind, usual in _STOCK.items():
            for pdf in pdfs.get(kind, ()):
                is_backs = kind == "sheets" and pdf.path.endswith("-backs.pdf")
                stock = "the_same" if is_backs else "card" if pdf.path.endswith("-reference.pdf") else usual
                on = words(f"guide.on_{stock}", paper=self.job.printing.paper_name)
                self._row([pdf.path, words.number(pdf.sheets), sides_of(pdf, words), on], Lettering(9.5), pdf.about)
                self._rule(self.page_style.hairline, 0.2)
        self.y += 4

    def _row(self, cells: list[str], style: Lettering, about: str = "") -> None:
        x, top, ends = 0.0, self.y + 2, []
        for text, share in zip(cells, _COLUMNS.values(), strict=True):
            width = self.width * share - 3
            end = self._paragraph(text, style if x else style._replace(bold=True), x, top, width)
            if about and not x:
                end = self._paragraph(about, Lettering(8.5, marks.GREY), x, end + 0.9, width)
            ends.append(end)
            x += self.width * share
        self.y = max(ends) + 2

    def step(self, number: int, step: Step) -> None:
        disc = Rect(0, self.y + 4, 7.5, 7.5)
        self.items += self.page_style.badge(str(number), disc)
        end = self._paragraph(
            step.heading, Lettering(12.5, self.color, "display"), 11.5, disc.y + 1.4, self.width - 11.5
        )
        self.y = self._paragraph(step.text, _BODY, 11.5, end + 1.6, self.width - 11.5) + 0.8
