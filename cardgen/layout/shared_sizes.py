"""One size for an element's text on all the cards of a deck."""

import math
from collections.abc import Callable


class SharedSizes:
    """The first time that a size is asked for, `rehearse` lays out the deck with sizes that only take note."""

    def __init__(self, rehearse: Callable[["SharedSizes"], None] | None = None) -> None:
        self._rehearse = rehearse
        self._rehearsal: SharedSizes | None = None
        self._fitted: dict[str, list[float]] = {}

    def record(self, element: str, size: float) -> None:
        """The size at which one text fits. A remembered one is not counted again, so a new memo may change a look."""
        if self._rehearse is None:
            self._fitted.setdefault(element, []).append(size)

    def limit(self, element: str, share: float) -> float:
        """The largest size at which that share of the deck's texts fit."""
        if self._rehearse is None:
            return math.inf
        if self._rehearsal is None:
            self._rehearsal = SharedSizes()
            self._rehearse(self._rehearsal)
        sizes = self._rehearsal._fitted.get(element, [math.inf])
        sizes.sort(reverse=True)
        return sizes[math.ceil(share * len(sizes)) - 1]
