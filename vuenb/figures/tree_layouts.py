"""Arranges trees of boxes: downward or to the right by Graphviz's dot, or as an outline."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import graphviz

from vuenb.figures.boxes import Box
from vuenb.figures.canvas import Canvas
from vuenb.figures.choices import DIRECTIONS, choose
from vuenb.figures.labels import SIZE, SMALL, Line, Span, height, label, width
from vuenb.figures.palette import Theme
from vuenb.figures.style import PAGE_WIDTH, new_digraph, note

_GRAPHVIZ_NAMES = {"TB": "down", "LR": "right"}
_PADDING = 13.0  # Left and right of a box's text, together.
_SIBLING_GAP = 11.0
_LONGEST_LINE = 520.0
_PANEL_GAP = 32.0
_GAP = note(" ", "")


class Panel(NamedTuple):
    boxes: list[Box]
    heading: Line


def settle(direction: str, panels: list[Panel]) -> str:
    """Checks the direction, and makes "auto" one that fits the page."""
    direction = choose("direction", _GRAPHVIZ_NAMES.get(direction, direction), DIRECTIONS)
    if direction != "auto":
        return direction
    needed = sum(_width_down(panel) + _PANEL_GAP for panel in panels)
    return "down" if needed <= PAGE_WIDTH else "outline"


def arrange(panels: list[Panel], direction: str, theme: Theme) -> graphviz.Digraph:
    if direction == "outline":
        return _outline(panels, theme)
    digraph = new_digraph(theme, rankdir="TB" if direction == "down" else "LR", splines="polyline")
    digraph.edge_attr["arrowhead"] = "none"
    digraph.edge_attr.update(
        {"tailport": "s", "headport": "n"}
        if direction == "down"
        else {"tailport": "e", "headport": "w"}
    )
    extent = _height if direction == "down" else _width
    if len(panels) == 1:
        _add_tree(digraph, panels[0].boxes, "n", extent)
        return digraph
    for number, (boxes, heading) in enumerate(panels):
        with digraph.subgraph(name=f"cluster{number}", edge_attr=digraph.edge_attr) as cluster:
            cluster.attr(label=label(heading), labelloc="t", margin="12", peripheries="0")
            cluster.attr(labeljust="c", fontsize=f"{SIZE:g}")
            _add_tree(cluster, boxes, f"p{number}n", extent)
    return digraph


def _add_tree(
    digraph: graphviz.Digraph, boxes: list[Box], prefix: str, extent: Callable[[Box], float]
) -> None:
    extents = defaultdict(list)
    for box in boxes:
        extents[box.depth].append(extent(box))
    bent_depths = {box.depth for box in boxes if box.edge_label}
    bent_depths |= {depth for depth, row in extents.items() if depth and max(row) - min(row) > 20}
    only_children = _only_children(boxes)
    path: list[str] = []
    for number, box in enumerate(boxes):
        name = f"{prefix}{number}"
        path[box.depth :] = [name]
        digraph.node(name, label(*box.lines), ordering="out", **box.attributes)
        edge = {**box.edge_attributes, **({"weight": "20"} if number in only_children else {})}
        if box.depth in bent_depths:
            # The edges fan out first and then run side by side, so that none crosses a label
            # or has to find its way round a larger neighbour.
            bend = f"{name}bend"
            words = label(_GAP + box.edge_label, size=SMALL) if box.edge_label else None
            ink = box.edge_attributes.get("color", digraph.edge_attr["color"])
            digraph.node(bend, "", shape="point", width="0.016", penwidth="0", fillcolor=ink)
            digraph.edge(path[-2], bend, headport="c", headclip="false", **edge)
            straight = {"tailport": "c", "tailclip": "false", "weight": "100"}
            digraph.edge(bend, name, words, **straight, **box.edge_attributes)
        elif box.depth:
            digraph.edge(path[-2], name, **edge)


def _only_children(boxes: list[Box]) -> set[int]:
    """Their edges should run straight."""
    children = defaultdict(list)
    path: list[int] = []
    for number, box in enumerate(boxes):
        path[box.depth :] = [number]
        if box.depth:
            children[path[-2]].append(number)
    return {numbers[0] for numbers in children.values() if len(numbers) == 1}


def _width_down(panel: Panel) -> float:
    """As if no subtree could tuck in under another, which makes it an estimate from above."""
    beneath: defaultdict[int, float] = defaultdict(float)
    for box in reversed(panel.boxes):
        # A label hangs to the right of its edge.
        own = _width(box) / 2 + max(_width(box) / 2, width(box.edge_label) + 8) + _SIBLING_GAP
        beneath[box.depth] += max(own, beneath.pop(box.depth + 1, 0))
    return max(beneath[0], width(panel.heading))


def _width(box: Box) -> float:
    return max(map(width, box.lines)) + _PADDING


def _height(box: Box) -> float:
    return sum(map(height, box.lines)) + 5


def _outline(panels: list[Panel], theme: Theme) -> graphviz.Digraph:
    """A row for each box, indented by its depth: however large the tree, it only grows longer."""
    canvas = Canvas(theme)
    room = (PAGE_WIDTH + _PANEL_GAP) / len(panels) - _PANEL_GAP
    below_roots = (box for panel in panels for box in panel.boxes if box.depth)
    indent = max(6, min([24, *((room - _width(box)) / box.depth for box in below_roots)]))
    left = 0.0
    for boxes, heading in panels:
        if heading:
            canvas.text(left, -16, heading)
        flowed = [_run_on(box, min(_LONGEST_LINE, room - box.depth * indent)) for box in boxes]
        right = _add_outline(canvas, flowed, left, indent)
        left = max(right, left + width(heading)) + _PANEL_GAP
    return canvas.digraph


def _run_on(box: Box, room: float) -> Box:
    """Joins short lines, as the source would, since an outline has width to spare."""
    if not box.runs_on:
        return box
    lines = box.lines[:1]
    for line in box.lines[1:]:
        joined = [*lines[-1], Span(" "), *line]
        if width(joined) + _PADDING <= room:
            lines[-1] = joined
        else:
            lines.append([Span("  "), *line])
    return replace(box, lines=lines)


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
            canvas.edge(parent, name, (stem, top), (stem, y + 9), (x, y + 9), arrow=False, **edge)
            path[box.depth - 1] = parent, y + 9
        path[box.depth :] = [(name, y + h - 3)]
        y, right = y + h + 5, max(right, x + w)
    return right
