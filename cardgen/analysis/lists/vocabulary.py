"""The words that mean something in one game: its names, aliases, decks, fields and their values."""

from collections import defaultdict
from collections.abc import Sequence

from cardgen.analysis.lists.cards import CardIndex, Cards, Meaning, Rank, Term, union
from cardgen.analysis.lists.english import RANKS, WORDS
from cardgen.analysis.lists.tokens import Token, plural_number, split_words
from cardgen.model.english import stem
from cardgen.model.game import Game
from cardgen.model.problems import Problems
from cardgen.model.selector import select
from cardgen.model.values import is_true
from cardgen.reading.tables.theme_headers import is_private

Stems = tuple[str, ...]
_GRAMMAR = WORDS["grammar"]
_LONGEST_NAME, _LONGEST_VALUE, _LONGEST_SHUFFLE = 30, 5, 4


class Vocabulary:
    def __init__(self, game: Game, index: CardIndex, problems: Problems) -> None:
        self.index = index
        self._known: defaultdict[str, list[str]] = defaultdict(list)  # by field
        self._entries: defaultdict[Stems, list[tuple[Stems, Meaning]]] = defaultdict(list)
        self._beginnings: set[Stems] = set()
        self._shuffled: dict[Stems, Stems] = {}  # a short name's key, by its stems in alphabetical order
        self._stems_in_shuffled: set[str] = set()
        self._meanings: dict[tuple[Stems, Stems], tuple[Meaning, ...]] = {}
        for alias, selector in game.aliases.items():
            with problems.at(selector.source):
                index.charge(5 * len(index.cards))
                cards = index.numbers(select(selector.text, index.cards))
                of_decks = alias.lower().endswith(" decks") and len(index.values("deck", cards)) > 1
                rank, field = (Rank.HAS_FIELD, "deck") if of_decks else (Rank.ALIAS, "name")
                self._learn(alias, Meaning(rank, field, cards))
        for field, values in index.fields.items():
            if field != "text":
                self._learn_field(field, values)
        self._learn_numbered()
        for title in (game.original_title, game.name):
            for part in (title, *title.split()):
                self._learn(part.rstrip(".!?"), Meaning(Rank.TITLE, "", index.everything))

    def longest(self, words: Sequence[Token], start: int) -> tuple[int, Term | None]:
        """The longest phrase of the game's that starts at this word, and its length."""
        first = words[start]
        key: Stems = ()
        best: Stems = ()
        for word in words[start : start + _LONGEST_NAME]:
            key += (_stem(word) if key or word.number is None else word.written.lower(),)
            if key not in self._beginnings:
                break
            best = key if key in self._entries else best
        may_be_shuffled = first.number is None and _stem(first) in self._stems_in_shuffled
        for length in range(len(best) + 1, _LONGEST_SHUFFLE + 1) if may_be_shuffled else ():
            best = self._shuffled.get(tuple(sorted(map(_stem, words[start : start + length]))), best)
        # `A` and `X` can be cards, where `a` and `x` are grammar.
        is_grammar = first.number is not None or (first.text in _GRAMMAR and not first.written[0].isupper())
        if not best or (len(best) == 1 and is_grammar):
            return 0, None
        found = words[start : start + len(best)]
        return len(best), Term(" ".join(word.written for word in found), self._meanings_of(best, _spelling(found)))

    def suggestions(self) -> list[str]:
        return [phrase for field, phrases in self._known.items() if not is_private(field) for phrase in phrases]

    def number(self, number: int) -> Term:
        """The cards that a bare number names."""
        return Term(str(number), self._meanings_of((str(number),), (str(number),)))

    def _meanings_of(self, key: Stems, exact: Stems) -> tuple[Meaning, ...]:
        if (key, exact) not in self._meanings:
            entries = self._entries.get(key, [])
            self.index.charge(len(entries))
            spelt_so = {meaning.rank for spelling, meaning in entries if spelling == exact}
            merged = defaultdict(list)
            for spelling, meaning in entries:  # `Plan` and `Plane` share a stem
                if spelling == exact or meaning.rank not in spelt_so:
                    merged[meaning.rank, meaning.field].append(meaning.cards)
            meanings = [Meaning(rank, field, union(sets)) for (rank, field), sets in merged.items()]
            meanings.sort(key=lambda each: (each.rank, -len(each.cards)))
            # A card that only mentions Storm in one of its fields is never a Storm.
            self._meanings[key, exact] = tuple(
                each for each in meanings if each.rank in (Rank.DECK, Rank.HAS_FIELD) or each.cards & meanings[0].cards
            )
        return self._meanings[key, exact]

    def _learn_field(self, field: str, values: dict[str, Cards]) -> None:
        rank = {"name": Rank.NAME, "label": Rank.LABEL, "deck": Rank.DECK, "color": Rank.COLOR}.get(field, Rank.VALUE)
        for value, cards in values.items():
            is_a_rank = field in RANKS and cards <= self.index.fields["name"].get(value, cards)
            needs_its_field = rank == Rank.VALUE and value.isdecimal() and not is_a_rank
            for phrase in (f"{field} {value}", f"{value} {field}") if needs_its_field else (value,):
                self._learn(phrase, Meaning(rank, "name" if rank == Rank.LABEL else field, cards))
        if rank > Rank.LABEL:
            having = union(cards for value, cards in values.items() if is_true(value) or value.isdecimal())
            other_word = {"color": "suit", "suit": "color"}.get(field, field)
            for word in {field, other_word} - (self.index.fields.keys() - {field}):
                self._learn(word, Meaning(Rank.HAS_FIELD, field, having))

    def _learn_numbered(self) -> None:
        """`number cards` and `values 1 to 9` need no field of that name."""
        for field in (*RANKS, "name"):
            numbered = union(cards for value, cards in self.index.fields.get(field, {}).items() if value.isdecimal())
            for word in RANKS if numbered else ():
                if word not in self.index.fields:
                    self._learn(word, Meaning(Rank.HAS_FIELD, field, numbered))

    def _learn(self, phrase: str, meaning: Meaning) -> None:
        is_name = meaning.rank <= Rank.LABEL
        if not is_name and phrase.count(" ") >= _LONGEST_VALUE:
            return
        words = split_words(phrase[:300])
        # In a list, a mark ends the item; and "cards" is added at will.
        idle = {*",;:", *(() if meaning.rank is Rank.NAME else WORDS["cards"])}
        while len(words) > 1 and words[-1].text in idle:
            words.pop()
        if all(word.text in (WORDS["cards"] if is_name else _GRAMMAR) for word in words):
            return
        if meaning.rank < Rank.HAS_FIELD:
            self._known[meaning.field].append(phrase)
        self._enter(words, meaning)
        bare = [word for word in words if word.text[-1].isalnum()]
        if bare != words and any(word.number is None for word in bare):
            self._enter(bare, meaning)
        if is_name and words[0].text == "the" and len(words) > 1:
            self._enter(words[1:], meaning._replace(rank=Rank.LABEL))
        if is_name and 1 < len(bare) <= _LONGEST_SHUFFLE:
            self._shuffled[tuple(sorted(map(_stem, bare)))] = _key(bare)
            self._stems_in_shuffled.update(map(_stem, bare))
            for part in (part for cut in range(1, len(bare)) for part in (bare[:cut], bare[cut:])):
                if part[0].number is None and _GRAMMAR.isdisjoint((part[0].text, part[-1].text)):
                    self._enter(part, meaning._replace(rank=Rank.PART_OF_NAME))

    def _enter(self, words: list[Token], meaning: Meaning) -> None:
        key = _key(words)
        self._entries[key].append((_spelling(words), meaning))
        self._beginnings.update(key[:length] for length in range(1, len(key) + 1))


def _stem(word: Token) -> str:
    number = plural_number(word.text)
    return stem(word.text) if number is None else str(number)


def _spelling(words: Sequence[Token]) -> Stems:
    return tuple(word.text.removesuffix("s") for word in words)


def _key(words: list[Token]) -> Stems:
    """A number at the start keeps its spelling, so that `3 Bears` is a count where `Three Bears` is a card."""
    first = words[0].written.lower() if len(words) > 1 and words[0].number is not None else _stem(words[0])
    return (first, *map(_stem, words[1:]))
