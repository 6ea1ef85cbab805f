"""The palette that a layout draws one card with: its own roles, the game's, the deck's, then those for low ink."""

from collections.abc import Mapping

from cardgen.layout.definition import Layout
from cardgen.layout.inputs import Inputs, inputs_of, joined
from cardgen.layout.palette import Palette
from cardgen.layout.scope import Scope
from cardgen.layout.variables import EMPTY
from cardgen.model.game import Game
from cardgen.model.problems import Problems

Roles = tuple[tuple[str, str], ...]


class LayoutPalettes:
    """Cards with the same colours get the very same palette, so that what was drawn with it is found again."""

    def __init__(self, game: Game, low_ink: bool, problems: Problems) -> None:
        self._game, self._low_ink = game, low_ink
        self._palettes: dict[Roles, Palette] = {}
        self._of_decks = {deck.name: deck.palette for deck in game.decks if deck.palette}
        # A role may name a field that only other decks have, as long as nothing here is painted with it.
        written = [game.palette, game.low_ink, *self._of_decks.values()]
        games_inputs = inputs_of(list(map(dict, written)), problems)
        self._blanks = dict.fromkeys(games_inputs.names, EMPTY)
        self._games_inputs = joined([games_inputs, Inputs(frozenset(["deck"] if self._of_decks else []))])
        self._inputs: dict[Layout, Inputs] = {}

    def inputs_with(self, layout: Layout) -> Inputs:
        """What decides the layout's defaults, and its palette in this game."""
        if (inputs := self._inputs.get(layout)) is None:
            inputs = self._inputs[layout] = joined([layout.inputs, self._games_inputs])
        return inputs

    def of(self, layout: Layout, scope: Scope, overrides: Mapping[str, str]) -> Palette:
        written = {**layout.palette, **self._game.palette}
        if self._of_decks:
            written |= self._of_decks.get(str(scope.variables["deck"]), {})
        if self._low_ink:
            written |= {**layout.low_ink, **self._game.low_ink}
        if self._blanks:
            scope = scope._replace(variables={**self._blanks, **scope.variables})
        texts = {role: scope.text(ref) for role, ref in written.items() if role not in overrides}
        roles = (*texts.items(), *overrides.items())
        if roles not in self._palettes:
            self._palettes[roles] = Palette(dict(roles))
        return self._palettes[roles]
