"""One font, and text shaped in it. All measures are in ems."""

import copy
import hashlib
import re
import zlib
from functools import cached_property
from math import fsum
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.model.problems import BadValue

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_MOST_SHAPED = 10_000  # words; in the editor, a font outlives every half-typed one
_JOINED_SCRIPTS = "[\u0600-\u0aff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]"  # spacing would tear these


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float
    dy: float
    text: str  # what it stands for when searched or copied


class Shaped(str):
    """A word, or the part of one that is in a single font and direction. It is equal only to itself."""

    font: "Font"
    level: int
    glyphs: tuple[Glyph, ...]
    width: float
    parts: tuple["Shaped", ...] = ()  # if it is one that was followed by another
    __hash__, __eq__, __ne__ = object.__hash__, object.__eq__, object.__ne__

    def followed_by(self, other: "Shaped") -> "Shaped":
        both = Shaped(f"{self}{other}")
        both.font, both.level, both.parts = self.font, self.level, (self, other)
        both.glyphs, both.width = self.glyphs + other.glyphs, self.width + other.width
        return both


class Font:
    def __init__(
        self, blob: hb.Blob, index: int = 0, weight: int = 400, file_name: str = "", lining_figures: bool = False
    ) -> None:
        self.blob, self.file_name = blob, file_name
        # Ligatures come back from a PDF as one odd character in some viewers.
        self._features = {"liga": False} | ({"lnum": True} if lining_figures else {})
        self.face = hb.Face(blob, index)
        if not self.face.glyph_count or not _OUTLINE_TABLES.intersection(self.face.table_tags):
            raise BadValue("is not a font that can be printed; use a TTF, OTF or TTC file with outlines")
        self.shaper = hb.Font(self.face)
        axes = [axis for axis in self.face.axis_infos if axis.tag == "wght"]
        self.variations = {axis.tag: max(axis.min_value, min(weight, axis.max_value)) for axis in axes}
        self.shaper.set_variations(self.variations)
        self.name = _name_of(self.face)
        self.real = self  # the font that is embedded
        self.thickened = self.slanted = False
        self.letter_spacing = 0.0
        self._imitations: dict[tuple[bool, bool], Font] = {}
        self._spaced: dict[float, Font] = {}
        self._advances: dict[int, float] = {}
        self._shaped: dict[tuple[str, int], Shaped] = {}
        # The head table holds the file's checksum and date, so a large font need not be read to tell it apart.
        head = zlib.crc32(self.face.reference_table("head").data)
        self._identity = f"{self.name}:{head:x}:{self.variations}" + ":lining" * lining_figures

    def __repr__(self) -> str:
        return self._identity

    def imitating(self, bold: bool, italic: bool) -> "Font":
        """A stand-in for a style that the family lacks, so that emphasis is not lost."""
        bold = bold and self.weight < 600
        if not (bold or italic) or self is not self.real:
            return self
        if (bold, italic) not in self._imitations:
            styled = self._imitations[bold, italic] = copy.copy(self)
            styled.thickened, styled.slanted, styled._shaped, styled._spaced = bold, italic, {}, {}
            styled._identity += f":{bold}:{italic}"
        return self._imitations[bold, italic]

    def spaced(self, letter_spacing: float) -> "Font":
        """The same font, with that much more room after each letter."""
        if not letter_spacing:
            return self
        if letter_spacing not in self._spaced:
            spaced = self._spaced[letter_spacing] = copy.copy(self)
            spaced.letter_spacing, spaced._shaped = letter_spacing, {}
            spaced._identity += f":{letter_spacing}"
        return self._spaced[letter_spacing]

    @property
    def fingerprint(self) -> str:
        """Unlike its `repr`, which is part of a look, this changes with any byte of its file."""
        return f"{self!r}:{self.file_name}:{self.face.index}:{self.real._digest}"

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(self.blob.data).hexdigest()

    @cached_property
    def weight(self) -> float:
        return float(self.shaper.get_style_value(hb.StyleTag.WEIGHT))

    @cached_property
    def cap_height(self) -> float:
        extents = self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord("H")) or 0)
        return extents.y_bearing / self.face.upem if self.has("H") and extents else 0.7

    def faces_for(self, language: str) -> list[int]:
        """Which of the fonts in its file draw Chinese characters as that language does."""
        from cardgen.text import han

        faces = (hb.Face(self.blob, index) for index in range(self.face.count))
        return [index for index, face in enumerate(faces) if han.font_suits(_name_of(face), language)]

    def has(self, text: str) -> bool:
        return all(map(self.shaper.get_nominal_glyph, map(ord, text)))

    def natural_advance(self, glyph: int) -> float:
        if glyph not in self._advances:
            self._advances[glyph] = self.shaper.get_glyph_h_advance(glyph) / self.face.upem
        return self._advances[glyph]

    def shape(self, text: str, level: int = 0) -> Shaped:
        """An odd `level` runs right to left; glyphs come in the order that they are seen."""
        if (shaped := self._shaped.get((text, level))) is None:
            if len(self._shaped) >= _MOST_SHAPED:
                self._shaped.clear()
            shaped = self._shaped[text, level] = Shaped(text)
            shaped.font, shaped.level, shaped.glyphs = self, level, self._glyphs(text, level)
            shaped.width = fsum([glyph.advance for glyph in shaped.glyphs])
        return shaped

    def _glyphs(self, text: str, level: int) -> tuple[Glyph, ...]:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "und"  # or else the machine's locale would choose glyphs
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, self._features)
        infos, em = buffer.glyph_infos, self.face.upem
        starts = [info.cluster for info in infos]
        glyphs = [
            Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em, text[info.cluster])
            for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
        ]
        if self.letter_spacing and not re.search(_JOINED_SCRIPTS, text):
            glyphs = _spaced_out(glyphs, starts, self.letter_spacing)
        return tuple(glyphs) if len(set(starts)) == len(glyphs) == len(text) else self._shared(text, glyphs, starts)

    def _shared(self, text: str, glyphs: list[Glyph], starts: list[int]) -> tuple[Glyph, ...]:
        """Shares each cluster's characters among its glyphs: its own to each, and the rest to the first other."""
        edges = sorted(set(starts))
        clusters = {start: text[start:end] for start, end in zip(edges, [*edges[1:], None], strict=False)}
        texts = []
        for glyph, start in zip(glyphs, starts, strict=True):
            own = next((char for char in clusters[start] if self.shaper.get_nominal_glyph(ord(char)) == glyph.id), "")
            own = own if starts.count(start) > 1 else clusters[start]
            clusters[start] = clusters[start].replace(own, "", 1)
            texts.append(own)
        order = sorted(range(len(glyphs)), key=lambda n: not glyphs[n].advance)
        for n in order:
            texts[n] = texts[n] or clusters.pop(starts[n], "")
        return tuple(glyph._replace(text=text) for glyph, text in zip(glyphs, texts, strict=True))


def _name_of(face: hb.Face) -> str:
    return str(face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font")


def _spaced_out(glyphs: list[Glyph], starts: list[int], by: float) -> list[Glyph]:
    """The room goes after a letter's last glyph, so that its accents stay on it."""
    ends = [start != following for start, following in zip(starts, [*starts[1:], None], strict=False)]
    return [glyph._replace(advance=glyph.advance + by * end) for glyph, end in zip(glyphs, ends, strict=True)]
