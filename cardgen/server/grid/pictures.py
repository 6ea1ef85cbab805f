"""Pictures to choose from, and what the page needs to crop one."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from cardgen.art.library import Art
from cardgen.drawing import paths
from cardgen.drawing.colors import INK
from cardgen.drawing.frame import Frame, Group, Item
from cardgen.geometry.plane import Rect
from cardgen.icons import Icon, drawing, find, find_in_text, search
from cardgen.layout.elements.picture import placed
from cardgen.layout.faces import FaceMaker
from cardgen.model.crops import Crop, split_crop
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, CardgenError, Problems, quoted
from cardgen.model.units import Size
from cardgen.pipeline.manifest import Json
from cardgen.products.outputs import Page
from cardgen.reading.files import TEMPLATES
from cardgen.server.calls import Call
from cardgen.server.grid.drafts import drafted_front

_MOST_ICONS, _MOST_PICTURES = 72, 200
_MOST_IN_CELLS = 150
_BRACKETED = re.compile(r"\[([\w/-]{1,60})\]")
_LONGEST_SIDE = 100  # mm
_TO_START_WITH = """sword shield heart star coin crown skull fire water leaf lightning moon sun dragon castle ship
rocket key gem potion book scroll map dice flag tree mountain fish bird cat dog wolf apple hammer axe bomb"""


def icons_for(call: Call, word: str) -> list[Json]:
    found = search(word) if word.strip() else list(filter(None, map(find, _TO_START_WITH.split())))
    return [{"name": icon.name, "picture": _picture(call, icon)} for icon in found[:_MOST_ICONS]]


def icons_named(call: Call, pictures: Iterable[str], texts: Iterable[str]) -> list[tuple[str, Json]]:
    """Those of the library that cells name, as a card's picture or in brackets. The game's own pictures win."""
    in_brackets = dict.fromkeys(name for text in texts if "[" in text for name in _BRACKETED.findall(text))
    whole = dict.fromkeys(name for name in pictures if name and not is_picture(name))
    named = [(name, find(name)) for name in islice(whole, _MOST_IN_CELLS)]
    named += [(f"[{name}]", find_in_text(name)) for name in islice(in_brackets, _MOST_IN_CELLS)]
    return [(name, _picture(call, icon)) for name, icon in named if icon and not _is_own(call, name.strip("[]"))]


def _is_own(call: Call, name: str) -> bool:
    path = call.face_maker.assets.pictures.find(name)
    return path is not None and path.parent != TEMPLATES / "icons"


def _picture(call: Call, icon: Icon) -> Json:
    return call.page_picture(Page(drawing(icon, INK)))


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
