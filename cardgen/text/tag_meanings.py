"""What a text's markup may name, and what each tag does to the words within it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.text.blocks import PLAIN, Finish, Span, Symbol
from cardgen.text.keywords import KeywordStyle

_SIZE = re.compile(r"(\d{1,3}(?:\.\d+)?) ?(%|pt)?")
_SCALES = (0.3, 5)


class MarkupNames(NamedTuple):
    """What a text's markup may name. `color` and `font` give nothing for a name that is none."""

    is_icon: Callable[[str], bool]
    color: Callable[[str], str | None]
    font: Callable[[str], str | None]
    disc: Callable[[str], Symbol]
    points: float  # the text's own size, which `[size=12]` is measured against
    accent: str = ""
    keywords: Sequence[KeywordStyle] = ()


class Change(NamedTuple):
    """What a tag does. What it leaves empty stays as it is."""

    finish: Finish = PLAIN
    bold: bool = False
    italic: bool = False
    align: str = ""


_SIMPLE_TAGS = {
    "b": Change(bold=True),
    "i": Change(italic=True),
    "u": Change(Finish(underline=True)),
    "s": Change(Finish(strike=True)),
    "big": Change(Finish(scale=1.3)),
    "small": Change(Finish(scale=0.8)),
    "sup": Change(Finish(scale=0.65, rise=0.36)),
    "sub": Change(Finish(scale=0.65, rise=-0.14)),
    **{side: Change(align=side.replace("centre", "center")) for side in ("left", "center", "centre", "right")},
}


def change_of(name: str, value: str, vocabulary: MarkupNames) -> Change | None:
    if name == "size" and (size := _SIZE.fullmatch(value)):
        # A bare number is a percentage in some forums' markup, and points in others.
        is_share = size[2] == "%" or (not size[2] and float(size[1]) >= 50)
        scale = float(size[1]) / (100 if is_share else vocabulary.points)
        return Change(Finish(scale=round(scale, 4)))
    if name == "font":
        family = value and vocabulary.font(value)
        return Change(Finish(family=family)) if family else None
    if name in _SIMPLE_TAGS and not value:
        return _SIMPLE_TAGS[name]
    color = vocabulary.color(value or name) if (name == "color") == bool(value) else None
    return Change(Finish(color=color)) if color else None


def with_change(span: Span, change: Change) -> Span:
    old, new = span.finish, change.finish
    finish = Finish(
        color=new.color or old.color,
        family=new.family or old.family,
        scale=max(_SCALES[0], min(old.scale * new.scale, _SCALES[1])),
        rise=old.rise + new.rise * old.scale,
        underline=old.underline or new.underline,
        strike=old.strike or new.strike,
    )
    return span._replace(bold=span.bold or change.bold, italic=span.italic or change.italic, finish=finish)
