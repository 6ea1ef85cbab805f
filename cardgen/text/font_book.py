"""A game's font families, each a chain that finds some font for every character."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.model.game import NOTHING, Game, Ref
from cardgen.model.lookups import Lookups
from cardgen.model.problems import BadValue, Source, did_you_mean, quoted, refusal, suggestion
from cardgen.reading.files import is_file
from cardgen.text import bundled
from cardgen.text import font_sources as sources
from cardgen.text.font import Font

if TYPE_CHECKING:
    from cardgen.text.pieces import Word


class FontStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    weight: int = 0  # from 100 to 900, or else the family's usual
    letter_spacing: float = 0  # in ems
    language: str = ""  # chooses among fonts for Chinese characters
    rich: bool = False  # for a theme or format 2


class Chain:
    """One style of one family."""

    def __init__(self, book: "FontBook", first: Font, family: str, style: FontStyle) -> None:
        self.book, self.first, self.italic, self.language = book, first, style.italic, style.language
        self.bold = style.bold or first.weight >= 600 or "Lilita" in first.name
        self._found: dict[str, Font | None] = {}
        self.words: dict[Hashable, Word] = {}  # kept here, since a cache that outlived the chain would keep its game
        self._asked_as = (family, *style)
        self._record("", first)

    def font_for(self, text: str) -> Font | None:
        if self.first.has(text):
            return self.first
        if text not in self._found:
            font = self._search(text)
            styled = font and font.imitating(self.bold and text.isalpha(), False)
            self._found[text] = styled and styled.spaced(self.first.letter_spacing)
            self._record(text, self._found[text])
        return self._found[text]

    def fonts(self) -> list[Font]:
        """Those that have been needed so far."""
        return [self.first, *filter(None, self._found.values())]

    def _record(self, text: str, font: Font | None) -> None:
        self.book.lookups.record(("font", text, *self._asked_as), font and font.fingerprint)

    def _search(self, text: str) -> Font | None:
        language = self.language and _language_if_it_matters(text, self.language)
        for font in self.book.own_fallbacks(self.bold, self.italic, language):
            if font.has(text):
                return font
        if (body := sources.bundled_font(bundled.ROLES["body"], self.bold, self.italic)).has(text):
            return body
        return sources.fallback_for(text, self.bold, language)


class FontBook:
    def __init__(
        self, game: Game | None = None, of_theme: Mapping[str, str] = NOTHING, lookups: Lookups | None = None
    ) -> None:
        """`of_theme` says what families such as `display` mean, where the game does not."""
        self._of_theme = of_theme
        self.game, self.lookups = game, lookups or Lookups()
        self.declared = game.fonts if game else {}
        self.folders = game.folders if game else ()
        self._chains: dict[tuple[str, FontStyle], Chain] = {}
        self._fallbacks: dict[tuple[bool, bool, str], list[Font]] = {}
        self._languages: dict[str, str] = {}
        self._open = cache(_open)

    def chain(self, family: str = "body", style: FontStyle = FontStyle()) -> Chain:  # noqa: B008
        if (chain := self._chains.get((family, style))) is None:
            first = self._font(family, style).spaced(style.letter_spacing)
            chain = self._chains[family, style] = Chain(self, first, family, style)
        return chain

    def opened(self) -> list[Font]:
        """The fonts of all the text that has been laid out so far, in each style that they imitate."""
        return [font for chain in self._chains.values() for font in chain.fonts()]

    def used(self) -> list[Font]:
        """Those that are embedded."""
        return list({repr(font.real): font.real for font in self.opened()}.values())

    def with_fingerprint(self, fingerprint: str) -> Font:
        return next(font for font in self.opened() if font.fingerprint == fingerprint)

    def usual_language(self, deck: str = "") -> str:
        """That of the Chinese characters in a deck, or else in the whole game."""
        from cardgen.text import han

        if deck not in self._languages:
            self._languages[deck] = han.usual_language(self._texts(deck)) or (deck and self.usual_language())
            self.lookups.record(("language", deck), self._languages[deck])
            others = self.game.decks if self.game and deck else ()
            if any(self.usual_language(other.name) != self._languages[deck] for other in others):
                self.lookups.is_complete = False  # a layout's own words are set once, for the first deck that has them
        return self._languages[deck]

    def _texts(self, deck: str) -> Iterator[str]:
        if self.game is None:
            return
        for card in self.game.cards():
            if deck in ("", card.deck):
                yield from (card.original_label, *card.fields.values())
        if not deck:
            yield from (*self.game.about, *self.game.values.values())
        if not deck and self.game.rulebook:
            with suppress(OSError), self.game.rulebook.open(encoding="utf-8", errors="ignore") as rules:
                yield rules.read(20_000)

    def own_fallbacks(self, bold: bool, italic: bool, language: str = "") -> list[Font]:
        """The game's `fallback`, then its `fonts` folder, where a font made for the language comes first."""
        key = (bold, italic, language)
        if key not in self._fallbacks:
            named = [self._font("fallback", FontStyle(bold, italic))] if "fallback" in self.declared else []
            weight = sources.weight_for(bold)
            paths = [path for folder in self.folders for path in sources.fonts_in(folder / "fonts")]
            fonts = {path: self._open(path, weight) for path in paths if path.name[0] != "."}
            suited = [
                self._open(path, weight, index)
                for path, font in fonts.items()
                for index in (font.faces_for(language) if language else ())
            ]
            self._fallbacks[key] = [*named, *suited, *fonts.values()]
        return self._fallbacks[key]

    def _font(self, family: str, style: FontStyle) -> Font:
        bold, italic, weight = style[:3]
        if styles := self.declared.get(family):
            bold = bold or (weight >= 600 and "bold" in styles)
            for has_bold, has_italic in ((bold, italic), (bold, False), (False, italic), (False, False)):
                key = ("regular", "bold", "italic", "bold_italic")[has_bold + 2 * has_italic]
                if key in styles:
                    lacking = style._replace(bold=bold and not has_bold, italic=italic and not has_italic)
                    return self._named(styles[key], lacking)
        if family in self._of_theme:
            family, style = self._of_theme[family], style._replace(rich=True)
        if family in bundled.ROLES:
            return sources.bundled_font(bundled.ROLES[family], bold, italic, weight)
        if font := self._by_name(family, style):
            return font
        hint = suggestion(family, [*self.declared, "body", "display", *bundled.NAMED])
        raise BadValue(f"there is no font {quoted(family)}{hint}")

    def _named(self, named: Ref, style: FontStyle) -> Font:
        if font := self._by_name(named.text, style):
            return font
        # No list of choices: a few of the installed fonts would look like all of them.
        hint = "" if "." in named.text else did_you_mean(named.text, [*bundled.NAMED, *sources.installed_families()])
        raise refusal(f"{quoted(named.text)} is neither a font file nor an installed font{hint}", named.source)

    def _by_name(self, name: str, style: FontStyle) -> Font | None:
        bold, italic, weight = style[:3]
        relative = name.replace("\\", "/")
        for path in (base / relative for folder in self.folders for base in (folder, folder / "fonts")):
            if is_file(path):
                return self._open(path, sources.weight_for(bold, weight)).imitating(bold, italic)
        family = bundled.family_named(name)
        # In format 1, these names meant installed fonts. Elsewhere, a card is the same on every computer.
        may_be_installed = not (family and style.rich)
        if may_be_installed and (installed := sources.installed_font(name, bold, italic, weight)):
            return installed
        return family and sources.bundled_font(family, bold, italic, weight)


def _language_if_it_matters(text: str, language: str) -> str:
    from cardgen.text import han

    return language if han.differs_by_language(text, language) else ""


def _open(path: Path, weight: int, index: int = 0) -> Font:
    try:
        return sources.own_font_file(path, weight, index)
    except (BadValue, OSError) as error:
        raise refusal(str(error), Source(path)) from error
