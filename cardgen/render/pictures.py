"""A picture's pixels as a PDF wants them: no finer than print can show, and compressed."""

import io
import math
import threading
import zlib

from PIL import Image

from cardgen.art.bleed import with_bleed
from cardgen.art.pale import paled
from cardgen.art.pixels import faults_of, svg_pixels, svg_size, upright
from cardgen.art.raster_file import ORIENTATION_TAG, open_picture
from cardgen.art.silhouette import painted
from cardgen.drawing.frame import Picture, Raster
from cardgen.model.units import INCH
from cardgen.reading.files import digest_of
from cardgen.render.images import Pixels

_KEPT_EXCESS = 1.3  # a picture only this much finer than needed is not worth resampling
_LOSSLESS_BYTES = 400_000  # above this a PNG is a photograph in all but name
_FILTERED_PIXELS = 20_000_000  # some seconds of blurring


def is_as_read(raster: Raster) -> bool:
    """An SVG's text is in memory, but any other picture's file is opened again to be decoded."""
    with faults_of(raster):
        return bool(raster.svg) or digest_of(raster.file) == raster.digest


def pixels_to_decode(picture: Picture, dpi: int) -> float:
    raster = picture.raster
    return math.prod(svg_size(raster, _svg_width(picture, dpi)) if raster.svg else raster.size)


def pixels_for(picture: Picture, dpi: int, stop: threading.Event) -> Pixels:
    raster = picture.raster
    with faults_of(raster):
        if raster.svg:
            return _encoded(svg_pixels(raster, _svg_width(picture, dpi), stop), picture)
        width = _printable_width(picture, dpi)
        shrink = 1 if raster.size[0] <= width * _KEPT_EXCESS else width / raster.size[0]
        with open_picture(raster.file) as source:
            was_jpeg = source.format in ("JPEG", "MPO")
            is_unchanged = shrink == 1 and not picture.extend and not picture.tint
            if was_jpeg and is_unchanged and _is_plain(source):
                source.load()  # a truncated file must not reach the printer unnoticed
                return Pixels(source.size, 0, raster.file.read_bytes(), True, source.mode == "L")
            image = upright(source, shrink)
        return _encoded(image, picture, was_jpeg, was_shrunk=shrink < 1)


def _printable_width(picture: Picture, dpi: int) -> int:
    return max(1, math.ceil(picture.printed_width / INCH * dpi))


def _svg_width(picture: Picture, dpi: int) -> int:
    """Twice as fine as a photograph, for crisp edges, unless many filters would make that slow."""
    width, svg = _printable_width(picture, dpi), picture.raster.svg
    filters = svg.count('filter="') + svg.count("filter:")
    is_slow = filters > 2 and filters * math.prod(svg_size(picture.raster, 2 * width)) > _FILTERED_PIXELS
    return width if is_slow else 2 * width


def _is_plain(jpeg: Image.Image) -> bool:
    is_upright = jpeg.getexif().get(ORIENTATION_TAG, 1) == 1
    return is_upright and jpeg.mode in ("RGB", "L") and "icc_profile" not in jpeg.info


def _encoded(image: Image.Image, picture: Picture, was_jpeg: bool = False, was_shrunk: bool = False) -> Pixels:
    if picture.tint:
        image = painted(image, picture.tint)
    pixels_per_mm = image.width / max(picture.printed_width, 0.01)
    if picture.ink:
        image = paled(image, picture.ink, pixels_per_mm)
    padding = math.ceil(picture.extend * image.width)
    if padding:
        image = with_bleed(image, padding, pixels_per_mm)
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    packed_alpha = zlib.compress(alpha.tobytes()) if alpha and alpha.getextrema()[0] != 255 else None
    colors = image.convert("RGB")
    lossless = None if was_jpeg else zlib.compress(colors.tobytes(), 4)
    if lossless and len(lossless) <= max(_LOSSLESS_BYTES, colors.width * colors.height // 3):
        return Pixels(image.size, padding, lossless, False, False, packed_alpha)
    jpeg = io.BytesIO()
    colors.save(jpeg, "JPEG", quality=90, subsampling="4:2:0" if was_shrunk else "4:4:4")
    return Pixels(image.size, padding, jpeg.getvalue(), True, False, packed_alpha)
