"""Frames in a notebook: one at a time, over a row of radio buttons that needs no script."""

from base64 import b64encode
from collections.abc import Sequence

from vuenb.figures.figure import Figure
from vuenb.results.reprs.html_pieces import card, escape, note

_MOST_SHOWN = 48
_STYLE = (
    ".vn-frames{display:flex;flex-wrap:wrap;gap:6px;margin-top:8px}"
    ".vn-frames input{margin:0;cursor:pointer;accent-color:var(--vn-blue)}"
    ".vuenb .vn-frames div{order:1;flex:0 0 100%;display:none}"
    ".vuenb .vn-frames input:checked+div{display:block}"
    ".vuenb .vn-frames img{max-width:100%;height:auto}"
)


def frames_html(frames: Sequence[Figure], summary: str) -> str:
    """Each is an `<img>`, which an untrusted notebook keeps. The form keeps its buttons apart."""
    choices = "".join(_choice(n, figure) for n, figure in enumerate(frames[:_MOST_SHOWN]))
    body = f'<style>{_STYLE}</style><form class="vn-frames">{choices}</form>'
    if len(frames) > _MOST_SHOWN:
        body += note(f"These are the first {_MOST_SHOWN}. Slice or save it for the rest.")
    return card(summary, body, "Click a dot, then use the arrow keys.")


def _choice(number: int, figure: Figure) -> str:
    svg, title = b64encode(figure.notebook_svg.encode()).decode(), escape(figure.title)
    checked, hidden = ("", " hidden") if number else (" checked", "")
    return (
        f'<input type="radio" name="frame" title="{title}"{checked}>'
        f'<div{hidden}><img alt="{title}" src="data:image/svg+xml;base64,{svg}"></div>'
    )
