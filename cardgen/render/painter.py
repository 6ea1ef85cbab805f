"""The one painter: a frame's items as PDF operators. They are written as text, which is several times faster
than a call to reportlab's canvas for each, and lets forms keep their gradients and opacity."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, repeat

from reportlab.pdfbase.pdfdoc import PDFDocument

from cardgen.drawing.colors import channels
from cardgen.drawing.frame import Frame, Gradient, Group, Item, Picture, Run, Shape
from cardgen.geometry.plane import IDENTITY, UNIT, Matrix, Rect
from cardgen.model.units import POINT, Size
from cardgen.render.fonts import EmbeddedFont, shown
from cardgen.render.images import EmbeddedPictures
from cardgen.render.objects import Stream, numbers, reference
from cardgen.text.font import Font

Resources = dict[str, dict[str, str]]  # for each kind, the name that each value goes by
Painted = dict[int, str]  # the operators of a page's items by their ids, since its cards share most of them
_EVERYWHERE = Rect(-30_000, -30_000, 60_000, 60_000)
_NO_SIZE = Size(0, 0)
_SLANT = 0.2
_UPRIGHT = f"{POINT:.6f} 0 0 {-POINT:.6f}"
_SLANTED = f"{POINT:.6f} 0 {POINT * _SLANT:.6f} {-POINT:.6f}"
_THICKENING = 0.035


@lru_cache(maxsize=4096)
def _rgb(color: str) -> str:
    return numbers(*channels(color))


@lru_cache(maxsize=4096)
def _transform(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else " ".join([f"{value:z.7f}".rstrip("0").rstrip(".") for value in matrix]) + " cm"


@lru_cache(maxsize=4096)
def _solid(shape: Shape) -> str:
    """All of a shape but a gradient and its opacity."""
    fill = shape.fill if isinstance(shape.fill, str) else None
    if not shape.path or not (fill or shape.stroke):
        return ""
    setup = f"{_rgb(fill)} rg " if fill else ""
    if shape.stroke:
        setup += f"{_rgb(shape.stroke)} RG {numbers(shape.stroke_width)} w {shape.cap} J {shape.join} j "
        setup += f"4 M [{numbers(*shape.dash)}] 0 d "
    verb = ("B" if shape.stroke else "f") + "*" * shape.even_odd if fill else "S"
    return f"{setup}{shape.path} {verb}"


@lru_cache(maxsize=1024)
def _shading(gradient: Gradient) -> str:
    steps = [(start, end) for start, end in pairwise(gradient.stops) if end[0] > start[0]]
    blends = " ".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{_rgb(a[1])}]/C1[{_rgb(b[1])}]>>" for a, b in steps)
    bounds = numbers(*(end[0] for _, end in steps[:-1]))
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]>>"
    kind = 2 if len(gradient.coords) == 4 else 3
    coords = numbers(*gradient.coords)
    return f"<</ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{coords}]/Extend[true true]/Function{function}>>"


def _named(resources: Resources, kind: str, value: str) -> str:
    names = resources[kind]
    if value not in names:
        names[value] = f"/{kind[0]}{len(names)}"
    return names[value]


@lru_cache(maxsize=1024)
def _sizing(size: float, slanted: bool) -> tuple[float, str]:
    """The size is given in points and scaled down, since some programs report it as it stands."""
    points = round(size / POINT, 3)
    return points, f"{points} Tf {_SLANTED if slanted else _UPRIGHT}"


@lru_cache(maxsize=256)
def _bounds(size: Size, bleed: float) -> Rect:
    return Rect(0, 0, *size).inset(-bleed)


@lru_cache(maxsize=256)
def _clipped_to(box: Rect) -> str:
    return f"q {numbers(*box)} re W n"


def looks_used_once(pages: Iterable[Frame]) -> set[str]:
    """A form costs time and bytes of its own, which only a second use repays."""
    uses: dict[str, int] = {}
    waiting: list[Group | Frame] = list(pages)
    while waiting:
        for item in waiting.pop().items:
            if type(item) is Group:
                waiting.append(item)
            elif type(item) is Frame:
                uses[item.look] = uses.get(item.look, 0) + 1
                if uses[item.look] == 1:  # what is in it is painted once, however often it is used
                    waiting.append(item)
    return {look for look, count in uses.items() if count == 1}


class Painter:
    """Paints into one document, in millimetres with y down. Call `finish` before the document is saved."""

    def __init__(self, document: PDFDocument, pictures: EmbeddedPictures, used_once: set[str]) -> None:
        self.document, self._used_once = document, used_once
        self._pictures = pictures
        self._fonts: dict[str, EmbeddedFont] = {}
        self._forms: dict[tuple[str, bool], str] = {}

    def content(self, items: Sequence[Item]) -> tuple[bytes, str]:
        """The operators, and the resource dictionary that they need."""
        resources: Resources = defaultdict(dict)
        operators = self._paint(items, resources, {})
        kinds = (
            f"/{kind}<<{' '.join([f'{name} {value}' for value, name in named.items()])}>>"
            for kind, named in resources.items()
        )
        return operators.encode(), f"<<{''.join(kinds)}>>"

    def finish(self) -> None:
        self._pictures.finish()
        for font in self._fonts.values():
            font.finish()

    def _paint(self, items: Iterable[Item], resources: Resources, painted: Painted) -> str:
        operators = []
        for item in items:
            if isinstance(item, Run):
                operators.append(self._run(item, resources))
                continue
            if (own := painted.get(id(item))) is None:
                own = painted[id(item)] = self._item(item, resources, painted)
            operators.append(own)
        return "\n".join(operators)

    def _item(self, item: Shape | Group | Frame | Picture, resources: Resources, painted: Painted) -> str:
        if isinstance(item, Shape):
            return self._shape(item, resources)
        if isinstance(item, Group):
            return self._group(item, resources, painted)
        if isinstance(item, Frame):
            return self._frame(item, resources, painted)
        name = _named(resources, "XObject", self._pictures.reference(item))
        return f"q {_transform(Matrix.onto(UNIT, item.box))} {name} Do Q"

    def _group(self, group: Group, resources: Resources, painted: Painted) -> str:
        if group.opacity < 1:  # as one layer, or its parts would show through each other
            layer = self._form(Frame(_NO_SIZE, group.items), _EVERYWHERE, is_layer=True)
            within = f"{_opacity(group.opacity, group.opacity, resources)} {_named(resources, 'XObject', layer)} Do"
        else:
            within = self._paint(group.items, resources, painted)
        return f"q {_transform(group.matrix)} {group.clip + ' W n' if group.clip else ''}\n{within}\nQ"

    def _frame(self, frame: Frame, resources: Resources, painted: Painted) -> str:
        bounds = _bounds(frame.size, frame.bleed)
        if frame.look not in self._used_once:
            return f"{_named(resources, 'XObject', self._form(frame, bounds))} Do"
        return f"{_clipped_to(bounds)}\n{self._paint(frame.items, resources, painted)}\nQ"

    def _form(self, frame: Frame, bounds: Rect, is_layer: bool = False) -> str:
        key = (frame.look, is_layer)
        if key not in self._forms:
            operators, resources = self.content(frame.items)
            box = f"[{numbers(bounds.x, bounds.y, bounds.right, bounds.bottom)}]"
            layer = {"Group": "<</S/Transparency>>"} if is_layer else {}
            form = Stream(operators, Type="/XObject", Subtype="/Form", BBox=box, Resources=resources, **layer)
            self._forms[key] = reference(self.document, form)
        return self._forms[key]

    @staticmethod
    def _shape(shape: Shape, resources: Resources) -> str:
        operators = _solid(shape)
        if isinstance(shape.fill, Gradient) and shape.path and shape.fill.matrix.scale:
            name = _named(resources, "Shading", _shading(shape.fill))
            clip = f"{shape.path} W{'*' * shape.even_odd} n"
            operators = f"q {clip} {_transform(shape.fill.matrix)} {name} sh Q {operators}"
        if shape.fill_opacity < 1 or shape.stroke_opacity < 1:
            return f"q {_opacity(shape.fill_opacity, shape.stroke_opacity, resources)} {operators} Q"
        return operators

    def _run(self, run: Run, resources: Resources) -> str:
        font = self._embedded(run.font.real)
        font.words.update(dict.fromkeys(run.words))
        points, sizing = _sizing(run.size, run.font.slanted)
        glyphs = "".join(map(shown, run.words, repeat(points)))
        text = f"BT {_named(resources, 'Font', font.reference)} {sizing} {run.x:.3f} {run.y:.3f} Tm[{glyphs}]TJ ET"
        filled = f"{_rgb(run.color)} rg {text}"
        if run.font.thickened:
            filled = _stroked(filled, run.color, run.size * _THICKENING, 2)
        return f"{_stroked(text, run.outline, 2 * run.outline_width, 1)} {filled}" if run.outline else filled

    def _embedded(self, font: Font) -> EmbeddedFont:
        if (key := repr(font)) not in self._fonts:
            self._fonts[key] = EmbeddedFont(self.document, font)
        return self._fonts[key]


def _stroked(text: str, color: str, width: float, mode: int) -> str:
    return f"q {_rgb(color)} RG {numbers(width)} w 1 j [] 0 d {mode} Tr {text} Q"


def _opacity(fill: float, stroke: float, resources: Resources) -> str:
    return f"{_named(resources, 'ExtGState', f'<</ca {numbers(fill)}/CA {numbers(stroke)}>>')} gs"
