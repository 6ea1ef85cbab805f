"""What stays vector must look as a full renderer draws it, and what goes to that renderer must too."""

import io
import re

import numpy
import pytest
import resvg_py
from PIL import Image
from support import ROOT, write

from cardgen.art.svg_file import Svg
from cardgen.drawing.frame import Frame, Picture
from cardgen.geometry.plane import Rect
from cardgen.model.problems import Problems
from cardgen.products.outputs import Page
from cardgen.render.pdf import pdf_bytes
from cardgen.render.raster import png_bytes

BOX = '<rect x="20" y="20" width="60" height="60" {}/>'
POINT = '<path d="M10 40L60 50L10 60" fill="none" stroke="#000" stroke-width="12" {}/>'
RING = '<clipPath id="c"><path d="M10 10H90V90H10Z{}"/></clipPath><rect width="100" height="100" clip-path="url(#c)"/>'
FADE = '<linearGradient id="g" {}><stop stop-color="red"/><stop offset="1" stop-color="{}"/></linearGradient>'
FADED = BOX.format('fill="url(#g)"')
WIDE = '<ellipse cx="50" cy="50" rx="90" ry="40" fill="green"/>'

# The root's own attributes, and what it holds.
VECTOR = [
    ("", '<path d="M10 50a30 15 30 1150 10A9 9 0 0 0 80 90Q95 60 70 40T60 5s-20 30-40 10h-9v9zl5 40 30-3z" fill-rule="evenodd"/>'),
    ("", '<g opacity=".5" transform="rotate(20 50 50) skewX(9)"><rect width="60" height="60" rx="9"/><circle cx="60" cy="60" r="30"/></g>'),
    ("", FADE.format('x2="0" y2="80%"', "blue") + '<ellipse cx="50" cy="50" rx="45" ry="30" fill="url(#g)" stroke="#000" stroke-width="5" stroke-dasharray="9 4"/>'),
    ("", '<radialGradient id="g" fx=".3"><stop stop-color="#ff0"/><stop offset="1"/></radialGradient><path id="p" d="M0 0H60V40z" fill="url(#g)"/>'
         '<clipPath id="c"><circle cx="30" cy="10" r="25"/></clipPath><g transform="translate(30,50)" clip-path="url(#c)"><use href="#p" x="3"/></g>'),
    ("", BOX.format('style="/* a */fill:green"')),
    ("", BOX.format('fill="red" stroke="blue" stroke-width="30" stroke-opacity=".4"')),
    ("", BOX.format('stroke="blue" stroke-width="9" stroke-miterlimit="10"')),
    ('style="fill-rule:evenodd;clip-rule:evenodd"', RING.format("")),
    ('clip-rule="evenodd"', RING.format("M30 30V70H70V30Z")),
    ("", "<style>.a{fill:#f00}.a,.b{stroke:#00f;stroke-width:8px;stroke-miterlimit:10}</style>" + BOX.format('class="a" fill="green"')),
    ("", "<style><![CDATA[ /* } */ .b{fill:red} .a{fill:blue} rect{fill:green} ]]></style>" + BOX.format('class="a b"')),
    ("", "<style>#i{fill:red;opacity:.5}.a{fill:blue}</style>" + BOX.format('id="i" class="a" style="opacity:1"')),
    ("", "<style>.off{display:none}.g{fill:url(#g)}</style>" + FADE.format("", "blue") + BOX.format('class="g"') + '<text class="off">A</text>'),
    ('version="1.1" xml:space="preserve" data-name="A" aria-hidden="true" style="enable-background:new 0 0 9 9" xmlns:i="urn:i" i:label="A"',
     BOX.format('style="font-family:Sans;marker:none;paint-order:normal;-inkscape-stroke:none;overflow:visible"')),
    ('width="200" height="100"', WIDE),
    ('width="200" height="100"', BOX.format("")),
    ('width="200" height="100" preserveAspectRatio="none"', BOX.format("")),
    ('width="200" height="100" preserveAspectRatio="xMaxYMin slice"', BOX.format("")),
    ('width="100" height="200" preserveAspectRatio="xMinYMax"', BOX.format("")),
]  # fmt: skip
BEYOND = [
    ("", POINT.format('stroke-miterlimit="10"')),
    ("", BOX.format('fill="none" stroke="red" stroke-width="20" stroke-miterlimit="1"')),
    ('style="clip-rule:evenodd"', RING.format("M30 30H70V70H30Z")),
    ("", RING.format("").replace("<path", '<circle r="50" display="none"/><path')),
    ("", RING.format("").replace("<rect", '<defs><rect id="r" width="70" height="70"/></defs><use href="#r" x="30"').replace(' width="100" height="100"', "")),
    ("", BOX.format('systemLanguage="xx"') + POINT.format("")),
    ("", BOX.format('fill="f00"')),
    ("", BOX.format('fill="red" a-future-attribute="1"')),
    ("", BOX.format('id="a" fill="red"') + '<circle id="a" r="9"/><use href="#a" x="9"/>'),
    ("", '<path d="M50 50z" stroke="red" stroke-width="40" stroke-linecap="square"/>'),
    ("", '<path d="M50 50h-25a25 25 0 1 -1 25 25z"/>' + POINT.format("")),
    ("", '<circle cx=".0052" cy=".0048" r=".0033" transform="scale(10000)"/>'),
    ("", "<style>g > rect{fill:red}</style><g>" + BOX.format("") + "</g>"),
    ("", "<style>rect{fill:red!important}.a{fill:blue}</style>" + BOX.format('class="a"')),
    ("", FADE.format('x2="0"', "blue") + FADED),
    ('transform="rotate(20)" width="100" height="100"', BOX.format("")),
    ('width="200" height="100"', '<mask id="m"><rect x="-50" width="200%" height="50%" fill="#fff"/></mask>' + WIDE.replace("/>", ' mask="url(#m)"/>')),
]  # fmt: skip


def drawn(path):
    return Svg(path, Problems()).drawn(lambda role: "#3366aa", "#aa3333")


def file_of(root, body):
    return write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {root}>{body}</svg>')


def difference_from_resvg(path, drawing, width=240, blur=4):
    text = re.sub(r"var\([^)]*\)", "#3366aa", path.read_text(encoding="utf-8")).replace("currentColor", "#aa3333")
    if "width=" not in re.search(r"<svg[^>]*>", text)[0]:  # resvg would round a small viewBox to whole pixels
        text = text.replace("<svg", f'<svg width="{drawing.size[0] * 100}" height="{drawing.size[1] * 100}"', 1)
    theirs = Image.open(
        io.BytesIO(resvg_py.svg_to_bytes(text, width=width, background="white", skip_system_fonts=True))
    )
    page = Rect(0, 0, *theirs.size)
    box = page.fitted(drawing.size[0] / drawing.size[1])
    item = drawing.at(box) if isinstance(drawing, Frame) else Picture(drawing, box, 20)
    [ours] = png_bytes(pdf_bytes([Page(Frame(theirs.size, [item]))]), [(0, theirs.size, 72)])
    pictures = [numpy.array(image.convert("RGB").reduce(blur), int) for image in (theirs, Image.open(io.BytesIO(ours)))]
    return (abs(pictures[0] - pictures[1]).max(axis=2) > 64).mean()


@pytest.mark.parametrize(("root", "body"), VECTOR, ids=range(len(VECTOR)))
def test_what_maps_exactly_stays_vector(root, body):
    path = file_of(root, body)
    assert isinstance(drawn(path), Frame)
    assert difference_from_resvg(path, drawn(path)) < 0.004


@pytest.mark.parametrize(("root", "body"), BEYOND, ids=range(len(BEYOND)))
def test_all_else_is_rasterised(root, body):
    path = file_of(root, body)
    assert not isinstance(drawn(path), Frame)
    assert difference_from_resvg(path, drawn(path)) < 0.004


def test_all_bundled_art_is_vector_and_matches_a_full_renderer():
    folders = (ROOT / "data", ROOT / "templates")
    art = {path: drawn(path) for folder in folders for path in folder.rglob("*.svg") if "page" not in path.parts}
    assert len(art) > 50
    assert [path.name for path, drawing in art.items() if not isinstance(drawing, Frame)] == []
    assert [path.name for path, drawing in art.items() if difference_from_resvg(path, drawing, 200, 2) > 0.02] == []
