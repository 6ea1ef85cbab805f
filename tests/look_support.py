"""A game whose look is edited as the editor does it: read afresh, changed, saved."""

from pathlib import Path

from support import write

from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.look import adding, moving, styling
from cardgen.editing.look.kinds import kind_by, kinds_of
from cardgen.editing.look.look_file import LookFile
from cardgen.editing.look.target import Target
from cardgen.editing.look.themes import choose_theme
from cardgen.editing.yaml_edits import YamlFile
from cardgen.geometry.plane import Rect
from cardgen.layout.faces import FaceMaker
from cardgen.layout.survey import USED, Survey, layout_of
from cardgen.model.problems import Problems
from cardgen.reading.load import load_game
from cardgen.reading.themes import find_theme

CARDS = """\
name,type,cost,attack,health,text,rarity
Crab,Creature,2,1,3,Walks sideways.,Common
Eel,Creature,3,4,1,Shocks a neighbour.,Rare
Wave,Spell,1,,,Draw two cards.,Common
"""


def themed(theme="modern", more=""):
    write("game/cards.csv", CARDS)
    write("game/game.yaml", f"format: 2\ntitle: Pond\ntheme: {theme}\ndecks:\n  cards: {{table: cards.csv}}\n{more}")
    return Edited(Path("game/game.yaml"))


def path_of(part):
    """`face/title` lies in a group, and `cost//value` in a layout that `cost` uses."""
    return tuple(step or USED for step in part.split("/"))


class Edited:
    def __init__(self, spec, card="", side="front"):
        self.spec, self.name, self.side = spec.resolve(), card, side
        self.folder = self.spec.parent
        self.read()

    def read(self):
        self.problems = Problems()
        self.game = load_game(self.spec, self.problems)
        self.maker = FaceMaker(self.game, self.problems)
        self.change = Change(self.folder)
        self._surveys = {}

    def save(self):
        History().commit(self.change, "An edit")
        self.notes = self.change.notes
        self.read()

    def card(self, name=None):
        name = name or self.name
        return next(card for card in self.game.cards() if name in ("", card.name))

    def survey(self, name=None):
        card = self.card(name)
        if card.name not in self._surveys:
            self._surveys[card.name] = Survey(self.maker, card, layout_of(card, self.side))
        return self._surveys[card.name]

    def file(self):
        return LookFile.of(self.change, self.game, self.survey().name.text, self.survey().layout)

    def heading(self, by):
        return kind_by(kinds_of(self.game, self.card(), self.side), by).heading

    def target(self, part, by=""):
        return Target.at(self.survey(), self.file(), path_of(part), self.heading(by))

    def box(self, part, card=None):
        spot = self.survey(card).spots.get(path_of(part))
        return spot and moving.box_on_card(spot)

    def drag(self, part, right=0, down=0, wider=0, taller=0, by=""):
        x, y, width, height = self.box(part)
        dropped = Rect(x + right, y + down, width + wider, height + taller)
        self.let_go = moving.place(self.target(part, by), dropped)
        self.save()
        return dropped

    def restyle(self, part, key, value, by=""):
        styling.restyle(self.target(part, by), key, value)
        self.save()

    def style(self, part, key):
        return styling.styles_of(self.target(part))[key]

    def add(self, what, content, by=""):
        [name] = adding.add(self.survey(), self.file(), self.heading(by), what, content)
        self.save()
        return name

    def choose(self, theme, deck=None):
        only = deck and self.game.deck(deck)
        choose_theme(self.change, YamlFile(self.change, self.spec), self.game, find_theme(theme, self.game), only)
        self.save()

    def looks(self):
        """Of every card's side, by its name. None of them may have an error."""
        looks = {card.name: self.maker.side(card, self.side).look for card in self.game.cards()}
        self.problems.stop_on_errors()
        return looks

    def written(self, name="modern/card"):
        return (self.folder / "layouts" / f"{name}.yaml").read_text(encoding="utf-8").partition("\n")[2]
