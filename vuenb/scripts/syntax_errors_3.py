"""Finds broken JavaScript in a Vue 3 template, with tree-sitter's TypeScript grammar.

Each piece is tried as Vue gives it to Babel: in parentheses, as parameters, or as statements.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tree_sitter import Node, Query, QueryCursor

from vuenb.scripts.blind_spots import eased
from vuenb.scripts.syntax_tree import FUNCTIONS, GENERATORS, language, parse_script
from vuenb.syntax.javascript import trim
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.checking import transform_problems, with_elements
from vuenb.syntax.vue3.code import is_identifier
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.loops import parse_loop
from vuenb.syntax.vue3.messages import placed

INVALID = "invalid-expression"

_EXPRESSION, _PARAMETERS, _STATEMENTS = "({})", "({})=>{{}}", " {} "
_NEEDS_A_FUNCTION = re.compile(r"\b(?:return|await)\b")
_AWAIT = re.compile(r"\bawait\b")
_ASSIGNS = re.compile(r"(?<![=!])=(?![=>])")
_PATH = re.compile(r"!*[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*", re.ASCII)
_LONGEST_REMEMBERED = 200


class _Piece(NamedTuple):
    code: str
    start: int
    end: int
    wrapper: str


def compiler_problems(parse: Vue3Parse) -> list[Problem]:
    """All that Vue 3 reports beyond its parser's warnings, in source order."""
    found = transform_problems(parse)
    problems = [each for each in found if each.code != INVALID] + broken_code(parse, found)
    return with_elements(sorted(problems, key=lambda problem: problem.start), parse)


def broken_code(parse: Vue3Parse, from_transforms: list[Problem]) -> list[Problem]:
    """The transforms read each expression too, and know some rules that the grammar does not."""
    own = [
        Problem(INVALID, piece.start, piece.end, piece.code, -1)
        for piece in _pieces(parse.ast)
        if _is_broken(piece)
    ]
    placed(own, parse.start, parse.start + len(parse.ast.text))
    found = {each.start: each for each in [*from_transforms, *own] if each.code == INVALID}
    return [found[start] for start in sorted(found)]


def _pieces(tree: parsed.Tree) -> Iterator[_Piece]:
    pending = list(tree.children)
    while pending:
        node = pending.pop()
        if isinstance(node, parsed.Interpolation):
            yield _Piece(node.code, node.code_start, node.code_end, _EXPRESSION)
        elif isinstance(node, parsed.Element):
            pending += node.children
            for prop in node.props:
                if prop.kind != parsed.ATTRIBUTE:
                    yield from _in_directive(prop)


def _in_directive(prop: parsed.Prop) -> Iterator[_Piece]:
    if prop.arg is not None and not prop.arg_is_static:
        yield _Piece(prop.arg, prop.arg_start, prop.arg_end, _EXPRESSION)
    if prop.value is None:
        return
    if prop.kind != parsed.FOR:
        wrapper = _PARAMETERS if prop.kind == parsed.SLOT else _EXPRESSION
        if prop.kind == parsed.ON and ";" in prop.value:
            wrapper = _STATEMENTS
        yield _Piece(prop.value, prop.value_start, prop.value_end, wrapper)
    elif (loop := parse_loop(prop.value, prop.value_start)) is not None:
        for part in (loop.source, loop.value, loop.key, loop.index):
            if part is not None:
                wrapper = _EXPRESSION if part is loop.source else _PARAMETERS
                yield _Piece(part.code, part.start, part.end, wrapper)


def _is_broken(piece: _Piece) -> bool:
    code = piece.code
    if is_identifier(code) or not trim(code):
        return False
    if piece.wrapper == _EXPRESSION and _PATH.fullmatch(code):
        return False
    parses = _remembered if len(code) <= _LONGEST_REMEMBERED else _parses
    return not parses(piece.wrapper.format(code), piece.wrapper == _STATEMENTS)


def _parses(script: str, has_statements: bool) -> bool:
    if _fits_grammar(script, has_statements):
        return True
    other = _AWAIT.sub("_", eased(script))  # Outside an async function it is an ordinary name.
    return other != script and _fits_grammar(other, has_statements)


_remembered = lru_cache(maxsize=4096)(_parses)


def _fits_grammar(script: str, has_statements: bool) -> bool:
    root = parse_script(script.encode(errors="replace"), "ts")
    if root.has_error or not (has_statements or root.named_child_count == 1):
        return False
    if _ASSIGNS.search(script) and QueryCursor(_assignments_to_operations()).captures(root):
        return False
    return not (_NEEDS_A_FUNCTION.search(script) and _leaves_a_function(root))


@cache
def _assignments_to_operations() -> Query:
    """The grammar reads `a + b = c` as `a + (b = c)`, and JavaScript refuses it."""
    assignment = "[(assignment_expression) (augmented_assignment_expression)] @target"
    operations = (
        f"(binary_expression right: {assignment}) (unary_expression argument: {assignment})"
    )
    return Query(language("ts"), operations)


def _leaves_a_function(root: Node) -> bool:
    """Whether it has a `return` or an `await` that is in no function."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in ("return_statement", "await_expression"):
            return True
        if node.type not in FUNCTIONS and node.type not in GENERATORS:
            pending += node.named_children
    return False
