"""Users' text on its way into a figure: made visible, cut to length, and escaped for DOT.

    digraph.node("n1", label(typed(tag, theme, bold=True), "3 uses"))

Never hand Graphviz a user's text in any other way, not even as a node's name.
"""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import wcwidth

from vuenb.figures.palette import Theme

SIZE = 10.0  # Of text, in points. Pango rounds glyphs to pixels, and these two sizes lose nothing.
SMALL = 8.75
CUT = "…"

_EM_PER_COLUMN = 0.602
_SIGNS = {" ": "·", "\n": "↵", "\t": "⇥", "\r": "\\r"}
_LONGEST_RUN = 4  # Of spaces drawn one by one.
_LONGEST_CLUSTER = 16
_OF_A_TALL_FONT = re.compile("[\u0900-\u1cff\u2e80-\U0010ffff]")  # Indic, Thai, Chinese, emoji.
_OF_A_WIDE_SCRIPT = re.compile("[\u0b80-\u0dff]")  # Tamil to Sinhala: wider than wcwidth says.
_SPACES = re.compile(r"( +)")
# Text that is drawn as it is, a column to each character.
_PLAIN_WORDS = re.compile(r"[!-~·×↵⇥…]++(?: [!-~·×↵⇥…]++)*+")


class Span(NamedTuple):
    """A run of text in one style."""

    text: str
    color: str | None = None
    bold: bool = False
    size: float = SIZE


Line = list[Span]


def typed(
    text: str,
    theme: Theme,
    color: str | None = None,
    *,
    limit: int = 40,
    bold: bool = False,
    size: float = SIZE,
) -> Line:
    """`text` in at most `limit` columns, with muted signs for what would not show."""
    return [
        Span(piece, theme.muted, False, size) if is_sign else Span(piece, color, bold, size)
        for piece, is_sign in _runs(text, limit)
    ]


def visible(text: str, limit: int = 40) -> str:
    """What `typed` draws, as one plain string. It is safe in a terminal and in XML."""
    return "".join(piece for piece, _ in _runs(text, limit))


def label(*lines: Line | str, align: str = "left", size: float = SIZE) -> str:
    """A DOT label. A plain string is a line in the node's own style, made visible and cut.

    `size` is the `fontsize` of what it labels. Graphviz rounds any other size down.
    """
    spans = [
        [Span(visible(line, 120), size=size)] if isinstance(line, str) else line for line in lines
    ]
    # A table, since Graphviz would set lines of several styles with no space between them.
    rows = "".join(_row(line, align, size) for line in spans or [[]])
    return f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'


def plain(line: Line) -> str:
    return "".join([span.text for span in line])


def width(line: Line) -> float:
    """In points. It is counted, not measured, so that a figure's DOT is the same everywhere."""
    return sum([columns(span.text) * span.size for span in line]) * _EM_PER_COLUMN


def height(line: Line) -> int:
    """In points."""
    is_tall = _OF_A_TALL_FONT.search(plain(line))
    size = max((span.size for span in line), default=SIZE)
    return round(size * (1.6 if is_tall else 1.2)) + 2


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return wcwidth.width(text) + sum(map(str.isalpha, _OF_A_WIDE_SCRIPT.findall(text)))


def _row(line: Line, align: str, size: float) -> str:
    styles = groupby(line, key=attrgetter("color", "bold", "size"))
    line = [Span(plain(list(spans)), *style) for style, spans in styles]
    # Graphviz sets a styled line higher than a plain one. This brings their baselines level.
    edge = "bottom" if len(line) > 1 or any(span.bold for span in line) else "top"
    text = "".join(_markup(span, size) for span in line) or " "
    return f'<tr><td align="{align}" valign="{edge}" height="{height(line)}">{text}</td></tr>'


def _markup(span: Span, size: float) -> str:
    # Graphviz reads `\N` and its like even in HTML labels.
    text = html.escape(_shown(span.text)).replace("\\", "\\\\")
    if text and span.bold:
        text = f"<b>{text}</b>"
    style = f' color="{span.color}"' if span.color else ""
    style += f' point-size="{int(span.size)}"' if span.size != size else ""
    return f"<font{style}>{text}</font>" if style and text else text


def _shown(text: str) -> str:
    return text if text.isprintable() else "".join(piece for piece, _ in _clusters(text))


def _runs(text: str, limit: int) -> list[tuple[str, bool]]:
    """Pieces of the text, and between them pieces that are signs."""
    if _PLAIN_WORDS.fullmatch(text) and limit > 1:
        return [(text, False)] if len(text) <= limit else [(text[: limit - 1], False), (CUT, True)]
    kept: list[tuple[str, bool]] = []
    used = 0
    for piece, is_sign in _units(text):
        kept.append((piece, is_sign))
        used += max(1, columns(piece))
        if used > limit:
            while kept and used >= limit:
                used -= max(1, columns(kept.pop()[0]))
            kept.append((CUT, True))
            break
    runs: list[tuple[str, bool]] = []
    for piece, is_sign in kept:
        joins = runs and runs[-1][1] == is_sign
        runs.append((runs.pop()[0] + piece if joins else piece, is_sign))
    return runs


def _units(text: str) -> Iterator[tuple[str, bool]]:
    """One space between two words stays a space. Any other could be missed, so it is a sign."""
    at = 0
    for spaces in _SPACES.finditer(text):
        start, end = spaces.span()
        yield from _clusters(text[at:start])
        count, at = end - start, end
        around = text[start - 1 : start] + text[end : end + 1]
        if count == 1 and len(around) == 2 and not any(map(str.isspace, around)):
            yield " ", False
        else:
            yield "·" * count if count <= _LONGEST_RUN else f"·×{count}·", True
    yield from _clusters(text[at:])


def _clusters(text: str) -> Iterator[tuple[str, bool]]:
    for cluster in text if text.isascii() else wcwidth.iter_graphemes(text):
        if not any(map(_is_hidden, cluster)) or _is_shaped_by_joiners(cluster):
            yield from ((part, False) for part in _bounded(cluster))
        else:
            yield from ((_sign(c), True) if _is_hidden(c) else (c, False) for c in cluster)


def _is_shaped_by_joiners(cluster: str) -> bool:
    """Joiners make one picture of several emoji, and are part of Persian and Indic spelling."""
    if len(cluster) > _LONGEST_CLUSTER:
        return False
    if "\u0620" <= cluster[0] < "\u0e00" and cluster[0].isalpha():
        return cluster.replace("\u200c", "").replace("\u200d", "").isprintable()
    return unicodedata.category(cluster[0]) == "So"


def _bounded(cluster: str) -> str | list[str]:
    return [cluster] if len(cluster) <= _LONGEST_CLUSTER else cluster


def _is_hidden(char: str) -> bool:
    # Not all that is unassigned: this Python's tables may be older than the user's emoji.
    if unicodedata.category(char) == "Cn":
        return ord(char) & 0xFFFE == 0xFFFE or 0xFDD0 <= ord(char) <= 0xFDEF
    return not char.isprintable()


def _sign(char: str) -> str:
    return _SIGNS.get(char) or f"\\u{{{ord(char):x}}}"
