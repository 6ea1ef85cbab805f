"""For any print shop: a card a page, with its bleed."""

from cardgen.drawing.frame import Frame
from cardgen.model import limits
from cardgen.model.game import Deck
from cardgen.model.units import BLEED
from cardgen.products.card_images import deck_folders
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Page, Pdf


def make(job: Job) -> list[Output]:
    return [_deck(job, job.game.deck(deck), stem) for deck, stem in deck_folders(job).items() if job.decks[deck]]


def _deck(job: Job, deck: Deck, stem: str) -> Pdf:
    cards, size, total, stands = job.decks[deck.name], deck.size, deck.total, deck.is_standee
    two_sided, blank = stands or any(faces.back for faces in cards), Frame(size, ())
    limits.PAGES.check(total * (2 if two_sided else 1))
    pages: list[Page] = []
    for card, front, back in cards:
        sides = (front, back or (front if stands else blank)) if two_sided else (front,)
        pages += [Page(Frame(size, (side,)), side.box.inset(-BLEED)) for side in sides] * card.copies
    about = job.words("exports.pdf_two_sided" if two_sided else "parts.cards", count=total)
    edge = "short" if size.width > size.height else "long"  # a card is turned over from left to right
    path = f"export/pdf/{job.file_name(stem)}.pdf"
    return Pdf(path, job.title_for(about), pages, about, edge if two_sided else None)
