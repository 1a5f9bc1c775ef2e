"""Chooses which nodes of a large tree to draw, and counts the rest."""

from collections import Counter
from dataclasses import dataclass
from heapq import nsmallest

from vuenb.syntax.nodes import Node
from vuenb.syntax.walking import Visit

_DEEPEST = 40  # Levels that still leave room for a box on the page.
_START_OF_A_LIST = 12


@dataclass
class Fold:
    """Neighbouring subtrees that are left out."""

    depth: int
    count: int = 0
    wanted: int = 0


def worth_drawing(
    visits: list[Visit], depth: int | None, max_nodes: int | None, wanted: set[Node]
) -> set[Node]:
    """The paths to `wanted` nodes first, and then what is nearest the root."""
    if depth is None:
        depth = len(visits) if max_nodes is None else _DEEPEST
    shown = [index for index, visit in enumerate(visits) if visit.depth <= depth]
    if max_nodes is not None and len(shown) > max_nodes:
        on_path = with_ancestors(wanted, visits)
        tails = _tails_of_long_lists(visits, max_nodes) - on_path
        shown = [index for index in shown if visits[index].node not in tails]
        shown = nsmallest(max_nodes, shown, key=_costs(visits, on_path).__getitem__)
    return {visits[index].node for index in shown}


def with_ancestors(nodes: set[Node], visits: list[Visit]) -> set[Node]:
    found = set(nodes)
    for visit in reversed(visits):
        if visit.node in found and visit.parent is not None:
            found.add(visit.parent)
    return found


def fold(visits: list[Visit], kept: set[Node], wanted: set[Node]) -> list[Visit | Fold]:
    rows: list[Visit | Fold] = []
    for visit in visits:
        if visit.node in kept:
            rows.append(visit)
            continue
        last = rows[-1] if rows else None
        if not isinstance(last, Fold) or visit.depth < last.depth:
            rows.append(last := Fold(visit.depth))
        last.count += 1
        last.wanted += visit.node in wanted
    return rows


def _tails_of_long_lists(visits: list[Visit], max_nodes: int) -> set[Node]:
    """Of more siblings than could ever be drawn, the first few say enough."""
    sizes = Counter(visit.parent for visit in visits)
    seen: Counter[Node | None] = Counter()
    tails: set[Node] = set()
    for visit in visits:
        seen[visit.parent] += 1
        is_late = sizes[visit.parent] > max_nodes and seen[visit.parent] > _START_OF_A_LIST
        if is_late or visit.parent in tails:
            tails.add(visit.node)
    return tails


def _costs(visits: list[Visit], on_path: set[Node]) -> list[tuple[bool, int]]:
    """A node costs more than its parent, and each sibling a little more than the one before."""
    costs = []
    latest: list[int] = []  # At each depth, the cost of the last node seen.
    for visit in visits:
        if visit.depth < len(latest):
            cost = latest[visit.depth] + 1
        else:
            cost = latest[-1] + 3 if latest else 0
        latest[visit.depth :] = [cost]
        costs.append((visit.node not in on_path, cost))
    return costs
