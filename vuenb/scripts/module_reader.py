"""Reads a script, or the script blocks of a `.vue` file, into a `Module`."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from tree_sitter import Node

from vuenb.scripts.aliases import BUNDLER_CONFIG, aliases_in
from vuenb.scripts.dynamic_imports import loaded_by, picked_from
from vuenb.scripts.reducer import Reducer
from vuenb.scripts.registrations import Registrar
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES
from vuenb.scripts.syntax_tree import (
    arguments_of,
    headed_by,
    key_of,
    method_of,
    parse_script,
    parts_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import (
    Extended,
    Loaded,
    Matching,
    Member,
    Module,
    Name,
    Record,
    Reference,
    Text,
    Value,
)
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import find, value_of

_LOADS = re.compile(rb"(?:import|require|require\.context|import\.meta\.glob\w*)(?=\s*[(<])")
# `component(`, and names of helpers that may call it. The helper's own code decides.
_REGISTERS = re.compile(rb"(?:component|reg\w{0,40}|install\w{1,40}|withInstall)(?=\s*\()")
_VUE_PATH = r"""(?<=["'])[.@~][^"'\s*]{0,400}\.vue(?=["'])"""
_PATHS = re.compile(_VUE_PATH.encode())
_RESOLVES = re.compile(rb"resolveComponent(?=\s*\()")
_LATE = re.compile(rb"\$options(?=\.components\.)")


def read_module(path: str, text: str, dialect: Dialect) -> Module:
    module, file = Module(), PurePosixPath(path)
    if file.suffix in DOCUMENT_SUFFIXES:
        paths = re.finditer(_VUE_PATH, text)
        return Module(references=[Reference(Loaded(p[0]), "path", p.start()) for p in paths])
    if file.suffix.lower() != ".vue":
        script = _Script(module, text, 0, file.suffix[1:])
        if BUNDLER_CONFIG.match(file.name):
            module.aliases = aliases_in(script.root, script.code)
        return module
    for block in split_blocks(text, dialect):
        start, lang = block.content_start, value_of(block.attributes, "lang")
        content = text[start : block.content_end]
        if block.name == "script":
            module.has_setup |= find(block.attributes, "setup") is not None
            if source := value_of(block.attributes, "src"):
                module.exports["default"] = Member(Loaded(source), "default")
                module.references.append(Reference(Loaded(source), "import", block.start))
            _Script(module, content, start, lang or "js")
    return module


class _Script:
    """Adds one script's facts to a module."""

    def __init__(self, module: Module, text: str, start: int, lang: str) -> None:
        self._module = module
        self.code = text.encode(errors="replace")
        self._start = start
        self._counted = (0, 0)  # A byte offset, and the characters before it.
        self.root = parse_script(self.code, lang)
        module.custom_elements.read(self.root, self.code)

        loads = [
            (call, picked_from(value, above))
            for call, above in self._around(_LOADS, "call_expression")
            for value in loaded_by(call)
            if value is not None
        ]
        self._reducer = Reducer(loads)
        self._value = self._reducer.value
        self._additions: dict[str, list[tuple[Value, Value]]] = {}
        statements = parts_of(self.root)
        self._only_forwards = all(map(_forwards, statements))
        for statement in statements:
            self._read_statement(statement)
        for name, entries in self._additions.items():
            module.bindings[name] = Extended(module.bindings[name], Record(tuple(entries)))
        for call, value in loads:
            self._refer(value, "pattern" if isinstance(value, Matching) else "import", call)
        self._read_paths()
        self._read_registrations()

    def _around(self, pattern: re.Pattern[bytes], kind: str) -> Iterator[tuple[Node, list[Node]]]:
        return headed_by(self.root, self.code, pattern, kind)

    def _offset(self, node: Node) -> int:
        done, characters = self._counted if self._counted[0] <= node.start_byte else (0, 0)
        characters += len(self.code[done : node.start_byte].decode())
        self._counted = (node.start_byte, characters)
        return self._start + characters

    def _refer(self, value: Value, how: str, node: Node) -> None:
        self._module.references.append(Reference(value, how, self._offset(node)))

    def _read_statement(self, statement: Node) -> None:
        if statement.type == "import_statement":
            self._read_import(statement)
        elif statement.type == "export_statement":
            self._read_export(statement)
        elif statement.type == "expression_statement":
            self._read_effect(statement.named_children[0])
        else:
            self._declare(statement)

    def _read_import(self, statement: Node) -> None:
        specifier = string_of(statement.child_by_field_name("source"))
        if specifier is None:
            return
        whole = Loaded(specifier)
        bound: dict[str, Value] = {}
        types: set[str] = set()
        clauses = [part for part in statement.named_children if part.type == "import_clause"]
        for part in parts_of(clauses[0]) if clauses else ():
            if part.type == "identifier":
                bound[text_of(part)] = Member(whole, "default")
            elif part.type == "namespace_import":
                bound[text_of(part.named_children[-1])] = whole
            else:
                bound |= {local: Member(whole, name) for name, local in map(_names, parts_of(part))}
                types = {_names(each)[1] for each in parts_of(part) if _is_type(each)}
        if not _is_type(statement):
            self._module.bindings |= {name: v for name, v in bound.items() if name not in types}
        for value in bound.values() or [whole]:
            self._refer(
                value, "re-export" if self._only_forwards and bound else "import", statement
            )

    def _read_export(self, statement: Node) -> None:
        exports = self._module.exports
        declaration = statement.child_by_field_name("declaration")
        declared = [] if declaration is None else self._declare(declaration)
        if any(child.type == "default" for child in statement.children):
            exports["default"] = self._value(statement.child_by_field_name("value") or declaration)
            return
        specifier = string_of(statement.child_by_field_name("source"))
        whole = None if specifier is None else Loaded(specifier)
        found: dict[str, Value] = {name: Name(name) for name in declared}
        for part in parts_of(statement):
            if part.type == "namespace_export":
                found[key_of(part.children[-1])] = whole
            elif part.type == "export_clause":
                for name, public in map(_names, parts_of(part)):
                    found[public] = Name(name) if whole is None else Member(whole, name)
        exports |= found
        if specifier is not None:
            if any(child.type == "*" for child in statement.children):
                self._module.export_stars.append(specifier)
            for value in found.values() or [whole]:
                self._refer(value, "re-export", statement)

    def _read_effect(self, effect: Node) -> None:
        """CommonJS exports, `Menu.Item = Item` and `defineOptions`."""
        exports = self._module.exports
        if effect.type == "assignment_expression":
            target = text_of(effect.child_by_field_name("left")).removeprefix("module.")
            owner, _, key = target.partition(".")
            value = self._value(effect.child_by_field_name("right"))
            if key and value and owner in self._module.bindings:
                self._additions.setdefault(owner, []).append((Text(key), value))
            elif owner == "exports":
                exports[key or "default"] = value
                if target == "exports" and isinstance(value, Record):
                    exports |= {k.text: v for k, v in value.entries if isinstance(k, Text)}
        elif method_of(effect) == (None, "defineOptions"):
            exports["default"] = self._value(effect)

    def _declare(self, statement: Node) -> list[str]:
        bound = self._reducer.declared(statement)
        self._module.bindings |= bound
        return list(bound)

    def _read_paths(self) -> None:
        """A `.vue` file's path that is handed to something else, as in `resolve("./A.vue")`."""
        for string, above in self._around(_PATHS, "string"):
            is_import = above[0].type in ("import_statement", "export_statement") or (
                above[0].type == "arguments" and loaded_by(above[1])
            )
            if not is_import:
                self._refer(Loaded(text_of(string)[1:-1]), "path", string)

    def _read_registrations(self) -> None:
        module, registrar = self._module, Registrar(self._module, self._reducer)
        for call, above in self._around(_REGISTERS, "call_expression"):
            registrar.read(call, above)
        for call, _ in self._around(_RESOLVES, "call_expression"):
            if tag := string_of(next(iter(arguments_of(call)), None)):
                module.named_components.append((tag, self._offset(call)))
        for assignment, _ in self._around(_LATE, "assignment_expression"):
            tag = text_of(assignment.child_by_field_name("left")).rpartition(".")[2]
            module.late_components[tag] = self._value(assignment.child_by_field_name("right"))


def _forwards(statement: Node) -> bool:
    """Whether a statement does no more than hand an import on."""
    if statement.type != "export_statement":
        return statement.type == "import_statement"
    value = statement.child_by_field_name("value") or statement.child_by_field_name("declaration")
    return value is None or value.type == "identifier"


def _names(specifier: Node) -> tuple[str, str]:
    """The two of `a as b`."""
    name = key_of(specifier.child_by_field_name("name"))
    return name, key_of(specifier.child_by_field_name("alias")) or name


def _is_type(node: Node) -> bool:
    return any(child.type == "type" for child in node.children)
