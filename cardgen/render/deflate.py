"""Compression for PNGs and for a PDF's pages. ISA-L takes a quarter of zlib's time, for a twentieth more bytes."""

try:
    from isal import isal_zlib as zlib
except ImportError:  # it has no wheel for Windows on Arm
    import zlib  # type: ignore[no-redef]

crc32 = zlib.crc32
_HEADER = b"\x78\x01"
_ONE_STORED_BYTE = b"\x00\x01\x00\xfe\xff"  # how such a block begins


def compressed(data: bytes | bytearray | memoryview, level: int) -> bytes:
    """As `zlib.compress`, but always the same bytes.

    Starting from nothing, ISA-L hashes a memory address along with the data, which now and then changes its output.
    So the first byte is stored as it is, and ISA-L carries on from there.
    """
    if not data:
        return zlib.compress(data)
    first, rest = bytes(data[:1]), memoryview(data)[1:]
    bare = zlib.compressobj(level, wbits=-zlib.MAX_WBITS, zdict=first)
    checksum = zlib.adler32(data).to_bytes(4)
    return b"".join((_HEADER, _ONE_STORED_BYTE, first, bare.compress(rest), bare.flush(), checksum))
