"""All that a PNG's bytes depend on, so that one that was drawn before need not be drawn again."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from cardgen.drawing.frame import Frame, Group, Item, Picture, Run
from cardgen.products.outputs import Png
from cardgen.render.images import Widths, pixels_key
from cardgen.text.font import Shaped


class _Unspelt(NamedTuple):
    """What a frame's `look` leaves out: the glyphs, the whole of each font, and how far each frame may bleed."""

    digest: str
    pictures: list[Picture]


class Recipes:
    """For the PNGs of one run. They share each picture's pixels, so its widest use is part of every recipe with it."""

    def __init__(self, images: Sequence[Png]) -> None:
        self._unspelt = cache(self._unspelt_in)
        self._word = cache(_glyphs_digest)
        self.dpi = max((image.dpi for image in images), default=0)
        self.widths: Widths = {}
        for image in images:
            for picture in self._unspelt(image.frame).pictures:
                key = pixels_key(picture)
                self.widths[key] = max(picture.printed_width, self.widths.get(key, 0))

    def of(self, image: Png) -> str | None:
        """None if it depends on more than can be known."""
        unspelt = self._unspelt(image.frame)
        if not all(picture.raster.is_repeatable for picture in unspelt.pictures):
            return None
        pictures = [(key, self.widths[key], self.dpi) for key in map(pixels_key, unspelt.pictures)]
        shown = (*image.area, image.pixels, image.dpi, image.edge)
        return _digest(repr((image.frame.look, unspelt.digest, pictures, shown)))

    def _unspelt_in(self, frame: Frame) -> _Unspelt:
        parts, pictures = [repr(frame.bleed)], list[Picture]()
        self._gather(frame.items, parts, pictures)
        return _Unspelt(_digest(" ".join(parts)), pictures)

    def _gather(self, items: Iterable[Item], parts: list[str], pictures: list[Picture]) -> None:
        for item in items:
            if type(item) is Run:
                parts += map(self._word, item.words)
            elif type(item) is Group:
                self._gather(item.items, parts, pictures)
            elif type(item) is Picture:
                pictures.append(item)
            elif isinstance(item, Frame):
                within = self._unspelt(item)
                parts.append(within.digest)
                pictures += within.pictures


def _glyphs_digest(word: Shaped) -> str:
    return _digest(repr((word.font.real.fingerprint, [glyph[:4] for glyph in word.glyphs])))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
