import json
import random
import textwrap

import jsonschema
import pytest
import yaml
from support import GAMES, ROOT, write

import cardgen


def spec(cards, more=""):
    body = textwrap.indent(textwrap.dedent(cards).strip("\n"), "      ")
    return write("game/game.yaml", f"format: 1\ndecks:\n  cards:\n    cards:\n{body}\n{more}").parent


def cards_of(game, **tweaks):
    return [card for deck in cardgen.list_cards(game, **tweaks)["decks"] for card in deck["cards"]]


def test_each_makes_products_of_values_ranges_and_records():
    game = spec("""
        - each:
            color: [red, blue]
            kind: [{name: Crab, count: 3}, {each: {name: [2..4]}}]
          count: 2
    """)
    found = [(card["fields"]["color"], card["name"], card["count"]) for card in cards_of(game)]
    each_colour = [("Crab", 3), ("2", 2), ("3", 2), ("4", 2)]
    assert found == [(color, *card) for color in ("red", "blue") for card in each_colour]


def test_values_stay_as_typed():
    [card] = cards_of(spec("- {name: No, a: 010, b: 1:30, c: 1.10, d: null, e: +2}"))
    assert (card["name"], card["fields"]) == ("No", {"a": "010", "b": "1:30", "c": "1.10", "d": "null", "e": "+2"})


def test_identical_cards_merge():
    game = spec("- {name: A, count: 2}\n- B\n- {name: A}\n- {name: A, text: other}")
    assert [(card["name"], card["count"]) for card in cards_of(game)] == [("A", 3), ("B", 1), ("A", 1)]


def test_cards_that_no_tweak_touches_are_those_that_merging_again_gives():
    pick = random.Random(1).choice
    for _ in range(10):
        entries = (f"- {{name: {pick('AaB')}, suit: '{pick(['', '♠', '♥'])}', count: {pick('012')}}}" for _ in range(8))
        game = spec("\n".join(["- Z", *entries]))
        assert cards_of(game) == cards_of(game, count={"Z": 1})


def test_cards_that_a_variant_makes_alike_merge():
    game = spec("- {name: A, text: x}\n- {name: A, text: y}", "variants: {same: {set: {A: {text: z}}}}")
    assert [card["count"] for card in cards_of(game, variant="same")] == [2]


def test_an_id_does_not_depend_on_the_other_cards():
    [alone] = cards_of(spec("- {name: A, text: x}"))
    crowd = cards_of(spec("- {name: A, text: y}\n- {name: a, text: x}\n- {text: x, name: A, count: 5}"))
    assert crowd[2]["id"] == alone["id"]
    assert len({card["id"] for card in crowd}) == 3


def test_one_definition_splits_into_decks_as_the_reference_shows():
    example = (ROOT / "docs/spec.md").read_text(encoding="utf-8").split("```yaml\ndecks:")[1].split("```")[0]
    decks = cardgen.list_cards(write("teams.yaml", f"format: 1\ndecks:{example}"))["decks"]
    assert [(deck["name"], deck["total"]) for deck in decks] == [("otters", 15), ("herons", 15), ("leaders", 1)]
    assert sum("bonus" in card["fields"] for card in decks[0]["cards"]) == 4
    assert decks[2]["size_mm"] == [69.85, 120.65]


def test_landscape_turns_the_size_and_survives_another_size(cli):
    spec("- A", "    orientation: landscape\n  chips: {size: 20x20mm, cards: [{name: C, count: 1}]}")
    decks = json.loads(cli("list", "game", "--json", "--size", "mini-us").out)["decks"]
    assert [deck["size_mm"] for deck in decks] == [[63, 41], [20, 20]]


@pytest.mark.parametrize(
    ("cards", "line", "said"),
    [
        ("- {name: A, cuont: 2}", 5, 'did you mean "count"'),
        ("- {name: A, Count: 2}", 5, 'did you mean "count"'),
        ("- {name: A, copies: 2}", 5, 'did you mean "count"'),
        ("- name: A\n  count: 2\n  count: 3", 7, "repeated (first on line 6)"),
        ("- name: A\n  count: lots", 6, "not a count"),
        ("- name: A\n  count: -1", 6, "not a count"),
        ("- name: A\n  color: #ff0000", 6, 'write "#ff0000" in quotes'),
        ("- {name: A, text: Draw one, then pass}", 5, '"then pass" has no value'),
        ("- name: A\n  text: {{ x }}", 6, "needs quotes"),
        ("- name: A\n  text: [star] power", 6, "quotes"),
        ("- name: A\n  text: Action: draw", 6, "quotes"),
        ("- name: A\n  text: !!python/name:os.system", 6, "tags are not read"),
        ('- name: "A\n- name: B', 5, "never closed"),
        ("- {name: A, layout: defualt}", 5, 'did you mean "default"'),
        ("- {name: A, deck: crads}", 5, 'did you mean "cards"'),
        ("- each: {name: []}", 5, "empty"),
        ("- each: {name: [1..1000000000000]}", 5, "limit"),
        ("- {name: A, txet: Words}", 5, 'did you mean "text"'),
    ],
)
def test_a_fault_is_reported_at_its_line(cli, tmp_path, cards, line, said):
    ran = cli("build", spec(cards))
    assert ran.status == 2
    assert any(f"game.yaml:{line}: " in problem and said in problem for problem in ran.err.splitlines()), ran.err
    assert not (tmp_path / "output").exists()


def test_all_faults_of_a_run_come_at_once(cli):
    ran = cli("build", spec("- {name: A, count: x}\n- {name: B, layout: nowhere}", "    sise: poker\ntitel: T"))
    assert sorted(int(line.split(":")[1]) for line in ran.err.splitlines()) == [5, 6, 7, 8]
    assert 'did you mean "size"' in ran.err


def test_text_that_yaml_would_take_for_a_comment_is_a_warning(cli):
    assert "game.yaml:6: warning" in cli("list", spec("- name: A\n  text: Go to space #3 at once")).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spec_reads_the_same_however_it_was_saved(encoding):
    path = spec("- {name: Crème brûlée}") / "game.yaml"
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert cards_of(path)[0]["name"] == "Crème brûlée"


def test_a_spec_pasted_from_a_web_page_reads_like_a_clean_one():
    path = spec("- {name: A, count: 2}") / "game.yaml"
    write(path, "```yaml\n" + path.read_text(encoding="utf-8").replace(" ", "\xa0").replace(",\xa0", ", ") + "```\n")
    assert [(card["name"], card["count"]) for card in cards_of(path)] == [("A", 2)]


def test_a_range_keeps_its_zeros_and_a_dash_is_queried(cli):
    assert [card["name"] for card in cards_of(spec("- each: {name: [08..10]}"))] == ["08", "09", "10"]
    assert "write 1..9" in cli("list", spec("- each: {name: [1-9]}")).err


def test_slips_in_a_set_and_in_a_cell_are_reported(cli):
    assert 'did you mean "cost"' in cli("list", spec("- {name: A, cost: 1}", "    set: {A: {cots: 9}}")).err
    assert 'did you mean "label"' in cli("list", spec("- A", "board: {grid: [c], cells: {c: {lable: X}}}")).err


def test_a_set_sees_the_decks_own_fields_and_a_label_selects():
    game = spec("- {name: A, label: Ä!}", "    fields: {kind: x}\n    set: {'[kind=x]': {cost: 2}}")
    assert [(card["count"], card["fields"]["cost"]) for card in cards_of(game, count={"Ä!": 3})] == [(3, "2")]


def test_anchors_and_merge_keys_work():
    game = spec("- &first {name: A, cost: 1, count: 2}\n- {<<: *first, name: B}")
    assert [(card["name"], card["count"], card["fields"]["cost"]) for card in cards_of(game)][1] == ("B", 2, "1")


def test_a_variant_file_removes_adds_sets_and_counts():
    game = spec("- {name: A}\n- {name: B}\n- {name: C}")
    write("my.yaml", "remove: [a]\nadd: [{name: D, count: 4}]\nset: {B: {text: new}}\ncounts: {C: 7}")
    found = [(card["name"], card["count"], card["fields"]) for card in cards_of(game, variant="my.yaml")]
    assert found == [("B", 1, {"text": "new"}), ("C", 7, {}), ("D", 4, {})]


def test_a_game_is_found_by_path_then_in_data_then_bundled():
    write("classic/manifest.json", "{}")
    write("classic/classic-mat.png", "")
    assert cardgen.list_cards("classic")["decks"][0]["total"] == 108
    write("data/classic/game.yaml", "format: 1\ndecks: {cards: {cards: [A]}}")
    assert cardgen.list_cards("classic")["decks"][0]["total"] == 1
    write("classic/game.yaml", "format: 1\ndecks: {cards: {cards: [A, B]}}")
    assert cardgen.list_cards("classic")["decks"][0]["total"] == 2


def test_the_schema_accepts_all_bundled_files_and_refuses_a_slip(cli):
    schemas = {kind: json.loads(cli("schema", kind).out) for kind in ("spec", "layout")}
    files = [("spec", ROOT / "data" / game / "game.yaml") for game in GAMES]
    files += [("layout", path) for path in (ROOT / "templates/layouts").rglob("*.yaml")]
    validators = {kind: jsonschema.Draft7Validator(schema) for kind, schema in schemas.items()}
    for kind, path in files:
        validators[kind].validate(json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")))))
    assert not validators["spec"].is_valid({"format": 1, "decks": {"cards": {"sise": "poker"}}})
