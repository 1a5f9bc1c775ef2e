"""`Diff`: what differs between two parses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from vuenb.figures.choices import suggests_options
from vuenb.results.node_pairs import pair_nodes
from vuenb.results.reprs import diff_card
from vuenb.results.template import Template
from vuenb.syntax.nodes import Element, Leaf, Node

if TYPE_CHECKING:
    from vuenb.figures.choices import Detail, Direction, ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.results.trace import Step
    from vuenb.results.warning import TemplateWarning
    from vuenb.syntax.walking import Visit


class Change(NamedTuple):
    """`fields` names what differs in a changed node: keys of Vue's AST, or "parent"."""

    kind: str  # added, removed or changed
    before: Node | None
    after: Node | None
    fields: tuple[str, ...] = ()


class Parting(NamedTuple):
    """The first steps that differ. A trace that has ended by then has None."""

    a: Step | None
    b: Step | None


class Diff:
    """False when the two parses took the same steps to the same tree and warnings."""

    def __init__(self, a: Template, b: Template) -> None:
        self.a = a
        self.b = b

    def __bool__(self) -> bool:
        return self.parting is not None or bool(self.changes)

    @cached_property
    def parting(self) -> Parting | None:
        """Where the traces part; None if they are alike, as when only the tree builder differs."""
        if self.a.steps.is_same_as(self.b.steps):
            return None
        for index, (ours, theirs) in enumerate(zip_longest(_events(self.a), _events(self.b))):
            if ours != theirs:
                return Parting(
                    None if ours is None else self.a.trace[index],
                    None if theirs is None else self.b.trace[index],
                )
        return None

    @property
    def step(self) -> int | None:
        """The index of the first step that differs."""
        step = self.parting and (self.parting.a or self.parting.b)
        return None if step is None else step.index

    @cached_property
    def pairs(self) -> list[tuple[Visit | None, Visit | None]]:
        """Both trees side by side, in order. A node without a counterpart has None beside it."""
        return pair_nodes(self.a, self.b)

    @cached_property
    def changes(self) -> list[Change]:
        """The nodes that were added, removed or changed, in the trees' order."""
        counterparts = {id(old.node): new.node for old, new in self.pairs if old and new}
        is_vue_2 = not (self.a.in_force.dialect.tokenizer or self.b.in_force.dialect.tokenizer)
        old_fields = self.a.parse.fields if is_vue_2 else _as_written
        new_fields = self.b.parse.fields if is_vue_2 else _as_written
        changes = []
        for old, new in self.pairs:
            if old is None or new is None:
                kind = "added" if old is None else "removed"
                changes.append(Change(kind, old and old.node, new and new.node))
                continue
            fields = _differing(old_fields(old.node), new_fields(new.node))
            parent = old.parent and counterparts.get(id(old.parent), old.parent)
            if parent is not new.parent or old.relation != new.relation:
                fields = ("parent", *fields)
            if fields:
                changes.append(Change("changed", old.node, new.node, fields))
        return changes

    @property
    def added_warnings(self) -> list[TemplateWarning]:
        """Those that only `b` has."""
        return _only_in(self.b, self.a)

    @property
    def removed_warnings(self) -> list[TemplateWarning]:
        """Those that only `a` has."""
        return _only_in(self.a, self.b)

    @suggests_options
    def graph(
        self,
        *,
        detail: Detail = "attributes",
        direction: Direction = "auto",
        depth: int | None = None,
        spaces: bool | None = None,
        max_nodes: int | None = 100,
        headings: tuple[str, str] | None = None,
        theme: ThemeName = "light",
    ) -> Figure:
        """Both trees, drawn with their changes marked. The options are as in `Template.graph`.

        headings: what to write over the trees. By default, what tells the two parses apart.
        """
        from vuenb.figures.tree_figure import View
        from vuenb.results.drawings import diff_figure

        return diff_figure(self, View(detail, direction, depth, spaces, max_nodes, theme), headings)

    def __reduce__(self) -> tuple[Any, ...]:
        return Diff, (self.a, self.b)

    def __repr__(self) -> str:
        return diff_card.diff_text(self)

    def _repr_html_(self) -> str:
        return diff_card.diff_html(self)


def _events(template: Template) -> Iterator[object]:
    return map(template.steps.event, template.trace.indices)


def _as_written(node: Node) -> dict[str, Any]:
    """What Vue 2's tree and Vue 3's have in common."""
    if isinstance(node, Element):
        return {"tag": node.tag, "attrsMap": {a.name: a.value for a in node.attributes}}
    assert isinstance(node, Leaf)
    return {"type": type(node), "text": node.text}


def _differing(old: dict[str, Any], new: dict[str, Any]) -> tuple[str, ...]:
    if old == new:
        return ()
    # Only from 2.6 does an element have a rawAttrsMap, mostly empty; that alone is no change.
    return tuple(key for key in old | new if old.get(key, {}) != new.get(key, {}))


def _only_in(ours: Template, theirs: Template) -> list[TemplateWarning]:
    same_text = ours.text == theirs.text

    def key(warning: TemplateWarning) -> object:
        return warning if same_text else warning.message

    unmatched = Counter(map(key, theirs.warnings))
    only = []
    for warning in ours.warnings:
        unmatched[key(warning)] -= 1
        if unmatched[key(warning)] < 0:
            only.append(warning)
    return only
