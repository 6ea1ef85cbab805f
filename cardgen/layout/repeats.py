"""The copies of a repeated element, and where they go."""

from functools import lru_cache

from cardgen.expressions.values import Value
from cardgen.geometry.plane import Matrix, Point, Rect
from cardgen.layout import boxes
from cardgen.layout.definition import Element
from cardgen.layout.scope import Scope
from cardgen.model import limits
from cardgen.model.game import NOTHING
from cardgen.model.units import parse_count


def scopes_of_copies(element: Element, scope: Scope) -> list[Scope]:
    if "for_each" in element.keys:
        copies = scope.copies(element.keys["for_each"])
    else:
        copies = [NOTHING] * scope.read(element.keys, "repeat", parse_count, 0)
    limits.REPEAT.check(len(copies))
    return [scope._replace(variables={**scope.variables, **own, "n": Value(n)}) for n, own in enumerate(copies, 1)]


@lru_cache(maxsize=64)
def turns_around(centre: Point, copies: int) -> tuple[Matrix, ...]:
    return tuple(Matrix.turn(360 * n / copies, centre) for n in range(copies))


def in_line(element: Element, scope: Scope, room: Rect, natural: boxes.Natural, copies: int, row: bool) -> list[Rect]:
    """In a row or a column. A copy with no length along it takes one from its proportions."""
    across, down = boxes.axes(element.box, room, scope)
    along = across if row else down
    one = boxes.place(element.box, across, down, natural, scope)
    if along.length is None:
        aspect = natural.aspect or 1
        one = one._replace(width=one.height * aspect) if row else one._replace(height=one.width / aspect)
    return _in_a_run(one, along, row, copies, scope.length(element.keys, "gap", 1))


def _in_a_run(one: Rect, axis: boxes.Axis, row: bool, copies: int, gap: float) -> list[Rect]:
    """Copies of a box one after another, placed as a whole and shrunk if they would overrun."""
    length = one.width if row else one.height
    total = copies * length + (copies - 1) * gap
    edges = [edge for edge in (axis.before, axis.after) if edge is not None]
    # With one edge given, as much is kept clear at the other, so that a long run stops short of the cut.
    mirrored = len(edges) == 1 and 0 < edges[0] < axis.room / 4
    available = axis.available - (edges[0] if mirrored else 0)
    shrink = min(1, available / total) if total > 0 else 1
    start, step = axis.start(total * shrink), (length + gap) * shrink
    width, height = one.width * shrink, one.height * shrink
    x, y = one.centre
    if row:
        return [Rect(start + n * step, y - height / 2, width, height) for n in range(copies)]
    return [Rect(x - width / 2, start + n * step, width, height) for n in range(copies)]
