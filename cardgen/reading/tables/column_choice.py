"""What `--columns` and a deck's `columns` say, before any table is read."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardgen.model.game import NOTHING, Ref
from cardgen.model.problems import Problems, Source, quoted, suggestion
from cardgen.model.slips import nearest
from cardgen.reading.spec_keys import COLUMN_ROLES, THEME_ROLES
from cardgen.reading.tables.roles import plain, role_of

_POSITION = re.compile(r"(?:col(?:umn)? ?)?([a-z]{1,2}|[1-9]\d{0,2})", re.IGNORECASE)
_EVERY_ROLE = {plain(role): role for role in (*COLUMN_ROLES, *THEME_ROLES)} | {"flavour": "flavor"}


class Wanted(NamedTuple):
    """A column, by its header, its letter or its number."""

    text: str
    source: Source | None  # None on the command line

    @property
    def is_none(self) -> bool:
        return self.text.strip().lower() in ("", "none", "-")

    @property
    def position(self) -> int | None:
        """The column's index, if the text could be a letter or a number."""
        if not (found := _POSITION.fullmatch(self.text.strip())):
            return None
        if found[1].isdecimal():
            return int(found[1]) - 1
        *tens, ones = (ord(letter) - ord("A") for letter in found[1].upper())
        return ones + (26 * (tens[0] + 1) if tens else 0)

    def header_in(self, headers: list[str]) -> int | None:
        """Exactly, or else whatever its letter case, spacing and accents."""
        text, loose = self.text.strip(), plain(self.text)
        exact = (index for index, header in enumerate(headers) if header and header == text)
        near = (index for index, header in enumerate(headers) if loose and plain(header) == loose)
        return next(exact, next(near, None))


Named = Mapping[str, Wanted]


class ColumnChoice(NamedTuple):
    named: Named = NOTHING  # by role, or by the name of a field
    in_order: tuple[str, ...] = ()  # headers for the columns from the left; a blank one skips its column
    overruled: Named = NOTHING  # a deck's own, for the tables that lack the column which the command line names
    rare_headers: bool = True
    is_a_pool: bool = False
    count_headers: Mapping[str, str] = NOTHING  # in a pool, by deck: the header of the column that may hold its counts

    @property
    def mentioned(self) -> Named:
        """Every column that the user named, which helps to find the row of headers."""
        replaced = {f"deck's {role}": wanted for role, wanted in self.overruled.items() if wanted != self.named[role]}
        return {**self.named, **replaced}

    def over(self, deck: "ColumnChoice") -> "ColumnChoice":
        """The command line's choice, laid over a deck's."""
        if self.in_order:
            return self
        return ColumnChoice({**deck.named, **self.named}, deck.in_order, deck.named)


def from_option(items: Iterable[str], problems: Problems, source: Source | None = None) -> ColumnChoice:
    """Items such as `name=Beast`, or one for each column in turn."""
    items = list(items)
    if len(items) == 1:
        items = items[0].split(";")
    pairs: list[tuple[str, str]] = []
    in_order: list[str] = []
    for item in items:
        key, is_pair, value = item.partition("=")
        if is_pair:
            pairs.append((key, value))
        elif pairs and item.strip():  # a header with a comma in it
            pairs[-1] = (pairs[-1][0], f"{pairs[-1][1]},{item}")
        elif not pairs:
            in_order.append("" if item.strip() in ("-", "_") else item.strip())
    named = _named([(key, Wanted(value.strip(), source)) for key, value in pairs], problems)
    for word in in_order:
        if (role := _EVERY_ROLE.get(plain(word), "")) in ("layout", *THEME_ROLES):  # the others go by their headers
            named.setdefault(role, Wanted(word, source))
    return ColumnChoice(named, tuple(in_order) if any(in_order) else ())


def from_spec(written: Mapping[str, Ref | list[Ref]] | list[Ref] | Ref | None, problems: Problems) -> ColumnChoice:
    if isinstance(written, Ref):
        return from_option(written.text.split(","), problems, written.source)
    if isinstance(written, list) and written:
        return from_option([item.text for item in written], problems, written[0].source)
    pairs = written.items() if isinstance(written, Mapping) else ()
    each = [(key, header) for key, value in pairs for header in (value if isinstance(value, list) else [value])]
    return ColumnChoice(_named([(key, Wanted(*header)) for key, header in each], problems))


def _named(pairs: list[tuple[str, Wanted]], problems: Problems) -> dict[str, Wanted]:
    named: dict[str, Wanted] = {}
    for key, wanted in pairs:
        role = _role(key)
        if not role and (meant := _EVERY_ROLE.get(plain(wanted.text))):  # the other way round: `Beast=name`
            role, wanted = meant, wanted._replace(text=key.strip())
        if not role and wanted.position is not None and not _is_nearly_a_role(key):
            role = key.strip()  # a field's name
        if not role and wanted.text.strip().lower() == "none" and not _is_nearly_a_role(key):  # `Designer=none`
            role, wanted = "notes", wanted._replace(text=key.strip())
        option = "" if wanted.source else "--columns: "
        if not role:
            hint = suggestion(key, _EVERY_ROLE.values())
            problems.error(f"{option}{quoted(key)} is not a column's role{hint}", wanted.source, code="unknown-role")
        elif role == "notes" and role in named:
            named[role] = wanted._replace(text=f"{named[role].text},{wanted.text}")
        elif named.setdefault(role, wanted).text != wanted.text:
            problems.error(f"{option}{quoted(role)} is given twice; keep one", wanted.source, code="repeated-role")
    return named


def _role(word: str) -> str:
    return _EVERY_ROLE.get(plain(word)) or role_of(word)


def _is_nearly_a_role(word: str) -> bool:
    letters = plain(word)
    is_jumbled = any(sorted(letters) == sorted(role) for role in _EVERY_ROLE)
    return is_jumbled or bool(nearest(letters, _EVERY_ROLE, 0.85))
