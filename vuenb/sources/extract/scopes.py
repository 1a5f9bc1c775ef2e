"""Follows a script's variables to the values that they were declared with."""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.syntax_tree import (
    FUNCTIONS,
    headed_by,
    parameters_of,
    parts_of,
    text_of,
    unwrapped,
)

_VARIABLES = ("identifier", "shorthand_property_identifier")
_BOUND_NAMES = ("identifier", "shorthand_property_identifier_pattern")
_ASSIGNED = re.compile(rb"(?<![\w$.])[\w$]++(?=\s*+\+?=[^=>])")
_MOST_HOPS = 32


class Placed(NamedTuple):
    """A node with the nodes around it, innermost first, since `Node.parent` is slow."""

    node: Node
    above: list[Node]

    def part(self, node: Node) -> Placed:
        """For a node inside this one, with no function or block between the two."""
        return Placed(node, self.above)


class Scopes:
    def __init__(self, root: Node, code: bytes) -> None:
        self._root = root
        self._code = code
        self._declared: dict[int, dict[str, Node | None]] = {}

    def value_of(self, placed: Placed) -> Placed:
        """Looks through brackets, casts and variables, as far as is certain."""
        for _ in range(_MOST_HOPS):
            placed = placed.part(unwrapped(placed.node))
            if placed.node.type not in _VARIABLES or not (value := self._look_up(placed)):
                break
            placed = value
        return placed

    def _look_up(self, variable: Placed) -> Placed | None:
        name, scopes = text_of(variable.node), variable.above
        if not scopes or scopes[-1] != self._root:
            scopes = [*scopes, self._root]
        for level, scope in enumerate(scopes):
            if scope.id not in self._declared:
                self._declared[scope.id] = self._declarations(scope)
            if name in self._declared[scope.id]:
                value = self._declared[scope.id][name]
                return None if value is None else Placed(value, scopes[level:])
        return None

    def _declarations(self, scope: Node) -> dict[str, Node | None]:
        """None is for a variable whose value is not known."""
        if scope.type in FUNCTIONS:
            return dict.fromkeys(_names_in(parameters_of(scope)))
        if scope.type in ("for_in_statement", "catch_clause"):
            return dict.fromkeys(_names_in(parts_of(scope)[:1]))
        declared: dict[str, Node | None] = {}
        if scope.type not in ("program", "statement_block", "switch_case", "for_statement"):
            return declared
        for statement in scope.named_children:
            declaration = statement.child_by_field_name("declaration") or statement
            if declaration.type not in ("lexical_declaration", "variable_declaration"):
                continue
            is_constant = declaration.children[0].type == "const"
            for declarator in parts_of(declaration):
                target = declarator.child_by_field_name("name")
                for name in _names_in([target] if target else []):
                    is_known = name == text_of(target) and name not in declared
                    is_known = is_known and (is_constant or name not in self._reassigned)
                    declared[name] = declarator.child_by_field_name("value") if is_known else None
        return declared

    @cached_property
    def _reassigned(self) -> set[str]:
        return {
            text_of(assignment.child_by_field_name("left"))
            for kind in ("assignment_expression", "augmented_assignment_expression")
            for assignment, _ in headed_by(self._root, self._code, _ASSIGNED, kind)
        }


def _names_in(patterns: list[Node]) -> list[str]:
    names = []
    while patterns:
        node = patterns.pop()
        if node.type in _BOUND_NAMES:
            names.append(text_of(node))
        left = node.child_by_field_name("left")  # A default value binds nothing.
        patterns += [left] if left else node.named_children
    return names
