"""The words of one paragraph, heading or cell."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cardgen.model.problems import BadValue
from cardgen.products.rulebook.content import RULING, Prose
from cardgen.products.rulebook.markdown import Token
from cardgen.products.rulebook.quoting import HELPER, RULING_MARK, VALUE, unquote
from cardgen.text.blocks import Paragraph, Span
from cardgen.text.markup import plain
from cardgen.text.quoting import quoted_lines

if TYPE_CHECKING:
    from cardgen.text.tag_meanings import MarkupNames

_ICON = re.compile(r"(\[[^\[\]]{1,60}\])")
_SPACES_TO_THE_EM = 4
_LAST_NUMBER = re.compile(r" (?=\d+[.!?)]+$)")


def picture_name(token: Token) -> str:
    return unquote(str(token.attrs["src"]))


class Inline:
    """A picture among words is as small as an icon."""

    def __init__(
        self,
        is_icon: Callable[[str], bool],
        find_picture: Callable[[str], str | None],
        vocabulary: "MarkupNames | None" = None,  # if the game's text is rich
    ) -> None:
        self._is_icon, self._find_picture, self._vocabulary = is_icon, find_picture, vocabulary

    def words(self, tokens: Iterable[Token]) -> Prose:
        lines: list[list[Span]] = [[]]
        bold = italic = 0
        address, link_start = "", 0
        for token in tokens:
            made: list[list[Span]] = [[]]
            if token.tag == "strong":
                bold += token.nesting
            elif token.tag == "em":
                italic += token.nesting
            elif token.type == "link_open":
                address, link_start = unquote(str(token.attrs["href"])), len(lines[-1])
            elif token.type == "link_close":  # on paper, a link is its address
                shown = "".join(span.text for span in lines[-1][link_start:])
                made = [[] if address.startswith("#") or address.endswith(shown) else _plain(f" ({address})")]
            else:
                made = self._spans(token)
            styled = [
                [s._replace(bold=s.bold or bold > 0, italic=s.italic or italic > 0) for s in line] for line in made
            ]
            lines[-1] += styled[0]
            lines += styled[1:]
        return [Paragraph(_with_number_tied(line)) for line in lines] if any(lines) else []

    def _spans(self, token: Token) -> list[list[Span]]:
        if token.type == "hardbreak":
            return [[], []]
        if token.type == "softbreak":
            return [[Span(" ")]]
        if token.type == "image":
            file = self._find_picture(picture_name(token))
            return [[Span(file, icon=True)] if file else _plain(token.content)]
        if token.type != "text":
            return [[span._replace(bold=token.type == "code_inline") for span in _plain(token.content)]]
        if HELPER.search(token.content):
            raise BadValue("a helper that draws stands on a line of its own")
        lines: list[list[Span]] = [[]]
        for n, part in enumerate(VALUE.split(token.content)):
            first, *rest = self._value(unquote(part)) if n % 2 else [self._own(part)]
            lines[-1] += first
            lines += rest
        return lines

    def _own(self, text: str) -> list[Span]:
        return [span for part in text.split(RULING_MARK) for span in (RULING, *self._with_icons(part))][1:]

    def _with_icons(self, text: str) -> list[Span]:
        if self._vocabulary:
            from cardgen.text.rich_markup import signs_in

            return [sign for span in _plain(text) for sign in signs_in(span.text, self._vocabulary)]
        spans = []
        for n, part in enumerate(_ICON.split(text)):
            spans += [Span(part[1:-1], icon=True)] if n % 2 and self._is_icon(part[1:-1]) else _plain(part)
        return spans

    def _value(self, text: str) -> list[list[Span]]:
        """As it would print on a card."""
        parsed = quoted_lines(text, self._is_icon, self._vocabulary)
        lines = [[*_lead_in(paragraph), *paragraph.spans] for paragraph in parsed] or [[]]
        lines[0][:0] = [Span(" ")] * text[:1].isspace()
        lines[-1] += [Span(" ")] * text[-1:].isspace()
        return lines


def _lead_in(paragraph: Paragraph) -> list[Span]:
    """A quoted line's indent and bullet."""
    indent = "\xa0" * round(paragraph.indent * _SPACES_TO_THE_EM)
    return [Span(text) for text in (indent, "• " * paragraph.bullet) if text]


def _with_number_tied(spans: list[Span]) -> tuple[Span, ...]:
    """A number that ends a paragraph is never alone on its last line."""
    tail = ""
    for n in reversed(range(len(spans))):
        text, icon = spans[n].text, spans[n].icon
        if not icon and (space := _LAST_NUMBER.search(text + tail)):
            tied = spans[n]._replace(text=f"{text[: space.start()]}\xa0{text[space.end() :]}")
            return (*spans[:n], tied, *spans[n + 1 :])
        if icon or " " in text:
            break
        tail = text + tail
    return tuple(spans)


def _plain(text: str) -> list[Span]:
    joined = " ".join(line.spans[0].text for line in plain(unquote(text)))
    return [Span(joined)] if joined else []
