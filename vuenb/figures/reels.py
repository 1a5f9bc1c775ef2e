"""Figures of one size as one file: the pages of a PDF, or a GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageColor
from pypdf import PdfWriter

from vuenb.errors import LimitError
from vuenb.figures.figure import Figure
from vuenb.figures.palette import Hue, Theme

GIF_DPI = 144

_MOST_GIF_PIXELS = 1_000_000_000  # Pillow holds every frame until it has the last.
_LAST_FRAME = 3  # It stays so many times as long, which tells a viewer where the loop ends.
_SHADES = 5


def pdf(figures: Sequence[Figure]) -> bytes:
    writer, file = PdfWriter(), BytesIO()
    for figure in figures:
        writer.append(BytesIO(figure.pdf()))
    writer.add_metadata({"/Title": figures[0].title.partition(":")[0]})
    writer.compress_identical_objects()
    writer.write(file)
    return file.getvalue()


def gif(figures: Sequence[Figure], theme: Theme, dpi: float | None, seconds: float) -> bytes:
    if not isinstance(seconds, int | float) or not 0.02 <= seconds <= 60:
        raise ValueError(f"seconds takes a number from 0.02 to 60, not {seconds!r}.")
    dpi, palette = GIF_DPI if dpi is None else dpi, _palette(theme)

    def picture(figure: Figure) -> Image.Image:
        width, height, rgba, _ = figure._pixels(dpi)
        drawn = Image.frombytes("RGB", (width, height), rgba, "raw", "RGBX")
        return drawn.quantize(palette=palette, dither=Image.Dither.NONE)

    first, file = picture(figures[0]), BytesIO()
    if first.width * first.height * len(figures) > _MOST_GIF_PIXELS:
        raise LimitError(
            f"A GIF holds {_MOST_GIF_PIXELS:,} pixels, and these {len(figures):,} frames have "
            f"{first.width * first.height:,} each. Use a lower dpi, or fewer frames."
        )
    times = [1000 * seconds] * (len(figures) - 1) + [1000 * seconds * _LAST_FRAME]
    rest = map(picture, figures[1:])
    first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return file.getvalue()


def _palette(theme: Theme) -> Image.Image:
    """One for all frames, so that nothing flickers: each ink, fading into what it is written on."""
    hues = [each for each in theme if isinstance(each, Hue)]
    inks = [theme.text, theme.muted, theme.line, *(hue.ink for hue in hues)]
    pairs = [(ink, ground) for ink in inks for ground in (theme.background, theme.orange.fill)]
    pairs += [(ink, hue.fill) for hue in hues for ink in (hue.ink, theme.text, theme.muted)]
    colours = dict.fromkeys(
        tuple(
            round(low + (high - low) * shade / _SHADES)
            for high, low in zip(ImageColor.getrgb(ink), ImageColor.getrgb(ground), strict=True)
        )
        for ink, ground in pairs
        for shade in range(_SHADES + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette
