"""Words into tokens: the game's terms, numbers, ranges, "of each colour", and the marks between them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.vocabulary import HAS_FIELD, LABEL, NAME, Meaning, Term, Vocabulary
from cardgen.analysis.lists.words import Word, plural_number, split_words

_LONGEST_RANGE = 1000
_LOOK_AHEAD = 8
_SIGNED = re.compile(r"[+-]\d+")


class Kind(Enum):
    NUMBER = auto()  # a count or a card's name
    TIMES = auto()  # x8 or 8x: surely a count
    TERM = auto()
    PER = auto()  # each colour
    EACH = auto()
    TOTAL = auto()
    NOUN = auto()  # cards, pieces
    FILLER = auto()
    UNKNOWN = auto()
    AND = auto()
    COLON = auto()
    HOLDS = auto()
    OPEN = auto()
    CLOSE = auto()
    STOP = auto()


class Token(NamedTuple):
    kind: Kind
    word: Word  # its first
    terms: tuple[Term, ...] = ()  # several for a range
    field: str = ""  # the field that it names
    number: int | None = None

    @property
    def text(self) -> str:
        return self.word.text

    @property
    def rank(self) -> int | None:
        """Of its likeliest meaning. None if it names nothing in the game."""
        return min((term.rank for term in self.terms if term.meanings), default=None)


END = Token(Kind.STOP, Word("", ""))
_KINDS = {"(": Kind.OPEN, ")": Kind.CLOSE} | {
    word: kind
    for words, kind in (
        (english.FILLER, Kind.FILLER),
        (english.EACH, Kind.EACH),
        (english.TOTAL, Kind.TOTAL),
        (english.CARDS | english.EVERYTHING, Kind.NOUN),
        (english.AND, Kind.AND),
        (english.COLON, Kind.COLON),
        (english.STOP, Kind.STOP),
    )
    for word in words
}


def tokenize(text: str, line: int, vocabulary: Vocabulary) -> list[Token]:
    tokens = _tagged(split_words(text, line), vocabulary)
    for fold, cues in _FOLDS:
        padded = [*tokens, *[END] * _LOOK_AHEAD]
        cued = {at - back for at, token in enumerate(tokens) if token.word.text in cues for back in (0, 1, 2)}
        folded: list[Token] = []
        at = 0
        while at < len(tokens):
            found = at in cued and fold(folded[-1] if folded else END, padded[at : at + _LOOK_AHEAD], vocabulary)
            length, token = found or (1, tokens[at])
            folded.append(token)
            at += length
        tokens = folded
    return tokens


def _tagged(words: list[Word], vocabulary: Vocabulary) -> list[Token]:
    tokens = []
    at = 0
    while at < len(words):
        word = words[at]
        length, term = vocabulary.longest(words, at)
        at += length or 1
        if term:
            field = next((meaning.field for meaning in term.meanings if meaning.rank == HAS_FIELD), "")
            tokens.append(Token(Kind.TERM, word._replace(written=term.text), (term,), field))
        elif word.number is not None:
            tokens.append(Token(Kind.NUMBER, word, (vocabulary.number(word.number),), number=word.number))
        elif (number := plural_number(word.text)) is not None:
            tokens.append(Token(Kind.TERM, word, (vocabulary.number(number),)))
        elif _SIGNED.fullmatch(word.text) and word.text[0] == "-":
            tokens += _tagged(split_words(f"- {word.text[1:]}", word.line), vocabulary)
        elif word.text in _KINDS or word.text[-1].isalnum() or word.text[0].isalnum():  # else it is decoration
            tokens.append(Token(_KINDS.get(word.text, Kind.UNKNOWN), word))
    return tokens


Fold = tuple[int, Token] | None  # how many tokens become which one


def _range(before: Token, ahead: list[Token], vocabulary: Vocabulary) -> Fold:
    """`2 through 8`, `1-9`, `Jack to King`."""
    first, link, last, after, beyond = ahead[:5]
    if not (first.terms and last.terms and (link.text in english.RANGE or link.text == "-")):
        return None
    if link.text in "-…" and link.word.spaced:
        # `7 - 8 cards` is a name and its count, but `2 - 8: 4` is a range.
        counted = after.kind in (Kind.COLON, Kind.OPEN) or after.text == "x"
        if None in (first.number, last.number) or (
            before.kind is Kind.STOP and not (counted and beyond.number is not None)
        ):
            return None
    low, high = (plural_number(end.text) if end.number is None else end.number for end in (first, last))
    if low is not None and high is not None:
        if not 0 < high - low < _LONGEST_RANGE:
            return None
        terms = tuple(map(vocabulary.number, range(low, high + 1)))
    elif not (terms := _names_between(first.terms[0], last.terms[0], vocabulary)) or (link.text in "-…" and high):
        return None
    vocabulary.catalogue.charge(10 * len(terms))
    return 3, Token(Kind.TERM, first.word._replace(written=f"{first.word.written} to {last.word.written}"), terms)


def _names_between(first: Term, last: Term, vocabulary: Vocabulary) -> tuple[Term, ...]:
    if not first.meanings or not last.meanings:
        return ()
    field = first.meanings[0].field
    values = vocabulary.catalogue.fields.get(field, {}) if field == "name" or field in english.RANKS else {}
    vocabulary.catalogue.charge(len(values))
    ends = [n for term in (first, last) for n, cards in enumerate(values.values()) if cards == term.meanings[0].cards]
    between = list(values.items())[ends[0] : ends[1] + 1] if len(ends) == 2 else []
    return tuple(Term(value, (Meaning(NAME, field, cards),)) for value, cards in between)


def _times(before: Token, ahead: list[Token], _: Vocabulary) -> Fold:
    """`8x Skip` and `Skip x8`. Between two numbers the x belongs to the one it touches, or else to the first."""
    first, second, third, fourth = ahead[:4]
    if first.kind is third.kind is Kind.NUMBER and second.text == "x":
        if fourth.text == "=":  # of "2 x 4 = 8", only the result is a count
            return 4, fourth
        if fourth.rank == HAS_FIELD and fourth.text.endswith("s"):  # "2 x 4 colours"
            return None
    is_plural = second.rank is not None and second.kind is Kind.TERM and second.word.written[-1] in "sS"
    if first.kind is fourth.kind is Kind.NUMBER and is_plural and third.text == "x":
        if second.field:  # "4 colours x 2"
            return 2, second._replace(kind=Kind.PER, number=first.number)
        if not any(one.cards & other.cards for one in first.terms[0].meanings for other in second.terms[0].meanings):
            return 1, Token(Kind.EACH, first.word, number=first.number)  # "6 Storms x 2", but not "7 Hearts x 2"
    if before.kind is second.kind is Kind.NUMBER and first.text == "x" and third.rank == HAS_FIELD:
        return 1, first._replace(kind=Kind.EACH)
    if first.kind is Kind.NUMBER and second.text == "x" and (second.kind is Kind.FILLER or not second.word.spaced):
        touches_next = second.word.spaced and not third.word.spaced
        is_name = touches_next or first.number == 0 or before.kind is Kind.TERM
        if not (third.kind is Kind.NUMBER and is_name):
            return 2, first._replace(kind=Kind.TIMES)
    if first.text == "x" and second.kind is Kind.NUMBER and (first.kind is Kind.FILLER or not second.word.spaced):
        return 2, second._replace(kind=Kind.TIMES)
    return None


def _decks(_: Token, ahead: list[Token], vocabulary: Vocabulary) -> Fold:
    """`hero deck` is one term: the decks whose cards have a hero, or the heroes themselves if they share a deck."""
    first, second = ahead[:2]
    word = first.word._replace(written=f"{first.word.written} {second.word.written}")
    if second.text == "decks" and first.kind is Kind.TERM and first.rank in (NAME, LABEL) and not first.field:
        return 2, Token(Kind.UNKNOWN, word)  # decks that are called after a card: only an alias can say which
    if second.field != "deck" or len(vocabulary.catalogue.fields.get(first.field, ())) < 2:
        return None
    having = next(meaning for meaning in first.terms[0].meanings if meaning.rank == HAS_FIELD)
    several = len(vocabulary.catalogue.values("deck", having.cards)) > 1
    if any(meaning.field == "deck" for meaning in first.terms[0].meanings) and second.text == "deck":
        return None
    return 2, Token(Kind.TERM, word, (Term(word.written, (having,)),), "deck" if several else first.field)


def _per(before: Token, ahead: list[Token], _: Vocabulary) -> Fold:
    """`each colour`, `by colours`, `each of the four colours`, `each kind`; and the idioms `in all` and `number of`."""
    first = ahead[0]
    if first.text == "number" and ahead[1].text == "of":
        return 2, Token(Kind.FILLER, first.word)
    if first.text == "in" and ahead[1].text == "all" and not ahead[2].terms:
        return 2, first._replace(kind=Kind.TOTAL)
    if first.kind is not Kind.EACH and first.text not in ("by", "/", "and"):
        return None
    if first.text == "and" and before.kind is not Kind.PER:
        return None
    number = None
    for length, token in enumerate(ahead[1:], 2):
        if token.field and (token.terms[0].rank > LABEL or token.text.islower()):
            return length, Token(Kind.PER, token.word, token.terms, token.field, number)
        if token.text in english.KINDS and first.kind is Kind.EACH:
            return length, Token(Kind.EACH, first.word, number=number)
        if token.kind is Kind.NUMBER and number is None and first.kind is Kind.EACH:
            number = token.number
        elif token.kind is not Kind.FILLER:
            # `2 each of 6 Events`
            counts_kinds = number and ahead[length - 2].kind is Kind.NUMBER and token.kind in (Kind.TERM, Kind.UNKNOWN)
            return (length - 1, first._replace(number=number)) if counts_kinds else None
    return None


def _holds(before: Token, ahead: list[Token], _: Vocabulary) -> Fold:
    """The words that lead to a count: `contains`, `comes with`, `there are`, `a deck of`."""
    first = ahead[0]
    if first.kind not in (Kind.UNKNOWN, Kind.FILLER):
        return None
    leading = [token.kind is Kind.FILLER or (token.text in english.HOLDS and not token.terms) for token in ahead]
    length = next((n for n, leads in enumerate(leading) if n and not leads), 1)
    after = ahead[length]
    counts = after.kind in (Kind.NUMBER, Kind.TIMES)
    if first.text in english.HOLDS and (counts or after.kind in (Kind.COLON, Kind.AND, Kind.TOTAL, Kind.PER)):
        return length, first._replace(kind=Kind.HOLDS)
    of_deck = first.text == "of" and (before.field == "deck" or before.text.startswith("deck"))
    in_colours = (
        first.text == "in"
        and length + 1 < _LOOK_AHEAD
        and (ahead[length + 1].field or ahead[length + 1].text in english.KINDS)
    )
    if counts and (of_deck or in_colours):
        return length, first._replace(kind=Kind.HOLDS)
    return None


def _you(before: Token, ahead: list[Token], _: Vocabulary) -> Fold:
    """`You get` and `you will need`, straight before a count or a colon, but not `if you get`."""
    if ahead[0].text not in english.YOU or before.kind not in (Kind.STOP, Kind.FILLER, Kind.PER):
        return None
    at = next((n for n in (1, 2, 3) if ahead[n].text not in english.AUXILIARIES), 1)
    if ahead[at].text in english.GETS and ahead[at + 1].kind in (Kind.NUMBER, Kind.TIMES, Kind.COLON, Kind.FILLER):
        return at + 1, Token(Kind.FILLER, ahead[0].word)
    return None


# In this order, each tried only at and shortly before one of its words.
_FOLDS = (
    (_range, english.RANGE | {"-"}),
    (_decks, frozenset(["deck", "decks"])),
    (_times, frozenset(["x"])),
    (_per, english.EACH | {"by", "/", "x", "and", "all", "number"}),
    (_you, english.YOU),
    (_holds, english.HOLDS | {"of", "in"}),
)
