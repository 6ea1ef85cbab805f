"""The warning for a kind of card that the rulebook never mentions. It draws nothing, so `check` can afford it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePath

from cardgen.model.english import stem
from cardgen.model.game import Card, Game
from cardgen.model.problems import Problems, quoted
from cardgen.model.selector import matching
from cardgen.products.rulebook import content
from cardgen.products.rulebook.content import Block, Kind, Prose
from cardgen.products.rulebook.kinds import LARGE_FAMILY, NUMBERS, by_family, kinds_of
from cardgen.reading.languages.catalogues import words_of
from cardgen.text.blocks import Span
from cardgen.text.markup import without_hints

_WORD = r"[^\W_]+"
_WORD_OR_IDEOGRAPH = r"[\u2e80-\U0003ffff]|[^\W_\u2e80-\U0003ffff]+"  # slow to compile
Phrase = tuple[str, ...]


def warn_of_unmentioned(game: Game, problems: Problems) -> None:
    """Faults in the template itself go to `problems` too."""
    if game.has_rulebook:
        from cardgen.products.rulebook.reading import read_rulebook

        if rulebook := read_rulebook(game, problems):
            check_mentions(game, rulebook, problems)


def check_mentions(game: Game, rulebook: content.Rulebook, problems: Problems) -> None:
    # A variant's rules alone do not set out to cover the game, and only English plurals can be told.
    if game.rulebook is None or game.translator:
        return
    said = list(_said(rulebook.blocks))
    present = game.present
    kinds = kinds_of(present)
    names = {kind.title: _names(kind) for kind in kinds}
    if NUMBERS in names:
        names[NUMBERS].add(_phrase(words_of(game)("rulebook.numbers")))
    for alias, selector in game.aliases.items():
        with Problems().at(None):  # the validator reports a bad alias
            if len(meant := kinds_of(matching(selector.text, present))) == 1 and meant[0].title in names:
                names[meant[0].title].add(_phrase(alias))
    texts = [_phrase(each) for each in said if isinstance(each, str)]
    found = _found(texts, {name for each in names.values() for name in each})
    pictured = {id(each) for each in said if not isinstance(each, str)}

    def is_mentioned(kind: Kind) -> bool:
        return bool(names[kind.title] & found) or any(id(card) in pictured for card in kind.cards)

    for family, members in by_family(kinds).items():
        missed = [kind for kind in members if not is_mentioned(kind)]
        if len(members) > LARGE_FAMILY and 2 * len(missed) > len(members):
            known = len(missed) < len(members) or family == "cards" or bool(_found(texts, {_phrase(family)}))
            missed = [] if known else [Kind(family, missed[0].cards)]
        for kind in missed:
            in_a_variant = ", or in a variant's `rules_text`" if game.variants else ""
            advice = f"explain it in {game.rulebook.name}{in_a_variant}"
            problems.warn(
                f"the rulebook never mentions {quoted(kind.title)}; {advice}",
                kind.cards[0].source,
                code="not-in-rulebook",
            )


def _names(kind: Kind) -> set[Phrase]:
    names = {kind.title, *(card.name for card in kind.cards)}
    if kind.title != NUMBERS:
        names |= {card.label for card in kind.cards}
    return {_phrase(name) for name in (*names, *(["numbered"] if kind.title == NUMBERS else []))}


def _phrase(text: str) -> Phrase:
    """Its words, with a singular and its plural alike. A text of signs alone is one word."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    may_lack_spaces = not plain.isascii() and max(plain) >= "\u2e80"  # as Chinese and Japanese do
    words = re.findall(_WORD_OR_IDEOGRAPH if may_lack_spaces else _WORD, plain)
    return tuple(map(stem, words)) or (text.strip(),)


def _found(texts: list[Phrase], names: set[Phrase]) -> set[Phrase]:
    """The longest name wins, so that "Wild Draw Four" does not mention "Draw Four"."""
    lengths = sorted({len(name) for name in names}, reverse=True)
    first_words = {name[0] for name in names}
    found = set()
    for words in texts:
        covered = 0
        for start in (at for at, word in enumerate(words) if word in first_words):
            name = next((part for length in lengths if (part := words[start : start + length]) in names), None)
            if name and start + len(name) > covered:
                found.add(name)
                covered = start + len(name)
    return found


def _spelt(words: Prose) -> str:
    """An icon counts by its name, so that the verdict is the same whether or not pictures were looked for."""
    spans = (span for line in words for span in (*line.spans, Span(" ")))
    return "".join(f" {PurePath(span.text).stem} " if span.icon else without_hints(span.text) for span in spans)


def _said(blocks: list[Block]) -> Iterator[str | Card]:
    for block in blocks:
        if isinstance(block, content.Heading | content.Text):
            yield _spelt(block.words)
        elif isinstance(block, content.Table):
            yield from (_spelt(cell) for row in block.rows for cell in row)
        elif isinstance(block, content.Listing):
            yield from _said([inner for item in block.items for inner in item])
        elif isinstance(block, content.Note):
            yield from _said(block.blocks)
        elif isinstance(block, content.Beside):
            yield from (block.card, *_said(block.blocks))
        elif isinstance(block, content.Show):
            yield from (part for pair in block.cards for part in pair)
        elif isinstance(block, content.Figure):
            yield block.caption
        elif isinstance(block, content.Image):
            yield _spelt(block.caption)
