from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardgen.editing.change import Change
from cardgen.editing.text_files import as_typed
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.problems import CardgenError

SPEC = """\
# My game
format: 1
title: 'Pond'   # for now
decks:
    cards:
        cards:
        - {name: Crab, count: 2}  # strong
        # Too slow?
        - name: Limpet
          text: |
            Cling.
            # Hard.

        - Storm
"""
CARDS = ("decks", "cards", "cards")
FILE = Path("game.yaml")


def edited(text, edit):
    change = Change(Path())
    change.write(FILE, text.encode())
    edit(YamlFile(change, FILE))
    return change.read(FILE).decode()


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
@pytest.mark.parametrize(
    "edit, old, new",
    [
        (lambda spec: spec.set(("title",), "Ann's"), "'Pond'", "'Ann''s'"),
        (lambda spec: spec.set((*CARDS, 0, "count"), "3"), "count: 2", "count: 3"),
        (lambda spec: spec.set((*CARDS, 0, "text"), "One, two"), "2}", '2, text: "One, two"}'),
        (lambda spec: spec.set((*CARDS, 2), "no"), "Storm", '"no"'),
        (lambda spec: spec.remove((*CARDS, 0, "count")), ", count: 2", ""),
        (lambda spec: spec.rename((*CARDS, 1, "text"), "rule"), "text:", "rule:"),
        (lambda spec: spec.insert(CARDS, 1, {"name": "Eel"}), "strong\n", "strong\n        - {name: Eel}\n"),
        (lambda spec: spec.set(("palette", "sea"), "#08f"), "Storm\n", 'Storm\npalette:\n  sea: "#08f"\n'),
    ],
)
def test_an_edit_changes_nothing_else(saved, edit, old, new):
    assert edited(saved(SPEC), edit) == saved(SPEC.replace(old, new))


def test_entries_take_their_comments_along():
    lines = SPEC.splitlines(keepends=True)
    wanted = [*lines[:6], *lines[7:12], lines[12], lines[13], lines[6]]
    assert edited(SPEC, lambda spec: spec.reorder(CARDS, [1, 2, 0])) == "".join(wanted)


@given(st.text(st.sampled_from("ano01.e:#-,[{*&!|>'\"\\ \n\t\xa0é%@`~?")) | st.text(), st.sampled_from([0, 1]))
def test_typed_text_stays_text_for_any_yaml_reader(text, entry):
    written = yaml.safe_load(edited(SPEC, lambda spec: spec.set((*CARDS, entry, "name"), text)))
    assert str(written["decks"]["cards"]["cards"][entry]["name"]) == as_typed(text).replace(":\xa0", ": ")


def test_a_new_file_and_one_of_comments_alone_can_be_filled():
    assert edited("", lambda spec: spec.set(("format",), 2)) == "format: 2\n"
    assert edited("# Mine\n", lambda spec: spec.set(("a", "b"), [1, 2])) == "# Mine\na:\n  b: [1, 2]\n"


def test_a_shared_value_changes_for_all_where_it_is_defined_and_elsewhere_for_one():
    shared = "a: &crab {cost: 1}\nb: *crab\nc: {<<: *crab}\n"
    assert edited(shared, lambda spec: spec.set(("a", "cost"), 2)) == shared.replace("1", "2")
    for key in "bc":
        result = yaml.safe_load(edited(shared, lambda spec, key=key: spec.set((key, "cost"), 2)))
        assert {name: card["cost"] for name, card in result.items()} == {"a": 1, "b": 1, "c": 1, key: 2}


def test_an_edit_that_would_not_read_back_is_refused():
    with pytest.raises(CardgenError, match="game.yaml: cannot be changed here"):
        edited("a: &crab {cost: 1}\nb: {<<: *crab}\n", lambda spec: spec.set(("a", "power"), 2))
