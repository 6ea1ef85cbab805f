"""One PNG for each distinct face and back."""

from cardgen.drawing.frame import Frame
from cardgen.geometry.plane import Rect
from cardgen.model import limits
from cardgen.model.names import file_name, slug, unused
from cardgen.model.units import BLEED, INCH
from cardgen.products.job import Job
from cardgen.products.outputs import Output, Png


def png_of(path: str, frame: Frame, area: Rect, dpi: int) -> Png:
    width, height = (max(1, round(length / INCH * dpi)) for length in (area.width, area.height))
    limits.IMAGE_PIXELS.check(width * height)
    return Png(path, frame, area, (width, height), dpi)


def deck_folders(job: Job) -> dict[str, str]:
    """For each deck, a name that is safe and its own on any file system."""
    taken: set[str] = set()
    return {deck: unused(file_name(slug(deck), "deck"), taken) for deck in job.decks}


def make(job: Job) -> list[Output]:
    images: list[Output] = []
    for deck, folder in deck_folders(job).items():
        cards = job.decks[deck]
        one_back = len({faces.back.look for faces in cards if faces.back}) == 1
        named = [(faces.card.id, faces.front) for faces in cards]
        named += [("back" if one_back else f"{faces.card.id}-back", faces.back) for faces in cards if faces.back]
        drawn: set[str] = set()
        taken: set[str] = set()
        for name, face in named:
            if face.look not in drawn:
                drawn.add(face.look)
                path = f"png/{folder}/{unused(file_name(name), taken)}.png"
                image = png_of(path, face, face.box.inset(-BLEED), job.printing.dpi)
                images.append(image if face.outline.is_boxy else image._replace(edge=face.outline.contour(-BLEED)))
    return images
