"""The fonts that a game can choose from, each with a sample, and choosing one."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.drawing.frame import Frame
from cardgen.drawing.lettering import Pen, lettered
from cardgen.editing.change import Change
from cardgen.editing.look.colors import set_or_remove
from cardgen.editing.yaml_edits import YamlFile
from cardgen.geometry.plane import Rect
from cardgen.layout.scope import Scope
from cardgen.model.names import file_name
from cardgen.model.problems import BadValue, CardgenError, quoted
from cardgen.model.units import POINT, Size
from cardgen.text import bundled
from cardgen.text.fitting import Flow
from cardgen.text.font import Font
from cardgen.text.font_book import FontBook
from cardgen.text.font_sources import FONT_ENDINGS, fonts_in
from cardgen.text.markup import plain
from cardgen.text.typeface import Typeface

ROLES = ("display", "body", "heavy")
_THICK = 600
_SAMPLE = Size(72, 10)


class FontChoice(NamedTuple):
    name: str  # as a layout or a spec gives it
    called: str


def font_choices(scope: Scope, is_heavy: bool) -> list[FontChoice]:
    """The bundled ones, as thick as the font that they would replace; then the files in the game's `fonts` folder."""
    choices = []
    for name, family in bundled.NAMED.items():
        ending = " bold" if is_heavy and family.regular < _THICK <= family.bold else ""
        choices.append(FontChoice(name + ending, family.package.replace("_", " ").title()))
    for folder in (home / "fonts" for home in scope.assets.game.folders):
        for path in fonts_in(folder):
            with suppress(BadValue, CardgenError):
                scope.assets.fonts.chain(name := path.relative_to(folder).as_posix())
                choices.append(FontChoice(name, Path(name).stem))
    return choices


def sample(book: FontBook, family: str, words: str) -> Frame:
    box = Rect(0, 0, *_SAMPLE).inset(0.5)
    flow = Flow(plain(words), Typeface(book, family, rich=True))
    fitted = flow.fit(17 * POINT, box.width, box.height, 6 * POINT, False)
    return Frame(_SAMPLE, lettered(fitted, box, Pen(valign="middle")))


def chosen_font(scope: Scope, role: str) -> str:
    """Empty while it is the theme's."""
    styles = scope.assets.game.fonts.get(role)
    return styles["regular"].text if styles else ""


def set_font(spec: YamlFile, scope: Scope, role: str, name: str) -> None:
    """No name takes it back."""
    offered = (choice.name for is_heavy in (False, True) for choice in font_choices(scope, is_heavy))
    if role not in ROLES or (name and name not in offered):
        raise BadValue(f"there is no font {quoted(name)}")
    set_or_remove(spec, ("fonts",), role, name or None)


def add_font(change: Change, spec: YamlFile, role: str, name: str, data: bytes) -> None:
    """Keeps a font file with the game, and chooses it."""
    try:
        if role not in ROLES or not name.lower().endswith(FONT_ENDINGS):
            raise BadValue("is not a font that can be printed; use a TTF, OTF or TTC file")
        Font(hb.Blob(data))
    except BadValue as bad:
        raise BadValue(f"{quoted(name)} {bad}", bad.code) from bad
    path = change.folder / "fonts" / file_name(name)
    if change.read(path) != data:
        path = change.unused(path)
        change.write(path, data)
    set_or_remove(spec, ("fonts",), role, path.name)
