from pathlib import Path

import pytest
from PIL import Image
from support import BLUE, GREEN, RED, page_pixels, write

from cardgen.model.crops import Crop, split_crop


def flag(path):
    """Three times as wide as it is tall: red, green and blue."""
    picture = Image.new("RGB", (1800, 600), GREEN)
    picture.paste(RED, (0, 0, 600, 600))
    picture.paste(BLUE, (1200, 0, 1800, 600))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, compress_level=1)


def area_of(colour, pixels):
    return (abs(pixels.astype(int) - colour) < 6).all(axis=2).sum()


def test_what_is_a_crop():
    assert split_crop("a.jpg#crop") == ("a.jpg", Crop(50, 50, 100))
    assert split_crop("a.svg#part#crop=10%, 20.5% 150") == ("a.svg#part", Crop(10, 20.5, 150))
    assert split_crop("a.svg#crop circle") == ("a.svg#crop circle", None)


@pytest.mark.parametrize(("crop", "shown"), [("#crop", GREEN), ("#crop=0 50", RED), ("#crop=100 100 300", BLUE)])
def test_a_crop_fills_its_box_with_the_part_that_it_names(draw, crop, shown):
    flag("game/art/flag.png")
    layout = "elements: {art: {image: '{{ image }}', box: {left: 10, top: 10, width: 30, height: 30}}}"
    drawn = draw(layout, f"{{name: A, image: 'flag.png{crop}'}}")
    assert drawn.box(shown) == pytest.approx((10, 10, 40, 40), abs=0.6)


@pytest.mark.parametrize("theme", ["modern", "fantasy", "space", "storybook", "party", "playing"])
def test_in_every_theme_it_fills_more_of_the_window_than_the_whole_picture_does(cli, theme):
    flag("flag.png")
    write("cards.csv", "name,text,art file\nA,Hello there.,flag.png#crop=0 50 300\nB,Hello there.,flag.png\n")
    assert cli("export", "cards.csv", "--to", "pdf", "--theme", theme, "--dpi", "72").status == 0
    cropped, whole = page_pixels(next(Path("output").rglob("*.pdf")), 2)
    assert area_of(RED, cropped) > 3 * area_of(RED, whole)
    assert area_of(BLUE, whole) > area_of(BLUE, cropped) == 0
