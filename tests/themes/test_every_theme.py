"""What every bundled theme must do. A new folder in templates/themes is tested here by being there."""

import json
import math
import re
from pathlib import Path

import pytest
from PIL import Image, ImageColor
from support import files_of, ink_coverage, manifest, page_pixels, page_texts, pdf_text, write

import cardgen
from cardgen.reading.themes import bundled_themes

TABLES = Path(__file__).parent / "tables"
THEMES = [theme.name for theme in bundled_themes()]
SIZES = {"mini": "mini", "poker": "poker", "tarot": "tarot", "square": "square", "wide": "88.9x63.5mm"}
every_theme = pytest.mark.parametrize("theme", THEMES)


def deck(table, size="poker"):
    return f"{{table: {json.dumps(str(TABLES / table))}, size: {size}}}"


def letters(text):
    return re.sub(r"\W", "", text).lower()


def test_the_themes_are_listed(cli):
    listed = json.loads(cli("themes", "--json").out)
    assert {theme["name"] for theme in listed} == {
        "modern",
        "fantasy",
        "space",
        "storybook",
        "party",
        "playing",
        "plain",
    }
    assert len({theme["description"] for theme in listed}) == len(listed)


@every_theme
def test_nothing_is_lost_or_unreadable_at_any_size(cli, theme):
    decks = "".join(f"  {name}: {deck('extremes.csv', size)}\n" for name, size in SIZES.items())
    write("g/game.yaml", f"format: 1\nversion: '0.3'\nstamp: version\ntheme: {theme}\ndecks:\n{decks}")
    ran = cli("export", "g", "--to", "pdf", "--strict")
    assert ran.status == 0 and "the layout does not print" not in ran.err, ran.err
    wanted = (
        "Keeper of the Drowned Lighthouse", "Coast", "Spirit", "10", "Attack", "12", "Defence", "Health", "15", "Speed", "Weight", "Slots",
        "When this enters play", "every card beneath it", "The lamp still turns", "Model-drawn", "Core", "Shore", "v0.3",
    )  # fmt: skip
    for pdf in files_of("output/g", "export"):
        pages = list(map(letters, page_texts(pdf)))
        assert [words for words in wanted if letters(words) not in pages[4]] == [], pdf
        assert "neverprint" not in "".join(pages)


@every_theme
def test_a_whole_game_passes_in_low_ink_and_takes_less(cli, theme):
    decks = "".join(f"  {name}: {deck(name + '.csv')}\n" for name in ("playtest", "fleet", "farm", "prompts", "suits"))
    write(
        "g/game.yaml",
        f"format: 1\ntitle: Tide Pool\ntheme: {theme}\ndecks:\n{decks}  tokens: {deck('tokens.csv', '25x25mm')}",
    )
    for ink in ("full", "low"):
        ran = cli(
            "build", "g", "--only", "sheets,box,guide", "--count", "[name!=]=1", "--ink", ink, "--out", ink, "--strict"
        )
        assert ran.status == 0, ran.err
    full, low = (ink_coverage(files_of(f"{ink}/g", "sheets")[0]) for ink in ("full", "low"))
    assert low < 0.1 and low < 0.75 * full
    backs = {deck["name"]: len({card["look"] for card in deck["cards"]}) for deck in manifest("full/g")["decks"]}
    assert backs["tokens"] == 4


def test_the_themes_differ_in_type_and_in_every_part(cli):
    cli("new", "g")
    parts = []
    for theme in THEMES:
        built = cardgen.build("g", theme=theme, only="sheets,box,rules", out=theme, strict=True)
        cards, rules, box = (files_of(built["folder"], kind)[0] for kind in ("sheets", "rules", "box"))
        front, back = page_pixels(cards, per_mm=1)[:2]
        fonts = frozenset(re.findall(rb"/BaseFont /\w+\+([\w-]+)", rules.read_bytes()))
        parts.append(
            (
                front.tobytes(),
                back.tobytes(),
                page_pixels(box, per_mm=1)[0].tobytes(),
                page_pixels(rules, per_mm=1)[0].tobytes(),
                fonts,
            )
        )
    *pictures, fonts = zip(*parts, strict=True)
    assert [len(set(part)) for part in pictures] == [len(THEMES)] * 4
    assert len(set(fonts)) >= len(THEMES) - 1


@every_theme
def test_it_has_the_elements_and_roles_that_the_manual_names(cli, theme):
    named = ("title", "picture", "type", "rules", "cost", "points", "stats", "badges", "footer")
    write("g/mine.yaml", f"extends: {theme}\nelements:\n" + "".join(f"  {name}: {{opacity: 1}}\n" for name in named))
    write(
        "g/game.yaml",
        "format: 1\npalette: {main: '#ff00ff'}\nfonts: {display: baloo}\ndecks: {cards: {layout: mine, cards: [{name: Crab, type: Beast, text: Pinch.}]}}",
    )
    ran = cli("export", "g", "--to", "pdf", "--strict")
    assert ran.status == 0, ran.err
    [pdf] = files_of("output/g", "export")
    pixels = page_pixels(pdf)[0].astype(int)
    assert ((pixels[..., 0] - pixels[..., 1] > 40) & (abs(pixels[..., 0] - pixels[..., 2]) < 30)).mean() > 0.003
    assert b"Baloo" in pdf.read_bytes()


def test_the_sampler_shows_the_users_cards_in_each(cli):
    ran = cli("themes", TABLES / "playtest.csv")
    text = letters(pdf_text("output/playtest-themes.pdf"))
    assert (ran.status, [theme for theme in (*THEMES, "plain") if theme not in text]) == (0, [])
    assert text.count("goblinscout") >= len(THEMES) + 1


@every_theme
def test_a_figure_on_a_clear_ground_is_shown_whole(cli, theme):
    figure = Image.new("RGBA", (600, 600))
    edges = {"#ff0000": (270, 0), "#00ff00": (540, 270), "#0000ff": (0, 270), "#ff00ff": (270, 540)}
    for colour, (x, y) in edges.items():
        figure.paste(colour, (x, y, x + 60, y + 60))
    figure.save("figure.png")
    write("t.csv", "name,text,image\nImp,Draw a card.,figure.png\n")
    assert cli("build", "t.csv", "--theme", theme, "--only", "png", "--dpi", 150).status == 0
    counts = Image.open(files_of("output/t", "png")[0]).convert("RGB").getcolors(10**6)
    # A tilted picture is resampled, which moves its colours a little.
    areas = [sum(n for n, seen in counts if math.dist(seen, ImageColor.getrgb(colour)) < 12) for colour in edges]
    assert min(areas) > 0.6 * max(areas) > 0
