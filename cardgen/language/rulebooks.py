"""A rulebook's translated copy, held against the original paragraph by paragraph."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from cardgen.language.entries import RULEBOOK, Entries, Entry, checksum_of, memory_of
from cardgen.language.reporting import DIFFERS, MISSING, OUTDATED, TranslationReporter
from cardgen.language.texts import comparable, has_words, prose_of
from cardgen.model.problems import Source, quoted

_PARAGRAPH = re.compile(r"(?m)^[ \t]*\S.*(?:\n[ \t]*\S.*)*")
_MARK = re.compile(r"\{# CHANGED\b.*?#\}", re.DOTALL)
_COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
_FEWEST_WORDS = 4  # a shorter paragraph may well be the same in both languages


class Paragraph(NamedTuple):
    text: str
    start: int
    end: int
    line: int

    @property
    def checksum(self) -> str:
        return checksum_of(self.text)


def paragraphs_of(text: str) -> list[Paragraph]:
    """Comments are passed over."""
    blanked = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), text)
    return [
        Paragraph(found[0], *found.span(), text.count("\n", 0, found.start()) + 1)
        for found in _PARAGRAPH.finditer(blanked)
    ]


def remembered(original: str, name: str, copy: Path) -> Entry:
    return memory_of(name, [paragraph.checksum for paragraph in paragraphs_of(original)], copy.name)


def checksums_in(entries: Entries, name: str) -> list[str] | None:
    rows = entries.in_context(f"{name}: {RULEBOOK}")
    return rows[0].original.rpartition(":")[2].split() if rows else None


class _Change(NamedTuple):
    old: list[str]  # checksums
    new: list[Paragraph]
    first: int  # the copy's paragraphs that it is about, as well as can be told
    last: int


def _changes(original: list[Paragraph], copy: list[Paragraph], seen: list[str]) -> Iterator[_Change]:
    stretch = len(copy) / max(1, len(seen))
    matcher = SequenceMatcher(None, seen, [paragraph.checksum for paragraph in original], autojunk=False)
    for what, start, end, new_start, new_end in matcher.get_opcodes():
        if what != "equal":
            yield _Change(seen[start:end], original[new_start:new_end], round(start * stretch), round(end * stretch))


def updated_copy(original: str, copy: str, seen: list[str]) -> str:
    """What was not yet translated follows the original. Elsewhere, a mark gives the original's new words."""
    ours = paragraphs_of(copy)
    for change in reversed(list(_changes(paragraphs_of(original), ours, seen))):
        affected = ours[change.first : change.last]
        start = ours[change.first].start if change.first < len(ours) else len(copy)
        words = "\n\n".join(original[paragraph.start : paragraph.end] for paragraph in change.new)
        is_untranslated = [paragraph.checksum for paragraph in affected] == change.old
        if change.old and is_untranslated:
            copy = copy[:start] + words + copy[affected[-1].end :]
        else:
            is_at_end = start == len(copy)
            copy = copy[:start] + "\n" * is_at_end + _mark(change, words) + "\n" * (2 - is_at_end) + copy[start:]
    return copy


def _mark(change: _Change, words: str) -> str:
    below = "the paragraph below" if len(change.old) == 1 else f"the {len(change.old)} paragraphs below"
    if not change.new:
        return f"{{# CHANGED: the original no longer has {below}. Follow it, and delete this note. #}}"
    what = f"in place of {below}, the original now has this" if change.old else "the original has gained this here"
    quotable = _COMMENT.sub("", words).replace("#}", "# }")
    return f"{{# CHANGED: {what}. Translate it, and delete this note.\n{quotable}\n#}}"


def marks_in(copy: str) -> list[int]:
    """Their lines."""
    return [copy.count("\n", 0, mark.start()) + 1 for mark in _MARK.finditer(copy)]


def check_copy(original: str, copy: str, path: Path, seen: list[str] | None, reporter: TranslationReporter) -> None:
    theirs, ours = paragraphs_of(original), paragraphs_of(copy)
    outdated = f"the {reporter.language} is outdated here, since the original has changed"
    changes = list(_changes(theirs, ours, seen)) if seen is not None else []
    for change in changes:
        line = ours[min(change.first, len(ours) - 1)].line if ours else 0
        words = f" to {quoted(change.new[0].text, 40)}" if change.new else ""
        reporter.warn(f"{outdated}{words}; {reporter.command} marks it for you", Source(path, line), OUTDATED)
    for line in marks_in(copy):
        reporter.warn(f"{outdated}; follow the note, and delete it", Source(path, line), OUTDATED)
    if comparable(copy) == comparable(original) and has_words(original):
        reporter.warn(f"this copy of the rulebook is not yet in {reporter.language}", Source(path), MISSING)
        return
    originals = {paragraph.checksum for paragraph in theirs}
    for paragraph in ours:
        if paragraph.checksum in originals and _is_prose(paragraph.text):
            message = f"{quoted(comparable(prose_of(paragraph.text)), 40)} is not yet in {reporter.language}"
            reporter.warn(message, Source(path, paragraph.line), MISSING)
    if not changes and not marks_in(copy):
        _compare(theirs, ours, path, reporter)


def _is_prose(text: str) -> bool:
    return len(re.findall(r"[^\W\d_]{2,}|[\u2e80-\ud7ff]", prose_of(text))) >= _FEWEST_WORDS


def _compare(theirs: list[Paragraph], ours: list[Paragraph], path: Path, reporter: TranslationReporter) -> None:
    """A translator may split or join paragraphs. Then whole sections are compared, or else the whole books."""
    for parts in (lambda book: [[paragraph] for paragraph in book], _sections, lambda book: [book]):
        originals, translations = parts(theirs), parts(ours)
        if len(originals) == len(translations):
            break
    for original, translation in zip(originals, translations, strict=True):
        texts = ["\n\n".join(paragraph.text for paragraph in part) for part in (original, translation)]
        if differences := reporter.comparer.differences(*texts):
            source = Source(path, translation[0].line if translation else 0)
            line = original[0].line if original else 1
            reporter.warn(f"check this against line {line} of the original: {differences}", source, DIFFERS)


def _sections(book: list[Paragraph]) -> list[list[Paragraph]]:
    sections: list[list[Paragraph]] = []
    for paragraph in book:
        if paragraph.text.startswith("#") or not sections:
            sections.append([])
        sections[-1].append(paragraph)
    return sections
