"""Markdown drops a cell that has no heading, and sets a table with a wrong rule as a paragraph. It says nothing."""

import re
from collections.abc import Callable

from cardgen.model.problems import Problems, Source, quoted
from cardgen.products.rulebook.markdown import Token
from cardgen.products.rulebook.quoting import unquote

_BAR = re.compile(r"(?<!\\)\|")
_RULE_CELL = re.compile(r":?-+:?")


def warn_of_broken_tables(
    markdown: str, tokens: list[Token], find: Callable[[str], Source], problems: Problems
) -> None:
    """`find` gives the line of the template that some words stand on, or line 0."""
    lines = re.split(r"\r\n?|\n", markdown)

    def warn(message: str, code: str, *clues: str) -> None:
        places = [find(clue) for clue in clues]
        problems.warn(message, next((place for place in places if place.line), places[0]), code=code)

    rule, columns = "", 0
    for token in tokens:
        start, end = token.lines
        if token.type == "table_open":
            rule, columns = lines[start + 1], len(_cells(lines[start + 1]))
        elif token.type == "tr_open" and lines[start + 1 : start + 2] != [rule]:
            row = lines[start]
            if lost := next(filter(None, _cells(row)[columns:]), ""):
                message = (
                    f"a row has more cells than its table's {columns} headings, so {quoted(unquote(lost), 30)} "
                    "does not print; add a heading, or write \\| for a bar in a cell"
                )
                warn(message, "extra-cell", row.strip(), f"| {lost}", f"|{lost}", rule)
        elif token.type == "paragraph_open":
            for head, line in zip(lines[start:end], lines[start + 1 : end], strict=False):
                if "|" in head and "|" in line and all(map(_RULE_CELL.fullmatch, _cells(line))):
                    message = (
                        f"a table has {len(_cells(head))} headings but {len(_cells(line))} in its line of dashes, "
                        "so it prints as plain text; give both the same number"
                    )
                    warn(message, "broken-table", head.strip(), line.strip())


def _cells(row: str) -> list[str]:
    cells = [cell.strip() for cell in _BAR.split(row.lstrip("> \t").rstrip())]
    return cells[not cells[0] : len(cells) - (not cells[-1])] or [""]
