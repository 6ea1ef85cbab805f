"""All that a theme prints of a card as running text."""

import re
from functools import lru_cache

from cardgen.expressions.readings import heading_of
from cardgen.expressions.values import Value
from cardgen.expressions.worded import as_read
from cardgen.model.game import Card
from cardgen.model.names import capitalised
from cardgen.reading.tables.theme_headers import choice_letter, is_more_text
from cardgen.text.direction import starts_right_to_left
from cardgen.theming.columns import YES, DeckColumns, is_short
from cardgen.theming.poster import poster_words

_LENGTHS = (("none", 0), ("short", 60), ("medium", 170), ("long", 300))  # characters, at most; then `full`
_IS = re.compile(r"^[Ii]s(?:[_ ]|(?=[A-Z]))")  # as in `isUnique`
_BEFORE_AN_ICON = re.compile(r" (?=[\[{:][a-z])(?<=\d )")  # and after a digit
_LIST_ITEM = re.compile(r"(?:[-•]|\w{1,2}[.)]) ")
_MOST_LINES = 6
_NO_BREAK = "\xa0"


class CardWords:
    """For one deck."""

    def __init__(self, columns: DeckColumns, colon: str) -> None:
        self._columns, self._colon = columns, colon
        roles = columns.roles
        self._text, self._flavor, self._cost = roles.get("text", ""), roles.get("flavor", ""), roles.get("cost", "")
        self._numbers = [field for field in (roles.get("points", ""), *columns.stats) if field]
        self._details = [field for field in columns.details if field not in columns.ticks]
        self._letters = {field: choice_letter(field) for field in columns.choices}
        self._unlabelled = set(filter(is_more_text, (self._cost, *self._numbers, *self._details, *columns.paragraphs)))

    def of(self, card: Card, name: str, has_cost_shown: bool, is_poster: bool) -> dict[str, Value]:
        numbers = self._numbers if has_cost_shown else [self._cost, *self._numbers]
        too_long = [field for field in numbers if not is_short(_printed(card, field))]
        ticked = [field for field in self._columns.ticks if card.fields.get(field, "").strip().lower() in YES]
        marks = [f"**{as_read(heading(card, _IS.sub('', field)))}**" for field in ticked]
        choices = [f"{letter}) {words}" for field, letter in self._letters.items() if (words := _printed(card, field))]
        own_text = _printed(card, self._text)
        paragraphs = self._filled(card, self._columns.paragraphs)
        worded = self._filled(card, too_long + self._details)
        text = "\n".join(filter(None, [own_text, *choices, *self._labelled(paragraphs, " ")]))
        details = _in_lines(marks + self._labelled(worded, _NO_BREAK))
        flavor = _printed(card, self._flavor)
        length = _length(text + details + flavor)
        is_brief = length in ("none", "short", "medium") and not any(map(_LIST_ITEM.match, text.split("\n")))
        values = {
            "card_text": Value(text),
            "card_details": Value(details),
            "card_flavor": Value(flavor),
            "card_length": Value(length),
            "card_align": Value("center" if is_brief else "start"),
            "card_direction": Value("rtl" if starts_right_to_left(name + text) else "ltr"),
        }
        if is_poster:
            unlabelled = [("", line) for line in (*choices, *marks)]
            poster = poster_words(name, own_text, unlabelled + paragraphs + worded, self._colon)
            values |= {f"card_{key}": Value(words) for key, words in poster.items()}
        return values

    def _filled(self, card: Card, fields: list[str]) -> list[tuple[str, str]]:
        """The label and the words of each that is not empty."""
        return [
            ("" if field in self._unlabelled else as_read(heading(card, field)), words)
            for field in fields
            if (words := _printed(card, field))
        ]

    def _labelled(self, filled: list[tuple[str, str]], space: str) -> list[str]:
        return [
            f"**{label.replace(' ', space)}{self._colon}**{space}{words}" if label else words for label, words in filled
        ]


def _printed(card: Card, field: str) -> str:
    return _BEFORE_AN_ICON.sub(_NO_BREAK, card.printed(field).strip()) if field in card.fields else ""


def heading(card: Card, field: str) -> Value:
    return heading_of(_label_of(field), card.translator, card.source)


@lru_cache(maxsize=1024)
def _label_of(field: str) -> str:
    """`hitPoints` and `hit_points` print as `Hit points`."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", field).replace("_", " ")
    return capitalised(words)


def _in_lines(details: list[str]) -> str:
    """A line each while they are few, and otherwise two to a line."""
    if len(details) <= _MOST_LINES:
        return "\n".join(details)
    return "\n".join(" · ".join(details[n : n + 2]) for n in range(0, len(details), 2))


def _length(words: str) -> str:
    # A line that ends early takes the room of a whole one, and a wide character that of two.
    wide = 0 if words.isascii() else len([char for char in words if char >= "\u2e80"])
    room = len(words) + 20 * words.count("\n") + wide
    for called, most in _LENGTHS:
        if room <= most:
            return called
    return "full"
