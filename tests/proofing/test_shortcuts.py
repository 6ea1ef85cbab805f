"""What proofing passes over, because it has seen the like or can tell at a glance, holds no fault."""

import random

from cardgen.proofing import texts
from cardgen.proofing.marks import TextMark

CARDS = str([{"name": f"N{n}", "fields": {"cost": "187"[n % 3], "word": ["COST", "to"][n // 4]}} for n in range(8)])


def badge(seed):
    """A numeral on a disc, with words that lie near it or on it."""
    chance = random.Random(seed)
    inks = [chance.choice(["white", "white", "'#444'", "gold"]) for _ in range(3)]
    boxes = [f"left: {chance.randint(20, 25)}, top: {chance.uniform(12, 19):.1f}, height: 5" for _ in range(2)]
    numeral = f"size: {chance.choice([12, 26, 30])}pt, color: {inks[0]}, box: {{left: 22, top: 10, height: 14}}"
    return f"""
        elements:
          disc: {{shape: circle, fill: '#222', stroke: white, box: {{top: 4, width: 30, height: 30}}}}
          badge:
            elements:
              numeral: {{text: '{{{{ cost }}}}', {numeral}}}
              label: {{text: '{{{{ word }}}}', size: 6pt, color: {inks[1]}, box: {{{boxes[0]}}}}}
          title: {{text: '{{{{ name }}}}', size: 8pt, color: {inks[2]}, box: {{{boxes[1]}}}}}
    """


def test_texts_get_the_verdicts_of_the_long_way(proofed, monkeypatch):
    quick = [proofed(badge(seed), CARDS)[1] for seed in range(8)]
    monkeypatch.setattr(texts, "_may_overlap_any", lambda *_: True)
    monkeypatch.setattr(TextMark, "may_ink", lambda *_: True)
    assert [proofed(badge(seed), CARDS)[1] for seed in range(8)] == quick
    assert {"text-overlap", "text-faint"} <= {problem.code for problems in quick for problem in problems}


def test_a_picture_at_the_edge_is_judged_with_its_own_copies(proofed):
    """Both cards have the very same first picture, which is off the piece; one of them has another that is on it."""
    pips = "{image: slab, repeat: '{{ k }}', direction: stack, box: {left: '{{ 35 * n - 45 }}', width: 4, height: 4}}"
    cards = "[{name: A, fields: {k: 2}}, {name: B, fields: {k: 1}}]"
    _, problems = proofed(f"elements: {{pips: {pips}}}", cards)
    [problem] = problems
    assert (problem.code, problem.level, len(problem.cards)) == ("picture-off-piece", "warning", 1)
