"""Holds the runs of text in an SVG to the room that Graphviz gave them.

Graphviz gives each run of a line its own place, by this machine's fonts, rounded to pixels. In a
viewer, a long run of Chinese comes out wider, and would cover the run after it.
"""

import re

_RUN_BEFORE_ANOTHER = re.compile(
    rb'(?P<opening><text [^>]*? x="(?P<x>[-\d.]+)" y="(?P<y>[-\d.]+)"[^>]*)'
    rb"(?=>(?P<text>[^<]*)</text>\s*"
    rb'<text [^>]*? x="(?P<next_x>[-\d.]+)" y="(?P<next_y>[-\d.]+)")'
)
_WITHIN_A_LINE = 5.0  # Points by which the baselines of two fonts may differ.


def fit_runs(svg: bytes) -> bytes:
    return svg if svg.isascii() else _RUN_BEFORE_ANOTHER.sub(_fitted, svg)


def _fitted(run: re.Match[bytes]) -> bytes:
    room = float(run["next_x"]) - float(run["x"])
    is_one_line = abs(float(run["next_y"]) - float(run["y"])) < _WITHIN_A_LINE
    if run["text"].isascii() or not is_one_line or room <= 0:
        return run["opening"]
    return b'%s textLength="%.2f" lengthAdjust="spacingAndGlyphs"' % (run["opening"], room)
