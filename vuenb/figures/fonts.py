"""Finds characters that no installed font has, which Graphviz would draw as boxes in silence."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError

from vuenb.errors import FontError

_OWN_FONT_FILES = (
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    "/usr/share/fonts/dejavu-sans-mono-fonts/DejaVuSansMono.ttf",
    "/System/Library/Fonts/Menlo.ttc",
)
_CJK_NAMES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH")


def check_glyphs(text: str) -> None:
    missing = {char for char in set(text) if _needs_glyph(char)}
    for path in _font_files():
        missing = {char for char in missing if ord(char) not in _code_points(path)}
        if not missing:
            return
    if missing:
        some = ", ".join(f"{char} (U+{ord(char):04X})" for char in sorted(missing)[:5])
        fonts = " and ".join(sorted(set(map(_font_for, missing))))
        raise FontError(
            f"No installed font has {some}{', …' * (len(missing) > 5)}, so a PNG or PDF would show "
            f"boxes. Install {fonts} and start Python again, or save an SVG."
        )


def _needs_glyph(char: str) -> bool:
    if unicodedata.category(char) in ("Cc", "Cf", "Zs"):
        return False
    return "VARIATION SELECTOR" not in unicodedata.name(char, "")


def _font_for(char: str) -> str:
    if unicodedata.name(char, "").startswith(_CJK_NAMES):
        return "Noto Sans CJK (Debian: fonts-noto-cjk)"
    if 0x1F000 <= ord(char) <= 0x1FAFF or 0x2600 <= ord(char) <= 0x27BF:
        return "a recent Noto Color Emoji (Debian: fonts-noto-color-emoji)"
    if ord(char) < 0x530 or 0x2000 <= ord(char) < 0x2600:
        return "DejaVu (Debian: fontconfig and fonts-dejavu-core)"
    return "the Noto font of that script (Debian: fonts-noto-core)"


def _font_files() -> Iterator[str]:
    """The figures' own font usually has it all, and listing the rest takes longer than drawing."""
    yield from _OWN_FONT_FILES
    yield from _installed_font_files()


@cache
def _installed_font_files() -> list[str]:
    """Those that are likeliest to settle the matter come first, since reading one takes time."""
    from matplotlib.font_manager import findSystemFonts  # Slow to import, and SVG needs none.

    paths = findSystemFonts()
    likely = ("DejaVuSansMono.", "Menlo", "NotoSansCJK-Regular", "Emoji")
    return sorted(paths, key=lambda path: ([n not in Path(path).name for n in likely], path))


@cache
def _code_points(path: str) -> frozenset[int]:
    if "LastResort" in Path(path).name:  # The font with which macOS draws the boxes.
        return frozenset()
    try:
        with TTFont(path, fontNumber=0, lazy=True) as font:
            # Real glyph names are of no use here, and they are most of the time that it takes.
            font.setGlyphOrder([str(glyph) for glyph in range(font["maxp"].numGlyphs)])
            return frozenset(font.getBestCmap() or ())
    except (TTLibError, OSError, KeyError):
        return frozenset()
