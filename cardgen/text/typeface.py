"""The lettering that a text is set in."""

from functools import lru_cache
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
        return _chain(self, span.finish.family, span.bold, span.italic)

    def suited_to(self, text: str) -> "Typeface":
        if text.isascii() or max(text) < _FIRST_IDEOGRAPH:
            return self
        from cardgen.text import han  # its patterns are slow to compile

        if not han.HAN.search(text):
            return self
        named = han.language_in(text, self.book.game.language.tag) if self.book.game else ""
        return self._replace(language=named or han.language_of(text, self.book.usual_language(self.deck)))


@lru_cache(maxsize=256)
def _chain(face: Typeface, family: str, bold: bool, italic: bool) -> Chain:
    style = FontStyle(
        face.bold or bold, face.italic or italic, face.weight, face.letter_spacing, face.language, face.rich
    )
    return face.book.chain(family or face.family, style)
