"""Past a limit there is a message with the file's name and exit status 2, and a game cannot run code."""

import struct
import zlib
from pathlib import Path

import pytest
from support import write

DECK = "format: 1\ndecks: {cards: {cards: [%s]}}\n"
ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (DECK % "{name: A, count: 1000000000}", "limit of 100,000"),
        (DECK % "{each: {name: [1..99]}, count: 99999}", "limit of 100,000"),
        (DECK % "{each: {a: [1..999], b: [1..999], c: [1..999]}}", "limit of 20,000"),
        (
            DECK % "{each: {a: [1..999]}, cards: [{each: {b: [1..999]}, cards: [{each: {c: [1..999]}}]}]}",
            "limit of 20,000",
        ),
        (DECK % "{each: {a: [1..999999999]}}", "limit of 20,000"),
        ("format: 1\ndecks: " + "[" * 50_000, "limit of 40"),
        (ALIASES, "limit of 300,000"),
        ("a: &a [*a]", "no earlier value"),
        ("", "empty"),
        ("# only a comment", "empty"),
        ("format: 99\nsurprise: yes", "reads format 1"),
        ("#" * 10_000_001, "limit of 10,000,000"),
        (DECK % "A" + "board: {grid: [%s], cells: {a: {}}}" % ", ".join(["a " * 60] * 60), "limit of 2,500"),
        (DECK % ("{name: A, text: %s}" % ("a" * 30_000)), "limit of 20,000"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_spec_past_a_limit(cli, text, said):
    ran = cli("build", write("big.yaml", text))
    assert ran.status == 2 and said in ran.err and "big.yaml" in ran.err, ran.err


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--dpi", "100000"), "limit of 2,400"),
        (("--paper", "50x50mm"), "too small"),
        (("--count", "0=1000000000"), "limit of 100,000"),
        (("--size", "99999x99999mm"), "limit of 5,000"),
        (("--size", "4000x4000mm", "--only", "png"), "limit of 120,000,000"),
    ],
)
def test_an_option_past_a_limit(cli, options, said):
    ran = cli("build", write("g.yaml", DECK % "{name: 0}"), *options)
    assert ran.status == 2 and said in ran.err, ran.err


def test_a_huge_picture_is_refused_unread(draw):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    Path("game").mkdir()
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 60_000, 60_000, 8, 2, 0, 0, 0))
    Path("game/a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b""))
    assert "a.png: over the limit of 120,000,000 pixels" in draw("extends: default", "{name: A, image: a.png}").err


def test_an_svg_that_multiplies_itself_is_refused(draw):
    groups = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
    write("game/a.svg", f'<svg viewBox="0 0 9 9"><path id="g0" d="M0 0h9v9z"/>{groups}</svg>')
    assert "a.svg: over the limit of 100,000 elements" in draw("extends: default", "{name: A, image: a.svg}").err


@pytest.mark.parametrize(
    "element",
    [
        "{shape: star, repeat: 90000}",
        "{repeat: 500, elements: {a: {repeat: 500, elements: {b: {repeat: 500, shape: star}}}}}",
        "{pattern: star, tile: 0.06}",
        "{text: '{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}'}",
        "{text: '{{ range(10 ** 12) | list }}'}",
        "{text: '{{ 9 ** 9 ** 9 }}'}",
        "{text: \"{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 50 + '"}',
        "{text: '{% set a = [1] %}" + "{% set a = [a, a] %}" * 50 + "{{ a }}'}",
        "{text: '{% macro m(n) %}{{ m(n) }}{{ m(n) }}{% endmacro %}{{ m(1) }}'}",
    ],
    ids=lambda value: value[:40],
)
def test_a_layout_past_a_limit(draw, element):
    drawn = draw(f"elements:\n  it: {element}")
    assert drawn.status == 2 and "face.yaml:2" in drawn.err and "limit" in drawn.err, drawn.err


@pytest.mark.parametrize(
    "expression",
    [
        "name.__class__",
        "name['__class__']",
        "has_art.__self__",
        "range.__globals__",
        "name | attr('__class__')",
        "'{0.__class__}'.format(name)",
        "[name] | map(attribute='__class__') | first",
        "name.center(2000000000)",
        "'x' * 2000000000",
        "'%2000000000s' % name",
        "lipsum(99999999)",
    ],
)
def test_a_template_cannot_reach_into_python(draw, expression):
    drawn = draw(f'elements:\n  it: {{text: "{{{{ {expression} }}}}"}}')
    assert drawn.status == 2 and "face.yaml:2" in drawn.err
