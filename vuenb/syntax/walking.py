"""Walks the whole tree, with the v-else branches and scoped slots that `children` leaves out."""

from typing import NamedTuple

from vuenb.syntax.nodes import Element, Node


class Visit(NamedTuple):
    node: Node
    parent: Element | None  # What it hangs from. A branch hangs from its v-if.
    depth: int
    relation: str  # root, child, branch or slot
    label: str | None  # A branch's condition, or a slot's name as code.


def walk(roots: list[Node]) -> list[Visit]:
    """Depth first: an element, its children and slots in source order, then its branches."""
    visits: list[Visit] = []
    pending = [Visit(root, None, 0, "root", None) for root in reversed(roots)]
    while pending:
        visit = pending.pop()
        visits.append(visit)
        node = visit.node
        if isinstance(node, Element):
            pending.extend(reversed(_beneath(node, visit.depth + 1)))
    return visits


def _beneath(element: Element, depth: int) -> list[Visit]:
    visits = [Visit(child, element, depth, "child", None) for child in element.children]
    if element.scoped_slots is not None:
        for name, slot in element.scoped_slots.items():
            visits.append(Visit(slot, element, depth, "slot", name))
        visits.sort(key=_start)
    branches = element.branches or []
    return visits + [Visit(b.block, element, depth, "branch", b.condition) for b in branches]


def _start(visit: Visit) -> int:
    return visit.node.start
