"""A folder of finished pictures, one card each."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from cardgen.model import limits
from cardgen.model.game import Card, Ref
from cardgen.model.names import is_picture
from cardgen.model.problems import BadValue, Problems, Source, quoted
from cardgen.model.units import parse_count
from cardgen.reading.files import is_file

_UNREAD_PICTURE = re.compile(
    r"\.(gif|tiff?|bmp|psd|xcf|kra|ai|eps|pdf|hei[cf]|avif|jxl|jfif|tga|svgz|afdesign|afphoto|procreate)", re.IGNORECASE
)
_SPEC_OR_TABLE = re.compile(r"\.(csv|tsv|xlsx|ods|ya?ml)", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(\d+)[x×][ _]+(.+)", re.IGNORECASE)
_TAG_LAST = re.compile(r"(.*)\[ *(?:(face|back)(?: *, *(\d+))?|(\d+)) *\]", re.IGNORECASE)


class _Picture(NamedTuple):
    name: str
    copies: str
    is_back: bool
    file: Ref


def read_folder(path: Path, problems: Problems) -> list[Card]:
    cards: list[Card] = []
    with problems.at(Source(path)):
        pictures = [_picture(file) for file in _picture_files(path, problems)]
        fronts = [picture for picture in pictures if not picture.is_back]
        if not fronts:
            found = "only backs" if pictures else "no picture"
            others = sorted(file.name for file in path.iterdir() if _SPEC_OR_TABLE.fullmatch(file.suffix))
            instead = f", or name the file that you mean, such as {quoted(others[0])}" if others else ""
            raise BadValue(f"this folder holds {found}; put a PNG, JPEG, WebP or SVG file in it for each card{instead}")
        backs = _backs([picture for picture in pictures if picture.is_back], fronts, problems)
        for front in fronts:
            if front.copies == "1" and (last := re.fullmatch(r"(.*\D)[ _]\(?[xX×] ?(\d+)\)?", front.name)):
                advice = f"for {last[2]} copies, name it {quoted(f'{last[2]}x {last[1]}')}"  # it may be `Damage x2`
                problems.note(f"this is one card called {quoted(front.name)}; {advice}", front.file.source)
            with problems.at(front.file.source):
                back = backs.get(front.name.casefold()) or backs.get("")
                cards.append(Card(front.name, parse_count(front.copies), {}, front.file.source, None, back, front.file))
    return cards


def _picture_files(folder: Path, problems: Problems) -> list[Path]:
    pictures = []
    try:
        for file in sorted(folder.iterdir(), key=_natural_order):
            if file.name.startswith("."):
                continue
            if file.is_dir():
                if file.name not in ("output", "__MACOSX"):
                    problems.note("passed over: folders inside a folder of pictures are not read", Source(file))
            elif is_picture(file.name) and is_file(file):
                pictures.append(file)
            elif is_picture(file.name):
                problems.error("this is a broken link, not a picture; mend or remove it", Source(file))
            elif _UNREAD_PICTURE.fullmatch(file.suffix):
                problems.warn("passed over; if it is a card, save it as PNG, JPEG, WebP or SVG", Source(file))
    except OSError as error:
        raise BadValue(f"cannot be read as a folder: {error.strerror}") from error
    limits.FACES.check(len(pictures))
    return pictures


def _natural_order(file: Path) -> tuple[list[str | int], str]:
    """`2` before `10`, by the card's name, so that changing a count does not move it."""
    parts = re.split(r"(\d+)", _picture(file).name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], file.name


def _picture(file: Path) -> _Picture:
    # macOS stores accents apart from their letters, and other systems allow bytes that are no text.
    name = unicodedata.normalize("NFC", file.stem.encode(errors="replace").decode()).strip()
    copies, side = "1", ""
    if tag := _TAG_LAST.fullmatch(name):
        name, side, copies = tag[1].strip(), (tag[2] or "").lower(), tag[3] or tag[4] or copies
    elif counted := _COUNT_FIRST.fullmatch(name):
        copies, name = counted.groups()
    elif name.lower() == "back":
        name, side = "", "back"
    return _Picture(name, copies, side == "back", Ref(file.name, Source(file)))


def _backs(backs: list[_Picture], fronts: list[_Picture], problems: Problems) -> dict[str, Ref]:
    """By the name of their card; the shared one has none."""
    names = {"", *(front.name.casefold() for front in fronts)}
    found: dict[str, Ref] = {}
    for back in backs:
        first = found.setdefault(back.name.casefold(), back.file)
        if first != back.file:
            problems.error(f"{quoted(first.text)} is the same back; keep one of the two", back.file.source)
        elif back.name.casefold() not in names:
            problems.warn(f"passed over: there is no card {quoted(back.name)} for this back", back.file.source)
    return found
