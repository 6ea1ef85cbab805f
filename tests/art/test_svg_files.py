"""SVG as a designer meets it: parts, icons, what cannot be drawn, links and limits."""

import base64
import gzip
import io
import re
import signal
import sys
import threading
from pathlib import Path
from urllib.parse import quote

import pikepdf
import pytest
from PIL import Image, ImageDraw
from support import BLUE, GREEN, RED, colour_box, files_of, page_pixels, write

from cardgen.art import rasteriser
from cardgen.art.library import PictureLibrary
from cardgen.art.pixels import thumbnail
from cardgen.art.svg_file import Svg
from cardgen.model.problems import CardgenError, Problems

LAYOUT = """
    elements:
      ground: {shape: rectangle, fill: '#0f0'}
      art: {image: '{{ image }}', box: {left: 10, top: 10, width: 40, height: 40}}
"""
ICON = LAYOUT.replace("image: '", "color: '#f00', icon: '")
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 100 100">{}</svg>'
)
NEEDS_PIXELS = '<mask id="m"/><rect x="25" y="25" width="1" height="1" mask="url(#m)"/>'


def near(*values):
    return pytest.approx(values, abs=0.6)


def shown(draw, body, name="a.svg", layout=LAYOUT, **options):
    write("game/a.svg", SVG.format(body))
    return draw(layout, f"{{name: A, image: '{name}'}}", **options)


def has_pixels(pdf):
    with pikepdf.open(pdf) as document:
        return any(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in document.objects)


def read(body, whole=SVG):
    """The colour in its middle, and what is said of it."""
    problems = Problems()
    svg = Svg(write("a.svg", whole.format(body)), problems)
    middle = thumbnail(svg.rasterised(lambda role: None, "#000000"), 16).getpixel((8, 8))
    return middle[:3] if middle[3] else None, [f"{problem.level}: {problem.message}" for problem in problems]


def test_svg_art_takes_the_palette_and_stays_vector(draw):
    drawn = shown(draw, '<rect width="100" height="50" fill="var(--main, #00f)"/>', "a", spec="palette: {main: '#f00'}")
    assert (drawn.box(RED), has_pixels(drawn.pdf)) == (near(10, 10, 50, 30), False)


def test_svg_beyond_pdf_is_rasterised_rightly_even_in_inches(draw):
    body = '<mask id="m"><rect width=".7" height="1.4" fill="#fff"/></mask><rect width="1.4" height="1.4" fill="red" mask="url(#m)"/>'
    write("game/a.svg", SVG.format(body).replace("100 100", "1.4 1.4"))
    drawn = draw(LAYOUT, "{name: A, image: a.svg}")
    assert (drawn.box(RED), drawn.at(40, 30)) == (near(10, 10, 30, 50), GREEN)


PATCH = '<rect x="25" y="25" width="25" height="25" fill="red"/>'
OTHER = '<rect id="other" x="50" y="50" width="50" height="50" fill="blue"/>'
IN_PLACE, CUT_OUT = near(20, 20, 30, 30), near(10, 10, 50, 50)


@pytest.mark.parametrize(
    ("body", "part", "place"),
    [
        (f'<g transform="translate(300)" fill="red"><g id="p">{PATCH.replace("fill", "data-fill")}</g></g>', "p", CUT_OUT),
        (f'<g id="p">{PATCH}{NEEDS_PIXELS}</g>', "p", CUT_OUT),
        ('<style>.a{fill:red}</style><defs><path id="q" class="a" d="M0 0h9v9H0z"/></defs><use id="p" href="#q"/>', "p", CUT_OUT),
        (f'<defs><symbol id="p" viewBox="25 25 50 50">{PATCH}</symbol></defs>', "p", near(10, 10, 30, 30)),
        (f'<g id="g7" inkscape:groupmode="layer" inkscape:label="Red / 1" style="display:none">{PATCH}</g>', "Red / 1", IN_PLACE),
        (f'<g id="Red_patch" data-name="Red patch">{PATCH}{NEEDS_PIXELS}</g>', "red patch", IN_PLACE),
        (f'<!-- Generator: Adobe Illustrator --><g id="_x32__coins">{PATCH}</g>', "2 coins", IN_PLACE),
    ],
    ids=["group", "rasterised", "use", "symbol", "inkscape", "illustrator", "older-illustrator"],
)  # fmt: skip
def test_a_layer_keeps_its_place_and_any_other_part_is_cut_out(draw, body, part, place):
    drawn = shown(draw, body + OTHER, f"a.svg#{part}")
    assert (drawn.box(RED), drawn.box(BLUE), drawn.err) == (place, None, "")


def test_a_part_that_is_unknown_empty_or_twice_there_is_an_error_where_it_is_named(draw):
    body = f'<g id="frame">{PATCH}</g><path id="void"/><g id="a" data-name="twin"/><g id="b" data-name="twin"/>'
    said = {part: shown(draw, body, f"a.svg#{part}").err for part in ("fram", "void", "twin")}
    assert "face.yaml:3: " in said["fram"] and 'a.svg has no part "fram"; did you mean "frame"?' in said["fram"]
    assert "nothing that can be drawn" in said["void"] and 'use its id: "a", "b"' in said["twin"]


def test_a_part_serves_wherever_a_picture_is_named(cli):
    cards = '<rect id="f" width="60" height="80" fill="red"/><rect id="b" x="70" width="60" height="80" fill="blue"/>'
    write("game/art/s.svg", SVG.format(f'{cards}<circle id="dot" r="9" fill="#0f0"/>'))
    write(
        "game/l.yaml",
        """elements: {t: {text: "[s.svg#dot]", size: 40pt, when: "has_art('s.svg#dot') and not has_art('s.svg#no')"}}""",
    )
    write("game/rules.md", "# Rules\n\nA beats B.\n\n![](s.svg#dot)")
    write(
        "game/game.yaml",
        "format: 1\nrulebook: rules.md\ndecks: {d: {size: 60x80mm, back: s.svg#b, cards: [{name: A, front: s.svg#f}, {name: B, layout: l}]}}",
    )
    ran = cli("build", "game", "--only", "sheets,rules", "--strict")
    assert ran.status == 0, ran.err
    fronts, backs = page_pixels(files_of("output/game", "sheets")[0], 1)[-2:]
    [rules] = page_pixels(files_of("output/game", "rules")[0], 1)
    assert all([colour_box(fronts, RED), colour_box(fronts, GREEN), colour_box(backs, BLUE), colour_box(rules, GREEN)])


PEAK = '<path fill="{}" d="M50 10 90 90H10z"/>'


@pytest.mark.parametrize(
    ("body", "is_vector"),
    [
        ('<path d="M0 0h100v100H0z"/>' + PEAK.format("#fff"), True),
        (f'<g transform="scale(2)"><rect width="50" height="50" rx="6" fill="#fff"/></g><g>{PEAK.format("#000")}</g>', True),
        ('<path d="M0 0h100v100H0z" fill-opacity="0"/>' + PEAK.format("#000"), True),
        ('<path d="M0 0h100v100H0z"/>' + PEAK.format("#fff") + NEEDS_PIXELS, False),
    ],
)  # fmt: skip
def test_an_icon_that_is_a_sign_on_a_square_prints_as_the_sign(draw, body, is_vector):
    drawn = shown(draw, body, layout=ICON)
    assert (drawn.at(30, 35), drawn.at(15, 15), has_pixels(drawn.pdf)) == (RED, GREEN, not is_vector)


def test_a_sign_keeps_its_holes_and_a_frame_is_no_square(draw):
    eye = shown(draw, f'<path d="M0 0h100v100H0z"/>{PEAK.format("#fff")}<circle cx="50" cy="62" r="9"/>', layout=ICON)
    assert (eye.at(30, 35), eye.at(30, 43), eye.at(15, 15)) == (GREEN, RED, GREEN)
    framed = shown(draw, f'<path d="M0 0h100v100H0zM5 5v90h90V5z"/>{PEAK.format("gold")}', layout=ICON)
    assert (framed.at(11, 30), framed.at(15, 15), framed.at(30, 35)) == (RED, GREEN, RED)


@pytest.mark.parametrize(("name", "ground", "sign"), [("a.png", "black", "white"), ("a.jpg", "white", "navy")])
def test_so_does_a_picture_file_but_not_a_photograph(draw, name, ground, sign):
    Path("game").mkdir()
    image = Image.new("RGB", (300, 300), ground)
    ImageDraw.Draw(image).polygon([(150, 30), (270, 270), (30, 270)], sign)
    image.save(f"game/{name}")
    drawn = draw(ICON, f"{{name: A, image: {name}}}")
    assert [*drawn.at(30, 35), *drawn.at(15, 15)] == pytest.approx([*RED, *GREEN], abs=8)
    image.paste(Image.linear_gradient("L"), (22, 22))
    image.save(f"game/{name}")
    assert draw(ICON, f"{{name: A, image: {name}}}").at(30, 30) == pytest.approx((128, 128, 128), abs=6)


FLOWED = '<flowRoot {}><flowRegion><rect width="80" height="80"/></flowRegion><flowPara>{}</flowPara></flowRoot>'
HTML = '<foreignObject width="80" height="80"><p xmlns="http://www.w3.org/1999/xhtml">Draw two.</p></foreignObject>'


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (FLOWED.format("", "Draw two."), 'warning: its flowed text "Draw two." cannot be drawn'),
        (f'<defs><g id="t">{FLOWED.format("", "Draw two.")}</g></defs><use href="#t"/>', "warning: its flowed text"),
        (HTML, 'warning: its HTML text "Draw two."'),
        ('<text style="shape-inside:url(#r)">Draw two.</text>', "warning: its text"),
        ('<meshgradient id="g"/><rect width="9" height="9" style="fill:url(#g)"/>', "warning: its mesh gradient"),
        ('<image width="9" height="9" href="data:image/png;base64,AAAA"/>', "warning: a picture in it is damaged"),
        (FLOWED.format("", " "), ""),
        (FLOWED.format('transform="translate(-200)"', "A note beside the page"), ""),
        (f'<g style="display:none">{FLOWED.format("", "Old")}<image href="sketch.png"/></g>', ""),
        (f'<switch>{HTML}<path d="M0 0h9v9z"/></switch>', ""),
        ('<meshgradient id="unused"/><a href="https://example.org/"><path d="M0 0h9v9z"/></a>', ""),
    ],
    ids=range(11),
)
def test_what_cannot_be_drawn_is_a_warning_unless_it_would_not_be_seen(body, said):
    problems = Problems()
    Svg(write("a.svg", SVG.format(body)), problems)
    told = [f"{problem.level}: {problem.message}"[: len(said) or None] for problem in problems]
    assert told == ([said] if said else [])


def encoded(kind, mode="RGB", color=BLUE):
    data = io.BytesIO()
    Image.new(mode, (4, 4), color).save(data, kind, lossless=True)
    return data.getvalue()


def link(label, data):
    return f"data:{label};base64,{base64.b64encode(data).decode()}"


IMAGE = '<image width="100" height="100" xlink:href="{}"/>'
FILTER = '<filter id="f"><feImage href="{}"/></filter><rect width="100" height="100" filter="url(#f)"/>'
INNER = SVG.format('<rect width="100" height="100" fill="blue"/>')


@pytest.mark.parametrize(
    "href",
    [
        link("img/png", encoded("PNG")),
        link("image/png", encoded("JPEG")),
        link("application/octet-stream", encoded("WEBP")),
        link("image/bmp", encoded("BMP")),
        link("image/png;charset=utf-8", encoded("PNG")).replace("data", " DATA").replace("AAAA", "AA&#10;AA"),
        link("image/svg+xml", gzip.compress(INNER.encode())),
        f"data:image/svg+xml;utf8,{quote(INNER)}",
    ],
    ids=range(7),
)
def test_an_embedded_picture_prints_whatever_its_label(href):
    assert read(IMAGE.format(href)) == (pytest.approx(BLUE, abs=3), [])


def test_no_link_of_any_spelling_reaches_a_file(tmp_path, monkeypatch):
    Image.new("RGB", (4, 4), RED).save("mine.png")
    write("mine.css", "rect {fill: red}")
    write("mine.svg", SVG.format('<rect id="r" width="100" height="100" fill="red"/>'))
    Path("#").mkdir()
    mine = str(tmp_path / "mine.png")
    spellings = [mine, "mine.png", "#/../mine.png", f" {mine}", Path(mine).as_uri(), "data:/../mine.png", "mine.svg"]
    bodies = [form.format(href) for href in spellings for form in (IMAGE, FILTER, IMAGE.replace("xlink:", ""))]
    bodies += [IMAGE.format(link("image/svg+xml", SVG.format(body).encode())) for body in bodies[:3]]
    bodies += [
        '<g id="/../mine.png"/>' + FILTER.format("#/../mine.png"),
        '<use href="mine.svg#r"/>',
        '<rect width="100" height="100" fill="url(mine.svg#r)"/>',
        '<style>@import url("mine.css");</style><rect width="100" height="100"/>',
    ]
    for body in bodies:
        color, told = read(body)
        assert color != RED and told, body
    by_entity = f'<!DOCTYPE svg [<!ENTITY e "{mine}">]>{SVG}'
    assert read(IMAGE.format("&e;"), by_entity)[0] is None
    with pytest.raises(CardgenError, match="is not valid SVG"):
        read("&e;", by_entity.replace("ENTITY e", "ENTITY e SYSTEM"))


def test_resvg_finds_no_file_even_if_a_link_were_left_in():
    Image.new("RGB", (4, 4), RED).save("mine.png")
    assert rasteriser.rasterised(SVG.format(IMAGE.format("mine.png")), (8, 8)).getbbox() is None


ENDLESS = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="99999999"/></filter><rect width="90" height="90" filter="url(#f)"/>'


def test_too_slow_a_drawing_is_an_error_that_names_it_and_the_next_one_prints(draw, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rasteriser, "SVG_SECONDS", rasteriser.SVG_SECONDS._replace(most=0.2))
        slow = shown(draw, ENDLESS)
    assert slow.status == 2 and "a.svg: over the limit of 0.2 seconds" in slow.err
    assert not list(Path("output").rglob("*.pdf"))
    assert shown(draw, PATCH + NEEDS_PIXELS).box(RED)


@pytest.mark.parametrize("watched", [True, False] if sys.platform == "linux" else [True])
def test_so_is_one_that_takes_too_much_memory(monkeypatch, watched):
    if watched:  # as on macOS and Windows, where the process cannot limit itself
        rasteriser.rasterised(SVG.format(""), (1, 1))
        monkeypatch.setattr(rasteriser, "_SYSTEM_LIMITS_MEMORY", False)
    else:
        rasteriser.end_idle_processes()
    monkeypatch.setattr(rasteriser, "SVG_MEMORY", rasteriser.SVG_MEMORY._replace(most=100))
    layers = '<g opacity=".9"><rect width="100" height="100"/>' * 40 + "</g>" * 40
    with pytest.raises(ValueError, match="over the limit of 100 MB"):
        rasteriser.rasterised(SVG.format(layers), (2000, 2000))


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_ctrl_c_ends_the_drawing(draw, monkeypatch):
    started, answer = [], rasteriser._Process.answer

    def interrupted(process, *task):
        started.append(process)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return answer(process, *task)

    monkeypatch.setattr(rasteriser._Process, "answer", interrupted)
    monkeypatch.setattr(rasteriser, "SVG_SECONDS", rasteriser.SVG_SECONDS._replace(most=3600))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert shown(draw, ENDLESS).status == 130
    finally:
        signal.signal(signal.SIGINT, handler)
    started[0]._child.wait(60)  # a thread that was only just starting is not waited for, and ends it a moment later
    assert [process.is_alive for process in started] == [False]


def test_a_sign_on_a_black_disc_prints_as_the_sign_but_a_ball_stays_whole(draw):
    peak = '<path d="M50 20L75 75H25z" fill="#fff"/>'
    for detail in ("", '<circle cx="50" cy="70" r="3"/>'):
        sign = shown(draw, f'<circle cx="50" cy="50" r="50"/>{peak}{detail}', layout=ICON)
        assert (sign.at(30, 30), sign.at(14, 30)) == (RED, GREEN)
    ball = shown(draw, f'<circle cx="50" cy="50" r="50" fill="blue"/>{peak}', layout=ICON)
    assert (ball.at(30, 30), ball.at(14, 30)) == (RED, RED)


def test_what_is_left_out_is_named_at_its_line(draw):
    drawn = shown(draw, '\n<image href="a.png"/>\n<image href="a.png"/>\n<flowRoot><flowPara>Hi</flowPara></flowRoot>')
    assert re.findall(r"svg:(\d+): warning: its (\w+)", drawn.err) == [("2", "link"), ("4", "flowed")]


@pytest.mark.parametrize("name", ["a.svg/", "./a.svg", "a.svg\\"])
def test_a_stray_slash_does_not_lose_a_picture(tmp_path, name):
    (tmp_path / "a.svg").write_text(SVG.format(""))
    assert PictureLibrary((tmp_path,), Problems()).find(name) == tmp_path / "a.svg"
