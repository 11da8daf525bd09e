"""Writes an animated GIF a frame at a time. Pillow's own writer keeps every frame in memory until the end."""

from collections.abc import Sequence

from PIL import GifImagePlugin, Image, ImageChops

UNCHANGED = 255
"""The palette's last index is transparent, and lets the frame before show through."""
KEEP_FRAME = 1
TRAILER = b";"


def shared_palette(samples: Sequence[Image.Image]) -> Image.Image:
    """One palette for all frames, so that whatever stands still neither flickers nor is stored again."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * height))
    return sheet.quantize(UNCHANGED, Image.Quantize.FASTOCTREE)


class Gif:
    """Loops for ever. Frames must all be of one size."""

    def __init__(self, palette: Image.Image) -> None:
        self._colours = (palette.getpalette() or [])[: 3 * UNCHANGED]
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(self._colours)
        self._previous: Image.Image | None = None
        self._data = bytearray()

    @property
    def size(self) -> int:
        return len(self._data) + len(TRAILER)

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        indexed = frame.quantize(palette=self._palette, dither=Image.Dither.NONE)
        indexes = Image.frombytes("L", indexed.size, indexed.tobytes())
        if self._previous is None:
            self._begin(indexed)
            self._write(indexes, (0, 0), milliseconds)
        else:
            self._write(*_changes(self._previous, indexes), milliseconds)
        self._previous = indexes

    def finished(self) -> bytes:
        return bytes(self._data) + TRAILER

    def _begin(self, first: Image.Image) -> None:
        first.putpalette(bytes(self._colours).ljust(3 * (UNCHANGED + 1), b"\0"))
        header, _ = GifImagePlugin.getheader(first, info={"loop": 0, "optimize": False})
        self._data += b"".join(header)

    def _write(self, indexes: Image.Image, corner: tuple[int, int], milliseconds: int) -> None:
        blocks = GifImagePlugin.getdata(
            indexes, corner, duration=milliseconds, transparency=UNCHANGED, disposal=KEEP_FRAME
        )
        self._data += b"".join(blocks)


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The smallest patch that turns one frame into the next, and where it goes."""
    difference = ImageChops.difference(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255))
    return patch, box[:2]
