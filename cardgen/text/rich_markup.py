"""The markup of themes and format 2. To the plain markup it adds headings, rules, lists, tables, tags and keywords."""

import re
from itertools import groupby

from cardgen.text.blocks import Block, Finish, Paragraph, Separator, Span, TextTable, changed, words_in
from cardgen.text.direction import has_right_to_left, is_mostly_right_to_left
from cardgen.text.keywords import Keywords
from cardgen.text.markup import BARE_WORDS, bullets_in, cleaned, lines_of, spans_of
from cardgen.text.tag_meanings import MarkupNames
from cardgen.text.tags import STAND_IN, Tags, is_empty_within_tags

# Most texts have no markup, though a template may add a rule and tags for fields that are empty.
_NO_MARKUP = re.compile(rf"({BARE_WORDS.pattern})(?:\n+(?:---\n)?(\[.*))?")
_RULE = re.compile(r"-{3,}|\*{3,}|_{3,}|[—─]{2,}|—-")  # the last is what a spreadsheet's autocorrection makes
_HEADING = re.compile(r"(#{1,3}) +(\S.*)")
_HEADING_SCALES = (1.3, 1.15, 1)
_NUMBERED = re.compile(r"((?:\d{1,2}|[a-zA-Zא-תء-ي]|[ivx]{2,4}|[IVX]{2,4})[.)]) +(\S.*)")
# What an indent, a heading, an item of a list or a line of unseen characters begins with.
_MAY_BE_STRUCTURE = re.compile(r"[\s#\xad\u2066-\u2069]|[-*•] |\w{1,4}[.)] ")
_TABLE_RULE = re.compile(r":?-+:?")
_ALIGNS = {(True, False): "left", (False, True): "right", (True, True): "center"}  # by the colons at its ends
_NUMBER = re.compile(r"[\d\s.,+\-−–%/\ud800-\udfff]*")
_CLOSING_QUOTES = ('"', "”", "»", "“", "’")
_BULLETS = ("•", "–")
_BULLET_FONT = "heavy"  # some families have only a speck
_BULLET_ROOM = 0.9
_ROOM_PER_SIGN = 0.42  # of a number's


def parse_rich(text: str, vocabulary: MarkupNames, spacing: bool = True) -> list[Block]:
    text = cleaned(text)
    bare = None if vocabulary.keywords else _NO_MARKUP.fullmatch(text)
    if bare and (not bare[2] or is_empty_within_tags(bare[2], vocabulary)):
        return [Paragraph((Span(bare[1].rstrip()),), keeps_gaps=spacing)]
    tags = Tags(text, vocabulary)
    has_rules = "\n" in tags.text  # so `---` alone in a cell is no rule
    lines = tags.text.splitlines()
    if "|" in tags.text or any(map(_MAY_BE_STRUCTURE.match, lines)):
        blocks = _blocks(lines_of(tags.text), vocabulary.accent, spacing, has_rules)
    else:
        blocks = [_prose_or_rule(line.rstrip(), spacing, has_rules) for line in lines]
    blocks = _trimmed(changed(blocks, tags.restored))
    if vocabulary.keywords:
        plainer = vocabulary._replace(keywords=())
        blocks = changed(blocks, Keywords(vocabulary.keywords, lambda reminder: inline_spans(reminder, plainer)).styled)
    return _right_to_left(blocks) if has_right_to_left(text) and is_mostly_right_to_left(tags.text) else blocks


def inline_spans(line: str, vocabulary: MarkupNames) -> tuple[Span, ...]:
    """Of words that are set within a line of something else."""
    tags = Tags(cleaned(line), vocabulary)
    return tags.restored(_paragraph(" ".join(words for _, words in lines_of(tags.text)))).spans


def signs_in(words: str, vocabulary: MarkupNames) -> tuple[Span, ...]:
    """Only tags, icons and symbols, for words whose emphasis has been read already."""
    tags = Tags(words, vocabulary)
    return tags.restored(Paragraph((Span(tags.text),))).spans


def _paragraph(line: str) -> Paragraph:
    return Paragraph(spans_of(line, _is_no_icon))


def _is_no_icon(name: str) -> bool:
    return False  # icons have stand-ins already


def _prose_or_rule(line: str, spacing: bool, has_rules: bool) -> Block:
    if has_rules and _RULE.fullmatch(line):
        return Separator()
    return Paragraph(spans_of(line, _is_no_icon), keeps_gaps=spacing)


def _blocks(lines: list[tuple[float, str]], accent: str, spacing: bool, has_rules: bool) -> list[Block]:
    blocks: list[Block] = []
    bullets = bullets_in([line for _, line in lines])
    lists = _Lists(lines, accent)
    for has_bar, group in groupby(enumerate(lines), lambda numbered: "|" in numbered[1][1]):
        run = list(group)
        if has_bar and not any(bullets[n] for n, _ in run) and (table := _table([line for _, (_, line) in run])):
            blocks.append(table)
            continue
        for n, (indent, line) in run:
            if has_rules and _RULE.fullmatch(line):
                blocks.append(Separator())
            elif (heading := _HEADING.fullmatch(line)) and not heading[2][0].islower():  # unlike "# of players"
                blocks.append(_heading(heading[2], len(heading[1]), accent))
            else:
                bullet = 0 if _is_attribution(lines, n, bullets) else bullets[n]
                blocks.append(lists.paragraph(indent * spacing, line, bullet)._replace(keeps_gaps=spacing))
    return blocks


def _heading(line: str, depth: int, accent: str) -> Paragraph:
    finish = Finish(color=accent, scale=_HEADING_SCALES[depth - 1])
    return Paragraph(tuple(span._replace(bold=True, finish=finish) for span in _paragraph(line).spans))


def _is_attribution(lines: list[tuple[float, str]], n: int, bullets: list[int]) -> bool:
    """A lone dash after a quotation names who said it."""
    if not (n and bullets[n]) or any(bullets[:n] + bullets[n + 1 :]):
        return False
    before = lines[n - 1][1].rstrip("*")
    return before.endswith(_CLOSING_QUOTES)


class _Lists:
    """Follows how deep each line lies. An item's words line up, and what is indented under it lines up with them."""

    def __init__(self, lines: list[tuple[float, str]], accent: str) -> None:
        self._finish = Finish(color=accent)
        self._numbers: dict[float, list[str]] = {}  # by how far they were indented
        for indent, line in lines:
            if numbered := _NUMBERED.fullmatch(line):
                self._numbers.setdefault(indent, []).append(numbered[1])
        self._open: list[tuple[float, float, bool]] = []  # an item's typed indent, where its words start, if a bullet

    def paragraph(self, typed: float, line: str, bullet: int) -> Paragraph:
        while line and self._open and self._open[-1][0] >= typed:
            self._open.pop()
        indent = self._open[-1][1] if self._open else typed
        numbered = _NUMBERED.fullmatch(line)
        if bullet:
            depth = sum(is_bullet for _, _, is_bullet in self._open)
            marker, hang = Span(_BULLETS[depth % 2], finish=self._finish._replace(family=_BULLET_FONT)), _BULLET_ROOM
            line = line[bullet:]
        elif numbered and (self._open or len(self._numbers.get(typed, ())) > 1):  # "J. Smith" is no list
            longest = max(map(len, self._numbers.get(typed, [numbered[1]])))
            marker, hang = Span(numbered[1], bold=True, finish=self._finish), 0.4 + _ROOM_PER_SIGN * longest
            line = numbered[2]
        else:
            return _paragraph(line)._replace(indent=indent)
        self._open.append((typed, indent + hang, bool(bullet)))
        return _paragraph(line)._replace(bullet=bool(bullet), indent=indent, marker=marker, hang=hang)


def _table(lines: list[str]) -> TextTable | None:
    """Two lines or more with as many cells each. A second line of dashes makes the first a head."""
    rows = [[cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")] for line in lines]
    if len(rows) < 2 or len(rows[0]) < 2:
        return None
    has_head = len(rows) > 2 and all(map(_TABLE_RULE.fullmatch, rows[1]))
    count = max(map(len, rows))
    if not has_head and any(len(row) != count for row in rows):
        return None
    rows = [row + [""] * (count - len(row)) for row in rows]
    dashes = rows.pop(1) if has_head else [""] * count
    aligns = [
        _ALIGNS.get((dash.startswith(":"), dash.endswith(":"))) or _usual_align([row[n] for row in rows[has_head:]], n)
        for n, dash in enumerate(dashes)
    ]

    def cell(text: str, align: str, is_head: bool) -> tuple[Block]:
        spans = tuple(span._replace(bold=span.bold or is_head) for span in _paragraph(text).spans)
        return (Paragraph(spans, align=align),)

    cells = [[cell(*pair, has_head and not n) for pair in zip(row, aligns, strict=True)] for n, row in enumerate(rows)]
    return TextTable(tuple(map(tuple, cells)), has_head)


def _usual_align(column: list[str], place: int) -> str:
    is_short = all(_NUMBER.fullmatch(text) or len(STAND_IN.sub("", text)) < 2 for text in column)
    return "center" if is_short and place else "start"


def _trimmed(blocks: list[Block]) -> list[Block]:
    """A rule lies only between words, so a template may put one between fields that are sometimes empty."""
    filled = [n for n, block in enumerate(blocks) if _has_words(block)]
    blocks = blocks[filled[0] : filled[-1] + 1] if filled else []
    if len(blocks) == len(filled):
        return blocks
    kept: list[Block] = []
    for has_words, group in groupby(blocks, _has_words):
        run = list(group)
        kept += [Separator()] if not has_words and any(isinstance(block, Separator) for block in run) else run
    return kept


def _has_words(block: Block) -> bool:
    if isinstance(block, Paragraph):
        return bool([span for span in block.spans if span.icon or span.text.strip()])
    return isinstance(block, TextTable)


def _right_to_left(blocks: list[Block]) -> list[Block]:
    """In such a text, every line starts at the right, though one such as `+2` or `Fire!` is not turned round."""

    def turned(paragraph: Paragraph) -> Paragraph:
        words = words_in(paragraph.spans)
        if paragraph.marker or has_right_to_left(words):
            return paragraph._replace(right_to_left=True)
        return paragraph._replace(starts_right=True)

    mirrored = [block._replace(right_to_left=True) if isinstance(block, TextTable) else block for block in blocks]
    return changed(mirrored, turned)
