"""A card's own picture, or else an icon or an emblem to stand for one."""

from cardgen.art.cut_outs import is_cut_out
from cardgen.art.library import PictureLibrary
from cardgen.art.library_icon import EMBLEM
from cardgen.drawing.frame import Raster
from cardgen.expressions.values import Value
from cardgen.icons.choosing import choose
from cardgen.icons.finding import find
from cardgen.model.crops import split_crop
from cardgen.model.game import Card
from cardgen.model.names import is_picture

_NO, _YES = Value(""), Value("yes")
_NONE = dict.fromkeys(("card_has_picture", "card_image", "card_has_photo", "card_icon", "card_has_emblem"), _NO)


def picture_values(
    card: Card, image: str, pictures: PictureLibrary, name: str, kind: str, text: str
) -> dict[str, Value]:
    if not image:
        if icon := choose(name, kind):
            return _NONE | {"card_icon": Value(icon.name)}
        return _NONE | {"card_icon": Value(EMBLEM + (name or text or kind)), "card_has_emblem": _YES}
    folder = card.source.file.parent
    names_an_icon = not is_picture(image) and not pictures.find(image, folder) and find(image)
    art = pictures.art(image, folder, rich=True)
    is_cropped = art is not None and split_crop(image)[1] is not None
    is_photo = is_cropped or (isinstance(art, Raster) and not is_cut_out(art))
    return _NONE | {
        "card_has_picture": _YES,
        "card_icon" if names_an_icon else "card_image": Value(image),
        "card_has_photo": _YES if is_photo else _NO,
    }
