"""Compression for PNGs and for a PDF's pages. ISA-L takes a quarter of zlib's time, for a twentieth more bytes."""

try:
    from isal import isal_zlib as deflate
except ImportError:  # it has no wheel for Windows on Arm
    import zlib as deflate  # type: ignore[no-redef]

__all__ = ["deflate"]
