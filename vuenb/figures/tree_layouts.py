"""Arranges trees of boxes: downward or to the right by Graphviz's dot, or as an outline."""

from collections import defaultdict
from collections.abc import Callable
from operator import attrgetter

import graphviz

from vuenb.figures.boxes import Box, Panel
from vuenb.figures.choices import DIRECTIONS, choose
from vuenb.figures.labels import SIZE, SMALL, label, width
from vuenb.figures.outline import PANEL_GAP, outline
from vuenb.figures.palette import Theme
from vuenb.figures.style import PAGE_WIDTH, new_digraph, note

_GRAPHVIZ_NAMES = {"TB": "down", "LR": "right"}
_SIBLING_GAP = 11.0
_GAP = note(" ", "")


def settle(direction: str, panels: list[Panel]) -> str:
    """Checks the direction, and makes "auto" one that fits the page."""
    direction = choose("direction", _GRAPHVIZ_NAMES.get(direction, direction), DIRECTIONS)
    if direction != "auto":
        return direction
    needed = sum(_width_down(panel) + PANEL_GAP for panel in panels)
    return "down" if needed <= PAGE_WIDTH else "outline"


def arrange(panels: list[Panel], direction: str, theme: Theme) -> graphviz.Digraph:
    if direction == "outline":
        return outline(panels, theme)
    digraph = new_digraph(theme, rankdir="TB" if direction == "down" else "LR", splines="polyline")
    digraph.edge_attr["arrowhead"] = "none"
    digraph.edge_attr.update(
        {"tailport": "s", "headport": "n"}
        if direction == "down"
        else {"tailport": "e", "headport": "w"}
    )
    extent = attrgetter("height" if direction == "down" else "width")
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
        own = box.width / 2 + max(box.width / 2, width(box.edge_label) + 8) + _SIBLING_GAP
        beneath[box.depth] += max(own, beneath.pop(box.depth + 1, 0))
    return max(beneath[0], width(panel.heading))
