"""Checks every count in a game's documents, and says what could not be checked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.analysis.lists import english
from cardgen.analysis.lists.catalogue import NONE, Cards, Catalogue
from cardgen.analysis.lists.compare import Comparison, compare
from cardgen.analysis.lists.counts import read_counts
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.scopes import Scope, is_partial, scopes_of
from cardgen.analysis.lists.vocabulary import COLOR, Vocabulary
from cardgen.analysis.verdict import Checked, some_of
from cardgen.model import limits
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems, Source, quoted, suggestion
from cardgen.model.selector import describe
from cardgen.reading.files import read_text

_DEEPEST = 12  # labels that a count is looked for within
_MOST_SUGGESTIONS = 20  # in a document, as each is slow to find


def check_documents(game: Game, paths: Sequence[Path], problems: Problems) -> list[Checked]:
    catalogue = Catalogue(game)
    vocabulary = Vocabulary(game, catalogue, problems)
    claims: list[Checked] = []
    covered: set[int] = set()
    unread: dict[Path, Path] = {}
    for path in paths:
        unread.setdefault(path.absolute(), path)
    for key, path in list(unread.items()):
        with problems.at(Source(path)):
            document = _Document(path, game, vocabulary, problems)
            claims += document.check()
            covered |= document.covered
            del unread[key]
    missed = [card for index, card in enumerate(catalogue.cards) if card.copies and index not in covered]
    if missed and not unread:
        names = some_of([quoted(name) for name in dict.fromkeys(map(describe, missed))])
        advice = f"add a line to {paths[0].name} (a grand total is not enough)"
        problems.warn(f"no line of the documents counts {names}; {advice}", missed[0].source)
    return claims


class _Document:
    def __init__(self, path: Path, game: Game, vocabulary: Vocabulary, problems: Problems) -> None:
        text = read_text(path)
        limits.DOCUMENT.check(len(text))
        self.covered: set[int] = set()
        self._path, self._game, self._vocabulary, self._problems = path, game, vocabulary, problems
        self._catalogue = vocabulary.catalogue
        self._lines = text.split("\n")
        self._counts = read_counts(text, vocabulary, game.about.title or game.name)
        self._scopes: dict[Phrase, list[Scope]] = {}  # what lies within a phrase is looked for here, innermost first
        self._run: set[int] = set()  # the cards counted since the last subtotal
        self._subtotal_line = 0
        self._warnings = 0

    def check(self) -> list[Checked]:
        compared = [(phrase, found) for phrase in self._counts for found in self._compare(phrase)]
        exact = {found.scope.cards for phrase, found in compared if phrase.terms and not _is_loose(phrase)}
        claims = []
        proven = {found.scope.cards for _, found in compared if found.holds}
        for phrase, narrow in compared:
            source = Source(self._path, phrase.line)
            found = narrow if narrow.holds else self._widened(phrase, narrow, exact, proven)
            if (_is_loose(phrase) or found is not narrow) and found.scope.choices:
                if _is_loose(phrase) and found.scope.cards in exact:  # beside "Storm", a "Great Storm" is another card
                    self._warn_of(phrase)
                    continue
                names = some_of([quoted(name) for name in self._catalogue.values("name", found.scope.cards)], 3)
                self._problems.note(f"{self._subject(phrase)} is taken to mean {names}; an alias would say so", source)
            self.covered |= found.covered
            text = self._lines[phrase.line - 1].strip()
            claims.append(Checked(text, source, found.expected, found.found, found.holds, found.explanation))
        if not claims:
            raise BadValue('there is no count of this game\'s cards in it; write lines such as "4 Storm cards"')
        return claims

    def _widened(self, phrase: Phrase, narrow: Comparison, exact: set[Cards], proven: set[Cards]) -> Comparison:
        """`8 Storms` may mean the whole kind or deck of that name, unless the document counts the others apart."""
        scopes = scopes_of(replace(phrase, heads=True), self._around(phrase.within), self._catalogue)
        wide = compare(phrase, narrow.expected, scopes, self._catalogue) if scopes else narrow
        named, others = narrow.scope.cards, wide.scope.cards - narrow.scope.cards
        # With none of that name, or only one other card, the wider meaning would hide a lost card.
        if not wide.holds or not self._catalogue.copies(named) or self._catalogue.copies(others) < 2:
            return narrow
        self._catalogue.charge(len(exact) * len(others))
        return wide if named in proven or not any(cards and cards <= others for cards in exact) else narrow

    def _compare(self, phrase: Phrase) -> Iterator[Comparison]:
        if phrase.not_a_number:
            message = f"this looks like a count, but {quoted(phrase.not_a_number)} is not a whole number"
            self._problems.warn(message, Source(self._path, phrase.line))
        around = self._around(phrase.within)
        if phrase.count is None or self._is_about_something_else(phrase, around[0]):
            return
        parent = phrase.within
        if parent and parent.unknown and _leans_on(phrase, parent):
            if parent.count is None:
                self._warn_of(parent, phrase.line)
            return
        scopes = [] if phrase.unknown else scopes_of(phrase, around, self._catalogue)
        if phrase.maybe_dealt and (not scopes or phrase.extra):
            return
        if not scopes:
            self._warn_of(phrase)
            return
        found = compare(phrase, phrase.count, scopes + self._subtotals(phrase, scopes[0]), self._catalogue)
        if phrase.maybe_dealt and 2 * found.expected <= found.found:  # a player's share, not the box's contents
            return
        self._scopes[phrase] = self._within(phrase, [found.scope], around)
        if phrase.total and not found.scope.choices:
            found = found._replace(covered=NONE)
        self._run |= found.covered
        yield found

    def _subtotals(self, phrase: Phrase, scope: Scope) -> list[Scope]:
        """A line such as `Total: 40` may sum up the lines above it."""
        if phrase.total and all(token.rank == COLOR for token in phrase.terms) and not phrase.noun.startswith("piece"):
            self._subtotal_line = phrase.line
            self._catalogue.charge(len(self._run))
            above: Cards = frozenset(self._run) & (scope.cards if phrase.terms else self._catalogue.everything)
            return [scope._replace(cards=above)] if above and not (scope.choices and not phrase.terms) else []
        if self._subtotal_line:
            self._run, self._subtotal_line = set(), 0
        return []

    def _around(self, phrase: Phrase | None) -> list[Scope]:
        chain = []
        while phrase and phrase not in self._scopes:
            chain.append(phrase)
            phrase = phrase.within
        around = self._scopes[phrase] if phrase else [Scope(self._catalogue.everything)]
        for label in reversed(chain):
            scopes = [] if label.unknown else scopes_of(label, around, self._catalogue)
            scopes = [scope for scope in scopes if scope.cards and scope.choices] or around[:1]
            around = self._scopes[label] = self._within(label, scopes, around)
        return around

    @staticmethod
    def _within(phrase: Phrase, scopes: list[Scope], around: list[Scope]) -> list[Scope]:
        """The "in each colour" of a label binds the lines below. That of a count may be its own affair."""
        per, maybe = (phrase.per, phrase.maybe_per) if phrase.count is None else ([], phrase.per + phrase.maybe_per)
        per = list(dict.fromkeys([*scopes[0].per, *per]))
        maybe = list(dict.fromkeys([*scopes[0].maybe_per, *maybe, *filter(None, [phrase.kinds])]))
        inner = [scope._replace(per=tuple(per), maybe_per=tuple(maybe)) for scope in scopes]
        return [*[*inner, *around[:-1]][:_DEEPEST], around[-1]]

    def _is_about_something_else(self, phrase: Phrase, around: Scope) -> bool:
        """Points under a heading about scoring, "7 cards each", or the rulebook and board that the game does have."""
        parent = phrase.within
        for _ in range(_DEEPEST):
            if parent and parent.scores and parent.count is None and not phrase.noun:
                return True
            parent = parent and parent.within
        if phrase.unknown:
            product = english.PRODUCTS.get(phrase.unknown[-1].lower()) or english.PRODUCTS.get(
                phrase.unknown[0].lower()
            )
            return phrase.count == 1 and bool(product and getattr(self._game, product))
        has_subject = phrase.terms or phrase.per or phrase.kinds or around.choices or around.per or around.maybe_per
        return phrase.each and not has_subject and not phrase.each_card

    def _subject(self, phrase: Phrase) -> str:
        return quoted(" ".join(phrase.unknown or phrase.written))

    def _warn_of(self, phrase: Phrase, line: int = 0) -> None:
        self._warnings += 1
        subject = " ".join(phrase.unknown or phrase.written)
        known = self._vocabulary.known[:2000] if self._warnings <= _MOST_SUGGESTIONS else []
        hint = suggestion(subject, known)
        advice = hint if "did you mean" in hint else "; correct it, or add it to the spec's aliases"
        message = f"this looks like a count, but {quoted(subject)} names nothing in the deck{advice}"
        self._problems.warn(message, Source(self._path, line or phrase.line))


def _is_loose(phrase: Phrase) -> bool:
    return bool(phrase.extra) or is_partial(phrase)


def _leans_on(phrase: Phrase, parent: Phrase) -> bool:
    """Whether it takes its subject from the other, as `2 red` does in `8 Dragons (2 red, 6 blue)`."""
    inline = parent.line == phrase.line
    if phrase.unknown or phrase.terms:
        return phrase.is_only_colours and (inline or parent.count is not None)
    return (inline and parent.count is not None) or not (phrase.noun or phrase.total)
