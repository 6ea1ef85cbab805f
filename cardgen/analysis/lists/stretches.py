"""Walks down a document, and cuts it into stretches by what their headings say that they are about."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from cardgen.analysis.lists.english import WORDS
from cardgen.analysis.lists.idioms import tokenize
from cardgen.analysis.lists.outline import LABEL, NUMBERED, PLAIN, Passage, read_outline
from cardgen.analysis.lists.phrases import Phrase, has_digits, is_about_play, names_a_card
from cardgen.analysis.lists.sentences import read_line
from cardgen.analysis.lists.tables import read_table
from cardgen.analysis.lists.tokens import Role, Token, has_word, split_sentences
from cardgen.analysis.lists.vocabulary import Vocabulary
from cardgen.model.selector import matching

_SELECTOR = r"`?(?P<selector>[^][`]{0,200}?\[ ?\w[^][=]*=[^][]*\])`?"
_EXACT = (
    rf"(?P<count>\d{{1,9}})(?: ?[x×:=])?\s+{_SELECTOR}(?:\s+#.*)?",
    rf"{_SELECTOR}\s?[x×:=\t]\s?(?P<count>\d{{1,9}})(?:\s+#.*)?",
)
_LONGEST_HEADING = 8  # tokens
_PLAIN_HEADING = 7  # the level of one that has no # before it


class Topic(Enum):
    LIST = auto()  # "Components"
    CARDS = auto()  # no heading, or only the game's own words: "Red cards"
    UNKNOWN = auto()  # "Life on the reef"
    PLAY = auto()  # "Setup", which may have a list within it
    OTHER = auto()  # "Example", "Scoring", "Variants": nothing within it is the list


@dataclass(eq=False, repr=False)
class Stretch:
    """A part of the document that is about one thing."""

    topic: Topic
    after_prose: bool = False  # whether any lies between it and the counts before
    page_numbers: int = 0
    phrases: list[Phrase] = field(default_factory=list)


class _Above(NamedTuple):
    """A passage that later ones may lie within."""

    passage: Passage
    head: Phrase | None
    topic: Topic


def read_stretches(text: str, name: str, title: str, vocabulary: Vocabulary) -> list[Stretch]:
    """A file's name is its outermost heading."""
    is_named_list = has_word(tokenize(name, 0, vocabulary), WORDS["list_headings"])
    above = [_Above(Passage(0, name, -1, 0, True), None, Topic.LIST if is_named_list else Topic.CARDS)]
    stretches = [Stretch(above[0].topic)]
    passages = list(read_outline(text))
    after_prose = any_count = False
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        tokens = [] if passage.rows else tokenize(passage.text, passage.line, vocabulary)
        passage = _promoted(passage, tokens, following, any_count)
        before = above[-1].head
        _close(above, passage)
        _, context, topic = above[-1]
        if exact := _read_exact(passage, vocabulary):
            stretches.append(Stretch(Topic.LIST, phrases=[exact]))
            continue
        if passage.rows:
            phrases, head = read_table(passage.rows, context, vocabulary), context
        else:
            phrases, head = read_line(tokens, context, vocabulary)
        if phrases and before and before.count and not passage.after_gap and _goes_on(phrases[0]):
            phrases[0].within = before
        if head and head.count is None and head is not context and title.casefold() in passage.text.casefold():
            head.names = []  # a game may be named after one of its cards
        has_count = any(phrase.count is not None for phrase in phrases)
        leads_in = passage.text.rstrip("*_ ").endswith(":") and passage.indent >= 0
        is_heading = leads_in or passage.indent < 0 or passage.tier == LABEL
        sentences = split_sentences(tokens)
        below = _topic(sentences[-1], topic, leads_in, has_count) if is_heading else topic
        topic = topic if leads_in and len(sentences) > 1 else below  # a paragraph's last words do not bear on its first
        above.append(_Above(passage, head, below))
        is_prose = not phrases and not is_heading and len(tokens) > 3 and any(t.role is Role.STOP for t in tokens)
        after_prose = is_prose or topic in (Topic.PLAY, Topic.OTHER) or (after_prose and not has_count)
        if topic is not stretches[-1].topic or (is_heading and not has_count) or (is_prose and topic is Topic.CARDS):
            stretches.append(Stretch(topic, after_prose))
        stretches[-1].phrases += phrases
        stretches[-1].page_numbers += _is_page_number(tokens)
        any_count |= has_count
    return [stretch for stretch in stretches if stretch.page_numbers < 2]


def _is_page_number(tokens: list[Token]) -> bool:
    """`Setup .... 2`, in the other kind of contents."""
    is_a_chapter = has_word(tokens[-4:], WORDS["chapters"]) and not has_word(tokens, WORDS["things"])
    return is_a_chapter and len(tokens) < _LONGEST_HEADING and tokens[-1].role is Role.NUMBER


def _goes_on(phrase: Phrase) -> bool:
    """`2 of each`, on a line of its own, is about the count on the line before."""
    has_subject = phrase.noun or not phrase.is_bare or (phrase.within and phrase.within.names)
    return phrase.is_shared_out and not has_subject


def _read_exact(passage: Passage, vocabulary: Vocabulary) -> Phrase | None:
    """`8 [name=Storm]`, or `Storm[color=red]: 2`."""
    if "[" not in passage.text:
        return None
    found = next(filter(None, (re.fullmatch(pattern, passage.text) for pattern in _EXACT)), None)
    if not found:
        return None
    index = vocabulary.index
    index.charge(5 * len(index.cards))
    return Phrase(passage.line, int(found["count"]), exact=index.numbers(matching(found["selector"], index.cards)))


def _topic(tokens: list[Token], outer: Topic, leads_in: bool, has_count: bool) -> Topic:
    """Of a heading, or of a line that leads in with a colon."""
    words = [token for token in tokens if not token.terms]
    unknown = [token for token in words if token.role in (Role.UNKNOWN, Role.HEDGE)]
    # "Solo (40 cards)" is a variant, where "40 cards for solo play" and "Scoring cards" say what there is.
    telling = [token for token in tokens[:2] if not token.terms] if has_count else words
    names_cards = len(tokens) == 2 and has_word(tokens[1:], ("cards", "decks", "tokens"))
    if outer is Topic.OTHER or (has_word(telling, WORDS["other_headings"]) and not names_cards):
        return Topic.OTHER
    if has_word(words, WORDS["list_headings"]) and not is_about_play(unknown) and not has_word(words, WORDS["hedge"]):
        return Topic.LIST
    if has_word(telling, WORDS["play_headings"]) and not names_cards:
        return Topic.PLAY
    if outer is Topic.LIST or (outer is Topic.PLAY and (unknown or leads_in)):
        return outer
    return Topic.UNKNOWN if unknown else Topic.CARDS


def _promoted(passage: Passage, tokens: list[Token], following: Passage | None, any_count: bool) -> Passage:
    """Plain text has no marks for a heading such as `SETUP`, or for a label such as `Red cards (25)`."""
    roles = [token.role for token in tokens]
    stands_out = passage.after_gap or has_word(tokens, WORDS["chapters"])
    is_chapter = passage.tier == NUMBERED and stands_out and not has_digits(tokens) and len(tokens) < 5
    is_short = 0 < len(tokens) < _LONGEST_HEADING and Role.STOP not in roles
    if passage.indent < 0 or not is_short or not (passage.tier == PLAIN or is_chapter):
        return passage
    heading, label = passage._replace(indent=-1, tier=_PLAIN_HEADING), passage._replace(tier=LABEL)
    if any_count and passage.after_gap and has_word(tokens, WORDS["players"]):  # "For 2 players"
        return heading
    if has_word(tokens[:2], WORDS["list_headings"]) and Role.OF in roles:  # "Contents of the 60 cards"
        return heading
    if roles[-1] is Role.CLOSE and roles[0] is not Role.NUMBER and passage.after_gap and following:
        return passage if following.after_gap or following.text.endswith(")") else label
    is_a_thing = has_word(tokens, WORDS["things"]) and not passage.after_gap
    is_vague = names_a_card(tokens) and (Role.HEDGE in roles or tokens[0].text[-1] == "+")  # "Some Storms"
    if Role.NUMBER in roles or Role.COLON in roles or is_a_thing or is_vague:
        return passage
    narrows = Role.TERM in roles or Role.EACH in roles
    return label if narrows and Role.UNKNOWN not in roles else heading


def _close(above: list[_Above], passage: Passage) -> None:
    """Takes off those that this passage does not lie within."""
    last = above[-1].passage
    if passage.tier == last.tier == LABEL and last.text.endswith(":") and last.line:  # one label straight under another
        above[-1] = above[-1]._replace(passage=last._replace(tier=LABEL - 1))
    while len(above) > 1 and (above[-1].passage.indent, above[-1].passage.tier) >= (passage.indent, passage.tier):
        above.pop()
    label = above[-1].passage
    is_beside_label = (passage.indent, passage.tier, label.tier) == (label.indent, PLAIN, LABEL) and label.line > 0
    # A label's list ends where its bullets or its indent end, or at a blank line after lines that had none.
    is_over = last.tier > PLAIN or last.indent > passage.indent or (passage.after_gap and not last.after_gap)
    if is_beside_label and is_over and last is not label:
        above.pop()
