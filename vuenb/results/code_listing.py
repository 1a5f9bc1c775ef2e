"""Generated code laid out for reading, with each node's place in it."""

import re
from bisect import bisect_left
from typing import NamedTuple

import jsbeautifier

from vuenb.syntax.nodes import Node
from vuenb.syntax.output import Output

_STYLE = {"indent_size": 2, "wrap_line_length": 100}
_SOLID = re.compile(r"\S")


class CodeSpan(NamedTuple):
    node: Node
    start: int
    end: int


class Listing(NamedTuple):
    code: str
    spans: list[CodeSpan]


def listing(render: Output, static_render_fns: list[Output]) -> Listing:
    functions = {"render": render}
    functions |= {f"staticRenderFns[{i}]": fn for i, fn in enumerate(static_render_fns)}
    pieces: list[str] = []
    spans: list[CodeSpan] = []
    length = 0
    for name, function in functions.items():
        heading = f"\n\n// {name}\n" if pieces else f"// {name}\n"
        length += len(heading)
        code, moved = _indented(function)
        spans += [CodeSpan(node, length + start, length + end) for node, start, end in moved]
        pieces += [heading, code]
        length += len(code)
    return Listing("".join(pieces), sorted(spans, key=lambda span: (span.start, -span.end)))


def indent(code: str) -> str:
    """Changes whitespace only. Code so broken that it would change more stays on one line."""
    try:
        indented: str = jsbeautifier.beautify(code, _STYLE)
    except (RecursionError, AttributeError, IndexError):  # It can trip on broken JavaScript.
        return code
    return indented if "".join(indented.split()) == "".join(code.split()) else code


def _indented(function: Output) -> tuple[str, list[tuple[Node, int, int]]]:
    """Spans follow their characters: the nth that is not whitespace is still the nth."""
    before = function.text()
    after = indent(before)
    old, new = ([found.start() for found in _SOLID.finditer(code)] for code in (before, after))
    return after, [
        (node, new[bisect_left(old, start)], new[bisect_left(old, end) - 1] + 1)
        for node, start, end in function.spans
    ]
