"""The three marks by which a Silhouette cutter finds a printed sheet."""

from cardgen.drawing import paths
from cardgen.drawing.colors import BLACK
from cardgen.drawing.frame import Item, Shape
from cardgen.geometry.plane import Rect
from cardgen.language.words import Words
from cardgen.model.units import Size

LENGTH = 5  # of the square's sides and of the arms. Longer ones would cost a sheet two of its eight cards
THICKNESS = 0.5
CLEARANCE = 2.5  # of bare paper, since ink close to a mark is misread as one
_LEAST_INSET = 10


def inset_for(margin: float) -> float:
    return max(_LEAST_INSET, margin)


def registration_marks(page: Size, margin: float) -> list[Item]:
    frame = Rect(0, 0, *page).inset(inset_for(margin))
    boxes = (
        Rect(frame.x, frame.y, LENGTH, LENGTH),
        Rect(frame.right - LENGTH, frame.y, LENGTH, THICKNESS),
        Rect(frame.right - THICKNESS, frame.y, THICKNESS, LENGTH),
        Rect(frame.x, frame.bottom - THICKNESS, LENGTH, THICKNESS),
        Rect(frame.x, frame.bottom - LENGTH, THICKNESS, LENGTH),
    )
    return [Shape(" ".join(map(paths.rectangle, boxes)), BLACK)]


def settings_for(margin: float, words: Words) -> str:
    """What the cutter's program must be told."""
    return words("sheets.registration", inset=inset_for(margin), length=LENGTH, thickness=THICKNESS)
