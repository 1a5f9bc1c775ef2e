"""What goes on inside some steps: the builder's acts, the variables, and each pattern's path.

It costs far more for each step than the rest, so it is made for a stretch of the trace at a time.
`assets/inside.js` reads it.
"""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from vuenb.errors import LimitError
from vuenb.figures.pass_figure import field_rows
from vuenb.results.pattern import pattern
from vuenb.results.player.flow_data import flowchart_data, machine_data
from vuenb.results.player.packing import Json, numbering
from vuenb.results.player.step_details import PatternList
from vuenb.results.player.tree_history import TreeHistory
from vuenb.results.player.variable_text import variable_text
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.trace import Step
from vuenb.syntax.trace.traffic import box_at
from vuenb.syntax.trace.transitions import stay_at

if TYPE_CHECKING:
    from vuenb.results.player.scope import Scope
    from vuenb.syntax.nodes import Node
    from vuenb.syntax.trace.journal import Act, Fields

_LONGEST_FIELD = 160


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
        self._latest_fields: dict[Node | None, Fields] = {}
        self._steps: list[tuple[object, ...]] = []

    def add(self, step: int) -> None:
        deep, template = self._deep, self._template
        own = deep.from_plain(step)
        acts = [self._act(index) for index in range(own + 1, deep.from_plain(step + 1))]
        box = stay_at(deep.plain, step) if self._has_states else (box_at(deep.plain, step), None)
        path = self._path(Step(template, step))
        self._steps.append((self._variables(own), path, self._shared[box], acts))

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
        return (
            shared[act.site[:4]],
            (act.start, act.end, -1 if top is None else top.index, self._history.row(act.node)),
            shared[step.explanation],
            self._variables(index),
            self._fields(step, act),
            act.match and (self._patterns.number(step), self._deep.group_spans(index)),
            self._path(step),
        )

    def _variables(self, index: int) -> list[int]:
        live = self._deep.variables(index).items()
        return [self._shared[name, variable_text(value, self._scope)] for name, value in live]

    def _fields(self, step: Step, act: Act) -> list[int]:
        """The node's, as key, item and sign. A match leaves them as they last were."""
        before, after = act.before, act.after | (step.changes or {})
        if not after:
            before = after = self._latest_fields.get(act.node, {})
        elif act.heading is None:
            self._latest_fields[act.node] = act.after
        old, new = field_rows(before), field_rows(after)
        keys = [key for key, _ in (*new, *old)]
        signed = [(*row, "−") for row in old if row not in new and row.item != "[]"]
        signed += [(*row, "" if row in old else "+") for row in new if row.item != "[]"]
        rows = [] if act.heading is None else [("", act.heading, "")]
        signed.sort(key=lambda row: keys.index(row[0]))
        for (key, sign), same in groupby(signed, itemgetter(0, 2)):
            items = [item for _, item, _ in same]  # Only news gets a row for each.
            rows += [(key, item, sign) for item in (items if sign else [", ".join(items)])]
        return [self._shared[key, excerpt(item, _LONGEST_FIELD), sign] for key, item, sign in rows]

    def _path(self, step: Step) -> tuple[int, int] | None:
        """The runs that a pattern passed with why it failed, and where in the source, or -1."""
        if step.kind != "regex":
            return None
        try:
            attempt = pattern(step)
        except LimitError:
            return None
        refusal = attempt.refusal
        if refusal is None:
            return self._shared[attempt.path, None], -1
        offset = -1 if step.is_deep else refusal["offset"]
        if offset >= self._scope.end and refusal["character"]:
            return None
        return self._shared[attempt.path, attempt.explanation], offset


def inside(scope: Scope, steps: range) -> Json:
    made = Inside(scope, steps)
    for step in steps:
        made.add(step)
    return made.json()
