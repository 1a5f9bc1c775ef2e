"""How each node stands during some steps. `assets/inside.js` reads it."""

from collections import defaultdict
from typing import NamedTuple

from vuenb.results.player.packing import Json
from vuenb.results.player.scope import Scope
from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import excerpt
from vuenb.syntax.nodes import Element, Node, Text
from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.journal import Change
from vuenb.syntax.walking import Visit

_LONGEST_TEXT = 60


class _Standing(NamedTuple):
    visit: Visit
    is_open: bool
    is_dropped: bool = False
    text: str | None = None  # The start of a text's content, if that has been noted.


class TreeHistory:
    """A node that the finished tree has lost gets a row after those that the player has."""

    def __init__(self, scope: Scope, deep: DeepSteps, steps: range) -> None:
        self._scope = scope
        self._deep = deep
        first, stop = deep.from_plain(steps.start), deep.from_plain(steps.stop)
        changes: dict[Node, list[Change]] = defaultdict(list)
        for change in deep.history:
            changes[change.node].append(change)
        self._changes = {
            node: own
            for node, own in changes.items()
            if own[0].step < stop and own[-1].step >= first
        }
        lost = [node for node in self._changes if scope.row(node) < 0 and scope.has_whole(node)]
        lost.sort(key=lambda node: node.start)
        self._lost = {node: row for row, node in enumerate(lost, scope.row_count)}

    def row(self, node: Node | None) -> int:
        return self._lost[node] if node in self._lost else self._scope.row(node)

    def json(self) -> Json:
        rows = {node: self.row(node) for node in self._changes}
        return {
            "lost": [(0, n.start, n.end, n.step, tree_lines.node_label(n)) for n in self._lost],
            "history": [(row, self._of(node)) for node, row in rows.items() if row >= 0],
        }

    def _of(self, node: Node) -> list[tuple[object, ...]]:
        """Each change that shows: its moment, the parent's row, the label and three flags."""
        entries: list[tuple[object, ...]] = []
        standing = _Standing(Visit(node, None, 0, "", None), isinstance(node, Element))
        for change in self._changes[node]:
            before, standing = standing, _after(standing, change)
            if standing != before:
                step, visit = self._deep.to_plain(change.step), standing.visit
                moment = step, change.step - self._deep.from_plain(step)
                flags = standing.is_open, visit.relation == "waiting", standing.is_dropped
                entries.append((moment, self.row(visit.parent), self._label(standing), *flags))
        return entries

    def _label(self, standing: _Standing) -> list[tree_lines.Piece] | None:
        if not self._scope.has_whole(standing.visit.node):
            return None
        if standing.text is None:
            return tree_lines.label(standing.visit)
        return [(f'"{excerpt(standing.text, _LONGEST_TEXT)}"', "grey")]


def _after(standing: _Standing, change: Change) -> _Standing:
    if change.what in ("appears", "moves"):
        visit = Visit(change.node, change.parent, 0, change.relation, change.label)
        return standing._replace(visit=visit)
    if change.what == "closes":
        return standing._replace(is_open=False)
    if change.what == "drops":
        return standing._replace(is_dropped=True)
    content = (change.fields or {}).get("content")
    if not isinstance(change.node, Text) or content is None:
        return standing
    earlier = (standing.text or "") if change.what == "grows" else ""
    return standing._replace(text=(earlier + content)[: _LONGEST_TEXT + 1])
