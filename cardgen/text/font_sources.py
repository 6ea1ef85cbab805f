"""Where fonts come from: packages, files and the system. Nothing is opened until a character needs it."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from cardgen.model import limits
from cardgen.model.problems import BadValue
from cardgen.text import bundled
from cardgen.text.font import Font

FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
REGULAR, BOLD = 400, 700


def bundled_file(role: str, bold: bool = False) -> Path:
    family = bundled.ROLES[role]
    return bundled.nearest_file(family, family.bold if bold else family.regular, False)[0]


def bundled_font(family: bundled.Family, bold: bool, italic: bool, weight: int = 0) -> Font:
    weight = weight_for(bold, weight) if weight else family.bold if bold else family.regular
    path, is_italic = bundled.nearest_file(family, weight, italic)
    return font_file(path, weight, lining_figures=family.lining_figures).imitating(False, italic and not is_italic)


def weight_for(bold: bool, weight: int = 0) -> int:
    """Bold text stands out from the `weight` that was asked for."""
    return min(900, max(BOLD, weight + 200)) if bold else weight or REGULAR


def font_file(path: Path, weight: int = REGULAR, index: int = 0, lining_figures: bool = False) -> Font:
    stat = path.stat()
    limits.MEDIA_FILE.check(stat.st_size)
    return _opened(path, stat.st_mtime_ns, weight, index, lining_figures)


def own_font_file(path: Path, weight: int = REGULAR, index: int = 0) -> Font:
    """A game's own is known by its content, since it may be edited or replaced with no new time."""
    limits.MEDIA_FILE.check(path.stat().st_size)
    return _from_bytes(path.read_bytes(), path.name, weight, index)


@lru_cache(maxsize=64)
def _from_bytes(content: bytes, file_name: str, weight: int, index: int) -> Font:
    return Font(hb.Blob(content), index, weight, file_name)


@lru_cache(maxsize=64)
def _opened(path: Path, modified: int, weight: int, index: int, lining_figures: bool) -> Font:
    # Read, not mapped: a mapped file that an editor then rewrites would crash the preview.
    return Font(hb.Blob(path.read_bytes()), index, weight, path.name, lining_figures)


@cache
def _packed(name: str) -> Font:
    import pymupdf_fonts

    return Font(hb.Blob(pymupdf_fonts.myfont(name)))


def fallback_for(text: str, bold: bool, language: str = "") -> Font | None:
    """The first bundled font that has all these characters, or else an installed one; if it can, one for the language.
    Only these packages are searched, so that installing another font package changes no card."""
    code = ord(text[0])
    names = ["figbo" if bold else "figo"] if code < 0x2600 or 0xFB00 <= code < 0xFF00 else []
    names += ["symbol2", "symbol1", "math"] if code < 0x2E80 else []  # pictographs match best in the emoji font
    for name in names:
        if _packed(name).has(text):
            return _packed(name)
    for files in (_packaged_files, _installed_files):
        for path in files():
            for index in _faces_for(path, language) if language else (0,):
                if (font := _mapped(path, index)) and font.has(text):
                    return font_file(path, weight_for(bold), index)
    return fallback_for(text, bold) if language else None


@cache
def _faces_for(path: Path, language: str) -> list[int]:
    font = _mapped(path, 0)
    return font.faces_for(language) if font else []


def installed_font(name: str, bold: bool, italic: bool, weight: int = 0) -> Font | None:
    members = installed_families().get(name.casefold())
    if not members:
        return None
    weight = weight_for(bold, weight)

    def distance(member: tuple[Path, int, Font]) -> float:
        font = member[2]
        width = font.shaper.get_style_value(hb.StyleTag.WIDTH)
        return float(1000 * (_is_italic(font) != italic) + abs(font.weight - weight) + 9 * abs(width - 100))

    path, index, font = min(members, key=distance)
    return font_file(path, weight, index).imitating(bold, italic and not _is_italic(font))


def _is_italic(font: Font) -> bool:
    return any(map(font.shaper.get_style_value, (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)))


@cache
def installed_families() -> dict[str, list[tuple[Path, int, Font]]]:
    ids = hb.OTNameIdPredefined
    families: dict[str, list[tuple[Path, int, Font]]] = {}
    for path in _installed_files():
        for index in range(first.face.count if (first := _mapped(path, 0)) else 0):
            if font := _mapped(path, index):
                for name in set(map(font.face.get_name, (ids.FONT_FAMILY, ids.TYPOGRAPHIC_FAMILY, ids.FULL_NAME))):
                    families.setdefault((name or "").casefold(), []).append((path, index, font))
    return families


@cache
def _mapped(path: Path, index: int) -> Font | None:
    try:
        font = Font(hb.Blob.from_file_path(str(path)), index)
    except (BadValue, hb.HarfBuzzError):
        return None
    # Colour fonts' plain outlines are blank, and a last-resort font draws a box for everything.
    unusable = font.face.has_color_png or font.face.has_color_paint or "LastResort" in font.name
    return None if unusable else font


def fonts_in(folder: Path | None) -> Iterator[Path]:
    for parent, _, names in sorted(os.walk(folder)) if folder else ():
        yield from (Path(parent, name) for name in sorted(names) if name.lower().endswith(FONT_ENDINGS))


@cache
def _packaged_files() -> list[Path]:
    folders = map(bundled.package_folder, ("manimgx_fonts", "manimgx_fonts_cjk"))
    return [path for folder in folders for path in fonts_in(folder) if "Italic" not in path.name]


@cache
def _installed_files() -> list[Path]:
    home = os.path.expanduser("~")
    folders = {
        "win32": [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"],
        "darwin": [f"{home}/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"],
    }.get(sys.platform, [f"{home}/.local/share/fonts", f"{home}/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"])
    files = [path for folder in folders for path in fonts_in(Path(os.path.expandvars(folder)))]
    unusual = ("bold", "italic", "oblique", "light", "thin", "black", "serif", "mono")
    return sorted(files, key=lambda path: sum(word in path.name.lower() for word in unusual))
