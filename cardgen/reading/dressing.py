"""Giving a game's cards the layouts of their themes."""

from collections.abc import Callable

from cardgen.model.game import Card, Deck, Game, Ref, Theme
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.options.declared import Tweaks
from cardgen.reading.files import THEMES, is_file
from cardgen.reading.schema import Block
from cardgen.reading.theme_parts import back_part, front_part, usual_back_part
from cardgen.reading.themes import PLAIN, USUAL_THEME, find_theme


def themed(game: Game, spec: Block, keys_of: Callable[[str], Block], tweaks: Tweaks, problems: Problems) -> Game:
    """The command line's theme wins over a deck's, and that over the game's."""
    asked, gives_backs = tweaks.theme, game.has_spec or tweaks.wants_backs

    def found(named: Ref | None, otherwise: Theme | None) -> Theme | None:
        if named is None:
            return otherwise
        with problems.at(named.source):
            return find_theme(named.text, game)
        return None

    if asked is None:
        usual = found(spec.get("theme"), _theme_without_spec(game))
        themes = [found(keys_of(deck.name).get("theme"), usual) for deck in game.decks]
    else:
        try:
            usual = find_theme(asked, game, anywhere=True)
        except BadValue as bad:
            problems.error(f"--theme: {bad}", code=bad.code)
            return game
        # A game that has never heard of themes keeps its own cards whole, backs and all.
        follows = ["theme" in spec or "theme" in keys_of(deck.name) or not _has_own_fronts(deck) for deck in game.decks]
        themes = [usual if follow else None for follow in follows]
    decks = tuple(
        _dressed(deck, theme, keys_of(deck.name), gives_backs) for deck, theme in zip(game.decks, themes, strict=True)
    )
    if asked and usual and not any(deck.theme for deck in decks):
        advice = "to see its cards in a theme, take out `layout`, or run `cardgen themes` on it"
        problems.note(
            f"--theme changes no card, since each has a layout or picture of its own; {advice}", code="theme-unused"
        )
    if asked and not usual and not game.has_spec:
        _note_printed_notes(decks, problems)
    _note_mats_like_cards(decks, problems)
    if not _has_own_default(game):
        decks = tuple(map(_with_plain_pieces, decks))
    largest_first = sorted(decks, key=lambda deck: -deck.total)
    return game._replace(decks=decks, theme=usual or next((deck.theme for deck in largest_first if deck.theme), None))


def in_theme(game: Game, theme: Theme | None) -> Game:
    """As it would look if no card had a layout, a back or a finished picture of its own."""

    def undressed(deck: Deck) -> Deck:
        return deck._replace(
            cards=tuple(card._replace(layout=None, back=None, front=None) for card in deck.cards), theme=None
        )

    decks = tuple(_dressed(undressed(deck), theme, Block(deck.source), True) for deck in game.decks)
    # Only its colours for the cards' own colour names are kept: a `main` or an `ink` was meant for its own layouts.
    names = {card.value("color").lower() for card in game.cards()}
    palette = {role: ref for role, ref in game.palette.items() if role.lower() in names}
    return game._replace(decks=tuple(map(_with_plain_pieces, decks)), theme=theme, palette=palette, low_ink={})


def _has_own_fronts(deck: Deck) -> bool:
    return all(card.layout or card.front for card in deck.cards)


def _theme_without_spec(game: Game) -> Theme | None:
    """Finished pictures need none, and a `default.yaml` beside a table is that table's own layout."""
    if game.has_spec or all(card.front for card in game.cards()):
        return None
    return None if _has_own_default(game) else Theme(USUAL_THEME, THEMES / USUAL_THEME)


def _has_own_default(game: Game) -> bool:
    home = game.folders[-1]
    own_layouts = (folder / f"default{ending}" for folder in (home, home / "layouts") for ending in (".yaml", ".yml"))
    return any(map(is_file, own_layouts))


def _with_plain_pieces(deck: Deck) -> Deck:
    """The `default` layout needs its corners, and a card's size."""
    if not deck.is_shaped:
        return deck
    cards = (card._replace(layout=card.layout or Ref("plain-piece", card.source)) for card in deck.cards)
    return deck._replace(cards=tuple(cards))


def _dressed(deck: Deck, theme: Theme | None, keys: Block, gives_backs: bool) -> Deck:
    """A card's own layout wins. The theme gives backs only to a deck that says nothing of them."""
    if theme is None:
        return _without_notes(deck)
    is_silent_on_backs = "back" not in keys and not any(card.back or card.front for card in deck.cards)
    front, back = front_part(deck), usual_back_part(deck) if gives_backs and is_silent_on_backs else None

    def dressed(card: Card) -> Card:
        layout = card.layout or Ref(f"{theme.name}/{front}", card.source)
        if back:
            return card._replace(
                layout=layout, back=layout if back == front else Ref(f"{theme.name}/{back}", card.source)
            )
        if card.back and card.back.text in ("theme/back", f"{theme.name}/back"):  # in the form that suits the shape
            card = card._replace(back=card.back._replace(text=card.back.text.removesuffix("back") + back_part(deck)))
        return card._replace(layout=layout)

    return deck._replace(cards=tuple(map(dressed, deck.cards)), theme=theme)


def _without_notes(deck: Deck) -> Deck:
    """The `default` layout prints every field, so the columns that were named as notes must go."""
    if "notes" not in deck.columns:
        return deck
    from cardgen.reading.tables.theme_headers import fields_named

    notes, _ = fields_named(deck.columns["notes"].text, {field for card in deck.cards for field in card.fields})

    def stripped(card: Card) -> Card:
        return card._replace(fields={field: text for field, text in card.fields.items() if field not in notes})

    return deck._replace(cards=tuple(card if card.layout else stripped(card) for card in deck.cards))


def _note_mats_like_cards(decks: tuple[Deck, ...], problems: Problems) -> None:
    for deck in decks:
        if deck.theme and deck.holds_pieces and not deck.holds_tokens:
            as_card = f"{deck.theme.name}/card"
            if any(card.layout and card.layout.text == as_card for card in deck.cards):
                message = f"{quoted(deck.name)} are drawn as large cards; add `layout: theme/mat` for the theme's mat"
                problems.note(message, deck.source, code="mat-as-card")


def _note_printed_notes(decks: tuple[Deck, ...], problems: Problems) -> None:
    from cardgen.reading.tables.theme_headers import is_private

    fields = dict.fromkeys(field for deck in decks for card in deck.cards for field in card.fields)
    if private := ",".join(filter(is_private, fields)):
        advice = f"--columns {quoted(f'notes={private}', 200)} keeps them off"
        problems.note(f"`{PLAIN}` prints every column, notes too; {advice}", code="notes-printed")
