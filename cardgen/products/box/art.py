"""What is printed on a tuck box's six faces."""

import re
from typing import NamedTuple

from cardgen.analysis.contents import facts, listed
from cardgen.drawing import paths
from cardgen.drawing.colors import WHITE, darkened_to, legible_on, mixed
from cardgen.drawing.frame import Frame, Group, Item, Shape
from cardgen.geometry.box_net import Net
from cardgen.geometry.plane import Matrix, Rect
from cardgen.model.game import Card, Ref
from cardgen.model.units import Size
from cardgen.products.job import Job
from cardgen.products.parts.fan import fan, samples
from cardgen.products.parts.page_style import game_color
from cardgen.products.parts.writer import Lettering, Writer
from cardgen.reading.files import TEMPLATES

_ROOMY = 22  # a side this deep takes a border and a second line


class Contents(NamedTuple):
    decks: tuple[str, ...]
    label: str = ""  # what tells this box from the game's others


def _selector(card: Card) -> str:
    deck = "" if re.search(r"[\[\],]", card.deck) else f",deck={card.deck}"  # a selector cannot spell those signs
    return f"[id={card.id}{deck}]"


class BoxArt:
    def __init__(self, job: Job, contents: Contents, writer: Writer) -> None:
        self.job, self.contents, self.writer = job, contents, writer
        self.color = game_color(job)
        low_ink = job.printing.low_ink
        self.ground = WHITE if low_ink else self.color
        self.ink = darkened_to(self.color, 4.5) if low_ink else legible_on(self.color)
        self.line = self.ink if low_ink else mixed(self.color, self.ink, 0.45)
        self.shown = samples(job, contents.decks, 5)
        self.decks = [job.game.deck(name) for name in contents.decks]

    def faces(self, net: Net) -> list[Item]:
        """The ground under them is the caller's to paint, since it runs on over the folds."""
        card = self.shown[0].front.size
        upright = Size(*net.front[2:])
        front = self.front(upright.turned() if card.width > card.height else upright)
        side, end = self._edge(Size(net.left.height, net.left.width)), self._edge(Size(*net.lid[2:]))
        return [
            _laid(front, net.front, 90 if card.width > card.height else 0),
            _laid(self._back(upright), net.back, 0),
            _laid(side, net.left, -90),
            _laid(side, net.right, 90),
            _laid(end, net.lid, 180),  # so that it reads from the front
            _laid(end, net.base, 0),
        ]

    def front(self, size: Size) -> Frame:
        game = self.job.game
        fields = {f"card_{n}": _selector(faces.card) for n, faces in enumerate(self.shown, 1)}
        fields |= {"cards_shown": str(len(self.shown)), "box_label": self.contents.label}
        fields |= {"box_color": self.color, "game_color": self.color}
        # A spec that is itself called box.yaml would be found before the bundled layout.
        usual = str(TEMPLATES / "layouts" / "box") if game.source.file.stem.lower() == "box" else "box"
        usual = f"{game.theme.name}/box" if game.theme else usual
        return self.job.face_maker.face(game.box.layout or Ref(usual, game.source), size, fields)

    def _write(self, text: str, box: Rect, points: float, called: str, family: str = "body") -> list[Item]:
        return self.writer.write(text, Lettering(points, self.ink, family, False, "center", "middle"), box, called)

    def _border(self, box: Rect) -> Item:
        return Shape(paths.rectangle(box, 2), stroke=self.line, stroke_width=0.35)

    def _edge(self, size: Size) -> Frame:
        """A side or an end, as it reads on a shelf."""
        title, label, whole = self.job.game.about.title, self.contents.label, Rect(0, 0, *size)
        if size.height < _ROOMY:
            height = min(size.height - 2.8, 10)
            line = Rect(4, (size.height - height) / 2, size.width - 8, height)
            words = " · ".join(filter(None, (title, label)))
            return Frame(size, self._write(words, line, min(18, height * 2.2), "title", "display"))
        height = min(size.height - 9, 26)
        room = Rect(5.5, (size.height - height) / 2, size.width - 11, height)
        upper, lower = _rows(room, 0.7, 0.3)
        items = [self._border(whole.inset(3)), *self._write(title, upper, 30, "title", "display")]
        if label:
            return Frame(size, items + self._write(label, lower, 14, "deck", "display"))
        told = facts(self.job.game.about, self.job.words) or listed(self.decks, self.job.words)
        return Frame(size, items + self._write(told, lower, 8.5, "players", "heavy"))

    def _back(self, size: Size) -> Frame:
        game, label = self.job.game, self.contents.label
        room = Rect.between(4.5, 4.5, size.width - 4.5, size.height - 3.5)
        tagline = game.about.title if label else game.about.tagline
        version = game.about.version and self.job.words("parts.version", version=game.about.version)
        edition = " · ".join(filter(None, (version, *game.variant_labels)))
        shares = (0.14, 0.11 if tagline else 0, 0.55, 0.11, 0.05 if edition else 0)
        title, under, picture, holds, foot = _rows(room, *shares)
        items = self._write(label or game.about.title, title, 22, "title", "display")
        items += self._write(tagline, under, 8.5, "tagline", "heavy")
        items += fan([faces.front for faces in self.shown[:: 2 if len(self.shown) > 4 else 1]], picture.inset(1.5))
        items += self._write(listed(self.decks, self.job.words), holds, 10, "decks", "heavy")
        return Frame(size, items + self._write(edition, foot, 6.5, "version"))


def _rows(room: Rect, *shares: float) -> list[Rect]:
    unit = room.height / sum(shares)
    return [room._replace(y=room.y + unit * sum(shares[:n]), height=unit * share) for n, share in enumerate(shares)]


def _laid(face: Frame, panel: Rect, degrees: float) -> Group:
    (x, y), (own_x, own_y) = panel.centre, face.box.centre
    matrix = Matrix.shift(x - own_x, y - own_y).then(Matrix.turn(degrees, panel.centre))
    return Group((face,), matrix, paths.rectangle(face.box))
