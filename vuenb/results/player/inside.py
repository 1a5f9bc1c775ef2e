"""What goes on inside some steps: the builder's acts, the variables, and each pattern's path.

It costs far more for each step than the rest, so it is made for a stretch of the trace at a time.
`assets/inside.js` reads it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from vuenb.results.player.act_fields import ActFields
from vuenb.results.player.flow_data import flowchart_data, machine_data
from vuenb.results.player.packing import Json, numbering
from vuenb.results.player.pattern_paths import PatternPaths
from vuenb.results.player.step_details import PatternList
from vuenb.results.player.tree_history import TreeHistory
from vuenb.results.player.variable_text import VariableRows
from vuenb.results.trace import Step
from vuenb.syntax.trace.traffic import box_at
from vuenb.syntax.trace.transitions import stay_at

if TYPE_CHECKING:
    from vuenb.results.player.scope import Scope


class Inside:
    """`add` each of the steps in turn, then take the `json`. Its numbers index `shared`."""

    def __init__(self, scope: Scope, steps: range) -> None:
        self._scope = scope
        self._template = template = scope.data.template
        self._first = steps.start
        self._deep = template.parse.deep_steps()
        self._has_states = template.in_force.dialect.tokenizer
        self._history = TreeHistory(scope, self._deep, steps)
        self._shared = numbering()
        self._patterns = PatternList()
        self._variables = VariableRows(scope, self._shared)
        self._fields = ActFields(self._shared)
        self._paths = PatternPaths(scope, self._shared)
        self._steps: list[tuple[object, ...]] = []

    def add(self, step: int) -> None:
        deep, template = self._deep, self._template
        own = deep.from_plain(step)
        acts = [self._act(index) for index in range(own + 1, deep.from_plain(step + 1))]
        box = stay_at(deep.plain, step) if self._has_states else (box_at(deep.plain, step), None)
        is_regex = deep.plain.site(step).kind == "regex"
        path = self._paths.of_lexer(Step(template, step)) if is_regex else None
        variables = self._variables.of(deep.variables(own))
        self._steps.append((variables, path, self._shared[box], acts))

    def json(self) -> Json:
        return {
            "first": self._first,
            "steps": self._steps,
            "shared": list(self._shared),
            "patterns": self._patterns.patterns,
            "chart": machine_data() if self._has_states else flowchart_data(),
            **self._history.json(),
        }

    def _act(self, index: int) -> tuple[object, ...] | None:
        """None for one that is about what lies outside the scope."""
        act, scope, shared = self._deep.act(index), self._scope, self._shared
        assert act is not None
        if act.start < scope.start or (act.node is not None and not scope.has_begun(act.node)):
            return None
        if act.other is not None and not scope.may_quote(act.other.tag):
            return None
        step, top = Step(self._template, index, is_deep=True), self._deep.top(index)
        site = act.site
        # Only the slots are not written out yet, and `step.changes` would copy the rest.
        changes = act.changes if act.slots is None else step.changes
        return (
            shared[site.kind, site.function, site.branch, site.name],
            (act.start, act.end, -1 if top is None else top.index, self._history.row(act.node)),
            shared[step.explanation],
            self._variables.of(self._deep.variables(index)),
            self._fields.of(act, changes),
            act.match and (self._patterns.number(step), self._deep.group_spans(index)),
            act.match and self._paths.of_builder(step, act.match),
        )


def inside(scope: Scope, steps: range) -> Json:
    made = Inside(scope, steps)
    for step in steps:
        made.add(step)
    return made.json()
