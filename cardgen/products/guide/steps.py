"""What the printing guide says, which depends on the files and on how the backs are printed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.language.words import Words
from cardgen.products.job import Job
from cardgen.products.outputs import Pdf
from cardgen.products.packing.advice import cutting_steps, way_of_backs

_RULEBOOK_FORMS = ("booklet", "leaflet", "reference")  # as their files' names end


class Step(NamedTuple):
    heading: str
    text: str


def steps(job: Job, pdfs: Mapping[str, Sequence[Pdf]]) -> list[Step]:
    words, printing = job.words, job.printing
    whole_sheets = [pdf for pdf in pdfs["sheets"] if not pdf.is_tiled]
    found = [
        Step(words("guide.set_printer"), words("guide.settings", paper=printing.paper_name)),
        *(_printing(job, way_of_backs(job), whole_sheets) if whole_sheets else ()),
        *(Step(heading, text) for heading, text in cutting_steps(job)),
    ]
    paths = [pdf.path for pdf in pdfs.get("rules", ())]
    if forms := [form for form in _RULEBOOK_FORMS if any(path.endswith(f"-{form}.pdf") for path in paths)]:
        found.append(Step(words("guide.make_rulebook"), " ".join(words(f"guide.{form}") for form in forms)))
    if pdfs.get("board"):
        holds_cards = any(board.is_card_grid for board in job.game.boards)
        found.append(Step(words("guide.make_board"), words("guide.board" if holds_cards else "guide.board_alone")))
    if pdfs.get("box"):
        found.append(Step(words("guide.make_box"), words("guide.box")))
    return found


def sides_of(pdf: Pdf, words: Words) -> str:
    return words(f"parts.two_sided_{pdf.duplex}" if pdf.duplex else "parts.one_sided")


def _printing(job: Job, mode: str, cards: Sequence[Pdf]) -> list[Step]:
    words = job.words
    if mode in ("none", "fold"):
        trial = (words("guide.one_page", file=cards[0].path), words("guide.ruler"), words("guide.then_all"))
        folding = [Step(words("guide.fold_and_glue"), words("guide.folding"))] if mode == "fold" else []
        return [Step(words("guide.try_one"), " ".join(trial)), *folding]
    start, rest = _in_two_passes(job, cards[0], cards[1]) if mode == "separate" else _two_sided(job, cards)
    return [Step(words("guide.try_two"), f"{start}\n{_drift(job, cards[0])}"), Step(words("guide.print_cards"), rest)]


def _two_sided(job: Job, cards: Sequence[Pdf]) -> tuple[str, str]:
    """The trial, and the rest."""
    words, first = job.words, cards[0]
    trial = words("guide.two_pages", file=first.path, sides=sides_of(first, words))
    trial += f" {words('guide.light')} {words('guide.ruler')}\n{words('guide.upside_down')}"
    if cards[1:]:
        return trial, words("guide.the_rest_and_one_sided", file=first.path, other=cards[1].path)
    return trial, words("guide.the_rest", file=first.path)


def _in_two_passes(job: Job, fronts: Pdf, backs: Pdf) -> tuple[str, str]:
    words, last_or_first = job.words, backs.sheets if job.printing.reverse_backs else 1
    trial = words("guide.two_passes", fronts=fronts.path, backs=backs.path, page=last_or_first)
    key = "guide.all_backs" if backs.sheets == fronts.sheets else "guide.some_backs"
    return f"{trial} {words('guide.light')}", words(key, count=backs.sheets, first=last_or_first)


def _drift(job: Job, cards: Pdf) -> str:
    x, y = job.printing.offset
    width, height = cards.pages[0].frame.size
    landscape = f" --paper {width:g}x{height:g}mm" if width > height else ""  # the drift turns with the page
    advice = job.words("guide.drift", command=f"cardgen calibrate{landscape}")
    return f"{advice} {job.words('guide.moved', offset=f'{x:g},{y:g}')}" if x or y else advice
