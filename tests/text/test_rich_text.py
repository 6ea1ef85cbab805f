"""The markup of themes and format 2, and the keys that themes set text with."""

import json

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import BLACK, BLUE, RED, files_of, page_texts, write

from cardgen.drawing.colors import contrast
from cardgen.drawing.frame import Run
from cardgen.drawing.lettering import Pen, lettered
from cardgen.geometry.plane import Rect
from cardgen.text.blocks import Separator, Symbol, paragraphs_in
from cardgen.text.fitting import Flow
from cardgen.text.font_book import FontBook
from cardgen.text.keywords import KeywordStyle
from cardgen.text.rich_markup import parse_rich
from cardgen.text.stacks import stacked
from cardgen.text.tag_meanings import MarkupNames
from cardgen.text.typeface import Typeface

FACE = Typeface(FontBook(), rich=True)
WORDS = MarkupNames(
    is_icon={"coin", "list", "b"}.__contains__,
    color={"red": "#ff0000"}.get,
    font={"cinzel": "cinzel"}.get,
    disc=lambda label: Symbol(label, ("#cccccc",) * len(label.split("/"))),
    points=10,
)
KEYWORDS = WORDS._replace(
    keywords=[
        KeywordStyle("Flying", "Hard to block."),
        KeywordStyle("Armor", "Prevent {n}.", icon="coin"),
        KeywordStyle("First strike"),
        KeywordStyle("DRAW"),
        KeywordStyle("飞行"),
    ]
)


def spelt(text, vocabulary=WORDS):
    """Icons as <name>, labels after an =, and bold words in «»."""

    def one(span):
        if span.icon:
            return f"<{'' if span.symbol and span.symbol.fills else span.text}{'=' + span.symbol.label if span.symbol else ''}>"
        return f"«{span.text}»" if span.bold else span.text

    return "\n".join("".join(map(one, paragraph.spans)) for paragraph in paragraphs_in(parse_rich(text, vocabulary)))


def runs(blocks, width=20, height=99):
    flow = Flow(parse_rich(blocks, WORDS) if isinstance(blocks, str) else blocks, FACE)
    fitted = flow.tidied(flow.fit(1, width, height), width, height, balance=False)
    items = lettered(fitted, Rect(0, 0, width, height), Pen())
    return {"".join(item.words).strip(): item for item in items if isinstance(item, Run)}


def layout(keys="", format=2):
    return f"format: {format}\nelements: {{t: {{text: '{{{{ text }}}}', color: black, size: 12, box: {{inset: 5}}, {keys}}}}}"


def card(text):
    return json.dumps({"name": "A", "text": text}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[coin] {coin} :coin: 2:coin::coin:", "<coin> <coin> <coin> 2<coin><coin>"),
        ("{2}{R}{R}, {T}: {W/U}{10}{-1}", "<=2><=R><=R>, <=T>: <=W/U><=10><=-1>"),
        ("[coin:3] {coin: +1} [coin:X]", "<coin=3> <coin=+1> <coin=X>"),
        ("[b]one\ntwo[/b] {B} **[red]x[/red]**", "«one»\n«two» <=B> «x»"),
        ("\\{R} \\[coin] \\:coin: \\# a\\|b", "{R} [coin] :coin: # a|b"),
        ("# Title\n[list]", "«Title»\n<list>"),
    ],
)
def test_markup(text, expected):
    assert spelt(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "<b>x</b> <br> @[Coin] @[coin] \\q \\icon{coin} ${coin} {{coin}} [[coin]]",
        "[url=x]a[/url] [list]a[/list] [red]never closed [/u] [color=nope]a[/color] [size=big]a[/size]",
        "10:30:15 {} {n} {HP} [Action] #1 key:coin:value [page:3] [coin](https://example.org)",
        "# of players\n#1 fan\nJ. Smith\nATK 3 | DEF 2\n--",
        "---",
        "“Run.”\n- Old Tom",
    ],
)
def test_other_peoples_markup_prints_as_typed(text):
    assert spelt(text) == text


def test_format_1_knows_none_of_it(draw):
    text = "# A {R} {star} :star: [star:2] [red]b[/red] --- c | d"
    assert draw(layout(format=1), card(text), spec="keywords: {A: Reminder}").text == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Flying\nGive flying.", "«Flying» (Hard to block.)\nGive «flying»."),
        ("Flying, armor 2", "«Flying», <coin>\xa0«armor 2» (Hard to block.) (Prevent 2.)"),
        ("Armor {R}", "<coin>\xa0«Armor »<=R> (Prevent <=R>.)"),
        ("[coin] Armor", "<coin> «Armor» (Prevent X.)"),
        ("Flying (my own words)", "«Flying» (my own words)"),
        ("First strike; armory, DRAW, draw", "«First strike»; armory, «DRAW», draw"),
        ("First str\xadike", "«First str\xadike»"),
        ("获得飞行。", "获得«飞行»。"),
    ],
)
def test_keywords(text, expected):
    assert spelt(text, KEYWORDS) == expected


def test_a_games_keywords_leave_titles_alone(draw):
    both = "format: 2\nelements:\n  n: {text: '{{ name }}', box: {top: 5, left: 5}}\n  t: {text: '{{ text }}', size: 20, box: {top: 30, left: 5}}"
    spec = "keywords: {Flying: {reminder: Up., color: '#f00'}}"
    drawn = draw(both, "{name: Flying Fox, text: Flying}", spec=spec)
    assert drawn.text == "Flying Fox Flying (Up.)" and drawn.box(RED)[1] > 30
    assert "game.yaml:8: " in draw(both, "{name: A, text: B}", spec=spec.replace("'#f00'", "rde")).err


def test_sizes_and_fonts_within_a_text():
    found = runs("a [size=20]b[/size] [size=50%]c[/size] [font=cinzel]d[/font]\ne")
    assert [found[word].size for word in "abcd"] == [1, 2, 0.5, 1]
    assert found["a"].y == found["b"].y and found["e"].y - found["a"].y > 1.2
    assert found["d"].font.name.startswith("Cinzel")


def test_colours_rules_and_discs_reach_the_page(draw):
    drawn = draw(
        layout("accent: '#00f'") + "\npalette: {hot: '#f00', symbol_r: '#0f0'}",
        card("[big][big][hot]HH[/hot]\n# HH[/big][/big]\n---\n{R}"),
    )
    assert drawn.text == "HH HH R" and drawn.err == ""
    assert drawn.box(RED)[3] < drawn.box(BLUE)[1] < drawn.box((0, 255, 0))[1]


@pytest.mark.parametrize(("ground", "ink", "word"), [("#1f2430", "white", "blue"), ("#ffffff", "black", "yellow")])
def test_a_named_colour_can_be_read_where_the_text_can(draw, ground, ink, word):
    drawn = draw(layout(f"fill: '{ground}'").replace("black", ink), card(f"[size=60pt][{word}]I[/{word}][/size]"))
    inside = {"#" + bytes(drawn.at(x / 2, 15)).hex() for x in range(12, 30)}
    assert max(contrast(color, ground) for color in inside) >= 3


def test_a_rule_lies_only_between_words():
    kinds = [isinstance(block, Separator) for block in parse_rich("---\na\n\n---\n---\nb\n---\n[i][/i]", WORDS)]
    assert kinds == [False, True, False]
    assert parse_rich("\n---\n[i][/i]", WORDS) == []


def test_lists_hang_and_nest():
    found = runs("9. one " + "w " * 30 + "\n    a. two\n        - three\n10. four")
    wrapped = next(run for words, run in found.items() if words.startswith("w "))
    assert found["9."].x == found["10."].x == 0
    assert wrapped.x == found["four"].x == found["a."].x < found["two"].x == found["•"].x < found["three"].x


def test_a_right_to_left_list_keeps_its_side_for_latin_items():
    found = runs("1. קלף חזק\n2. Ice\n+2")
    assert found["Ice"].box.right == pytest.approx(found["קלף"].box.right, abs=0.01)
    assert found["Ice"].box.right < found[".2"].x and found["+2"].box.right == pytest.approx(20, abs=0.01)


def test_a_tables_columns_line_up_and_wrap():
    found = runs("| Roll | Result |\n|--:|---|\n| 1 | Miss |\n| 2-6 | Hit " + "far " * 20 + "|\nAfter")
    assert found["1"].box.right == pytest.approx(found["Roll"].box.right, abs=0.01)
    assert found["Result"].x == found["Miss"].x > found["Roll"].box.right
    assert max(run.box.right for run in found.values()) <= 20 and found["After"].y > found["2-6"].y + 1
    assert "Bold" in found["Roll"].font.name and "Bold" not in found["Miss"].font.name


def test_stacked_abilities_share_the_room():
    blocks = parse_rich("+1: One\n-2: Two\n{T}: Three", WORDS)
    found = runs(stacked(blocks, WORDS.disc, only_if_costs=True), height=9)
    assert found["One"].x == found["Two"].x == found["Three"].x > found["−2"].box.right
    assert found["Two"].y - found["One"].y == pytest.approx(found["Three"].y - found["Two"].y, abs=0.01)
    assert found["Three"].y > 7


@pytest.mark.parametrize("text", ["Draw.\nDiscard.", "{T}: Draw.\nDiscard.", "10:30 sharp\n11:45 late"])
def test_only_costs_make_a_stack_unasked(text):
    blocks = parse_rich(text, WORDS)
    assert stacked(blocks, WORDS.disc, only_if_costs=True) == blocks


def test_text_grows_in_whole_words_and_even_lines(draw):
    drawn = draw(layout("max_size: 200, align: center"), card("A very tall gi\xadraffe"))
    left, top, right, bottom = drawn.box(BLACK)
    assert [line.strip() for line in page_texts(drawn.pdf)[0].splitlines()] == ["A very", "tall", "giraffe"]
    assert 48 < right - left <= 50 and bottom <= 75


def test_balanced_lines(draw):
    drawn = draw(layout("balance: true"), card("one two three four five six seven"))
    assert [line.strip() for line in page_texts(drawn.pdf)[0].splitlines()] == ["one two three", "four five six seven"]


def test_a_box_as_wide_as_its_spaced_letters(draw):
    def panel(keys):
        return draw(layout(f"fill: '#f00', {keys}").replace("inset: 5", "width: auto, height: 9"), card("HHHHH")).box(
            RED
        )

    usual, spaced = panel(""), panel("letter_spacing: 0.5")
    assert usual[2] - usual[0] == pytest.approx(14.4, abs=0.6) and usual[0] + usual[2] == pytest.approx(60, abs=0.5)
    assert spaced[2] - spaced[0] == pytest.approx(14.4 + 5 * 2.12, abs=0.6)


@pytest.mark.parametrize(("wanted", "sizes"), [("true", 1), ("most", 2)])
def test_one_size_across_a_deck(cli, wanted, sizes):
    cards = ", ".join(f"{{name: c{n}, text: {'word ' * n}}}" for n in (1, 2, 70, 90, 200))
    write("game/layouts/face.yaml", layout(f"same_size: {wanted}"))
    decks = f"a: {{layout: face, cards: [{cards}]}}, b: {{layout: face, cards: [{{name: d, text: word}}]}}"
    write("game/game.yaml", f"format: 2\ndecks: {{{decks}}}")
    assert cli("export", "game", "--to", "pdf").err == ""

    def widths(pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            return {round(box[2] - box[0], 2) for box in (page.get_textpage().get_charbox(0) for page in document)}

    shared, apart = (widths(path) for path in files_of("output/game", "export") if path.suffix == ".pdf")
    assert len(shared) == sizes and max(shared) < min(apart)


@pytest.mark.parametrize("keys", ["weight: 5", "letter_spacing: 3mm", "stack: perhaps", "same_size: 2pt"])
def test_a_bad_value_names_its_key_and_line(draw, keys):
    drawn = draw(layout(keys), card("a"))
    assert drawn.status == 2 and f"face.yaml:2: {keys.split(':')[0]}: " in drawn.err


SIGNS = [
    "[red]",
    "[/red]",
    "[big]",
    "[/big]",
    "{R}",
    "{2/B}",
    "[coin:3]",
    "\n",
    "\n---\n",
    "|",
    "\n- ",
    "\n  1. ",
    "\n# ",
]


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([*SIGNS, "\n+1: ", "**", " ", "a\xadb", "אב", "Armor", " 2", "!"]), max_size=25),
    st.floats(8, 60),
)
def test_any_rich_text_stays_in_its_box_or_is_reported(parts, width):
    blocks = stacked(parse_rich("".join(parts), KEYWORDS), WORDS.disc, only_if_costs=width > 30)
    flow = Flow(blocks, FACE, paragraph_spacing=0.3)
    fitted = flow.tidied(flow.grown(3, 9, width, 40) or flow.fit(3, width, 40, 2), width, 40, balance=True)
    for run in (item for item in lettered(fitted, Rect(0, 0, width, 40), Pen()) if isinstance(item, Run)):
        assert not any("\ud800" <= char <= "\udfff" for word in run.words for char in word)
        assert fitted.left_out or Rect(0, 0, width, 40).contains(run.box, 0.05)


def test_a_rulebook_shows_symbols_and_tags_as_the_cards_do(cli):
    write("game/rules.md", "# Rules\n\nA costs {R} at 10:30:15.\n\n{{ cards('A')[0].text }}")
    write(
        "game/game.yaml", f"format: 2\nrulebook: rules.md\ndecks: {{cards: {{cards: [{card('[red]Pay[/red] {2}.')}]}}}}"
    )
    assert cli("build", "game", "--only", "rules").err == ""
    assert "AcostsRat10:30:15.Pay2." in "".join(page_texts("output/game/game-rules.pdf")[0].split())
