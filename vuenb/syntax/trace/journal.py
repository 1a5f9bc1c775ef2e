"""What a listener notes while a tree is built again: its acts, and the history of the tree."""

from typing import Any, Final, NamedTuple, final

from mypy_extensions import i64

from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.trace.sites import Site
from vuenb.syntax.trace.steps import Span
from vuenb.syntax.trace.variables import Variables

Fields = dict[str, Any]

_NO_FIELDS: Final[Fields] = {}


class Match(NamedTuple):
    """An attempt of a pattern on `subject`, which `span` and `groups` index."""

    subject: str
    span: Span | None
    groups: list[Span | None]
    groups_in_source: list[Span | None]


class Change(NamedTuple):
    """One entry in the history of a tree. Siblings are in the order of their `start`."""

    step: int  # In the deep trace.
    what: str  # appears, moves, gains, grows, closes or drops
    node: Node
    parent: Element | None = None  # Where it hangs once it appears or moves.
    relation: str = ""  # As in `Visit`, or "waiting" for an element that is not attached yet.
    label: str | None = None
    fields: Fields | None = None  # Those that it gains, or what a text's `content` grows by.


@final
class Act:
    """A step that only the deep trace has."""

    def __init__(self, site: Site, node: Node | None, start: i64, end: i64) -> None:
        self.site: Final = site
        self.node: Final = node
        self.start: Final = start
        self.end: Final = end  # -1 for a match that failed.
        self.index: i64 = 0
        self.is_in_call = True  # Or else it comes after the last hook or callback has returned.
        self.other: Element | None = None  # The parent or the v-if that it is about.
        self.heading: str | None = None  # What `before` and `after` are of, if not the node.
        self.match: Match | None = None
        self.before = _NO_FIELDS  # The node's own fields.
        self.after = _NO_FIELDS
        self.changes: Fields | None = None
        self.slots: dict[str, Element] | None = None  # A change too big to copy until asked for.
        self.variables: Variables = _NO_FIELDS


class Halt(Exception):
    """Leaves a tree as it stands."""


@final
class Journal:
    """Changes are noted first, then the act that made them. It halts after step `last`."""

    def __init__(self, recording: Recording, last: i64 = -1) -> None:
        self.acts: Final[list[Act]] = []
        self.history: Final[list[Change]] = []
        self.variables: Final[list[Variables]] = []  # At each plain step, if it hears of those.
        self._recording: Final = recording
        self._last: Final = last
        self._fields: Final[dict[Node, Fields]] = {}
        self._placed: Final[set[Node]] = set()

    def add(self, act: Act) -> None:
        act.index = self._next_step()
        self.acts.append(act)
        if act.index == self._last:
            raise Halt

    def fields_of(self, node: Node) -> Fields:
        return self._fields.get(node, _NO_FIELDS)

    def write(self, node: Node, fields: Fields, before: Fields | None = None) -> None:
        gained = differing(before or self.fields_of(node), fields)
        self._fields[node] = fields
        if gained:
            self.history.append(Change(self._next_step(), "gains", node, fields=gained))

    def place(
        self, node: Node, parent: Element | None, relation: str, label: str | None = None
    ) -> None:
        what = "moves" if node in self._placed else "appears"
        self._placed.add(node)
        self.history.append(Change(self._next_step(), what, node, parent, relation, label))

    def grow(self, node: Node, piece: str) -> None:
        self.history.append(Change(self._next_step(), "grows", node, fields={"content": piece}))

    def close(self, node: Node) -> None:
        self.history.append(Change(self._next_step(), "closes", node))

    def drop(self, node: Node) -> None:
        self.history.append(Change(self._next_step(), "drops", node))

    def _next_step(self) -> int:
        return int(self._recording.step_count()) + len(self.acts)


def differing(before: Fields, after: Fields) -> Fields:
    changed = [key for key in after if key not in before or before[key] is not after[key]]
    return {key: after[key] for key in changed if key not in before or before[key] != after[key]}
