"""The fine lines that pages share: marks, and a ruler."""

from cardgen.drawing import paths
from cardgen.drawing.frame import Item, Shape
from cardgen.geometry.plane import Point

FRONT_BLEED = 1.5  # enough for a hand cut, and it leaves Letter's narrow margin room for marks and a caption
HAIRLINE = 0.15
GREY = "#4a4f59"


def lines(pairs: list[tuple[Point, Point]], color: str = "#000000", width: float = HAIRLINE) -> list[Item]:
    return [Shape(" ".join(map(paths.polyline, pairs)), stroke=color, stroke_width=width, cap=0)] if pairs else []


def ruler(length: int, x: float, y: float) -> list[Item]:
    """Its left end is at x, and it hangs from y."""
    ticks: list[tuple[Point, Point]] = [
        ((x + mm, y), (x + mm, y + (2.4 if mm % 10 == 0 else 1.6 if mm % 5 == 0 else 0.9))) for mm in range(length + 1)
    ]
    return lines([((x, y), (x + length, y)), *ticks], GREY, 0.12)
