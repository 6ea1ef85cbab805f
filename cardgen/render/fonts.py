"""Fonts in a PDF. HarfBuzz cuts the subset, since it also handles PostScript outlines and variable fonts."""

import zlib
from functools import lru_cache

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument

from cardgen.model.problems import refusal
from cardgen.render.objects import Stream, numbers, reference
from cardgen.text.font import Font, Shaped

_FLAGS = hb.SubsetFlags
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


@lru_cache(maxsize=4096)
def shown(word: Shaped, points: float) -> str:
    """The word's glyphs and the moves between them, for inside a TJ array."""
    parts = []
    for glyph in word.glyphs:
        after = word.font.natural_advance(glyph.id) - glyph.advance + glyph.dx
        part = f"{numbers(-1000 * glyph.dx) if glyph.dx else ''}<{glyph.id:04x}>"
        part += numbers(1000 * after) + " " if abs(after) > 1e-5 else ""
        parts.append(f"]TJ {numbers(glyph.dy * points)} Ts[{part}]TJ 0 Ts[" if glyph.dy else part)
    return "".join(parts).replace("><", "")


class EmbeddedFont:
    """Referred to at once, and filled in when all of its glyphs are known."""

    def __init__(self, document: PDFDocument, font: Font) -> None:
        self.document, self.font = document, font
        self.words: dict[Shaped, None] = {}
        self._dictionary = PDFDictionary({"Type": "/Font", "Subtype": "/Type0", "Encoding": "/Identity-H"})
        self.reference = reference(document, self._dictionary)

    def finish(self) -> None:
        texts: dict[int, str] = {}
        for word in sorted(self.words, key=lambda word: word.level % 2):  # right to left, a bracket is its twin
            for glyph in word.glyphs:
                texts[glyph.id] = texts.get(glyph.id) or glyph.text.replace("\xa0", " ")
        glyphs = sorted(texts)
        subset = self._subset(glyphs)
        postscript = "CFF " in subset.table_tags
        name = self._subset_name(glyphs)
        widths = " ".join(f"{glyph}[{numbers(1000 * self.font.natural_advance(glyph))}]" for glyph in glyphs)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if postscript else "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": self._descriptor(name, subset, postscript),
            "W": f"[{widths}]",
            **({} if postscript else {"CIDToGIDMap": "/Identity"}),
        }
        self._dictionary["BaseFont"] = name
        self._dictionary["DescendantFonts"] = f"[{reference(self.document, PDFDictionary(descendant))}]"
        self._dictionary["ToUnicode"] = Stream(_character_map(texts))

    def _subset(self, glyphs: list[int]) -> hb.Face:
        face, wanted = self.font.face, hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.flags = (_FLAGS.RETAIN_GIDS | _FLAGS.NOTDEF_OUTLINE | _FLAGS.NO_HINTING | _FLAGS.NO_LAYOUT_CLOSURE) | (
            _FLAGS.DOWNGRADE_CFF2 | _FLAGS.CFF_IDENTITY_CHARSET
        )
        for table in (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"MATH"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        if face.has_var_data:
            wanted.flags |= _FLAGS.SET_OVERLAPS_FLAG  # or a seam shows on screen where a letter's strokes overlap
            wanted.pin_all_axes_to_default(face)
            for axis, value in self.font.variations.items():
                wanted.pin_axis_location(face, axis, value)
        try:
            return hb.subset(face, wanted)
        except RuntimeError as error:
            raise refusal(f"the font {self.font.name} is damaged and cannot be put into a PDF; use another") from error

    def _subset_name(self, glyphs: list[int]) -> str:
        mark = zlib.crc32(repr((self.font, glyphs)).encode())
        tag = "".join(chr(ord("A") + mark // 26**place % 26) for place in range(6))
        return (
            f"/{tag}+{''.join(char for char in self.font.name if char.isascii() and (char.isalnum() or char == '-'))}"
        )

    def _descriptor(self, name: str, subset: hb.Face, postscript: bool) -> str:
        head = self.font.face.reference_table("head").data
        bounds = (int.from_bytes(head[at : at + 2], signed=True) for at in range(36, 44, 2))
        program = subset.reference_table("CFF ").data if postscript else subset.blob.data
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "FontBBox": f"[{numbers(*(1000 * edge / self.font.face.upem for edge in bounds))}]",
            "CapHeight": round(1000 * self.font.cap_height),
            "Flags": 4,
            "ItalicAngle": 0,
            "Ascent": 850,
            "Descent": -220,
            "StemV": 80,
        }
        if postscript:
            descriptor["FontFile3"] = Stream(program, Subtype="/CIDFontType0C")
        else:
            descriptor["FontFile2"] = Stream(program, Length1=len(program))
        return reference(self.document, PDFDictionary(descriptor))


def _character_map(texts: dict[int, str]) -> bytes:
    """What each glyph is when searched or copied. One that only helps to draw another is a zero-width space."""
    nothing = "\u200b"
    rows = [
        f"<{glyph:04x}> <{(text or nothing)[:64].encode('utf-16-be').hex()}>" for glyph, text in texts.items() if glyph
    ]
    blocks = (rows[start : start + 100] for start in range(0, len(rows), 100))
    sections = (f"{len(block)} beginbfchar\n" + "\n".join(block) + "\nendbfchar" for block in blocks)
    return _CHARACTER_MAP.format("\n".join(sections)).encode()
