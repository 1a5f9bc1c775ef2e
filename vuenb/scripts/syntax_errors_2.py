"""Finds broken JavaScript in a Vue 2 template, with tree-sitter's grammar. Nothing is run.

Each piece is tried where Vue's own check puts it: after `return`, after `var`, or as parameters.
"""

import re
from collections.abc import Iterator
from functools import cache

from tree_sitter import Query, QueryCursor

from vuenb.scripts.blind_spots import eased
from vuenb.scripts.syntax_tree import language, parse_script
from vuenb.syntax import names
from vuenb.syntax.javascript import skip_space, skip_space_back
from vuenb.syntax.markup import NO_VALUE, Attribute
from vuenb.syntax.nodes import Element, Expression
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.small_languages import DEFAULT_DELIMITERS, split_interpolations
from vuenb.syntax.walking import walk


def broken_code(tree: Tree) -> list[Problem]:
    found: dict[int, Problem] = {}  # By position, since Vue makes three copies of some inputs.
    for visit in walk(tree.roots):
        node = visit.node
        if isinstance(node, Element) and not node.source.in_v_pre:
            last = {attribute.name: attribute for attribute in node.attributes}.values()
            spans = [(a.value_start, a.value_end) for a in last if _is_broken(a, node)]
        elif isinstance(node, Expression):
            spans = list(_broken_interpolations(tree, node))
        else:
            continue
        for start, end in spans:
            found[start] = Problem("invalid-expression", start, end, tree.text[start:end], -1)
    return [found[start] for start in sorted(found)]


def _is_broken(attribute: Attribute, element: Element) -> bool:
    code, name = attribute.value, attribute.parsed
    if not code or name.role == names.STATIC or attribute.value_group == NO_VALUE:
        return False
    if name.text == "v-for":
        loop = element.loop
        if loop is None:
            return False  # That has a warning of its own.
        variables = [v for v in (loop.alias, loop.iterator1, loop.iterator2) if v is not None]
        return not (_returns(loop.source) and all(_parses(f"(){{var {v}=_") for v in variables))
    if name.passes & names.V_SLOT:
        # Vue tries `v-slot:name` as an expression, though what it generates is parameters.
        as_expression = name.text.startswith("v-slot:") and _returns(code)
        return not (as_expression or _parses(f"({code}\n){{"))
    return not _returns(code)


def _broken_interpolations(tree: Tree, node: Expression) -> Iterator[tuple[int, int]]:
    broken = [not _returns(f"_s({code})") for code in node.parts[1::2]]
    if not any(broken) or _returns(node.expression):  # Together they may make sense.
        return
    written = split_interpolations(tree.text[node.tree_start : node.tree_end], tree.options) or []
    if len(written) != len(node.parts):  # A delimiter is spelt with character references.
        yield node.tree_start, node.tree_end
        return
    opener, closer = tree.options.delimiters or DEFAULT_DELIMITERS
    at = node.tree_start
    for text, code, is_broken in zip(written[::2], written[1::2], broken, strict=False):
        at += len(text) + len(opener)
        if is_broken:
            start = skip_space(tree.text, at, at + len(code))
            yield start, skip_space_back(tree.text, start, at + len(code))
        at += len(code) + len(closer)


def _returns(code: str) -> bool:
    return _parses(f"(){{return {code}")


def _parses(function: str) -> bool:
    """`function` runs from its parameters to just before its last brace."""
    if _fits_grammar(function):
        return True
    other = eased(function)
    return other != function and _fits_grammar(other)


def _fits_grammar(function: str) -> bool:
    source = f"function f{function}\n}}".encode(errors="replace")
    root = parse_script(source, "js")
    if root.has_error or root.named_child_count != 1:
        return False
    return not (re.search("[<@]", function) and QueryCursor(_extensions()).captures(root))


@cache
def _extensions() -> Query:
    """What the grammar knows and JavaScript does not."""
    return Query(language("js"), "[(jsx_element) (jsx_self_closing_element) (decorator)] @other")
