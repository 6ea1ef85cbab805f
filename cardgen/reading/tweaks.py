"""Changing a game as it is read: variants, and options such as `--count`, `--size` and `--theme`."""

import os
from pathlib import Path

from cardgen.model.game import Deck, Game, Ref
from cardgen.model.names import file_name
from cardgen.model.problems import BadValue, Problems, quoted, suggestion
from cardgen.model.selector import select
from cardgen.options.declared import Tweaks
from cardgen.reading.copies import with_own_copies
from cardgen.reading.deck_files import DeckFiles
from cardgen.reading.decks import Draft
from cardgen.reading.dressing import themed
from cardgen.reading.entries import known_deck, with_set
from cardgen.reading.files import is_file
from cardgen.reading.schema import Block, as_list
from cardgen.reading.shapes import reshaped
from cardgen.reading.spec import overridden, read_block
from cardgen.reading.spec_keys import FONT_STYLES, VARIANT


def tweaked(game: Game, draft: Draft, spec: Block, files: DeckFiles, tweaks: Tweaks, problems: Problems) -> Game:
    for variant in tweaks.variants:
        with problems.at(None):
            game = _with_variant(game, draft, variant, spec.get("variants", Block(spec.source)), problems)
    for selector, copies in tweaks.counts:
        try:
            _set_copies(draft, selector, copies)
        except BadValue as bad:
            problems.error(f"--count: {bad}")
    if tweaks.bleed:
        draft.cards = [card._replace(bleed=tweaks.bleed) for card in draft.cards]
    game = game._replace(
        decks=tuple(_with_deck_keys(deck, draft.keys_of(deck.name), files, tweaks, problems) for deck in draft.decks())
    )
    if tweaks.font:
        font = os.path.abspath(tweaks.font) if os.path.exists(tweaks.font) else tweaks.font
        styles = {FONT_STYLES[0]: Ref(font, game.source)}
        game = game._replace(fonts={**game.fonts, **dict.fromkeys(("body", "heavy", "display"), styles)})
    if tweaks.size or tweaks.shape:
        with problems.at(None):
            game = game._replace(decks=reshaped(game.decks, tweaks.shape, tweaks.size))
    if not game.has_spec:  # nobody chose to call its deck "cards"
        game = game._replace(decks=tuple(deck._replace(pieces=deck.is_shaped or None) for deck in game.decks))
    return themed(game._replace(asked_columns=tweaks.columns), spec, draft.keys_of, tweaks, problems)


def _with_deck_keys(deck: Deck, keys: Block, files: DeckFiles, tweaks: Tweaks, problems: Problems) -> Deck:
    """With its numbering, and the columns that were named for a theme."""
    numbering = keys.get("numbered", "") or ("copies" if tweaks.numbered else "")
    deck = deck._replace(columns=files.theme_columns(keys), numbered=bool(numbering))
    if numbering == "copies" or "per_copy" in keys:
        with problems.at(deck.source):
            return with_own_copies(deck, as_list(keys.get("per_copy", [])), numbering == "copies", problems)
    return deck


def _with_variant(game: Game, draft: Draft, wanted: str, offered: Block, problems: Problems) -> Game:
    name, variant, folder = _find_variant(wanted, game, offered, problems)
    name = file_name(name)
    if name in game.variants:
        raise BadValue(f"the variant {quoted(name)} is given twice")
    game = game._replace(variants=(*game.variants, name))
    if folder and folder not in game.folders:
        game = game._replace(folders=(folder, *game.folders))
    for selector in as_list(variant.get("remove", [])):
        with problems.at(selector.source):
            _set_copies(draft, selector.text, 0)
    _add(draft, variant, problems)
    draft.cards = with_set(draft.cards, variant.get("set"), problems)
    for selector, copies in variant.get("counts", {}).items():
        with problems.at(variant["counts"].sources[selector]):
            _set_copies(draft, selector, copies)
    return overridden(game, variant, problems)


def _set_copies(draft: Draft, selector: str, copies: int) -> None:
    picked = set(map(id, select(selector, draft.cards)))
    draft.cards = [card._replace(copies=copies) if id(card) in picked else card for card in draft.cards]


def _add(draft: Draft, variant: Block, problems: Problems) -> None:
    added = variant.get("add", [])
    if isinstance(added, list):
        draft.add(draft.deck_names[0], added)
        return
    for deck, entries in added.items():
        with problems.at(added.sources[deck]):
            draft.add(known_deck(deck, draft.deck_names), entries)


def _find_variant(wanted: str, game: Game, offered: Block, problems: Problems) -> tuple[str, Block, Path | None]:
    for name, variant in offered.blocks().items():
        if name.casefold() == wanted.casefold():
            return name, variant, None
    home = game.folders[-1]
    for path in (Path(wanted), home / wanted, home / f"{wanted}.yaml"):
        if is_file(path):
            return path.stem, read_block(path, VARIANT, problems), path.absolute().parent
    raise BadValue(f"there is no variant or file {quoted(wanted)}{suggestion(wanted, offered.sources)}")
