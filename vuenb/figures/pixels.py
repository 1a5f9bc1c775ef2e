"""A figure as pixels, and those as a PNG.

Graphviz and Pillow both try several filters on each row of a PNG. That takes nine tenths of the
time, and saves little on flat colours, so PyPNG writes it. Graphviz gives its pixels only as a PNG,
so PDFium paints them from its PDF. PDFium does not fit strokes to pixels, which dense characters
such as Chinese need, so `hinted_png` is there for those.
"""

import struct
import threading
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import png
import pypdfium2

from vuenb.figures.engine import render

_LOCK = threading.Lock()  # PDFium takes one call at a time.
_CLEAR = (0, 0, 0, 0)
_EMOJI_DPI = 720  # At which an emoji keeps nearly all the pixels that its font has.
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


def pdf_with_sharp_emoji(dot: str) -> bytes:
    """Graphviz gives an emoji one pixel to a point, so the page is drawn large and then shrunk."""
    pdf, scale, file = render(dot, "pdf", _EMOJI_DPI), 72 / _EMOJI_DPI, BytesIO()
    with _LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0]
        shrinking = pypdfium2.PdfMatrix().scale(scale, scale).to_raw()
        pypdfium2.raw.FPDFPage_TransFormWithClip(page, shrinking, None)
        page.set_mediabox(*(side * scale for side in page.get_mediabox()))
        document.save(file)
    return file.getvalue()


def hinted_png(dot: str, dpi: float) -> bytes:
    """Graphviz's own PNG, to which the resolution is added."""
    header, *rest = png.Reader(bytes=render(dot, "png", dpi)).chunks()
    per_metre, file = round(dpi / _METRES_AN_INCH), BytesIO()
    png.write_chunks(file, [header, (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)), *rest])
    return file.getvalue()


def as_png(pixels: Pixels) -> bytes:
    """With the resolution, which tells a word processor how large to print it."""
    per_metre, row, file = round(pixels.dpi / _METRES_AN_INCH), 4 * pixels.width, BytesIO()
    writer = png.Writer(
        pixels.width,
        pixels.height,
        greyscale=False,
        alpha=True,
        compression=_LEVEL,
        x_pixels_per_unit=per_metre,
        y_pixels_per_unit=per_metre,
        unit_is_meter=True,
    )
    writer.write_packed(
        file, (pixels.rgba[at : at + row] for at in range(0, len(pixels.rgba), row))
    )
    return file.getvalue()
