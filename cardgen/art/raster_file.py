"""A picture file's size and identity, read without decoding it."""

import warnings
from pathlib import Path
from typing import IO, TYPE_CHECKING

from cardgen.drawing.frame import Raster
from cardgen.model import limits
from cardgen.model.problems import BadValue, Source, refusal
from cardgen.reading.files import digest_of

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

ORIENTATION_TAG = 0x0112
# Named, since Pillow would otherwise hand a file that only claims to be a picture to Ghostscript.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def open_picture(file: Path | IO[bytes]) -> "ImageFile":
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit
            image = Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise limits.IMAGE_PIXELS.exceeded() from error
    except UnidentifiedImageError as error:
        raise BadValue("is not a PNG, JPEG or WebP picture, or is damaged; save it again") from error
    return image


def read_raster(path: Path) -> Raster:
    try:
        limits.MEDIA_FILE.check(path.stat().st_size)
        with open_picture(path) as image:
            width, height = image.size
            limits.IMAGE_PIXELS.check(width * height)
            # Asking a PNG for a tag that its header lacks would decode all of it.
            tagged = image.format != "PNG" or "exif" in image.info
            turned = tagged and image.getexif().get(ORIENTATION_TAG) in (5, 6, 7, 8)
        digest = digest_of(path)
    except (OSError, ValueError, SyntaxError) as error:
        message = str(error) if isinstance(error, BadValue) else f"cannot be read as a picture: {error}"
        raise refusal(message, Source(path), "bad-picture") from error
    return Raster(path, digest, (height, width) if turned else (width, height))
