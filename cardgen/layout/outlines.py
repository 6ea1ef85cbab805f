"""The piece's own outline, for a layout to draw, or to crop to."""

from cardgen.drawing import paths
from cardgen.drawing.contours import path_round
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.scope import Scope
from cardgen.model.units import BLEED


def safe_box(scope: Scope) -> Rect:
    if scope.outline.is_usual:
        return scope.trim.inset(BLEED / scope.scale)
    return Matrix.onto(Rect(0, 0, *scope.outline.size), scope.trim).rect(scope.outline.inner_box(BLEED))


def outline_in(box: Rect, scope: Scope, least_radius: float = 0) -> str:
    """A line parallel to the cut, on the box's centre: the largest within the box, or round it if it bleeds."""
    outline, trim, scale = scope.outline, scope.trim, scope.scale
    insets = ((trim.width - box.width) / 2, (trim.height - box.height) / 2)
    inset = max(insets) if max(insets) > 0 else min(insets)
    if outline.shape == "rectangle":
        radius = outline.radius / scale
        return paths.rectangle(box, max(least_radius, radius - min(insets)) if radius else least_radius)
    (x, y), (width, height) = box.centre, outline.size
    onto_box = Matrix(1 / scale, 0, 0, 1 / scale, x - width / scale / 2, y - height / scale / 2)
    line = outline.contour(inset * scale).moved(onto_box)
    return path_round(line._replace(radius=max(line.radius, min(least_radius, min(line.box[2:]) / 4))))
