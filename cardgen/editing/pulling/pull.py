"""A table that follows a published sheet. Its address is kept beside it, in `NAME.csv.source`."""

import tempfile
from pathlib import Path

from cardgen.editing.change import Change, checksum_of
from cardgen.editing.pulling.addresses import download_address
from cardgen.editing.pulling.fetching import NOT_SHARED, fetch
from cardgen.editing.yaml_edits import YamlFile
from cardgen.model.problems import BadValue, Problems, Source
from cardgen.reading.files import is_file
from cardgen.reading.tables.read import read_tables

PULLED_ENDINGS = (".csv", ".tsv", ".xlsx", ".ods")
_SOURCE = ".source"
_HEADERLESS = ("no-headers", "unusual-headers")  # a spec's `columns` may make sense of these


def source_of(table: Path) -> str:
    """The address that would be fetched for it, or nothing if it was never pulled."""
    if table.suffix.lower() not in PULLED_ENDINGS or not is_file(record := _record_of(table)):
        return ""
    try:
        return download_address(str(YamlFile(Change(table.parent), record.absolute()).get(("address",), "")))
    except BadValue as bad:
        raise bad.at(Source(record)) from bad


def pulled_tables(folder: Path, deep: bool = True) -> list[Path]:
    records = folder.rglob(f"*{_SOURCE}") if deep else folder.glob(f"*{_SOURCE}")
    return sorted(table for table in (record.with_suffix("") for record in records) if source_of(table))


def pull_into(change: Change, address: str, table: Path, typed_by_user: bool) -> int:
    """Returns how many cards it lists. Edits made here since the last pull are kept in a copy."""
    if table.suffix.lower() not in PULLED_ENDINGS:
        raise BadValue(f"a sheet is kept in a file that ends in .csv or .xlsx, and not in {table.name}")
    address, old = download_address(address), change.read(table)
    new = fetch(address, typed_by_user)
    cards = _cards_in(new, old, table.name)
    record = YamlFile(change, _record_of(table))
    if old not in (None, new) and record.get(("fetched",)) != checksum_of(old):
        copy = change.unused(table.with_stem(f"{table.stem}-before"))
        change.write(copy, old)
        change.notes.append(f"{table.name} had changes that are not in the sheet. They are kept in {copy.name}.")
    change.write(table, new)
    record.set(("address",), address)
    record.set(("fetched",), checksum_of(new))
    return cards


def _record_of(table: Path) -> Path:
    return table.with_name(table.name + _SOURCE)


def _cards_in(new: bytes, old: bytes | None, name: str) -> int:
    if new.lstrip(b"\xef\xbb\xbf \t\r\n")[:14].lower().startswith((b"<!doctype", b"<html", b"<head", b"<!--")):
        raise BadValue(NOT_SHARED, "not-shared")
    cards, problems = _tried(new, name)
    if _lacks_headers(problems):
        if old and not _lacks_headers(_tried(old, name)[1]):
            raise BadValue("what came has lost the table's headers; check the sheet's first row", "not-a-table")
    elif not cards:
        cause = next((problem.message for problem in problems.of("error")), "it has no cards")
        raise BadValue(f"what came is not a table of cards: {cause}", "not-a-table")
    return cards


def _tried(data: bytes, name: str) -> tuple[int, Problems]:
    problems = Problems()
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        return sum(len(table.cards) for table in read_tables(path, problems)), problems


def _lacks_headers(problems: Problems) -> bool:
    return any(problem.code in _HEADERLESS for problem in problems)
