"""Small helpers over reportlab's PDF objects."""

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject

from cardgen.render.deflate import compressed


def numbers(*values: float) -> str:
    """Never `-0`: it equals 0, so whichever was painted first would be remembered for both."""
    return " ".join([f"{value:z.4f}".rstrip("0").rstrip(".") for value in values])


def reference(document: PDFDocument, thing: PDFObject) -> str:
    number, _ = document.idToObjectNumberAndVersion[document.Reference(thing).name]
    return f"{number} 0 R"


class Stream(PDFObject):  # type: ignore[misc]
    """Entries are written as they stand, which takes a tenth of the time that reportlab's own streams do."""

    __RefOnly__ = True

    def __init__(self, data: bytes, **entries: object) -> None:
        """The data is compressed, unless it names a filter of its own."""
        self.data = data if "Filter" in entries else compressed(data, 2)
        self.entries = {"Filter": "/FlateDecode", **entries}

    def format(self, document: PDFDocument) -> bytes:
        entries = " ".join([f"/{key} {value}" for key, value in self.entries.items()])
        return b"<<%s /Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(self.data), self.data)
