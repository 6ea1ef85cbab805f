"""The faces of an earlier run, each used again if its card and all that was looked up for it are the same."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from cardgen.drawing.frame import Frame
from cardgen.layout.assets import Assets
from cardgen.layout.keeping.repeating import EarlierLookups
from cardgen.layout.keeping.rows import NotKeepable, RowReader, RowWriter
from cardgen.layout.report import CardShown, Finding
from cardgen.layout.scope import Scope
from cardgen.model.game import NOTHING, Card, Game, Ref, TuckBox
from cardgen.model.problems import BadValue
from cardgen.model.selector import matching
from cardgen.model.store import Store

Drawn = tuple[Frame, tuple[Finding, ...]]
_FEW = 0.05  # of the faces; laying so few out again costs less than writing them all


class _Entry(NamedTuple):
    """One face, as it is stored."""

    drawn: int  # its row
    lookups_before: int
    lookups_after: int
    cards_shown: list[CardShown]
    sound_look: str  # as it printed, if proofing found no fault in that


class _Face(NamedTuple):
    drawn: Drawn
    own_lookups: range
    cards_shown: list[CardShown]
    sound_look: str = ""


class KeptFaces:
    def __init__(self, store: Store, assets: Assets, low_ink: bool, side_of: Callable[[Card, str], Frame]) -> None:
        self._store, self._assets, self._side_of = store, assets, side_of
        # Messages name files from the current folder.
        self._key = ("faces", os.getcwd(), _what_layouts_see(assets.game), assets.prints_stamps, low_ink)
        kept = json.loads(store.get(self._key) or '{"lookups": [], "rows": [], "faces": {}}')
        self._lookups = EarlierLookups([(tuple(lookup), found) for lookup, found in kept["lookups"]], assets)
        self._rows = RowReader(kept["rows"], assets.fonts.with_fingerprint)
        self._entries = {name: _Entry(*entry) for name, entry in kept["faces"].items()}
        self._faces: dict[str, _Face] = {}
        self._new_faces = 0

    def face(self, layout: Ref, scope: Scope, draw: Callable[[], Drawn], is_card: bool) -> tuple[str, Drawn]:
        """With the name that it is kept by."""
        name, lookups = _name_of(layout, scope), self._assets.lookups
        before, entry = len(lookups.found), self._entries.get(name)
        if entry and (cards_shown := self._shown_again(entry)) is not None and self._holds(entry, entry.lookups_after):
            frame, findings = self._rows.read(entry.drawn)
            drawn = copy(frame), findings  # two cells of a board may be alike, and each is proofed where it lies
            own_lookups = range(before, len(lookups.found))
            self._faces.setdefault(name, _Face(drawn, own_lookups, cards_shown, entry.sound_look))
            return name, drawn
        drawn, cards_shown = draw(), scope.report.cards_shown
        if cards_shown and is_card:  # the other card is then laid out, and heard from, out of its turn
            lookups.is_complete = False
        if lookups.is_complete and name not in self._faces:
            self._faces[name] = _Face(drawn, range(before, len(lookups.found)), cards_shown)
            self._new_faces += 1
        return name, drawn

    def _holds(self, entry: _Entry, lookups: int) -> bool:
        """Whether that many of the earlier run's lookups, from the first, find what they found."""
        return self._lookups.still_hold(range(entry.lookups_before, lookups))

    def _shown_again(self, entry: _Entry) -> list[CardShown] | None:
        """None unless each looks the same. To tell, it is laid out and heard from, so it must still be asked for."""
        cards_shown = []
        for lookups_before, selector, side, look in entry.cards_shown:
            if not self._holds(entry, lookups_before):
                return None
            cards_shown.append(CardShown(len(self._assets.lookups.found), selector, side, look))
            if self._look_now(selector, side) != look:
                return None
        return cards_shown

    def _look_now(self, selector: str, side: str) -> str | None:
        try:
            picked = matching(selector, self._assets.game.present)
        except BadValue:  # laying the face out will say so
            return None
        return self._side_of(picked[0], side).look if picked else ""

    def sound_look(self, name: str) -> str:
        return self._faces[name].sound_look if name in self._faces else ""

    def save(self, sound_looks: Mapping[str, str]) -> None:
        """`sound_looks` are by name: of the faces in which proofing found no fault."""
        if self._new_faces <= _FEW * len(self._faces):
            return
        writer, entries = RowWriter(self._assets.fonts.opened()), {}
        for name, (drawn, own, cards_shown, _) in self._faces.items():
            with suppress(NotKeepable):
                entries[name] = _Entry(writer.write(drawn), own.start, own.stop, cards_shown, sound_looks.get(name, ""))
        needed = max((entry.lookups_after for entry in entries.values()), default=0)
        kept = {"lookups": list(self._assets.lookups.found.items())[:needed], "rows": writer.rows, "faces": entries}
        self._store.put(self._key, json.dumps(kept, separators=(",", ":"), check_circular=False).encode())


def _name_of(layout: Ref, scope: Scope) -> str:
    """It stands for all that is the card's own."""
    names, values = "\n".join(scope.variables), list(scope.variables.values())
    own = (layout.text, str(layout.source.file), str(scope.folder), tuple(scope.outline), scope.unshown, values)
    return hashlib.sha256(f"{own!r}{names}".encode(errors="surrogatepass")).hexdigest()[:32]


def _what_layouts_see(game: Game) -> Game:
    """Without the cards, and what only other stages read. Anything that a game gains later counts until it is here."""
    decks = tuple(deck._replace(cards=(), source=game.source, columns=NOTHING) for deck in game.decks)
    return game._replace(
        decks=decks, documents=(), aliases=NOTHING, rules=(), rules_text=(), boards=(), box=TuckBox(), play=None
    )
