"""Pictures in a PDF, each stored once at the finest resolution that any use of it needs."""

import math
from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFDocument

from cardgen.drawing.frame import Picture
from cardgen.model.units import INCH
from cardgen.render.cores import core_count
from cardgen.render.objects import Stream, numbers, reference

if TYPE_CHECKING:
    from cardgen.render.pictures import Pixels

Decoded = dict[tuple[object, ...], "Pixels"]
_MOST_PIXELS_AT_ONCE = 100_000_000


class EmbeddedPictures:
    """`decoded` carries pixels from one document to the next, so that a run decodes each photograph once."""

    def __init__(self, document: PDFDocument, dpi: int, decoded: Decoded) -> None:
        self.document, self.dpi, self.decoded = document, dpi, decoded
        self._used: dict[tuple[object, ...], tuple[Picture, Stream]] = {}

    def reference(self, picture: Picture) -> str:
        """To a form that fills the unit square with the picture."""
        key = (picture.raster.digest, picture.extend, picture.tint)
        widest, form = self._used.get(key) or (picture, Stream(b"", Subtype="/Form", BBox="[-1 -1 2 2]"))
        self._used[key] = (picture if picture.printed_width > widest.printed_width else widest, form)
        return reference(self.document, form)

    def finish(self) -> None:
        if not self._used:
            return
        from concurrent.futures import ThreadPoolExecutor

        from cardgen.render.pictures import Wanted, pixels_for

        wanted = {
            (*key, picture.printed_width): Wanted(
                picture.raster, max(1, math.ceil(picture.printed_width / INCH * self.dpi)), picture.extend, picture.tint
            )
            for key, (picture, _) in self._used.items()
        }
        new = {key: want for key, want in wanted.items() if key not in self.decoded}
        largest = max((math.prod(want.raster.size) for want in new.values()), default=1)
        threads = ThreadPoolExecutor(max(1, min(core_count(), int(_MOST_PIXELS_AT_ONCE / largest))))
        try:
            self.decoded.update(zip(new, threads.map(pixels_for, new.values()), strict=True))
        finally:
            threads.shutdown(cancel_futures=True)
        for key, (_, form) in zip(wanted, self._used.values(), strict=True):
            self._fill(form, self.decoded[key])

    def _fill(self, form: Stream, pixels: "Pixels") -> None:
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
