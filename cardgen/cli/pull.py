"""`cardgen pull`: which tables are meant, and what is said of them."""

import sys
from pathlib import Path

from cardgen.editing.change import Change
from cardgen.editing.history import History
from cardgen.editing.pulling.addresses import download_address, is_address, kind_of_file
from cardgen.editing.pulling.pull import pull_into, pulled_tables, source_of
from cardgen.model.names import counted
from cardgen.model.problems import BadValue, Source, refusal, shown_path
from cardgen.reading.files import is_yaml
from cardgen.reading.load import folder_of, locate


def pull(named: str, into: Path | None) -> None:
    """Replaces all of the tables, or none."""
    is_typed = is_address(named)
    folder, addresses = _for_address(named, into) if is_typed else _for_game(named, into)
    change, cards = Change(folder), {}
    for table, address in addresses.items():
        print(f"Fetching {address}", flush=True)
        try:
            cards[table] = pull_into(change, address, table, is_typed)
        except BadValue as bad:
            raise refusal(f"{bad}. Nothing was changed", Source(table), bad.code) from bad
    History().commit(change, "Pull")
    for table, count in cards.items():
        outcome = "written" if table.resolve() in change.files else "unchanged"
        print(f"{shown_path(table)}: {outcome}" + (f", with {counted(count, 'row')} of cards" if count else ""))
    for note in change.notes:
        print(f"note: {note}", file=sys.stderr)


def _for_address(typed: str, into: Path | None) -> tuple[Path, dict[Path, str]]:
    try:
        address = download_address(typed)
    except BadValue as bad:
        raise bad.at(None) from bad
    if into is None:
        here = Path.cwd()
        earlier = (table for table in pulled_tables(here, deep=False) if source_of(table) == address)
        into = next(earlier, None) or Change(here).unused(Path(f"cards.{kind_of_file(address)}"))
    return into.absolute().parent, {into.absolute(): address}


def _for_game(named: str, into: Path | None) -> tuple[Path, dict[Path, str]]:
    if into:
        raise refusal("--into goes with an address; a game's tables know their own")
    path = locate(named)
    folder = folder_of(path)
    tables = pulled_tables(folder) if path.is_dir() or is_yaml(path) else [path] * bool(source_of(path))
    if not tables:
        advice = 'link one with `cardgen pull "ADDRESS" --into TABLE.csv`'
        raise refusal(f"has no table that was pulled from a sheet; {advice}", Source(path), "nothing-to-pull")
    return folder, {table: source_of(table) for table in tables}
