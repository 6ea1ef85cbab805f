"""A finished picture that is a whole face."""

from typing import TYPE_CHECKING

from cardgen.drawing import paths
from cardgen.drawing.colors import INK, WHITE
from cardgen.drawing.frame import Frame, Group, Item, Picture, Raster, Shape
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.elements.picture import coarseness
from cardgen.model.units import BLEED, INCH, Size

if TYPE_CHECKING:
    from cardgen.art.svg_file import Svg

_NOTICEABLE = 0.025  # of its width or height


def finished_face(art: "Svg | Raster", name: str, size: Size, bleed: str, is_back: bool) -> tuple[Frame, list[str]]:
    """The face, and warnings about it."""
    width, height = art.size
    aspect, card = width / height, Rect(0, 0, *size)
    turned = _mismatch(1 / aspect, card) < _NOTICEABLE < _mismatch(aspect, card)
    trim = Matrix.turn(90, card.centre).rect(card) if turned else card
    outer = trim.inset(-BLEED)
    has_bleed = bleed == "yes" or (bleed == "auto" and _has_bleed(art, trim, outer))
    target = outer if has_bleed else trim
    spot = target.fitted(aspect, cover=True)
    warnings = []
    if (lost := 1 - target.width * target.height / (spot.width * spot.height)) > _NOTICEABLE:
        advice = "give the cards its proportions with `size` or --size, or crop it yourself"
        warnings.append(f"{name} has other proportions than a {size} card, so {lost:.0%} of it is cut off; {advice}")
    drawing = art if isinstance(art, Raster) else art.drawn(lambda _: None, INK)
    items: list[Item]
    if isinstance(drawing, Frame):  # a drawing has no edge pixels to repeat, so a larger copy lies under it
        spots = [spot] if has_bleed else [outer.fitted(aspect, cover=True), spot]
        items = [item for at in spots for item in (Shape(paths.rectangle(at), WHITE), drawing.at(at))]
    else:
        items = [Picture(drawing, spot, round(spot.width, 2), extend=0 if has_bleed else round(BLEED / spot.width, 5))]
        if not drawing.svg and (coarse := coarseness(drawing, spot.width)):
            warnings.append(coarse)
    if turned:  # opposite ways, so that the back is upright when the card is held as its picture is
        items = [Group(tuple(items), Matrix.turn(-90 if is_back else 90, card.centre))]
    return Frame(size, items, BLEED), warnings


def _mismatch(aspect: float, card: Rect) -> float:
    return min(abs(aspect * box.height / box.width - 1) for box in (card, card.inset(-BLEED)))


def _has_bleed(art: "Svg | Raster", trim: Rect, outer: Rect) -> bool:
    width, height = art.size
    if abs(trim.width / trim.height - outer.width / outer.height) < 0.002:
        # A square looks the same either way; only its exact size at a usual resolution tells.
        return any(abs(width - outer.width / INCH * dpi) <= dpi / 75 for dpi in (300, 600))
    off_outer, off_trim = (abs(width / height * box.height / box.width - 1) for box in (outer, trim))
    return off_outer < min(off_trim, _NOTICEABLE / 2)
