"""How a `Template` and a `Trace` show themselves, as text and as HTML."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, NamedTuple

from vuenb.figures.ghosts import with_ghosts
from vuenb.results.explain.act_words import outlined
from vuenb.results.problems import all_problems
from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.reprs.html_pieces import card, escape, fold, html_table, note, tinted
from vuenb.results.warning import TemplateWarning, describe
from vuenb.sources.mix_ups import looks_like_path, looks_like_vue_file
from vuenb.syntax.javascript import skip_space, skip_space_back
from vuenb.syntax.options import OPTIONS
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.results.trace import Step, Trace
    from vuenb.syntax.trace.recording import Problem

_VUE_NAMES = {option.name: option.vue_name for option in OPTIONS}

_TEXT_ROWS = 30
_HTML_ROWS = 60
_WARNINGS = 10
_OPEN_TAGS = 12
_LINE_WIDTH = 200


class _SurpriseRow(NamedTuple):
    at: str
    kind: str
    cause: str
    remedy: str
    step: int


class _StepRow(NamedTuple):
    step: int
    at: str
    kind: str
    name: str
    result: str


def template_text(template: Template) -> str:
    problems = all_problems(template)
    lines = [f"Template: {_summary(template, problems)}"]
    lines += map(tree_lines.as_text, tree_lines.lines(template.walk(), 0, _TEXT_ROWS))
    lines += (f"warning {warning}" for warning in _first_warnings(template, problems))
    lines += left_out(len(problems), _WARNINGS, "warning")
    lines += (
        f"surprise {at} {kind}: {cause} {remedy}"
        for at, kind, cause, remedy, _ in _first_surprises(template)
    )
    lines += left_out(len(template.found_surprises), _WARNINGS, "surprise")
    advice = hint(template)
    return "\n".join([*lines, f"Hint: {advice}"] if advice else lines)


def template_html(template: Template, footnote: str = "") -> str:
    advice, (visits, ghosts) = hint(template), with_ghosts(template.tree)
    tree = "\n".join(map(tree_lines.as_html, tree_lines.lines(visits, 0, _HTML_ROWS, ghosts)))
    sides = fold("Source", f"<pre>{_source_html(template)}</pre>") + fold(
        "Tree", f"<pre>{tree or tinted('no nodes', 'muted')}</pre>"
    )
    body = (note(advice) if advice else "") + f'<div class="vn-sides">{sides}</div>'
    if surprises := _first_surprises(template):
        table = html_table(_SurpriseRow._fields, surprises)
        rest = left_out(len(template.found_surprises), _WARNINGS, "surprise")
        body += fold("Surprises", table + "".join(map(note, rest)))
    problems = all_problems(template)
    if count := len(problems):
        shown = _first_warnings(template, problems)
        rows = [(f"{w.line}:{w.column}", w.code, w.message) for w in shown]
        table = html_table(("at", "code", "message"), rows)
        body += fold("Warnings", table + "".join(map(note, left_out(count, _WARNINGS, "warning"))))
    return card(
        "Template", body + (note(footnote) if footnote else ""), _summary(template, problems)
    )


def trace_text(trace: Trace) -> str:
    lines = [f"Trace: {_trace_summary(trace)}"]
    kinds, names = (8, 23) if trace.template.in_force.dialect.tokenizer else (7, 19)
    for step in trace[:_TEXT_ROWS]:
        index, at, kind, name, result = _step_row(step)
        lines.append(f"{index:>4} {at:<6} {kind:<{kinds}} {name:<{names}} {result}".rstrip())
    return "\n".join(lines + left_out(len(trace), _TEXT_ROWS, "step"))


def trace_html(trace: Trace) -> str:
    rows = []
    for step in trace[:_TEXT_ROWS]:
        *cells, text = _step_row(step)
        rows.append((*cells, text.replace(" ", "\N{NO-BREAK SPACE}"), step.explanation))
    body = html_table(("step", "at", "kind", "name", "text", "explanation"), rows)
    for rest in left_out(len(trace), _TEXT_ROWS, "step"):
        body += note(f"{rest}: slice the trace, or use to_frame() or vuenb.explore().")
    return card("Trace", fold("Steps", body), _trace_summary(trace))


def step_html(step: Step) -> str:
    index, at, kind, name, result = _step_row(step)
    rows = [("text", result)] if result and not step.changes else []
    for key, value in outlined(step.changes or {}).items():
        rows.append((key, excerpt(json.dumps(value, ensure_ascii=False), 120)))
    if step.pattern is not None:
        rows.append(("pattern", step.pattern))
    for number, group in enumerate(step.groups or (), 1):
        rows.append((f"group {number}", "took no part" if group is None else f"“{excerpt(group)}”"))
    stack = [excerpt(tag) for tag in step.stack]
    if len(stack) > _OPEN_TAGS:
        stack[:-_OPEN_TAGS] = ["…"]
    rows.append(("stack", " › ".join(stack) or "empty"))
    subtitle = " · ".join([f"{kind} {name}".rstrip(), f"at {at}", f"in {step.function}"])
    body = note(step.explanation) + html_table(("field", "value"), rows)
    return card(f"Step {index}", body, subtitle)


def summary(template: Template) -> str:
    return _summary(template, all_problems(template))


def _summary(template: Template, problems: list[Problem]) -> str:
    recording = template.tree.recording
    parts = [] if template.path is None else [excerpt(template.path.name, 80)]
    if template.origin.label is not None:
        parts.append(excerpt(template.origin.label, 80))
    parts += [
        f"Vue {template.version}",
        counted(len(recording.tags), "element"),
        counted(recording.step_count(), "step"),
    ]
    if problems:
        parts.append(counted(len(problems), "warning"))
    return " · ".join(parts + [option_text(*given) for given in template.options.items()])


def option_text(name: str, value: object) -> str:
    if isinstance(value, frozenset):
        value = sorted(value)
    return f"{_VUE_NAMES[name]}={'<function>' if callable(value) else excerpt(repr(value))}"


def hint(template: Template) -> str | None:
    """Advice for a string that was probably meant for `vuenb.read`."""
    tree = template.tree
    if template.path is not None:
        return None
    if looks_like_path(tree.text):
        return "This looks like a path, and was parsed as text. For a file, use vuenb.read(path)."
    if looks_like_vue_file(tree):
        return (
            "This looks like a whole .vue file, and was parsed as one template. "
            "To parse its <template> block, use vuenb.read(path)."
        )
    return None


def _first_warnings(template: Template, problems: list[Problem]) -> list[TemplateWarning]:
    return [describe(problem, template.places) for problem in problems[:_WARNINGS]]


def _first_surprises(template: Template) -> list[_SurpriseRow]:
    return [
        _SurpriseRow(
            "{}:{}".format(*template.places.position(s.start)), s.kind, s.cause, s.remedy, s.step
        )
        for s in template.found_surprises[:_WARNINGS]
    ]


def left_out(count: int, shown: int, noun: str) -> list[str]:
    return [f"… {counted(count - shown, 'more ' + noun)}"] if count > shown else []


def _source_html(template: Template) -> str:
    tree = template.tree
    if tree.start == tree.stop:
        return tinted("empty", "muted")
    origin, in_file = template.origin, template.places.lines
    begin, end = tree.start, tree.stop
    if origin.map is not None:  # As it is written, which is what the positions refer to.
        begin = skip_space(origin.text, origin.start, origin.stop)
        end = skip_space_back(origin.text, begin, origin.stop)
    (first, column), last = in_file.position(begin), in_file.line(end)
    shown = range(first, min(last + 1, first + _HTML_ROWS))
    lines = []
    for number in shown:
        start = max(begin, in_file.line_start(number))
        stop = end if number == last else in_file.line_start(number + 1)
        text = origin.text[start : min(stop, start + _LINE_WIDTH)].rstrip("\r\n")
        indent = " " * min(column - 1, 16) if number == first < last else ""
        cut = tinted("…", "muted") if stop - start > _LINE_WIDTH else ""
        gutter = tinted(f"{number:>{len(str(shown[-1]))}}  ", "muted")
        lines.append(f"{gutter}{indent}{escape(text)}{cut}")
    rest = left_out(last - first + 1, _HTML_ROWS, "line")
    return "\n".join(lines + [tinted(text, "muted") for text in rest])


def _trace_summary(trace: Trace) -> str:
    whole = trace.reader.count if trace.is_deep else trace.template.parse.step_count()
    noun = "deep step" if trace.is_deep else "step"
    share = "" if len(trace) == whole else f"{len(trace):,} of "
    return f"{share}{counted(whole, noun)} · Vue {trace.template.version}"


def _step_row(step: Step) -> _StepRow:
    text = step.text
    result = "no match" if step.matched is False else f"“{excerpt(text)}”" if text else ""
    if step.changes:
        result = "→ " + excerpt(", ".join(step.changes), 60)
    at = f"{step.line}:{step.column}"
    return _StepRow(step.index, at, step.kind, excerpt(step.name or ""), result)
