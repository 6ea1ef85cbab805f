"""Pictures in a PDF, each stored once at the finest resolution that any use of it needs."""

import json
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDocument

from cardgen.drawing.frame import Picture
from cardgen.render.cores import core_count
from cardgen.render.objects import Stream, numbers, reference

if TYPE_CHECKING:
    from cardgen.render.cache import Cache

_MOST_PIXELS_AT_ONCE = 100_000_000


class Pixels(NamedTuple):
    size: tuple[int, int]  # with the padding
    padding: int
    data: bytes
    is_jpeg: bool
    is_grey: bool
    alpha: bytes | None = None

    def packed(self) -> bytes:
        head = json.dumps([*self.size, self.padding, len(self.data), self.is_jpeg, self.is_grey])
        return b"".join((head.encode(), b"\n", self.data, self.alpha or b""))

    @classmethod
    def unpacked(cls, packed: bytes) -> "Pixels":
        head, _, body = packed.partition(b"\n")
        width, height, padding, length, is_jpeg, is_grey = json.loads(head)
        return cls((width, height), padding, body[:length], is_jpeg, is_grey, body[length:] or None)


Decoded = dict[tuple[object, ...], Pixels]
Widths = dict[tuple[object, ...], float]  # by `pixels_key`: the widest that a picture prints


def pixels_key(picture: Picture) -> tuple[object, ...]:
    """All that its pixels depend on, but for how fine they must be."""
    return picture.raster.digest, picture.raster.size, picture.extend, picture.tint, picture.ink


class EmbeddedPictures:
    """`decoded` carries pixels from one document to the next, and `cache` from one run to the next.

    `widths` are those of other documents too, where a picture must have the same pixels in them all.
    """

    def __init__(
        self, document: PDFDocument, dpi: int, decoded: Decoded, cache: "Cache | None", widths: Widths
    ) -> None:
        self.document, self.dpi, self.decoded = document, dpi, decoded
        self._cache, self._widths = cache, widths
        self._used: dict[tuple[object, ...], tuple[Picture, Stream]] = {}

    def reference(self, picture: Picture) -> str:
        """To a form that fills the unit square with the picture."""
        key = pixels_key(picture)
        if key in self._widths:
            picture = picture._replace(printed_width=self._widths[key])
        widest, form = self._used.get(key) or (picture, Stream(b"", Subtype="/Form", BBox="[-1 -1 2 2]"))
        self._used[key] = (picture if picture.printed_width > widest.printed_width else widest, form)
        return reference(self.document, form)

    def finish(self) -> None:
        wanted = {(*key, picture.printed_width, self.dpi): picture for key, (picture, _) in self._used.items()}
        for key in wanted:
            if key not in self.decoded and self._cache and (kept := self._cache.get(("pixels", key))):
                self.decoded[key] = Pixels.unpacked(kept)
        if new := {key: picture for key, picture in wanted.items() if key not in self.decoded}:
            for key, (pixels, is_as_read) in zip(new, _decode(list(new.values()), self.dpi), strict=True):
                self.decoded[key] = pixels
                if self._cache and not is_as_read:
                    self._cache.keep_no_more()
                if self._cache and new[key].raster.is_repeatable:
                    self._cache.put(("pixels", key), pixels.packed())
        for key, (_, form) in zip(wanted, self._used.values(), strict=True):
            self._fill(form, self.decoded[key])

    def _fill(self, form: Stream, pixels: Pixels) -> None:
        width, height = pixels.size
        shared = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        image = Stream(
            pixels.data,
            Filter="/DCTDecode" if pixels.is_jpeg else "/FlateDecode",
            ColorSpace="/DeviceGray" if pixels.is_grey else "/DeviceRGB",
            **shared,
        )
        if pixels.alpha:
            mask = Stream(pixels.alpha, Filter="/FlateDecode", ColorSpace="/DeviceGray", **shared)
            image.entries["SMask"] = reference(self.document, mask)
        across, down = (pixels.padding / (side - 2 * pixels.padding) for side in pixels.size)
        placing = numbers(1 + 2 * across, 0, 0, -1 - 2 * down, -across, 1 + down)
        form.data = Stream(f"{placing} cm /Image Do".encode()).data
        form.entries["Resources"] = f"<</XObject<</Image {reference(self.document, image)}>>>>"


def _decode(pictures: list[Picture], dpi: int) -> list[tuple[Pixels, bool]]:
    """On as many cores as memory allows. With each, whether its file is still the one that was laid out."""
    import threading
    from concurrent.futures import ThreadPoolExecutor, wait

    from cardgen.render.pictures import is_as_read, pixels_for, pixels_to_decode

    largest = max((pixels_to_decode(picture, dpi) for picture in pictures), default=1)
    threads = ThreadPoolExecutor(max(1, min(core_count(), int(_MOST_PIXELS_AT_ONCE / largest))))
    stop = threading.Event()

    def decode(picture: Picture) -> tuple[Pixels, bool]:
        return pixels_for(picture, dpi, stop), is_as_read(picture.raster)

    try:
        decoded = []
        for task in [threads.submit(decode, picture) for picture in pictures]:
            while not task.done():  # on Windows, Ctrl-C does not end a wait that has no timeout
                wait([task], timeout=0.1)
            decoded.append(task.result())
        return decoded
    finally:
        stop.set()
        threads.shutdown(cancel_futures=True)
