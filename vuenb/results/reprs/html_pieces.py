"""The pieces of HTML that every repr is made of.

They follow the notebook's theme, and still read well where `<style>` is stripped.
"""

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from vuenb.figures.palette import THEMES, Hue

# MathJax leaves these alone; otherwise it would typeset `$event … $slots`.
NO_MATH = "mathjax_ignore tex2jax_ignore"

_UNSHOWABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def escape(text: object) -> str:
    """Text as HTML content or as a quoted attribute, with control characters spelled out."""
    return html.escape(_UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], str(text)))


def card(title: str, body_html: str, subtitle: str = "") -> str:
    """A whole repr. The title and subtitle are text."""
    aside = f' <span class="vn-muted">{escape(subtitle)}</span>' if subtitle else ""
    return (
        f'<div class="vuenb vn-card {NO_MATH}"><style>{card_css()}</style>'
        f'<div class="vn-title"><strong>{escape(title)}</strong>{aside}</div>{body_html}</div>'
    )


def fold(summary: str, body_html: str, *, is_open: bool = True) -> str:
    """A section of a card. The summary is text."""
    state = " open" if is_open else ""
    return f"<details{state}><summary>{escape(summary)}</summary>{body_html}</details>"


def note(text: str) -> str:
    return f'<p class="vn-note">{escape(text)}</p>'


def tinted(text: str, hue: str) -> str:
    """`hue` is a field of the palette's `Theme`, such as "blue" or "muted"."""
    return f'<span class="vn-{hue}">{escape(text)}</span>'


def html_table(columns: Iterable[object], rows: Iterable[Sequence[object]]) -> str:
    """Headings and cells are text; None is an empty cell."""
    head = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return (
        f'<div class="vn-scroll {NO_MATH}"><table class="vn-table">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _cell(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f'<td class="vn-number">{value}</td>'
    return f"<td>{'' if value is None else escape(value)}</td>"


@cache
def card_css() -> str:
    """The palette as CSS variables, then the rules. Every repr carries it, so it is squeezed."""
    variables, classes = [], []
    for name, light, dark in zip(
        THEMES["light"]._fields, THEMES["light"], THEMES["dark"], strict=True
    ):
        if isinstance(light, Hue) and isinstance(dark, Hue):
            variables.append(f"--vn-{name}:light-dark({light.ink},{dark.ink})")
            variables.append(f"--vn-{name}-fill:light-dark({light.fill},{dark.fill})")
            classes.append(f".vn-{name}{{color:var(--vn-{name});--vn-fill:var(--vn-{name}-fill)}}")
        else:
            variables.append(f"--vn-{name}:light-dark({light},{dark})")
    sheet = (files("vuenb.results.reprs") / "card.css").read_text(encoding="utf-8")
    rules = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    return f".vuenb{{{';'.join(variables)}}}{''.join(classes)}{' '.join(rules.split())}"
