"""A picture for a card that has none, from its name or its type. When in doubt there is none."""

import re
from functools import lru_cache

from cardgen.icons.foreign import foreign_meaning, looks_foreign
from cardgen.icons.sets import Icon
from cardgen.icons.tables import keys_by_word, listed
from cardgen.icons.vocabulary import KINDS, WordIcon, meaning_of, singulars, words_of

_LONGEST = 120  # characters of a name that are read
_MOST_WORDS = 7  # a longer name is a sentence, which no one word stands for
_SETTINGS = ("sea", "space")
_PUNCTUATION = re.compile(r"[,:;(/|—–]| - ")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_WORD_JOIN = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LINKS = frozenset(
    ("of", "the", "in", "on", "at", "to", "from", "with", "for", "and", "by", "under", "into", "a", "an")
)
_NUMBERING = frozenset(("i", "ii", "iii", "iv", "v", "x", "mk", "card", "token", "lv", "level"))


Parts = tuple[tuple[str, ...], ...]  # the words of a name, between its punctuation


def choose(name: str, type: str = "") -> Icon | None:
    """It depends on nothing else, so that one card never changes another."""
    return _chosen(_parts_of(name), _parts_of(type))


@lru_cache(maxsize=4096)
def _parts_of(name: str) -> Parts:
    spaced = _WORD_JOIN.sub(" ", _POSSESSIVE.sub("", name[:_LONGEST]))
    return tuple([tuple(words_of(part)) for part in _PUNCTUATION.split(spaced)])


@lru_cache(maxsize=4096)
def _chosen(name: Parts, type: Parts) -> Icon | None:
    words = {word for part in name + type for word in part}
    setting = next((setting for setting in _SETTINGS if words & listed("pictures", "cues", setting)), "")
    meaning = _meaning(name, setting)
    if not meaning and (of_type := _meaning(type, setting)) and of_type.place != "!":
        meaning = of_type
    return meaning.icon if meaning else None


@lru_cache(maxsize=4096)
def _meaning(name: Parts, setting: str) -> WordIcon | None:
    words = [word for part in name for word in part]
    if not words or len(words) > _MOST_WORDS:
        return None
    stand_ins = keys_by_word("pictures", setting) if setting else {}
    if words[-1] not in stand_ins and (whole := meaning_of(" ".join(words))):
        return whole
    if looks_foreign(words) and (foreign := foreign_meaning(words)):
        return foreign
    clauses = [_in_setting(clause, stand_ins) for clause in _clauses(name)]
    if clauses and len(clauses[0]) > 1 and clauses[0][0] in listed("pictures", "people", "first-names"):
        return None
    is_alone = sum(map(len, clauses)) == 1
    found = [meaning for clause in clauses if (meaning := _best_in(clause, is_alone))]
    named = [meaning for meaning in found if meaning.kind != "hints"]
    return next(iter(named or found), None) or foreign_meaning(words)


def _in_setting(clause: list[str], stand_ins: dict[str, str]) -> list[str]:
    """A ship in space is a spaceship."""
    *modifiers, head = clause
    return [*modifiers, next((stand_ins[form] for form in singulars(head) if form in stand_ins), head)]


def _clauses(name: Parts) -> list[list[str]]:
    """`Ring of the Fire King` has two. The first says what the card is, and each ends in its head noun."""
    clauses: list[list[str]] = []
    for part in name:
        clauses.append([])
        for word in part:
            if word in _LINKS:
                clauses.append([])
            elif word not in _NUMBERING:
                clauses[-1].append(word)
    return [clause for clause in clauses if clause]


def _best_in(clause: list[str], is_alone: bool) -> WordIcon | None:
    """Its head noun, unless that is a trade and a being has it; or else the surest of its other words."""
    head, *others = _read_backwards(clause, is_alone)
    found = [meaning for meaning in (head, *others) if meaning]
    has_being = any(meaning.kind == "beings" for meaning in found)
    if head and head.kind != "hints" and not (head.kind == "roles" and has_being):
        return head
    return min(found, key=lambda meaning: KINDS.index(meaning.kind), default=None)


def _read_backwards(clause: list[str], is_alone: bool) -> list[WordIcon | None]:
    """What each word or phrase means, from the head."""
    found: list[WordIcon | None] = []
    end = len(clause)
    while end:
        start = next((at for at in range(max(0, end - 3), end - 1) if meaning_of(" ".join(clause[at:end]))), end - 1)
        phrase = " ".join(clause[start:end])
        meaning = meaning_of(phrase)
        is_whole = is_alone or (start == 0 and end == len(clause) > 1)
        for part in [meaning] if meaning else _halves(phrase):
            fits = part and {"": True, "$": not found, "!": is_whole and part is meaning}[part.place]
            found.append(part if fits else None)
        end = start
    return found


@lru_cache(maxsize=4096)
def _halves(word: str) -> list[WordIcon | None]:
    """The meanings of a compound, from its head. Both halves must be words: a carpet is no pet."""
    plain = listed("pictures", "halves", "words")
    for cut in range(3, len(word) - 2):
        halves = word[cut:], word[:cut]
        known = [
            half in plain or half.removesuffix("s") in plain or (len(half) > 3 and meaning_of(half)) for half in halves
        ]
        if all(known) and listed("pictures", "halves", "never-last").isdisjoint(singulars(halves[0])):
            return [meaning_of(half) for half in halves]
    return [None]
