"""An expression's words, numbers, quoted texts and signs."""

import re

_TOKEN = re.compile(
    r"""\s*(
        [A-Za-z_]\w*
        | (?:0|[1-9]\d{0,14})(?:\.\d{1,15})?(?![\w.])
        | '[^'\\]*' | "[^"\\]*"
        | // | \*\* | [=!<>]= | [-+*/%~|<>=,.:()\[\]{}]
    )""",
    re.VERBOSE | re.ASCII,
)
_NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
_DEEPEST = 8


class NeedsJinja(Exception):
    """Jinja is to work it out, or to say what is wrong with it."""


def tokens_before(closer: str, text: str, start: int) -> tuple[list[str], int]:
    """Those of one tag, and where the tag ends."""
    tokens: list[str] = []
    depth = 0
    while found := _TOKEN.match(text, start):
        if not depth and text.startswith(closer, found.start(1)):
            return tokens, found.start(1) + len(closer)
        depth += _NESTING.get(found[1], 0)
        if not 0 <= depth <= _DEEPEST:
            break
        tokens.append(found[1])
        start = found.end()
    raise NeedsJinja


class Tokens:
    """Taken one at a time. After the last there is only the empty text."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self.taken = 0

    def next(self, skipping: int = 0) -> str:
        at = self.taken + skipping
        return self._tokens[at] if at < len(self._tokens) else ""

    def take(self) -> str:
        token = self.next()
        self.taken += 1
        return token

    def skip(self, token: str) -> bool:
        is_next = self.next() == token
        self.taken += is_next
        return is_next

    def expect(self, token: str) -> None:
        if not self.skip(token):
            raise NeedsJinja

    def since(self, start: int) -> list[str]:
        return self._tokens[start : self.taken]
