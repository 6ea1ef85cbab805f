"""What a theme takes each of a deck's fields for. They keep their names."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.model.game import Card, Deck, Ref
from cardgen.model.names import field_key, is_picture
from cardgen.model.problems import Problems, quoted, suggestion
from cardgen.reading.spec_keys import THEME_ROLES
from cardgen.reading.tables.roles import header_key, plain
from cardgen.reading.tables.theme_headers import (
    STAT_KINDS,
    choice_letter,
    fields_named,
    is_more_text,
    is_private,
    theme_role,
)
from cardgen.theming.type_colors import main_type

_MOST_IN_A_ROW = 4  # of stats, and of badges
BLANKS = frozenset(("", "-", "–", "—", "n/a", "N/A"))  # how people leave a number out
_SHORT_NUMBER = re.compile(
    r"[-+−×x$€£]?(?:[\d.,/]{1,6}|\d*d\d+(?:[-+]\d)?|\d+[-–]\d+|[X*?∞]|[\dX*+]+/[\dX*+]+)[+%*x×]?"
)
YES = ("true", "yes", "y", "✓", "✔", "☑", "✅")
_TICKS = (*YES, "false", "no", "n", "☐", "-")
_LONGEST_NUMBER = 5
_LONGEST_DETAIL = 28
_LONGEST_NAME = 40
_SINGLE_ROLES = (
    *("text", "color", "image", "title", "prompt", "type", "faction", "subtype", "cost", "points", "rarity"),
    *("answer", "flavor", "artist", "set", "rank", "suit", "number"),
)
_KEYS = ("id", "cardid", "code")
_TERRAIN = ("terrain", "biome", "landscape")  # headers of a tile's type
_TOLD_ALREADY = ("text", "color", "image", "label")  # by the table's reader


class DeckColumns(NamedTuple):
    roles: dict[str, str]  # a role, to its field
    stats: list[str]
    badges: list[str]  # other short numbers
    details: list[str]  # other short words
    ticks: list[str]  # those of the details that hold only yes or no
    paragraphs: list[str]  # other texts
    choices: list[str]  # a quiz's, in order
    unprinted: list[str]

    def value(self, card: Card, role: str) -> str:
        """In the game's original words. Empty if no column has the role."""
        return card.fields.get(self.roles.get(role, ""), "").strip()

    def group_of(self, card: Card) -> str:
        """What gives it its colour and its sign."""
        return self.value(card, "faction") or main_type(self.value(card, "type"))

    @property
    def serial(self) -> str:
        """The column that numbers the cards, unless it is only their key."""
        field = self.roles.get("number", "")
        return "" if plain(field) in _KEYS else field

    @property
    def summary(self) -> str:
        """Empty if there is nothing to add to what the reader said."""
        spelt = {"flavor": "flavour", "title": "name"}
        taken = [
            f"{quoted(field)} as {spelt.get(role, role)}"
            for role, field in self.roles.items()
            if field not in _TOLD_ALREADY
        ]
        below = [*self.paragraphs, *self.details]
        groups = {"stats": self.stats, "badges": self.badges, "choices": self.choices, "more to print": below}
        taken += [f"{_listed(fields)} as {called}" for called, fields in groups.items() if fields]
        parts = [f"takes {'; '.join(taken)}"] if taken else []
        parts += [f"does not print {_listed(self.unprinted)}"] if self.unprinted else []
        return "; and ".join(parts)


def understand(deck: Deck, problems: Problems) -> DeckColumns:
    cells: dict[str, list[str]] = {}
    for card in deck.cards:
        for field, text in card.fields.items():
            cells.setdefault(field, []).extend([text] if text else [])
    for twin in ("label", *deck.translation_columns, *(["colour"] if "color" in cells else [])):
        cells.pop(twin, None)
    named = _named(deck.columns, list(cells), problems)
    private = _private(deck.columns.get("notes"), list(cells), named, problems)
    free = [field for field in cells if field not in private and field not in named.values()]
    roles = {role: field for role, field in named.items() if field and role in _SINGLE_ROLES}
    stats = [field for role, field in sorted(named.items()) if field and role.startswith("stat_")]
    has_names = any(card.name.strip() for card in deck.cards)
    for (role, _), field in sorted((found, field) for field in free if (found := theme_role(field))):
        if role in _SINGLE_ROLES and role not in roles and role not in named and not (role == "title" and has_names):
            roles[role] = field
    terrain = next((field for field in free if plain(field) in _TERRAIN), "")
    if terrain and deck.shape != "rectangle" and "type" not in (*roles, *named):
        roles["type"] = terrain
    asks = "prompt" in roles and "text" not in roles
    choices = _choices(free) if "prompt" in roles or "answer" in roles else []
    if not choices:  # then an answer is only one more column
        roles.pop("answer", None)
    _settle(roles, named, has_names)
    free = [field for field in free if field not in (*roles.values(), *choices)]
    if not any(role.startswith("stat_") for role in named):
        stats = [field for field in free if _is_stat(field, cells[field])][:_MOST_IN_A_ROW]
    free = [field for field in free if field not in stats]
    hidden = [field for field in free if _is_hidden(field, cells[field])]
    free = [field for field in free if field not in hidden and cells[field]]
    badges = [field for field in free if _are_numbers(cells[field])][:_MOST_IN_A_ROW]
    words = [field for field in free if field not in badges]
    if words and not has_names and roles.keys().isdisjoint(("title", "rank")):
        _take_first_words(roles, words, cells, asks)
    details = [field for field in words if max(map(len, cells[field])) <= _LONGEST_DETAIL and not is_more_text(field)]
    paragraphs = [field for field in words if field not in details]
    ticks = [field for field in details if all(cell.lower() in _TICKS for cell in cells[field])]
    return DeckColumns(roles, stats, badges, details, ticks, paragraphs, choices, private + hidden)


def _named(columns: Mapping[str, Ref], fields: list[str], problems: Problems) -> dict[str, str]:
    """The field of each role that the user named; empty for a role that is turned off."""
    by_header = {header_key(field): field for field in fields}
    named = {}
    for role, (header, source) in columns.items():
        if role not in THEME_ROLES or role == "notes":
            continue
        if field := by_header.get(header_key(header.strip())):
            named[role] = field
        elif field_key(header) in ("", "none"):
            named[role] = ""
        else:
            message = f"there is no column {quoted(header)} to take as {role}{suggestion(header, fields)}"
            problems.error(message, source, code="no-column")
    return named


def _private(notes: Ref | None, fields: list[str], named: dict[str, str], problems: Problems) -> list[str]:
    """Those named as notes, and those whose headers say so. `none` among the names turns the guessing off."""
    found, unknown = fields_named(notes.text, fields) if notes else ([], [])
    missing = [header for header in unknown if field_key(header) != "none"]
    for header in missing:
        message = f"there is no column {quoted(header)} to take as notes{suggestion(header, fields)}"
        problems.error(message, notes and notes.source, code="no-column")
    guesses = "none" not in map(field_key, unknown)
    guessed = [field for field in fields if guesses and field not in named.values() and is_private(field)]
    return [field for field in fields if field in found or field in guessed]


def _choices(fields: list[str]) -> list[str]:
    """They must start at A and leave none out."""
    lettered = [field for field in fields if choice_letter(field)]
    letters = "".join(map(choice_letter, lettered))
    return lettered if len(letters) > 1 and "ABCDEF".startswith(letters) else []


def _settle(roles: dict[str, str], named: dict[str, str], has_names: bool) -> None:
    """The headers whose meaning depends on the others."""
    if "prompt" in roles and "text" not in roles:
        roles["text"] = roles["prompt"]
    roles.pop("prompt", None)
    if "type" in named:
        roles.pop("faction", None)  # or it would choose the colour in place of the column that was named
    if "rank" not in roles and "rank" not in named and ("suit" in roles or not (has_names or "text" in roles)):
        valued = "points" not in named and plain(roles.get("points", "")).startswith(("val", "wert", "waarde"))
        numbered = plain(roles.get("number", "")) not in ("", *_KEYS)
        if valued or numbered:
            roles["rank"] = roles.pop("points" if valued else "number")


def _take_first_words(roles: dict[str, str], words: list[str], cells: dict[str, list[str]], asks: bool) -> None:
    """Cards with no name take their first column of words as one, or as their text if it is long."""
    fits_a_title = max(map(len, cells[words[0]])) <= _LONGEST_NAME
    if fits_a_title and not asks:  # beside a question, it would be the answer
        roles["title"] = words.pop(0)
    elif "text" not in roles:
        roles["text"] = words.pop(0)


def _is_stat(field: str, cells: list[str]) -> bool:
    """A column of words under `Power` or `Skill` is an ability."""
    role = theme_role(field)
    return role is not None and role[0] in STAT_KINDS and 2 * sum(map(is_short, cells)) > len(cells)


def is_short(value: str) -> bool:
    """Whether it fits a badge."""
    return len(value) <= 3 or _is_short_number(value)


def _is_short_number(value: str) -> bool:
    return len(value) <= _LONGEST_NUMBER and bool(_SHORT_NUMBER.fullmatch(value))


def _is_hidden(field: str, cells: list[str]) -> bool:
    """Keys, links and files mean nothing to a player."""
    role = theme_role(field)
    are_files = bool(cells) and all(is_picture(cell) or cell.startswith(("http://", "https://")) for cell in cells)
    return are_files or (role is not None and role[0] == "hidden")


def _are_numbers(cells: list[str]) -> bool:
    return all(cell in BLANKS or _is_short_number(cell) for cell in cells)


def _listed(fields: list[str]) -> str:
    return ", ".join(map(quoted, fields))
