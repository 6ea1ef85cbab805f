"""A card comes out the same after other cards as it does alone, however little of it is drawn anew."""

import json
import random

import pytest
from support import write

from cardgen.drawing.frame import Frame, Run, all_of
from cardgen.layout.compose import Composer
from cardgen.layout.faces import FaceMaker, front_of
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.survey import Survey
from cardgen.model import limits
from cardgen.model.problems import CardgenError, Problems
from cardgen.options.declared import Tweaks
from cardgen.reading.load import load_game

FIELDS = {"a": ["", "1", "1.0", "4"], "b": ["", "x", "y"], "c": [*"2323", "1,500"], "tone": ["red", "", ""]}
LENGTHS = ["3", "7", "{{ a }}", "{{ 9 if b != '' else 2 }}", "{{ 6 if c > 2 else 4 }}", "{{ own }}"]
CONDITIONS = ["a", "b != ''", "b == 'x'", "not b", "c > 2"]


def random_elements(rng, depth, used):
    elements = {}
    for name in "pqrs":
        box = {"width": 40, "height": 40, rng.choice(["left", "top"]): rng.choice(LENGTHS)}
        for side in rng.sample(["inside", "below", "left_of"], rng.randrange(3)) if elements else ():
            box[side] = rng.choice([*elements, "safe"] if side == "inside" else list(elements))
        kinds = [{"shape": "rectangle", "fill": "main"}, {"text": rng.choice(["{{ b }}", "{{ name }} {{ a }}"])}]
        kinds += [{"shape": "outline", "stroke": "main"}]
        if depth:
            given = rng.choice([{}, {}, {"with": {"b": "{{ a }}"}}, {"palette": {"main": "{{ tone }}"}}])
            kinds += [{"elements": random_elements(rng, depth - 1, used), "clip": "ellipse", **given}]
            kinds += [{"use": used, **given}, {"fields": "others"}]
        extras = [{"when": rng.choice(CONDITIONS)}, {"hide": "{{ b == 'y' }}"}, {"repeat": "{{ 2 if a else 1 }}"}, {}]
        extras += [{"adjust": {"down": rng.choice(LENGTHS), "alone": "{{ b != '' }}"}}, {"ink": "keep"}]
        extras += [{"bleed": "yes"}, {"repeat": 3, "direction": "around", "rotate": "{{ n * 9 if a else 4 }}"}]
        elements[name] = {"box": box, **rng.choice(kinds), **rng.choice(extras), **rng.choice(extras)}
    return dict(rng.sample(list(elements.items()), len(elements)))


def random_cards(rng, count):
    """Each is much like the one before it."""
    fields = {name: values[1] for name, values in FIELDS.items()}
    for n in range(count):
        name = rng.choice(list(FIELDS))
        fields = fields | {name: rng.choice(FIELDS[name]), "unnamed": f"u{n // 3}"}
        yield {"name": f"N{n}", "fields": fields}


def random_game(folder, seed):
    rng = random.Random(seed)
    for name, depth in (("face", 1), ("part", 0)):
        layout = {
            "design_size": "60x80mm",
            "defaults": {"tone": "green", "own": rng.choice(LENGTHS[:-1])},
            "palette": {"main": "{{ tone }}"},
            "elements": random_elements(rng, depth, "part"),
        }
        write(folder / "layouts" / f"{name}.yaml", json.dumps(layout))
    deck = {"layout": "face", "cards": list(random_cards(rng, 12))}
    return write(folder / "game.yaml", json.dumps({"format": 1, "decks": {"cards": deck}}))


def outcomes(spec, alone):
    game = load_game(spec, Problems())
    maker, composer = FaceMaker(game, Problems()), None
    for card in game.cards():
        if alone or not composer:
            composer = Composer(LayoutPalettes(game, False, Problems()), maker.side)
        layout = maker.assets.layouts.named(front_of(card))
        scope = maker.scope_for(card, layout)
        try:
            items = composer.draw(layout, scope, scope.trim)
        except CardgenError as refused:
            yield list(refused.problems)
        else:
            yield Frame(scope.outline.size, items).look, scope.report.findings, scope.report.drawn


@pytest.mark.parametrize("seed", range(6))
def test_in_a_random_layout(tmp_path, seed):
    spec = random_game(tmp_path, seed)
    assert list(outcomes(spec, alone=False)) == list(outcomes(spec, alone=True))


def test_in_a_theme(tmp_path):
    rows = ["Fire,1,Burn.,", "Zxq,1,Burn.,", ",1,Burn.,", ",,Burn it.,", "Zxw,2,,", "Zxv,2,,Spell", "Fire,2,,Spell"]
    table = write(tmp_path / "cards.csv", "\n".join(["title,cost,text,type", *rows]))
    assert list(outcomes(table, alone=False)) == list(outcomes(table, alone=True))


@pytest.mark.parametrize(
    "keys", ["shape: outline", "shape: circle, bleed: yes", "shape: circle, box: {inside: safe}", "shape: circle"]
)
def test_a_part_in_two_places(tmp_path, keys):
    """Only what goes by the card's edge differs between them."""
    write(tmp_path / "part.yaml", f"design_size: 10x10mm\nelements: {{a: {{{keys}, fill: red}}}}")
    write(tmp_path / "face.yaml", "elements: {a: {use: part, box: {left: '{{ k }}', width: 20, height: 20}}}")
    cards = "[{name: A, fields: {k: 0}}, {name: B, fields: {k: 9}}]"
    spec = write(tmp_path / "game.yaml", f"format: 1\ndecks: {{cards: {{layout: face, cards: {cards}}}}}")
    assert list(outcomes(spec, alone=False)) == list(outcomes(spec, alone=True))


@pytest.mark.parametrize(
    "elements",
    [
        "{a: {shape: circle, when: no, box: {left: '{{ k }}'}}, b: {shape: circle, fill: red, box: {inside: a}}}",
        """{a: {text: '{{ k }}', when: "k != ''"}}""",
    ],
)
def test_what_an_element_that_was_not_shown_still_depends_on(tmp_path, elements):
    write(tmp_path / "face.yaml", f"elements: {elements}")
    cards = "[{name: A, fields: {k: ''}}, {name: B, fields: {k: 9}}]"
    spec = write(tmp_path / "game.yaml", f"format: 1\ndecks: {{cards: {{layout: face, cards: {cards}}}}}")
    first, second = outcomes(spec, alone=False)
    assert first != second


def test_the_editor_counts_a_colour_once_for_each_copy(tmp_path):
    inner = "{a: {shape: circle, fill: sun, repeat: 3}, b: {shape: star, fill: sky, stroke: sky}}"
    write(tmp_path / "face.yaml", f"palette: {{sky: blue, sun: gold}}\nelements: {{all: {{elements: {inner}}}}}")
    spec = write(tmp_path / "game.yaml", "format: 1\ndecks: {cards: {layout: face, cards: [{name: A}]}}")
    game = load_game(spec, Problems())
    [card] = game.cards()
    survey = Survey(FaceMaker(game, Problems()), card, front_of(card))
    assert list(survey.roles_of(survey.spots["all",], 2)) == ["sun", "sky"]


def test_elements_that_are_not_drawn_anew_still_count(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ELEMENTS", limits.ELEMENTS._replace(most=7))
    write(tmp_path / "face.yaml", "elements: {a: {shape: circle, repeat: '{{ k }}'}, b: {shape: circle, repeat: 3}}")
    cards = "[{name: A, fields: {k: 1}}, {name: B, fields: {k: 3}}]"
    spec = write(tmp_path / "game.yaml", f"format: 1\ndecks: {{cards: {{layout: face, cards: {cards}}}}}")
    _, [fault] = outcomes(spec, alone=False)
    assert (fault.code, fault.element) == ("over-limit", "b")


def test_a_translation_may_print_what_its_original_only_tests(tmp_path):
    original = "{{ 'Some' if gift != '' else 'None' }}"
    group = {"with": {"words": original}, "elements": {"line": {"text": "{{ words }}", "same_size": "most"}}}
    write(tmp_path / "face.yaml", json.dumps({"elements": {"group": group}}))
    write(tmp_path / "translations/fr.csv", f"original,translation\n{original},Voici {{{{ gift }}}}")
    cards = "[{name: A, fields: {gift: 1}}, {name: B, fields: {gift: 2}}]"
    spec = write(tmp_path / "game.yaml", f"format: 1\ndecks: {{cards: {{layout: face, cards: {cards}}}}}")
    game = load_game(spec, Problems(), Tweaks(lang="fr"))
    faces = map(FaceMaker(game, Problems()).front, game.cards())
    assert ["".join(run.words) for face in faces for run in all_of(Run, face.items)] == ["Voici 1", "Voici 2"]
