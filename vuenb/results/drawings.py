"""Hands a Template, Trace, Step or Diff to the figure that draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vuenb.figures.choices import ThemeName, suggests_options
from vuenb.figures.figure import Figure
from vuenb.figures.flowchart import Now, draw_flowchart
from vuenb.figures.match_figure import Attempt, draw_match
from vuenb.figures.state_machine import draw_machine, draw_state
from vuenb.figures.trace_figure import draw_trace
from vuenb.figures.transformed_figure import draw_transformed
from vuenb.figures.tree_figure import Side, View, draw_diff, draw_tree
from vuenb.queries.nodes import Selection
from vuenb.results.parse import parse
from vuenb.results.problems import all_problems
from vuenb.results.template import Template
from vuenb.results.trace import Step, Trace, step_of
from vuenb.results.units import texts_of
from vuenb.results.version_changes import notes_on
from vuenb.results.vue3_code import Vue3Code
from vuenb.sources.mix_ups import looks_like_path
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.options import OPTIONS, dialect_of
from vuenb.syntax.trace.traffic import box_at, traffic
from vuenb.syntax.trace.transitions import state_traffic, stay_at

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled
    from vuenb.results.diffing import Diff


def tree_figure(
    template: Template,
    view: View,
    subtree: Selection | None,
    highlight: Selection | None,
    at: Step | int | None,
) -> Figure:
    step = None if at is None else step_of(template, at)
    index, deep = (None, False) if step is None else (step.index, step.is_deep)
    parse, problems = template.parse, all_problems(template)
    figure = draw_tree(parse, problems, template.places, view, subtree, highlight, index, deep)
    return _drawn_from(figure, template)


def compiled_figure(
    compiled: Compiled,
    view: View,
    subtree: Selection | None,
    highlight: Selection | None,
    at: Step | int | None,
) -> Figure:
    """Part of the way through the parse, nothing has been transformed yet."""
    template, made = compiled.template, compiled.made
    if at is not None or not isinstance(made, Vue3Code):
        return tree_figure(template, view, subtree, highlight, at)
    problems, roots = all_problems(template), made.output.nodes
    figure = draw_transformed(
        made.parse, roots, problems, template.places, view, subtree, highlight
    )
    return _drawn_from(figure, template)


def _drawn_from(figure: Figure, *templates: Template) -> Figure:
    figure.inputs = [file for template in templates for file in template.origin.files]
    return figure


def _plain_index(template: Template, at: Step | int) -> int:
    """A step of the tree builder stands for the one that it is inside."""
    step = step_of(template, at)
    return template.parse.deep_steps().to_plain(step.index) if step.is_deep else step.index


def trace_figure(
    trace: Trace, *, width: int, max_pieces: int | None, theme: str, at: Step | int | None
) -> Figure:
    template = trace.template
    step = None if at is None else _plain_index(template, at)
    if step is not None and step not in trace.indices:
        raise ValueError(f"at is step {step:,}, which is not in this part of the trace.")
    figure = draw_trace(
        template.tree,
        template.places,
        template.steps,
        trace.indices,
        width,
        max_pieces,
        theme,
        step,
    )
    return _drawn_from(figure, template)


def match_figure(step: Step, *, context: int, theme: str) -> Figure:
    name, pattern, tree = step.name, step.pattern, step.template.tree
    if tree.dialect.tokenizer:
        figure = draw_state(tree, step.template.steps, step.index, context, theme)
        return _drawn_from(figure, step.template)
    if name is None or pattern is None:
        earlier = (s.index for s in reversed(step.template.trace[: step.index]) if s.matched)
        nearest = next(earlier, None)
        hint = "" if nearest is None else f" The last match before it is step {nearest}."
        raise ValueError(
            f"Only a regex step has a match to draw, and the kind of step {step.index} is "
            f"{step.kind!r}.{hint}"
        )
    as_read = Step(step.template.unmapped(), step.index)
    bounds, groups = (tree.start, tree.stop), as_read.group_spans or []
    attempt = Attempt(name, pattern, tree.text, bounds, as_read.start, as_read.end, groups)
    return _drawn_from(draw_match(attempt, context, theme), step.template)


@suggests_options
def flowchart(
    template: Template | str | None = None,
    *,
    version: str | float | None = None,
    at: Step | int | None = None,
    theme: ThemeName = "light",
) -> Figure:
    """Vue 2's lexer loop or Vue 3's state machine, with how often this template took each way.

    Without a template, the chart alone. `version` is by default the template's own.
    `at` is a step or its index: its box is lit, and the counts are those up to then.
    `theme` is "light", "dark", "print" or "auto".
    """
    if template is None and at is not None:
        raise ValueError("at needs the template whose step it is.")
    if template is None:
        has_states = dialect_of(version or DEFAULT_VERSION).tokenizer
        return draw_machine(None, theme) if has_states else draw_flowchart(None, "", theme)
    if not isinstance(template, Template):
        if isinstance(template, str) and looks_like_path(template):
            raise ValueError(f"{template!r} looks like a path. For a file, give vuenb.read(path).")
        template = parse(template, version=version or DEFAULT_VERSION)
    elif version is not None:
        template = template.reparse(version=version)
    steps, last = template.steps, None if at is None else _plain_index(template, at)
    if template.in_force.dialect.tokenizer:
        now = None if last is None else Now(last, stay_at(steps, last).state)
        return _drawn_from(draw_machine(state_traffic(steps, last), theme, now), template)
    now = None if last is None else Now(last, box_at(steps, last))
    return _drawn_from(draw_flowchart(traffic(steps, last), template.version, theme, now), template)


def diff_figure(diff: Diff, view: View, headings: tuple[str, str] | None) -> Figure:
    if headings is None:
        headings = _headings(diff.a, diff.b)
    elif isinstance(headings, str) or len(headings) != 2:
        raise ValueError(f'headings takes two strings such as ("old", "new"), not {headings!r}.')
    kinds = [(c, "moved" if c.fields == ("parent",) else c.kind) for c in diff.changes]
    before = {change.before: kind for change, kind in kinds if change.before is not None}
    after = {change.after: kind for change, kind in kinds if change.after is not None}
    for unit in (unit for match in diff.matched for unit in match if unit and texts_of(unit)):
        for marks in before, after:  # All the pieces of one text share its mark.
            if unit.visit.node in marks:
                marks.update(dict.fromkeys(texts_of(unit), marks[unit.visit.node]))
    pairs = [(old.node, new.node) for old, new in diff.pairs if old and new]
    figure = draw_diff(
        Side(str(headings[0]), diff.a.parse, all_problems(diff.a), before),
        Side(str(headings[1]), diff.b.parse, all_problems(diff.b), after),
        dict(pairs) | {new: old for old, new in pairs},
        notes_on(diff.changes),
        view,
    )
    return _drawn_from(figure, diff.a, diff.b)


def _headings(a: Template, b: Template) -> tuple[str, str]:
    """What tells the two parses apart."""
    first, second = _facts(a), _facts(b)
    differing = [name for name in first if first[name] != second[name]]
    if a.in_force.dialect.tokenizer != b.in_force.dialect.tokenizer:
        # Most defaults differ between the two, and the version says so.
        differing = [n for n in differing if n in ("file", "version", *a.options, *b.options)]
    if a.source != b.source and "file" not in differing:
        return (
            ", ".join(["before", *(first[name] for name in differing)]),
            ", ".join(["after", *(second[name] for name in differing)]),
        )
    return (
        ", ".join(first[name] for name in differing) or "before",
        ", ".join(second[name] for name in differing) or "after",
    )


def _facts(template: Template) -> dict[str, str]:
    facts = {
        "file": template.path.name if template.path else "text",
        "version": f"Vue {template.version}",
    }
    for option in OPTIONS:
        value = template.options.get(option.name)
        if option.kind == "tags":  # A set's order and a function's address vary from run to run.
            facts[option.name] = f"{'own' if value is not None else 'default'} {option.vue_name}"
        else:
            in_force = getattr(template.tree.options, option.name)
            facts[option.name] = f"{option.vue_name}={in_force!r}"
    return facts
