"""What rich text may name on one card: its icons, colours, fonts, symbols and keywords."""

from functools import cache, partial

from cardgen.drawing.colors import INK, WHITE, contrast, darkened_to, mixed
from cardgen.drawing.path_data import parse_path
from cardgen.layout.elements import picture
from cardgen.layout.scope import Scope
from cardgen.model.english import stem
from cardgen.model.game import Keyword
from cardgen.model.problems import BadValue, Problems, quoted, refusal, suggestion
from cardgen.reading.files import TEMPLATES
from cardgen.reading.schema import TEXTS, Block, Keys
from cardgen.reading.spec import read_block
from cardgen.text import bundled
from cardgen.text.blocks import Symbol
from cardgen.text.keywords import KeywordStyle
from cardgen.text.tag_meanings import MarkupNames

_LEAST_ON_WHITE, _LEAST_ON_INK = 3, 6  # contrast; a dark ground is seldom as dark as ink


def vocabulary_of(scope: Scope, points: float, ink: str = INK, accent: str = "") -> MarkupNames:
    """`ink` is the colour of the text around."""
    return MarkupNames(
        is_icon=partial(_is_icon, scope),
        color=partial(_color_if_any, scope, ink),
        font=partial(_font, scope),
        disc=partial(_disc, scope),
        points=points,
        accent=accent,
    )


def keywords_of(scope: Scope, ink: str, accent: str, reminders: bool) -> list[KeywordStyle]:
    written = scope.assets.game.keywords.items()
    return [_keyword(scope, word, keyword, ink, accent, reminders) for word, keyword in written if word.strip()]


def _keyword(scope: Scope, word: str, keyword: Keyword, ink: str, accent: str, reminders: bool) -> KeywordStyle:
    pictures = scope.assets.pictures
    if keyword.icon and not (pictures.is_icon(keyword.icon, rich=True) or pictures.find(keyword.icon)):
        hint = suggestion(keyword.icon, pictures.names())
        raise refusal(f"there is no icon {quoted(keyword.icon)}{hint}", keyword.source, "no-picture")
    try:
        color = _color(scope, ink, keyword.color) or accent
    except BadValue as bad:
        raise bad.at(keyword.source) from bad
    return KeywordStyle(word, keyword.reminder * reminders, color, keyword.icon, keyword.bold, keyword.italic)


def _is_icon(scope: Scope, name: str) -> bool:
    """An icon set may have a `2` or an `x`, but only the game's own picture replaces `{2}` or `[x]`."""
    is_word = len(name) > 1 and name[0].isalpha()
    return picture.is_icon(name, scope) if is_word else scope.assets.pictures.is_icon(name)


def _color(scope: Scope, ink: str, name: str) -> str | None:
    """A mere word such as `blue` is made lighter among light text, and darker among dark, so that it can be read."""
    color = scope.palette.color(name)
    if not color or not name.isalpha() or name.lower() in (*scope.palette.roles, "white", "black"):
        return color
    if contrast(ink, WHITE) > contrast(ink, INK):
        return darkened_to(color, _LEAST_ON_WHITE)
    while contrast(color, INK) < _LEAST_ON_INK:
        color = mixed(color, WHITE, 0.08)
    return color


def _color_if_any(scope: Scope, ink: str, name: str) -> str | None:
    try:
        return _color(scope, ink, name)
    except BadValue:
        return None


def _font(scope: Scope, name: str) -> str | None:
    """Only a family that the game, its layout or cardgen names: a cell does not choose files."""
    is_known = name in (*scope.assets.game.fonts, *dict(scope.fonts), *bundled.ROLES) or bundled.family_named(name)
    return scope.font(name) if is_known else None


def _disc(scope: Scope, label: str) -> Symbol:
    symbols = _symbols()

    def fill(mark: str) -> str:
        own = scope.role(f"symbol_{mark}") or symbols.get(mark, {}).get("fill")
        return str(own or scope.role("symbol") or symbols["usual"]["fill"])

    path = symbols.get(label, {}).get("path")
    return Symbol(label.replace("-", "−"), tuple(map(fill, label.split("/"))), parse_path(path) if path else "")


def color_of_icon(scope: Scope, name: str) -> str:
    """The colour that people expect of a flame or a coin. Empty for most icons, and for the game's own."""
    file = scope.assets.pictures.find(name)
    if file and not file.is_relative_to(TEMPLATES):
        return ""
    word = stem(name.rpartition("/")[2].lower())
    usual = (row["fill"] for row in _symbols().values() if word in map(stem, row.get("icons", "").split()))
    return str(scope.role(f"symbol_{name}") or next(usual, ""))


@cache
def _symbols() -> Block:
    return read_block(TEMPLATES / "symbols.yaml", Keys(others=TEXTS), Problems())
