"""Users' text: made safe as ids, variables and file names, compared, and put into sentences."""

import hashlib
import re
import unicodedata
from functools import lru_cache

from cardgen.model.crops import split_crop

PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def slug(text: str) -> str:
    """Lower-case letters, digits and dashes, without accents: `Fire // Ice` gives `fire-ice`."""
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", re.sub(r"[\W_]+", "-", text.lower()).strip("-"))[:48].rstrip("-")


def with_signs_named(text: str) -> str:
    """For where a slug would lose what tells two texts apart: `♠ A` gives `spade A`, and `+2` gives `plus 2`."""

    def spelt(sign: re.Match[str]) -> str:
        name = unicodedata.name(sign[0], f"u{ord(sign[0]):x}").lower()
        return f" {re.sub('^black | (suit|sign|mark)$|^hyphen-', '', name)} "

    return re.sub(r"[^\w\s\ufe00-\ufe0f]|_", spelt, text)


def file_name(text: str, fallback: str = "untitled") -> str:
    """As close to the text as Windows, macOS and Linux all allow for one file or folder."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', "-", text).encode(errors="replace")[:150].decode(errors="ignore")
    name = name.replace("?", "-").strip(" .") or fallback
    return f"_{name}" if _WINDOWS_DEVICE.fullmatch(name) else name


def unused(name: str, taken: set[str]) -> str:
    """The name, or the first of `name-2`, `name-3`... that is free in any letter case. It is then taken."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name}-{number}"
    taken.add(candidate.casefold())
    return candidate


@lru_cache(maxsize=4096)
def field_key(name: str) -> str:
    """What layouts and selectors call a field: `Hit Points` is `hit_points`."""
    return re.sub(r"\W+", "_", name.casefold()).strip("_") or name


def digest(text: str) -> str:
    """Twelve hex digits that stand for the text. Ids and looks are stored, so this never changes."""
    return hashlib.sha1(text.encode(errors="replace"), usedforsecurity=False).hexdigest()[:12]


def is_picture(name: str) -> bool:
    """A picture's file, or a part of an SVG, with or without a crop."""
    if "#" in name:
        name, _ = split_crop(name)
    return name.lower().endswith(PICTURE_ENDINGS) or ".svg#" in name[:-1].lower()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The same whatever its letter case, its spacing and the way that its accents are stored."""
    return unicodedata.normalize("NFC", " ".join(text.casefold().split()))
