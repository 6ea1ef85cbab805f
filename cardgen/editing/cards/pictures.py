"""Bringing pictures into a game's folder, and giving them to its cards."""

import glob
import io
import os
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from cardgen.art.raster_file import open_picture
from cardgen.editing.cards.roles import column_for
from cardgen.editing.cards.rows import CardRows
from cardgen.editing.cards.set_values import set_values, type_cells
from cardgen.editing.change import Change
from cardgen.model import limits
from cardgen.model.crops import split_crop
from cardgen.model.names import PICTURE_ENDINGS, capitalised, file_name
from cardgen.model.problems import BadValue, quoted
from cardgen.reading.picture_names import read_name
from cardgen.reading.tables.roles import header_key

PICTURE_ROLES = ("image", "front", "back")


class NewPicture(NamedTuple):
    name: str
    data: bytes


class Matched(NamedTuple):
    rows: list[int]
    left_over: list[str]  # the names of the files that no card is called after


def store_picture(change: Change, picture: NewPicture, folder: Path | None = None) -> str:
    """Returns its path from the game's folder. No other picture is replaced, and the same one is kept once."""
    given = PurePath(picture.name)
    if given.suffix.lower() not in PICTURE_ENDINGS:
        raise BadValue(f"{quoted(picture.name)} is not a PNG, JPEG, WebP or SVG picture; save it as one", "bad-picture")
    _is_photograph(picture)  # only to refuse a damaged one
    name = file_name(given.stem.replace("#", "-").replace("{", "(").replace("}", ")"), "picture") + given.suffix.lower()
    path = (folder or change.folder / "art") / name
    namesakes = [path, *path.parent.glob(f"{glob.escape(path.stem)}-[0-9]*{path.suffix}")]
    kept = next((other for other in namesakes if change.read(other) == picture.data), None)
    path = kept or change.unused(path)
    change.write(path, picture.data)
    return Path(os.path.relpath(path.resolve(), change.folder)).as_posix()


def give_picture(rows: CardRows, indexes: Sequence[int], role: str, name: str) -> None:
    """`name` is a picture's, with or without a crop, or an icon's."""
    if role not in PICTURE_ROLES:
        raise BadValue(f"a picture cannot be a card's {quoted(role)}")
    values, key = set_values(rows), column_for(rows, role)
    type_cells(rows, {(index, key): name for index in indexes}, values)


def stored_for(rows: CardRows, picture: NewPicture, role: str) -> str:
    """What a cell says for a new picture. A photograph starts out filling its window."""
    name = store_picture(rows.files.change, picture)
    return f"{name}#crop" if role == "image" and _is_photograph(picture) else name


def match_pictures(rows: CardRows, pictures: Sequence[NewPicture], role: str, add_the_rest: bool) -> Matched:
    """A picture goes to the rows that name its file already, or else to those whose card has its name."""
    if rows.kind == "folder":
        for picture in pictures:
            store_picture(rows.files.change, picture, rows.file)
        return Matched([], [])
    by_file, by_name = _rows_by(rows, role), _rows_by(rows, "name")
    given: dict[int, str] = {}
    names: dict[int, str] = {}
    left_over = []
    for picture in pictures:
        stem = PurePath(picture.name).stem
        called = " ".join(read_name(Path(picture.name)).name.replace("_", " ").replace("-", " ").split())
        found = by_file.get(header_key(stem)) or by_name.get(header_key(stem)) or by_name.get(header_key(called)) or []
        if not (indexes := [index for index in found if index not in given]) and add_the_rest:
            indexes = [len(rows.rows) + len(names)]
            names[indexes[0]] = capitalised(called)
        if indexes:
            given |= dict.fromkeys(indexes, stored_for(rows, picture, role))
        else:
            left_over.append(picture.name)
            store_picture(rows.files.change, picture)  # to be chosen later
    if given:
        values = set_values(rows)
        name_key, key = column_for(rows, "name") if names else "", column_for(rows, role)
        cells = {(index, name_key): name for index, name in names.items()}
        type_cells(rows, cells | {(index, key): name for index, name in given.items()}, values)
    return Matched(sorted(given), left_over)


def _rows_by(rows: CardRows, role: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index in range(len(rows.rows)):
        if text := rows.cell(index, role):
            text = text if role == "name" else PurePath(split_crop(text)[0].replace("\\", "/")).stem
            found.setdefault(header_key(text), []).append(index)
    return found


def _is_photograph(picture: NewPicture) -> bool:
    """One with pixels to its edges. Refuses a file that could not be printed."""
    if picture.name.lower().endswith(".svg"):
        if b"<svg" not in picture.data.replace(b"\0", b"") and b":svg" not in picture.data:
            raise BadValue(f"{quoted(picture.name)} is not an SVG picture, or is damaged; save it again", "bad-picture")
        return False
    try:
        with open_picture(io.BytesIO(picture.data)) as image:
            limits.IMAGE_PIXELS.check(image.width * image.height)
            image.draft(None, (64, 64))
            image.load()
            return not image.has_transparency_data or image.convert("RGBA").getchannel("A").getextrema() == (255, 255)
    except BadValue as bad:
        raise BadValue(f"{quoted(picture.name)} {bad}", "bad-picture") from bad
    except (OSError, ValueError, SyntaxError) as error:
        raise BadValue(f"{quoted(picture.name)} is damaged; save it again", "bad-picture") from error
