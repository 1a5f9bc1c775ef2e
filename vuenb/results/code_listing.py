"""Generated code laid out for reading, with each node's place in it."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from vuenb.syntax.listing.code_layout import Layout
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.vue2.generating.output import Output


class CodeSpan(NamedTuple):
    node: Node
    start: int
    end: int


class Listing(NamedTuple):
    code: str
    spans: list[CodeSpan]


def listing(render: Output, static_render_fns: list[Output]) -> Listing:
    pieces: list[str] = []
    spans: list[CodeSpan] = []
    length = 0
    for heading, function in zip(headings(), [render, *static_render_fns], strict=False):
        length += len(heading)
        code = function.text()
        layout = Layout(code, _a_child_to_a_line(code, function.spans))
        spans += [
            CodeSpan(node, length + layout.moved(start), length + layout.moved(end - 1) + 1)
            for node, start, end in function.spans
        ]
        pieces += [heading, layout.text]
        length += len(layout.text)
    return Listing("".join(pieces), sorted(spans, key=lambda span: (span.start, -span.end)))


def headings() -> Iterator[str]:
    """What goes before each function."""
    yield "// render\n"
    yield from (f"\n\n// staticRenderFns[{i}]\n" for i in count())


def _a_child_to_a_line(code: str, spans: list[tuple[Node, int, int]]) -> set[int]:
    """Where to break each array of children, unless it is one piece of text."""
    breaks: set[int] = set()
    ends = {end for _, _, end in spans}
    for node, start, end in spans:
        first, last = code[start - 1] == "[", code[end] == "]"
        if first and last and not isinstance(node, Element):
            continue
        if first or (code[start - 1] == "," and start - 1 in ends):
            breaks |= {start, end} if last else {start}
    return breaks
