from pathlib import Path
from typing import NamedTuple

import pytest
from support import write

from cardgen.analysis.check import check_game
from cardgen.analysis.verdict import Verdict
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game

SPECS = {
    "shedding": """
        title: Shedding
        decks:
          cards:
            cards:
              - each: {color: [red, yellow, green, blue]}
                cards:
                  - {name: 0, kind: number}
                  - {each: {name: [1..9]}, count: 2, kind: number}
                  - {each: {name: [Skip, Reverse]}, count: 2, kind: action}
                  - {name: Draw Two, count: 2, kind: action, index: "+2", text: Draw two cards.}
              - {each: {name: [Wild, Wild Draw Four]}, count: 4, kind: wild}
        """,
    "tides": """
        title: Tide Pool
        decks:
          cards:
            cards:
              - each: {color: [red, yellow, green, blue]}
                cards:
                  - {each: {name: [0, 1]}, kind: number}
                  - {each: {name: [2..6]}, count: 3, kind: number}
                  - {name: Take Three, count: 2, kind: action}
                  - {name: Miss a Tide, count: 2, kind: action}
                  - {name: Crab, count: 2, kind: action, eats: Limpet}
                  - {name: Limpet, count: 2, kind: action, eats: Octopus}
                  - {name: Octopus, count: 2, kind: action, eats: Crab}
              - {each: {name: [Tide Storm, Take Five Storm]}, count: 5, kind: storm, color: black}
          tokens: {size: 30x30mm, cards: [{name: Crab token, count: 6}]}
        """,
    "teams": """
        title: River Teams
        decks:
          teams:
            split_by: team
            cards:
              - each:
                  team:
                    - {team: Otter, cards: [{each: {name: [Mudslide, Dive]}, count: 3, kind: trick}]}
                    - {team: Grey Heron, cards: [{each: {name: [Spear, Wade]}, count: 3, kind: trick}]}
                    - {team: Pike, cards: [{each: {name: [Lurk, Snap]}, count: 3, kind: trick}]}
                cards:
                  - each: {color: [red, blue], name: [1..6, Skip]}
                  - {each: {name: [Captain, Foil Captain]}, deck: captains}
          captains: {size: tarot}
          danger:
            cards:
              - {each: {color: [red, blue], name: [Mink, Angler]}, kind: enemy}
              - {each: {name: [Flood, Drought, In the Reeds]}, count: 2, kind: event}
        """,
    "oddities": """
        title: Wolf
        board: {grid: [den], cells: {den: {label: Den}}}
        decks:
          cards:
            cards:
              - {each: {name: [Three Bears, Bear, "Mr. Fox", "Stop!", "Fire // Ice", "Hello, World", "-2"]}, count: 2}
              - {each: {name: [Jack-in-the-box, Château, Wolf, "Pirate's Chest", X, Level 2, Plan, 龍]}, count: 3}
              - {each: {name: [Plane, Rock and Roll, "Trap: Pit", Two of Cups]}, count: 5, cost: 7}
          faces:
            cards: [{each: {suit: [Hearts, Spades], name: [Jack, Queen, King]}}]
        """,
}


class Outcome(NamedTuple):
    verdict: Verdict
    problems: Problems

    @property
    def failed(self):
        return [claim for claim in self.verdict.claims if not claim.ok]

    def said(self, level):
        return [str(problem) for problem in self.problems.of(level)]


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    specs = {name: write(folder / name / "game.yaml", f"        format: 1{spec}") for name, spec in SPECS.items()}
    return {name: load_game(spec, Problems()) for name, spec in specs.items()}


@pytest.fixture
def check():
    """Checks a game against the text of each document."""

    def run(game, *texts):
        paths = [Path(f"list{number or ''}.md") for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        problems = Problems()
        return Outcome(check_game(game, problems, paths), problems)

    return run


@pytest.fixture
def recount():
    """The game with other numbers of copies: `recount(game, {"Crab[color=red]": 3})`."""
    from cardgen.model.selector import select

    def run(game, counts):
        copies = {id(card): n for selector, n in counts.items() for card in select(selector, game.cards())}
        decks = [
            deck._replace(cards=tuple(card._replace(copies=copies.get(id(card), card.copies)) for card in deck.cards))
            for deck in game.decks
        ]
        return game._replace(decks=tuple(decks))

    return run
