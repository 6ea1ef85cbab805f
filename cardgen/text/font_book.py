"""A game's font families, each a chain that finds some font for every character."""

from pathlib import Path

from cardgen.model.game import Game, Ref
from cardgen.model.problems import BadValue, Source, quoted, refusal, suggestion
from cardgen.reading.files import is_file
from cardgen.text import font_sources as sources
from cardgen.text.font import Font


class Chain:
    """One style of one family."""

    def __init__(self, book: "FontBook", first: Font, bold: bool, italic: bool) -> None:
        self.book, self.first, self.italic = book, first, italic
        self.bold = bold or first.weight >= 600 or "Lilita" in first.name
        self._found: dict[str, Font | None] = {}

    def font_for(self, text: str) -> Font | None:
        if self.first.has(text):
            return self.first
        if text not in self._found:
            font = self._search(text)
            self._found[text] = font.imitating(self.bold, False) if font and text.isalpha() else font
        return self._found[text]

    def _search(self, text: str) -> Font | None:
        for font in self.book.own_fallbacks(self.bold, self.italic):
            if font.has(text):
                return font
        if (body := sources.bundled_font("body", self.bold, self.italic)).has(text):
            return body
        return sources.fallback_for(text, self.bold)


class FontBook:
    def __init__(self, game: Game | None = None) -> None:
        self.declared = game.fonts if game else {}
        self.folders = game.folders if game else ()
        self._chains: dict[tuple[str, bool, bool], Chain] = {}
        self._fallbacks: dict[tuple[bool, bool], list[Font]] = {}

    def chain(self, family: str = "body", bold: bool = False, italic: bool = False) -> Chain:
        key = (family, bold, italic)
        if key not in self._chains:
            self._chains[key] = Chain(self, self._font(*key), bold, italic)
        return self._chains[key]

    def own_fallbacks(self, bold: bool, italic: bool) -> list[Font]:
        if (bold, italic) not in self._fallbacks:
            fonts = [self._font("fallback", bold, italic)] if "fallback" in self.declared else []
            paths = [path for folder in self.folders for path in sources.fonts_in(folder / "fonts")]
            self._fallbacks[bold, italic] = fonts + [_open(path, bold) for path in paths if path.name[0] != "."]
        return self._fallbacks[bold, italic]

    def _font(self, family: str, bold: bool, italic: bool) -> Font:
        if styles := self.declared.get(family):
            for has_bold, has_italic in ((bold, italic), (bold, False), (False, italic), (False, False)):
                style = ("regular", "bold", "italic", "bold_italic")[has_bold + 2 * has_italic]
                if style in styles:
                    return self._named(styles[style], bold and not has_bold, italic and not has_italic)
        if family in sources.BUNDLED_FAMILIES:
            return sources.bundled_font(family, bold, italic)
        if font := self._file_or_installed(family, bold, italic):
            return font
        raise BadValue(f"there is no font {quoted(family)}{suggestion(family, [*self.declared, 'body', 'display'])}")

    def _named(self, named: Ref, bold: bool, italic: bool) -> Font:
        if font := self._file_or_installed(named.text, bold, italic):
            return font
        hint = "" if "." in named.text else suggestion(named.text, sources.installed_families())
        hint = hint if hint.endswith("?") else ""  # a few of the installed fonts would look like all of them
        raise refusal(f"{quoted(named.text)} is neither a font file nor an installed font{hint}", named.source)

    def _file_or_installed(self, name: str, bold: bool, italic: bool) -> Font | None:
        relative = name.replace("\\", "/")
        for path in (base / relative for folder in self.folders for base in (folder, folder / "fonts")):
            if is_file(path):
                return _open(path, bold).imitating(bold, italic)
        return sources.installed_font(name, bold, italic)


def _open(path: Path, bold: bool) -> Font:
    try:
        return sources.font_file(path, bold)
    except (BadValue, OSError) as error:
        raise refusal(str(error), Source(path)) from error
