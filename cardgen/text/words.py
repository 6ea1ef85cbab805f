"""A paragraph as words: the stretches between the places where a line may break, shaped and measured."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from math import fsum
from typing import NamedTuple

from cardgen.text.font import Font, Shaped
from cardgen.text.font_book import Chain, FontBook
from cardgen.text.markup import Span

ICON_HEIGHT = 1.15
_OBJECT = "\ufffc"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_SPACES = " \t\u2002\u2003\u2009\u3000"
_NEVER_FIRST = "、。，．・：；？！ー〜…）」』】〕〉》］｝々ゝゞっゃゅょぁぃぅぇぉッャュョァィゥェォ,.:;!?)]}%"
_LEADING_VOWELS = "เแโใไເແໂໃໄ"
_NEVER_LAST = "（「『【〔〈《［｛([{"


class Icon(NamedTuple):
    name: str
    width: float
    level: int = 0


class Word(NamedTuple):
    pieces: tuple[Shaped | Icon, ...]
    width: float
    space: Shaped | None  # what stands between it and the next word on its line
    missing: str = ""  # characters that no font has
    with_space: Shaped | None = None  # for a plain word: it and its space as one piece


class Typeface(NamedTuple):
    book: FontBook
    family: str = "body"
    bold: bool = False
    italic: bool = False

    def chain(self, span: Span = Span("")) -> Chain:  # noqa: B008
        return self.book.chain(self.family, self.bold or span.bold, self.italic or span.italic)


def words_of(spans: tuple[Span, ...], face: Typeface, icon_aspect: Callable[[str], float]) -> tuple[list[Word], bool]:
    """The words, and whether the paragraph runs right to left."""
    if len(spans) == 1 and not spans[0].icon and spans[0].text.isascii() and "-" not in spans[0].text:
        chain = face.chain(spans[0])
        return [_plain_word(chain, word) for word in spans[0].text.split()], False
    text = "".join(_OBJECT if span.icon else span.text for span in spans)
    owners = [span for span in spans for _ in range(1 if span.icon else len(span.text))]
    levels, right_to_left = _levels(text) if _RIGHT_TO_LEFT.search(text) else ([0] * len(text), False)
    words = []
    for start, end in _stretches(text):
        pieces: list[Shaped | Icon] = []
        missing = ""
        styles = groupby(range(start, end), lambda n: (owners[n][1:], levels[n], owners[n].icon and n))
        for (_, level, _), group in styles:
            places = list(group)
            span = owners[places[0]]
            if span.icon:
                pieces.append(Icon(span.text, ICON_HEIGHT * icon_aspect(span.text), level))
            else:
                part = _shaped_word(face.chain(span), text[places[0] : places[-1] + 1], level)
                pieces += part.pieces
                missing += part.missing
        spaced = end < len(text) and text[end] in _SPACES
        space = face.chain(owners[end]).first.shape(" ", levels[end]) if spaced else None
        words.append(Word(tuple(pieces), fsum(piece.width for piece in pieces), space, missing))
    return words, right_to_left


def letters_of(word: Word) -> list[Word]:
    """A word that is too long for any line, as words of one letter each."""
    parts: list[Shaped | Icon] = []
    for piece in word.pieces:
        if isinstance(piece, Icon):
            parts.append(piece)
        else:
            parts += [piece.font.shape(cluster, piece.level) for cluster in _clusters(piece)]
    return [Word((part,), part.width, word.space if n == len(parts) else None) for n, part in enumerate(parts, 1)]


@lru_cache(maxsize=16384)
def _plain_word(chain: Chain, text: str) -> Word:
    if not chain.first.has(text):
        return _shaped_word(chain, text, 0)._replace(space=chain.first.shape(" "))
    shaped, space = chain.first.shape(text), chain.first.shape(" ")
    return Word((shaped,), shaped.width, space, "", shaped.followed_by(space))


def _shaped_word(chain: Chain, text: str, level: int) -> Word:
    if chain.first.has(text):
        shaped = chain.first.shape(text, level)
        return Word((shaped,), shaped.width, None)
    text = unicodedata.normalize("NFC", text)
    if text.isalpha() and (whole := chain.font_for(text)):  # one font for a whole word looks best
        runs: list[tuple[Font | None, str]] = [(whole, text)]
    else:
        by_font = groupby(_clusters(text), lambda cluster: chain.font_for(_visible(cluster)))
        runs = [(font, "".join(clusters)) for font, clusters in by_font]
    pieces = tuple((font or chain.first).shape(run, level) for font, run in runs)
    missing = "".join(_visible(run) for font, run in runs if font is None)
    return Word(pieces, fsum(piece.width for piece in pieces), None, missing)


def _is_joiner(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or "\U000e0000" <= char < "\U000f0000"


def _visible(text: str) -> str:
    return "".join(char for char in text if not _is_joiner(char) and not char.isspace())


def _clings(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" or _is_joiner(char) or "\U0001f3fb" <= char <= "\U0001f3ff"


def _clusters(text: str) -> list[str]:
    """Letters with their accents, and emoji with their joined parts."""
    clusters: list[str] = []
    for char in text:
        if clusters and (_clings(char) or clusters[-1].endswith("\u200d")):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    for found in re.finditer(f"[^{_SPACES}]+", text):
        start = found.start()
        for place in range(start + 1, found.end()):
            if _may_break(text[place - 1], text[place], place - start):
                yield start, place
                start = place
        yield start, found.end()


def _may_break(before: str, after: str, length: int) -> bool:
    if before in "-–—/\u200b":
        return length > 2 and after.isalpha()
    if "\u0e01" <= before <= "\u0eff" and "\u0e01" <= after <= "\u0eff":
        # Thai and Lao words take a dictionary to find; these vowels at least start or end a syllable.
        return before not in _LEADING_VOWELS and (after in _LEADING_VOWELS or (before in "ะำະ" and after.isalpha()))
    if before < "\u2e80" and after < "\u2e80":
        return False
    if after in _NEVER_FIRST or before in _NEVER_LAST or before == "\u200d" or _clings(after):
        return False
    return any(unicodedata.east_asian_width(char) in "WF" for char in (before, after))


def _levels(text: str) -> tuple[list[int], bool]:
    """Each character's direction by the Unicode algorithm: odd levels run right to left."""
    from bidi import algorithm

    # Stand-ins keep the algorithm from dropping or refusing invisible and unassigned characters.
    kept = "".join("\u0300" if unicodedata.bidirectional(char) in _SKIPPED_CLASSES else char for char in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(kept)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(kept, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [char["level"] for char in storage["chars"]], bool(storage["base_level"])


_SKIPPED_CLASSES = {"", "BN", "RLE", "LRE", "RLO", "LRO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "S"}
