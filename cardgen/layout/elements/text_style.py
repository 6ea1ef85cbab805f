"""A text element's keys, read for one card."""

import math
from typing import NamedTuple

from cardgen.drawing.colors import INK
from cardgen.drawing.lettering import Pen
from cardgen.layout.scope import Scope, Written
from cardgen.model.problems import BadValue, quoted
from cardgen.model.units import POINT, parse_length
from cardgen.model.values import parse_flag, parse_share
from cardgen.text.typeface import Typeface

_RICH_PARAGRAPH_SPACING = 0.3
_MOST_OF_A_DECK = 0.8
_WEIGHTS = {"light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700, "extrabold": 800, "black": 900}


class TextStyle(NamedTuple):
    face: Typeface
    size: float
    smallest: float
    largest: float  # it grows only if this is above `size`
    spacing: float
    paragraph_spacing: float
    wrap: bool
    balance: bool
    uppercase: bool
    hyphenate: bool
    padding: float
    pen: Pen
    stack: str  # `yes`, `no` or `auto`
    same_size: float  # the share of its deck's texts that set a size for all
    keywords: bool | None  # or else as suits the element
    reminders: bool
    colored_icons: bool


def read_style(keys: Written, scope: Scope) -> TextStyle:
    size = scope.read(keys, "size", _parse_points, 9 * POINT)
    smallest = scope.read(keys, "min_size", _parse_points, 6 * POINT)
    wrap, uppercase = scope.flag(keys, "wrap", True), scope.flag(keys, "uppercase")
    same_size = scope.read(keys, "same_size", lambda text: _flag_or("most", text), "no")
    return TextStyle(
        face=_typeface(keys, scope),
        size=size,
        # On a small card the floor shrinks more slowly than the layout, or it would allow text that nobody can read.
        smallest=smallest / math.sqrt(min(1, scope.scale)),
        largest=scope.read(keys, "max_size", _parse_points, size),
        spacing=max(0.5, scope.number(keys, "line_spacing", 1.2)),
        paragraph_spacing=max(0, scope.number(keys, "paragraph_spacing", _RICH_PARAGRAPH_SPACING * scope.rich)),
        wrap=wrap,
        balance=scope.flag(keys, "balance", "max_size" in keys),
        uppercase=uppercase,
        hyphenate=wrap and scope.flag(keys, "hyphenate"),
        padding=scope.length(keys, "padding"),
        pen=_pen(keys, scope),
        stack=scope.read(keys, "stack", lambda text: _flag_or("auto", text), "no"),
        same_size={"yes": 1, "most": _MOST_OF_A_DECK, "no": 0}[same_size],
        keywords=scope.read(keys, "keywords", parse_flag, None),
        reminders=scope.flag(keys, "reminders", wrap and not uppercase),
        colored_icons=scope.flag(keys, "colored_icons"),
    )


def _typeface(keys: Written, scope: Scope) -> Typeface:
    def in_family(family: str) -> Typeface:
        face = Typeface(
            scope.assets.fonts,
            scope.font(family),
            scope.flag(keys, "bold"),
            scope.flag(keys, "italic"),
            scope.read(keys, "weight", _parse_weight, 0),
            scope.read(keys, "letter_spacing", _parse_letter_spacing, 0.0),
            rich=scope.rich,
            deck=str(scope.variables["deck"]),
        )
        face.chain()  # so that a font that is not there is blamed on its key
        return face

    return scope.read(keys, "font", in_family, None) or in_family("body")


def _pen(keys: Written, scope: Scope) -> Pen:
    return Pen(
        color=scope.color(keys, "color") or scope.role("ink") or INK,
        align=scope.choice(keys, "align", "start", "left", "center", "right"),
        valign=scope.choice(keys, "valign", "top", "middle", "bottom", "center").replace("center", "middle"),
        underline=scope.flag(keys, "underline"),
        outline=scope.color(keys, "outline"),
        outline_width=abs(scope.length(keys, "outline_width", 0.4)),
        shadow=scope.color(keys, "shadow"),
        accent=scope.color(keys, "accent"),
    )


def _flag_or(word: str, text: str) -> str:
    if text.strip().lower() == word:
        return word
    try:
        return "yes" if parse_flag(text) else "no"
    except BadValue as bad:
        raise BadValue(f"{quoted(text)} is not true, false or {word}") from bad


def _parse_points(text: str) -> float:
    if (size := parse_length(text, "pt")) < POINT:
        raise BadValue("text is 1pt or larger")
    return size


def _parse_weight(text: str) -> int:
    word = text.strip().lower()
    weight = int(word) if word.isdecimal() and len(word) == 3 else _WEIGHTS.get(word, 0)
    if not 100 <= weight <= 900:
        raise BadValue(f"{quoted(text)} is not a number from 100 to 900, nor one of {', '.join(_WEIGHTS)}")
    return weight


def _parse_letter_spacing(text: str) -> float:
    share = parse_share(text.strip().removesuffix("em"))
    if not -0.2 <= share <= 1:
        raise BadValue(f"{quoted(text)} is not a share of the text's size from -0.2 to 1, such as 0.08")
    return share
