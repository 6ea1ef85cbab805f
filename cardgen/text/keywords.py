"""A game's keywords, styled wherever a text has them, with their reminder text."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from cardgen.text.blocks import ICON_LETTER, Paragraph, Span, letters_in, spans_between

_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"  # of a script that ends its words with spaces
_AMOUNT = re.compile(rf"[ \xa0]([+−-]?\d+(?:/[+−-]?\d+)?|X|{ICON_LETTER}+)(?!\w)")
_PLACE_FOR_AMOUNT = re.compile(r"\{[nNxX]\}|\bX\b")


class KeywordStyle(NamedTuple):
    word: str
    reminder: str = ""
    color: str = ""
    icon: str = ""
    bold: bool = True
    italic: bool = False


class Keywords:
    """For one text, whose paragraphs go through `styled` in order: a reminder is given only once."""

    def __init__(self, styles: Sequence[KeywordStyle], read: Callable[[str], Sequence[Span]]) -> None:
        self._styles, self._read = sorted(styles, key=lambda style: -len(style.word)), read
        self._pattern = _pattern_for(tuple(style.word for style in self._styles))
        self._explained: set[str] = set()

    def styled(self, paragraph: Paragraph) -> Paragraph:
        text = letters_in(paragraph.spans)
        matches = list(self._pattern.finditer(text))
        if not matches:
            return paragraph
        between = partial(spans_between, paragraph.spans)
        styled: list[Span] = []
        reminders: list[Span] = []
        done = 0
        for found in matches:
            style = self._styles[(found.lastindex or 1) - 1]
            takes_amount = _PLACE_FOR_AMOUNT.search(style.reminder) or found[0][0].isupper()
            amount = _AMOUNT.match(text, found.end()) if takes_amount else None
            start, end = max(done, found.start()), (amount or found).end()
            first = next(span for span in between(start, start + 1) if span.text)
            styled += between(done, start)
            if style.icon and not text[:start].rstrip().endswith(ICON_LETTER):  # unless one was typed
                styled += [
                    _marked(Span(style.icon, icon=True, finish=first.finish), style),
                    first._replace(text="\xa0"),
                ]
            styled += [_marked(span, style) for span in between(start, end)]
            if style.word not in self._explained and not text[end:].lstrip(" .:").startswith(("(", "（")):
                reminders += self._reminder(style, between(amount.start(1), end) if amount else [], first)
            self._explained.add(style.word)
            done = end
        return paragraph._replace(spans=_joined([*styled, *between(done, len(text)), *reminders]))

    def _reminder(self, style: KeywordStyle, amount: list[Span], like: Span) -> list[Span]:
        if not (reminder := " ".join(style.reminder.split())):
            return []
        is_bracketed = reminder.startswith(("(", "（"))
        marked = _PLACE_FOR_AMOUNT.sub(ICON_LETTER, reminder if is_bracketed else f"({reminder})")
        spans = [Span(" ")]
        for span in self._read(marked):
            before, *rest = span.text.split(ICON_LETTER)
            spans.append(span._replace(text=before))
            for after in rest:
                spans += [part._replace(bold=span.bold) for part in amount] or [span._replace(text="X")]
                spans.append(span._replace(text=after))
        return [span._replace(italic=True, finish=span.finish._replace(scale=like.finish.scale)) for span in spans]


@lru_cache(maxsize=16)
def _pattern_for(words: tuple[str, ...]) -> re.Pattern[str]:
    """A keyword in capitals is found only in capitals, so that `DRAW` leaves "draw a card" alone."""
    spaced = [r"\s".join("\xad?".join(map(re.escape, part)) for part in word.split()) for word in words]
    groups = [
        f"({pattern})" if word.isupper() else f"((?i:{pattern}))" for word, pattern in zip(words, spaced, strict=True)
    ]
    not_within_word = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    return re.compile(f"{not_within_word}(?:{'|'.join(groups)}){not_within_word}")


def _marked(span: Span, style: KeywordStyle) -> Span:
    finish = span.finish._replace(color=span.finish.color or style.color)
    return span._replace(bold=span.bold or style.bold, italic=span.italic or style.italic, finish=finish)


def _joined(parts: list[Span]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for _, group in groupby([part for part in parts if part.text], lambda part: part[1:]):
        same = list(group)
        is_whole = same[0].icon or len(same) == 1
        spans += same if is_whole else [same[0]._replace(text="".join([part.text for part in same]))]
    return tuple(spans)
