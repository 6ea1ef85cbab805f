"""An SVG that is read once and then painted is the same as one whose colours were written into it."""

import random

from cardgen.art.svg_file import Svg
from cardgen.art.svg_stencil import ROLE
from cardgen.drawing.frame import Frame
from cardgen.model.problems import Problems

PAINTS = [
    "var(--main)",
    "var(--main, red)",
    "var(--edge, none)",
    "var(--edge, #ABC)",
    "#102030",
    "none",
    "currentColor",
]
PARTS = [
    '<rect width="9" height="5" fill="_" stroke="_" stroke-opacity="0.5"/>',
    '<g fill="_" opacity="0.5" transform="scale(2)"><path d="M0 0L5 5"/><circle r="3" stroke="_"/></g>',
    '<defs><path id="a" d="M0 0H4V4z" stroke="_"/></defs><use href="#a" x="2" fill="_"/>',
    '<circle r="4" fill="_" style="stroke: _"/>',
    '<linearGradient id="b"><stop stop-color="_"/></linearGradient><circle r="2" fill="url(#b)" stroke="_"/>',
]


def test_painting_a_stencil_agrees_with_reading_each_coloring(tmp_path):
    rng, vectors = random.Random(1), 0

    def opened(body):
        (tmp_path / "art.svg").write_text(f'<svg viewBox="0 0 20 20">{body}</svg>')
        return Svg(tmp_path / "art.svg", Problems())

    for _ in range(50):
        first, *rest = "".join(rng.sample(PARTS, 2)).split("_")
        body = first + "".join(rng.choice(PAINTS) + after for after in rest)
        svg = opened(body)
        for roles in ({"main": "#ff0000", "edge": "#102030"}, {"main": "#102030"}, {}):
            written = ROLE.sub(lambda role, roles=roles: roles.get(role[1]) or role[2] or "#00ff00", body)
            got, wanted = (each.drawn(roles.get, "#00ff00") for each in (svg, opened(written)))
            assert type(got) is type(wanted), body
            if isinstance(got, Frame):
                assert got.look == wanted.look, body
                vectors += 1
    assert vectors > 75


def test_a_role_that_the_palette_lacks_takes_the_color_of_each_element(tmp_path):
    (tmp_path / "art.svg").write_text('<svg viewBox="0 0 9 9"><circle r="4" fill="var(--unknown)"/></svg>')
    svg = Svg(tmp_path / "art.svg", Problems())
    for color in ("#ff0000", "#0000ff"):
        assert [shape.fill for shape in svg.drawn({}.get, color).items] == [color]
