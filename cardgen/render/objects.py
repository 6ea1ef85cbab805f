"""Small helpers over reportlab's PDF objects."""

import zlib

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFStream

SIGNATURE = "cardgen"  # in every PDF and PNG, so that a build can tell its own files


def numbers(*values: float) -> str:
    return " ".join([f"{value:.4f}".rstrip("0").rstrip(".") for value in values])


def reference(document: PDFDocument, thing: object) -> str:
    return str(document.Reference(thing).format(document).decode())


def stream(data: bytes, **entries: object) -> PDFStream:
    """Compressed, unless it names a filter of its own."""
    if "Filter" not in entries:
        data, entries["Filter"] = zlib.compress(data), "/FlateDecode"
    return PDFStream(PDFDictionary(entries), data)
