"""Bringing a translator's rows up to date with the game. Nothing that they wrote is lost."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from cardgen.language.entries import APPROVED, CHANGED, FROM_COLUMN, RULEBOOK, UNUSED, Entries, Entry
from cardgen.language.texts import comparable
from cardgen.language.translations import Request

_LEAST_LIKENESS = 0.7
_MOST_COMPARED = 20_000  # pairs of texts
_WAS = "Was: "


def updated(entries: Entries, requests: Iterable[Request]) -> list[Entry]:
    """A row for each text in the order that it prints, and then the rows that nothing uses any longer."""
    wanted = _distinct(requests, entries)
    originals = {comparable(request.wanted.original) for request in wanted}
    rows = [row for row in entries.all if row.kind != RULEBOOK]
    stale = [row for row in rows if comparable(row.original) not in originals and row.translation]
    new = [request.wanted for request in wanted if not entries.find(request.wanted)]
    earlier = _forerunners(new, stale)
    current = [_row_for(request, entries, earlier.get(request.wanted)) for request in wanted]
    kept = {(comparable(row.original), comparable(row.translation)) for row in (*current, *earlier.values())}
    left = [row for row in rows if (comparable(row.original), comparable(row.translation)) not in kept]
    worked_on = [row for row in left if (row.translation or row.notes) and not row.is_marked(FROM_COLUMN)]
    unused = {row[:3]: row._replace(state=UNUSED) for row in map(_as_it_was, worked_on)}
    return [*current, *unused.values()]


def _distinct(requests: Iterable[Request], entries: Entries) -> list[Request]:
    """One row serves every text of its kind that reads the same, except where a card has a row or a cell of its own."""
    distinct: dict[tuple[str, ...], Request] = {}
    for request in requests:
        row = entries.find(request.wanted)
        key = (
            request.wanted.kind,
            comparable(request.wanted.original),
            request.cell or (row.translation if row else ""),
        )
        distinct.setdefault(key, request)
    return list(distinct.values())


def _forerunners(new: list[Entry], stale: list[Entry]) -> dict[Entry, Entry]:
    """The row that each new text used to have: one in the same place, or else one that reads much like it."""
    found: dict[Entry, Entry] = {}
    left = list(stale)
    for same_place in (True, False):
        if not same_place and len(new) * len(left) > _MOST_COMPARED:
            break
        for text in (text for text in new if text not in found):
            rows = [row for row in left if (row.context == text.context if same_place else row.kind == text.kind)]
            likeness = {row: SequenceMatcher(None, row.original[:500], text.original[:500]).ratio() for row in rows}
            best = max(likeness, key=likeness.__getitem__, default=None)
            if best and (same_place or likeness[best] >= _LEAST_LIKENESS):
                found[text] = best
                left.remove(best)
    return found


def _row_for(request: Request, entries: Entries, forerunner: Entry | None) -> Entry:
    wanted, row = request.wanted, entries.find(request.wanted)
    if request.cell:
        copy = wanted._replace(translation=request.cell, notes=row.notes if row else "").marked(FROM_COLUMN)
        old = row or forerunner
        is_same = old is not None and comparable(old.translation) == comparable(request.cell)
        is_edited = row is not None and row.is_edited_copy
        if not is_same and not is_edited:
            return copy
        if row and is_same and not row.is_marked(CHANGED) and not row.is_marked(APPROVED):
            return copy
    if row:
        return _carried(wanted, row)
    if forerunner is None:
        return wanted
    forerunner = _as_it_was(forerunner)
    if comparable(forerunner.original) == comparable(wanted.original):
        return _carried(wanted, forerunner)
    notes = "\n".join(filter(None, (_own_notes(forerunner), f"{_WAS}{forerunner.original}")))
    return wanted._replace(translation=forerunner.translation, notes=notes).marked(CHANGED)


def _carried(wanted: Entry, row: Entry) -> Entry:
    row = row._replace(context=wanted.context, original=wanted.original)
    if row.is_marked(CHANGED):
        return row
    has_lapsed = row.state.lower().startswith((UNUSED, CHANGED, "false"))
    return row._replace(state="" if has_lapsed else row.state, notes=_own_notes(row))


def _as_it_was(row: Entry) -> Entry:
    """A row that was never brought up to date still translates what its notes say that it was."""
    was = f"\n{row.notes}".partition(f"\n{_WAS}")[2]
    return row._replace(original=was, state="", notes=_own_notes(row)) if was and row.is_marked(CHANGED) else row


def _own_notes(row: Entry) -> str:
    return f"\n{row.notes}".partition(f"\n{_WAS}")[0].strip()
