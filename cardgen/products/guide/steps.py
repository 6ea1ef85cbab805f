"""What the printing guide says, which depends on the files and on how the backs are printed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.model.names import counted
from cardgen.products.job import Job
from cardgen.products.outputs import Pdf

_RULER = "If the sheet has a ruler in its margin, check it against a real one."
_LIGHT = "Hold the sheet up to the light: each back should lie behind its front, the same way up."


class Step(NamedTuple):
    heading: str
    text: str


def steps(job: Job, pdfs: Mapping[str, Sequence[Pdf]]) -> list[Step]:
    printing, cards = job.printing, pdfs["sheets"]
    has_backs = any(faces.back for deck in job.decks.values() for faces in deck)
    mode = printing.backs if has_backs else "none"
    settings = (
        f"Choose {printing.paper_name} paper and actual size (100%). Turn off “fit to page”: it shrinks the cards. "
        "Take the heaviest card that your printer allows, or print on paper and put it in sleeves."
    )
    found = [Step("Set the printer", settings), *_printing(job, mode, cards), Step("Cut", _cutting(job, mode))]
    if any(pdf.duplex == "short" for pdf in pdfs.get("rules", ())):
        text = "Print the booklet, or else the plain pages. Keep the booklet’s sheets in order, fold and staple them."
        found.append(Step("Make the rulebook", text))
    if pdfs.get("board"):
        text = "Lay the cards out as the set-up sheet shows, or on the mat. If the mat is in tiles, trim and join them."
        found.append(Step("Make the board", text))
    if pdfs.get("box"):
        text = (
            "Cut along the solid line and score the dashed ones. Glue tab A inside the back. "
            "Fold in the lower flaps, then B, and glue the base onto B."
        )
        found.append(Step("Make the box", text))
    return found


def _printing(job: Job, mode: str, cards: Sequence[Pdf]) -> list[Step]:
    first = cards[0]
    if mode in ("none", "fold"):
        found = [Step("Try one page", f"Print page 1 of {first.path} on plain paper. {_RULER} Then print it all.")]
        fold = "Fold each sheet that has a dashed line along it, with the print outside. Glue it, and let it dry flat."
        return [*found, Step("Fold and glue", fold)] if mode == "fold" else found
    if mode != "separate":
        trial = f"Print pages 1 and 2 of {first.path} on one sheet of plain paper ({first.sides}). {_LIGHT} {_RULER}"
        other = "duplex" if mode == "duplex-short" else "duplex-short"
        upside_down = f"Upside down? Change the edge in the print dialog, or build with --backs {other}."
        rest = f"Print {first.path} in the same way" + (f", and {cards[1].path} one-sided." if cards[1:] else ".")
        return [Step("Try two pages", f"{trial}\n{upside_down}\n{_drift(job, first)}"), Step("Print the cards", rest)]
    backs, reverse = cards[1], job.printing.reverse_backs
    trial = (
        f"Print page 1 of {first.path} on plain paper. Turn it over about its long edge, put it back in the printer, "
        f"and print page {len(backs.pages) if reverse else 1} of {backs.path}. {_LIGHT}\n{_drift(job, first)}"
    )
    which = "the sheets" if backs.sheets == first.sheets else f"only the first {counted(backs.sheets, 'sheet')}"
    rest = (
        f"Print all the fronts. Put {which} back in the same way, so that sheet {backs.sheets if reverse else 1} "
        "feeds first, and print the backs."
    )
    return [Step("Try two pages", trial), Step("Print the cards", rest)]


def _drift(job: Job, cards: Pdf) -> str:
    x, y = job.printing.offset
    moved = f" These backs are already moved by {x:g},{y:g} mm." if x or y else ""
    width, height = cards.pages[0].frame.size
    landscape = f" --paper {width:g}x{height:g}mm" if width > height else ""  # the drift turns with the page
    return f"Off by more than a millimetre? Run “cardgen calibrate{landscape}”.{moved}"


def _cutting(job: Job, mode: str) -> str:
    cuts = "Each card has its own four cuts." if job.printing.gap else "Neighbours share one cut."
    side = "" if mode == "none" else " from the front"
    return f"Cut{side}, from cross to cross, with a steel rule and a knife or with a trimmer. {cuts}"
