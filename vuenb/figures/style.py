"""What all figures have in common: the page, the type, and a graph set up in a theme."""

import math
from typing import NamedTuple

import graphviz

from vuenb.figures import adaptive_svg
from vuenb.figures.choices import choose
from vuenb.figures.labels import SIZE, SMALL, Line, Span, label, typed
from vuenb.figures.palette import THEMES, Theme
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem
from vuenb.wording import counted

PAGE_WIDTH = 670.0  # Points. With its padding, that is 920 CSS pixels: a notebook on a laptop.
# The first three have letters of one width, so a viewer's choice among them moves nothing.
FONT = "DejaVu Sans Mono,Menlo,Lucida Console,Noto Sans Mono CJK SC,monospace"

_MOST_WARNINGS = 5


class WayLooks(NamedTuple):
    ink: str  # Of its words.
    edge: dict[str, str]


def theme_named(name: str) -> Theme:
    return THEMES[choose("theme", name, THEMES)]


def new_digraph(
    theme: Theme, kind: type[graphviz.Digraph] = graphviz.Digraph, /, **graph_attributes: str
) -> graphviz.Digraph:
    """Its background is opaque, so that it can be read on a page of any colour."""
    text = {"fontname": FONT, "fontsize": f"{SIZE:g}", "fontcolor": theme.text}
    small_text = {**text, "fontsize": f"{SMALL:g}"}
    if theme is THEMES["auto"]:
        graph_attributes["comment"] = adaptive_svg.CLASS
    return kind(
        graph_attr={
            **small_text,
            "bgcolor": theme.background,
            "pad": "0.14",
            "margin": "0",
            "nodesep": "0.14",
            "ranksep": "0.3",
            "labeljust": "l",
            "outputorder": "edgesfirst",
            **graph_attributes,
        },
        node_attr={
            **text,
            "shape": "box",
            "style": "rounded,filled",
            "color": theme.line,
            "fillcolor": theme.background,
            "penwidth": "0.8",
            "margin": "0.09,0.035",
            "width": "0.1",
            "height": "0.1",
        },
        edge_attr={**small_text, "color": theme.line, "arrowsize": "0.6"},
    )


def note(text: str, color: str) -> Line:
    """A line of small print, in our own words."""
    return [Span(text, color, size=SMALL)]


def lit(theme: Theme) -> dict[str, str]:
    """The looks of a box that is picked out. Its heavy outline says so in print."""
    ink, fill = theme.orange
    return {"color": ink, "fillcolor": fill, "penwidth": "2.6", "class": "highlighted"}


def way_looks(count: int | None, theme: Theme) -> WayLooks:
    """An arrow of a chart, by how often a template took it. None is for no template."""
    if count is None:
        return WayLooks(theme.muted, {"color": theme.muted})
    if not count:
        return WayLooks(theme.muted, {"color": theme.line, "style": "dashed", "penwidth": "0.7"})
    weight = f"{min(2.6, 1.2 + math.log10(count) / 2):.1f}"
    return WayLooks(theme.blue.ink, {"color": theme.blue.ink, "penwidth": weight})


def warning_notes(problems: list[Problem], text: str, places: Places, theme: Theme) -> list[Line]:
    if not problems:
        return []
    notes = []
    for problem in problems[:_MOST_WARNINGS]:
        line, column = places.position(problem.start)
        about = typed(text[problem.start : problem.end], theme, theme.muted, size=SMALL)
        notes.append(note(f"⚠ {problem.code} at {line}:{column}: ", theme.red.ink) + about)
    if len(problems) > _MOST_WARNINGS:
        rest = counted(len(problems) - _MOST_WARNINGS, "more warning")
        notes.append(note(f"⚠ and {rest}", theme.red.ink))
    return notes


def add_caption(digraph: graphviz.Digraph, lines: list[Line]) -> None:
    if lines:
        digraph.graph_attr["label"] = label(note(" ", ""), *lines, size=SMALL)
