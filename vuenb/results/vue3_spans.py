"""Finds the stretch of Vue 3's render code that each node of the parse became."""

from vuenb.results.code_listing import CodeSpan
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.vue3.code import Concatenation, Expression
from vuenb.syntax.vue3.compiler import Output
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.generator import Span
from vuenb.syntax.vue3.outline import outline
from vuenb.syntax.vue3.transformed import StaticNode, TextNode
from vuenb.syntax.walking import Visit, walk

_DISPLAY = "_toDisplayString("


def code_spans(parse: Vue3Parse, output: Output) -> list[CodeSpan]:
    """One for each node that is rendered. `output` must have its spans."""
    visits = walk(parse.tree().roots)
    by_start = _by_start(output, parse)
    found: dict[Node, CodeSpan] = {}
    for visit in visits:
        span = by_start.get(visit.node.tree_start - parse.start)
        if span is not None:
            found[visit.node] = CodeSpan(visit.node, span.start, span.end)
    _add_wrappers(found, visits)
    spans = [found[visit.node] for visit in visits if visit.node in found]
    return sorted(spans, key=lambda span: (span.start, -span.end))


def _by_start(output: Output, parse: Vue3Parse) -> dict[int, Span]:
    """By where each node starts in the template. A wider span comes later, and so wins."""
    parts: dict[Expression, Span] = {}
    found: dict[int, Span] = {}
    for span in output.spans or []:
        origin = span.origin
        if isinstance(origin, Expression):
            parts[origin] = span
        elif isinstance(origin, StaticNode):
            for entry in outline(origin.nodes):
                starts = _starts(entry.node, parse) if isinstance(entry.node, TextNode) else []
                found.update(dict.fromkeys([entry.node.start, *starts], span))
        elif isinstance(origin, TextNode) and len(origin.content.parts) > 1:
            for start, part in zip(_starts(origin, parse), origin.content.parts, strict=True):
                inner = parts[part]
                wrapped = Span(inner.start - len(_DISPLAY), inner.end + 1, part)
                found[start] = inner if part.is_static else wrapped
        elif not isinstance(origin, Concatenation):
            found[origin.start] = span
    return found


def _starts(text: TextNode, parse: Vue3Parse) -> list[int]:
    """Of the nodes that it joins. An interpolation's part starts at its code, past the opener."""
    source, opener = parse.ast.text, parse.ast.settings.opener
    return [
        part.start if part.is_static else source.rfind(opener, 0, part.start)
        for part in text.content.parts
    ]


def _add_wrappers(found: dict[Node, CodeSpan], visits: list[Visit]) -> None:
    """A `<template v-else>` around one element has no code but that element's."""
    for visit in reversed(visits):
        node = visit.node
        if isinstance(node, Element) and node.tag == "template" and node not in found:
            inside = [found[child] for child in node.children if child in found]
            if inside:
                start, end = min(s.start for s in inside), max(s.end for s in inside)
                found[node] = CodeSpan(node, start, end)
