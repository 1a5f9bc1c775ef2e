"""What the optimizer made of each element, and why."""

from collections.abc import Callable

import pandas as pd

from vuenb.syntax.lines import Lines
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.generating.optimizer import is_static, own_obstacle
from vuenb.syntax.walking import walk
from vuenb.tables.notebook_display import as_typed

_DTYPES = {
    "element": "int32",
    "tag": "str",
    "static": "bool",
    "hoisted": "bool",
    "reason": "str",
    "start": "int32",
    "end": "int32",
    "line": "int32",
    "column": "int32",
}


def static_table(tree: Tree, in_file: Callable[[int], int], lines: Lines) -> pd.DataFrame:
    """A row for each element that is written and rendered; `in_file` undoes de-indenting."""
    elements: dict[int, Element] = {}
    for visit in walk(tree.roots):
        if isinstance(visit.node, Element):
            elements.setdefault(visit.node.source.index, visit.node)
    rows = []
    for index, element in sorted(elements.items()):
        start, end = in_file(element.start), in_file(element.end)
        verdict = (bool(element.static), bool(element.static_root), _reason(tree, element))
        rows.append((index, element.tag, *verdict, start, end, *lines.position(start)))
    return as_typed(pd.DataFrame(rows, columns=list(_DTYPES)).astype(_DTYPES))


def _reason(tree: Tree, element: Element) -> str | None:
    if element.static_root:
        return None
    if element.static:
        if element.static_root is None:
            return "it is inside a hoisted tree"
        return "it holds too little to be worth hoisting"
    if not tree.options.optimize:
        return "optimize is off"
    obstacle = own_obstacle(tree, element)
    if obstacle is not None:
        return obstacle
    if element.static is None:
        return "it is slot content, which the optimizer leaves alone"
    beneath: list[Node] = [*element.children, *(b.block for b in element.branches or [])]
    culprit = next(node for node in beneath if not is_static(node))
    if isinstance(culprit, Element):
        return f"it holds <{culprit.tag}>, which is not static"
    return "it holds an interpolation"
