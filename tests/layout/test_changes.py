"""`adjust`, `hide`, `behind` and `overrides`: changing a layout without rewriting it."""

import pytest
from support import write

RED, BLUE = (255, 0, 0), (0, 0, 255)
STACK = """\
elements:
  head: {shape: rectangle, box: {left: 5, right: 5, top: 5, height: 10}, fill: "#ff0000"}
  body: {shape: rectangle, box: {below: head, left: 5, right: 5, top: 2, bottom: 5}, fill: "#0000ff"}
"""


@pytest.fixture
def changed(draw):
    def run(changes, card="{name: A}"):
        write("game/layouts/stack.yaml", STACK)
        return draw(f"extends: stack\n{changes}", card)

    return run


def near(*edges):
    return pytest.approx(edges, abs=0.4)  # a pixel and a half


@pytest.mark.parametrize(("alone", "top_of_body"), [("false", 22), ("true", 17)])
def test_an_adjusted_element_takes_its_neighbour_along_unless_it_moves_alone(changed, alone, top_of_body):
    card = changed(f"elements:\n  head: {{adjust: {{down: 3, left: 2, narrower: 10, taller: 2, alone: {alone}}}}}\n")
    assert card.box(RED)[:3] == near(3, 8, 43)
    assert card.box(BLUE) == near(5, top_of_body, 55, 75)


def test_adjustments_add_up_for_the_cards_that_an_override_picks(changed):
    changes = (
        "elements:\n  head: {adjust: {down: 1}}\n"
        "overrides:\n  '[kind=Spell]':\n    head: {adjust: {down: 4}}\n  '[nothing=here]':\n    head: {hide: true}\n"
    )
    assert changed(changes, "{name: A, kind: spell}").box(RED) == near(5, 10, 55, 20)
    assert changed(changes, "{name: A, kind: trap}").box(RED) == near(5, 6, 55, 16)


def test_an_override_that_names_a_card_wins_wherever_it_stands(changed):
    card = changed(
        "overrides:\n  A:\n    head: {hide: false}\n  all:\n    head: {hide: true}\n    body: {hide: true}\n"
    )
    assert (card.box(RED), card.box(BLUE)) == (near(5, 5, 55, 15), None)


def test_the_copies_of_a_repeated_element_move_and_stretch_as_one(draw):
    row = "box: {left: 5, top: 5, width: 5, height: 5}, repeat: 3, adjust: {right: 4, wider: 17}"
    assert draw(f'elements:\n  pips: {{shape: rectangle, {row}, fill: "#ff0000"}}\n').box(RED) == near(9, 5, 43, 10)


def test_an_element_can_lie_behind_one_that_it_inherits(changed):
    card = changed("elements:\n  wash: {shape: rectangle, fill: '#00ff00', behind: body}\n")
    assert (card.box(RED), card.box(BLUE)) == (None, near(5, 17, 55, 75))


@pytest.mark.parametrize(
    ("changes", "status", "said"),
    [
        ("elements:\n  head: {behind: bdy}\n", 2, 'face.yaml:3: there is no element "bdy" here; did you mean "body"?'),
        ("elements:\n  head: {adjust: {dwon: 2}}\n", 2, 'face.yaml:3: unknown key "dwon"; did you mean "down"?'),
        ("overrides:\n  '[kind':\n    head: {hide: true}\n", 2, 'face.yaml:3: the selector "[kind" has no closing ]'),
        ("overrides:\n  A:\n    haed: {hide: true}\n", 2, 'face.yaml:4: the element "haed" needs one of'),
        ("overrides:\n  B:\n    head: {hide: true}\n", 0, 'face.yaml:3: note: the changes for "B" reach no card'),
        ("elements:\n  _trim: {adjust: {up: 1}}\n", 0, 'note: there is no element "_trim" to change'),
        ("elements:\n  word: {text: Hi, adjust: {narrower: 99}}\n", 0, "has no room: it has been made too small"),
    ],
)
def test_a_slip_is_explained(changed, changes, status, said):
    card = changed(changes)
    assert (card.status, said in card.err) == (status, True), card.err
