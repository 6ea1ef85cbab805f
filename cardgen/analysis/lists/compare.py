"""A count against the cards that it is about.

Some wordings have two fair readings: `1-6: 6 per colour` may be six of each number, or six in all. The one nearer to
the deck is taken, so a true line passes and a mismatch is explained in the sense that the writer meant.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from cardgen.analysis.lists.cards import CardIndex, Cards, union
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.subjects import Choice, Subject
from cardgen.model.problems import quoted, some_of
from cardgen.model.selector import describe

Heap = tuple[tuple[str, ...], Cards]  # cards to be counted together, and the words for them
# How finely a subject is split into heaps. By list leaves its ranges whole, and by item does not.
_WHOLE, _BY_LIST, _BY_ITEM, _BY_NAME, _BY_FACE = "whole", "list", "item", "name", "card"


class Comparison(NamedTuple):
    subject: Subject
    expected: int
    figures: list[tuple[tuple[str, ...], int]]  # what was found in each heap
    wording: str  # " of each colour"
    covered: Cards
    missing: list[str]  # members of a range

    @property
    def differing(self) -> list[tuple[tuple[str, ...], int]]:
        return [(words, found) for words, found in self.figures if found != self.expected]

    @property
    def holds(self) -> bool:
        return not self.differing and not self.missing

    @property
    def found(self) -> int:
        return (self.differing or self.figures)[0][1]

    @property
    def explanation(self) -> str:
        if self.missing and not self.differing:
            return f"expected every card of the range, found no {some_of([quoted(name) for name in self.missing])}"
        figures = [_figure(words, found) for words, found in self.differing]
        return f"expected {self.expected}{self.wording}, found {some_of(figures) or self.expected}"


def _figure(words: tuple[str, ...], found: int) -> str:
    heap = quoted(" ".join(words), 80)[1:-1]
    return f"{found} {heap}".strip() if len(words) < 2 and (not heap or heap[0].islower()) else f"{found} of {heap}"


def compare(phrase: Phrase, count: int, subjects: list[Subject], index: CardIndex) -> Comparison:
    def distance(reading: Comparison) -> float:
        return sum(abs(found - count) for _, found in reading.figures) / len(reading.figures)

    inexact = []
    for subject in subjects:
        for reading in _readings(phrase, count, subject, index):
            if not reading.differing:  # none can be nearer
                return reading
            inexact.append(reading)
    return min(inexact, key=distance)


def _readings(phrase: Phrase, count: int, subject: Subject, index: CardIndex) -> Iterator[Comparison]:
    # "4 teams" counts teams, where "Teams: 20 cards each" counts their cards.
    kinds = "" if phrase.each or (phrase.noun and phrase.kinds != "name") else phrase.kinds
    per, maybe = _fields(phrase, kinds, subject, index)
    # "Of each kind", said of cards that are all of one kind, means of each name.
    vague = [field for field in per if field in ("kind", "type") and len(index.values(field, subject.cards)) < 2]
    per = [field for field in per if field not in vague]
    sorts = [field for field in ("kind", "type") if kinds == "name" and len(index.values(field, subject.cards)) > 1]
    tallied = [kinds, *sorts] if kinds else []  # "3 kinds" may count names, or a field of that name
    for fields in ([*per, *extra] for size in range(len(maybe) + 1) for extra in combinations(maybe, size)):
        index.charge(100)
        for field in tallied:
            yield from _tallies(field, count, subject, fields, index)
        if not kinds or (phrase.names and kinds != "name") or any(token.field == "name" for token in phrase.names):
            for split in _splits(phrase, count, subject, phrase.each or bool(vague), bool(fields)):
                heaps, wording = _heaps(subject, fields, split, index)
                figures = [(words, index.copies(cards)) for words, cards in heaps]
                covered = union(cards for _, cards in heaps if subject.choices or (wording and not phrase.total))
                yield Comparison(subject, count, figures, wording, covered, _missing(count, subject, heaps, index))
        if phrase.maybe_kinds and kinds != "name":
            yield from _tallies("name", count, subject, fields, index)


def _fields(phrase: Phrase, kinds: str, subject: Subject, index: CardIndex) -> tuple[list[str], list[str]]:
    """Those that it holds for each value of, and those that it may. A label's bind; a count's may be its own affair."""
    labels = [] if phrase.exact is not None else phrase.labels
    binding = [field for label in labels if label.count is None for field in label.per]
    loose = [field for each in (phrase, *labels) for field in (*each.maybe_per, *each.per, each.kinds)]
    applying = [field for field in dict.fromkeys(loose) if index.values(field, subject.cards)]
    handed_down = [] if phrase.total or kinds else [field for field in binding if field in applying]
    per = list(dict.fromkeys([*phrase.per, *handed_down]))
    return per, [field for field in applying if field not in (*per, "name", kinds)][:3]


def _splits(phrase: Phrase, count: int, subject: Subject, each: bool, per: bool) -> list[str]:
    longest = max((len(choice.items) for choice in subject.choices), default=1)
    if each:
        has_items = longest > 1 or (not phrase.per and (phrase.kinds or per and not phrase.names))
        has_list = any(len(choice.items) > 1 and not choice.is_range for choice in subject.choices)
        coarse = [_BY_ITEM, _BY_LIST] if has_list else [_BY_ITEM] if has_items else []
        return [*coarse, _BY_NAME, _BY_FACE]
    if longest == 1:  # "Weather cards, 2 per colour:" may head a list of them
        return [_WHOLE, _BY_NAME] if phrase.per and phrase.heads else [_WHOLE]
    if phrase.total:
        return [_WHOLE]
    if 0 < count < longest or (per and count <= 2):  # too few to be a sum
        return [_BY_ITEM]
    return [_BY_ITEM, _WHOLE] if per else [_WHOLE, _BY_ITEM]


def _tallies(field: str, count: int, subject: Subject, per: list[str], index: CardIndex) -> Iterator[Comparison]:
    """`4 colours`, without that of the wild cards; `6 different Storms`, by name or by face."""
    heaps, wording = _heaps(subject, per, _WHOLE, index)
    heaps = [(words, frozenset(n for n in cards if index.cards[n].copies)) for words, cards in heaps]
    wording = (" different" if field == "name" else f" values of {quoted(_spelt(field))}") + wording
    tally = Comparison(subject, count, [], wording, frozenset(), _missing(count, subject, heaps, index))
    values = [(words, set(index.values(field, cards))) for words, cards in heaps]
    if field == "name" or (field == "deck" and not subject.choices):
        yield tally._replace(figures=[(words, len(found)) for words, found in values])
    if field == "name":
        yield tally._replace(figures=[(words, len(cards)) for words, cards in heaps])
    else:
        suits = set(index.suits(field, subject.cards))
        yield tally._replace(figures=[(words, len(found & suits)) for words, found in values])


def _missing(count: int, subject: Subject, heaps: list[Heap], index: CardIndex) -> list[str]:
    """The members of a range that have no copy. One that most of the heaps have is looked for in all of them."""
    missing = []
    for name, member in (item for choice in subject.choices if choice.is_range and count for item in choice.items):
        index.charge(len(heaps) * (1 + len(member)))
        is_common = 2 * sum(not member.isdisjoint(cards) for _, cards in heaps) > len(heaps)
        for words, cards in heaps if is_common else [((), subject.cards)]:
            missing += [] if index.copies(cards & member) else [" ".join((*words, name))]
    return missing


def _heaps(subject: Subject, per: list[str], split: str, index: CardIndex) -> tuple[list[Heap], str]:
    def is_split(choice: Choice) -> bool:
        return choice.field in per or (not choice.is_range if split == _BY_LIST else split != _WHOLE)

    lists = [choice for choice in subject.choices if len(choice.items) > 1 and is_split(choice)]
    axes = [_axis(field, subject, index) for field in per if all(choice.field != field for choice in lists)]
    axes = [axis for axis in (*axes, *lists) if axis.items]
    heaps: list[Heap] = [((), subject.cards)]
    for axis in axes:
        index.charge(len(axis.items) * sum(10 + len(cards) // len(axis.items) for _, cards in heaps))
        heaps = [((*words, word), cards & some) for words, cards in heaps for word, some in axis.items]
    fields = [_spelt(axis.field) for axis in axes if axis.field]
    if split in (_BY_NAME, _BY_FACE) and subject.cards:
        heaps = _by_name(heaps, index) if split == _BY_NAME else _by_face(heaps, index)
        fields.append(split)
    index.charge(sum(len(cards) + 10 for _, cards in heaps))
    return heaps, " of each " + " and ".join(dict.fromkeys(fields)) if fields else ""


def _axis(field: str, subject: Subject, index: CardIndex) -> Choice:
    is_named = subject.cards and any(choice.field == field for choice in subject.choices)
    values = index.values(field, subject.cards) if is_named else index.suits(field, subject.cards)
    return Choice(field, tuple((value, index.fields[field][value]) for value in values))


def _by_name(heaps: list[Heap], index: CardIndex) -> list[Heap]:
    """A name that most of the heaps have is looked for in all of them."""
    names = [index.values("name", cards) for _, cards in heaps]
    spread = Counter(name for own in names for name in own)
    common = [name for name, number in spread.items() if number > 1 and 2 * number > len(heaps)]
    index.charge(10 * len(common) * len(heaps))
    split: list[Heap] = []
    for (words, cards), own in zip(heaps, names, strict=True):
        wanted = dict.fromkeys([*own, *common])
        split += [((*words, name), cards & index.fields["name"][name]) for name in wanted] or [(words, cards)]
    return split


def _by_face(heaps: list[Heap], index: CardIndex) -> list[Heap]:
    faces: list[Heap] = [((describe(index.cards[n]),), frozenset([n])) for _, cards in heaps for n in sorted(cards)]
    return faces + [(words, cards) for words, cards in heaps if not cards]


def _spelt(field: str) -> str:
    return "colour" if field == "color" else field.replace("_", " ")
