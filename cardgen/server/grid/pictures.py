"""Pictures to choose from, and what the page needs to crop one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardgen.art.library import Art
from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Rect
from cardgen.icons import drawing, find, search
from cardgen.layout.elements.picture import placed
from cardgen.layout.faces import FaceMaker
from cardgen.model.crops import Crop, split_crop
from cardgen.model.problems import BadValue, CardgenError, Problems, quoted
from cardgen.model.units import Size
from cardgen.pipeline.manifest import Json
from cardgen.products.outputs import Page
from cardgen.server.calls import Call
from cardgen.server.grid.drafts import drafted_front

_MOST_ICONS, _MOST_PICTURES = 72, 200
_LONGEST_SIDE = 100  # mm
_TO_START_WITH = """sword shield heart star coin crown skull fire water leaf lightning moon sun dragon castle ship
rocket key gem potion book scroll map dice flag tree mountain fish bird cat dog wolf apple hammer axe bomb"""


def icons_for(call: Call, word: str) -> list[Json]:
    found = search(word) if word.strip() else list(filter(None, map(find, _TO_START_WITH.split())))
    return [{"name": icon.name, "picture": call.page_picture(Page(drawing(icon, INK)))} for icon in found[:_MOST_ICONS]]


def own_pictures(call: Call) -> list[Json]:
    maker, listed = FaceMaker(call.game, Problems()), []
    for path in maker.assets.pictures.own_files()[:_MOST_PICTURES]:
        with suppress(BadValue, CardgenError):
            picture = _whole(call, maker, maker.assets.pictures.open(path))
            listed.append({"name": path.relative_to(call.game.folders[-1]).as_posix(), "picture": picture})
    return listed


def cropping(call: Call) -> Json:
    """The card's whole picture, its crop, and the shape of the window that the card has for it."""
    card, maker = call.card(call.field("card", "")), FaceMaker(call.game, Problems())
    name, crop = split_crop(card.value("image"))
    art = maker.assets.pictures.art(name, card.source.file.parent) if name else None
    if art is None:
        raise BadValue(f"there is no picture {quoted(name)} to crop; choose one first", "no-picture")
    filled = drafted_front(call.game, card, "image", f"{name}#crop")
    window = max(_windows(filled.items), key=lambda box: box.width * box.height, default=None)
    if window is None:
        raise BadValue("this card's look has no window for its picture", "no-window")
    shown = {"name": name, "picture": _whole(call, maker, art), "aspect": window.width / window.height}
    return {**shown, "crop": (crop or Crop())._asdict()}


def _whole(call: Call, maker: FaceMaker, art: Art) -> Json:
    scale = _LONGEST_SIDE / max(art.size)
    size = Size(art.size[0] * scale, art.size[1] * scale)
    item = placed(art, Rect(0, 0, *size), maker.scope(call.game.source), None)
    return call.page_picture(Page(Frame(size, [item])))


def _windows(items: Iterable[Item]) -> Iterator[Rect]:
    for group in (item for item in items if isinstance(item, Group)):
        origin = group.origin
        if group.clip and origin and origin.kind in ("image", "icon") and {"image", "card_image"} & {*origin.fields}:
            yield Rect.around([point for part in paths.flattened(group.clip) for point in part])
        yield from _windows(group.items)
