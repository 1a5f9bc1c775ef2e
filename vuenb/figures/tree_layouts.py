"""Arranges trees of boxes: downward or to the right by Graphviz's dot, or as an outline."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import graphviz

from vuenb.figures.boxes import Box, Panel
from vuenb.figures.choices import DIRECTIONS, choose
from vuenb.figures.labels import SMALL, height, label, width
from vuenb.figures.outline import PANEL_GAP, outline
from vuenb.figures.palette import Theme
from vuenb.figures.style import PAGE_WIDTH, new_digraph, note

_GRAPHVIZ_NAMES = {"TB": "down", "LR": "right"}
_PORTS = {"TB": ("s", "n"), "LR": ("e", "w"), "BT": ("n", "s"), "RL": ("w", "e")}
_RANKDIR = re.compile(r"\brankdir=(TB|LR|BT|RL)\b")
_LABEL = re.compile(r"<<table .*</table>>")
_SIBLING_GAP = 11.0
_UNEVEN = 20.0  # A level's boxes differ in size by more than this.
_GAP = note(" ", "")


class _TreeDigraph(graphviz.Digraph):  # type: ignore[misc]
    """Edges join the sides of boxes that face each other, even once `rankdir` is changed."""

    def __iter__(self, subgraph: bool = False) -> Iterator[str]:
        lines = list(super().__iter__(subgraph=subgraph))
        directions = _RANKDIR.findall(_LABEL.sub("", "".join(lines)))
        tail, head = _PORTS[directions[-1] if directions else "TB"]
        after_opening = 2 if self.comment else 1
        lines.insert(after_opening, f"\tedge [headport={head} tailport={tail}]\n")
        return iter(lines)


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
    rankdir = "TB" if direction == "down" else "LR"
    digraph = new_digraph(theme, _TreeDigraph, rankdir=rankdir, splines="polyline")
    digraph.edge_attr["arrowhead"] = "none"
    boxes = [box for panel in panels for box in panel.boxes]
    _square_up([box for box in boxes if not box.runs_on], direction)
    bent = _bent_depths(boxes, direction)
    if len(panels) == 1:
        _keep_in_order(digraph, _add_tree(digraph, boxes, "n", bent))
        return digraph

    # Not as clusters, in which dot turns the order of children round when it goes to the right.
    for prefix, panel in zip("ab", panels, strict=True):
        digraph.node(prefix, label(panel.heading), shape="plain", style="", ordering="out")
        for root in _add_tree(digraph, panel.boxes, prefix, bent):
            digraph.edge(prefix, root, style="invis", weight="20")
    ranks = 2 + max(box.depth for box in boxes) + len(bent)
    _keep_in_order(digraph, ["a", _add_wall(digraph, ranks), "b"])
    return digraph


def _square_up(records: list[Box], direction: str) -> None:
    """dot centres a level's boxes on a line. Lists of fields read better when they start level."""
    tallest: defaultdict[int, float] = defaultdict(float)
    for box in records:
        tallest[box.depth] = max(tallest[box.depth], box.height)
    for box in records:
        box.attributes["margin"] = "0.14,0.08"  # Clear of the round corners.
        if direction == "down":
            # Blank lines, since `labelloc` would set the text against the top edge.
            box.lines += [[]] * int((tallest[box.depth] - box.height) / height([]))
            box.attributes["height"] = f"{tallest[box.depth] / 72:.3f}"


def _bent_depths(boxes: list[Box], direction: str) -> set[int]:
    """Where edges fan out first and then run side by side.

    That way none crosses a label, or has to find its way round a larger neighbour.
    """
    extents = defaultdict(list)
    for box in boxes:
        extents[box.depth].append(box.height if direction == "down" else box.width)
    uneven = {depth for depth, row in extents.items() if depth and max(row) - min(row) > _UNEVEN}
    return uneven | {box.depth for box in boxes if box.edge_label}


def _add_tree(
    digraph: graphviz.Digraph, boxes: list[Box], prefix: str, bent_depths: set[int]
) -> list[str]:
    """Returns the names of the roots."""
    straight_on = _middle_children(boxes, bent_depths)
    path: list[str] = []
    for number, box in enumerate(boxes):
        name = f"{prefix}{number}"
        path[box.depth :] = [name]
        digraph.node(name, label(*box.lines), ordering="out", **box.attributes)
        edge = {**box.edge_attributes, **({"weight": "20"} if number in straight_on else {})}
        if box.depth in bent_depths:
            bend = f"{name}bend"
            words = label(_GAP + box.edge_label, size=SMALL) if box.edge_label else None
            ink = box.edge_attributes.get("color", digraph.edge_attr["color"])
            digraph.node(bend, "", shape="point", width="0.016", penwidth="0", fillcolor=ink)
            digraph.edge(path[-2], bend, headport="c", headclip="false", arrowhead="none", **edge)
            straight = {"tailport": "c", "tailclip": "false", "weight": "100"}
            digraph.edge(bend, name, words, **straight, **box.edge_attributes)
        elif box.depth:
            digraph.edge(path[-2], name, **edge)
    return [f"{prefix}{number}" for number, box in enumerate(boxes) if not box.depth]


def _add_wall(digraph: graphviz.Digraph, ranks: int) -> str:
    """An unseen line that keeps one tree from tucking in under the other. Returns its top."""
    names = [f"wall{rank}" for rank in range(ranks)]
    for name in names:
        digraph.node(name, "", shape="point", width="0.15", style="invis")
    for upper, lower in pairwise(names):
        digraph.edge(upper, lower, style="invis", weight="1000")
    return names[0]


def _keep_in_order(digraph: graphviz.Digraph, names: list[str]) -> None:
    """Left to itself, dot stacks separate trees from the bottom up."""
    for first, second in pairwise(names):
        digraph.edge(first, second, style="invis", minlen="0", headport="c", tailport="c")


def _middle_children(boxes: list[Box], bent_depths: set[int]) -> set[int]:
    """Their edges should run straight. Before a bend, a slight slant would look like a slip."""
    children = defaultdict(list)
    path: list[int] = []
    for number, box in enumerate(boxes):
        path[box.depth :] = [number]
        if box.depth:
            children[path[-2]].append(number)
    return {
        numbers[len(numbers) // 2]
        for numbers in children.values()
        if len(numbers) % 2 or boxes[numbers[0]].depth in bent_depths
    }


def _width_down(panel: Panel) -> float:
    """As if no subtree could tuck in under another, which makes it an estimate from above."""
    beneath: defaultdict[int, float] = defaultdict(float)
    for box in reversed(panel.boxes):
        # A label hangs to the right of its edge.
        own = box.width / 2 + max(box.width / 2, width(box.edge_label) + 8) + _SIBLING_GAP
        beneath[box.depth] += max(own, beneath.pop(box.depth + 1, 0))
    half = width(panel.heading) / 2  # It is centred on the root, which may be at one side.
    return max(beneath[0], half) + half
