"""A finished picture that is a whole face."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.art.library import PictureLibrary
from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE
from cardgen.drawing.contours import path_round
from cardgen.drawing.frame import Frame, Group, Item, Picture, Raster, Shape
from cardgen.geometry.contour import Contour
from cardgen.geometry.outline import Outline
from cardgen.geometry.plane import IDENTITY, Matrix, Rect
from cardgen.layout.elements.picture import coarseness
from cardgen.model.game import Card, Ref
from cardgen.model.problems import CardId, Problem, Problems, quoted, refusal
from cardgen.model.units import BLEED, INCH

if TYPE_CHECKING:
    from cardgen.art.svg_file import Svg

_NOTICEABLE = 0.025  # of its width or height
_FRINGE = 0.15  # of a round picture's rim, where it fades into its corners
_JUDGED_PIXELS = 6  # to the millimetre


class FinishedPictures:
    """Each is made into a face once, and only the first card that has it is warned of it."""

    def __init__(self, pictures: PictureLibrary, problems: Problems) -> None:
        self._pictures, self._problems = pictures, problems
        self._faces: dict[tuple[Path, Outline, str, bool], Frame] = {}

    def face(self, card: Card, name: Ref, outline: Outline, is_back: bool) -> Frame:
        pictures = self._pictures
        path = pictures.find(name.text, name.source.file.parent) or pictures.find_in_subfolders(name.text)
        if path is None:
            side = "back" if is_back else "front"
            message = f"there is no picture {quoted(name.text, 120)} for the {side}; check its name and folder"
            raise refusal(message, name.source, "no-picture")
        key = (path, outline, card.bleed, is_back)
        if key not in self._faces:
            self._faces[key], warnings = _face(pictures.open(path), path.name, outline, card.bleed, is_back)
            cards = (CardId(card.deck, card.id),)
            for warning in warnings:
                self._problems.add(Problem("warning", "unfit-picture", warning, name.source, cards))
        return self._faces[key]


def _face(art: "Svg | Raster", name: str, outline: Outline, bleed: str, is_back: bool) -> tuple[Frame, list[str]]:
    """The face, and warnings about it."""
    size, (width, height) = outline.size, art.size
    aspect, card = width / height, Rect(0, 0, *size)
    turned = _mismatch(1 / aspect, card) < _NOTICEABLE < _mismatch(aspect, card)
    trim = Matrix.turn(90, card.centre).rect(card) if turned else card
    outer = trim.inset(-BLEED)
    has_bleed = bleed == "yes" or (bleed == "auto" and _has_bleed(art, trim, outer))
    target = outer if has_bleed else trim
    spot = target.fitted(aspect, cover=True)
    warnings = []
    lost = 1 - target.width * target.height / (spot.width * spot.height)
    if lost > _NOTICEABLE:
        advice = "give the cards its proportions with `size` or --size, or crop it yourself"
        warnings.append(f"{name} has other proportions than a {size} card, so {lost:.0%} of it is cut off; {advice}")
    items: list[Item]
    if isinstance(art, Raster):
        items = [_picture(art, spot, has_bleed)]
        warnings += filter(None, [coarseness(art, spot.width)])
    else:
        items = _drawing(art, spot, outer, has_bleed)
    if outline.shape != "rectangle" and not has_bleed:
        onto_picture = Matrix.turn(90 if turned else 0, card.centre)
        items = _bled_all_round(items, outline.contour(_FRINGE).moved(onto_picture), trim)
    if turned:  # opposite ways, so that the back is upright when the card is held as its picture is
        items = [Group(tuple(items), Matrix.turn(-90 if is_back else 90, card.centre))]
    return Frame(size, items, BLEED, outline), warnings


def _bled_all_round(items: list[Item], edge: Contour, trim: Rect) -> list[Item]:
    """A round picture has bare corners, so a larger copy under it is its bleed."""
    larger = trim.inset(-BLEED - 2 * _FRINGE).fitted(trim.width / trim.height, cover=True)
    paper = Shape(paths.rectangle(trim), WHITE)
    return [Group(tuple(items), Matrix.onto(trim, larger)), Group((paper, *items), clip=path_round(edge))]


def _picture(raster: Raster, spot: Rect, has_bleed: bool) -> Picture:
    return Picture(raster, spot, round(spot.width, 2), extend=0 if has_bleed else round(BLEED / spot.width, 5))


def _drawing(art: "Svg", spot: Rect, outer: Rect, has_bleed: bool) -> list[Item]:
    """A larger copy under a drawing is bleed enough, unless its border is thin or stops short of the corners."""
    drawing = art.drawn(_no_role, INK)
    if isinstance(drawing, Raster):
        return [_picture(drawing, spot, has_bleed)]
    if has_bleed:
        return _on_paper(drawing, spot)
    rim = BLEED * drawing.size.width / spot.width
    if _runs_round_rim(drawing.items, IDENTITY, drawing.box, rim):  # quick, whereas looking at pixels is not
        raster = art.rasterised(_no_role, INK)
        if _bleeds_poorly(raster, spot.width):
            return [_picture(raster, spot, has_bleed)]
    return [*_on_paper(drawing, outer.fitted(art.size[0] / art.size[1], cover=True)), *_on_paper(drawing, spot)]


def _runs_round_rim(items: Iterable[Item], matrix: Matrix, page: Rect, rim: float) -> bool:
    """Whether an outline goes all round the page, no further than that from its edge."""
    for item in items:
        if isinstance(item, Group):
            within = item.matrix.then(matrix)
            clip = [Shape(item.clip)] if item.clip else []
            if _runs_round_rim([*clip, *item.items], within, page, rim):
                return True
        elif isinstance(item, Shape):
            is_large = matrix.rect(paths.measure(item.path)[0]).contains(page.inset(rim))
            if is_large and (item.stroke or paths.enters(paths.transformed(item.path, matrix), page.inset(rim / 100))):
                return True
    return False


def _bleeds_poorly(raster: Raster, width: float) -> bool:
    from cardgen.art.bleed import needs_border_continued
    from cardgen.art.pixels import faults_of, svg_pixels

    with faults_of(raster):
        pixels = svg_pixels(raster, round(width * _JUDGED_PIXELS))
    return needs_border_continued(pixels, round(BLEED * _JUDGED_PIXELS), _JUDGED_PIXELS)


def _no_role(name: str) -> None:
    """A finished picture has no palette."""


def _on_paper(drawing: Frame, box: Rect) -> list[Item]:
    return [Shape(paths.rectangle(box), WHITE), drawing.at(box)]


def _mismatch(aspect: float, card: Rect) -> float:
    """How far the proportions are from the card's, with bleed or without."""
    return min(_off(aspect, card), _off(aspect, card.inset(-BLEED)))


def _off(aspect: float, box: Rect) -> float:
    return abs(aspect * box.height / box.width - 1)


def _has_bleed(art: "Svg | Raster", trim: Rect, outer: Rect) -> bool:
    width, height = art.size
    if abs(trim.width / trim.height - outer.width / outer.height) < 0.002:
        # A square looks the same either way; only its exact size at a usual resolution tells.
        return any(abs(width - outer.width / INCH * dpi) <= dpi / 75 for dpi in (300, 600))
    off_outer, off_trim = _off(width / height, outer), _off(width / height, trim)
    return off_outer < min(off_trim, _NOTICEABLE / 2)
