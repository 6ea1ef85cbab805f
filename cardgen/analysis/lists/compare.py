"""A count against the cards that it is about.

Some wordings have two fair readings: `1-6: 6 per colour` may be six of each number, or six in all. The one nearer to
the deck is taken, so a true line passes and a mismatch is explained in the sense that the writer meant.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.catalogue import NONE, Cards, Catalogue, union
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.scopes import Choice, Scope
from cardgen.analysis.verdict import some_of
from cardgen.model.problems import quoted
from cardgen.model.selector import describe

Cell = tuple[tuple[str, ...], Cards]  # one heap of cards to be counted, and the words for it
_NAMES, _FACES = "name", "card"


class Comparison(NamedTuple):
    scope: Scope
    expected: int
    figures: list[tuple[tuple[str, ...], int]]
    wording: str = ""  # " of each colour"
    covered: Cards = NONE
    missing: tuple[str, ...] = ()  # members of a range

    @property
    def holds(self) -> bool:
        return not self.differing and not self.missing

    @property
    def differing(self) -> list[tuple[tuple[str, ...], int]]:
        return [(words, found) for words, found in self.figures if found != self.expected]

    @property
    def distance(self) -> float:
        return sum(abs(found - self.expected) for _, found in self.figures) / len(self.figures)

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
    heap = "".join(char if char.isprintable() else " " for char in " ".join(words))[:80]
    plain = len(words) < 2 and heap[:1].islower()
    return f"{found} {heap}" if plain else f"{found} of {heap}" if heap else str(found)


def compare(phrase: Phrase, count: int, scopes: list[Scope], catalogue: Catalogue) -> Comparison:
    readings = (reading for scope in scopes for reading in _readings(phrase, count, scope, catalogue))
    return min(readings, key=lambda reading: reading.distance)


def _spelt(field: str) -> str:
    return "colour" if field == "color" else field.replace("_", " ")


def _readings(phrase: Phrase, count: int, scope: Scope, catalogue: Catalogue) -> Iterator[Comparison]:
    def applying(*fields: str) -> list[str]:
        return [field for field in dict.fromkeys(fields) if catalogue.values(field, scope.cards)]

    # "4 teams" counts teams, where "Teams: 20 cards each" counts their cards.
    counts_kinds = phrase.kinds and not phrase.each and not (phrase.noun and phrase.kinds != _NAMES)
    per = [*phrase.per, *([] if phrase.total or counts_kinds else applying(*scope.per))]
    maybe = applying(*phrase.maybe_per, *scope.maybe_per, *scope.per, phrase.kinds)
    maybe = [field for field in maybe if field not in (*per, _NAMES, counts_kinds and phrase.kinds)][:3]
    # "Of each kind", said of cards that are all of one kind, means of each name.
    vague = [field for field in per if field in english.KINDS and len(catalogue.values(field, scope.cards)) < 2]
    per = [field for field in dict.fromkeys(per) if field not in vague]
    for size in range(len(maybe) + 1):
        for extra in combinations(maybe, size):
            fields = [*per, *extra]
            catalogue.charge(100)
            if counts_kinds:
                yield from _tallies(phrase.kinds, count, scope, fields, catalogue)
            if not counts_kinds or (phrase.kinds != _NAMES and phrase.terms):
                for by_list, finest in _splits(phrase, count, scope, phrase.each or bool(vague), bool(fields)):
                    cells, wording = _cells(scope, fields, by_list, finest, catalogue)
                    figures = [(words, catalogue.copies(cards)) for words, cards in cells]
                    covered = union(cards for _, cards in cells) if scope.choices or wording else NONE
                    missing = tuple(_missing(scope, cells, catalogue)) if count else ()
                    yield Comparison(scope, count, figures, wording, covered, missing)
            if phrase.maybe_kinds and not counts_kinds:
                yield from _tallies(_NAMES, count, scope, fields, catalogue)


def _missing(scope: Scope, cells: list[Cell], catalogue: Catalogue) -> Iterator[str]:
    """The members of a range that have no copy. One that most of the heaps have is looked for in all of them."""
    for span in scope.ranges:
        if span.cards.isdisjoint(scope.cards):  # "4 Storms (1-9)" says what they stand for
            continue
        for name, member in span.items:
            catalogue.charge(len(cells) * (1 + len(member)))
            known = sum(not member.isdisjoint(cards) for _, cards in cells)
            for words, cards in cells if 2 * known > len(cells) else [((), scope.cards)]:
                if not catalogue.copies(cards & member):
                    yield " ".join((*words, name))


def _tallies(field: str, count: int, scope: Scope, per: list[str], catalogue: Catalogue) -> Iterator[Comparison]:
    """`4 colours`, without that of the wild cards; `6 different Storms`, by name or by face."""
    cells, wording = _cells(scope, per, False, "", catalogue)
    cells = [(words, frozenset(n for n in cards if catalogue.cards[n].copies)) for words, cards in cells]
    values = [(words, set(catalogue.values(field, cards))) for words, cards in cells]
    wording = (" different" if field == _NAMES else f" values of {quoted(_spelt(field))}") + wording
    tally = Comparison(scope, count, [], wording, missing=tuple(_missing(scope, cells, catalogue)))
    if field == _NAMES or (field == "deck" and not scope.choices):
        yield tally._replace(figures=[(words, len(found)) for words, found in values])
    if field == _NAMES:
        yield tally._replace(figures=[(words, len(cards)) for words, cards in cells])
    else:
        suits = set(catalogue.each(field, scope.cards))
        yield tally._replace(figures=[(words, len(found & suits)) for words, found in values])


def _splits(phrase: Phrase, count: int, scope: Scope, each: bool, per: bool) -> list[tuple[bool, str]]:
    """Whether the count holds for each item of a list, and whether for each name or face as well."""
    lengths = [len(choice.items) for choice in scope.choices if len(choice.items) > 1]
    if each:
        spreads = per and not phrase.terms or phrase.kinds
        shared = [(True, "")] if lengths or (spreads and not phrase.per) else []
        return [*shared, (True, _NAMES), (True, _FACES)]
    if phrase.per and phrase.heads and not lengths:  # "Weather cards, 2 per colour:", over a list of them
        return [(False, ""), (True, _NAMES)]
    if phrase.total or not lengths:
        return [(False, "")]
    if 0 < count < max(lengths) or (per and count <= 2):  # too few to be a sum
        return [(True, "")]
    return [(True, ""), (False, "")] if per else [(False, ""), (True, "")]


def _cells(scope: Scope, per: list[str], by_list: bool, finest: str, catalogue: Catalogue) -> tuple[list[Cell], str]:
    lists = [choice for choice in scope.choices if len(choice.items) > 1 and (by_list or choice.field in per)]
    axes = [_each(field, scope, catalogue) for field in per if all(choice.field != field for choice in lists)]
    axes = [axis for axis in (*axes, *lists) if axis.items]
    cells: list[Cell] = [((), scope.cards)]
    for axis in axes:
        catalogue.charge(len(axis.items) * sum(10 + len(cards) // len(axis.items) for _, cards in cells))
        cells = [((*words, word), cards & some) for words, cards in cells for word, some in axis.items]
    fields = [_spelt(axis.field) for axis in axes]
    if finest and scope.cards:
        cells = _by_name(cells, catalogue) if finest == _NAMES else _by_face(cells, catalogue)
        fields.append(finest)
    cells = cells or [((), NONE)]
    catalogue.charge(sum(len(cards) + 10 for _, cards in cells))
    wording = " of each " + " and ".join(dict.fromkeys(filter(None, fields))) if fields else ""
    return cells, wording.rstrip()


def _each(field: str, scope: Scope, catalogue: Catalogue) -> Choice:
    named = any(choice.field == field for choice in scope.choices) and scope.cards
    values = catalogue.values(field, scope.cards) if named else catalogue.each(field, scope.cards)
    return Choice(field, tuple((value, catalogue.fields[field][value]) for value in values))


def _by_name(cells: list[Cell], catalogue: Catalogue) -> list[Cell]:
    """A name that several of the heaps have is looked for in all of them."""
    names = [catalogue.values("name", cards) for _, cards in cells]
    heaps: dict[str, int] = {}
    for name in (name for some in names for name in some):
        heaps[name] = heaps.get(name, 0) + 1
    shared = [name for name, number in heaps.items() if number > 1 and 2 * number > len(cells)]
    catalogue.charge(10 * len(shared) * len(cells))
    split = []
    for (words, cards), own in zip(cells, names, strict=True):
        wanted = dict.fromkeys([*own, *shared])
        split += [((*words, name), cards & catalogue.fields["name"][name]) for name in wanted] or [(words, cards)]
    return split


def _by_face(cells: list[Cell], catalogue: Catalogue) -> list[Cell]:
    split: list[Cell] = []
    for words, cards in cells:
        split += [((describe(catalogue.cards[n]),), frozenset([n])) for n in sorted(cards)] or [(words, cards)]
    return split
