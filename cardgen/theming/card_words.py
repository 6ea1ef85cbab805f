"""All that a theme prints of a card as running text."""

import re

from cardgen.expressions.readings import heading_of
from cardgen.expressions.values import Value
from cardgen.expressions.worded import as_read
from cardgen.model.game import Card
from cardgen.model.names import capitalised
from cardgen.reading.tables.theme_headers import choice_letter, is_more_text
from cardgen.theming.columns import YES, DeckColumns, is_short
from cardgen.theming.poster import poster_words

_LENGTHS = (("none", 0), ("short", 60), ("medium", 170), ("long", 300))  # characters, at most; then `full`
_IS = re.compile(r"^[Ii]s(?:[_ ]|(?=[A-Z]))")  # as in `isUnique`
_BEFORE_AN_ICON = re.compile(r"(?<=\d) (?=[\[{:][a-z])")
_LIST_ITEM = re.compile(r"(?m)^(?:[-•]|\w{1,2}[.)]) ")
_MOST_LINES = 6
_NO_BREAK = "\xa0"


def card_words(
    card: Card, columns: DeckColumns, name: str, has_cost_shown: bool, is_poster: bool, colon: str
) -> dict[str, str]:
    """The variables, without their `card_`."""

    def value(field: str) -> str:
        return _BEFORE_AN_ICON.sub(_NO_BREAK, printed_field(card, field))

    def filled(fields: list[str]) -> list[tuple[str, str]]:
        return [
            ("" if is_more_text(field) else as_read(heading(card, field)), value(field))
            for field in fields
            if value(field)
        ]

    def labelled(fields: list[str], space: str) -> list[str]:
        return [
            f"**{label.replace(' ', space)}{colon}**{space}{words}" if label else words
            for label, words in filled(fields)
        ]

    text, flavor, cost, points = (columns.roles.get(role, "") for role in ("text", "flavor", "cost", "points"))
    too_long = [
        field for field in ("" if has_cost_shown else cost, points, *columns.stats) if not is_short(value(field))
    ]
    worded = [*too_long, *(field for field in columns.details if field not in columns.ticks)]
    ticked = [field for field in columns.ticks if card.fields.get(field, "").strip().lower() in YES]
    marks = [f"**{as_read(heading(card, _IS.sub('', field)))}**" for field in ticked]
    choices = [f"{choice_letter(field)}) {value(field)}" for field in columns.choices if value(field)]
    words = {
        "text": "\n".join(filter(None, [value(text), *choices, *labelled(columns.paragraphs, " ")])),
        "details": _in_lines([*marks, *labelled(worded, _NO_BREAK)]),
        "flavor": value(flavor),
    }
    words["length"] = _length("".join(words.values()))
    is_brief = words["length"] in ("none", "short", "medium") and not _LIST_ITEM.search(words["text"])
    words["align"] = "center" if is_brief else "start"
    if is_poster:
        unlabelled = [("", line) for line in (*choices, *marks)]
        words |= poster_words(name, value(text), [*unlabelled, *filled([*columns.paragraphs, *worded])], colon)
    return words


def printed_field(card: Card, field: str) -> str:
    return card.printed(field).strip() if field in card.fields else ""


def heading(card: Card, field: str) -> Value:
    return heading_of(label_of(field), card.translator, card.source)


def label_of(field: str) -> str:
    """`hitPoints` and `hit_points` print as `Hit points`."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", field).replace("_", " ")
    return capitalised(words)


def _in_lines(details: list[str]) -> str:
    """A line each while they are few, and otherwise two to a line."""
    in_a_line = 1 if len(details) <= _MOST_LINES else 2
    return "\n".join(" · ".join(details[n : n + in_a_line]) for n in range(0, len(details), in_a_line))


def _length(words: str) -> str:
    # A line that ends early takes the room of a whole one, and a wide character that of two.
    room = len(words) + 20 * words.count("\n") + sum(char >= "\u2e80" for char in words)
    return next((called for called, most in _LENGTHS if room <= most), "full")
