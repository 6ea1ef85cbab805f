"""A card's own picture, or else an icon or an emblem to stand for one."""

from cardgen.art.cut_outs import is_cut_out
from cardgen.art.library import PictureLibrary
from cardgen.art.library_icon import EMBLEM
from cardgen.drawing.frame import Raster
from cardgen.icons.choosing import choose
from cardgen.icons.finding import find
from cardgen.model.crops import split_crop
from cardgen.model.game import Card
from cardgen.model.names import is_picture

_NONE = dict.fromkeys(("has_picture", "image", "has_photo", "icon", "has_emblem"), "")


def picture_values(card: Card, image: str, pictures: PictureLibrary, name: str, kind: str, text: str) -> dict[str, str]:
    """The variables, without their `card_`."""
    if not image:
        icon = choose(name, kind)
        return _NONE | ({"icon": icon.name} if icon else {"icon": EMBLEM + (name or text or kind), "has_emblem": "yes"})
    folder = card.source.file.parent
    names_an_icon = not is_picture(image) and not pictures.find(image, folder) and find(image)
    art = pictures.art(image, folder, rich=True)
    is_cropped = art is not None and split_crop(image)[1] is not None
    is_photo = is_cropped or (isinstance(art, Raster) and not is_cut_out(art))
    return _NONE | {
        "has_picture": "yes",
        "icon" if names_an_icon else "image": image,
        "has_photo": "yes" if is_photo else "",
    }
