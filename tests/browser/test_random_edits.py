"""Edits of every kind in a random order, made as a person makes them."""

import csv
import io
import json
import random
import re
from pathlib import Path

import pytest
import yaml
from support import tree, write

COLUMNS = ("name", "count", "text")
WORDS = ["No", "010", "a: b", "Żółw; too", "=1+1", '"Hi", she said', "#1", "1e3", "null", "+1 life", "it's", "[x]"]
SPEC = """\
# Two decks, kept in two ways.
format: 2
title: Sea   # for now
theme: modern
decks:
  cards:
    table: cards.csv
  events:
    cards:
      # The weather
      - {name: Storm, count: 2, text: 'Everyone draws.'}
      - name: Calm
        count: 1
        text: "Nothing happens."  # yet
"""
TABLE = '\ufeffName;Count;Text\r\nCrab;2;"Pinch; run."\r\nEel;1;Zap.\r\nAnémone;3;Sting.\r\n'
SHOWN = """async () => {
  const { state } = await import("/page/scripts/frame/state.js");
  const row = (card) => [card.name, String(card.count), card.fields.text ?? ""];
  return Object.fromEntries(state.game.decks.map((deck) => [deck.name, deck.cards.map(row)]));
}"""


def in_files():
    """Read without cardgen. A cell that a spreadsheet would respell is a formula that gives its text."""
    lines = io.StringIO(Path("sea/cards.csv").read_bytes().decode("utf-8-sig"))
    rows = [[cell[2:-1] if cell.startswith('="') else cell for cell in row] for row in csv.reader(lines, delimiter=";")]
    entries = yaml.safe_load(Path("sea/game.yaml").read_bytes())["decks"]["events"]["cards"]
    events = [[entry["name"], str(entry.get("count", 1)), entry.get("text", "")] for entry in entries]
    return {"cards": rows[1:], "events": events}


def in_list(cli):
    ran = cli("list", "sea", "--json")
    assert ran.status == 0, ran.err
    texts = lambda card: "".join(text for field, text in card["fields"].items() if field.lower() == "text")  # noqa: E731
    decks = json.loads(ran.out)["decks"]
    return {deck["name"]: [[card["name"], str(card["count"]), texts(card)] for card in deck["cards"]] for deck in decks}


class Person:
    """Each edit that has a plain outcome also makes it in `rows`."""

    def __init__(self, page, dice, settled):
        self.page, self.dice, self.settled = page, dice, settled
        self.deck, self.rows, self.made = "cards", [], 0

    def press(self, name, within="body"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()
        self.settled(self.page)

    def open_deck(self):
        self.press("Cards", "#tabs")
        tab = self.page.locator("#view-grid").get_by_role("button", name=self.deck.capitalize()).first
        if tab.get_attribute("aria-pressed") != "true":
            tab.click()
            self.settled(self.page)

    def click_cell(self, column, row=None):
        row = self.dice.randrange(len(self.rows)) if row is None else row
        self.page.locator(f"#grid-cell-{row}-{column}").click()
        return row

    def choose(self, menu, item):
        self.press(menu)
        self.page.get_by_role("menuitem", name=item).click()

    def new_name(self):
        self.made += 1
        return f"{self.dice.choice(WORDS)} {self.made}"

    def type_in_a_cell(self):
        column = self.dice.randrange(len(COLUMNS))
        typed = [self.new_name(), str(self.dice.randint(1, 9)), self.dice.choice(WORDS)][column]
        self.rows[self.click_cell(column)][column] = typed
        self.page.keyboard.type(f"{typed}\n")

    def add_a_card(self):
        self.click_cell(0, len(self.rows))
        self.rows.append([self.new_name(), "1", ""])
        self.page.keyboard.type(f"{self.rows[-1][0]}\n")

    def delete_a_card(self):
        if len(self.rows) > 1:
            del self.rows[self.click_cell(0)]
            self.choose("Row", "Delete row")

    def sort_by_count(self):
        self.click_cell(1)
        self.rows.sort(key=lambda row: int(row[1]))
        self.choose("Column", "Sort A to Z")

    def keep_a_tried_count(self):
        row = self.dice.randrange(len(self.rows))
        self.press("Preview", "#tabs")
        deck = self.page.locator("#decks .deck").nth(["cards", "events"].index(self.deck))
        deck.locator(".tile").nth(row).get_by_role("button", name="One more").click()
        self.rows[row][1] = str(int(self.rows[row][1]) + 1)
        self.press("Keep")

    def change_the_theme(self):
        self.press("Look", "#tabs")
        self.page.locator("#view-look").get_by_role("button", name="Theme", exact=True).click()
        self.press(self.dice.choice(["Space", "Fantasy", "Modern"]))

    def move_the_title(self):
        self.press("Look", "#tabs")
        self.page.get_by_role("button", name=re.compile("^Title")).press("Enter")
        self.page.keyboard.press(self.dice.choice(["ArrowDown", "ArrowRight"]))

    def write_a_rule(self):
        self.press("Rules", "#tabs")
        self.page.get_by_role("textbox", name="Rulebook").press("Control+End")
        self.page.keyboard.type(f"Rule {self.dice.randint(1, 99)}. ")

    def reload(self):
        self.page.reload()


EDITS = [Person.type_in_a_cell] * 3 + [
    Person.add_a_card,
    Person.delete_a_card,
    Person.sort_by_count,
    Person.keep_a_tried_count,
    Person.change_the_theme,
    Person.move_the_title,
    Person.write_a_rule,
    Person.reload,
]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_page_the_files_and_the_list_agree_and_undo_gives_back_every_byte(seed, edit, cli, settled, expect):
    write("sea/game.yaml", SPEC)
    write("sea/rules.md", "Take turns.\n")
    Path("sea/cards.csv").write_bytes(TABLE.encode())
    dice, page = random.Random(seed), edit("sea")
    person, states = Person(page, dice, settled), [tree("sea")]
    undo, redo = (page.locator(".masthead").get_by_role("button", name=name) for name in ("Undo", "Redo"))

    def check(wanted, step):
        person.open_deck()
        assert in_files() == in_list(cli) == page.evaluate(SHOWN) == wanted, step
        for row, texts in enumerate(wanted[person.deck]):
            expect(page.locator(f"#grid-cell-{row}-0")).to_have_text(texts[0])
            expect(page.locator(f"#grid-cell-{row}-2")).to_have_text(texts[2])

    for step in dice.sample(EDITS * 2, len(EDITS) * 2):
        wanted, person.deck = in_files(), dice.choice(["cards", "events"])
        person.rows = wanted[person.deck]
        person.open_deck()
        step(person)
        settled(page)
        check(wanted, step.__name__)
        states.append(tree("sea"))
        if dice.random() < 0.25 and undo.is_enabled():
            undo.click()
            settled(page)
            assert tree("sea") in states[:-1]
            if dice.random() < 0.5:
                redo.click()
                settled(page)
                assert tree("sea") == states[-1]
            check(in_files(), f"undoing {step.__name__}")

    last, undone = tree("sea"), 0
    while undo.is_enabled():
        undo.click()
        undone += bool(settled(page))
    assert undone > 8 and tree("sea") == states[0]
    assert sorted(path.name for path in Path("sea").iterdir()) == ["cards.csv", "game.yaml", "rules.md"]
    for _ in range(undone):
        redo.click()
    settled(page)
    assert tree("sea") == last
