"""Text into words, numbers and marks, with the differences that do not matter taken out."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardgen.analysis.lists.cards import Rank, Term
from cardgen.analysis.lists.english import NUMBERS, WORDS


class Role(Enum):
    """What a token does in its sentence. The letter stands for it in a `shape`."""

    NUMBER = "n"  # a count or a card's name: the tokens around it decide
    COUNT = "c"
    TERM = "t"  # a phrase of the game's
    FIELD = "f"  # "colours"
    PER = "p"  # "of each colour"
    EACH = "e"
    TOTAL = "s"
    NOUN = "u"  # "cards", "pieces"
    KIND = "k"  # "kinds", "different"
    X = "x"
    TO = "r"
    OF = "o"  # "of", "in"
    A = "a"
    FILLER = "z"
    HEDGE = "g"  # "not", "at least"
    UNKNOWN = "w"
    AND = "A"
    DASH = "D"
    COLON = "C"
    HOLDS = "H"  # "contains"
    OPEN = "O"
    CLOSE = "L"
    STOP = "S"


_LETTERS = {role.name: role.value for role in Role} | {"WORD": "[a-z]", "END": "(?![a-z])", "START": "(?<![a-z])"}


class Token(NamedTuple):
    role: Role
    text: str  # in lower case, without accents; a number in digits
    written: str = ""
    line: int = 0
    spaced: bool = True  # whether white space comes before it
    number: int | None = None
    terms: tuple[Term, ...] = ()  # what it may name in the game; several for a range
    field: str = ""  # the field that it names

    @property
    def rank(self) -> Rank | None:
        """Of its likeliest meaning. None if it names nothing in the game."""
        return min((term.meanings[0].rank for term in self.terms if term.meanings), default=None)


def shape(tokens: Iterable[Token]) -> str:
    return "".join(token.role.value for token in tokens)


def shape_pattern(pattern: str) -> re.Pattern[str]:
    """A regular expression over a `shape`, written with the roles' names. WORD is any token that is not a mark."""
    return re.compile(re.sub("[A-Z]+", lambda name: _LETTERS[name[0]], pattern).replace(" ", ""))


def split_sentences(tokens: list[Token]) -> list[list[Token]]:
    """Each with its STOP, if it has one."""
    ends = [at for at, token in enumerate(tokens[:-1], 1) if token.role is Role.STOP]
    return [tokens[start:end] for start, end in pairwise([0, *ends, len(tokens)])]


def has_word(tokens: Iterable[Token], words: Iterable[str]) -> bool:
    return not {token.text for token in tokens}.isdisjoint(words)


def as_written(tokens: Sequence[Token]) -> str:
    return "".join(" " * token.spaced + token.written for token in tokens).strip()


_SAME = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-") | str.maketrans("×✕✖’[]", "xxx'()")
_LETTER = r"[^\W\d_]"
_UNITS, _TENS = "|".join(WORDS["units"]), "|".join(WORDS["tens"])
_BELOW_100 = rf"(?:(?:{_TENS})[-\s](?:{_UNITS})|{'|'.join(NUMBERS)})"
_SPELT_NUMBER = rf"(?:a|{_UNITS})[-\s]hundred(?:(?:\sand)?[-\s]{_BELOW_100})?|{_BELOW_100}"
_WORD = re.compile(
    rf"""\d{{1,3}}(?:,\d{{3}})+(?!\d)        # 1,000
    | \d+(?:\.\d+)+ | \d+[+%](?!\w)          # 1.5 and 7+, which are no counts
    | (?<![\w)])[+-]\d+ | \+\d+              # a name such as +2
    | \d+(?:'?s|st|nd|rd|th)(?!{_LETTER})    # 7s and 1st
    | (?:{_SPELT_NUMBER})(?!'?{_LETTER})
    | \d+ | (?:e\.g|i\.e|approx|no(?=\.\s*(?:of|\d)))\.? | {_LETTER}+(?:'{_LETTER}+)?
    | \.(?:[ ]?\.)+ | -+>? | \t | [^\s*_`"'“”‘«»„\\]""",
    re.VERBOSE | re.IGNORECASE,
)


def split_words(text: str, first_line: int = 0) -> list[Token]:
    """Tokens that have no role yet, unless they are numbers."""
    words: list[Token] = []
    for line, row in enumerate(text.split("\n"), first_line):
        row = _plain(row)
        for found in _WORD.finditer(row):
            written, start = found[0], found.start()
            is_hyphen = written == "-" and row[start - 1 : start].isalnum() and row[start + 1 : start + 3].isalpha()
            if not is_hyphen:
                spaced = start == 0 or row[start - 1].isspace()
                words.append(_word(written)._replace(line=line, spaced=spaced))
    return words


def _plain(row: str) -> str:
    if not row.isascii():
        row = unicodedata.normalize("NFKC", row.replace("™", "").replace("®", ""))
        row = "".join(char for char in row if unicodedata.category(char) not in ("Cf", "Mn", "Mc", "Me"))
    return row.translate(_SAME)


@lru_cache(maxsize=4096)
def _word(written: str) -> Token:
    text = written.casefold().replace("&", "and")
    if text[0].isalpha():
        letters = (char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))
        text = "".join(letters).removesuffix("'s").removesuffix("'ll").removesuffix("'ve").removesuffix(".")
    elif len(text) > 1 and text.strip("->. ") == "":
        text = "…" if text[0] == "." else "-"
    number = _number(text)
    if number is None:
        return Token(Role.UNKNOWN, text, written)
    return Token(Role.NUMBER, str(number), written, number=number)


def _number(text: str) -> int | None:
    """`1,000`, `twenty-four`, `a hundred and eight`."""
    digits = text.replace(",", "").removesuffix(".0")
    if digits.isdecimal() and len(digits) < 16:
        return int(digits)
    number = None
    for word in text.replace("-", " ").split():
        if word == "hundred":
            number = (number or 1) * 100
        elif word in NUMBERS:
            number = (number or 0) + NUMBERS[word]
    return number


def plural_number(word: str) -> int | None:
    """The number in `7s`, `7's` or `sixes`, which can only be a card's name."""
    if not word.endswith("s"):
        return None
    return NUMBERS.get(word.removesuffix("es"), _number(word[:-1].removesuffix("'")))
