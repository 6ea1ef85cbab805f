"""A game in the language that was asked for. A game with one language passes through, and loads nothing more."""

import re
from collections.abc import Mapping

from cardgen.model.game import Card, Deck, Game
from cardgen.model.language import Language
from cardgen.model.names import field_key
from cardgen.model.problems import Problems, quoted, refusal, some_of
from cardgen.options.declared import Tweaks
from cardgen.reading.languages.catalogues import read_own_words
from cardgen.reading.languages.columns import Column, translation_columns, with_first_language_as_original
from cardgen.reading.named_tables import card_tables
from cardgen.reading.schema import Block
from cardgen.reading.themes import means_plain


def knows_languages(spec: Block, tweaks: Tweaks) -> bool:
    """In format 1 and in `plain`, a field called `text_fr` prints like any other until a language is named."""
    if tweaks.lang or "language" in spec:
        return True
    if tweaks.theme:
        return not means_plain(tweaks.theme) or spec.get("format", 1) > 1
    return spec.get("format", 2) > 1 or "theme" in spec


def with_originals(cards: list[Card]) -> list[Card]:
    """Each deck's first language, where no column is without one."""
    if not any(re.search(r"[ _.:(\[-]", field) for field in {field for card in cards for field in card.fields}):
        return cards
    decks: dict[str, list[Card]] = {}
    for card in cards:
        decks.setdefault(card.deck, []).append(card)
    changed = {name: iter(with_first_language_as_original(deck)) for name, deck in decks.items()}
    return [next(changed[card.deck]) for card in cards]


def in_language(game: Game, spec: Block, tweaks: Tweaks, problems: Problems) -> Game:
    language = Language(spec.get("language", ""), tweaks.lang or "")
    if language.tag:
        _check_known(language, spec)
        language = language._replace(own_words=read_own_words(game, language.tag, problems))
    renamed = _renamed(spec, tweaks)
    columns = {deck.name: translation_columns(list(deck.cards), renamed, language.edition) for deck in game.decks}
    decks = (_with_columns(deck, columns[deck.name], knows_languages(spec, tweaks), problems) for deck in game.decks)
    game = game._replace(language=language, decks=tuple(decks))
    if not language.tag:
        _note_translations(game, problems)
    if not language.edition:
        return game
    from cardgen.reading.languages.translating import translated

    return translated(game, spec, columns, tweaks.is_translating, problems)


def _check_known(language: Language, spec: Block) -> None:
    from cardgen.language.facts import is_known, tag_meant

    for tag, source in ((language.original, spec.sources.get("language")), (language.edition, None)):
        if tag and not is_known(tag) and (meant := tag_meant(tag)):
            what = f"{'' if source else '--lang: '}{quoted(tag)} is not a language's tag"
            raise refusal(f"{what}; did you mean {quoted(meant)}?", source, "no-language")


def _renamed(spec: Block, tweaks: Tweaks) -> Mapping[str, str]:
    """The role of each header that `columns` names."""
    of_decks = (deck.get("columns") for deck in spec.get("decks", {}).values())
    written = list(filter(None, (*of_decks, *(table.columns for table in card_tables(spec)))))
    if not written and not tweaks.columns:
        return {}
    from cardgen.reading.tables.column_choice import from_option, from_spec

    choices = [*(from_spec(each, Problems()) for each in written), from_option(tweaks.columns, Problems())]
    return {field_key(wanted.text): role for choice in choices for role, wanted in choice.named.items()}


def _note_translations(game: Game, problems: Problems) -> None:
    """Whoever has named no language may be expecting these columns to print."""
    columns = {header: tag for deck in game.decks for header, tag in deck.translation_columns.items()}
    if columns:
        headers, tag = some_of(list(map(quoted, columns)), 4), list(columns.values())[-1]
        message = f"took {headers} as translations, which print only in their own language, as with --lang {tag}"
        problems.note(message, game.source, code="translation-columns")


def _with_columns(deck: Deck, columns: list[Column], are_set_apart: bool, problems: Problems) -> Deck:
    if not columns:
        return deck
    headers, source = some_of([quoted(column.header) for column in columns], 4), deck.cards[0].source._replace(line=0)
    if not are_set_apart and not deck.theme:
        advice = "if they are translations, name the language with --lang, or with `language` in the spec"
        problems.note(f"{headers} count as fields like any other; {advice}", source, code="translation-columns")
        return deck
    return deck._replace(translation_columns={column.header: column.tag for column in columns})
