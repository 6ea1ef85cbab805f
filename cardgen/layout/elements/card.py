"""`card:`: a picture of one of the game's cards."""

from collections.abc import Callable

from cardgen.drawing import paths
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.outline import USUAL_RADIUS
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.boxes import Natural
from cardgen.layout.definition import Element
from cardgen.layout.elements.content import Content
from cardgen.layout.report import CardShown
from cardgen.layout.scope import Scope
from cardgen.model.game import Card
from cardgen.model.selector import matching


def prepare(side_of: Callable[[Card, str], Frame], element: Element, scope: Scope) -> Content | None:
    """`side_of` gives a card's front or back."""
    present, selector = scope.assets.game.present, scope.read(element.keys, "card", str, "")
    if not selector:
        return None
    picked: list[Card] = scope.read(element.keys, "card", lambda text: matching(text, present), [])
    side = scope.choice(element.keys, "side", "front", "back") if picked else "front"
    lookups_before = len(scope.assets.lookups.found)
    face = side_of(picked[0], side) if picked else None
    scope.report.cards_shown.append(CardShown(lookups_before, selector, side, face.look if face else ""))
    if face is None:
        return None
    return Content(lambda box: card_picture(face, box), Natural(face.size.width / face.size.height))


def card_picture(face: Frame, box: Rect) -> list[Item]:
    """The face as it is once cut out, as large as fits the box."""
    if min(box.width, box.height) <= 0:
        return []
    spot = box.fitted(face.size.width / face.size.height)
    if face.outline.is_usual:
        edge = paths.rectangle(spot, USUAL_RADIUS * spot.width / face.size.width)
    else:
        edge = path_round(face.outline.contour().moved(Matrix.onto(face.box, spot)))
    drawn = (Shape(edge, "#ffffff"), face.at(spot, USUAL_RADIUS), Shape(edge, stroke="#7d8491", stroke_width=0.15))
    return [Group(drawn, ink="keep")]  # the face is already in the ink that was asked for
