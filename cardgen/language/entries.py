"""The rows of a translator's file."""

import re
from collections.abc import Iterable
from itertools import chain, groupby
from typing import NamedTuple

from cardgen.language.texts import comparable
from cardgen.model.names import digest
from cardgen.model.problems import Source

HEADERS = ("context", "original", "translation", "state", "notes")  # as translation tools know them
CHANGED, FROM_COLUMN, UNUSED, APPROVED = "changed", "from column", "unused", "ok"
RULES = "rules"  # what the translations of a game's usual rulebook are called
RULEBOOK = "rulebook"  # the kind of the row that remembers which rulebook was copied
_MEMORY = re.compile(r"Leave this row as it is\. It tells cardgen which paragraphs the (.+) had when it was copied:")
_TOOLS_MARKS = ("fuzzy", "true")  # how translation tools say `changed`
_MARK = re.compile(r"(.*?) ?(?:#(\w+))?", re.DOTALL)


class Entry(NamedTuple):
    context: str  # where the text is, and after the last colon what it is: `Crab: text`
    original: str
    translation: str = ""
    state: str = ""
    notes: str = ""
    source: Source | None = None

    @property
    def kind(self) -> str:
        return self.context.rpartition(": ")[2]

    @property
    def is_edited_copy(self) -> bool:
        """Of a cell in the game's own table."""
        return self.state.lower().startswith(FROM_COLUMN) and not self.is_marked(FROM_COLUMN)

    def marked(self, state: str) -> "Entry":
        """The mark holds for this translation, and so lapses when somebody edits it."""
        return self._replace(state=f"{state} #{checksum_of(self.translation)}")

    def is_marked(self, state: str) -> bool:
        if self.state.lower() in _TOOLS_MARKS:
            return state == CHANGED
        mark = _MARK.fullmatch(self.state.lower())
        return mark is not None and mark[1] == state and mark[2] in (None, checksum_of(self.translation))


def memory_of(rulebook: str, checksums: list[str], copy: str) -> Entry:
    called = "rulebook" if rulebook == RULES else rulebook
    about = f"Leave this row as it is. It tells cardgen which paragraphs the {called} had when it was copied:"
    return Entry(f"{rulebook}: {RULEBOOK}", " ".join([about, *checksums]), copy)


def _recognised(entry: Entry) -> Entry:
    """Some tools drop the contexts."""
    if not (memory := _MEMORY.match(entry.original)):
        return entry
    return entry._replace(context=f"{RULES if memory[1] == 'rulebook' else memory[1]}: {RULEBOOK}")


def checksum_of(text: str) -> str:
    return digest(comparable(text))[:5]


class Entries:
    """A translated row wins over a blank one, a later file over an earlier one, and within a file the first row."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.all = list(map(_recognised, entries))
        self._by_original: dict[str, list[Entry]] = {}
        self._by_context: dict[str, list[Entry]] = {}
        files = [list(rows) for _, rows in groupby(self.all, lambda entry: entry.source and entry.source.file)]
        for entry in chain.from_iterable(reversed(files)):
            self._by_original.setdefault(comparable(entry.original), []).append(entry)
            self._by_context.setdefault(comparable(entry.context), []).append(entry)

    def in_context(self, context: str) -> list[Entry]:
        return self._by_context.get(comparable(context), [])

    def find(self, wanted: Entry) -> Entry | None:
        """The row for that very place, or else for that kind of text, or else any with the same original."""

        def nearness(entry: Entry) -> tuple[bool, ...]:
            is_used = entry.state != UNUSED
            return bool(entry.translation), is_used, entry.context == wanted.context, entry.kind == wanted.kind

        return max(self._by_original.get(comparable(wanted.original), ()), key=nearness, default=None)
