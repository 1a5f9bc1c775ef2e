"""For each of some steps: its sentence, and its pattern and groups or else its call."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import TYPE_CHECKING

from vuenb.results.pattern import Pattern, pattern_of
from vuenb.results.player.packing import Json, numbering, packed
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.trace import Step
from vuenb.syntax.regexes.grammar import shortened

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.syntax.markup import Tag
    from vuenb.syntax.trace.steps import Steps

_MOST_ARGUMENTS = 12


class PatternList:
    """The patterns that some steps tried, each once."""

    def __init__(self) -> None:
        self._numbers: dict[str | None, int] = {}
        self.patterns: list[Json] = []

    def number(self, step: Step) -> int:
        literal = step.pattern
        if literal not in self._numbers:
            self._numbers[literal] = len(self.patterns)
            self.patterns.append(_spelt(pattern_of(step)))
        return self._numbers[literal]


def _spelt(pattern: Pattern) -> Json:
    return {
        "name": pattern.name,
        "groups": pattern.group_names,
        "runs": [(run.text, run.group, shortened(run.text)) for run in pattern.runs],
        "flags": pattern.literal.rpartition("/")[2],
    }


def step_details(
    template: Template, indices: range, sentence: Callable[[int], str] | None = None
) -> Json:
    steps, strings, patterns = template.steps, numbering(), PatternList()
    numbers: dict[int, int] = {}  # Of the patterns, by site. Inside a tag, one can differ.
    table, groups = array("i", [-1]) * (3 * len(indices)), array("i")
    table[::3] = array("i", map(strings.__getitem__, map(sentence or template.sentence, indices)))
    columns = steps.columns()
    for at, step in zip(range(0, len(table), 3), indices, strict=True):
        number = columns.site[step]
        kind, name = steps.sites[number].kind, steps.sites[number].name
        if kind == "regex":
            if number not in numbers or name == "reStackedTag":
                numbers[number] = patterns.number(Step(template, step))
            table[at + 1] = numbers[number]
            if columns.end[step] >= 0:
                table[at + 2] = len(groups)
                for span in steps.group_spans(step):
                    groups.extend(span or (-1, -1))
        elif kind != "advance":
            table[at + 1] = strings[_call(steps, step, kind, template.tree.start)]
    return {
        "first": indices.start,
        "table": packed(table),
        "groups": packed(groups),
        "strings": list(strings),
        "patterns": patterns.patterns,
    }


def _call(steps: Steps, step: int, kind: str, base: int) -> str:
    """Vue counts offsets from `base`, the start of the template."""
    name, tag = steps.name(step), steps.tag(step)
    if kind == "state":
        return f"state = {name}"
    if kind == "callback":
        return f"{name}({steps.start(step) - base}, {steps.end(step) - base})"
    if kind == "start" and tag is not None:
        return _start_call(tag)
    return f"{kind}({quoted(name or steps.text(step) or '', 120)})"


def _start_call(tag: Tag) -> str:
    attrs = [
        f"{{name: {quoted(attribute.name)}, value: {quoted(attribute.value)}}}"
        for attribute in tag.attributes[:_MOST_ARGUMENTS]
    ]
    if len(tag.attributes) > _MOST_ARGUMENTS:
        attrs.append("…")
    return f"start({quoted(tag.name)}, [{', '.join(attrs)}], {'true' if tag.unary else 'false'})"


def quoted(text: str, limit: int = 40) -> str:
    return '"' + excerpt(text, limit).replace('"', '\\"') + '"'
