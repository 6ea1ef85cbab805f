"""The page's own files, which are all that is ever served from the disk. No address is turned into a path."""

import json
from html import escape
from pathlib import Path
from string import Template

from cardgen.icons.sets import package_file
from cardgen.model import limits
from cardgen.reading.files import TEMPLATES
from cardgen.text.font_sources import bundled_file

HTML = "text/html; charset=utf-8"
_FOLDER = TEMPLATES / "page"
# Named here, since Windows may have other ideas of what a script's type is.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_FRAME_STYLES = ("base", "controls", "frame", "problems", "pictures")
EDITING_VIEWS = ("grid", "look", "rules", "preview", "playtest", "print")


class PageFiles:
    def __init__(self) -> None:
        own = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*") if path.suffix in _TYPES}
        self._files: dict[str, Path] = own | {
            "fonts/body.ttf": bundled_file("body"),
            "fonts/bold.ttf": bundled_file("body", True),
            "fonts/display.ttf": bundled_file("display"),
            "fonts/icons.ttf": package_file("qtawesome/fonts/phosphor-1.3.0.ttf"),
            "fonts/icons.json": package_file("qtawesome/fonts/phosphor-charmap-1.3.0.json"),
        }

    def file(self, name: str) -> tuple[bytes, str] | None:
        """Its bytes and its type."""
        path = self._files.get(name)
        return (path.read_bytes(), _TYPES[path.suffix]) if path else None

    def index(self, views: tuple[str, ...], game: str, home: str) -> bytes:
        """`home` is the address of the start page, which the preview lacks."""
        sheets = [sheet for view in views for sheet in self._sheets(view)]
        uploads = {"each": limits.UPLOAD.most, "all": limits.UPLOADED.most, "count": limits.UPLOADS.most}
        parts = {
            "styles": "\n  ".join(f'<link rel="stylesheet" href="/page/{sheet}">' for sheet in [*_frame(), *sheets]),
            "views": "\n".join(
                f'<section id="view-{one}" class="view" hidden>{_markup(one)}</section>' for one in views
            ),
            "setup": escape(json.dumps({"views": views, "game": game, "home": home, "uploads": uploads})),
        }
        return Template((_FOLDER / "index.html").read_text(encoding="utf-8")).substitute(parts).encode()

    def notice(self, title: str, advice: str, home: str = "") -> bytes:
        """A page for an address that leads nowhere."""
        link = f'<a href="{escape(home)}">Go to the start page</a>' if home else ""
        template = Template((_FOLDER / "notice.html").read_text(encoding="utf-8"))
        return template.substitute(title=escape(title), advice=escape(advice), link=link).encode()

    def _sheets(self, view: str) -> list[str]:
        names = (name for name in self._files if name.startswith((f"styles/{view}.", f"styles/{view}-")))
        return sorted(names, key=lambda name: name.removesuffix(".css"))


def _frame() -> list[str]:
    return [f"styles/{name}.css" for name in _FRAME_STYLES]


def _markup(view: str) -> str:
    path = _FOLDER / "markup" / f"{view}.html"
    return path.read_text(encoding="utf-8") if path.is_file() else ""
