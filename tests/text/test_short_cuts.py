"""Each early way out gives what the long way does."""

import random
import re

from cardgen.text import breaks, rich_markup, tags
from cardgen.text.blocks import PLAIN, Finish, Paragraph, Span, Symbol, changed
from cardgen.text.fitting import Flow
from cardgen.text.font_book import FontBook
from cardgen.text.lines import Breaking, balanced, broken
from cardgen.text.typeface import Typeface
from cardgen.text.words import _Wording, words_of

PARTS = [
    *("[i]", "[/i]", "[small]", "[coin]", "{2}", ":coin:", "\\-", "**", "|", "# ", "- ", "iv. ", "---", "@", ": "),
    *("אב", "é", "\xad", "\r", "\t", " ", "  ", "\n", "\n\n", "\n1. ", "Draw", "a card."),
]
TAGS = [("i", ""), ("small", ""), ("color", "=red"), ("color", "=nope"), ("center", ""), ("colour", "=red")]
NEVER, ALWAYS = re.compile("(?!)"), re.compile("")


def some_text(rng):
    parts = [*rng.sample(PARTS, rng.choice([0, 2, 8])), "Gain ", "one"]
    around = rng.choices(TAGS, k=rng.randrange(4))
    closed = around[::-1] if rng.random() < 0.9 else around
    last_line = [
        *(f"[{name}{value}]" for name, value in around),
        *rng.choices(parts, k=rng.choice([0, 0, 2])),
        *(f"[/{name}]" for name, _ in closed),
    ]
    return "".join([*rng.choices(parts, k=rng.randrange(9)), rng.choice(["", "\n", "\n\n---\n"]), *last_line])


def read(text):
    """Its blocks, and the names that were looked up, since a slip in one is reported."""
    asked = []
    names = tags.MarkupNames(
        is_icon=lambda name: asked.append(name) or name in ("coin", "small"),
        color={"red": "#ff0000"}.get,
        font={}.get,
        disc=lambda label: Symbol(label, ("#cccccc",)),
        points=10,
    )
    blocks = rich_markup.parse_rich(text, names)
    return changed(blocks, lambda each: each._replace(spans=[span for span in each.spans if span.text])), asked


def test_ordinary_rich_text_reads_as_any_other(monkeypatch):
    rng = random.Random(1)
    texts = [some_text(rng) for _ in range(600)]
    quickly = list(map(read, texts))
    monkeypatch.setattr(rich_markup, "_NO_MARKUP", NEVER)
    monkeypatch.setattr(rich_markup, "_MAY_BE_STRUCTURE", ALWAYS)
    monkeypatch.setattr(tags, "_WRAPPED", NEVER)
    monkeypatch.setattr(tags, "_OPENER", ALWAYS)
    assert quickly == list(map(read, texts))


def balanced_by_trying_every_width(words, lines):
    count, too_narrow, wide = len(lines), 0, max(width for _, width in lines)
    while count > 1 and wide - too_narrow > 0.05:
        room = (too_narrow + wide) / 2
        attempt = broken(words, room, Breaking.WHOLE_WORDS)
        widest = max(width for _, width in attempt)
        if len(attempt) <= count and widest <= room:
            lines, wide = attempt, widest
        else:
            too_narrow = room
    return lines


def test_no_width_that_balancing_skips_would_have_done():
    rng, face = random.Random(2), Typeface(FontBook())
    choices = ["a ", "draw ", "card ", "opponent ", "I ", "well-known ", "far    ", "so ! ", "dis\xadcard ", "W" * 12]
    for _ in range(300):
        text = "".join(rng.choices(choices[: rng.randint(2, 10)], k=rng.randint(2, 30)))
        words, _ = words_of(Paragraph((Span(text),), keeps_gaps=True), face, lambda name: 1)
        lines = broken(words, rng.uniform(4, 25), rng.choice(list(Breaking)))
        spelt = [
            [([word.pieces for word in line], width) for line, width in balance(words, lines)]
            for balance in (balanced, balanced_by_trying_every_width)
        ]
        assert spelt[0] == spelt[1], text


def test_only_a_hyphen_or_a_slash_ends_an_ascii_word():
    signs = [chr(code) for code in range(33, 127)]
    assert {before for before in signs for after in signs if breaks._ends_word(before, after, 3)} == {"-", "/"}
    assert breaks.stretches("well-known and/or it's") == [(0, 5), (5, 10), (11, 15), (15, 17), (18, 22)]


def test_a_word_that_was_met_before_is_the_word_that_would_be_made(monkeypatch):
    rng, face = random.Random(3), Typeface(FontBook())
    texts = ["é", "a ", "a", " ", "a   ", "a !", "x-ray "]
    finishes = [PLAIN, Finish(scale=0.8), Finish("red"), Finish("red", scale=1.0)]

    def some_span():
        return Span(rng.choice(texts), bold=rng.random() < 0.2, icon=rng.random() < 0.1, finish=rng.choice(finishes))

    paragraphs = [Paragraph(tuple(some_span() for _ in range(n % 4)), keeps_gaps=n % 3 > 0) for n in range(300)]
    remembered = [words_of(paragraph, face, lambda name: 1) for paragraph in paragraphs]
    monkeypatch.setattr(_Wording, "_usual_word", _Wording._word)
    made = [words_of(paragraph, face, lambda name: 1) for paragraph in paragraphs]
    assert remembered == made and repr(remembered) == repr(made)


def test_moving_words_between_lines_gives_what_setting_them_again_would(monkeypatch):
    rng, face = random.Random(4), Typeface(FontBook())
    choices = ["a ", "draw ", "opponent ", "so ! ", "dis\xadcard ", "W" * 12]

    def tidied(flow, width):
        fitted = flow.tidied(flow.fit(1, width, 30), width, 30, balance=True)
        return [(line.text(), *line[1:]) for line in fitted.lines]

    def some_flow():
        texts = ["".join(rng.choices(choices[: rng.randint(2, 6)], k=6)) for _ in range(2)]
        spans = tuple(Span(text, finish=Finish(scale=rng.choice([1, 1, 1.3]))) for text in texts)
        return Flow([Paragraph(spans, bullet=rng.random() < 0.3)], face)

    cases = [(some_flow(), rng.uniform(5, 20)) for _ in range(100)]
    moved = [tidied(*case) for case in cases]
    monkeypatch.setattr(Flow, "_evened", lambda flow, fitted: None)
    assert moved == [tidied(*case) for case in cases]
