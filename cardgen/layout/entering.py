"""Going into a layout with one card: its overrides, its defaults, its palette and its scale."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.definition import Layout
from cardgen.layout.layout_palettes import LayoutPalettes
from cardgen.layout.palette import Palette
from cardgen.layout.scope import Scope
from cardgen.model.names import field_key
from cardgen.model.units import Size


class Entered(NamedTuple):
    layout: Layout  # as it is for this card
    scope: Scope  # of its elements
    area: Rect  # its box, in its own millimetres
    onto_box: Matrix


class _Inside(NamedTuple):
    """What changes on going into a layout."""

    defaults: Mapping[str, Any]  # those that the card leaves to it
    palette: Palette
    trim: Rect
    scale: float
    fonts: tuple[tuple[str, str], ...]
    area: Rect
    onto_box: Matrix


class Entrances:
    """Most cards go into a layout just as an earlier one did."""

    def __init__(self, palettes: LayoutPalettes) -> None:
        self._palettes = palettes
        self._known: dict[tuple[object, ...], _Inside] = {}

    def entered(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str]) -> Entered:
        """`roles` win over the palette around it, and that over the layout's own."""
        unshown = scope.unshown
        if layout.for_some:
            layout = scope.assets.layouts.for_card(layout, scope.variables)
            unshown = tuple(field for field in unshown if field_key(field[0]) not in layout.names)
        inside = self._inside(layout, scope, box, roles)
        inner = scope._replace(
            variables={**scope.variables, **inside.defaults} if inside.defaults else scope.variables,
            palette=inside.palette,
            trim=inside.trim,
            scale=inside.scale,
            unshown=unshown,
            rich=scope.rich or layout.rich,
            fonts=inside.fonts,
        )
        return Entered(layout, inner, inside.area, inside.onto_box)

    def _inside(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str]) -> _Inside:
        values = scope.spelt(*self._palettes.inputs_with(layout))
        key = (layout, box, values, scope.palette, scope.trim, scope.scale, scope.fonts, *roles.items())
        if inside := self._known.get(key):
            return inside
        findings_before = len(scope.report.findings)
        inside = self._worked_out(layout, scope, box, roles)
        has_findings = len(scope.report.findings) > findings_before  # which the next card must hear of too
        is_read_later = inside.defaults and scope.assets.game.translator  # and then reports to this card
        if not has_findings and not is_read_later:
            self._known[key] = inside
        return inside

    def _worked_out(self, layout: Layout, scope: Scope, box: Rect, roles: Mapping[str, str]) -> _Inside:
        defaults = _defaults(layout, scope)
        palette = self._palettes.of(layout, scope.given(**defaults), scope.palette.roles | dict(roles))
        scale = layout.scale_for(Size(box.width, box.height))
        area = Rect(0, 0, box.width / scale, box.height / scale)
        trim = scope.trim if area == box else Matrix.onto(box, area).rect(scope.trim)
        fonts = (*layout.fonts.items(), *scope.fonts)  # as with colours, the outer layout's win
        return _Inside(defaults, palette, trim, scope.scale * scale, fonts, area, Matrix.onto(area, box))


def _defaults(layout: Layout, scope: Scope) -> dict[str, Any]:
    """A default may use those before it."""
    variables, defaults = dict(scope.variables), {}
    scope = scope._replace(variables=variables)
    for name, ref in layout.defaults.items():
        if str(variables.get(name, "")) == "":
            variables[name] = defaults[name] = scope.value(ref)
    return defaults
