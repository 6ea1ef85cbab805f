"""What rich text adds within a line: `[red]tags[/red]`, `{coin}` and `:coin:`, `[coin:3]`, and symbols such as `{2}`.

Each is swapped for one stand-in character while lines and emphasis are read, so that a tag may span both."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.text.blocks import Paragraph, Span, Symbol
from cardgen.text.direction import has_right_to_left
from cardgen.text.markup import without_hints
from cardgen.text.tag_meanings import Change, MarkupNames, change_of, with_change

_FIRST_STAND_IN, _STAND_INS = 0xD800, 2048  # halves of UTF-16 pairs, which cleaned text never has
STAND_IN = re.compile("([\ud800-\udfff])")
_NAME = r"[^\[\]{}\n]{1,60}"
_TOKEN = re.compile(
    r"\\[*\[\]\\]"  # left for the plain markup
    r"|\\(?P<escaped>[{}:#|.-])"
    rf"|(?<![@\[])\[(?P<bracketed>{_NAME})\](?!\(\w+:/)"
    rf"|\\[A-Za-z]+\{{{_NAME}\}}"  # a command of TeX's
    rf"|(?<![$@#%{{])\{{(?P<braced>{_NAME})\}}(?!\}})"
    r"|(?<![A-Za-z]):(?P<colons>[^\W\d_][\w-]{0,59}):"
)
_OPENER = re.compile(r"[\\\[{:]")  # of any token, and far quicker to look for
_TAG = re.compile(r"(/?)([A-Za-z][\w-]*)(?:=\"?([^\"]+)\"?)?")
_WRAPPED = re.compile(r"((?:\[[\w=#%.]{1,50}\])+)((?:[^\[\]{}*\\|@:]|: )*)((?:\[/[a-z]+\])+)")
_LABELLED = re.compile(r"(.+?) ?: ?([+−-]?(?:\d{1,3}|X)\+?|[?*])")
_MARK = r"(?:\d{1,3}|[A-Z])"
_DISC = re.compile(rf"[+−-]?{_MARK}|{_MARK}/{_MARK}|[∞½]")
_DEEPEST = 12  # tags within more than this many others change nothing


class _Tag(NamedTuple):
    pair: int  # the same for the tag that opens and the one that closes
    change: Change | None  # None closes


class _Wrapped(NamedTuple):
    """A line of bare words within tags, as a theme writes a card's flavour. One stand-in does for it all."""

    words: str
    changes: list[Change]
    closers: frozenset[str]


class Tags:
    """`text` has the stand-ins. Its paragraphs go through `restored` in the order of reading."""

    def __init__(self, text: str, vocabulary: MarkupNames) -> None:
        self._vocabulary = vocabulary
        self._meanings: list[Span | _Tag | _Wrapped] = []
        self._open: dict[int, Change] = {}
        self._closed: set[str] = set()
        self._paired: dict[int, _Tag] = {}
        before, newline, last = text.rpartition("\n")
        # The direction of a text is judged by all its letters and stand-ins.
        may_wrap = last.endswith("]") and len(text) < _STAND_INS and not has_right_to_left(text)
        wrapped = _wrapped(last, vocabulary) if may_wrap else None
        self.text = before + newline if wrapped else text
        if _OPENER.search(self.text) and (tokens := list(_TOKEN.finditer(self.text))):
            self._closed = {token[0].lower() for token in tokens if token[0].startswith("[/")}
            self._paired = self._pairs(tokens)
            self._closed.update(wrapped.closers if wrapped else ())
            self.text = _TOKEN.sub(self._replacement, self.text)
        if wrapped:
            self.text += self._stand_in(wrapped)

    def _pairs(self, tokens: list[re.Match[str]]) -> dict[int, _Tag]:
        """By where each starts. A tag that is never closed is only a word in brackets."""
        paired: dict[int, _Tag] = {}
        waiting: dict[str, list[tuple[int, str]]] = {}
        for token in tokens if self._closed else ():
            if not (tag := _TAG.fullmatch(token["bracketed"] or "")):
                continue
            name = tag[2].lower().replace("colour", "color")
            if not tag[1]:
                waiting.setdefault(name, []).append((token.start(), tag[3] or ""))
            elif waiting.get(name):
                start, value = waiting[name].pop()
                if change := change_of(name, value.strip(), self._vocabulary):
                    paired |= {start: _Tag(start, change), token.start(): _Tag(start, None)}
        return paired

    def _replacement(self, token: re.Match[str]) -> str:
        meaning = self._paired.get(token.start()) or self._sign(token)
        return token[0] if meaning is None or len(self._meanings) == _STAND_INS else self._stand_in(meaning)

    def _stand_in(self, meaning: Span | _Tag | _Wrapped) -> str:
        self._meanings.append(meaning)
        return chr(_FIRST_STAND_IN + len(self._meanings) - 1)

    def _sign(self, token: re.Match[str]) -> Span | None:
        if token["escaped"]:
            return Span(token["escaped"])
        name = without_hints(token["bracketed"] or token["braced"] or token["colons"] or "")
        if not name or f"[/{token[0][1:].lower()}" in self._closed:  # then it is a tag of someone else's
            return None
        is_icon = self._vocabulary.is_icon
        if is_icon(name):
            return Span(name, icon=True)
        if token["braced"] and _DISC.fullmatch(name):
            return Span(token[0], icon=True, symbol=self._vocabulary.disc(name))
        if (labelled := _LABELLED.fullmatch(name)) and is_icon(labelled[1]):
            return Span(labelled[1], icon=True, symbol=Symbol(labelled[2]))
        return None

    def restored(self, paragraph: Paragraph) -> Paragraph:
        if not self._meanings:
            return paragraph
        spans: list[Span] = []
        align = paragraph.align
        for span in paragraph.spans:
            for n, part in enumerate(STAND_IN.split(span.text)):
                if not part:
                    continue
                meaning = self._meanings[ord(part) - _FIRST_STAND_IN] if n % 2 else Span(part)
                if isinstance(meaning, _Tag):
                    self._follow(meaning)
                    continue
                changes: Iterable[Change] = self._open.values()
                if isinstance(meaning, _Wrapped):
                    changes, meaning = meaning.changes, Span(meaning.words)
                if meaning.text:
                    made = Span(meaning.text, span.bold, span.italic, meaning.icon, span.finish, meaning.symbol)
                    for change in changes:
                        made, align = with_change(made, change), change.align or align
                    spans.append(made)
        return paragraph._replace(spans=tuple(spans), align=align)

    def _follow(self, tag: _Tag) -> None:
        if tag.change and len(self._open) < _DEEPEST:
            self._open[tag.pair] = tag.change
        else:
            self._open.pop(tag.pair, None)


def is_empty_within_tags(line: str, vocabulary: MarkupNames) -> bool:
    wrapped = _wrapped(line, vocabulary)
    return wrapped is not None and not wrapped.words


def _wrapped(line: str, vocabulary: MarkupNames) -> _Wrapped | None:
    found = _WRAPPED.fullmatch(line)
    if not found or not found[2].isprintable() or not (nested := _nested(found[1], found[3])):
        return None
    tags, closers = nested
    changes = [change for name, value in tags if (change := change_of(name, value, vocabulary))]
    return _Wrapped(found[2], changes, closers) if len(changes) == len(tags) else None


@lru_cache(maxsize=256)
def _nested(opening: str, closing: str) -> tuple[list[tuple[str, str]], frozenset[str]] | None:
    """The name and the value of each tag, and the closers. None unless they are closed in turn, the last first."""
    found = [_TAG.fullmatch(tag) for tag in opening[1:-1].split("][")]
    tags = [(tag[2], tag[3] or "") for tag in found if tag]
    closers = [f"[/{name}]" for name, _ in reversed(tags)]
    is_nested = len(found) == len(tags) <= _DEEPEST and "".join(closers) == closing and "colour" not in closing
    return (tags, frozenset(closers)) if is_nested else None
