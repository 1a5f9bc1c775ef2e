"""A file's scripts as syntax trees, and what each of their top-level names stands for."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.syntax_tree import (
    is_type_only,
    key_of,
    names_of,
    parse_module,
    parts_of,
    string_of,
    text_of,
    unwrapped,
)
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import find, value_of

VARIABLES = ("lexical_declaration", "variable_declaration")
CLASSES = ("class_declaration", "abstract_class_declaration", "class")
NAMED_VALUES = ("function_declaration", "generator_function_declaration", *CLASSES)

_TYPES = ("interface_declaration", "type_alias_declaration", "internal_module")
_LANGUAGES = ("js", "jsx", "ts", "tsx", "mjs", "mts", "cjs", "cts")


class Import(NamedTuple):
    specifier: str
    name: str  # As exported; "*" is the whole module.
    is_type: bool = False


class Script:
    """One `<script>` block, or the whole of a script file."""

    def __init__(self, program: Program, text: str, start: int, lang: str) -> None:
        self.program = program
        self.start = start
        self.code = text.encode(errors="replace")
        self.root = parse_module(self.code, lang)
        self.top = Term(self.root, self)

    def offset(self, byte: int) -> int:
        """In characters, in the whole file."""
        return self.start + byte - bisect_left(self._continuations, byte)

    @cached_property
    def has_namespaces(self) -> bool:
        return re.search(rb"\bnamespace\s+\w+\s*\{", self.code) is not None

    @cached_property
    def _continuations(self) -> list[int]:
        return [byte.start() for byte in re.finditer(rb"[\x80-\xbf]", self.code)]


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """A node and where it is. `given` holds the arguments of the generic or function around it."""

    node: Node
    script: Script
    given: Mapping[str, Term | None] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        return self.node.type

    @property
    def text(self) -> str:
        return text_of(self.node)

    @property
    def parts(self) -> list[Term]:
        return [self.at(part) for part in parts_of(self.node)]

    @property
    def bare(self) -> Term:
        return self.at(unwrapped(self.node))

    def at(self, node: Node) -> Term:
        return Term(node, self.script, self.given)

    def child(self, name: str) -> Term | None:
        node = self.node.child_by_field_name(name)
        return None if node is None else self.at(node)

    def listed(self, name: str) -> list[Term]:
        """The parts of a child such as `arguments`."""
        return [self.at(part) for part in parts_of(self.node.child_by_field_name(name))]

    def has(self, token: str) -> bool:
        return any(child.type == token for child in self.node.children)


@dataclass(slots=True)
class Scope:
    """The names of a module or of a namespace. A type may be declared in several pieces."""

    imports: dict[str, Import] = field(default_factory=dict)
    values: dict[str, Term] = field(default_factory=dict)
    types: dict[str, list[Term]] = field(default_factory=dict)
    exports: dict[str, str | Import | Term] = field(default_factory=dict)
    stars: list[str] = field(default_factory=list)

    def read(self, body: Term) -> None:
        for statement in body.parts:
            if statement.kind == "import_statement":
                self.imports.update(_imports(statement.node))
            elif statement.kind == "export_statement":
                self._export(statement)
            elif (assigned := _module_exports(statement)) is not None:
                self.exports["default"] = assigned
            else:
                self._declare(statement)

    def _declare(self, statement: Term) -> list[str]:
        if statement.kind in ("ambient_declaration", "expression_statement") and statement.parts:
            statement = statement.parts[0]
        name = text_of(statement.node.child_by_field_name("name"))
        if statement.kind in _TYPES:
            self.types.setdefault(name, []).append(statement)
        elif statement.kind in (*NAMED_VALUES, "enum_declaration", "function_signature"):
            self.values[name] = statement
        elif statement.kind in VARIABLES:
            found = {text_of(d.node.child_by_field_name("name")): d for d in statement.parts}
            self.values |= found
            return list(found)
        return [name]

    def _export(self, statement: Term) -> None:
        declaration = statement.child("declaration")
        names = self._declare(declaration) if declaration else []
        if statement.has("default"):
            if value := statement.child("value") or declaration:
                is_name = value.kind == "identifier"
                self.exports["default"] = value.text if is_name else names[0] if names else value
            return
        self.exports |= {name: name for name in names}
        source = string_of(statement.node.child_by_field_name("source"))
        if source is not None and statement.has("*"):
            self.stars.append(source)
        for part in parts_of(statement.node):
            if part.type == "namespace_export" and source is not None:
                self.exports[key_of(part.children[-1])] = Import(source, "*")
            elif part.type == "export_clause":
                for name, public in map(names_of, parts_of(part)):
                    self.exports[public] = name if source is None else Import(source, name)


class Program:
    """`load` gives the program that one imports by a specifier, or None if it cannot be had."""

    def __init__(
        self, path: str, text: str, dialect: Dialect, load: Callable[[str, str], Program | None]
    ) -> None:
        self.path = path
        self.text = text
        self._load = load
        self.plain: Script | None = None
        self.setup: Script | None = None
        self.src: str | None = None
        self.is_foreign = False  # It has a script in a language such as CoffeeScript.
        suffix = PurePosixPath(path).suffix[1:].lower()
        if suffix in _LANGUAGES:
            self.plain = Script(self, text, 0, suffix)
        else:
            self._read_blocks(dialect)
        self.scripts = [script for script in (self.plain, self.setup) if script]
        self.scope = Scope()
        for script in self.scripts:
            self.scope.read(script.top)
        if self.src:
            self.scope.exports["default"] = Import(self.src, "default")

    def imported(self, specifier: str) -> Program | None:
        return self._load(self.path, specifier)

    def _read_blocks(self, dialect: Dialect) -> None:
        for block in split_blocks(self.text, dialect):
            if block.name != "script":
                continue
            code = self.text[block.content_start : block.content_end]
            lang = value_of(block.attributes, "lang") or "js"
            if source := value_of(block.attributes, "src"):
                self.src = source
            elif not code.strip():
                continue
            elif lang not in _LANGUAGES:
                self.is_foreign = True
            elif find(block.attributes, "setup") is None:
                self.plain = self.plain or Script(self, code, block.content_start, lang)
            else:
                self.setup = self.setup or Script(self, code, block.content_start, lang)


def callee_of(node: Node | None) -> str:
    """The `f` of `f()`, and nothing for anything else."""
    if node is None or node.type != "call_expression" or is_tagged(node):
        return ""
    callee = node.child_by_field_name("function")
    return text_of(callee) if callee and callee.type == "identifier" else ""


def is_tagged(call: Node) -> bool:
    return call.type == "call_expression" and call.children[-1].type == "template_string"


def _imports(statement: Node) -> Iterator[tuple[str, Import]]:
    source = string_of(statement.child_by_field_name("source")) or ""
    only_types = is_type_only(statement)
    for clause in parts_of(statement):
        for part in parts_of(clause) if clause.type == "import_clause" else ():
            if part.type == "identifier":
                yield text_of(part), Import(source, "default", only_types)
            elif part.type == "namespace_import":
                yield text_of(part.children[-1]), Import(source, "*", only_types)
            else:
                for each in parts_of(part):
                    name, local = names_of(each)
                    yield local, Import(source, name, only_types or is_type_only(each))


def _module_exports(statement: Term) -> Term | None:
    if statement.kind != "expression_statement" or not statement.parts:
        return None
    effect = statement.parts[0]
    is_export = text_of(effect.node.child_by_field_name("left")) == "module.exports"
    return effect.child("right") if is_export else None
