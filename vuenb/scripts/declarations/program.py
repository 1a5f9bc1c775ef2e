"""A file's scripts as syntax trees, and what each of their top-level names stands for."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from tree_sitter import Node

from vuenb.scripts.module_statements import (
    Import,
    commonjs_export,
    imports_of,
    listed_exports,
    source_of,
)
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.syntax_tree import (
    DECLARATIONS,
    NAMED_VALUES,
    has_token,
    parts_of,
    text_of,
    unwrapped,
)
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import find, value_of

_TYPES = ("interface_declaration", "type_alias_declaration", "internal_module")
_LANGUAGES = ("js", "jsx", "ts", "tsx", "mjs", "mts", "cjs", "cts")


class Script(ParsedScript):
    """One `<script>` block, or the whole of a script file."""

    def __init__(self, program: Program, text: str, start: int, lang: str) -> None:
        super().__init__(text, start, lang)
        self.program = program
        self.top = Term(self.root, self)
        self.results: dict[Hashable, Any] = {}  # See `Lookup.once`.
        self._namespaces: dict[tuple[Node, ...], Scope] = {}

    def scope_of(self, *namespaces: Node) -> Scope:
        """That of one namespace, which may be declared in several pieces."""
        if namespaces not in self._namespaces:
            scope = self._namespaces[namespaces] = Scope()
            for namespace in namespaces:
                if body := self.top.at(namespace).child("body"):
                    scope.read(body)
        return self._namespaces[namespaces]

    @cached_property
    def has_namespaces(self) -> bool:
        return re.search(rb"\bnamespace\s+\w+\s*\{", self.code) is not None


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
        return has_token(self.node, token)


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
                self.imports |= imports_of(statement.node)
            elif statement.kind == "export_statement":
                self._export(statement)
            elif (assigned := commonjs_export(statement.node)) is not None:
                self.exports["default"] = statement.at(assigned)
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
        elif statement.kind in DECLARATIONS:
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
        source = source_of(statement.node)
        if source is not None and statement.has("*"):
            self.stars.append(source)
        for public, origin in listed_exports(statement.node):
            self.exports[public] = origin if isinstance(origin, Import) else text_of(origin)


class _Star(NamedTuple):
    """An `export * from specifier`, and the file that has it."""

    importer: str
    specifier: str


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
        self._unread_stars = deque(_Star(path, specifier) for specifier in self.scope.stars)
        self._starred_paths = {path}
        self._stars_by_name: dict[str, _Star] = {}

    def imported(self, specifier: str) -> Program | None:
        return self._load(self.path, specifier)

    def exporter_of(self, name: str) -> Program | None:
        """The module that has this export, through any `export *`."""
        if name in self.scope.exports:
            return self
        while name != "default" and name not in self._stars_by_name and self._unread_stars:
            self._read_next_star()
        star = None if name == "default" else self._stars_by_name.get(name)
        return self._load(*star) if star else None

    def _read_next_star(self) -> None:
        starred = self._load(*self._unread_stars[0])  # If this raises, it stays unread.
        star = self._unread_stars.popleft()
        if starred is not None and starred.path not in self._starred_paths:
            self._starred_paths.add(starred.path)
            self._unread_stars += (_Star(starred.path, each) for each in starred.scope.stars)
            for name in starred.scope.exports:
                self._stars_by_name.setdefault(name, star)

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
