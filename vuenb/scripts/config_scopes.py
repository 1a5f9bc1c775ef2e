"""Where a config's variables are declared, and what it exports."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.syntax_tree import FUNCTIONS, key_of, parameters_of, parts_of, text_of

_CHANGE = re.compile(
    rb"(?:^|[;{)])[ \t]*([\w$]+)(?:\.([\w$]+)(?:\.[\w$]+)*?)??"
    rb"(?:\.(?:push|unshift|splice)\(|[ \t]*=[^=>])",
    re.MULTILINE,
)


class Binding(NamedTuple):
    origin: Node | None  # Its value, or an import's source. None for a parameter.
    key: str | None = None  # The property or the export that it takes from there.
    is_import: bool = False


class Scopes:
    def __init__(self, root: Node, code: bytes) -> None:
        self._root = root
        self._declared: dict[int, dict[str, Binding]] = {}
        self._changes: dict[str, set[str]] = defaultdict(set)
        for name, key in _CHANGE.findall(code):
            self._changes[name.decode()].add(key.decode())

    def binding(self, name: Node) -> Binding | None:
        scope = name.parent
        while scope is not None:
            if scope.id not in self._declared:
                self._declared[scope.id] = dict(_declared_in(scope))
            if binding := self._declared[scope.id].get(text_of(name)):
                return binding
            scope = scope.parent
        return None

    def changes(self, name: str) -> set[str]:
        """The properties of a variable that statements change. An empty one is the whole."""
        return self._changes.get(name, set())

    @cached_property
    def exports(self) -> dict[str, Node | None]:
        found: dict[str, Node | None] = {}
        for statement in parts_of(self._root):
            field, inner = statement.child_by_field_name, parts_of(statement)
            if statement.type == "export_statement":
                if any(child.type == "default" for child in statement.children):
                    found["default"] = field("value") or field("declaration")
                else:
                    declared = _declared_by(statement)
                    found |= {name: bound.origin for name, bound in declared if not bound.key}
            elif inner and text_of(inner[0].child_by_field_name("left")) == "module.exports":
                found["default"] = inner[0].child_by_field_name("right")
        return found


def _declared_in(scope: Node) -> Iterator[tuple[str, Binding]]:
    if scope.type in FUNCTIONS or scope.type == "for_in_statement":
        left = scope.child_by_field_name("left")
        for parameter in [left] if left else parameters_of(scope):
            yield from ((name, Binding(None)) for name in re.findall(r"[\w$]+", text_of(parameter)))
    elif scope.type in ("program", "statement_block"):
        for statement in parts_of(scope):
            yield from _declared_by(statement)


def _declared_by(statement: Node) -> Iterator[tuple[str, Binding]]:
    statement = statement.child_by_field_name("declaration") or statement
    if statement.type == "function_declaration":
        yield text_of(statement.child_by_field_name("name")), Binding(statement)
    elif statement.type == "import_statement":
        yield from _imported_by(statement)
    elif statement.type in ("lexical_declaration", "variable_declaration"):
        for declarator in parts_of(statement):
            name, value = map(declarator.child_by_field_name, ("name", "value"))
            if name is None or name.type != "object_pattern":
                yield text_of(name), Binding(value)
                continue
            for part in parts_of(name):
                key, local = (part.child_by_field_name(field) or part for field in ("key", "value"))
                yield text_of(local), Binding(value, key_of(key))


def _imported_by(statement: Node) -> Iterator[tuple[str, Binding]]:
    source, pending = statement.child_by_field_name("source"), parts_of(statement)
    for part in pending:
        if part.type == "identifier":
            yield text_of(part), Binding(source, is_import=True)
        elif part.type == "import_specifier":
            name = part.child_by_field_name("name")
            local = part.child_by_field_name("alias") or name
            yield text_of(local), Binding(source, key_of(name), is_import=True)
        else:
            pending += parts_of(part)
