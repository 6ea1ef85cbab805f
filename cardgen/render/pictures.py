"""A picture's pixels as a PDF wants them: upright, in sRGB, and no finer than print can show."""

import io
import math
import zlib
from typing import NamedTuple

from PIL import Image, ImageOps

from cardgen.art.raster_file import ORIENTATION_TAG, open_picture
from cardgen.drawing.frame import Raster
from cardgen.model.problems import Source, refusal
from cardgen.text.font_sources import bundled_file

_KEPT_EXCESS = 1.3  # a picture only this much finer than needed is not worth resampling
_LOSSLESS_BYTES = 400_000  # above this a PNG is a photograph in all but name
_SVG_PIXELS = 25_000_000


class Wanted(NamedTuple):
    raster: Raster
    width: int  # pixels that print can use
    extend: float
    tint: str | None


class Pixels(NamedTuple):
    size: tuple[int, int]  # with the padding
    padding: int
    data: bytes
    is_jpeg: bool
    is_grey: bool
    alpha: bytes | None = None


def pixels_for(wanted: Wanted) -> Pixels:
    try:
        return _encoded(wanted)
    except (OSError, ValueError, SyntaxError) as error:
        raise refusal(f"cannot be read as a picture ({error}); save it again", Source(wanted.raster.file)) from error


def _encoded(wanted: Wanted) -> Pixels:
    raster = wanted.raster
    with _rasterised(raster, wanted.width) if raster.svg else open_picture(raster.file) as source:
        shrink = 1 if raster.svg or raster.size[0] <= wanted.width * _KEPT_EXCESS else wanted.width / raster.size[0]
        was_jpeg = source.format in ("JPEG", "MPO")
        if was_jpeg and shrink == 1 and not wanted.extend and not wanted.tint and _is_plain(source):
            source.load()  # a truncated file must not reach the printer unnoticed
            return Pixels(source.size, 0, raster.file.read_bytes(), True, source.mode == "L")
        image = _upright(source, shrink)
    padding = math.ceil(wanted.extend * image.width)
    image = _extended(image, padding) if padding else image
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    packed_alpha = zlib.compress(alpha.tobytes()) if alpha and alpha.getextrema()[0] != 255 else None
    colors = Image.new("RGB", image.size, wanted.tint) if wanted.tint and packed_alpha else image.convert("RGB")
    lossless = None if was_jpeg else zlib.compress(colors.tobytes(), 4)
    if lossless and len(lossless) <= max(_LOSSLESS_BYTES, colors.width * colors.height // 3):
        return Pixels(image.size, padding, lossless, False, False, packed_alpha)
    jpeg = io.BytesIO()
    colors.save(jpeg, "JPEG", quality=90, subsampling="4:4:4" if shrink == 1 else "4:2:0")
    return Pixels(image.size, padding, jpeg.getvalue(), True, False, packed_alpha)


def _is_plain(jpeg: Image.Image) -> bool:
    upright = jpeg.getexif().get(ORIENTATION_TAG, 1) == 1
    return upright and jpeg.mode in ("RGB", "L") and "icc_profile" not in jpeg.info


def _upright(image: Image.Image, shrink: float) -> Image.Image:
    """RGB or RGBA, scaled before anything else is done, since a photograph is mostly pixels that will not print."""
    size = (max(1, round(image.width * shrink)), max(1, round(image.height * shrink)))
    image.draft(None, size)
    profile, exif = image.info.get("icc_profile"), image.getexif()
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data or image.mode not in ("L", "RGB", "CMYK"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    image.getexif()[ORIENTATION_TAG] = exif.get(ORIENTATION_TAG, 1)
    image = ImageOps.exif_transpose(image) or image
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    return (_in_srgb(image, profile, mode) if profile else image).convert(mode)


def _in_srgb(image: Image.Image, profile: bytes, mode: str) -> Image.Image:
    from PIL import ImageCms

    try:
        return (
            ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
            or image
        )
    except ImageCms.PyCMSError:  # viewers pass over a profile that does not suit its picture, too
        return image


def _extended(image: Image.Image, by: int) -> Image.Image:
    """With its edge pixels repeated outwards."""
    width, height = image.size
    whole = Image.new(image.mode, (width + 2 * by, height + 2 * by))
    across = ((0, 1, 0, by), (0, width, by, width), (width - 1, width, by + width, by))
    down = ((0, 1, 0, by), (0, height, by, height), (height - 1, height, by + height, by))
    for left, right, x, wide in across:
        for top, bottom, y, tall in down:
            whole.paste(image.crop((left, top, right, bottom)).resize((wide, tall), Image.Resampling.NEAREST), (x, y))
    return whole


def _rasterised(raster: Raster, width: int) -> Image.Image:
    import resvg_py

    aspect = raster.size[0] / raster.size[1]
    width = max(1, min(2 * width, int(math.sqrt(_SVG_PIXELS * aspect)), 20_000))
    data = resvg_py.svg_to_bytes(
        svg_string=raster.svg,
        width=width,
        height=max(1, min(round(width / aspect), 20_000)),
        dpi=96,
        skip_system_fonts="<text" not in raster.svg,
        font_files=[str(bundled_file("body", bold)) for bold in (False, True)],
        font_family="Fira Sans",
        serif_family="Fira Sans",
        sans_serif_family="Fira Sans",
    )
    return Image.open(io.BytesIO(bytes(data)))
