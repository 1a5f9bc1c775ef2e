"""The pieces that the report's sections are made of."""

from __future__ import annotations

import pandas as pd

from vuenb.corpus.analysis.report import charts
from vuenb.figures.labels import visible
from vuenb.results.reprs.html_pieces import escape, fold, html_table, note

_BARS = 12
_LISTED = 200
_UNFOLDED = 5  # A longer listing starts folded.


def section(title: str, *panels: str) -> str:
    heading = f'<div class="vn-heading">{escape(title)}</div>'
    return f'{heading}<div class="vn-panels">{"".join(panels)}</div>'


def panel(title: str, aside: str, body: str) -> str:
    caption = f'<strong>{escape(title)}</strong> <span class="vn-muted">{escape(aside)}</span>'
    return f"<figure><figcaption>{caption}</figcaption>{body}</figure>"


def ranking(
    title: str,
    unit: str,
    names: pd.Series[str],
    hue: str,
    *,
    most: int = _BARS,
    shares: bool = False,
) -> str:
    counts = names.value_counts()
    if counts.empty:
        return panel(title, "", note("There are none."))
    top = counts.head(most)
    notes = [f"{n:,} · {n / len(names):.1%}" if shares else f"{n:,}" for n in top]
    aside = unit if len(top) == len(counts) else f"{unit}; the top {most} of {len(counts):,}"
    return panel(title, aside, charts.bars(title, top, notes, hue))


def listing(summary: str, table: pd.DataFrame, *, most: int = _LISTED) -> str:
    if table.empty:
        return f'<p class="vn-muted">{escape(summary)}</p>'
    rows = [
        [visible(" ".join(cell.split()), 240) if isinstance(cell, str) else cell for cell in row]
        for row in table.head(most).to_numpy().tolist()
    ]
    rest = note(f"And {len(table) - most:,} more.") if len(table) > most else ""
    return fold(summary, html_table(table.columns, rows) + rest, is_open=len(table) <= _UNFOLDED)
