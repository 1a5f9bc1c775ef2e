"""Hands a step that only the deep trace has to the figure that draws it."""

import textwrap
from itertools import takewhile

from vuenb.figures.figure import Figure
from vuenb.figures.match_figure import Attempt, draw_match
from vuenb.figures.pass_figure import Edit, draw_edit
from vuenb.results.explain.act_words import named
from vuenb.results.trace import Step
from vuenb.syntax.trace.families import Family, family_changed
from vuenb.syntax.trace.journal import Act, Change

_CAPTION_COLUMNS = 80
_NEIGHBOURS = 2
_KEYS = {"child": "children", "branch": "ifConditions", "slot": "scopedSlots"}


def act_figure(step: Step, act: Act, *, context: int, theme: str) -> Figure:
    if act.match is None:
        figure = draw_edit(_edit(step, act), theme)
    else:
        subject, (start, end) = act.match.subject, act.match.span or (0, None)
        name, pattern, bounds = step.name or "", step.pattern or "", (0, len(subject))
        attempt = Attempt(name, pattern, subject, bounds, start, end, act.match.groups)
        figure = draw_match(attempt, context, theme)
    figure.inputs = list(step.template.origin.files)
    return figure


def _edit(step: Step, act: Act) -> Edit:
    caption = textwrap.wrap(step.explanation, _CAPTION_COLUMNS)
    history = step.template.parse.deep_steps().history
    family = family_changed(history, step.index) if step.kind == "tree" else None
    if family is not None:
        before, after = (_members(step, family, side) for side in (family.before, family.after))
        return Edit(step.function, named(family.parent), before, after, caption)
    if not act.after:
        shown = {"source": step.text}
        return Edit(
            step.function, "no node" if act.node is None else named(act.node), shown, shown, caption
        )
    return Edit(
        step.function,
        act.heading or named(act.node),
        act.before,
        act.after | (step.changes or {}),
        caption,
    )


def _members(step: Step, family: Family, side: list[Change]) -> dict[str, list[str]]:
    """Those near the first that differs, under the keys that Vue keeps them in."""
    pairs = zip(family.before, family.after, strict=False)
    first = max(sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], pairs)) - _NEIGHBOURS, 0)
    shown = side[first : first + 2 * _NEIGHBOURS + 1]
    members: dict[str, list[str]] = {"children": ["…"] * (first > 0)}
    if any(place.relation == "branch" for place in family.after):
        members["ifConditions"] = [f"{family.parent.if_} → self"]
    for place in shown:
        line, column = step.template.places.position(place.node.tree_start)
        label = "" if place.relation == "child" else f"{place.label or 'else'} → "
        member = f"{label}{named(place.node)} at {line}:{column}"
        members.setdefault(_KEYS[place.relation], []).append(member)
    members["children"] += ["…"] * (first + len(shown) < len(side))
    return members
