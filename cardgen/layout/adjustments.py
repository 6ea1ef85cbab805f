"""`adjust:`, which moves and resizes a box from where its layout would have it."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.boxes import Natural
from cardgen.layout.keys import OPPOSITES
from cardgen.layout.scope import Scope, Written
from cardgen.model import limits


class Adjustment(NamedTuple):
    """A box grows from its top left corner."""

    right: float = 0
    down: float = 0
    wider: float = 0
    taller: float = 0

    def plus(self, other: "Adjustment") -> "Adjustment":
        return Adjustment(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def reversed(self) -> "Adjustment":
        return Adjustment(*(-length for length in self))

    def of_box(self, box: Rect) -> Rect:
        width, height = max(0, box.width + self.wider), max(0, box.height + self.taller)
        return Rect(box.x + self.right, box.y + self.down, width, height)

    def of_run(self, copies: list[Rect]) -> list[Rect]:
        """The copies of a repeated element move and stretch as one."""
        run = Rect.enclosing(copies)
        if min(run.width, run.height) <= 0:
            return [copy.moved(self.right, self.down) for copy in copies]
        return list(map(Matrix.onto(run, self.of_box(run)).rect, copies))

    def of_content(self, natural: Natural) -> Natural:
        """A text that sets its own height does so at its adjusted width, and likewise the other way."""
        _, height_at, width_in = natural
        if height_at:
            natural = natural._replace(height_at=lambda width, *heights: height_at(width + self.wider, *heights))
        if width_in:
            natural = natural._replace(width_in=lambda width, height: width_in(width, height + self.taller))
        return natural


def adjustment_of(written: Iterable[Written], scope: Scope) -> Adjustment:
    """Those of a layout and of the layouts that it extends add up."""
    total = Adjustment()
    for keys in written:
        lengths = (scope.length(keys, key) - scope.length(keys, opposite) for key, opposite in OPPOSITES.items())
        total = total.plus(Adjustment(*lengths))
    limits.LENGTH.check(max(map(abs, total)))
    return total


def box_for_neighbours(box: Rect, written: Iterable[Written], scope: Scope) -> Rect:
    """Where those beside an element take it to be, which is where it was before it moved `alone`."""
    alone = [keys for keys in written if scope.flag(keys, "alone")]
    return adjustment_of(alone, scope).reversed().of_box(box) if alone else box
