"""The report's charts, as inline SVG whose colours follow the page's theme."""

import io
import re
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.style
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from vuenb.figures.labels import visible
from vuenb.figures.palette import THEMES, Hue
from vuenb.figures.short_paths import tail_of
from vuenb.results.reprs.html_pieces import escape

_THEME = THEMES["light"]
_WIDTH = 4.6  # Inches, as are the next two.
_BAR_PITCH = 0.23
_COLUMN = 0.071
_LABEL_COLUMNS = 28
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "vuenb",
    "text.parse_math": False,
    "font.family": "monospace",
    "font.monospace": ["DejaVu Sans Mono", "Menlo", "Consolas"],
    "font.size": 8.5,
    "text.color": _THEME.text,
    "axes.edgecolor": _THEME.line,
    "axes.labelcolor": _THEME.muted,
    "xtick.color": _THEME.muted,
    "ytick.color": _THEME.muted,
    **{f"axes.spines.{side}": False for side in ("top", "right", "left")},
}
_VARIABLES = {
    value.ink if isinstance(value, Hue) else value: f"var(--vn-{name})"
    for name, value in _THEME._asdict().items()
}


def bars(title: str, counts: "pd.Series[int]", notes: Sequence[str], hue: str) -> str:
    """A bar for each name, in the order given, with its note at the end."""
    labels = [visible(tail_of(str(name), _LABEL_COLUMNS), _LABEL_COLUMNS) for name in counts.index]
    left = (max(map(len, labels)) + 1.5) * _COLUMN / _WIDTH
    right = (max(map(len, notes)) + 1.5) * _COLUMN / _WIDTH

    def draw(axes: Axes) -> None:
        rows = np.arange(len(counts))
        drawn = axes.barh(rows, counts, height=0.64, color=_ink(hue), alpha=0.8)
        axes.bar_label(drawn, notes, padding=4, color=_THEME.muted)
        axes.set_yticks(rows, labels, color=_THEME.text)
        axes.tick_params(length=0, pad=6)
        axes.set(xticks=[], xlim=(0, counts.max()), ylim=(len(counts) - 0.5, -0.5))
        axes.spines["bottom"].set_visible(False)

    return _svg(title, len(counts) * _BAR_PITCH, (left, 0, 1 - left - right, 1), draw)


def histogram(title: str, values: "pd.Series[int]", unit: str, hue: str) -> str:
    """A long tail is gathered in the last bar, so that one huge file does not flatten the rest."""
    top = max(1, int(values.quantile(0.99, interpolation="higher")))
    step = next(s * 10**n for n in range(12) for s in (1, 2, 5) if s * 10**n * 30 >= top)
    counts = (values.clip(upper=top) // step).value_counts().sort_index()
    tail = f"; the last bar goes on to {values.max():,}" if values.max() > top else ""

    def draw(axes: Axes) -> None:
        middles = counts.index * step + (step / 2 if step > 1 else 0)
        axes.bar(middles, counts, width=step * 0.84, color=_ink(hue), alpha=0.8, zorder=2)
        axes.grid(axis="y", color=_THEME.line, alpha=0.4, linewidth=0.6)
        axes.tick_params(length=0, pad=4)
        axes.set(xlabel=unit + tail, ylabel="files")
        for axis, most in ((axes.xaxis, 8), (axes.yaxis, 4)):
            ticks = MaxNLocator(most, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
            axis.set_major_locator(ticks)
            axis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))

    return _svg(title, 1.5, (0.14, 0.27, 0.83, 0.68), draw)


def _ink(hue: str) -> str:
    return str(getattr(_THEME, hue).ink)


def _svg(title: str, height: float, box: Any, draw: Callable[[Axes], None]) -> str:
    written = io.StringIO()
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser's fonts draw the text.
        figure = Figure(figsize=(_WIDTH, height))
        draw(figure.add_axes(box))
        unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(written, format="svg", transparent=True, metadata=unsigned)
    svg = written.getvalue()
    # Its style sheet and ids would reach beyond the chart, into the notebook.
    svg = re.sub(
        r'<style.*?</style>|(?<=<g) id="\w+\.?\w*"', "", svg[svg.index("<svg") :], flags=re.S
    )
    svg = re.sub(r"<[^>]*>", lambda tag: re.sub("#[0-9a-f]{6}\\b", _variable, tag[0]), svg)
    return svg.replace("<svg ", f'<svg role="img" aria-label="{escape(title)}" ', 1)


def _variable(colour: re.Match[str]) -> str:
    return _VARIABLES.get(colour[0], colour[0])
