"""A figure as pixels, and those as a PNG.

Graphviz and Pillow both try several filters on each row of a PNG. That takes nine tenths of the
time, and saves little on flat colours. Graphviz gives its pixels in no other way, so PDFium paints
them from its PDF.
"""

import struct
import threading
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from zlib_ng import zlib_ng

from vuenb.figures.engine import render

_LOCK = threading.Lock()  # PDFium takes one call at a time.
_CLEAR = (0, 0, 0, 0)
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGBA = bytes([8, 6, 0, 0, 0])
_NO_FILTER = b"\0"
_LEVEL = 3
_METRES_AN_INCH = 0.0254


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: memoryview
    dpi: float


def paint(dot: str, dpi: float) -> Pixels:
    pdf = render(dot, "pdf", dpi)  # Each point of its page is a pixel.
    with (
        _LOCK,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[0].render(fill_color=_CLEAR, rev_byteorder=True)) as bitmap,
    ):
        return Pixels(bitmap.width, bitmap.height, memoryview(bitmap.buffer).cast("B"), dpi)


def as_png(pixels: Pixels) -> bytes:
    """With the resolution, which tells a word processor how large to print it."""
    deflater, row, data = zlib_ng.compressobj(_LEVEL), 4 * pixels.width, bytearray()
    for start in range(0, len(pixels.rgba), row):
        data += deflater.compress(_NO_FILTER + pixels.rgba[start : start + row])
    per_metre = round(pixels.dpi / _METRES_AN_INCH)
    chunks = [
        b"IHDR" + struct.pack(">II", pixels.width, pixels.height) + _EIGHT_BIT_RGBA,
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + data + deflater.flush(),
        b"IEND",
    ]
    return _SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib_ng.crc32(chunk))
