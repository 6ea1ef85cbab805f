"""Every key of a layout. Values stay text here, since any of them may hold `{{ }}`."""

from cardgen.layout.elements.text_keys import TEXT_KEYS
from cardgen.model.units import parse_size
from cardgen.reading.schema import FORMAT_NUMBER, REF, REFS, TEXT, TEXTS, Either, Keys, ListOf, Scalar, Schema, choice

ANCHORS = ("inside", "below", "above", "right_of", "left_of")
BOX_KEYS = ("left", "right", "top", "bottom", "width", "height", "max_height", "x", "y", "inset", *ANCHORS)
OPPOSITES = {"right": "left", "down": "up", "wider": "narrower", "taller": "shorter"}  # in an `adjust`
COMMON_KEYS = (
    "box",
    "adjust",
    "behind",
    "when",
    "hide",
    "rotate",
    "flip",
    "twin",
    "opacity",
    "bleed",
    "repeat",
    "for_each",
    "direction",
    "gap",
    "ink",
)
EFFECT_KEYS = ("rotate", "flip", "twin", "opacity", "ink")
_PANEL = ("fill", "stroke", "stroke_width", "dash", "radius")
_TEXT = (*TEXT_KEYS, *_PANEL)
_PICTURE = ("fit", "color", "palette", "radius")
_GROUP = ("with", "palette", "clip", "radius")

# The key that says what an element is, and the further keys that such an element takes.
KINDS: dict[str, tuple[str, ...]] = {
    "shape": (*_PANEL, "sides", "inner", "points", "path", "arrow"),
    "text": ("style", *_TEXT),
    "fields": ("style", *_TEXT),
    "image": _PICTURE,
    "icon": _PICTURE,
    "pattern": ("color", "palette", "tile", "spacing", "stagger", "angle"),
    "elements": _GROUP,
    "use": (*_GROUP, "changes"),
    "card": ("side",),
}

ELEMENT = Keys(name="element")
_NESTED: dict[str, Schema] = {
    "box": Keys(dict.fromkeys(BOX_KEYS, REF)),
    "adjust": Keys(dict.fromkeys((*OPPOSITES, *OPPOSITES.values(), "alone"), REF)),
    "fill": Either(REF, Keys({"colors": ListOf(REF), "angle": REF, "radial": REF}, required=("colors",))),
    "palette": REFS,
    "with": REFS,
    "elements": Keys(others=ELEMENT),
    "changes": Keys(others=ELEMENT),
}
ELEMENT.keys = {
    key: _NESTED.get(key, REF) for key in (*KINDS, *COMMON_KEYS, *(key for keys in KINDS.values() for key in keys))
}
LAYOUT = Keys(
    {
        "format": FORMAT_NUMBER,
        "extends": REF,
        "description": TEXT,
        "design_size": Scalar(parse_size),
        "palette": REFS,
        "low_ink": REFS,
        "ink": choice("keep", "auto"),
        "defaults": REFS,
        "fonts": TEXTS,
        "styles": Keys(others=Keys({key: ELEMENT.keys[key] for key in _TEXT})),
        "elements": _NESTED["elements"],
        "overrides": Keys(others=_NESTED["elements"]),
    }
)
