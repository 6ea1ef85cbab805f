"""A paragraph as words: the stretches between the places where a line may break, shaped and measured."""

import unicodedata
from collections.abc import Callable
from functools import partial
from itertools import accumulate, groupby, pairwise
from math import fsum

from cardgen.text import breaks
from cardgen.text.blocks import ICON_LETTER, PLAIN, Paragraph, Span, letters_in
from cardgen.text.direction import ISOLATES, levels_of
from cardgen.text.font import Font, Shaped
from cardgen.text.font_book import Chain
from cardgen.text.pieces import InlineIcon, Piece, Styled, Word, icon_piece
from cardgen.text.typeface import Typeface

_UNSEEN = frozenset(ISOLATES + breaks.SOFT_HYPHEN)
_LONGEST_SPLIT = 1000  # what is left of a word is shaped again for each line
_LEAST_GAP = 3  # two spaces are a habit of typing


def words_of(paragraph: Paragraph, face: Typeface, icon_aspect: Callable[[str], float]) -> tuple[list[Word], bool]:
    """The words, and whether the paragraph runs right to left."""
    spans = paragraph.spans
    if _is_plain(spans) and not paragraph.right_to_left:
        text = spans[0].text
        if not breaks.ASCII_TIE.search(text) and "\t" not in text:
            chain = face.chain(spans[0])
            return [_plain_word(chain, word) for word in text.split()], False
    wording = _Wording(paragraph, face, icon_aspect)
    return wording.words(), wording.right_to_left


def _is_plain(spans: tuple[Span, ...]) -> bool:
    if len(spans) != 1:
        return False
    span = spans[0]
    return not span.icon and span.text.isascii() and "-" not in span.text and span.finish == PLAIN


class _Wording:
    """A paragraph's characters, each with its span and its level."""

    def __init__(self, paragraph: Paragraph, face: Typeface, icon_aspect: Callable[[str], float]) -> None:
        self.face, self.icon_aspect, self.keeps_gaps = face, icon_aspect, paragraph.keeps_gaps
        spans = paragraph.spans
        text = letters_in(spans)
        owners = [span for span in spans for _ in range(1 if span.icon else len(span.text))]
        levels, self.right_to_left = levels_of(text, paragraph.right_to_left)
        self.inner_breaks: dict[int, str] = {}  # places within words, and what ends the line there
        if not _UNSEEN.isdisjoint(text):
            seen = [char not in _UNSEEN for char in text]
            places = zip(text, accumulate(seen), strict=True)
            self.inner_breaks = {place: "-" for char, place in places if char == breaks.SOFT_HYPHEN}
            kept = [n for n, is_seen in enumerate(seen) if is_seen]
            text, owners, levels = "".join(text[n] for n in kept), [owners[n] for n in kept], [levels[n] for n in kept]
            spans = tuple(span._replace(text=text) for span in spans if not _UNSEEN.issuperset(span.text))
        self.text, self.owners, self.levels = text, owners, levels
        self.is_plain = _is_plain(spans) and not self.right_to_left
        self._chains: dict[Span, Chain] = {}

    def _chain(self, span: Span) -> Chain:
        return self._chains.get(span) or self._chains.setdefault(span, self.face.chain(span))

    def words(self) -> list[Word]:
        text = self.text
        places = [word.span() for word in breaks.STRETCH.finditer(text)] if self.is_plain else breaks.stretches(text)
        word_starts = breaks.word_starts(text)
        self.inner_breaks |= dict.fromkeys(word_starts or (), "")
        if breaks.ZERO_WIDTH_SPACE in text:
            self.inner_breaks |= {n: "" for n, char in enumerate(text, 1) if char == breaks.ZERO_WIDTH_SPACE}
        ties = breaks.tied(text, places, word_starts)
        make = self._word if self.inner_breaks or any(self.levels) else self._usual_word
        return [make(start, end, tie) for (start, end), tie in zip(places, ties, strict=True)]

    def _usual_word(self, start: int, end: int, tied: bool) -> Word:
        """In a paragraph with no inner breaks or other directions, a word in one style is as it was elsewhere."""
        span, spaces = self.owners[start], self._spaces_at(end)
        owners = self.owners[start : end + bool(spaces)]
        if span.icon or owners.count(span) < len(owners):
            return self._word(start, end, tied)
        style = (span.finish, str(span.finish.scale), self.is_plain)  # a look may spell 1 and 1.0 differently
        known, key = self._chain(span).words, (self.text[start:end], style, spaces, tied)
        return known.get(key) or known.setdefault(key, self._word(start, end, tied))

    def _word(self, start: int, end: int, tied: bool) -> Word:
        word = self._letters(start, end)
        spaces = self._spaces_at(end)
        if spaces > 1 or (spaces and not word.space):
            space = self._chain(self.owners[end]).first.shape(" " * spaces, self.levels[end])
            word = Word(word.pieces, word.width, _finished(space, self.owners[end]), word.missing)
        may_split = self.inner_breaks and end - start < _LONGEST_SPLIT
        if may_split and any(place in self.inner_breaks for place in range(start + 1, end)):
            word = word._replace(split=partial(self._split, start, end, tied))
        return word._replace(tied=True) if tied else word

    def _spaces_at(self, place: int) -> int:
        if place == len(self.text) or self.text[place] not in breaks.SPACES:
            return 0
        run = breaks.SPACE_RUN.match(self.text, place)
        typed = run.end() - place if run and self.keeps_gaps else 1
        return typed if typed >= _LEAST_GAP else 1

    def _split(self, start: int, end: int, tied: bool, room: float, hyphens: bool) -> tuple[Word, Word] | None:
        """As much of the word as fits the room, and the rest."""
        best = None
        for place in range(start + 1, end):
            ending = self.inner_breaks.get(place)
            if ending is None or (ending and not hyphens) or breaks.is_forbidden(self.text, place):
                continue
            head = self._letters(start, place, "" if self.text[place - 1] == "-" else ending)
            if head.width > room:
                break
            best = head, place
        return best and (best[0], self._word(best[1], end, tied))

    def _letters(self, start: int, end: int, ending: str = "") -> Word:
        if self.is_plain:
            return _plain_word(self._chain(self.owners[start]), self.text[start:end] + ending)
        pieces: list[Piece] = []
        missing = ""
        for first, after in pairwise([start, *self._changes_within(start, end), end]):
            span, level = self.owners[first], self.levels[first]
            if span.icon:
                pieces.append(icon_piece(span, level, self.face, self.icon_aspect))
            else:
                shaped, lacking = _shaped(self._chain(span), self.text[first:after] + ending * (after == end), level)
                pieces += shaped if span.finish is PLAIN else [_finished(piece, span) for piece in shaped]
                missing += lacking
        return Word(tuple(pieces), fsum([piece.width for piece in pieces]), None, missing)

    def _changes_within(self, start: int, end: int) -> list[int]:
        """Where another style, another direction or an icon begins."""
        owners, levels = self.owners, self.levels
        return [
            n
            for n in range(start + 1, end)
            if (owners[n] is not owners[n - 1] and owners[n][1:] != owners[n - 1][1:])
            or levels[n] != levels[n - 1]
            or owners[n].icon
        ]


def _finished(shaped: Shaped, span: Span) -> Shaped | Styled:
    return shaped if span.finish == PLAIN else Styled(shaped, span.finish)


def letters_of(word: Word) -> list[Word]:
    """A word that is too long for any line, as words of one letter each, tied where it has a better place to break."""
    parts: list[Piece] = []
    for piece in word.pieces:
        if isinstance(piece, InlineIcon):
            parts.append(piece)
        else:
            shaped = piece.shaped if isinstance(piece, Styled) else piece
            letters = [shaped.font.shape(cluster, shaped.level) for cluster in breaks.clusters(shaped)]
            parts += [Styled(letter, piece.finish) for letter in letters] if isinstance(piece, Styled) else letters
    texts = [ICON_LETTER if isinstance(part, InlineIcon) else str(part) for part in parts]
    text, places = "".join(texts), list(accumulate(map(len, texts[:-1])))
    ties = [not breaks.is_last_resort(text, place) for place in places]
    if all(ties):
        ties = [breaks.is_forbidden(text, place) for place in places]
    letters_before = [Word((part,), part.width, None, tied=tie) for part, tie in zip(parts, ties, strict=False)]
    return [*letters_before, Word((parts[-1],), parts[-1].width, word.space, tied=word.tied)]


def _plain_word(chain: Chain, text: str) -> Word:
    return chain.words.get(text) or chain.words.setdefault(text, _new_plain_word(chain, text))


def _new_plain_word(chain: Chain, text: str) -> Word:
    space = chain.first.shape(" ")
    if not chain.first.has(text):
        pieces, missing = _shaped(chain, text, 0)
        return Word(pieces, fsum([piece.width for piece in pieces]), space, missing)
    shaped = chain.first.shape(text)
    return Word((shaped,), shaped.width, space, "", shaped.followed_by(space))


def _shaped(chain: Chain, text: str, level: int) -> tuple[tuple[Shaped, ...], str]:
    """A piece for each font that the text needs, and the characters that none has."""
    if chain.first.has(text):
        return (chain.first.shape(text, level),), ""
    text = unicodedata.normalize("NFC", text)
    if text.isalpha() and (whole := chain.font_for(text)):  # one font for a whole word looks best
        runs: list[tuple[Font | None, str]] = [(whole, text)]
    else:
        by_font = groupby(breaks.clusters(text), lambda cluster: chain.font_for(_visible(cluster)))
        runs = [(font, "".join(clusters)) for font, clusters in by_font]
    pieces = tuple((font or chain.first).shape(run, level) for font, run in runs)
    return pieces, "".join(_visible(run) for font, run in runs if font is None)


def _visible(text: str) -> str:
    return "".join(char for char in text if not breaks.is_joiner(char) and not char.isspace())
