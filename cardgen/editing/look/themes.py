"""Giving a game, or one of its decks, another theme."""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.editing.change import Change
from cardgen.editing.look.look_file import LookFile, element_at, is_addition
from cardgen.editing.look.parts import ADDED
from cardgen.editing.yaml_edits import YamlFile
from cardgen.layout.definition import Layout
from cardgen.layout.keys import COMMON_KEYS, KINDS
from cardgen.layout.library import LayoutLibrary
from cardgen.layout.survey import layout_of
from cardgen.model.game import Card, Deck, Game, Ref, Theme
from cardgen.model.problems import BadValue, CardgenError, Problems
from cardgen.reading.files import is_yaml
from cardgen.reading.theme_parts import back_part, usual_back_part
from cardgen.reading.themes import PLAIN, bundled_themes
from cardgen.reading.yaml_file import KeyPath

_SIDES = {"front": "layout", "back": "back"}  # and the key that names each one's layout


def own_designs(deck: Deck, layouts: LayoutLibrary) -> dict[Ref, str]:
    """Where the deck names layouts that would stay the same under another theme, and the side of each."""
    return {ref: side for ref, side in dict(_named_layouts(deck)).items() if not _follows_theme(ref, layouts)}


def choose_theme(change: Change, spec: YamlFile, game: Game, theme: Theme | None, only: Deck | None) -> None:
    """None is `plain`. Layouts that the theme replaces are no longer named, but their files stay."""
    name, layouts = theme.name if theme else PLAIN, LayoutLibrary(game, Problems())
    decks = [deck for deck in game.decks if only is None or deck.source.key == only.source.key]
    with spec.together():
        spec.set((*_key_of(only), "theme") if only else ("theme",), name)
        for deck in decks:
            if only is None or spec.get(("theme",)) == name:
                spec.remove((*_key_of(deck), "theme"))
            _forget_designs(change, spec, game, deck, layouts, keeps_followers=bool(theme) and only is None)
    if theme and only is None:
        _take_along_additions(change, game, theme)
        _drop_what_no_longer_fits(change, game, theme, layouts)


def back_of(theme: str, deck: Deck) -> str:
    """The name of the layout that the theme has for that deck's backs."""
    return "plain-back" if theme == PLAIN else f"{theme}/{back_part(deck)}"


def choose_back(spec: YamlFile, deck: Deck, theme: Theme | None) -> None:
    """The fronts stay as they are. The back of the deck's own theme goes unnamed, so that it follows it."""
    key = (*_key_of(deck), "back")
    if theme is None or theme != deck.theme:
        spec.set(key, back_of(theme.name if theme else PLAIN, deck))
    elif usual_back_part(deck) == back_part(deck) and all(_has_decks_back(card, key) for card in deck.cards):
        spec.remove(key)
    else:
        spec.set(key, "theme/back")


def _has_decks_back(card: Card, key: KeyPath) -> bool:
    return card.back is not None and (card.back.source.key == key or card.back.source == card.source)


def give_back(spec: YamlFile, deck: Deck) -> None:
    """That of its theme, or a plain one."""
    key = (*_key_of(deck), "back")
    if spec.get(key, "none").strip().lower() not in ("", "none"):
        raise BadValue("this card has been left without its deck's back; change that under Cards")
    has_some = any(card.back or card.front for card in deck.cards)
    if deck.theme and not deck.holds_pieces and not has_some and spec.get(key) is not None:
        spec.remove(key)  # a deck that says nothing gets the theme's
    else:
        spec.set(key, "theme/back" if deck.theme else "plain-back")


def _key_of(deck: Deck) -> KeyPath:
    return deck.source.key or ("decks", deck.name)


def _follows_theme(name: Ref, layouts: LayoutLibrary) -> bool:
    """Whether it is `theme`, or extends that."""
    with suppress(CardgenError):
        names = (name.text, *(layer.extends for layer in layouts.named(name).layers))
        return any(each.partition("/")[0] == "theme" for each in names)
    return False


def _named_layouts(deck: Deck) -> Iterator[tuple[Ref, str]]:
    """Without a back that was chosen from another theme, which is meant to stay whatever the fronts are."""
    borrowed = {back_of(theme.name, deck) for theme in bundled_themes()}
    for card in deck.cards:
        for side in _SIDES:
            ref = layout_of(card, side)
            if ref and ref.source != card.source and ref.text not in borrowed:  # a theme's has the card's own source
                yield ref, side


def _forget_designs(
    change: Change, spec: YamlFile, game: Game, deck: Deck, layouts: LayoutLibrary, keeps_followers: bool
) -> None:
    for ref, side in own_designs(deck, layouts).items() if keeps_followers else set(_named_layouts(deck)):
        if ref.source.file == game.source.file and is_yaml(ref.source.file) and ref.source.key[-1:] == (_SIDES[side],):
            spec.remove(ref.source.key)
        elif (note := f"Cards that name a layout in {ref.source.file.name} keep it.") not in change.notes:
            change.notes.append(note)
    hidden = spec.get((*_key_of(deck), "layout"))  # behind those that its cards named
    if hidden and not (keeps_followers and _follows_theme(Ref(hidden, deck.source), layouts)):
        spec.remove((*_key_of(deck), "layout"))


def _take_along_additions(change: Change, game: Game, theme: Theme) -> None:
    """Changes to a theme's own elements stay with that theme, and are there again when it is chosen again."""
    if game.theme is None or game.theme.name == theme.name:
        return
    for path_before in sorted((change.folder / "layouts" / game.theme.name).glob("*.yaml")):
        names = (f"{each.name}/{path_before.stem}" for each in (game.theme, theme))
        old, new = (LookFile(change, name, change.folder / "layouts" / f"{name}.yaml") for name in names)
        entries = old.all_entries()
        added = {path for _, path, entry in entries if is_addition(entry) and path[0].startswith(ADDED)}
        for heading, path, entry in entries:
            if path in added:
                is_behind_the_theme = (entry.get("behind"),) not in added
                new.update(heading, path, {**entry, "behind": None} if is_behind_the_theme else entry)
                old.clear(heading, path)
        if any(path not in added for _, path, _ in entries):
            note = f"Your changes to {game.theme.name.capitalize()} are kept, in case you choose it again."
            change.notes += [note] * (note not in change.notes)


def _drop_what_no_longer_fits(change: Change, game: Game, theme: Theme, layouts: LayoutLibrary) -> None:
    """A layout that extends `theme` may change an element that the next theme lacks, or draws in another way."""
    refs = {ref.text: ref for deck in game.decks for ref, _ in _named_layouts(deck)}
    rethemed = LayoutLibrary(game._replace(theme=theme), Problems())
    for ref in (ref for ref in refs.values() if _follows_theme(ref, layouts)):
        layout = rethemed.named(ref)
        file = LookFile.of(change, game, ref.text, layout)
        design = Layout(file.layers_without_changes(layout), Problems())
        entries = file.all_entries()
        added = {path for _, path, entry in entries if is_addition(entry)}
        for heading, path, entry in entries:
            element = element_at(design, path, rethemed)
            fitting = {*COMMON_KEYS, *KINDS.get(element.kind, ())} if element and element.kind else set()
            unfit = [] if path in added else [key for key in entry if key not in fitting]
            behind = (*path[:-1], entry.get("behind", ""))
            if behind[-1] and behind not in added and element_at(design, behind, rethemed) is None:
                unfit.append("behind")
            if unfit:
                file.update(heading, path, dict.fromkeys(unfit))
