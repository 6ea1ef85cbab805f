"""A card's fields and a game's values, as templates get them."""

from functools import partial

from cardgen.expressions.values import Value
from cardgen.expressions.worded import Worded, as_value
from cardgen.model.game import Card, Game, Translator
from cardgen.model.language import HEADING
from cardgen.model.names import field_key
from cardgen.model.problems import Source


def field_of(card: Card, field: str) -> Value:
    original = card.original_label if field == "label" else card.fields.get(field, "")
    if card.translator is None:
        return Value(original)
    from cardgen.language.texts import has_words  # its patterns are slow to compile

    translation = card.translator.field(card, field, prints=False)
    if translation == original and not has_words(original):
        return Value(original)
    if not original:  # so that `when: text` holds for a text that only this language has
        return Value(translation)
    return Worded(original, partial(card.translator.field, card, field), translation)


def fields_of(card: Card) -> dict[str, Value]:
    """With its `name` and `label`."""
    if card.translator is None:
        fields = {field_key(field): as_value(text) for field, text in card.fields.items()}
        return fields | {"name": Value(card.name), "label": Value(card.label)}
    fields = {field_key(field): field_of(card, field) for field in (*card.fields, "label")}
    return fields | {"name": fields["label"] if card.name == card.original_label else Value(card.name)}


def reading_of(game: Game, text: str, where: str) -> Value:
    """For a text that may or may not print."""
    return Worded(text, partial(game.printed, text, where), where) if game.translator else Value(text)


def heading_of(heading: str, translator: Translator | None, source: Source) -> Value:
    """A column's header, as it prints beside a card's value."""
    if translator is None:
        return Value(heading)
    return Worded(heading, partial(translator.text, heading, f"{heading}: {HEADING}", Source(source.file)), HEADING)


def values_of(game: Game) -> dict[str, Value]:
    return {key: reading_of(game, text, f"{key}: value") for key, text in game.values.items()}
