"""Reads from a tree's history what hangs from an element, around a step that changes that."""

from typing import NamedTuple

from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.trace.journal import Change


class Family(NamedTuple):
    parent: Element
    before: list[Change]  # What last placed each member, in source order.
    after: list[Change]


def family_changed(history: list[Change], step: int) -> Family | None:
    """The parent and siblings of the first node that the step attaches, moves or drops."""
    before = _places(history, step - 1)
    after = _places(history, step)
    for change in history:
        old, new = before.get(change.node), after.get(change.node)
        place = new or old
        if change.step == step and old is not new and place and place.parent is not None:
            return Family(place.parent, _under(place.parent, before), _under(place.parent, after))
    return None


def _places(history: list[Change], step: int) -> dict[Node, Change]:
    places: dict[Node, Change] = {}
    for change in history:
        if change.step > step:
            break
        if change.what == "drops":
            places.pop(change.node, None)
        elif change.relation not in ("", "waiting"):
            places[change.node] = change
    return places


def _under(parent: Element, places: dict[Node, Change]) -> list[Change]:
    members = [place for place in places.values() if place.parent is parent]
    return sorted(members, key=lambda place: place.node.tree_start)
