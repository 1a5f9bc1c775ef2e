"""Finds the declaration that a variable refers to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.module_statements import Import, imports_of
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.syntax_tree import (
    DECLARATIONS,
    FUNCTIONS,
    GENERATORS,
    NAMED_VALUES,
    VARIABLES,
    Placed,
    has_token,
    key_of,
    parameters_of,
    parts_of,
    text_of,
    unwrapped,
)

_BLOCKS = ("program", "statement_block", "switch_case", "for_statement")
_BOUND_NAMES = ("identifier", "shorthand_property_identifier_pattern")
_ASSIGNED = re.compile(rb"(?<![\w$.])[\w$]++(?=\s*+\+?=[^=>])")
_MOST_HOPS = 32
_MOST_ASSIGNMENTS = 32  # Of one name. Each is looked at for each use.


class Binding(NamedTuple):
    """What a variable was declared as. If that is not known, no field is set."""

    value: Placed | None = None
    key: str | None = None  # The property of `value` that it takes, as in `const { key } = value`.
    imported: Import | None = None
    is_parameter: bool = False
    is_constant: bool = False


class Scopes:
    """Those of one script, each read when it is first searched."""

    def __init__(self, script: ParsedScript) -> None:
        self._script = script
        self._root = script.root
        self._declared: dict[int, dict[str, Binding]] = {}

    def binding(self, variable: Placed) -> Binding | None:
        """None for a global."""
        name, scopes = text_of(variable.node), variable.above
        if not scopes or scopes[-1] != self._root:
            scopes = [*scopes, self._root]
        for level, scope in enumerate(scopes):
            if scope.id not in self._declared:
                self._declared[scope.id] = _declared_in(scopes[level:])
            if name in self._declared[scope.id]:
                return self._declared[scope.id][name]
        return None

    def value_of(self, placed: Placed) -> Placed:
        """Looks through brackets, casts and variables, as far as is certain."""
        for _ in range(_MOST_HOPS):
            placed = placed.part(unwrapped(placed.node))
            found = self.binding(placed) if placed.node.type in VARIABLES else None
            if found is None or found.value is None or found.key is not None:
                break
            if not found.is_constant and text_of(placed.node) in self._assignments:
                break
            placed = found.value
        return placed

    def possible_values(self, placed: Placed) -> list[Placed]:
        """Each that a variable is given. If it may have yet another, it is itself among them."""
        placed = self.value_of(placed)
        found = self.binding(placed) if placed.node.type in VARIABLES else None
        if found is None or found.key is not None:
            return [placed]
        values = [found.value or placed]
        assignments = self._assignments.get(text_of(placed.node), [])
        for assignment in assignments[:_MOST_ASSIGNMENTS]:
            target, *_, value = map(assignment.part, parts_of(assignment.node))
            if self.binding(target) is found:
                values.append(value if assignment.node.type == "assignment_expression" else placed)
        if len(assignments) > _MOST_ASSIGNMENTS:
            values.append(placed)
        return list(map(self.value_of, values))

    @cached_property
    def _assignments(self) -> dict[str, list[Placed]]:
        """By the name that is assigned to, in any scope."""
        found = defaultdict(list)
        for kind in ("assignment_expression", "augmented_assignment_expression"):
            for assignment in self._script.headed_by(_ASSIGNED, kind):
                found[text_of(assignment.node.child_by_field_name("left"))].append(assignment)
        return found


def declared_by(statement: Placed) -> Iterator[tuple[str, Binding]]:
    node = statement.node.child_by_field_name("declaration") or statement.node
    if node.type == "import_statement":
        yield from ((name, Binding(imported=each)) for name, each in imports_of(node).items())
    elif node.type in NAMED_VALUES:
        yield text_of(node.child_by_field_name("name")), Binding(statement.part(node))
    elif node.type in DECLARATIONS:
        is_constant = has_token(node, "const")
        for declarator in parts_of(node):
            target, value = map(declarator.child_by_field_name, ("name", "value"))
            if target is not None:
                whole = Binding(value and statement.part(value), is_constant=is_constant)
                yield from _destructured(target, whole)


def _declared_in(scopes: list[Node]) -> dict[str, Binding]:
    """In the first of them."""
    scope = scopes[0]
    if scope.type in FUNCTIONS or scope.type in GENERATORS:
        return dict.fromkeys(_names_in(parameters_of(scope)), Binding(is_parameter=True))
    if scope.type in ("for_in_statement", "catch_clause"):
        target = scope.child_by_field_name("left") or scope.child_by_field_name("parameter")
        return dict.fromkeys(_names_in([target] if target else []), Binding())
    declared: dict[str, Binding] = {}
    for statement in scope.named_children if scope.type in _BLOCKS else ():
        for name, binding in declared_by(Placed(statement, scopes)):
            declared[name] = Binding() if name in declared else binding
    return declared


def _destructured(target: Node, whole: Binding) -> Iterator[tuple[str, Binding]]:
    """Only a plain property is followed: none that is nested, or has a default value."""
    if target.type == "identifier":
        yield text_of(target), whole
        return
    for part in parts_of(target):
        key, local = (part.child_by_field_name(field) or part for field in ("key", "value"))
        is_plain = target.type == "object_pattern" and key.type != "computed_property_name"
        if is_plain and local.type in _BOUND_NAMES:
            yield text_of(local), whole._replace(key=key_of(key))
        else:
            yield from ((name, Binding()) for name in _names_in([part]))


def _names_in(patterns: list[Node]) -> Iterator[str]:
    """The variables that they bind, and not those in a default value or a computed key."""
    while patterns:
        node = patterns.pop()
        if node.type in _BOUND_NAMES:
            yield text_of(node)
        target = node.child_by_field_name("left") or node.child_by_field_name("value")
        patterns += [target] if target else node.named_children
