"""Compares a document's counts in order, since what one means may depend on those before it."""

from dataclasses import replace

from cardgen.analysis.lists.cards import CardIndex
from cardgen.analysis.lists.compare import Comparison, compare
from cardgen.analysis.lists.english import WORDS
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.subjects import Subject, Subjects
from cardgen.analysis.lists.tokens import has_word


class Counting:
    def __init__(self, index: CardIndex) -> None:
        self.compared: dict[Phrase, Comparison] = {}
        self.shares: set[Phrase] = set()  # what a player gets, which is no count of the deck
        self._index = index
        self._subjects = Subjects(index)
        self._since_subtotal: set[int] = set()  # the cards counted since the last one
        self._in_stretch: set[int] = set()  # those of them that this stretch counts
        self._after_subtotal = False

    def add_stretch(self, phrases: list[Phrase]) -> None:
        self._in_stretch = set()
        for phrase in phrases:
            self._add(phrase)

    def _add(self, phrase: Phrase) -> None:
        subjects = [] if phrase.unknown or unread_label(phrase) else self._subjects.of(phrase)
        if phrase.count is None or not subjects:
            return
        found = compare(phrase, phrase.count, subjects + self._subtotal(phrase, subjects[0]), self._index)
        is_grand = not found.subject.choices and not found.wording
        # "7 cards each" and "4 kinds" do not say of what, so they are taken for the whole game only if that is true.
        is_per_field = any(each.per for each in (phrase, *phrase.labels))
        is_loose = phrase.each or (phrase.kinds in ("name", "deck") and not phrase.noun)
        is_vague = is_loose and not (subjects[0].choices or is_per_field or found.holds)
        if phrase.stated.startswith("you") and (phrase.described or 2 * found.expected <= found.found):
            self.shares.add(phrase)
        elif not is_vague and (phrase.stated or not (is_grand and phrase.is_only_a_number)):
            self._subjects.settled[phrase] = [found.subject]
            self.compared[phrase] = found
            self._since_subtotal |= found.covered
            self._in_stretch |= found.covered

    def _subtotal(self, phrase: Phrase, subject: Subject) -> list[Subject]:
        """A line such as `Total: 40` may sum up the lines above it."""
        is_subtotal = phrase.total and (not phrase.names or phrase.is_only_colours) and phrase.noun != "pieces"
        if self._after_subtotal and not is_subtotal:
            self._since_subtotal, self._in_stretch = set(), set()
        self._after_subtotal = is_subtotal
        if not is_subtotal or (subject.choices and not phrase.names):
            return []
        counted = (self._since_subtotal, self._in_stretch)
        self._index.charge(sum(map(len, counted)))
        runs = [subject.cards & run if phrase.names else frozenset(run) for run in counted]
        return [subject._replace(cards=run) for run in runs if run]

    def widened(self, phrase: Phrase, listed: set[Phrase]) -> Comparison | None:
        """`8 Storms` may mean the whole kind or deck of that name, unless the list counts the others apart."""
        narrow = self.compared[phrase]
        if narrow.holds:
            return None
        wide = compare(phrase, narrow.expected, self._subjects.of(replace(phrase, heads=True)), self._index)
        named, others = narrow.subject.cards, wide.subject.cards - narrow.subject.cards
        # With none of that name, or only one other card, the wider meaning would hide a lost card.
        if not wide.holds or not self._index.copies(named) or self._index.copies(others) < 2:
            return None
        self._index.charge(len(listed) * len(others))
        counts = [found for each, found in self.compared.items() if each in listed and found.subject.cards]
        is_proven = any(found.holds and found.subject.cards == named for found in counts)
        return wide if is_proven or not any(found.subject.cards <= others for found in counts) else None


def unread_label(phrase: Phrase) -> Phrase | None:
    """The words that it cannot be understood without, as `2 red` needs the Dragons of `8 Dragons (2 red, 6 blue)`."""
    for label in phrase.labels:
        if label.names and not label.unknown:
            break
        is_close = label.line == phrase.line or label.count is not None
        is_whole = phrase.noun or phrase.total
        leans = (is_close and phrase.is_only_colours) or (not phrase.names and (is_close or not is_whole))
        hedges = WORDS["hedge"] if label.line == phrase.line else WORDS["per_player"] | WORDS["negations"]
        if label.unknown and (leans or label.each or has_word(label.unknown, hedges)):
            return label
    return None
