"""Proofing as a user meets it: in a build, an export and the preview, on cards, backs, boxes, boards and rulebooks."""

from pathlib import Path

import pytest
from support import write

from cardgen.options.declared import Printing, Tweaks
from cardgen.proofing import texts
from cardgen.server.reading import Reading

WHITE_WORDS = "elements:\n  words: {text: '{{ name or game.title }}', color: white, box: {inset: 8}}\n"
DARK = "elements: {sea: {shape: rectangle, fill: navy}}"


def game(deck="", more="", **layouts):
    for name, layout in layouts.items():
        write(f"game/layouts/{name}.yaml", layout)
    write("game/game.yaml", f"format: 1\ntitle: Tide\ndecks:\n  cards: {{{deck} cards: [{{name: Crab}}]}}\n{more}")


def said(ran):
    return ran.err.replace("\\", "/").splitlines()


def test_a_warning_names_the_card_the_element_and_its_line_and_strict_stops(cli):
    game("layout: pale,", pale=WHITE_WORDS)
    ran = cli("build", "game", "--strict", "--only", "sheets")
    assert ran.status == 2 and not Path("output").exists()
    assert said(ran)[0].startswith('game/layouts/pale.yaml:2: card "Crab": the text "Crab" in `words` is too like')


def test_an_export_and_the_preview_proof_backs_too(cli):
    game("back: pale,", pale=WHITE_WORDS)
    assert 'warning: the back of "Crab": the text' in cli("export", "game", "--to", "pdf").err
    reading = Reading(Path("game"), Tweaks(), Printing())
    reading.advance(float("inf"))
    (problem,) = reading.problems
    assert (problem.code, problem.element, len(problem.cards)) == ("text-faint", "words", 1)


def test_one_fault_on_many_cards_is_one_problem_that_lists_only_them(proofed):
    layout = "elements: {t: {text: 'Card {{ name }}', color: '{{ tone }}', box: {inset: 8}}}"
    _, (problem,) = proofed(layout, "[{each: {name: [1..300]}, tone: white}, {name: Eel, tone: black}]")
    assert len(problem.cards) == 300 and problem.message.endswith("and 296 more)")


@pytest.mark.parametrize(("color", "is_faulty"), [("navy", False), ("white", True)])
def test_a_box_front_is_judged_on_the_colour_of_the_box(cli, color, is_faulty):
    game(more=f"box: {{layout: lid, color: {color}}}", lid=WHITE_WORDS)
    assert ("`words` is too like" in cli("build", "game", "--only", "box").err) == is_faulty


def test_a_fan_of_cards_is_no_fault_but_a_title_under_it_is(cli):
    game(more="tagline: Gather shells before the storm")
    assert cli("build", "game", "--only", "box").err == ""
    hand = "{card: Crab, repeat: 3, direction: stack, rotate: '{{ n * 10 - 20 }}', box: {width: 30}}"
    title = "{text: Tide, color: white, align: center, valign: middle}"
    game(more="box: {layout: lid, color: navy}", lid=f"elements: {{title: {title}, hand: {hand}}}")
    assert "in `title` is hidden under `hand`" in cli("build", "game", "--only", "box").err


@pytest.mark.parametrize(("background", "is_faulty"), [("background: sea,", False), ("", True)])
def test_a_boards_cell_is_judged_on_its_background(cli, background, is_faulty):
    board = f"board: {{{background} grid: [reef], cells: {{reef: {{label: Reef, layout: cell}}}}}}"
    game(more=board, cell=WHITE_WORDS, sea=DARK)
    assert ("`words` is too like" in cli("build", "game", "--only", "board", "--dpi", 10).err) == is_faulty


def test_a_boards_cell_can_hide_the_words_on_its_background(cli):
    board = "board: {background: sea, grid: [reef], cells: {reef: {label: Reef}}}"
    game(more=board, sea="elements: {name: {text: The Deep, box: {inset: 15}}}")
    assert '"The Deep" in `name` is hidden' in cli("build", "game", "--only", "board", "--dpi", 10).err


def test_a_rulebooks_diagram_is_proofed(cli):
    game(more="rulebook: rules.md", diagram=WHITE_WORDS)
    write("game/rules.md", "Crab\n\n{{ figure('diagram') }}")
    assert "diagram.yaml:2: warning: diagram: the text" in cli("build", "game", "--only", "rules").err


@pytest.mark.parametrize(
    ("elements", "levels"),
    [
        ("t: {when: false}", []),
        ("t: {text: ''}", []),
        ("t: {opacity: 0}", []),
        ("patch: {shape: rectangle, fill: white, box: {top: 5, height: 20}}", ["note"]),
        ("patch: {shape: rectangle, fill: white, box: {top: 5, height: 20, left: 18}}", ["warning"]),
        ("patch: {shape: rectangle, fill: white}", ["warning", "warning"]),
    ],
)
def test_a_child_layout_may_hide_its_parents_text(proofed, elements, levels):
    _, problems = proofed(f"extends: parent\nelements: {{{elements}}}")
    assert [problem.level for problem in problems] == levels


@pytest.mark.parametrize("size", ["60x80mm", "16x16mm"])
@pytest.mark.parametrize("low_ink", [False, True])
def test_the_plain_card_is_sound_in_any_colour_and_as_a_token(proofed, size, low_ink):
    cards = "[{name: 7, each: {color: [yellow, orange, white, black, pink, lime], text: ['', Draw two]}}]"
    assert proofed("extends: default", cards, size, low_ink)[1] == []


@pytest.mark.parametrize(
    ("cell", "is_noted"),
    [
        *((cell, True) for cell in ("None", "nan", "['red']", "Gain ['a', 'b']", "{'hp': 3}", "('a', 'b')")),
        *(
            (cell, True)
            for cell in ("<Card object at 0x7f3a>", "[object Object]", "np.int64(3)", "0.30000000000000004")
        ),
        *((cell, False) for cell in ("None of them", "Nan", "True", "[red]", "('tis so)", "3.14159", "<3", "{2}")),
    ],
)
def test_a_scripts_spelling_in_a_cell_is_a_note_at_that_cell(proofed, cell, is_noted):
    layout = "elements: {t: {text: '{{ text }}', uppercase: true, box: {inset: 8}}}"
    _, problems = proofed(layout, f'[{{name: A, text: "{cell}", unprinted: None}}]')
    found = [(problem.level, problem.code, problem.source.file.name) for problem in problems]
    assert found == [("note", "script-value", "game.yaml")] * is_noted


@pytest.mark.parametrize(
    "element",
    [
        "text: Hi, box: {below: a, top: 3, bottom: 3}",
        "text: Hi, box: {below: a, top: 5}",
        "image: slab, box: {below: a, above: a}",
        "icon: star, repeat: 3, box: {left: 40, right: 40, height: 5}",
        "pattern: star, box: {inset: 35}",
        "shape: circle, fill: red, box: {left: 70}",
        "use: badge, with: {tone: red}, box: {left: 30, right: 30}",
        "elements: {b: {shape: star, fill: red}}, box: {inside: a, inset: 40}",
    ],
)
def test_an_element_with_no_room_is_named_with_its_line(proofed, element):
    _, (problem,) = proofed(f"elements:\n  a: {{shape: rectangle, box: {{top: 0, height: 76}}}}\n  it: {{{element}}}")
    assert (problem.level, problem.code, problem.element) == ("warning", "no-room", "it")
    assert problem.message.startswith('card "Crab": `it` (') and "face.yaml:3) has no room" in problem.message


@pytest.mark.parametrize(
    "element",
    [
        "shape: rectangle, fill: red, box: {width: '{{ 0 * 5 }}', height: 3}",
        "shape: line, box: {top: 40, bottom: 40}",
        "text: '', box: {left: 40, right: 40}",
        "icon: star, when: false, box: {left: 40, right: 40}",
    ],
)
def test_an_element_that_needs_no_room_is_let_be(proofed, element):
    assert proofed(f"elements: {{it: {{{element}}}}}")[1] == []


def test_the_work_on_a_crowded_face_grows_in_step_with_it(proofed, monkeypatch):
    compared = []
    monkeypatch.setattr(texts.TextProof, "_is_echo", lambda *pair: compared.append(1))
    proofed("elements: {t: {text: 'w{{ n }}', repeat: 500, direction: stack, box: {inset: 9}}}")
    assert 500 < len(compared) < 100 * 500
