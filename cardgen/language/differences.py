"""Where a translation says other numbers, icons or placeholders than its original."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from cardgen.language.texts import icons_in, prose_of, variables_in
from cardgen.language.words import Words
from cardgen.model.problems import some_of

_NUMBER = re.compile(r"(?:(?<![\w%)\]])([-−–]))?(\d{1,3}(?:[ \xa0\u202f.,']\d{3})+(?!\d)|\d+(?:[.,]\d+)?)")
_LARGEST_SPELT = 12
_HAN_DIGITS = dict(zip("零一二三四五六七八九十两兩", (*range(11), 2, 2), strict=True))


class Comparer:
    """`2` may be spelt `two` or `deux`, so it takes each language's words for numbers."""

    def __init__(self, original: Words, translated: Words) -> None:
        self._original_spellings, self._translated_spellings = _spellings(original), _spellings(translated)

    def differences(self, original: str, translation: str) -> str:
        """The end of a sentence about the translation. Empty if they agree."""
        placeholders = [Counter(variables_in(text)) for text in (original, translation)]
        parts = (
            _told("numbers", *self._numbers(original, translation)),
            _told("icons", *_unmatched(icons_in(original), icons_in(translation))),
            _told("placeholders", *_unmatched(*placeholders)),
        )
        return "; and ".join(filter(None, parts))

    def _numbers(self, original: str, translation: str) -> tuple[list[str], list[str]]:
        """Those that the translation has lost, and those that it has added."""
        old, new = prose_of(original), prose_of(translation)
        old_digits, old_spelt = _in_digits(old), _in_words(old, self._original_spellings)
        new_digits, new_spelt = _in_digits(new), _in_words(new, self._translated_spellings)
        lost = list((old_digits - new_digits - new_spelt).elements())
        added = list((new_digits - old_digits - old_spelt).elements())
        if not lost:  # "a card" is 1 card, and some languages say so
            added = [number for number in added if number != "1"]
        # Words alone prove little, since a pair is two. But when each side has a number of its own, one is wrong.
        in_old, in_new = {*old_digits, *old_spelt} - {"1"}, {*new_digits, *new_spelt} - {"1"}
        only_old, only_new = sorted(in_old - in_new), sorted(in_new - in_old)
        return (only_old, only_new) if only_old and only_new and not (lost and added) else (lost, added)


def _spellings(words: Words) -> dict[str, int]:
    numbers = range(_LARGEST_SPELT + 1)
    return _HAN_DIGITS | {word: number for number in numbers for word in words(f"numbers.n{number}").lower().split()}


def _in_digits(text: str) -> Counter[str]:
    """`1,000` is `1 000`, `0.5` is `0,5`, and any script's digits are the same."""
    numbers: Counter[str] = Counter()
    for minus, written in _NUMBER.findall(text):
        plain = "".join(str(unicodedata.digit(char, ".")) for char in written)
        is_grouped = re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", plain)
        numbers[("-" if minus else "") + (plain.replace(".", "") if is_grouped else plain)] += 1
    return numbers


def _in_words(text: str, spellings: dict[str, int]) -> Counter[str]:
    words = re.findall(r"[\u4e00-\u9fff]|[^\W\d_\u4e00-\u9fff]+", text.lower())
    return Counter(str(spellings[word]) for word in words if word in spellings)


def _unmatched(original: Counter[str], translation: Counter[str]) -> tuple[Iterable[str], Iterable[str]]:
    return (original - translation).elements(), (translation - original).elements()


def _told(what: str, lost: Iterable[str], added: Iterable[str]) -> str:
    lacks, has = some_of(sorted(lost), 4), some_of(sorted(added), 4)
    if lacks and has:
        return f"its {what} differ: it has {has} where the original has {lacks}"
    if lacks or has:
        return f"its {what} differ: " + (f"it lacks {lacks}" if lacks else f"the original has no {has}")
    return ""
