"""`image:` and `icon:`, and the pictures inside text and patterns."""

from cardgen.art.library import Art
from cardgen.art.library_icon import LibraryIcon
from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Frame, Group, Item, Picture, Raster, Shape
from cardgen.drawing.lettering import Pen, caption
from cardgen.geometry.plane import Matrix, Rect
from cardgen.layout.boxes import Natural
from cardgen.layout.definition import Element
from cardgen.layout.elements.content import Content
from cardgen.layout.report import Finding
from cardgen.layout.scope import Scope
from cardgen.model.crops import Crop, split_crop
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, quoted, refusal, some_of, suggestion
from cardgen.model.units import INCH

COARSE_DPI = 150
_SLIGHT_CROP = 0.7  # `fit: auto` covers the box if at least this share of the picture stays


def prepare(element: Element, scope: Scope) -> Content | None:
    keys = element.keys
    name, crop = split_crop(scope.text(keys[element.kind]).strip())
    if not name:
        return None
    if element.kind == "image" and not _art(element, name, scope):
        missing = f"there is no picture {quoted(name, 120)}{_namesakes(name, scope)}"
        scope.warn(f"{missing}; a placeholder prints in its place{_near_icon(name, scope)}", code="no-picture")
        return Content(lambda box: _placeholder(name, box, scope), Natural(aspect=1))
    art = required(element, name, scope)
    aspect = art.size[0] / art.size[1]
    fit, radius = scope.choice(keys, "fit", "contain", "cover", "auto"), scope.length(keys, "radius")
    color, scope = scope.color(keys, "color"), scope.recolored(keys)

    def draw(box: Rect) -> list[Item]:
        if min(box.width, box.height) <= 0:
            return []
        ratio = box.width / box.height / aspect
        is_photo = isinstance(art, Raster)
        crops_little = is_photo and min(ratio, 1 / ratio) >= _SLIGHT_CROP
        cover = crop is not None or fit == "cover" or (fit == "auto" and crops_little)
        spot = _cropped(box, aspect, crop) if crop else box.fitted(aspect, cover)
        item = placed(art, spot, scope, color, silhouette=element.kind == "icon")
        return [Group((item,), clip=paths.rectangle(box if cover else spot, radius)) if cover or radius else item]

    return Content(draw, Natural(aspect))


def _cropped(box: Rect, aspect: float, crop: Crop) -> Rect:
    """Where the whole picture lies, so that the box shows the crop and has no gap."""
    filling, zoom = box.fitted(aspect, True), max(crop.zoom / 100, 1)
    width, height = filling.width * zoom, filling.height * zoom
    hidden_left = min(max(width * crop.x / 100 - box.width / 2, 0), width - box.width)
    hidden_top = min(max(height * crop.y / 100 - box.height / 2, 0), height - box.height)
    return Rect(box.x - hidden_left, box.y - hidden_top, width, height)


def _near_icon(name: str, scope: Scope) -> str:
    near = scope.assets.pictures.near_icon(name, rich=True) if scope.rich and not is_picture(name) else None
    return f". Did you mean the icon {quoted(near.name)}?" if near else ""


def required(element: Element, name: str, scope: Scope) -> Art:
    if art := _art(element, name, scope):
        return art
    pictures = scope.assets.pictures
    near = pictures.near_icon(name, scope.rich)
    hint = _namesakes(name, scope) or suggestion(name, [near.name] if near else pictures.names())
    raise refusal(f"there is no picture {quoted(name)}{hint}", element.keys[element.kind].source, "no-picture")


def _art(element: Element, name: str, scope: Scope) -> "Art | None":
    """`./frame` lies beside the layout that names it, as a theme's art does."""
    written = element.keys[element.kind]
    is_beside_layout = scope.rich and written.text.startswith(("./", "../"))
    pictures, folder = scope.assets.pictures, written.source.file.parent if is_beside_layout else scope.folder
    art = pictures.art(name, folder, scope.rich)
    if art is None and not scope.rich and element.kind == "icon" and "/" in name:
        return pictures.art(name, folder, rich=True)  # with its set, as in `mdi/crown`, it can be no slip
    return art


def _namesakes(name: str, scope: Scope) -> str:
    folders = [quoted(path.parent.name) for path in scope.assets.pictures.namesakes(name)]
    return f" here, but one each in {some_of(folders, 4)}, so give its folder" if folders else ""


def placed(art: Art, box: Rect, scope: Scope, color: str | None, silhouette: bool = False) -> Item:
    """The picture, exactly on the box. A silhouette that has no colours of its own to change is painted all over."""
    tint = color if silhouette else None
    if isinstance(art, LibraryIcon):
        sign = art.drawn(color or scope.role("ink") or INK)
        return Group((sign,), Matrix.onto(sign.box, box))
    if not isinstance(art, Raster):
        tint = None if art.roles or art.has_current_color else tint
        drawing = art.drawn(scope.role, color or scope.role("ink") or INK, tint)
        if isinstance(drawing, Frame):
            return Group((drawing,), Matrix.onto(drawing.box, box))
        art = drawing
    elif warning := coarseness(art, box.width * scope.scale):
        scope.warn(warning, code="coarse-picture")
    return Picture(art, box, round(box.width * scope.scale, 2), tint=tint)


def coarseness(raster: Raster, printed_width: float) -> str | None:
    dpi = raster.size[0] / max(printed_width, 0.01) * INCH
    if dpi >= COARSE_DPI - 0.5:
        return None
    wanted = round(printed_width / INCH * 300)
    return f"{raster.file.name} prints at {dpi:.0f} dpi and will look coarse; use a picture {wanted} pixels wide"


def is_icon(name: str, scope: Scope) -> bool:
    """Whether a bracketed word in a text is a picture. One that nearly is, is reported."""
    if scope.assets.pictures.is_icon(name, scope.rich):
        return True
    if slip := slip_in(name, scope):
        scope.report.findings.append(slip)
    return False


def slip_in(name: str, scope: Scope) -> Finding | None:
    """For a bracketed word that is no picture, if it seems meant as one."""
    if is_picture(name):
        return Finding("no-picture", f"there is no picture {quoted(name)}, so its name prints as typed")
    if not (near := scope.assets.pictures.near_icon(name, scope.rich)):
        return None
    advice = f"did you mean {quoted(near.name)}? If not, write a \\ before its bracket"
    message = f"{quoted(name)} is no icon, so it prints as typed; {advice}"
    return Finding("near-icon", message, "warning" if near.is_sure else "note")


def _named(name: str, scope: Scope) -> Art:
    art = scope.assets.pictures.art(name, rich=scope.rich)
    if art is None:
        raise BadValue(f"there is no picture {quoted(name)}", "no-picture")
    return art


def aspect_of(name: str, scope: Scope) -> float:
    width, height = _named(name, scope).size
    return width / height


def inline(name: str, box: Rect, color: str, scope: Scope) -> list[Item]:
    return [placed(_named(name, scope), box, scope, color)]


def _placeholder(name: str, box: Rect, scope: Scope) -> list[Item]:
    grey = "#c3c8d0"
    sign = Rect(box.centre[0], box.y + box.height * 0.42, 0, 0).inset(-0.2 * min(box[2:])).fitted(1.3)
    hills = paths.transformed("0 100 m 35 35 l 58 72 l 72 55 l 100 100 l h", Matrix.onto(Rect(0, 0, 100, 100), sign))
    sun = paths.ellipse(Rect(sign.x + 0.68 * sign.width, sign.y + 0.1 * sign.height, *[0.2 * sign.width] * 2))
    items: list[Item] = [
        Shape(paths.rectangle(box, 1.5), "#f3f4f6", grey, dash=(1,)),
        Shape(hills, grey),
        Shape(sun, grey),
    ]
    if min(box[2:]) > 12:
        label = Rect(box.x + 2, sign.bottom + 1.5, box.width - 4, 3)
        file = name.replace("\\", "/").rpartition("/")[2]
        items += caption(file, label, 7, Pen("#6b7280", "center"), book=scope.assets.fonts)
    return items
