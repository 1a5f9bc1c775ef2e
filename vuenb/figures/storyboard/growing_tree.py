"""Plays the history of a tree forward, which gives it at any number of steps for one parse."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from vuenb.syntax.nodes import Element, Node, Text
from vuenb.syntax.trace.journal import Change
from vuenb.syntax.walking import Visit


class Row(NamedTuple):
    """A node as it stands. The node itself is the finished tree's."""

    visit: Visit
    text: str | None  # Vue 3 adds to a text, and condenses it later.
    is_open: bool
    is_dropped: bool
    in_dropped: bool


class GrowingTree:
    """As in the figure of a tree, a dropped element stays where it was and a dropped text goes."""

    def __init__(self, history: list[Change]) -> None:
        self._history = history
        self._played = 0
        self._places: dict[Node, Change] = {}
        self._beneath: defaultdict[Element | None, list[Change]] = defaultdict(list)
        self._texts: dict[Node, str] = {}
        self._open: set[Node] = set()
        self._dropped: dict[Node, None] = {}

    def play_to(self, step: int) -> list[Change]:
        """Up to and with that step of the deep trace. Returns what changed since the last call."""
        first = self._played
        while self._played < len(self._history) and self._history[self._played].step <= step:
            self._apply(self._history[self._played])
            self._played += 1
        return self._history[first : self._played]

    def __len__(self) -> int:
        return len(self._places)

    def rows(self, most: int | None = None) -> list[Row]:
        """In the order of `walk`. With `most`, only the last ones, at no cost for the others."""
        return list(islice(self._backward(), most))[::-1]

    def _backward(self) -> Iterator[Row]:
        path: list[Row] = []
        pending = [reversed(self._beneath[None])]
        while pending:
            place = next(pending[-1], None)
            if place is None:
                pending.pop()
                yield from path[-1:]
                del path[-1:]
                continue
            row = self._row(place, path)
            if isinstance(place.node, Element):
                path.append(row)
                pending.append(reversed(self._beneath[place.node]))
            else:
                yield row

    def _row(self, place: Change, path: list[Row]) -> Row:
        node, relation = place.node, place.relation
        if relation == "waiting":
            relation = "child" if path else "root"
        return Row(
            Visit(node, place.parent, len(path), relation, place.label),
            self._texts.get(node),
            node in self._open,
            node in self._dropped,
            bool(path) and (path[-1].is_dropped or path[-1].in_dropped),
        )

    def _apply(self, change: Change) -> None:
        node, content = change.node, (change.fields or {}).get("content")
        match change.what:
            case "appears" if isinstance(node, Element):
                self._forget_original(node)
                self._open.add(node)
                self._place(change)
            case "appears" | "moves":
                self._place(change)
            case "gains" if isinstance(node, Text) and content is not None:
                self._texts[node] = content
            case "grows" if content is not None:
                self._texts[node] += content
            case "closes":
                self._open.discard(node)
            case "drops" if isinstance(node, Element):
                self._dropped[node] = None
                self._place(self._places[node]._replace(relation="waiting", label=None))
            case "drops":
                self._remove(node)

    def _forget_original(self, element: Element) -> None:
        """Vue 2 replaces an `<input :type v-model>` with copies, so that loses nothing."""
        last = next(reversed(self._dropped), None)
        if isinstance(last, Element) and last.source is element.source and element.tag == last.tag:
            self._remove(last)

    def _place(self, change: Change) -> None:
        self._remove(change.node)
        self._places[change.node] = change
        insort(self._beneath[change.parent], change, key=_order)

    def _remove(self, node: Node) -> None:
        if (place := self._places.pop(node, None)) is not None:
            siblings = self._beneath[place.parent]
            at = bisect_right(siblings, _order(place), key=_order) - 1
            while siblings[at] is not place:  # Made-up elements start where another does.
                at -= 1
            del siblings[at]


def _order(place: Change) -> tuple[bool, int]:
    return place.relation == "branch", place.node.tree_start
