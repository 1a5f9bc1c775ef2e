"""Puts the elements that Vue drops back into a walk of its tree, where they were written."""

from collections import defaultdict
from heapq import merge
from typing import NamedTuple

from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.tree import Tree
from vuenb.syntax.walking import Visit, walk


class WholeWalk(NamedTuple):
    visits: list[Visit]
    ghosts: set[Node]  # The dropped elements, and all that is inside them.


def with_ghosts(tree: Tree) -> WholeWalk:
    kept = walk(tree.roots)
    placed = _tags(kept)
    seen = {visit.node for visit in kept}
    beneath: defaultdict[Node | None, list[Visit]] = defaultdict(list)
    dropped: defaultdict[Node | None, list[Visit]] = defaultdict(list)
    ghosts: set[Node] = set()
    inside: list[Visit] = []
    for element in tree.elements:
        if element.source.index not in placed:
            parent, visits = tree.parent(element), walk([element])
            while parent is not None and parent not in seen and parent not in ghosts:
                parent = tree.parent(parent)
            dropped[parent].append(Visit(element, parent, 0, "child" if parent else "root", None))
            inside += visits[1:]
            placed |= _tags(visits)
            ghosts.update(visit.node for visit in visits)
    if not ghosts:
        return WholeWalk(kept, ghosts)

    for visit in kept + inside:
        beneath[visit.parent].append(visit)

    def under(parent: Node | None, depth: int) -> list[Visit]:
        both = merge(beneath[parent], dropped[parent], key=lambda visit: visit.node.start)
        return [visit._replace(depth=depth) for visit in both][::-1]

    visits, pending = [], under(None, 0)
    while pending:
        visits.append(visit := pending.pop())
        pending += under(visit.node, visit.depth + 1)
    return WholeWalk(visits, ghosts)


def _tags(visits: list[Visit]) -> set[int]:
    return {visit.node.source.index for visit in visits if isinstance(visit.node, Element)}
