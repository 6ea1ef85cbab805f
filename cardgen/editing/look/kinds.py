"""The sets of cards that a change to one card's face may be meant for."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.editing.look.look_file import LookFile
from cardgen.layout.layers import ALL
from cardgen.layout.survey import Survey, layout_of
from cardgen.model.game import Card, Game
from cardgen.model.names import capitalised, field_key
from cardgen.model.problems import BadValue, Problems
from cardgen.model.selector import parse_selector
from cardgen.theming.columns import understand

_SELECTOR_SIGNS = frozenset("[]|=\n")
_LONGEST_VALUE = 40
_MOST_VALUES = 16
_KIND_ROLES = ("type", "faction", "suit", "subtype", "rarity", "color")


class Kind(NamedTuple):
    by: str  # the field that its cards share; empty for all of them
    heading: str  # under a layout's `overrides`
    called: str
    copies: int


def kinds_of(game: Game, card: Card, side: str) -> list[Kind]:
    """Among the cards that are drawn with the same layout."""
    name = _layout_name(card, side)
    alike = [other for other in game.cards() if _layout_name(other, side) == name]
    kinds = [Kind("", ALL, called(ALL), sum(other.copies for other in alike))]
    for field in ("deck", *_sorting_fields(game, card, alike), "name"):
        value = card.value(field).strip()
        if value and _SELECTOR_SIGNS.isdisjoint(value) and (field == "name" or len(value) <= _LONGEST_VALUE):
            heading = f"[{field}={value}]"
            picked = list(filter(parse_selector(heading).matches, alike))
            if 0 < len(picked) < len(alike):
                kinds.append(Kind(field, heading, called(heading), sum(other.copies for other in picked)))
    return kinds


def kind_by(kinds: Sequence[Kind], field: str) -> Kind:
    """All cards, where this one has no such field."""
    return next((kind for kind in kinds if kind.by == field), kinds[0])


def strays_of(survey: Survey, file: LookFile, kinds: Sequence[Kind]) -> dict[str, Kind | None]:
    """Headings that no card answers to, as after a renaming, each with what it would be for the survey's card."""
    strays = {}
    for layer in survey.layout.layers:
        if layer.selector and layer.file == file.path and layer.picks_none_of(survey.scope.assets.game.cards()):
            fields = [field_key(condition.field) for condition in layer.selector.conditions] or ["name"]
            strays[layer.override] = next((kind for kind in kinds if [kind.by] == fields), None)
    return strays


def called(heading: str) -> str:
    if heading == ALL:
        return "All cards"
    try:
        name, conditions = parse_selector(heading)
    except BadValue:
        return heading
    if name or len(conditions) != 1 or conditions[0].negated:
        return f"Only {heading}"
    field, value, _ = conditions[0]
    column = "colour" if field == "color" else field.replace("_", " ")
    deck = capitalised(value.replace("-", " ").replace("_", " "))
    return {"name": f"Only “{value}”", "deck": f"Only the deck “{deck}”"}.get(field, f"Only {column} “{value}”")


def _layout_name(card: Card, side: str) -> str:
    layout = layout_of(card, side)
    return layout.text if layout else ""


def _sorting_fields(game: Game, card: Card, cards: list[Card]) -> list[str]:
    """Those that a theme takes for a type and the like, and any other with a few words that cards share."""
    columns = understand(game.deck(card.deck), Problems())
    fields = [columns.roles[role] for role in _KIND_ROLES if role in columns.roles]
    for field in columns.details:
        values = [value for other in cards if (value := other.fields.get(field))]
        if len(set(values)) <= _MOST_VALUES and values.count(card.fields.get(field, "")) > 1:
            fields.append(field)
    return list(dict.fromkeys(map(field_key, fields)))
