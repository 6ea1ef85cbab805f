"""What proofing finds, and the words for it."""

from typing import NamedTuple

from cardgen.drawing.frame import Origin
from cardgen.model.problems import Level, Source, quoted

# `{text}` is `the text "..." in NAME`, and `{other}` is the other element with its line.
_MESSAGES = {
    "text-covered": "{text} {is} hidden under {other}; move one of them, or list the text after it",
    "text-clipped": "{text} {is} cut off by the edge of {other}; move the text, or enlarge that group",
    "text-overlap": "{text} {is} printed on top of the text in {other}; move one of them",
    "text-crowded": "the lines of {text} {are} printed on top of each other; give them more room",
    "text-faint": "{text} {is} too like the colour of {other} to be read; change one of the colours",
    "text-transparent": "{text} {is} too transparent to be read; raise its opacity",
    "text-over-edge": "{within}the text {words} runs over the edge; move its box",
    "text-off-shape": "the piece's shape leaves no room for {text}, which runs over its edge; "
    "put it `inside: safe`, or make it shorter or the piece larger",
    "text-near-cut": "{text} is so near the edge that a cut may take some of it; move it further in",
    "picture-off-piece": "the {kind} {element} lies {partly}off the edge; move its box",
    "script-value": "{text} looks like a value that a script wrote by mistake; check that cell",
}
_KINDS = {"icon": "icon", "text": "icon in"}


class Fault(NamedTuple):
    code: str
    level: Level
    origin: Origin | None  # None for a page's own words
    words: str = ""
    other: Origin | None = None
    cell: Source | None = None  # if the fault is in the card, not in its layout

    @property
    def message(self) -> str:
        is_sure, words = self.level == "warning", quoted(self.words, 30)
        element = f"`{self.origin.element}`" if self.origin else ""
        if self.other is None:
            other = "what is under it" if self.code == "text-faint" else "something else"
        else:
            other = "its own panel" if self.other is self.origin else f"`{self.other.element}` ({self.other.source})"
        parts = {
            "text": f"the text {words} in {element}" if element else f"the text {words}",
            "within": element and f"in {element}, ",
            "other": other,
            "is": "is" if is_sure else "may be",
            "are": "are" if is_sure else "may be",
            "partly": "" if is_sure else "partly ",
            "kind": _KINDS.get(self.origin.kind if self.origin else "", "picture"),
        }
        return _MESSAGES[self.code].format(words=words, element=element, **parts)
