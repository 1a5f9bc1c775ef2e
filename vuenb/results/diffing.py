"""`Diff`: what differs between two parses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from vuenb.figures.choices import suggests_options
from vuenb.results.compiled import compile
from vuenb.results.node_pairs import Match, match_units, pair_nodes
from vuenb.results.problems import all_problems
from vuenb.results.reprs import diff_card
from vuenb.results.template import Template
from vuenb.results.units import Unit
from vuenb.results.version_changes import differing_across
from vuenb.results.warning import TemplateWarning, describe
from vuenb.syntax.nodes import Node
from vuenb.syntax.vue3.plain_fields import plain_fields

if TYPE_CHECKING:
    from vuenb.figures.choices import Detail, Direction, ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.results.trace import Step
    from vuenb.syntax.walking import Visit


class Change(NamedTuple):
    """`fields` names what differs in a changed node: keys of Vue's AST, or "parent".

    Between Vue 2 and 3, whose ASTs share no keys, it has the names in `version_changes.py`.
    """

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
        self.is_across = a.in_force.dialect.tokenizer != b.in_force.dialect.tokenizer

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
        return list(pair_nodes(self.matched))

    @cached_property
    def matched(self) -> list[Match]:
        """The same, with the nodes that Vue made of one thing held together."""
        return match_units(self.a, self.b)

    @cached_property
    def changes(self) -> list[Change]:
        """The nodes that were added, removed or changed, in the trees' order."""
        counterparts = {old.visit.node: new.visit.node for old, new in self.matched if old and new}
        changes = []
        for old, new in self.matched:
            if old is None or new is None:
                kind = "added" if old is None else "removed"
                changes.append(Change(kind, old and old.visit.node, new and new.visit.node))
                continue
            fields = self._differing(old, new)
            parent = old.parent and counterparts.get(old.parent, old.parent)
            if parent is not new.parent or old.relation != new.relation:
                fields = ("parent", *fields)
            if fields:
                changes.append(Change("changed", old.visit.node, new.visit.node, fields))
        return changes

    def _differing(self, old: Unit, new: Unit) -> tuple[str, ...]:
        is_vue_3 = self.a.in_force.dialect.tokenizer
        if self.is_across:
            return differing_across(new, old) if is_vue_3 else differing_across(old, new)
        ours, theirs = self.a.parse.fields(old.visit.node), self.b.parse.fields(new.visit.node)
        if is_vue_3 and ours != theirs:
            ours, theirs = plain_fields(ours), plain_fields(theirs)
        if ours == theirs:
            return ()
        # Only from 2.6 does an element have a rawAttrsMap, mostly empty; that alone is no change.
        return tuple(key for key in ours | theirs if ours.get(key, {}) != theirs.get(key, {}))

    @property
    def added_warnings(self) -> list[TemplateWarning]:
        """The warnings that only `b` has."""
        return self._only_in(self.b, self.a)

    @property
    def removed_warnings(self) -> list[TemplateWarning]:
        """The warnings that only `a` has."""
        return self._only_in(self.a, self.b)

    def _only_in(self, one: Template, other: Template) -> list[TemplateWarning]:
        ours = _warnings(one)
        if not ours:
            return []
        theirs = _warnings(other)
        if self.is_across and not other.in_force.dialect.tokenizer:
            compiled = compile(other, deindent=False)  # Vue 2 finds some of them only here.
            theirs = compiled.warnings + compiled.syntax_errors
        same_text = self.a.text == self.b.text

        def key(warning: TemplateWarning) -> object:
            if self.is_across:  # Each has its own words and place for one fault.
                return warning.code
            return warning if same_text else warning.message

        unmatched = Counter(map(key, theirs))
        only = []
        for warning in ours:
            unmatched[key(warning)] -= 1
            if unmatched[key(warning)] < 0:
                only.append(warning)
        return only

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


def _warnings(template: Template) -> list[TemplateWarning]:
    return [describe(problem, template.places) for problem in all_problems(template)]


def _events(template: Template) -> Iterator[object]:
    return map(template.steps.event, template.trace.indices)
