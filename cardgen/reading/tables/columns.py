"""What each column is for."""

from typing import NamedTuple

from cardgen.model.names import field_key, is_picture
from cardgen.model.problems import quoted, suggestion
from cardgen.reading.spec_keys import THEME_ROLES
from cardgen.reading.tables.column_choice import ColumnChoice, Wanted
from cardgen.reading.tables.roles import FIELD_ROLES, ROLES, header_key, is_rare, plain, spaced, usual_role
from cardgen.reading.tables.worksheet import Reporter, Row, column_letters

_ROUND_A_DECKS_NAME = ("", "count", "copies", "qty", "quantity", "deck", "in", "deckcount")


class Columns(NamedTuple):
    roles: dict[str, int]
    fields: dict[str, int]
    chosen: dict[str, int]  # those that the user named, the roles of themes among them
    missed: dict[str, str]  # what the command line named and this table lacks, with the message for it
    deck_counts: dict[str, int]  # in a pool, by deck


def assign_columns(header: Row, body: list[Row], choice: ColumnChoice, report: Reporter) -> Columns:
    """The body's rows are as wide as the header."""
    chosen, missed = _chosen(header, choice, report)
    roles = {role: index for role, index in chosen.items() if role in ROLES}
    settled = {role for role, wanted in choice.named.items() if role in chosen or wanted.is_none}
    settled |= {role for role, wanted in choice.overruled.items() if wanted.is_none}
    deck_counts = _deck_counts(header, choice)
    spoken_for = {*chosen.values(), *deck_counts.values()}
    free = [index for index, cell in enumerate(header.cells) if cell and index not in spoken_for]
    known = [index for index in free if choice.rare_headers or not is_rare(header.cells[index])]
    for (role, _), index in sorted((found, index) for index in known if (found := usual_role(header.cells[index]))):
        if role not in settled:
            first = roles.setdefault(role, index)
            if role == "count" and not is_rare(header.cells[index]):
                _compare_counts(first, index, header, body, report)
    if "image" not in roles and "image" not in settled:
        pictures = (index for index in free if index not in roles.values() and _holds_pictures(index, body))
        if (first_pictures := next(pictures, None)) is not None:
            roles["image"] = first_pictures
    if "count" not in roles and "count" not in settled:
        for cell in filter(_is_nearly_count, (header.cells[index] for index in free)):
            advice = 'if it gives the number of copies, rename it "count"'
            report.say("warning", f"{quoted(cell)} is not taken as the count; {advice}", header, code="doubtful-count")
    themed = {index for role, index in chosen.items() if role in THEME_ROLES}
    fields = _fields(header, roles, themed, report)
    fields = {field: index for field, index in fields.items() if index not in deck_counts.values()}
    columns = Columns(roles, fields, chosen, missed, deck_counts)
    report.say("note", _summary(header, columns, choice.is_a_pool), code="columns-taken")
    return columns


def _chosen(header: Row, choice: ColumnChoice, report: Reporter) -> tuple[dict[str, int], dict[str, str]]:
    chosen, missed = {}, {}
    place = f"sheet {quoted(report.sheet)}" if report.sheet else report.path.name
    for role, first_choice in choice.named.items():
        for wanted in filter(None, (first_choice, choice.overruled.get(role))):
            if (index := _index(wanted, header)) is not None:
                chosen[role] = index
                break
            if wanted.is_none or role in THEME_ROLES:  # a theme may find its field elsewhere than in this table
                break
            message = f"{place} has no column {quoted(wanted.text)}{suggestion(wanted.text, header.cells)}"
            if wanted.source:
                report.problems.error(message, wanted.source, code="unknown-column")
            else:
                missed[role] = message
    return chosen, missed


def _deck_counts(header: Row, choice: ColumnChoice) -> dict[str, int]:
    """The header itself, or else one such as `Otters count` or `In otters`."""
    headers = [header_key(cell) for cell in header.cells]
    found = {}
    for deck, wanted in choice.count_headers.items():
        key = header_key(wanted)
        spellings = (spelt for word in _ROUND_A_DECKS_NAME for spelt in (key + word, word + key))
        if spelt := next((spelt for spelt in spellings if spelt in headers), None):
            found[deck] = headers.index(spelt)
    return found


def _index(wanted: Wanted, header: Row) -> int | None:
    index, position = wanted.header_in(header.cells), wanted.position
    if index is None and position is not None and any(header.cells[position : position + 1]):
        return position
    return index


def _compare_counts(taken: int, other: int, header: Row, body: list[Row], report: Reporter) -> None:
    if any(row.cells[taken] != row.cells[other] for row in body):
        first, second = (f"{quoted(header.cells[at])} (column {column_letters(at)})" for at in (taken, other))
        message = f"{first} is taken as the count, but {second} could be too; rename one"
        report.say("warning", message, header, code="doubtful-count")


def _is_nearly_count(header: str) -> bool:
    words = field_key(spaced(header)).split("_")
    return sorted(plain(header)) == sorted("count") or not {"copies", "qty", "quantity"}.isdisjoint(words)


def _holds_pictures(index: int, body: list[Row]) -> bool:
    return any(row.cells[index] for row in body) and all(is_picture(row.cells[index] or ".png") for row in body)


def _fields(header: Row, roles: dict[str, int], themed: set[int], report: Reporter) -> dict[str, int]:
    taken = {"name", *FIELD_ROLES, *roles}
    fields: dict[str, int] = {}
    for index, cell in enumerate(header.cells):
        fields.update({role: index for role in FIELD_ROLES if roles.get(role) == index})
        name = typed = " ".join(cell.split())
        if index in themed and typed not in roles:  # a theme looks for it under its header
            taken.add(field_key(typed))
            fields[typed] = index
        elif cell and index not in roles.values():
            number = 1
            while field_key(name) in taken:
                number += 1
                name = f"{typed} {number}"
            taken.add(field_key(name))
            fields[name] = index
            if field_key(cell) in map(field_key, header.cells[:index]):
                what = f"two columns are headed {quoted(cell)}; column {column_letters(index)} becomes {quoted(name)}"
                report.say("warning", f"{what}. Give it a header of its own", header, code="repeated-header")
    return fields


def _summary(header: Row, columns: Columns, is_a_pool: bool) -> str:
    roles = [f"{quoted(header.cells[columns.roles[role]])} as {role}" for role in ROLES if role in columns.roles]
    roles += [f"{quoted(header.cells[at])} as the count in {quoted(deck)}" for deck, at in columns.deck_counts.items()]
    others = [quoted(name) for name, index in columns.fields.items() if index not in columns.roles.values()]
    taken = [", ".join(roles), f"{', '.join(others)} as {'fields' if others[1:] else 'a field'}" if others else ""]
    one_each = "" if "count" in columns.roles or is_a_pool else "; no column is a count, so each row is one card"
    return f"took {'; '.join(filter(None, taken))}{one_each}"
