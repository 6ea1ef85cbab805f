"""What each kind of element hands to the composer."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen.drawing.frame import Item
from cardgen.geometry.plane import Rect
from cardgen.layout.boxes import Natural
from cardgen.layout.scope import Scope

Draw = Callable[[Rect], list[Item]]
Refill = Callable[[Scope, Rect], list[Item]]


class Content(NamedTuple):
    """An element that is ready for its box. One with nothing to show gives None instead."""

    draw: Draw
    natural: Natural = Natural()
    refill: Refill | None = None  # draws a group for any other card on which its own keys come to the same
