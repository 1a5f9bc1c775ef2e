"""Runs the Graphviz that is inside pygraphviz, so that no `dot` program is needed."""

import os
import threading
from functools import cache

import pygraphviz

from vuenb.figures.text_widths import fit_runs

_LOCK = threading.Lock()  # Graphviz keeps its state in globals.


def render(dot: str, file_format: str, dpi: float | None = None) -> bytes:
    with _LOCK:
        _load_fonts_quietly()
        drawn = _draw(dot, file_format, dpi)
    return fit_runs(drawn) if file_format == "svg" else drawn


def _draw(dot: str, file_format: str, dpi: float | None = None) -> bytes:
    graph = pygraphviz.AGraph(string=dot)
    try:
        if dpi is not None:
            graph.graph_attr["dpi"] = dpi
        # As an argument, not as `prog`, with which pygraphviz prints a warning for large graphs.
        graph.has_layout = True
        drawn: bytes = graph.draw(format=file_format, args="-Kdot")
        return drawn
    finally:
        graph.close()


@cache
def _load_fonts_quietly() -> None:
    """The bundled Fontconfig complains, once and from C, about a newer system's configuration."""
    standard_error = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
            _draw("digraph { a }", "svg")
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
