"""Parses one script, and adds what it imports, exports and registers to a `Module`."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from vuenb.scripts.binding_ranks import declared_ranks, import_rank
from vuenb.scripts.dynamic_imports import any_component, loaded_by, picked_from
from vuenb.scripts.reducer import Reducer
from vuenb.scripts.registrations import Registrar
from vuenb.scripts.syntax_tree import (
    arguments_of,
    headed_by,
    is_type_only,
    key_of,
    method_of,
    names_of,
    parse_module,
    parts_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import (
    Extended,
    Loaded,
    Matching,
    Member,
    Mention,
    Module,
    Name,
    Record,
    Reference,
    Text,
    Value,
)
from vuenb.scripts.written_names import VUE_PATH
from vuenb.syntax.lines import Lines

_LOADS = re.compile(
    rb"(?:import|require|require\.context|import\.meta\.(?:glob\w*|webpackContext)|define)"
    rb"(?=\s*(?:[(<]|/\*))"
)
# `component(`, and names of helpers that may call it. The helper's own code decides.
_REGISTERS = re.compile(rb"(?:component|mixin|reg\w{0,40}|install\w{1,40}|withInstall)(?=\s*\()")
_PATHS = re.compile(VUE_PATH.encode())
_RESOLVES = re.compile(rb"resolve(?:Dynamic)?Component(?=\s*\()")
_LATE = re.compile(rb"\$options(?=\.components\.)")


class ScriptReader:
    """`start` is where the script starts in the file that has these `lines`."""

    def __init__(self, module: Module, text: str, lang: str, start: int, lines: Lines) -> None:
        self._module = module
        self._lines = lines
        self.code = text.encode(errors="replace")
        self._start = start
        self._counted = (0, 0)  # A byte offset, and the characters before it.
        self.root = parse_module(self.code, lang)
        module.custom_elements.read(self.root, self.code)

        loads = [
            (call, picked_from(value, above))
            for call, above in self._around(_LOADS, "call_expression")
            for loaded in loaded_by(call)
            if (value := loaded or any_component(call, above, self.code)) is not None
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

    def _position(self, node: Node) -> tuple[int, int]:
        done, characters = self._counted if self._counted[0] <= node.start_byte else (0, 0)
        characters += len(self.code[done : node.start_byte].decode())
        self._counted = (node.start_byte, characters)
        return self._lines.position(self._start + characters)

    def _refer(self, value: Value, how: str, node: Node) -> None:
        self._module.references.append(Reference(value, how, *self._position(node)))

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
            self._read_required(statement)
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
                bound |= {
                    local: Member(whole, name) for name, local in map(names_of, parts_of(part))
                }
                types = {names_of(each)[1] for each in parts_of(part) if is_type_only(each)}
        if not is_type_only(statement):
            self._module.bindings |= {name: v for name, v in bound.items() if name not in types}
            self._module.binding_ranks |= {name: import_rank(v) for name, v in bound.items()}
        for value in bound.values() or [whole]:
            self._refer(
                value, "re-export" if self._only_forwards and bound else "import", statement
            )

    def _read_required(self, statement: Node) -> None:
        """TypeScript's `import Card = require("./Card")`."""
        for clause in parts_of(statement):
            if specifier := string_of(clause.child_by_field_name("source")):
                self._module.bindings[text_of(clause.named_children[0])] = Loaded(specifier)
                self._refer(Loaded(specifier), "import", statement)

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
                for name, public in map(names_of, parts_of(part)):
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
        if self._module.has_setup:
            self._module.binding_ranks |= declared_ranks(statement)
        return list(bound)

    def _read_paths(self) -> None:
        """A `.vue` file's path that is handed to something else, as in `resolve("./A.vue")`."""
        if b".vue" not in self.code:
            return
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
                module.mentions.append(Mention(tag, "name", *self._position(call)))
        for assignment, _ in self._around(_LATE, "assignment_expression"):
            tag = text_of(assignment.child_by_field_name("left")).rpartition(".")[2]
            module.late_components[tag] = self._value(assignment.child_by_field_name("right"))


def _forwards(statement: Node) -> bool:
    """Whether a statement does no more than hand an import on."""
    if statement.type != "export_statement":
        return statement.type == "import_statement"
    value = statement.child_by_field_name("value") or statement.child_by_field_name("declaration")
    return value is None or value.type == "identifier"
