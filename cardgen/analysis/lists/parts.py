"""A line's tokens into sentences and their parts, and which number in a part is a count and not a card's name."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.phrases import Phrase, is_unknown
from cardgen.analysis.lists.tokens import END, Kind, Token
from cardgen.analysis.lists.vocabulary import COLOR, TITLE

_MARKS = (Kind.CLOSE, Kind.AND, Kind.COLON, Kind.OPEN, Kind.HOLDS)  # of several in a row, the last of these wins
_AROUND_A_COUNT = (Kind.FILLER, Kind.PER, Kind.EACH, Kind.TOTAL)


class Part(NamedTuple):
    mark: Token  # what comes before it
    tokens: list[Token]
    depth: int  # of brackets

    @property
    def is_joined(self) -> bool:
        return self.mark.kind is Kind.AND

    @property
    def is_lone_number(self) -> bool:
        return len(self.tokens) == 1 and self.tokens[0].kind is Kind.NUMBER

    @property
    def is_bare_count(self) -> bool:
        """`8`, `x8`, `8 cards`, `two of each colour`."""
        kinds = [token.kind for token in self.tokens if token.kind not in _AROUND_A_COUNT]
        return kinds[:1] in ([Kind.NUMBER], [Kind.TIMES]) and kinds[1:] in ([], [Kind.NOUN])


class Sentence(NamedTuple):
    parts: list[Part]
    stopped: bool  # by a full stop
    listed: bool  # in a list item or a table


def split_sentences(tokens: list[Token], listed: bool) -> Iterator[Sentence]:
    parts: list[Part] = []
    mark, depth = END, 0
    words: list[Token] = []
    for token in [*tokens, END]:
        if token.kind not in _MARKS and token.kind is not Kind.STOP:
            words.append(token)
            continue
        if words:
            parts += _unpacked(Part(mark, words, depth))
            mark, words = token, []
        depth = max(0, depth + (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE))
        if token.kind is Kind.STOP:
            if parts and parts[0].is_lone_number and not _lone_start_is_a_name(parts):
                parts[:2] = [Part(END, parts[0].tokens + parts[1].tokens, 0)]
            if parts:
                yield Sentence(parts, token.text in (".", "!", "?"), listed)
            parts, mark, depth = [], END, 0
        elif parts and _MARKS.index(token.kind) > _MARKS.index(mark.kind):
            mark = token


def _unpacked(part: Part) -> list[Part]:
    """`Four 42-card decks` is four decks that hold 42 cards."""
    tokens = part.tokens
    kinds = [token.kind for token in (*tokens[:3], tokens[-1])]
    if kinds == [Kind.NUMBER, Kind.NUMBER, Kind.NOUN, Kind.TERM] and tokens[-1].field:
        size = Part(END._replace(kind=Kind.HOLDS), tokens[1:3], part.depth)
        return [part._replace(tokens=[tokens[0], *tokens[3:]]), size]
    return [part]


def find_count(sentence: Sentence, at: int, subject: Phrase | None, last: Phrase | None) -> int | None:
    """Its place among the part's tokens. `subject` is waiting for a count, and `last` is the count before."""
    tokens = sentence.parts[at].tokens
    core = [place for place, token in enumerate(tokens) if token.kind not in _AROUND_A_COUNT]
    for place in core:
        if tokens[place].kind is Kind.TIMES:
            return place
    if core and tokens[core[0]].kind is Kind.NUMBER:
        return None if _starts_with_a_name(sentence.parts, at, subject, last) else core[0]
    for place in core:
        if tokens[place].kind is Kind.NUMBER and _is_late_count(sentence, at, place):
            return place
        if tokens[place].kind is Kind.NUMBER:
            break
    return None


def _starts_with_a_name(parts: list[Part], at: int, subject: Phrase | None, last: Phrase | None) -> bool:
    part = parts[at]
    after = parts[at + 1] if at + 1 < len(parts) else None
    has_own_count = after is not None and after.is_bare_count and not after.is_joined
    if not part.is_bare_count:
        return False
    if not part.is_lone_number:
        if part.tokens[0].kind is Kind.FILLER and part.tokens[-1].kind is Kind.NUMBER and not subject:
            return True  # "the 7"
        if at == 0 and after and has_own_count and part.tokens[-1].kind is Kind.NOUN:  # "7 cards: 8"
            is_name = part.tokens[0].rank is not None or part.tokens[0].number == 0
            return is_name and after.tokens[-1].kind is not Kind.NOUN
        # The 3 of "two each of 1, 2 and 3 in each colour".
        follows_a_name = at > 0 and parts[at - 1].tokens[-1].kind is Kind.NUMBER
        return part.mark.text in ("and", "&", "or") and follows_a_name and bool(subject or (last and last.each))
    if at == 0:
        return True
    if part.is_joined:  # a name in a list, unless it is the second cell of "Storm, 8"
        return not (len(parts) == 2 and subject and part.mark.text in ",;")
    in_list = after is not None and after.is_joined and after.is_lone_number
    if in_list:  # "Red: 1, 2, 3" lists cards, but "0: 1, 1: 2" does not
        return not any(later.is_bare_count and not later.is_joined for later in parts[at + 2 : at + 3]) or not (
            subject and subject.terms
        )
    if has_own_count and subject and not any(token.rank is not None for token in subject.terms):
        return bool(subject.per)  # "Per colour: 0 (1)"
    return False


def _lone_start_is_a_name(parts: list[Part]) -> bool:
    """`8 - Storm` and `8, Storm` are counts, where `8: 2`, `8 (red): 2` and `8 - swap hands` are about the 8s."""
    if len(parts) == 1 or parts[1].tokens[0].number is not None or (parts[1].is_joined and len(parts) > 2):
        return True
    rank = parts[1].tokens[0].rank
    if rank is None:
        return parts[1].mark.text != "\t" and (parts[0].tokens[0].rank is not None or not parts[1].is_joined)
    return rank == COLOR and any(later.is_bare_count for later in parts[2:3])


def follows_of_the(tokens: list[Token], place: int) -> bool:
    return [token.text for token in tokens[:place][-2:]] == ["of", "the"]


def _is_late_count(sentence: Sentence, at: int, place: int) -> bool:
    """`Storm 8`, and the heading `Details of the 60 cards`."""
    tokens = sentence.parts[at].tokens
    before = [token for token in tokens[:place] if token.kind not in _AROUND_A_COUNT]
    after = [token for token in tokens[place + 1 :] if token.kind not in _AROUND_A_COUNT]
    if after and follows_of_the(tokens, place):
        return not sentence.stopped and not sentence.listed and at == 0
    if any(token.kind is not Kind.NOUN or sentence.stopped for token in after):
        return False
    if any(is_unknown(token) or (token.rank or 0) >= TITLE for token in before):
        capitals = all(token.word.written[0].isupper() for token in before)
        alone = len(sentence.parts) == 1 and not after and not sentence.stopped
        return sentence.listed and capitals and alone and before[-1].text not in english.MEASURES
    named = tokens[place].terms[0].meanings[:1]
    narrowing = [token.terms[0].meanings[0] for token in before if token.terms and token.terms[0].meanings]
    return not (named and narrowing and all(meaning.cards & named[0].cards for meaning in narrowing))
