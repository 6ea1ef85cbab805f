"""Telling the user what a theme made of a deck, and which lines of the spec did nothing."""

from collections.abc import Collection

from cardgen.model.game import Deck, Game
from cardgen.model.names import field_key
from cardgen.model.problems import Problems, Source, quoted
from cardgen.model.slips import nearest
from cardgen.reading.themes import USUAL_THEME
from cardgen.theming.columns import DeckColumns, is_short
from cardgen.theming.type_colors import sharing_a_color

_COLOR_ROLES = ("brand", "main", "paper", "ink")
_DRAWN_BY = {
    "text": ("text", "aside"),
    "type": ("type", "sign", "color"),
    "cost": ("cost", "long_cost", "numbers"),
    "points": ("points", "numbers"),
    "flavor": ("flavor",),
    "stats": ("stats", "numbers"),
    "badges": ("badges", "numbers"),
    "details": ("details", "aside"),
}
_FONT_ROLES = ("display", "body", "heavy")


def report_choices(game: Game, deck: Deck, columns: DeckColumns, types: list[str], problems: Problems) -> None:
    """`types` are those that choose a card's colour."""
    place = Source(deck.cards[0].source.file)
    which = f"for {quoted(deck.name)}, " if len(game.decks) > 1 else ""
    if columns.summary:
        advice = "`columns` changes that" if game.has_spec else "--columns changes that"
        problems.note(f"{which}the theme {columns.summary}. {advice}", place, code="theme-columns")
    if title := columns.roles.get("title"):
        naming = f"`columns: {{name: {title}}}`" if game.has_spec else f"--columns {quoted(f'name={title}')}"
        message = f"{which}lists, selectors and file names go by {quoted(title)} only if you add {naming}"
        problems.note(message, place, code="title-is-no-name")
    recolored = {role.lower() for role in game.palette}
    for first, second in sharing_a_color([name for name in types if name and name.lower() not in recolored])[:3]:
        advice = f"write `palette: {{{second}: teal}}`" if game.has_spec else "add a `color` column"
        message = f"{quoted(first)} and {quoted(second)} get the same colour, so only their signs differ"
        problems.note(f"{message}; to choose another, {advice}", place, code="types-alike")
    if {"rank", "suit"} <= columns.roles.keys() and deck.theme and deck.theme.name == USUAL_THEME:
        problems.note(f"{which}the `playing` theme suits cards with ranks and suits", place, code="theme-suggested")
    _report_slips(game, types, problems)


def report_undrawn(deck: Deck, columns: DeckColumns, shown: Collection[str], problems: Problems) -> None:
    """For a front that reads the variables `shown`. A theme of the user's own may leave things out by mistake."""
    place = Source(deck.cards[0].source.file)
    by_role = {role: [field] for role, field in columns.roles.items()}
    by_role |= {"stats": columns.stats, "badges": columns.badges, "details": columns.details}
    undrawn = [
        field
        for role, variables in _DRAWN_BY.items()
        for field in by_role.get(role, ())
        if not any(name in shown for name in (field_key(field), *(f"card_{name}" for name in variables)))
    ]
    if undrawn:
        problems.note(f"the layout does not print {', '.join(map(quoted, undrawn))}", place, code="not-drawn")
    cost = columns.roles.get("cost", "")
    if "card_cost" in shown and not any(f"card_{name}" in shown for name in ("long_cost", *_DRAWN_BY["details"])):
        for card in deck.present:
            if not is_short(card.fields.get(cost, "").strip()):
                message = "a cost too long for `card_cost` is left out; have the layout print `card_long_cost` too"
                problems.warn(message, card.source, code="not-drawn")
                break


def _report_slips(game: Game, types: list[str], problems: Problems) -> None:
    """Only notes, since a layout of the user's may read any name."""
    for role, written in game.palette.items():
        meant = _nearly(role, [*_COLOR_ROLES, *types])
        if meant and not any(role in card.fields.values() for card in game.cards()):
            message = f"the theme has no colour {quoted(role)}; did you mean {quoted(meant)}?"
            problems.note(message, written.source, code="unused-role")
    for family, styles in game.fonts.items():
        if meant := _nearly(family, _FONT_ROLES):
            message = f"the theme has no font {quoted(family)}; did you mean {quoted(meant)}?"
            problems.note(message, styles["regular"].source, code="unused-role")
    if "version" in game.stamp and not game.about.version:
        problems.note("`stamp` asks for the version, but the game has no `version`", game.source, code="no-version")


def _nearly(word: str, names: Collection[str]) -> str:
    """Empty if it is one of them, or like none."""
    by_key = {name.lower(): name for name in names}
    near = "" if word.lower() in by_key else nearest(word.lower(), by_key, 0.79)
    return near and by_key[near]
