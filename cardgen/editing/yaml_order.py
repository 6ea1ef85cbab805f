"""Putting a YAML list in another order. An entry takes along the comments above it and beside it."""

import re
from collections.abc import Sequence
from itertools import pairwise

Span = tuple[int, int]  # of bytes
_DASH = re.compile(rb"(?m)^ *- +(&\S+ +)?\Z|^ *- *(&\S+ *)?(#.*)?\n *\Z")


def reordered(text: str, entries: list[Span], order: Sequence[int]) -> str:
    data = (text if text.endswith("\n") else text + "\n").encode()
    spans = _whole_lines(data, entries) or entries
    # Each takes along the gap before it, but what opens the list must stay first.
    gaps = [data[: spans[0][0]], *(data[end:start] for (_, end), (start, _) in pairwise(spans))]
    gaps[0], gaps[order[0]] = gaps[order[0]], gaps[0]
    pieces = (gaps[taken] + data[slice(*spans[taken])] for taken in order)
    result = b"".join([*pieces, data[spans[-1][1] :]]).decode()
    return result if text.endswith("\n") else result.removesuffix("\n")


def _whole_lines(data: bytes, entries: list[Span]) -> list[Span] | None:
    """None unless each entry starts a line with its dash."""
    spans: list[Span] = []
    for start, end in entries:
        earlier_end = spans[-1][1] if spans else 0
        if not (dash := _DASH.search(data[earlier_end:start])):
            return None
        first = earlier_end + dash.start()
        while first > earlier_end and data[(above := data.rfind(b"\n", 0, first - 1) + 1) : first].lstrip()[:1] == b"#":
            first = above
        spans.append((first, _end_of_line(data, start, end)))
    return spans


def _end_of_line(data: bytes, start: int, end: int) -> int:
    """The parser gives an entry the comments that follow it, which belong to the next."""
    indent = start - (data.rfind(b"\n", 0, start) + 1)
    lines = data[start:end].rstrip().split(b"\n")
    while len(lines) > 1 and (not lines[-1].strip() or lines[-1][: indent + 1].lstrip()[:1] == b"#"):
        lines.pop()
    return data.index(b"\n", start + len(b"\n".join(lines))) + 1
