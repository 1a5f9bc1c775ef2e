"""Hands a step that only the deep trace has to the figure that draws it."""

import textwrap

from vuenb.figures.figure import Figure
from vuenb.figures.match_figure import Attempt, draw_match
from vuenb.figures.pass_figure import Edit, draw_edit
from vuenb.results.explain.act_words import named
from vuenb.results.trace import Step
from vuenb.syntax.trace.journal import Act

_CAPTION_COLUMNS = 80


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
