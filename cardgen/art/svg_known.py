"""What an SVG may hold and still be drawn as vectors. Whatever is not listed here goes to resvg."""

from cardgen.drawing.path_data import NUMBER

BLANK = "\0"  # starts a colour that is filled in later; no XML file can hold it


class NotVector(Exception):
    """The drawing needs something that does not map exactly onto PDF."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GRADIENT = "href gradientUnits gradientTransform spreadMethod"
# Each element that is drawn, with the attributes that are its own.
ELEMENTS = {
    "svg": _words("viewBox preserveAspectRatio"),
    "g": _words(""),
    "a": _words("href target rel download"),
    "use": _words("href x y width height"),
    "path": _words("d"),
    "polygon": _words("points"),
    "polyline": _words("points"),
    "line": _words("x1 y1 x2 y2"),
    "rect": _words("x y width height rx ry"),
    "circle": _words("cx cy r"),
    "ellipse": _words("cx cy rx ry"),
    "clipPath": _words("clipPathUnits"),
    "linearGradient": _words(f"{_GRADIENT} x1 y1 x2 y2"),
    "radialGradient": _words(f"{_GRADIENT} cx cy r fx fy fr"),
    "stop": _words("offset"),
}
# These draw nothing where they stand.
UNSEEN = _words("defs title desc metadata linearGradient radialGradient clipPath script style")
# What one element has means nothing on another, where editors often leave it.
_MISPLACED = frozenset().union(*ELEMENTS.values())

_SHARE = r"0*1(\.0*)?|0*(\.\d*)?(e-\d+)?|\d(\.\d*)?e-\d+|(100|\d?\d(\.\d*)?)%"
_LENGTH = rf"{NUMBER}(px|pt|pc|mm|cm|in)?"
_COLOR = r"#[0-9a-fA-F]{3,8}|(?![a-fA-F]+$)[a-zA-Z]+|(?i:rgb)\([\d.,%\s]*\)|hsl\([\d.]+(,\s*(100|\d?\d(\.\d*)?)%){2}\)"
_LINK = r"""url\(["']?#[^()]*\)"""
_RULE = "nonzero|evenodd"
# Each property that is drawn, with the values that it may have.
_PASSED_DOWN = {
    "fill": f"{_COLOR}|{_LINK}",
    "stroke": _COLOR,
    "color": _COLOR,
    "fill-rule": _RULE,
    "clip-rule": _RULE,
    "fill-opacity": _SHARE,
    "stroke-opacity": _SHARE,
    "stroke-width": _LENGTH,
    "stroke-linecap": r"\w+",
    "stroke-linejoin": r"(?!arcs)\w+",
    "stroke-miterlimit": NUMBER,
    "stroke-dasharray": r"none|null|[-\d.,\s]*(px[-\d.,\s]*)*",
    "visibility": "visible|hidden|collapse",
}
_NOT_PASSED_DOWN = {
    "display": r"[\w-]+",
    "opacity": _SHARE,
    "clip-path": f"none|{_LINK}",
    "transform": r"none|([\s,]*\w+\s*\([-+\d.,\seE]*\))*",
    "stop-color": _COLOR,
    "stop-opacity": _SHARE,
}
INHERITED = frozenset(_PASSED_DOWN)
VALUES = _PASSED_DOWN | _NOT_PASSED_DOWN

# Effects that PDF lacks, with the values that turn them off.
SWITCHED_OFF = {
    **dict.fromkeys(("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"), ("none",)),
    "vector-effect": ("none",),
    "mix-blend-mode": ("normal",),
    "paint-order": ("normal",),
    "stroke-dashoffset": ("0",),
    "background": ("none", "transparent"),
    "background-color": ("transparent",),
}

_HARMLESS = _words(
    # Names, and what is said of a file.
    "id class space name label title desc alt lang type role version baseProfile contentScriptType contentStyleType "
    "zoomAndPan externalResourcesRequired focusable tabindex cursor pointer-events user-select "
    # Text, filters and pictures, none of which a vector drawing has.
    "font line-height letter-spacing word-spacing white-space direction writing-mode unicode-bidi kerning "
    "baseline-shift dominant-baseline alignment-baseline block-progression inline-size shape-padding shape-margin "
    "shape-inside shape-subtract flood-color flood-opacity lighting-color color-interpolation-filters "
    "enable-background isolation solid-color solid-opacity color-profile "
    # Hints on speed, and a place in a web page.
    "shape-rendering image-rendering color-rendering color-interpolation overflow clip vertical-align flex "
    "position top left margin padding max-width max-height box-sizing "
    # Left by icon sites and editors.
    "t p-id class-name nodetypes connector-curvature ratio filerule fillRule clipRule"
)
_HARMLESS_STARTS = ("{", "data-", "aria-", "on", "font-", "text-", "glyph-", "-inkscape-", "inkscape-", "--")


def is_harmless(name: str) -> bool:
    """It changes nothing in a picture of shapes. A name in braces belongs to an editor's own namespace."""
    return name in _HARMLESS or (
        name.startswith(_HARMLESS_STARTS) and not name.startswith("{http://www.w3.org/2000/svg")
    )


def is_misplaced(name: str, tag: str) -> bool:
    return name in _MISPLACED and name not in ELEMENTS[tag]
