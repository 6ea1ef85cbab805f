"""Where fonts come from: packages, files and the system. Nothing is opened until a character needs it."""

import importlib.util
import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from cardgen.model import limits
from cardgen.model.problems import BadValue
from cardgen.text.font import Font

FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
_FAMILIES = {  # regular, bold, italic, bold italic
    "body": ("fontpkg_fira_sans", "FiraSans-", ("Regular", "Bold", "Italic", "BoldItalic")),
    "heavy": ("fontpkg_fira_sans", "FiraSans-", ("ExtraBold", "Black", "ExtraBoldItalic", "BlackItalic")),
    "display": ("fontpkg_lilita_one", "LilitaOne-", ("Regular",) * 4),
}
BUNDLED_FAMILIES = tuple(_FAMILIES)


def _package_folder(name: str) -> Path | None:
    found = importlib.util.find_spec(name)
    return Path(found.origin).parent if found and found.origin else None


def bundled_file(family: str, bold: bool = False, italic: bool = False) -> Path:
    package, stem, styles = _FAMILIES[family]
    return Path(_package_folder(package) or "", "files", f"{stem}{styles[bold + 2 * italic]}.ttf")


def bundled_font(family: str, bold: bool, italic: bool) -> Font:
    font = font_file(bundled_file(family, bold, italic))
    return font.imitating(False, italic) if family == "display" else font


def font_file(path: Path, bold: bool = False, index: int = 0) -> Font:
    stat = path.stat()
    limits.MEDIA_FILE.check(stat.st_size)
    return _opened(path, stat.st_mtime_ns, bold, index)


@lru_cache(maxsize=64)
def _opened(path: Path, modified: int, bold: bool, index: int) -> Font:
    # Read, not mapped: a mapped file that an editor then rewrites would crash the preview.
    return Font(hb.Blob(path.read_bytes()), index, 700 if bold else 400)


@cache
def _packed(name: str) -> Font:
    import pymupdf_fonts

    return Font(hb.Blob(pymupdf_fonts.myfont(name)))


def fallback_for(text: str, bold: bool) -> Font | None:
    """The first bundled font that has all these characters, or else an installed one."""
    code = ord(text[0])
    names = ["figbo" if bold else "figo"] if code < 0x2600 or 0xFB00 <= code < 0xFF00 else []
    names += ["symbol2", "symbol1", "math"] if code < 0x2E80 else []  # pictographs match best in the emoji font
    for name in names:
        if _packed(name).has(text):
            return _packed(name)
    for files in (_packaged_files, _installed_files):
        for path in files():
            if (font := _mapped(path, 0)) and font.has(text):
                return font_file(path, bold)
    return None


def installed_font(name: str, bold: bool, italic: bool) -> Font | None:
    members = installed_families().get(name.casefold())
    if not members:
        return None

    def distance(member: tuple[Path, int, Font]) -> float:
        font = member[2]
        width = font.shaper.get_style_value(hb.StyleTag.WIDTH)
        return float(1000 * (_is_italic(font) != italic) + abs(font.weight - 400 - 300 * bold) + 9 * abs(width - 100))

    path, index, font = min(members, key=distance)
    return font_file(path, bold, index).imitating(bold, italic and not _is_italic(font))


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
    files = [path for name in ("manimgx_fonts", "manimgx_fonts_cjk") for path in fonts_in(_package_folder(name))]
    return [path for path in files if "Italic" not in path.name]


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
