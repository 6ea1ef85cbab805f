"""Problems as the page gets them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType

from cardgen.model.problems import BadValue, CardgenError, CardId, Problem, Source
from cardgen.pipeline.manifest import Json

_NO_HANDLES: Mapping[CardId, str] = MappingProxyType({})
_SHOWN_AS_CONTROLS = ("columns-taken", "sheets-taken", "theme-columns", "theme-suggested")  # Cards and Look show these


def listed(
    problems: Iterable[Problem], folder: Path | None = None, handles: Mapping[CardId, str] = _NO_HANDLES
) -> list[Json]:
    return [
        {
            "level": problem.level,
            "code": problem.code,
            "message": problem.message,
            "element": problem.element,
            "cards": [handles[card] for card in problem.cards if card in handles],
            **(_place(problem.source, folder) if problem.source else {}),
        }
        for problem in problems
    ]


def worth_saying(problems: Iterable[Problem]) -> list[Problem]:
    """In the editor."""
    return [problem for problem in problems if problem.code not in _SHOWN_AS_CONTROLS]


def errors_of(refusal: BadValue | CardgenError) -> list[Problem]:
    if isinstance(refusal, BadValue):
        return [Problem("error", refusal.code, str(refusal))]
    return [problem for problem in refusal.problems if problem.level == "error"]


def _place(source: Source, folder: Path | None) -> Json:
    is_inside = folder is not None and folder in source.file.parents
    file = source.file.relative_to(folder).as_posix() if folder and is_inside else str(source.file)
    _, line, column, key, sheet = source[:5]
    return {"place": str(source), "file": file, "line": line, "column": column, "key": key, "sheet": sheet}
