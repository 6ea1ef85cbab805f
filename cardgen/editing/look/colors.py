"""The colours of a whole game: its theme's, and those of its types of card."""

from contextlib import suppress
from typing import NamedTuple

from cardgen.editing.yaml_edits import YamlFile
from cardgen.layout.palette import Palette
from cardgen.layout.survey import Survey
from cardgen.model.game import Game
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.theming.columns import understand
from cardgen.theming.type_colors import color_of_type

_OF_EVERY_THEME = ("brand", "paper", "ink")
_MOST_KINDS = 60


class Color(NamedTuple):
    role: str
    group: str  # `theme`, `kind`, `deck` or `more`
    color: str
    is_changed: bool


def colors_of(survey: Survey) -> list[Color]:
    game, palette = survey.scope.assets.game, _games_palette(survey)
    # Shades follow the colour that they are made from, so only that one is offered.
    plain = [role for role, text in palette.roles.items() if " " not in text.strip() and text not in palette.roles]
    fixed = [role for role in plain if role != "main" and "{" not in _as_written(survey, role)]
    groups = {"theme": {role: role for role in _OF_EVERY_THEME if role in palette.roles}, "kind": _kinds(survey)}
    offered = {role.lower() for roles in groups.values() for role in roles}
    groups["more"] = {role: role for role in fixed if role not in offered}
    changed, colors = {role.lower() for role in game.palette}, []
    for group, roles in groups.items():
        for role, usual in roles.items():
            with suppress(BadValue):
                if color := palette.color(role if role.lower() in changed else usual):
                    colors.append(Color(role, group, color, role.lower() in changed))
    return colors


def deck_colors(survey: Survey) -> list[Color]:
    """`brand` in each deck that has backs from a theme, if there are several. Its `role` is the deck's name."""
    game, usual = survey.scope.assets.game, _games_palette(survey)
    decks = {deck.source.key: deck for deck in game.decks if deck.theme and any(card.back for card in deck.cards)}
    colors = []
    for key, deck in decks.items() if len(decks) > 1 and "brand" in usual.roles else ():
        own = deck.palette.get("brand")
        with suppress(BadValue):
            if color := usual.color(own.text if own else "brand"):
                colors.append(Color(str(key[-1]), "deck", color, bool(own)))
    return colors


def set_deck_color(spec: YamlFile, survey: Survey, deck: str, color: str | None) -> None:
    if deck not in (each.role for each in deck_colors(survey)):
        raise BadValue(f"there is no deck {quoted(deck)} with backs")
    set_or_remove(spec, ("decks", deck, "palette"), "brand", color and _checked(color))


def set_color(spec: YamlFile, survey: Survey, role: str, color: str | None) -> None:
    """None takes it back."""
    if role not in (each.role for each in colors_of(survey)):
        raise BadValue(f"this game has no colour {quoted(role)}")
    written = spec.get(("palette",)) or {}
    key = next((name for name in written if name.lower() == role.lower()), role)
    if color is None and not can_reset(survey, role):
        raise BadValue(f"the cards need the colour {quoted(role)}, so it cannot be taken out")
    set_or_remove(spec, ("palette",), key, color and _checked(color))


def can_reset(survey: Survey, role: str) -> bool:
    """A word such as `night` in a column of colours means nothing without its line in the palette."""
    game, role = survey.scope.assets.game, role.lower()
    if any(name.lower() == role for name in survey.layout.palette):
        return True
    if role in (name.lower() for name in _types(game)):
        return True
    with suppress(BadValue):
        return bool(Palette({}).color(role))
    return False


def set_or_remove(spec: YamlFile, section: tuple[str, ...], key: str, value: str | None) -> None:
    if value is not None:
        spec.set((*section, key), value)
    else:
        spec.remove(section if list(spec.get(section) or ()) == [key] else (*section, key))


def _checked(color: str) -> str:
    """A role would mean nothing on the box, or in another theme."""
    with suppress(BadValue):
        if Palette({}).color(color):
            return color.strip().lower()
    raise BadValue(f'{quoted(color)} is not a colour; choose one, or type a code such as "#d23b2f"')


def _games_palette(survey: Survey) -> Palette:
    """The card's, without what its deck says."""
    game, roles = survey.scope.assets.game, dict(survey.scope.palette.roles)
    shared = {role.lower(): ref for role, ref in {**survey.layout.palette, **game.palette}.items()}
    for role in map(str.lower, game.deck(survey.card.deck).palette):
        roles.pop(role, None)
        if role in shared:
            roles[role] = survey.scope.text(shared[role])
    return Palette(roles)


def _as_written(survey: Survey, role: str) -> str:
    return next((ref.text for name, ref in survey.layout.palette.items() if name.lower() == role), "")


def _kinds(survey: Survey) -> dict[str, str]:
    """Each type, and each word in a column of colours, with the colour that it has unless the game says otherwise."""
    game = survey.scope.assets.game
    words = (card.value("color").strip().lower() for card in game.cards())
    kinds = {name: color_of_type(name) for name in _types(game)} | {word: word for word in words if word.isalpha()}
    free = {name.lower(): name for name in kinds if name.lower() not in (*_OF_EVERY_THEME, "main", "deep")}
    return {name: kinds[name] for name in list(free.values())[:_MOST_KINDS]}


def _types(game: Game) -> list[str]:
    """Those that give a theme's cards their colour."""
    names = []
    for deck in (deck for deck in game.decks if deck.theme):
        columns = understand(deck, Problems())
        uncolored = (card for card in deck.cards if not columns.value(card, "color"))
        names += [columns.group_of(card) or columns.value(card, "suit") for card in uncolored]
    return [name for name in dict.fromkeys(names) if name and "{" not in name]
