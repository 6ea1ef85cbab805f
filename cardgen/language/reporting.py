"""What is wrong with a translation, said at its file and row."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from cardgen.language.differences import Comparer
from cardgen.language.entries import APPROVED, CHANGED, FROM_COLUMN, UNUSED, Entries, Entry
from cardgen.language.facts import english_name
from cardgen.language.texts import comparable
from cardgen.model.problems import Problems, Source, quoted

MISSING, OUTDATED, DIFFERS = "translation-missing", "translation-outdated", "translation-differs"
_MOST_TOLD = 100  # of each fault. A file that is half done would bury all else


class TranslationReporter:
    def __init__(
        self,
        tag: str,
        command: str,
        entries: Entries,
        comparer: Callable[[], Comparer],
        problems: Problems,
        expects_all: bool,
    ) -> None:
        """Unless it `expects_all`, a text with no translation is no fault."""
        self.language, self.command = english_name(tag), command
        self._entries, self._make_comparer, self._problems = entries, comparer, problems
        self._tag, self._expects_all = tag, expects_all
        self._told: Counter[str] = Counter()
        self._noted_kinds: set[str] = set()

    @cached_property
    def comparer(self) -> Comparer:
        return self._make_comparer()

    def into(self, problems: Problems) -> "TranslationReporter":
        return TranslationReporter(
            self._tag, self.command, self._entries, self._make_comparer, problems, self._expects_all
        )

    def warn(self, message: str, source: Source | None, code: str) -> None:
        self._told[code] += 1
        if self._told[code] <= _MOST_TOLD:
            self._problems.warn(message, source, code=code)
        else:
            self._problems.warn(f"there are more such faults in the {self.language}; mend these first", code=code)

    def compare(self, original: str, translation: str, source: Source | None, advice: str = "") -> None:
        if differences := self.comparer.differences(original, translation):
            self.warn(f"check the {self.language} for {quoted(original, 40)}: {differences}{advice}", source, DIFFERS)

    def check_row(self, row: Entry, original: str, cell: str) -> None:
        if not row.is_marked(APPROVED):
            self.compare(original, row.translation, row.source, f". If it is right, write {APPROVED} as its state")
        if cell and comparable(cell) != comparable(row.translation):
            message = f"{quoted(row.translation, 40)} was edited here, and prints in place of the table's"
            self._problems.note(f"{message} {quoted(cell, 40)}", row.source, code="translation-overruled")

    def check_cell(self, wanted: Entry, cell: str, source: Source | None) -> None:
        """Only the translator's file can remember what a cell was the translation of."""
        copies = [row for row in self._entries.in_context(wanted.context) if _is_copy_of(row, cell)]
        current = [row for row in copies if comparable(row.original) == comparable(wanted.original)]
        if copies and all(row.is_marked(CHANGED) for row in current):
            file = copies[0].source and copies[0].source.file.name
            advice = f"bring it up to date, or if it still holds, run {self.command} and clear its state in {file}"
            self.warn(f"{self._outdated(wanted)}; {advice}", source, OUTDATED)
        elif not any(row.is_marked(APPROVED) for row in self._entries.in_context(wanted.context)):
            self.compare(wanted.original, cell, source)

    def missing(self, wanted: Entry, row: Entry | None, column: str, cell_source: Source | None) -> None:
        if not self._expects_all:
            return
        lacks = f"{quoted(wanted.original, 40)} has no {self.language}"
        earlier = [old for old in self._entries.in_context(wanted.context) if old.translation and old.state != UNUSED]
        if row and row.translation:
            advice = "the original prints until you edit the translation, or clear its state"
            self.warn(f"{self._outdated(wanted)}; {advice}", row.source, OUTDATED)
        elif row:
            self.warn(f"{lacks} yet, so it prints as it is", row.source, MISSING)
        elif column:
            self.warn(f"{lacks} in {quoted(column)}, so it prints as it is", cell_source, MISSING)
        elif len(earlier) == 1:
            self.warn(f"{self._outdated(wanted)}; {self.command} marks it for you", earlier[0].source, OUTDATED)
        elif self._entries.all:
            self.warn(f"{lacks}, so it prints as it is; {self.command} adds its row", wanted.source, MISSING)
        elif wanted.kind not in self._noted_kinds:  # with columns alone, names may well be meant to stay
            self._noted_kinds.add(wanted.kind)
            message = f"the {wanted.kind} {lacks}, so it and any like it print as they are; {self.command} lists them"
            self._problems.note(message, wanted.source, code=MISSING)

    def _outdated(self, wanted: Entry) -> str:
        return f"the {self.language} is outdated: the original has changed to {quoted(wanted.original, 50)}"


def _is_copy_of(row: Entry, cell: str) -> bool:
    is_tracked = row.is_marked(FROM_COLUMN) or row.is_marked(CHANGED) or not row.state
    return is_tracked and comparable(row.translation) == comparable(cell)
