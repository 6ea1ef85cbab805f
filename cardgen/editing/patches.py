"""From one content of a file to another, without holding the start and the end that they share."""

from bisect import bisect_left
from typing import NamedTuple

from cardgen.editing.change import Content, checksum_of


class Patch(NamedTuple):
    fits: str  # the checksum of the one content that it is for
    head: int  # how many bytes stay at its start
    tail: int  # and at its end
    middle: Content  # what goes between them; None where the file goes

    @classmethod
    def between(cls, old: Content, new: Content) -> "Patch":
        if old is None or new is None:
            return cls(checksum_of(old), 0, 0, new)
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        return cls(checksum_of(old), head, tail, new[head : len(new) - tail])

    def applied(self, old: Content) -> Content:
        if old is None or self.middle is None:
            return self.middle
        return old[: self.head] + self.middle + old[len(old) - self.tail :]


def _shared_start(one: bytes, other: bytes) -> int:
    places = range(min(len(one), len(other)))
    return bisect_left(places, True, key=lambda last: not one.startswith(other[: last + 1]))
