"""Markdown into tokens. They are kept for the next run, which then need not load the parser."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.model.store import Store

if TYPE_CHECKING:
    import markdown_it


class Token(NamedTuple):
    """As markdown-it makes it, in plain values."""

    type: str
    tag: str
    nesting: int  # 1 if it opens, -1 if it closes
    content: str
    attrs: dict[str, Any]
    lines: list[int]  # of a block: its first, and the one after its last
    words: list["Token"]  # of a paragraph, a cell or a picture's caption


SOFT_BREAK = Token("softbreak", "", 0, "", {}, [0, 0], [])


class Node(NamedTuple):
    """A block, with those within it."""

    token: Token
    children: list["Node"]

    @property
    def type(self) -> str:
        return self.token.type.removesuffix("_open")


def tree_of(tokens: list[Token]) -> list[Node]:
    open_lists: list[list[Node]] = [[]]
    for token in tokens:
        if token.nesting < 0:
            open_lists.pop()
            continue
        open_lists[-1].append(node := Node(token, []))
        if token.nesting:
            open_lists.append(node.children)
    return open_lists[0]


class Markdown:
    """For the texts of one rulebook, which are kept together under its `name`."""

    def __init__(self, store: Store | None, name: str) -> None:
        self._store, self._key = store, ("markdown", name)
        self._earlier: dict[str, list[Any]] = {} if store is None else json.loads(store.get(self._key) or "{}")
        self._read: dict[str, list[Token]] = {}

    def tokens(self, text: str) -> list[Token]:
        rows = self._earlier.get(text)
        self._read[text] = list(map(_copied, _parser().parse(text))) if rows is None else _restored(rows)
        return self._read[text]

    def keep(self) -> None:
        if self._store is not None and not self._read.keys() <= self._earlier.keys():
            self._store.put(self._key, json.dumps(self._read).encode())


def _restored(rows: list[Any]) -> list[Token]:
    return [Token._make([*row, _restored(words)]) for *row, words in rows]


def _copied(token: "markdown_it.token.Token") -> Token:
    words = list(map(_copied, token.children or []))
    return Token(token.type, token.tag, token.nesting, token.content, token.attrs, token.map or [0, 0], words)


@cache
def _parser() -> "markdown_it.MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            return url.replace("%20", " ")

    # Indenting a template makes no code, `[icon]: words` defines no link, and an escaped bracket stays apart.
    return Parser("commonmark", {"html": False}).enable("table").disable(["code", "reference", "text_join"])
