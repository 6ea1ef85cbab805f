"""What each column is for, and the edits to columns that must keep the spec in step."""

from cardgen.editing.cards.links import cards_by_row
from cardgen.editing.cards.renaming import follow_field
from cardgen.editing.cards.rows import CardRows, Column
from cardgen.model.game import Deck
from cardgen.model.names import field_key
from cardgen.model.problems import BadValue, Problems, quoted
from cardgen.reading.spec_keys import COLUMN_ROLES, THEME_ROLES
from cardgen.reading.tables.roles import plain, role_of
from cardgen.reading.tables.theme_headers import STAT_KINDS, fields_named, is_private, theme_role
from cardgen.theming.columns import understand

_ROLES = (*COLUMN_ROLES, *THEME_ROLES)
_STATS = tuple(role for role in THEME_ROLES if role.startswith("stat_"))
AUTOMATIC, OTHER, STAT, NOTES = "", "other", "stat", "notes"
CHOICES = (AUTOMATIC, OTHER, STAT, *COLUMN_ROLES, *(role for role in THEME_ROLES if role not in _STATS))
_NAMING_FIELDS = ("id_from", "per_copy", "split_by")


def uses_of(rows: CardRows, deck: Deck | None) -> list[str]:
    """Each column's role, or else what the deck's theme makes of it."""
    notes = _notes(rows)
    by_field = {column.field: NOTES for column in rows.columns if column.header in notes}
    if deck and deck.theme:
        taken = understand(deck, Problems())
        groups = {STAT: taken.stats, "badge": taken.badges, "choice": taken.choices, NOTES: taken.unprinted}
        by_field = {field: use for use, fields in groups.items() for field in fields}
        by_field |= {field: role for role, field in taken.roles.items()}
    return [column.role or by_field.get(column.field, OTHER if column.header else NOTES) for column in rows.columns]


def set_role(rows: CardRows, key: str, role: str, deck: Deck | None) -> str:
    """Returns the column's key, since a role can give it a header."""
    index = rows.index_of(key)
    column, uses = rows.columns[index], uses_of(rows, deck)
    if role not in CHOICES or column.is_fixed:
        raise BadValue(f"{quoted(column.header)} cannot be given that role", "bad-role")
    if not column.header or (rows.kind == "entries" and role in COLUMN_ROLES):
        # A card in a spec says what a value is by its key alone.
        key = rename_column(rows, key, role if rows.kind == "entries" else role.capitalize() or "Column")
        if rows.kind == "entries":
            return key
        column = rows.columns[index]
    elif rows.kind == "entries" and column.role and role:
        raise BadValue(f"rename the column {quoted(column.header)} first, since its name gives it its role", "bad-role")
    place = rows.roles_place()
    _write(rows, *_naming(rows, column, role, uses), place)
    return key


def _naming(rows: CardRows, column: Column, role: str, uses: list[str]) -> tuple[dict[str, str], list[str]]:
    """The headers to name for roles, and those to name as notes, so that the column has the role."""
    others = [(other.header, use) for other, use in zip(rows.columns, uses, strict=True) if other != column]
    stats, use = [header for header, use in others if use == STAT], uses[rows.index_of(column.key)]
    notes = [header for header in _notes(rows) if header != column.header]
    named = {name: header for name, header in rows.named_roles().items() if plain(header) != plain(column.header)}
    guessed, _ = theme_role(column.header) or ("", 0)
    if role == AUTOMATIC:  # where guessing was turned off for others too, the guess is named
        named = {name: header for name, header in named.items() if (name, header) != (guessed, "none")}
        is_a_stat = guessed in STAT_KINDS and not named.keys().isdisjoint(_STATS)
        role = STAT if is_a_stat else NOTES if "none" in notes and is_private(column.header) else role
    if role == STAT and len(stats) >= len(_STATS):
        raise BadValue(f"a card has room for {len(_STATS)} stats; give one of them another role first", "bad-role")
    if role == STAT or (role == OTHER and use == STAT):  # naming any stat names them all
        stats += [column.header] if role == STAT else []
        named = {name: header for name, header in named.items() if name not in _STATS}
        named |= dict(zip(_STATS, stats or ["none"], strict=False))
    elif role == NOTES:
        notes.append(column.header)
    elif role in _ROLES:
        named[role] = column.header
    elif role == OTHER and is_private(column.header):  # `none` ends the guessing, so the other notes must be named
        notes = list(dict.fromkeys([*notes, *(header for header, _ in others if is_private(header)), "none"]))
    elif role == OTHER:
        named |= {name: "none" for name in (use, guessed) if name in _ROLES and name not in named}
    return named, notes


def rename_column(rows: CardRows, key: str, header: str) -> str:
    """Returns its new key. It keeps its role, unless its new header is another's."""
    index = rows.index_of(key)
    old, notes = rows.columns[index], _notes(rows)
    was_named = {role for role, named in rows.named_roles().items() if plain(named) == plain(old.header) != ""}
    own = [card for cards in cards_by_row(rows) for card in cards]
    rows.rename_column(key, header)
    new = rows.columns[index] if rows.kind == "table" else _called(rows, header)
    if rows.kind == "table" and old.role and not old.is_fixed and not role_of(new.header):
        was_named.add(old.role)
    if was_named or old.header in notes:
        named = rows.named_roles() | dict.fromkeys(was_named, new.header)
        _write(rows, named, [new.header if note == old.header else note for note in notes], rows.roles_place())
    if rows.kind == "entries" or not old.role:
        _rename_field(rows, old.field, new.header)
    if any(old.field in card.fields for card in own):
        follow_field(rows, old.field, rows.columns[rows.index_of(new.key)].field, own)
    for deck in old.counts_for:
        rows.files.spec().set(("decks", deck, "count_column"), new.header)
    return new.key


def delete_column(rows: CardRows, key: str) -> None:
    old, notes = rows.columns[rows.index_of(key)], _notes(rows)
    rows.delete_column(key)
    named = {role: header for role, header in rows.named_roles().items() if plain(header) != plain(old.header)}
    if named != rows.named_roles() or old.header in notes:
        _write(rows, named, [note for note in notes if note != old.header], rows.roles_place())
    _rename_field(rows, old.field, "")


def column_for(rows: CardRows, role: str) -> str:
    """The key of the column with that role, which is added if there is none."""
    if column := rows.with_role(role):
        return column.key
    taken = {column.header.casefold() for column in rows.columns}
    header = next(name for name in (role, f"card {role}", f"own {role}") if name not in taken)
    is_capitalised = any(column.header[:1].isupper() for column in rows.columns)
    key = rows.add_column(header.capitalize() if is_capitalised else header)
    if not rows.with_role(role):
        _write(rows, rows.named_roles() | {role: key}, _notes(rows), rows.roles_place())
    return key


def _called(rows: CardRows, header: str) -> Column:
    return next(column for column in rows.columns if column.header.casefold() == " ".join(header.split()).casefold())


def _notes(rows: CardRows) -> list[str]:
    written = rows.named_roles().get(NOTES, "")
    found, others = fields_named(written, [column.header for column in rows.columns]) if written else ([], [])
    return [*found, *(header.strip() for header in others)]


def _write(rows: CardRows, named: dict[str, str], notes: list[str], place: tuple[str | int, ...]) -> None:
    wanted: dict[str, str | list[str]] = {role: header for role, header in named.items() if role != NOTES}
    wanted |= {NOTES: notes if notes[1:] else notes[0]} if notes else {}
    written = rows.files.get(place)
    if not wanted and written is None:
        return
    spec = rows.files.spec()
    with spec.together():
        if not wanted:
            spec.remove(place)
        elif not isinstance(written, dict):
            spec.set(place, wanted)
        else:
            for role, header in wanted.items():
                spec.set((*place, role), header)
            for role in written.keys() - wanted.keys():
                spec.remove((*place, role))
    rows.read()


def _rename_field(rows: CardRows, old: str, new: str) -> None:
    """In the deck's keys that name fields. With no new name, it is taken out of them."""
    for name in _NAMING_FIELDS:
        key = (*rows.key, name)
        written = rows.files.get(key)
        fields = written if isinstance(written, list) else [written] if written else []
        renamed = [new if field_key(str(field)) == field_key(old) else field for field in fields]
        if old and renamed != fields:
            kept = [field for field in renamed if field]
            if not kept or (name == "id_from" and not new):  # fewer fields may not tell the cards apart
                rows.files.spec().remove(key)
            else:
                rows.files.spec().set(key, kept if isinstance(written, list) else new)
