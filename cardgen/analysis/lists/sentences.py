"""Puts a line's phrases together: which count belongs to which cards, and which lies within which."""

import re
from typing import NamedTuple

from cardgen.analysis.lists import english
from cardgen.analysis.lists.parts import Part, Sentence, find_count, follows_of_the, split_sentences
from cardgen.analysis.lists.phrases import Phrase, is_measure, is_prose, read_phrase
from cardgen.analysis.lists.tokens import Kind, Token
from cardgen.analysis.lists.vocabulary import COLOR, HAS_FIELD

_LONGEST_ROW = 50
_FRACTION = re.compile(r"\d+\.\d+")


class Said(NamedTuple):
    counts: list[Phrase]
    head: Phrase | None  # what the lines under this one lie within


def read_line(tokens: list[Token], context: Phrase | None, listed: bool) -> Said:
    counts: list[Phrase] = []
    head = context
    for sentence in split_sentences(tokens, listed):
        reader = _Reader(sentence, context)
        head = reader.read()
        to_you = any(token.text in english.YOU and token.kind is Kind.FILLER for token in sentence.parts[0].tokens[:-1])
        for phrase in (*reader.labels, *reader.counts):
            phrase.maybe_dealt = to_you
            counts += [phrase] if phrase.count is not None or phrase.not_a_number else []
            counts += [Phrase(phrase.line, n, kinds=field, within=phrase) for field, n in phrase.tallies]
    return Said(counts, head)


class _Reader:
    def __init__(self, sentence: Sentence, context: Phrase | None) -> None:
        self.counts: list[Phrase] = []
        self.labels: list[Phrase] = []
        self._sentence = sentence
        self._context = context
        self._label = context  # what the next count lies within
        self._outer = context  # what the next label lies within
        self._subject: Phrase | None = None  # words that wait for a count
        self._subject_mark: Token | None = None
        self._last: Phrase | None = None
        self._last_came_first = False  # "8 Storms", as opposed to "Storm: 8"
        self._row: list[Phrase] = []  # the counts joined by "and", which may share a final "in each colour"
        self._outside: list[tuple[int, Phrase | None, Phrase | None]] = []  # to go back to after a bracket

    def read(self) -> Phrase | None:
        """Returns what the lines below lie within."""
        sentence = self._sentence
        prose_depth: int | None = None  # prose runs on past its commas, to the end of its brackets
        is_value = False  # the 4 of "Players: 4"
        for at, part in enumerate(sentence.parts):
            runs_on = prose_depth == part.depth and part.mark.kind in (Kind.AND, Kind.HOLDS)
            if runs_on or (is_value and not part.is_joined and part.tokens[0].text[0].isdigit()):
                is_value = is_value and part.is_lone_number
                continue
            self._leave_brackets(part.depth)
            place = find_count(sentence, at, self._subject, self._last)
            tokens = part.tokens
            if place is not None and follows_of_the(tokens, place):
                tokens, place = tokens[place:], 0
            is_value, understood = False, True
            if is_prose(tokens, place is not None, sentence.listed, sentence.stopped):
                if at == 0 or not (part.depth or self._last or part.mark.kind is Kind.COLON):
                    return self._prose_label(part)
                understood = False
            elif is_measure(tokens) or self._is_setting(part, place):
                if len(sentence.parts) == 1:
                    return self._prose_label(part)
                is_value = not part.depth and not any(token.text[0].isdigit() for token in tokens)
                self._subject = self._subject if part.depth else None
            elif self._is_fraction(part):
                self.counts.append(Phrase(tokens[0].word.line, not_a_number=tokens[0].text))
            elif place is None:
                understood = self._add_words(read_phrase(tokens, tokens[0].word.line, None), part)
            else:
                count = tokens[place]
                phrase = read_phrase(tokens[:place] + tokens[place + 1 :], count.word.line, count.number)
                came_first = all(token.kind not in (Kind.TERM, Kind.NUMBER) for token in tokens[:place])
                understood = self._add_count(phrase, part, came_first)
            prose_depth = None if understood else part.depth
        return self._finish()

    def _is_fraction(self, part: Part) -> bool:
        """`Storm: 2.5`, as opposed to the heading `2.5 Storms`."""
        named = self._subject and self._subject.terms
        return bool(named and part.mark.kind is Kind.COLON and _FRACTION.fullmatch(part.tokens[0].text))

    def _is_setting(self, part: Part, place: int | None) -> bool:
        """`Cost: 3` gives a field's value."""
        token = part.tokens[0]
        is_field = (
            len(part.tokens) == 1 and token.kind is Kind.TERM and token.rank == HAS_FIELD and token.field != "deck"
        )
        return is_field and place is None and not token.text.endswith("s") and part.mark.kind is Kind.STOP

    def _prose_label(self, part: Part) -> Phrase | None:
        """Of "In each colour you will find:", only the start says anything about the list below."""
        if self._sentence.stopped:
            return self._context
        said = read_phrase(part.tokens, part.tokens[0].word.line, None)
        per = said.per + (self._subject.per if self._subject else [])
        return Phrase(said.line, maybe_per=per, scores=said.scores, within=self._context)

    def _add_words(self, words: Phrase, part: Part) -> bool:
        """False if they only describe what came before."""
        subject = self._subject
        if self._last and len(part.tokens) == 1 and len(part.tokens[0].terms) > 1 and words.unknown:
            self.counts.append(Phrase(words.line, 0, unknown=words.unknown))  # a range with no card in it
        if part.depth and (words.unknown or words.extra) and not part.is_joined and (subject or self._last):
            return False
        if subject and (part.is_joined or part.depth):
            subject.absorb(words, part.mark if part.is_joined else None)
        elif subject and len(words.unknown) > 1 and words.unknown[-1].islower():
            return False  # "Storm - everyone draws - 4"
        else:
            if subject:
                self._make_label(subject)
            self._subject, self._subject_mark = words, part.mark
        return True

    def _add_count(self, phrase: Phrase, part: Part, came_first: bool) -> bool:
        """False if it turns out to be prose."""
        subject, last = self._subject, self._last
        if subject and self._makes_prose(subject, phrase, part):
            self._subject = None
            return False
        shares_out = phrase.each or phrase.per or phrase.total or (last and last.each and part.depth)
        if subject and last and self._last_came_first and (shares_out if phrase.is_bare else part.is_joined):
            self._trail()
        elif subject and phrase.is_bare:
            phrase.absorb(subject)
            self._subject = None
            self._record(phrase, self._label, came_first=False)
            return True
        elif subject and (subject.per or not part.is_joined):
            self._make_label(subject)
            last = None
        self._subject = None
        if last and not part.is_joined:
            phrase.total |= part.is_lone_number  # "two of each colour (8)"
            if part.depth:
                self._outside.append((part.depth, self._label, last))
            self._label = self._outer = last
            self._row = []
        # "8 Storms, 2 of each colour" is about the Storms twice.
        goes_on = last and ((phrase.is_bare and (shares_out or last.kinds)) or (phrase.each and not last.each))
        within = last if goes_on else self._label
        if last and last.terms and self._last_came_first and phrase.is_bare and phrase.each and not phrase.per:
            last.maybe_kinds = True
        if last and part.is_joined and phrase.is_only_colours and last.terms:  # "8 Storms, 2 red, 6 blue"
            within = last.within if last.is_only_colours else last
        names = [token for token in phrase.terms if token.rank != COLOR]
        for earlier in self._row if phrase.terms else []:
            earlier.maybe_per += phrase.per
            if earlier.is_only_colours and len(names) < len(phrase.terms):  # "2 red and 6 blue Storms"
                earlier.terms += names
        self._row = [*([] if phrase.per else self._row[-_LONGEST_ROW:]), phrase]
        self._record(phrase, within, came_first)
        return True

    def _makes_prose(self, words: Phrase, count: Phrase, part: Part) -> bool:
        """Whether the words before a count show that it is none."""
        if part.mark.kind is Kind.HOLDS:  # "A hand has 7 cards", "8 Crabs, each with 2 claws"
            last = self._last
            return bool(words.unknown or (words.each and last and last.terms and not last.kinds))
        if part.mark.text == "or":  # "2 or 3 cards"
            return True
        is_clause = part.is_joined and len(words.written) > 1 and (words.unknown or words.extra)
        return bool(is_clause and (self._sentence.stopped or (len(words.unknown) > 1 and not count.is_bare)))

    def _record(self, phrase: Phrase, within: Phrase | None, came_first: bool) -> None:
        phrase.within = within
        if within and phrase.terms:
            within.heads = True
        self.counts.append(phrase)
        self._last, self._last_came_first = phrase, came_first

    def _make_label(self, label: Phrase) -> None:
        """In "Red: 2 Storms, Blue: 3 Storms" Blue takes the place of Red."""
        label.within = self._outer if self._last else self._label
        self._label = label
        self.labels.append(label)
        if not label.terms:
            self._outer = label
        self._subject, self._row = None, []

    def _trail(self) -> None:
        """Words after a count say more about its cards."""
        words, last, mark = self._subject, self._last, self._subject_mark
        self._subject = None
        if not (words and last and mark):
            return
        joint = mark if mark.kind is Kind.AND else None
        per, words.per = words.per, []
        for earlier in (last, *self._row):
            earlier.maybe_per += per
        last.scores |= words.scores
        if last.each and last.terms and joint and self._last_came_first and len(words.unknown) < 3:
            last.absorb(words, joint)
        elif not words.unknown and not words.extra:
            last.trailing += [joint, *words.terms] if joint else words.terms
            last.each |= words.each and not words.terms and not last.kinds and not self._last_came_first
            last.tallies += words.tallies

    def _leave_brackets(self, depth: int) -> None:
        while self._outside and self._outside[-1][0] > depth:
            self._trail()
            _, self._label, self._last = self._outside.pop()
            self._outer, self._row = self._label, []

    def _finish(self) -> Phrase | None:
        if self._last:
            self._trail()
            top = [count for count in self.counts if count.within is self.counts[0].within]
            return top[0] if len(top) == 1 else top[0].within
        if self._sentence.stopped or not self._subject:
            return self._context
        self._subject.within = self._label
        self.labels.append(self._subject)
        if self._label and self._subject.terms:
            self._label.heads = True
        return self._subject
