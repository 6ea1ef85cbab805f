"""What the words between two marks say: a count, the cards that it is about, or nothing to do with either."""

from dataclasses import dataclass, field
from itertools import pairwise

from cardgen.analysis.lists import english
from cardgen.analysis.lists.tokens import Kind, Token
from cardgen.analysis.lists.vocabulary import COLOR, HAS_FIELD, LABEL, PART_OF_NAME, TITLE

_YEARS = range(1900, 2101)


@dataclass(eq=False)
class Phrase:
    """With a count it is a claim. Without one it is a label, which narrows the phrases within it."""

    line: int
    count: int | None = None
    terms: list[Token] = field(default_factory=list)  # with the ANDs between them
    trailing: list[Token] = field(default_factory=list)  # terms that follow after a mark: "19 blue cards, 0 to 9"
    unknown: list[str] = field(default_factory=list)  # words that leave its subject in doubt
    extra: list[str] = field(default_factory=list)  # words that seem only to adorn it
    written: list[str] = field(default_factory=list)  # its subject, for messages
    per: list[str] = field(default_factory=list)  # fields, as in "of each colour"
    maybe_per: list[str] = field(default_factory=list)  # the same, where the wording leaves it open
    tallies: list[tuple[str, int]] = field(default_factory=list)  # "each of four colours" also says that there are four
    kinds: str = ""  # it counts the values of this field, as in "4 colours"
    maybe_kinds: bool = False  # the 6 of "6 Storms, 2 of each" may count their names
    maybe_dealt: bool = False  # "you get 7 cards" may tell how to play
    not_a_number: str = ""  # what stands where its count should
    noun: str = ""
    each: bool = False
    each_card: bool = False  # "of each card", as opposed to "7 cards each"
    total: bool = False
    of_deck: bool = False
    scores: bool = False  # the numbers within it are points
    within: "Phrase | None" = None
    heads: bool = False  # other counts lie within it

    @property
    def is_bare(self) -> bool:
        """Its subject must come from elsewhere."""
        return not self.terms and not self.unknown and not self.kinds

    @property
    def is_only_colours(self) -> bool:
        """`2 red`, which may leave out the name of what is red."""
        ranks = {token.rank for token in self.terms if token.terms}
        return ranks == {COLOR} and not self.noun and not self.unknown

    def absorb(self, other: "Phrase", joint: Token | None = None) -> None:
        self.terms += [joint, *other.terms] if joint else other.terms
        self.unknown += other.unknown
        self.extra += other.extra
        self.written += other.written
        self.per += other.per
        self.maybe_per += other.maybe_per
        self.tallies += other.tallies
        self.kinds = self.kinds or other.kinds
        self.noun = self.noun or other.noun
        self.each |= other.each
        self.each_card |= other.each_card
        self.total |= other.total
        self.of_deck |= other.of_deck
        self.scores |= other.scores


def is_unknown(token: Token) -> bool:
    if token.kind is Kind.UNKNOWN:
        return token.text not in english.KINDS | english.DISTINCT
    return token.kind in (Kind.TERM, Kind.NUMBER) and token.rank is None


def without_description(tokens: list[Token]) -> list[Token]:
    """`8 Storm cards with a cloud on them` is `8 Storm cards`."""
    start = next((at for at, token in enumerate(tokens) if token.rank is not None and token.kind is Kind.TERM), None)
    for at in range(len(tokens) if start is None else start + 1, len(tokens)):
        if tokens[at].text in english.DESCRIBES:
            if not any(map(is_unknown, tokens[at:])):
                break
            return tokens[:at] + [token for token in tokens[at:] if token.kind is Kind.PER]
    return tokens


def read_phrase(tokens: list[Token], line: int, count: int | None) -> Phrase:
    """The tokens are those other than the count."""
    phrase = Phrase(line, count, scores=any(token.text in english.SCORES for token in tokens))
    tokens = [token for token in without_description(tokens) if token.kind is not Kind.FILLER]
    for token in tokens:
        if token.kind in (Kind.PER, Kind.EACH) and token.number is not None:
            phrase.tallies.append(("name" if token.text in english.KINDS else token.field or "name", token.number))
        if token.kind is Kind.PER:
            phrase.per.append(token.field)
        elif token.kind is Kind.NOUN or token.rank == TITLE:
            phrase.noun = token.text if token.kind is Kind.NOUN else "cards"
        elif token.text in english.KINDS | english.DISTINCT and token.rank in (None, HAS_FIELD):
            phrase.kinds = "name"
        elif token.rank == HAS_FIELD and token.terms[0].meanings[0].field == "deck" and token.text.startswith("deck"):
            phrase.of_deck = True
        elif token.rank is not None:
            phrase.terms.append(token)
        phrase.each |= token.kind is Kind.EACH
        phrase.total |= token.kind is Kind.TOTAL
    last = next((token for token in reversed(tokens) if token.kind not in (Kind.EACH, Kind.PER, Kind.TOTAL)), None)
    if last and last.rank == HAS_FIELD and not phrase.noun and (last.word.written[-1] in "sS" or count == 1):
        phrase.kinds = phrase.kinds or last.field
    phrase.each_card = phrase.each and (not phrase.noun or tokens[-1].kind is Kind.NOUN) and tokens[-1].text != "apiece"
    phrase.written = [token.word.written for token in tokens if token.kind in (Kind.TERM, Kind.NUMBER, Kind.UNKNOWN)]
    words = [token.word.written for token in tokens if is_unknown(token)]
    if _only_adorned(tokens, count):
        phrase.extra = words
    else:
        phrase.unknown = words
    return phrase


def _only_adorned(tokens: list[Token], count: int | None) -> bool:
    """Whether the unknown words leave the subject plain: `40 shiny Storm cards`, but not `2 red Dragon cards`."""
    unknown = [at for at, token in enumerate(tokens) if is_unknown(token)]
    known = [at for at, token in enumerate(tokens) if token.rank is not None and token.kind is not Kind.PER]
    if not unknown or not known or len(unknown) > 2 or any(tokens[at].terms for at in unknown):
        return False
    if tokens[unknown[-1]].text in english.PRODUCTS or any(tokens[at].rank == PART_OF_NAME for at in known):
        return False
    if tokens[known[-1]].kind is Kind.NUMBER or tokens[unknown[0]].text in english.GROUPS:
        return False
    if unknown[-1] < known[-1] and (tokens[known[-1]].rank == TITLE or _in_lower_case(tokens, unknown)):
        return True
    named = any(tokens[at].kind is Kind.TERM and tokens[at].terms[0].rank <= LABEL for at in known)
    before_noun = any(token.kind is Kind.NOUN for token in tokens[unknown[-1] :])
    return named and (before_noun or count is None or not _in_lower_case(tokens, unknown[-1:]))


def _in_lower_case(tokens: list[Token], places: list[int]) -> bool:
    return all(tokens[at].word.written.islower() for at in places)


def is_measure(tokens: list[Token]) -> bool:
    """`Players`, `30 minutes`, `20 points`, `7 cards per player`: a number here is not one of the game's counts."""
    unknown = [token for token in tokens if token.kind is Kind.UNKNOWN]
    if any(token.number in _YEARS for token in tokens) and unknown:
        return True
    if any(_measures(first, second, tokens[-1]) for first, second in pairwise(tokens)):
        return True
    kinds = [token.kind for token in tokens]
    if unknown and (Kind.TIMES, Kind.NUMBER) in pairwise(kinds[:3]):  # "a 5x5 grid"
        return True
    unknown = [token for token in unknown if not token.text[0].isdigit()]
    if not unknown or any(token.text not in english.MEASURES for token in unknown) or tokens[-1].kind is Kind.NOUN:
        return False
    named = any(token.kind is Kind.TERM and token.rank not in (None, TITLE) for token in tokens)
    return not named or unknown[-1].text in english.SCORES


def _measures(first: Token, second: Token, last: Token) -> bool:
    if second.text not in english.MEASURES or second.rank not in (None, HAS_FIELD):
        return False
    is_amount = first.text.isdecimal() and last.kind is not Kind.NOUN
    is_unit = second.text.endswith("s") or second.text in english.SCORES  # "4 player aids" is a count
    return first.kind is Kind.EACH or (is_amount and (is_unit or first.word.written.isalpha()))


def is_prose(tokens: list[Token], counted: bool, listed: bool, stopped: bool) -> bool:
    """Whether it tells how to play. What starts with digits is more likely a count, above all in a list."""
    in_digits = counted and not tokens[0].word.written.isalpha() and tokens[0].number is not None
    if listed and in_digits:
        tokens = without_description(tokens)
    unknown = [token for token in tokens if token.kind is Kind.UNKNOWN]
    plain = [token for token in unknown if not token.word.written.istitle() or token is tokens[0]]
    if any(token.text in english.PROSE for token in plain):
        return True
    if not counted:
        return len(plain) > 3
    if not plain or (in_digits and not stopped):
        return False
    core = [token for token in tokens if token.kind is not Kind.FILLER]
    named = next((at for at, token in enumerate(core) if token.kind in (Kind.TERM, Kind.NOUN)), len(core))
    runs_on = core[-1].kind is not Kind.NOUN and any(token.kind is Kind.UNKNOWN for token in core[named:])
    after_noun = any(first.kind is Kind.NOUN and second in plain for first, second in pairwise(core))
    two_numbers = sum(token.kind is Kind.NUMBER for token in core) > 1
    return len(plain) > 2 or after_noun or (stopped and (runs_on or two_numbers or not listed and len(plain) > 1))
