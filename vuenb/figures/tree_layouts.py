"""Arranges trees of boxes: downward or to the right by Graphviz's dot, or as an outline."""

from collections import defaultdict
from typing import NamedTuple

import graphviz

from vuenb.figures.boxes import Box
from vuenb.figures.canvas import Canvas
from vuenb.figures.choices import DIRECTIONS, choose
from vuenb.figures.labels import SIZE, SMALL, Line, height, label, width
from vuenb.figures.palette import Theme
from vuenb.figures.style import PAGE_WIDTH, new_digraph, note

_GRAPHVIZ_NAMES = {"TB": "down", "LR": "right"}
_PADDING = 13.0  # Left and right of a box's text, together.
_SIBLING_GAP = 11.0
_RANK_GAP = 26.0
_PANEL_GAP = 32.0
_GAP = note(" ", "")


class Panel(NamedTuple):
    boxes: list[Box]
    heading: Line


def arrange(panels: list[Panel], direction: str, theme: Theme) -> graphviz.Digraph:
    direction = choose("direction", _GRAPHVIZ_NAMES.get(direction, direction), DIRECTIONS)
    if direction == "auto":
        direction = _first_that_fits(panels)
    if direction == "outline":
        return _outline(panels, theme)
    digraph = new_digraph(theme, rankdir="TB" if direction == "down" else "LR", splines="line")
    digraph.edge_attr["arrowhead"] = "none"
    digraph.edge_attr.update(
        {"tailport": "s", "headport": "n"}
        if direction == "down"
        else {"tailport": "e", "headport": "w"}
    )
    if len(panels) == 1:
        _add_tree(digraph, panels[0].boxes, "n")
        return digraph
    for number, (boxes, heading) in enumerate(panels):
        with digraph.subgraph(name=f"cluster{number}") as cluster:
            cluster.attr(label=label(heading), labelloc="t", color=theme.line, margin="12")
            cluster.attr(penwidth="0.6", fontsize=f"{SIZE:g}")
            _add_tree(cluster, boxes, f"p{number}n")
    return digraph


def _add_tree(digraph: graphviz.Digraph, boxes: list[Box], prefix: str) -> None:
    labelled_depths = {box.depth for box in boxes if box.edge_label}
    path: list[str] = []
    for number, box in enumerate(boxes):
        name = f"{prefix}{number}"
        path[box.depth :] = [name]
        digraph.node(name, label(*box.lines), ordering="out", **box.attributes)
        if box.depth in labelled_depths:
            # The edges fan out first and then run side by side, so that none crosses a label.
            bend = f"{name}bend"
            words = label(_GAP + box.edge_label, size=SMALL) if box.edge_label else None
            ink = box.edge_attributes.get("color")
            digraph.node(bend, "", shape="point", width="0.015", height="0.015", color=ink)
            digraph.edge(path[-2], bend, headport="c", headclip="false", **box.edge_attributes)
            straight = {"tailport": "c", "tailclip": "false", "weight": "100"}
            digraph.edge(bend, name, words, **straight, **box.edge_attributes)
        elif box.depth:
            digraph.edge(path[-2], name, **box.edge_attributes)


def _first_that_fits(panels: list[Panel]) -> str:
    if sum(_width_down(panel) + _PANEL_GAP for panel in panels) <= PAGE_WIDTH:
        return "down"
    if len(panels) == 1 and _width_right(panels[0].boxes) <= PAGE_WIDTH:
        return "right"
    return "outline"


def _width_down(panel: Panel) -> float:
    """As if no subtree could tuck in under another, which makes it an estimate from above."""
    beneath: defaultdict[int, float] = defaultdict(float)
    for box in reversed(panel.boxes):
        # A label hangs to the right of its edge.
        own = _width(box) / 2 + max(_width(box) / 2, width(box.edge_label) + 8) + _SIBLING_GAP
        beneath[box.depth] += max(own, beneath.pop(box.depth + 1, 0))
    return max(beneath[0], width(panel.heading))


def _width_right(boxes: list[Box]) -> float:
    widest: defaultdict[tuple[int, str], float] = defaultdict(float)
    for box in boxes:
        edge = width(box.edge_label) + _RANK_GAP + 14 if box.edge_label else 0
        for part, size in ("box", _width(box) + _RANK_GAP + 6), ("edge", edge):
            widest[box.depth, part] = max(widest[box.depth, part], size)
    return sum(widest.values())


def _width(box: Box) -> float:
    return max(map(width, box.lines)) + _PADDING


def _height(box: Box) -> float:
    return sum(map(height, box.lines)) + 5


def _outline(panels: list[Panel], theme: Theme) -> graphviz.Digraph:
    """A row for each box, indented by its depth: however large the tree, it only grows longer."""
    canvas = Canvas(theme)
    canvas.digraph.graph_attr["outputorder"] = "edgesfirst"
    deepest = max((box.depth for panel in panels for box in panel.boxes), default=0)
    indent = min(24, max(6, (PAGE_WIDTH / len(panels) - 260) / (deepest or 1)))
    left = 0.0
    for boxes, heading in panels:
        if heading:
            canvas.text(left, -16, heading)
        right = _add_outline(canvas, boxes, left, indent)
        left = max(right, left + width(heading)) + _PANEL_GAP
    return canvas.digraph


def _add_outline(canvas: Canvas, boxes: list[Box], left: float, indent: float) -> float:
    y, right = 0.0, left
    path: list[tuple[str, float]] = []  # Each ancestor, and how far down its stem has come.
    for box in boxes:
        x, w, h = left + box.depth * indent, _width(box), _height(box)
        # A colour would run up the stem that all the children share.
        edge = dict(box.edge_attributes) if "style" in box.edge_attributes else {}
        if box.edge_label:
            y += 12
            label_width = width(box.edge_label)
            edge.update(
                label=label(box.edge_label, size=SMALL),
                lp=f"{x + 2 + label_width / 2:.1f},{7 - y:.1f}",
            )
            right = max(right, x + label_width)
        name = canvas.box(x, y, w, h, *box.lines, **box.attributes)
        if box.depth:
            parent, top = path[box.depth - 1]
            stem = x - indent + min(9, indent / 2)
            canvas.edge(parent, name, (stem, top), (stem, y + 9), (x, y + 9), **edge)
            path[box.depth - 1] = parent, y + 9
        path[box.depth :] = [(name, y + h - 3)]
        y, right = y + h + 5, max(right, x + w)
    return right
