"""Walks down a document, and gives each count the headings and labels above it."""

from typing import NamedTuple

from cardgen.analysis.lists.outline import LABEL, PLAIN, Line, Table, read_outline
from cardgen.analysis.lists.phrases import Phrase
from cardgen.analysis.lists.sentences import read_line
from cardgen.analysis.lists.tables import read_table
from cardgen.analysis.lists.tokens import Kind, Token, tokenize
from cardgen.analysis.lists.vocabulary import Vocabulary

_NUMBERS = (Kind.NUMBER, Kind.TIMES)


class _Open(NamedTuple):
    """A line that later lines may lie within."""

    line: Line
    head: Phrase | None


def read_counts(text: str, vocabulary: Vocabulary, title: str) -> list[Phrase]:
    counts: list[Phrase] = []
    above: list[_Open] = []
    blocks = list(read_outline(text))
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Table):
            _close(above, block.rows[0][0]._replace(indent=max(0, block.rows[0][0].indent), tier=PLAIN + 1))
            counts += read_table(block, above[-1].head if above else None, vocabulary)
            continue
        tokens = tokenize(block.text, block.number, vocabulary)
        line = block._replace(tier=LABEL) if block.indent >= 0 and _is_label(block, tokens, following) else block
        if line.tier == LABEL and above and above[-1].line.tier == LABEL and above[-1].line.text.endswith(":"):
            outer = above.pop()  # a label straight under another lies within it
            above.append(outer._replace(line=outer.line._replace(tier=LABEL - 1)))
        _close(above, line)
        context = above[-1].head if above else None
        found, head = read_line(tokens, context, listed=line.indent >= 0 and line.tier > PLAIN)
        if head and head.count is None and head is not context and title.casefold() in line.text.casefold():
            head.terms = []  # a game may be named after one of its cards
        counts += found
        above.append(_Open(line, head))
    return counts


def _is_label(line: Line, tokens: list[Token], following: Line | Table | None) -> bool:
    """A few words on their own, such as `Red cards`; or `Red cards (25)` at the top of lines in another style."""
    if line.tier != PLAIN or not 0 < len(tokens) < 8:
        return False
    kinds = [token.kind for token in tokens]
    if kinds[-1] is Kind.CLOSE and kinds[0] not in _NUMBERS and line.after_gap and isinstance(following, Line):
        return not following.after_gap and not following.text.endswith(")")
    return all(kind not in (*_NUMBERS, Kind.STOP) for kind in kinds)


def _close(above: list[_Open], line: Line) -> None:
    last = above[-1].line if above else line
    while above and (above[-1].line.indent, above[-1].line.tier) >= (line.indent, line.tier):
        above.pop()
    if not above or line.tier != PLAIN or (above[-1].line.indent, above[-1].line.tier) != (line.indent, LABEL):
        return
    # A label's list ends where its bullets or its indent end, or at a blank line after lines that had none.
    ends = last.tier > PLAIN or last.indent > line.indent or (line.after_gap and not last.after_gap)
    if ends and last is not above[-1].line:
        above.pop()
