"""Checks the component list in each of a game's documents, and says what could not be read."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.analysis.lists.cards import CardIndex, Rank, cards_of
from cardgen.analysis.lists.counting import Counting, unread_label
from cardgen.analysis.lists.english import WORDS
from cardgen.analysis.lists.finding import find_list
from cardgen.analysis.lists.phrases import Phrase, is_about_play
from cardgen.analysis.lists.stretches import Topic, read_stretches
from cardgen.analysis.lists.tokens import Role, Token, as_written, has_word
from cardgen.analysis.lists.vocabulary import Vocabulary
from cardgen.analysis.verdict import NOTHING_READ, Checked
from cardgen.model import limits
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems, Source, quoted, some_of, suggestion
from cardgen.model.selector import describe
from cardgen.reading.files import read_text

_MOST_SUGGESTIONS = 20  # in a document, as each is slow to find


def check_documents(game: Game, paths: Sequence[Path], problems: Problems) -> list[Checked]:
    index = CardIndex(game)
    vocabulary = Vocabulary(game, index, problems)
    claims: list[Checked] = []
    covered: set[int] = set()
    unchecked: dict[Path, Path] = {}
    for path in paths:
        unchecked.setdefault(path.absolute(), path)
    for key, path in list(unchecked.items()):
        with problems.at(Source(path)):
            document = _Document(path, game, vocabulary, problems)
            claims += document.check()
            covered |= document.covered
            del unchecked[key]
    missed = [card for number, card in enumerate(index.cards) if card.copies and number not in covered]
    if missed and not unchecked:
        names = some_of([quoted(name) for name in dict.fromkeys(map(describe, missed))])
        advice = f"add a line to {paths[0].name} (a grand total is not enough)"
        problems.warn(f"no line of the documents counts {names}; {advice}", missed[0].source, code="cards-not-counted")
    return claims


class _Document:
    def __init__(self, path: Path, game: Game, vocabulary: Vocabulary, problems: Problems) -> None:
        text = read_text(path)
        limits.DOCUMENT.check(len(text))
        self._lines = text.split("\n")
        for line, row in enumerate(self._lines, 1):
            if len(row) > limits.DOCUMENT_LINE.most:
                raise limits.DOCUMENT_LINE.exceeded().at(Source(path, line))
        self.covered: set[int] = set()  # the cards that a line counts, or was reported for
        self._path, self._game, self._vocabulary, self._problems = path, game, vocabulary, problems
        self._stretches = read_stretches(text, path.stem, game.original_title or game.name, vocabulary)
        self._counting = Counting(vocabulary.index)
        self._may_be_foreign = any(phrase.exact is not None for each in self._stretches for phrase in each.phrases)
        self._noted: set[int] = set()  # lines
        self._warnings = 0

    def check(self) -> list[Checked]:
        for stretch in self._stretches:
            self._counting.add_stretch(stretch.phrases)
        listed = find_list(self._stretches, self._counting.compared)
        claims = []
        for stretch in self._stretches:
            is_sure = stretch.topic in (Topic.LIST, Topic.CARDS) or self._counting.compared.keys() & stretch.phrases
            for phrase in stretch.phrases:
                if phrase not in listed:
                    self._look_outside(phrase, stretch.topic)
                elif phrase in self._counting.compared:
                    claims.append(self._claim(phrase, listed))
                elif phrase not in self._counting.shares:
                    self._report(phrase, may_warn=bool(is_sure) and not self._may_be_foreign)
        if not claims and self._noted:
            raise BadValue("none of its counts could be read, so it checks nothing", NOTHING_READ)
        if not claims:
            advice = 'write lines such as "4 Storm cards" under the heading "Components"'
            raise BadValue(f"there is no count of this game's cards in it; {advice}", "no-count")
        return claims

    def _claim(self, phrase: Phrase, listed: set[Phrase]) -> Checked:
        wide = self._counting.widened(phrase, listed)
        found = wide or self._counting.compared[phrase]
        if wide or phrase.is_partial:
            names = some_of([quoted(name) for name in self._vocabulary.index.values("name", found.subject.cards)], 3)
            message = f"{quoted(as_written(phrase.names))} is taken to mean {names}; an alias would say so"
            self._note(message, phrase, "name-guessed")
        self.covered |= found.covered
        text, source = self._lines[phrase.line - 1].strip(), Source(self._path, phrase.line)
        return Checked(text, source, found.expected, found.found, found.holds, found.explanation)

    def _look_outside(self, phrase: Phrase, topic: Topic) -> None:
        found = self._counting.compared.get(phrase)
        is_about_the_deck = topic in (Topic.CARDS, Topic.LIST) or (phrase.stated and topic is not Topic.OTHER)
        if found and found.holds:
            self.covered |= found.covered
        elif found and is_about_the_deck:
            message = f"this is outside the component list; if it counts the whole deck, {found.explanation}"
            self._note(message, phrase, "count-outside-list")

    def _report(self, phrase: Phrase, may_warn: bool) -> None:
        blamed = phrase if phrase.unknown else unread_label(phrase) or phrase
        words = blamed.unknown or blamed.names
        made = {
            "rulebook": int(bool(self._game.rulebook)),
            "board": len(self._game.boards),
            "box": int(bool(self._game.box)),
        }
        count = phrase.count or 0
        is_made_too = any(0 < count <= most and has_word(words, WORDS[name]) for name, most in made.items())
        is_reported_above = blamed is not phrase and blamed.count is not None
        if is_made_too or is_reported_above or (phrase.described and not words):
            return
        named = [token for token in (*phrase.names, *words) if token.rank is not None and token.rank <= Rank.VALUE]
        self.covered |= cards_of(term for token in named for term in token.terms)
        if may_warn and blamed.line == phrase.line and self._is_surely_missing(phrase, words, named):
            self._warnings += 1
            known = self._vocabulary.suggestions()[:2000] if self._warnings <= _MOST_SUGGESTIONS else []
            hint = suggestion(as_written(words), known)
            advice = hint if "did you mean" in hint else "; correct it, or add it to the spec's aliases"
            message = f"this looks like a count, but {quoted(as_written(words))} names nothing in the deck{advice}"
            self._problems.warn(message, Source(self._path, phrase.line), code="count-of-nothing")
        else:
            first = [word for word in words if word.role in (Role.UNKNOWN, Role.HEDGE)][:1]
            why = f"{quoted(as_written(first or words) or str(phrase.count))} is not understood here"
            self._note(f"not read: {why}; to have it checked, write it as a count and a name", phrase, "not-read")

    def _is_surely_missing(self, phrase: Phrase, words: list[Token], named: list[Token]) -> bool:
        """Whether it counts a card that the deck lacks, as opposed to dice, or a known card in other words."""
        if phrase.count is None or phrase.in_prose or not words or has_word(words, WORDS["things"]):
            return False
        is_all_new = all(word.role in (Role.UNKNOWN, Role.TERM) and word.rank is None for word in words)
        is_a_name = all(word.written[0].isupper() for word in words) or len(words) < (3 if phrase.noun else 2)
        is_a_step = is_about_play(words) and (phrase.described or not phrase.noun)
        has_known_name = any(token.rank != Rank.COLOR and not token.text[0].isdigit() for token in named)
        may_be_a_deck = phrase.heads or any(deck.total == phrase.count for deck in self._game.decks)
        return is_all_new and is_a_name and not (is_a_step or has_known_name or may_be_a_deck)

    def _note(self, message: str, phrase: Phrase, code: str) -> None:
        if phrase.line not in self._noted:
            self._noted.add(phrase.line)
            self._problems.note(message, Source(self._path, phrase.line), code=code)
