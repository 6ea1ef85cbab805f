"""The lettering that a text is set in."""

from typing import NamedTuple

from cardgen.text.blocks import Span
from cardgen.text.font_book import Chain, FontBook, FontStyle

_FIRST_IDEOGRAPH = "\u2e80"


class Typeface(NamedTuple):
    book: FontBook
    family: str = "body"
    bold: bool = False
    italic: bool = False
    weight: int = 0
    letter_spacing: float = 0
    language: str = ""
    rich: bool = False
    deck: str = ""  # whose other cards tell what language a few Chinese characters are in

    def chain(self, span: Span = Span("")) -> Chain:  # noqa: B008
        bold, italic = self.bold or span.bold, self.italic or span.italic
        style = FontStyle(bold, italic, self.weight, self.letter_spacing, self.language, self.rich)
        return self.book.chain(span.finish.family or self.family, style)

    def suited_to(self, text: str) -> "Typeface":
        if text.isascii() or max(text) < _FIRST_IDEOGRAPH:
            return self
        from cardgen.text import han  # its patterns are slow to compile

        if not han.HAN.search(text):
            return self
        named = han.language_in(text, self.book.game.language.tag) if self.book.game else ""
        return self._replace(language=named or han.language_of(text, self.book.usual_language(self.deck)))
