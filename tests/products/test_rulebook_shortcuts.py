"""Kept Markdown, and columns that are tried only where they can start, give what the long way gives."""

import random

from cardgen.products.rulebook import markdown, pages
from cardgen.products.rulebook.strips import Strip
from cardgen.render.cache import Cache

TEXT = "# A\n\n3. *b* ![c **d**](e%20f.png)\n   > [g](h)\n\n| i | j |\n|--:|---|\n| k |\n\n```\nl\n```\n"


def test_markdown_is_parsed_again_only_when_it_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path))
    first = markdown.Markdown(Cache(), "rules")
    tokens = first.tokens(TEXT)
    first.keep()
    second = markdown.Markdown(Cache(), "rules")
    assert second.tokens(TEXT.replace("A", "Z"))[1].content == "Z"
    monkeypatch.delattr(markdown, "_parser")
    assert second.tokens(TEXT) == tokens


def test_columns_end_where_it_costs_least():
    def ways(strips, start, heights):
        if start == len(strips):
            yield 0, []
            return
        for cost, end in pages._endings(strips, start, heights[0]):
            for rest, ends in ways(strips, end, heights[1:] or heights):
                yield 25 + cost + rest, [end, *ends]

    rng = random.Random(1)
    for _ in range(60):
        strips = [Strip(rng.uniform(2, 14), (), rng.random(), rng.uniform(0, 70)) for _ in range(rng.randrange(9))]
        heights = [12] * rng.randrange(3) + [25]
        assert pages._column_ends(strips, heights, 25) == min(ways(strips, 0, heights))[1]
