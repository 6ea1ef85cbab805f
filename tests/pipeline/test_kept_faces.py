"""A rebuild lays out only the cards that changed, and nobody can tell it from a cold build."""

import io
import random
import shutil
from pathlib import Path

import pytest
from rebuilding import OUT, assert_same_as_cold, tree, unseen
from support import write

from cardgen.drawing.frame import Frame
from cardgen.layout.compose import Composer
from cardgen.layout.faces import FaceMaker
from cardgen.model.game import Ref
from cardgen.model.problems import Problems
from cardgen.model.units import Size
from cardgen.reading.files import DATA
from cardgen.reading.load import load_game
from cardgen.text.font_sources import bundled_file

BUILD = ["build", "game", "--only=sheets,credits"]
FACE = """
extends: parent
elements:
  art: {image: "{{ image }}", box: {top: 6, height: 20, width: 20}}
  words: {text: "{{ text }}", box: {top: 30, height: 14, width: 40}, color: "{{ ink }}"}
  badge: {use: badge, when: badge, box: {top: 50, height: 10, width: 30}}
overrides:
  "[badge=yes]": {words: {italic: true}}
"""
PARENT = "elements:\n  ground: {shape: rectangle, fill: ground, bleed: true}\n"
BADGE = "elements:\n  words: {text: 'Badge 1', font: display}\n"
GAME = "format: 2\npalette: {ground: '#ffeecc'}\ndecks:\n  cards: {size: 60x80mm, layout: face, table: cards.csv}\n"
TEXTS = [
    "Gain two.",
    "Pay [coin].",
    "Pay [ster].",
    "Pay [gem].",
    "A cat \U0001f408",
    "Flying.",
    "Too many words. " * 40,
]


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>'


def toggle(path, content):
    """A file comes or goes."""
    if Path(path).exists():
        Path(path).unlink()
    else:
        write(path, content)


class Desk:
    """A game whose cards share pictures, fonts and layouts, so that what is said of those depends on who needs them."""

    def __init__(self, seed=0):
        self.chance = random.Random(seed)
        self.rows = [[f"Card {n}", text, "star", "black", "no"] for n, text in enumerate(TEXTS[:4])]
        self.rows += [["Linked", "One.", "linked", "black", "yes"], ["Faint", "Two.", "linked", "#ffeecd", "yes"]]
        self.more_spec, self.more_keys = "", ""
        write("game/layouts/parent.yaml", PARENT)
        write("game/badge.yaml", BADGE)
        write("game/art/star.svg", svg('<path d="M0 9L4 0L9 9z" fill="teal"/>'))
        write("game/art/linked.svg", svg('<circle r="4"/><image href="gone.png" width="3" height="3"/>'))
        write("game/packs/deep.svg", svg('<circle r="7"/>'))
        self.save()

    def save(self):
        rows = [["name", "text", "image", "ink", "badge"], *self.rows]
        write("game/cards.csv", "\n".join(map(",".join, rows)))
        write("game/layouts/face.yaml", FACE.replace('ink }}"', 'ink }}"' + self.more_keys))
        write("game/game.yaml", GAME + self.more_spec)

    def set(self, column, *choices):
        self.chance.choice(self.rows)[column] = self.chance.choice(choices)

    def reword(self):
        self.set(1, *TEXTS)

    def reword_all(self):
        for row in self.rows:
            row[1] += " Again."

    def choose_a_picture(self):
        self.set(2, "star", "linked", "deep", "mdi/sword", "rpg/wolf-head")

    def choose_an_ink(self):
        self.set(3, "black", "#ffeecd", "nocolour")

    def give_a_badge(self):
        self.set(4, "yes", "no")

    def take_all_badges(self):
        for row in self.rows:
            row[4] = "no"

    def add_a_row(self):
        self.rows.insert(0, [f"New {self.chance.random()}", "Skip.", "star", "black", "no"])

    def drop_a_row(self):
        self.rows.remove(self.chance.choice(self.rows))

    def shuffle(self):
        self.chance.shuffle(self.rows)

    def hide_a_picture_behind_another(self):
        toggle("game/star.svg", svg('<circle r="9" fill="red"/>'))

    def make_a_word_an_icon(self):
        toggle("game/icons/ster.svg", svg('<circle r="5"/>'))

    def hide_a_layout_behind_another(self):
        toggle("game/layouts/badge.yaml", BADGE.replace("Badge", "Other"))

    def redraw_unseen(self):
        unseen(
            Path("game/art/star.svg"),
            lambda old: old.replace(b"teal", b"gold") if b"teal" in old else old.replace(b"gold", b"teal"),
        )

    def edit_a_used_layout_unseen(self):
        unseen(Path("game/badge.yaml"), lambda old: old.translate(bytes.maketrans(b"12", b"21")))

    def edit_the_parent(self):
        write("game/layouts/parent.yaml", PARENT.replace("bleed", f"opacity: {self.chance.uniform(0.5, 1):.2f}, bleed"))

    def bring_a_font(self):
        Path("game/fonts").mkdir(exist_ok=True)
        shutil.copyfile(bundled_file(self.chance.choice(["display", "heavy"])), "game/fonts/own.ttf")
        self.more_spec = "fonts: {body: own.ttf}\n"

    def name_a_keyword(self):
        self.more_spec = "keywords: {Flying: It flies., Gain: Take it.}\n"

    def share_one_size(self):
        self.more_keys = "" if self.more_keys else ", same_size: true"


EDITS = [edit for name, edit in vars(Desk).items() if callable(edit) and name not in ("__init__", "save", "set")]


@pytest.fixture
def laid_out(monkeypatch):
    """The names of the cards that are laid out from here on."""
    names, draw = [], Composer.draw

    def counting(composer, layout, scope, *more):
        if str(scope.variables["deck"]) and not scope.depth:
            names.append(scope.variables["name"])
        return draw(composer, layout, scope, *more)

    monkeypatch.setattr(Composer, "draw", counting)
    return names


@pytest.mark.parametrize("seed", range(2))
def test_any_sequence_of_edits_gives_the_bytes_and_warnings_of_a_cold_build(cli, seed):
    desk = Desk(seed)
    assert cli(*BUILD).status == 0
    edits = [*EDITS, *[Desk.reword, Desk.choose_a_picture] * 2, Desk.share_one_size]
    for edit in desk.chance.sample(edits, len(edits)):
        edit(desk)
        desk.save()
        assert_same_as_cold(cli, BUILD)


def test_only_the_changed_card_and_the_first_to_meet_a_faulty_file_are_laid_out(cli, laid_out):
    desk = Desk()
    first = cli(*BUILD)
    desk.rows[2][1] = "Pass."
    desk.save()
    laid_out.clear()
    again = cli(*BUILD)
    assert laid_out == ["Card 2", "Linked"]
    assert all("gone.png" in ran.err and '"Faint"' in ran.err for ran in (first, again))


def test_a_sound_face_is_not_proofed_again(cli, monkeypatch):
    Desk()
    cli(*BUILD)
    judged = []
    monkeypatch.setattr("cardgen.proofing.proof.value_faults", lambda card, _: judged.append(card.name) or [])
    cli(*BUILD)
    assert list(filter(None, judged)) == ["Linked", "Faint"]


def test_a_files_warning_and_a_credit_go_with_the_last_card_that_needs_them(cli):
    desk = Desk()
    desk.rows[0][2] = desk.rows[1][2] = "rpg/wolf-head"
    for dropped, is_said in (((), True), ((4, 0), True), ((3, 0), False)):
        for place in dropped:
            del desk.rows[place]
        desk.rows[-1][2] = desk.rows[-1][2] if is_said else "mdi/sword"
        desk.save()
        assert ("gone.png" in assert_same_as_cold(cli, BUILD).err) == is_said
        assert ("RPG Awesome" in Path("output/game/game-credits.txt").read_text(encoding="utf-8")) == is_said


@pytest.mark.parametrize("gone", ["art/star.svg", "badge.yaml", "layouts/parent.yaml"])
def test_a_file_that_is_gone_is_missed_as_in_a_cold_build(cli, gone):
    desk = Desk()
    desk.rows[0][2] = "star.svg"
    desk.save()
    cli(*BUILD)
    Path("game", gone).unlink()
    assert Path(gone).stem in assert_same_as_cold(cli, [*BUILD, "--strict"], status=2).err


@pytest.mark.parametrize(
    ("column", "value", "file"),
    [
        (2, "deep", "other/deep.svg"),
        (1, "Pay [sapphire].", "icons/sapphire.svg"),
        (1, "Pay [zorblat].", "icons/zorblatt.svg"),
    ],
)
def test_a_new_file_can_change_a_card_that_never_read_it(cli, column, value, file):
    desk = Desk()
    desk.rows[0][column] = value
    desk.save()
    before = cli(*BUILD).err, tree(OUT)
    write(Path("game", file), svg('<circle r="2"/>'))
    assert (assert_same_as_cold(cli, BUILD).err, tree(OUT)) != before


def test_a_box_is_kept_and_follows_the_cards_that_it_shows(cli, monkeypatch):
    desk, build = Desk(), ["build", "game", "--only=box"]
    del desk.rows[4:]
    desk.save()
    cli(*build)
    with monkeypatch.context() as patch:
        patch.setattr(Composer, "draw", None)
        assert cli(*build).status == 0
    for edit in (desk.reword_all, desk.add_a_row):
        before = (OUT / "game-box.pdf").read_bytes()
        edit()
        desk.save()
        assert_same_as_cold(cli, build)
        assert (OUT / "game-box.pdf").read_bytes() != before


def test_a_picture_of_another_card_follows_that_card(cli):
    desk = Desk()
    write("game/badge.yaml", "elements:\n  other: {card: Card 0}\n")
    cli(*BUILD)
    desk.rows[0][1] = "Changed."
    desk.save()
    assert_same_as_cold(cli, BUILD)


def write_game(face, **tables):
    write("game/face.yaml", face)
    for name, table in tables.items():
        write(f"game/{name}.csv", table)
    decks = ", ".join(f"{name}: {{layout: face, table: {name}.csv}}" for name in tables)
    write("game/game.yaml", f"format: 1\ndecks: {{{decks}}}")


def test_a_card_that_a_diagram_no_longer_shows_is_not_heard_from():
    write_game("elements: {a: {image: '{{ image }}'}}", cards="name,image\nOne,gone.png\nTwo,")
    game, shelf = load_game("game", Problems()), Shelf()
    for shown, warnings in (("One", 1), ("One", 1), ("Two", 0)):
        write("game/diagram.yaml", f"elements: {{a: {{card: {shown}}}}}")
        maker = FaceMaker(game, problems := Problems(), store=shelf)
        maker.face(Ref("diagram", game.source), Size(40, 40))
        maker.keep()
        assert len(problems.of("warning")) == warnings


def test_low_ink_is_told_apart_though_a_column_has_its_name(cli):
    face = "palette: {sea: blue}\nlow_ink: {sea: white}\nelements: {a: {shape: circle, fill: sea}}"
    write_game(face, cards="name,low ink\nOne,x")
    cli(*BUILD)
    assert_same_as_cold(cli, [*BUILD, "--ink=low"])


def test_a_stand_in_colour_that_only_an_earlier_card_names(cli):
    for text in ("Draw.", "Pass."):
        write_game("elements: {a: {shape: circle, fill: lava}}", cards=f"name,text\nLava,Burn.\nIce,{text}")
        assert "stand-in" in assert_same_as_cold(cli, BUILD).err


def test_a_layouts_own_chinese_characters_in_decks_of_two_languages(cli):
    japanese, chinese = "\u3072\u3089\u304c\u306a", "\u8fd9\u4e2a"
    for words in (japanese, chinese, chinese * 2):
        write_game("elements: {a: {text: \u76f4}}", one=f"name,text\nA,{japanese}", two=f"name,text\nB,{words}")
        assert_same_as_cold(cli, BUILD)


def test_chinese_characters_follow_the_language_of_the_other_cards(cli):
    desk = Desk()
    desk.rows[0][1] = "\u76f4\u9aa8"
    desk.save()
    cli(*BUILD)
    desk.rows[3][1] = "\u3072\u3089\u304c\u306a\u306e\u76f4"
    desk.save()
    assert_same_as_cold(cli, BUILD)


def test_a_stamped_game_lays_out_nothing_again_and_follows_the_date(cli, laid_out, monkeypatch):
    write("game/cards.csv", "name,text\nOne,Draw.\nTwo,Pass.\n")
    write("game/game.yaml", "format: 2\nstamp: [date]\ndecks:\n  cards: {theme: modern, table: cards.csv}\n")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    cli(*BUILD)
    assert len(laid_out) >= 4
    laid_out.clear()
    cli(*BUILD)
    assert laid_out == []
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1100000000")
    assert_same_as_cold(cli, BUILD)


class Shelf(dict):
    def get(self, key):
        return super().get(repr(key))

    def put(self, key, content):
        self[repr(key)] = content


def all_faces(game, store, order=list):
    maker = FaceMaker(game, Problems(), store=store)
    sides = {(card.deck, card.id): (maker.front(card), maker.back(card)) for card in order(game.present)}
    maker.keep()
    # A kept frame brings its look with it, so a new frame is made of its items.
    return {card: [face and Frame(face.size, face.items).look for face in both] for card, both in sides.items()}


@pytest.mark.parametrize("name", ["shifumi", "manatee"])
def test_a_bundled_game_is_kept_whole_and_no_card_depends_on_those_before_it(name, laid_out):
    game, shelf = load_game(DATA / name, Problems()), Shelf()
    backwards = all_faces(game, None, reversed)
    assert all_faces(game, shelf) == backwards
    laid_out.clear()
    assert all_faces(game, shelf) == backwards
    assert laid_out == []


def test_every_file_of_the_users_that_laying_out_opens_is_among_its_lookups(monkeypatch):
    desk = Desk()
    desk.bring_a_font()
    desk.rows[0][2] = "deep"
    desk.save()
    game, opened, open_file = load_game("game", Problems()), set(), io.open
    maker = FaceMaker(game, Problems())
    monkeypatch.setattr(io, "open", lambda path, *more, **named: opened.add(path) or open_file(path, *more, **named))
    for card in game.present:
        maker.front(card)
    own = [Path(path).name for path in opened if "game" in Path(path).parts]
    recorded = repr(maker.assets.lookups.found)
    assert len(own) == 7
    assert [name for name in own if name not in recorded] == []
