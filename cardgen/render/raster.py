"""PDF pages as PNG files. Run as a module it is a worker, so it imports as little as it can."""

import ctypes
import pickle
import signal
import struct
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

import pypdfium2_raw as pdfium

from cardgen.art.pdfium_lock import PDFIUM_LOCK
from cardgen.render.deflate import compressed, crc32

Shot = tuple[int, tuple[int, int], int]  # page, pixels, dpi
Edges = Mapping[int, Sequence[tuple[float, float]]]  # by page: a polygon outside which it is clear
_BAND, _ROWS_TO_A_BAND = 12, 120


def png_bytes(
    pdf: bytes, shots: Iterable[Shot], underlays: dict[int, int] | None = None, edges: Edges | None = None
) -> Iterator[bytes]:
    """`underlays` say which page a page is drawn over. Each is drawn once for the shots in a row that have it."""
    underlays = underlays or {}
    with PDFIUM_LOCK:
        pdfium.FPDF_InitLibrary()
        document = pdfium.FPDF_LoadMemDocument64(pdf, len(pdf), None)
        try:
            for (pixels, underlay), alike in groupby(shots, lambda shot: (shot[1], underlays.get(shot[0]))):
                rows, ground = bytearray((3 * pixels[0] + 1) * pixels[1] + 1), None
                if underlay is not None:
                    _draw(document, underlay, pixels, rows, None)
                    ground = bytes(rows)
                for number, _, dpi in alike:
                    _draw(document, number, pixels, rows, ground)
                    if edges and (edge := edges.get(number)):
                        from cardgen.render.cut_out import cut_out_png

                        yield cut_out_png(memoryview(rows), pixels, dpi, edge)
                    else:
                        yield _png(memoryview(rows)[:-1], pixels, dpi)
        finally:
            pdfium.FPDF_CloseDocument(document)


def _draw(document: object, number: int, pixels: tuple[int, int], rows: bytearray, ground: bytes | None) -> None:
    """Straight into a PNG's rows, stepping over the filter byte that starts each. With no ground, it is on white."""
    first = (ctypes.c_ubyte * (len(rows) - 1)).from_buffer(rows, 1)
    bitmap = pdfium.FPDFBitmap_CreateEx(*pixels, pdfium.FPDFBitmap_BGR, first, 3 * pixels[0] + 1)
    page = pdfium.FPDF_LoadPage(document, number)
    if not bitmap or not page:
        raise RuntimeError(f"pdfium could not draw page {number + 1}")
    if ground:
        memoryview(rows)[:] = ground
    else:
        ctypes.memset(first, 0xFF, len(first))
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
    pdfium.FPDF_ClosePage(page)
    pdfium.FPDFBitmap_Destroy(bitmap)
    rows[:: 3 * pixels[0] + 1] = bytes(pixels[1] + 1)


def _png(rows: memoryview, pixels: tuple[int, int], dpi: int) -> bytes:
    packed = compressed(rows, 1)
    is_flat = len(packed) <= len(rows) // 10
    if not is_flat and _may_gain_by_filter(rows, pixels):
        packed = min(packed, compressed(_differences(rows, pixels), 2), key=len)
    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", *pixels, 8, 2, 0, 0, 0)),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"tEXt", b"Software\0cardgen"),
        (b"IDAT", packed),
        (b"IEND", b""),
    )
    parts = (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc32(kind + data)) for kind, data in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def _may_gain_by_filter(rows: memoryview, pixels: tuple[int, int]) -> bool:
    """The Up filter helps photographs but not drawings, and a few bands of rows tell which this is."""
    stride = 3 * pixels[0] + 1
    bands = b"".join(rows[top * stride : (top + _BAND) * stride] for top in range(0, pixels[1], _ROWS_TO_A_BAND))
    filtered = _differences(memoryview(bands), (pixels[0], len(bands) // stride))
    return len(compressed(filtered, 1)) < len(compressed(bands, 1))


def _differences(rows: memoryview, pixels: tuple[int, int]) -> bytearray:
    from PIL import Image, ImageChops

    stride, height = 3 * pixels[0] + 1, pixels[1]
    plain = Image.frombuffer("L", (stride, height), rows, "raw", "L", 0, 1)  # type: ignore[arg-type]
    filtered = bytearray(ImageChops.subtract_modulo(plain, plain.crop((0, -1, stride, height - 1))).tobytes())
    filtered[::stride] = b"\2" * height
    return filtered


def write_pngs(pdf: bytes, shots: list[Shot], paths: list[str], underlays: dict[int, int], edges: Edges) -> None:
    for data, path in zip(png_bytes(pdf, shots, underlays, edges), paths, strict=True):
        with open(path, "wb") as file:
            file.write(data)


def _serve() -> None:
    """Takes tasks until its parent closes the pipe or dies, and answers each with None or what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        failure = None
        try:
            write_pngs(*pickle.load(sys.stdin.buffer))
        except (OSError, MemoryError) as error:
            failure = error
        pickle.dump(failure, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
