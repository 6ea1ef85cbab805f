"""Where a back goes so that it lies behind its front, upright."""

from typing import NamedTuple

from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.units import Size


class Flip(NamedTuple):
    """How a sheet is turned over: like a book's page, or top to bottom like a calendar's."""

    page: Size
    top_to_bottom: bool

    def behind(self, box: Rect) -> Rect:
        if self.top_to_bottom:
            return box._replace(y=self.page.height - box.bottom)
        return box._replace(x=self.page.width - box.right)

    def placement(self, slot: Rect) -> Matrix:
        """Positions are mirrored, never the artwork."""
        box = self.behind(slot)
        return Matrix(-1, 0, 0, -1, box.right, box.bottom) if self.top_to_bottom else Matrix.shift(box.x, box.y)


def flip_for(page: Size, short_edge: bool) -> Flip:
    return Flip(page, top_to_bottom=(page.width > page.height) != short_edge)
