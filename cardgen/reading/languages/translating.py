"""Giving a game its translations. What is no key is translated at once, and the rest when it is about to print."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.language import rulebooks
from cardgen.language.differences import Comparer
from cardgen.language.entries import RULEBOOK, RULES, Entries
from cardgen.language.facts import english_name
from cardgen.language.reporting import MISSING, TranslationReporter
from cardgen.language.translations import Translations
from cardgen.model.game import Card, Deck, Game, Keyword, Ref
from cardgen.model.language import DECK_NAME, ENGLISH, base_of
from cardgen.model.names import is_picture
from cardgen.model.pieces import names_cards
from cardgen.model.problems import Problems, Source
from cardgen.reading.files import read_text
from cardgen.reading.languages.catalogues import bundled_topic, words_in, words_of
from cardgen.reading.languages.columns import Column
from cardgen.reading.languages.finding import homes_of, rulebook_copy, tags_for, translate_command, translated_tags
from cardgen.reading.languages.translation_file import read_entries
from cardgen.reading.schema import Block

_ABOUT = ("title", "tagline", "players", "ages", "minutes")


def translated(
    game: Game, spec: Block, columns: Mapping[str, list[Column]], is_translating: bool, problems: Problems
) -> Game:
    asked, available = game.language.edition, translated_tags(game)
    tags = tags_for(asked, available)
    original = game.language.original or (ENGLISH if available and ENGLISH not in available else "")
    is_same_language = base_of(original) == base_of(asked)
    if not tags and not is_translating:
        if not is_same_language:
            _say_untranslated(game, bool(original), problems)
        return game
    paths = [path for tag in reversed(tags) for home in homes_of(game) for of, path in home.tables() if of == tag]
    entries = Entries(entry for path in paths for entry in read_entries(path, problems))
    is_blank = bool(paths) and not any(entry.translation for entry in entries.all if entry.kind != RULEBOOK)
    if is_blank and not is_same_language:
        message = f'nothing here is in {english_name(asked)} yet; fill in the column headed "translation"'
        problems.warn(message, Source(paths[-1], 2), code=MISSING)

    def comparer() -> Comparer:
        return Comparer(words_in(original), words_of(game))

    expects_all = not (is_same_language or is_blank)
    reporter = TranslationReporter(
        asked, f"`{translate_command(game, asked)}`", entries, comparer, problems, expects_all
    )
    serving = {deck: _serving(of_deck, tags) for deck, of_deck in columns.items()}
    translations = Translations(asked, entries, serving, _glossary(game), reporter)
    translations.learn_from(list(game.cards()))
    game = _with_texts(game._replace(translator=translations), spec, translations)
    game = game._replace(decks=tuple(_deck(game, deck, serving[deck.name], translations) for deck in game.decks))
    return _with_rulebook(game, rulebook_name(game, spec), tags, translations, is_same_language)


def _say_untranslated(game: Game, is_surely_other: bool, problems: Problems) -> None:
    tag = game.language.edition
    name = english_name(tag)
    what = f"the game has no {name} translation, so its own words print as they are written"
    advice = f"`{translate_command(game, tag)}` starts one"
    if not game.language.original:
        advice += f". If it is written in {name}, say `language: {tag}` in its spec"
    problems.say("warning" if is_surely_other else "note", f"{what}; {advice}", game.source, code=MISSING)


def _serving(columns: list[Column], tags: list[str]) -> dict[str, list[str]]:
    serving: dict[str, list[str]] = {}
    for tag in tags:
        for column in columns:
            if column.tag == tag:
                serving.setdefault(column.field, []).append(column.header)
    return serving


def _glossary(game: Game) -> dict[str, str]:
    words = words_of(game)
    keys = [name for name in bundled_topic(ENGLISH, "glossary") if words.has(f"glossary.{name}")]
    return {name.replace("_", " "): words(f"glossary.{name}") for name in keys}


def _with_texts(game: Game, spec: Block, translations: Translations) -> Game:
    about = {key: game.printed(spec[key], key, spec.sources[key]) for key in _ABOUT if key in spec}
    if "title" not in spec:
        about["title"] = translations.optional(game.about.title, "title", game.source, is_offered=True)
    return game._replace(
        language=game.language._replace(original_title=game.about.title),
        about=game.about._replace(**about),
        keywords=dict(_keyword(game, word, keyword) for word, keyword in game.keywords.items()),
        rules_text=tuple(_rules_text(game, text) for text in game.rules_text),
    )


def _keyword(game: Game, word: str, keyword: Keyword) -> tuple[str, Keyword]:
    translation = game.printed(word, f"{word}: keyword", keyword.source)
    return translation, keyword._replace(reminder=game.printed(keyword.reminder, f"{word}: reminder", keyword.source))


def _rules_text(game: Game, text: Ref) -> Ref:
    variant = text.source.key[1] if len(text.source.key) > 2 else text.source.file.stem
    return text._replace(text=game.printed(text.text, f"{variant}: rules", text.source))


def _deck(game: Game, deck: Deck, serving: Mapping[str, list[str]], translations: Translations) -> Deck:
    cards = tuple(_with_pictures(card, serving)._replace(translator=translations) for card in deck.cards)
    named = (deck.name, f"{deck.name}: {DECK_NAME}", deck.source)
    prints = len(game.decks) > 1 or (deck.holds_pieces and not names_cards(deck.name))
    name = translations.text(*named) if prints else translations.optional(*named, is_offered=False)
    return deck._replace(cards=cards, translated_name=name)


def _with_pictures(card: Card, serving: Mapping[str, list[str]]) -> Card:
    """A picture or a colour is no key and is never read out, so another one simply takes its place."""
    for field, headers in serving.items():
        header = next((header for header in headers if card.fields.get(header, "").strip()), "")
        cell = card.fields.get(header, "").strip()
        if cell and field in ("front", "back"):
            picture = Ref(cell, card.places.get(header, card.source))
            card = card._replace(front=picture) if field == "front" else card._replace(back=picture)
        elif cell and (field == "image" or is_picture(cell)):
            card = card._replace(fields={**card.fields, field: cell})
    return card


def rulebook_name(game: Game, spec: Block) -> str:
    """Of its translations. A variant's own rulebook goes by its file's."""
    usual = Path(spec["rulebook"].text.replace("\\", "/")).name if "rulebook" in spec else "rules.md"
    return f"{game.rulebook.stem}-{RULES}" if game.rulebook and game.rulebook.name != usual else RULES


def _with_rulebook(game: Game, name: str, tags: list[str], translations: Translations, may_lack_one: bool) -> Game:
    if game.rulebook is None:
        return game
    reporter = translations.reporter.into(translations.rulebook_faults)
    translations.rulebook = (name, game.rulebook)
    copies = (rulebook_copy(game, name, tag) for tag in tags)
    copy = next(filter(None, copies), None)
    if copy is None:
        if not may_lack_one:
            message = f"the rulebook is not in {reporter.language}; {reporter.command} makes a copy to translate"
            reporter.warn(message, Source(game.rulebook), MISSING)
        return game
    seen = rulebooks.checksums_in(translations.entries, name)
    rulebooks.check_copy(read_text(game.rulebook), read_text(copy), copy, seen, reporter)
    return game._replace(rulebook=copy)
