"""Two columns, the title band, the leaflet, reference cards and the skeleton, read back from their PDFs."""

import json
import re
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from support import manifest, page_count, page_pixels, page_texts, pdf_text, write

MM = 72 / 25.4
OUT = Path("output/pool")


def spec(size="poker"):
    deck = f"{{size: {size}, cards: [{{name: Storm, count: 30}}]}}"
    return f"format: 1\ntitle: Tide Pool\ntagline: Mind the crabs\nplayers: 2-4\ndecks: {{cards: {deck}}}\n"


def paragraphs(count):
    return "".join(
        f"Rule{n} says that a Storm washes every shell out of the pool and far away.\n\n" for n in range(count)
    )


def numbers_in(text):
    return [int(n) for n in re.findall(r"Rule(\d+)", text)]


@pytest.fixture
def build(cli):
    def run(rules, *options, size="poker", only="rules"):
        write("pool/game.yaml", spec(size))
        write("pool/rules.md", rules)
        return cli("build", "pool", "--only", only, *options)

    return run


def text_within(pdf, page, left, top, right, bottom):
    """Measured in millimetres from the top left."""
    with pypdfium2.PdfDocument(pdf) as document:
        height = document[page].get_height()
        return (
            document[page]
            .get_textpage()
            .get_text_bounded(left * MM, height - bottom * MM, right * MM, height - top * MM)
        )


def test_two_columns_run_down_the_left_and_then_the_right_under_the_band(build):
    assert build("{{ title_band() }}\n{{ columns(2) }}\n" + paragraphs(60), "--strict").status == 0
    rules = OUT / "pool-rules.pdf"
    band = text_within(rules, 0, 0, 0, 210, 55)
    assert all(words in band for words in ("Tide Pool", "Mind the crabs", "2-4 players")) and "Rule" not in band
    columns = [numbers_in(text_within(rules, page, x, 0, x + 85, 297)) for page in (0, 1) for x in (19, 106)]
    assert [n for column in columns for n in column] == list(range(60))
    assert abs(len(columns[2]) - len(columns[3])) <= 1
    assert [text_within(rules, page, 102.5, 56, 107.5, 270) for page in (0, 1)] == ["", ""]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ columns(3) }}", "1 or 2 columns"),
        ("{{ reference() }}", "write reference as"),
        ("{{ title_band(1, 2, 3, 4, 5, 6) }}", "up to 5 cards"),
        ("{{ figure('box', width=1) }}", "a width is 5 mm or more"),
    ],
)
def test_a_wrong_call_is_an_error_at_its_line(build, line, said):
    ran = build(f"Storms.\n\n{line}\n")
    assert ran.status == 2 and "rules.md:3" in ran.err and said in ran.err


def test_the_sign_of_a_ruling_leaves_bold_and_italic_alone(build):
    build("**Storms blow.**{{ ruling() }} Twice{{ ruling() }}, or *once*{{ ruling() }} † \\*.")
    assert "Storms blow.* Twice*, or once* † *." in pdf_text(OUT / "pool-rules.pdf")


def test_a_rulebook_that_asks_for_nothing_gets_nothing_more(build):
    build("Storms.")
    assert sorted(path.name for path in OUT.glob("*.pdf")) == ["pool-booklet.pdf", "pool-rules.pdf"]


def cut_and_folds(pdf, page):
    """Where the printed outline and the dashed lines cross the sheet, along x and along y."""
    with pikepdf.open(pdf) as document:
        steps = pikepdf.parse_content_stream(document.pages[page])
        strokes, points = [], []
        for operands, operator in steps:
            if str(operator) in ("m", "l"):
                points.append([round(float(number), 2) for number in operands])
            elif str(operator) == "re":
                x, y, width, height = map(float, operands)
                points += [[round(x, 2), round(y, 2)], [round(x + width, 2), round(y + height, 2)]]
            elif str(operator) == "S":
                strokes, points = [*strokes, points], []
    outline, folds = strokes[:2]
    return [sorted({point[axis] for point in outline + folds}) for axis in (0, 1)]


def zigzag(piles):
    """Each pile of panels, as (outer face, inner face) from the top down, is folded under the one before."""
    turned = [[panel[::-1] for panel in pile[::-1]] if n % 2 else pile for n, pile in enumerate(piles)]
    return [panel for pile in turned for panel in pile]


@pytest.mark.parametrize(
    ("size", "paper", "rules"), [("poker", "a4", 90), ("square", "letter", 50), ("tarot", "a4", 50)]
)
def test_the_leaflet_folds_to_fit_the_box_with_its_cover_outside_and_reads_in_order(build, size, paper, rules):
    text = "{{ cover() }}\n{{ leaflet() }}\n" + paragraphs(rules)
    assert build(text, "--paper", paper, "--strict", size=size, only="rules,box").status == 0
    leaflet = OUT / "pool-leaflet.pdf"
    with pikepdf.open(leaflet) as document:
        [front, _] = document.pages
        width, height = (float(side) / MM for side in list(front.MediaBox)[2:])
        on_long_edge = document.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    assert on_long_edge == (height > width)  # either way it turns like a page, left to right
    xs, ys = cut_and_folds(leaflet, 0)

    def panel(left, top, right, bottom):
        behind = text_within(leaflet, 1, width - right, top, width - left, bottom)
        return text_within(leaflet, 0, left, top, right, bottom), behind

    columns = [
        [panel(left, top, right, bottom) for top, bottom in zip(ys, ys[1:], strict=False)]
        for left, right in zip(xs, xs[1:], strict=False)
    ]
    folded = zigzag([zigzag([[each] for each in column]) for column in columns])
    assert "Tide Pool" in " ".join(folded[0][0].split()) and "Rule" not in folded[0][0]

    inside = re.search(r"(\d+) x (\d+) x (\d+) mm", pdf_text(OUT / "pool-box.pdf"))
    box_width, box_height, box_depth = map(int, inside.groups())
    assert max(b - a for a, b in zip(xs, xs[1:], strict=False)) <= box_width - 1
    assert max(b - a for a, b in zip(ys, ys[1:], strict=False)) <= box_height - 1
    assert 0.1 * len(folded) + 30 * 0.33 <= box_depth

    opened = [face for column in columns for face, _ in column]
    turned_over = [face for column in columns[::-1] for _, face in column]
    pages = [page for page in opened + turned_over if page][1:]
    assert len(pages) >= len(opened)  # so the back is in use
    assert [int(page.split()[-1]) for page in pages] == list(range(2, len(pages) + 2))
    assert numbers_in(" ".join(pages)) == list(range(rules))


def test_a_long_leaflet_takes_more_sheets_and_says_when_it_is_too_thick(build):
    ran = build("{{ leaflet() }}\n" + paragraphs(260), size="mini")
    assert "mm thick" in ran.err and page_count(OUT / "pool-leaflet.pdf") > 2
    assert numbers_in(pdf_text(OUT / "pool-leaflet.pdf")) == list(range(260))


def test_cards_too_small_to_read_get_notes_and_no_files(build):
    ran = build("{{ leaflet() }}\n{% call reference() %}Storms.{% endcall %}", "--strict", size="30x30mm")
    assert ran.status == 0 and "there is no leaflet" in ran.err and "there are no reference cards" in ran.err
    assert not [*OUT.glob("*leaflet*"), *OUT.glob("*reference*")]


REFERENCE = """Before.
{% call reference() %}
## Your turn
Play one of {{ count('Storm') }}.{{ ruling() }}

> An aside.

{% call beside('Storm') %}
### Storm
All draw.

A rare case.
{% endcall %}
{% endcall %}
After.
"""


def test_a_reference_card_has_the_rulebooks_words_and_is_no_card_of_the_game(build):
    assert build(REFERENCE, "--strict", "--count", "Storm=12", only="rules,sheets,box").status == 0
    rules = pdf_text(OUT / "pool-rules.pdf")
    assert re.search(r"Before\. Your turn Play one of 12\.\* An aside\..*All draw\. A rare case\..*After\.", rules)
    cards = pdf_text(OUT / "pool-reference.pdf")
    assert cards.count("Your turn Play one of 12. Storm: All draw.") == 9
    assert not re.search("Before|aside|rare|After", cards)
    assert [deck["total"] for deck in manifest(OUT)["decks"]] == [12]
    assert "12 cards" in pdf_text(OUT / "pool-box.pdf") and "Your turn" not in pdf_text(OUT / "pool-cards.pdf")


def test_reference_cards_keep_their_cut_marks_when_a_machine_cuts_the_deck(build):
    build(REFERENCE)
    by_hand = (OUT / "pool-reference.pdf").read_bytes()
    assert build(REFERENCE, "--marks", "silhouette").status == 0
    assert (OUT / "pool-reference.pdf").read_bytes() == by_hand


def test_a_long_reference_runs_on_and_loses_nothing(build):
    ran = build("Storms.\n{% call reference() %}\n" + paragraphs(16) + "{% endcall %}")
    assert "rules.md:2" in ran.err and "runs on to 2 cards" in ran.err
    [sheet] = page_texts(OUT / "pool-reference.pdf")
    assert set(numbers_in(sheet)) == set(range(16)) and "Tide Pool 2/2" in sheet


def test_a_table_gets_a_skeleton_that_lists_its_components_and_builds(cli):
    beasts = "".join(f"Beast {letter},2,Beast,\n" for letter in "ABCDEFGHIJKLM")
    write("zoo.csv", f"name,count,type,text\n{beasts}Net,3,Tool,Catch **one**.\n")
    assert cli("new", "zoo", "--from", "zoo.csv", "--rules").status == 0
    assert cli("build", "zoo", "--only", "rules", "--strict").status == 0
    text = pdf_text("output/zoo/zoo-rules.pdf")
    assert all(words in text for words in ("26 × Beast", "3 × Net", "Catch one.", "Setting up", "The end"))


def test_a_skeleton_keeps_odd_names_as_text_and_never_replaces_rules(cli):
    names = ["{{ 7 * 7 }}", 'Say "hi" [now]', "*Star* | #1", "<CARDS>", "a[b", "{% endcall %}"]
    cards = [{"name": name} for name in names]
    write("odd/game.yaml", json.dumps({"format": 1, "decks": {"cards": {"cards": cards}}}))
    assert cli("new", "odd", "--rules").status == 0
    assert cli("build", "odd", "--only", "rules", "--strict").status == 0
    text = pdf_text("output/odd/odd-rules.pdf")
    assert text.count("Say what it does") == len(names) and "49" not in text

    write("odd/rules.md", "Mine.")
    assert "has a rulebook already" in cli("new", "odd", "--rules").err
    assert Path("odd/rules.md").read_text() == "Mine."
    assert "is not a folder with a game.yaml" in cli("new", "nowhere", "--rules").err


def test_an_icon_has_the_colour_that_it_has_on_a_themes_cards(cli):
    write("g/game.yaml", "format: 2\ntheme: modern\nrulebook: rules.md\ndecks:\n  cards: {cards: [Carrot]}\n")

    def golden_pixels(icon):
        write("g/rules.md", f"A Carrot costs one [{icon}].\n")
        assert cli("build", "g", "--only", "rules").status == 0
        page = page_pixels(Path("output/g/g-rules.pdf"))[-1].astype(int)
        return int(((page[..., 0] > 150) & (page[..., 0] - page[..., 2] > 100)).sum())

    assert golden_pixels("coin") > golden_pixels("shovel") + 20
