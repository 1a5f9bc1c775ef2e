"""Generated code laid out for reading, with each node's place in it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, count, pairwise
from typing import NamedTuple

import jsbeautifier

from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.vue2.generating.output import Output

_STYLE = {"indent_size": 2, "eol": "\n"}
_SOLID = re.compile(r"\S")
# A string ends with its line at the latest, so that broken code is not read again and again.
STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_STRING_OR_BRACKET = re.compile(STRING + r"|([(\[{])|([)\]}])")
_DEEPEST_INDENTED = 200  # Brackets. Indentation grows with the square of the depth.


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
        code, moved = _indented(function)
        spans += [CodeSpan(node, length + start, length + end) for node, start, end in moved]
        pieces += [heading, code]
        length += len(code)
    return Listing("".join(pieces), sorted(spans, key=lambda span: (span.start, -span.end)))


def headings() -> Iterator[str]:
    """What goes before each function."""
    yield "// render\n"
    yield from (f"\n\n// staticRenderFns[{i}]\n" for i in count())


def indent(code: str) -> str:
    """Changes whitespace only. Code that is too broken for that, or too deep, stays as it is."""
    changes = (bool(found[1]) - bool(found[2]) for found in _STRING_OR_BRACKET.finditer(code))
    depths = accumulate(changes, lambda depth, change: max(depth + change, 0))
    if any(depth > _DEEPEST_INDENTED for depth in depths):
        return code
    try:
        indented: str = jsbeautifier.beautify(code, _STYLE)
    except (RecursionError, AttributeError, IndexError):  # It can trip on broken JavaScript.
        return code
    return indented if "".join(indented.split()) == "".join(code.split()) else code


def _a_child_to_a_line(code: str, spans: list[tuple[Node, int, int]]) -> str:
    """Breaks each array of children, unless it is one piece of text. The formatter keeps breaks."""
    breaks, ends = {0, len(code)}, {end for _, _, end in spans}
    for node, start, end in spans:
        first, last = code[start - 1] == "[", code[end] == "]"
        if first and last and not isinstance(node, Element):
            continue
        if first or (code[start - 1] == "," and start - 1 in ends):
            breaks |= {start, end} if last else {start}
    return "\n".join(code[start:end] for start, end in pairwise(sorted(breaks)))


def _indented(function: Output) -> tuple[str, list[tuple[Node, int, int]]]:
    """Spans follow their characters: the nth that is not whitespace is still the nth."""
    before = function.text()
    after = indent(_a_child_to_a_line(before, function.spans))
    old, new = ([found.start() for found in _SOLID.finditer(code)] for code in (before, after))
    return after, [
        (node, new[bisect_left(old, start)], new[bisect_left(old, end) - 1] + 1)
        for node, start, end in function.spans
    ]
