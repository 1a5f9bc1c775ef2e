"""Trees as outlines: a row for each box, indented by depth, so that they grow only longer."""

from dataclasses import replace
from itertools import accumulate

import graphviz

from vuenb.figures.boxes import PADDING, Box, Panel
from vuenb.figures.canvas import Canvas
from vuenb.figures.labels import SMALL, Span, label, width
from vuenb.figures.palette import Theme
from vuenb.figures.style import PAGE_WIDTH

PANEL_GAP = 32.0

_LONGEST_LINE = 520.0
_HANGING = [Span("  ")]
_LABEL_HEIGHT = 12.0
_ROW_GAP = 5.0


def outline(panels: list[Panel], theme: Theme) -> graphviz.Digraph:
    canvas = Canvas(theme)
    room = (PAGE_WIDTH + PANEL_GAP) / len(panels) - PANEL_GAP
    below_roots = (box for panel in panels for box in panel.boxes if box.depth)
    indent = max(6, min([24, *((room - _widest(box)) / box.depth for box in below_roots)]))
    columns = [
        [run_on(box, min(_LONGEST_LINE, room - box.depth * indent)) for box in panel.boxes]
        for panel in panels
    ]
    left = 0.0
    for (_, heading), boxes, tops in zip(panels, columns, _tops(columns), strict=True):
        if heading:
            canvas.text(left, -16, heading)
        right = add_outline(canvas, boxes, tops, left, indent)
        left = max(right, left + width(heading)) + PANEL_GAP
    return canvas.digraph


def _widest(box: Box) -> float:
    return max(box.width + width(_HANGING), width(box.edge_label))


def run_on(box: Box, room: float) -> Box:
    """Joins short lines, as the source would, since an outline has width to spare."""
    if not box.runs_on:
        return box
    lines = box.lines[:1]
    for line in box.lines[1:]:
        joined = [*lines[-1], Span(" "), *line]
        if width(joined) + PADDING <= room:
            lines[-1] = joined
        else:
            lines.append(_HANGING + line)
    return replace(box, lines=lines)


def _tops(columns: list[list[Box]]) -> list[list[float]]:
    """Where each row starts. In a diff, a node is level with its counterpart."""
    tops = [list(accumulate(map(row_height, boxes), initial=0.0)) for boxes in columns]
    if len(columns) != 2:
        return tops
    on_right = {box.pair: row for row, box in enumerate(columns[1]) if box.pair is not None}
    gaps = [[0.0] * len(column) for column in tops]
    last, lead = -1, 0.0  # How much further down the left side's rows have been pushed.
    for row, box in enumerate(columns[0]):
        if box.pair in on_right and on_right[box.pair] > last:
            last = on_right[box.pair]
            behind = tops[1][last] - tops[0][row] - lead
            gaps[0][row], gaps[1][last] = max(behind, 0), max(-behind, 0)
            lead += behind
    return [
        [top + pushed for top, pushed in zip(column, accumulate(above), strict=True)]
        for column, above in zip(tops, gaps, strict=True)
    ]


def row_height(box: Box) -> float:
    return box.height + _ROW_GAP + (_LABEL_HEIGHT if box.edge_label else 0)


def add_outline(
    canvas: Canvas, boxes: list[Box], tops: list[float], left: float, indent: float
) -> float:
    """Returns how far to the right it reaches. The first box need not be a root."""
    right = left
    path: list[tuple[str, float]] = []  # Each ancestor, and how far down its stem has come.
    if boxes and boxes[0].depth:
        path = [(canvas.point(left, tops[0]), tops[0] - 3)] * boxes[0].depth
    for box, y in zip(boxes, tops, strict=False):
        x, label_width = left + box.depth * indent, width(box.edge_label)
        # A colour alone would run up the stem that all the children share.
        edge = dict(box.edge_attributes) if "style" in box.edge_attributes else {}
        if box.edge_label:
            edge["label"] = label(box.edge_label, size=SMALL)
            edge["lp"] = f"{x + 2 + label_width / 2:.1f},{-y - 5:.1f}"
            y += _LABEL_HEIGHT
        name = canvas.box(x, y, box.width, box.height, *box.lines, **box.attributes)
        if box.depth:
            parent, top = path[box.depth - 1]
            stem, level = x - indent + min(9, indent / 2), y + 9
            canvas.edge(parent, name, (stem, top), (stem, level), (x, level), arrow=False, **edge)
            path[box.depth - 1] = parent, level
        path[box.depth :] = [(name, y + box.height - 3)]
        right = max(right, x + box.width, x + label_width)
    return right
