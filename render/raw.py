"""A picture as Pillow holds it in memory, so that a file of it can be used where it lies, with no decoding."""

import mmap
import struct
import zlib

from PIL import Image

_HEADER = struct.Struct("<HHI")
"""Width, height and the checksum of the pixels."""


def packed(image: Image.Image) -> bytes:
    pixels = image.convert("RGBA").tobytes()
    return _HEADER.pack(*image.size, zlib.crc32(pixels)) + pixels


def is_whole(raw: bytes | mmap.mmap) -> bool:
    if len(raw) < _HEADER.size:
        return False
    width, height, checksum = _HEADER.unpack_from(raw)
    pixels = memoryview(raw)[_HEADER.size :]
    return (len(pixels), zlib.crc32(pixels)) == (4 * width * height, checksum)


def unpacked(raw: bytes | mmap.mmap) -> Image.Image:
    """It shares the bytes, and is opaque."""
    pixels = memoryview(raw)[_HEADER.size :]
    return Image.frombuffer("RGBA", _HEADER.unpack_from(raw)[:2], pixels, "raw", "RGBA", 0, 1)  # type: ignore[arg-type]
