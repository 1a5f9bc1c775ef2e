"""Adds what one script imports, exports and registers to a `Module`."""

import re

from tree_sitter import Node

from vuenb.scripts.dynamic_imports import loads_of
from vuenb.scripts.module import Mention, Module, Reference
from vuenb.scripts.module_statements import WHOLE, Import, imports_of, listed_exports, source_of
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.reducer import Reducer
from vuenb.scripts.registrations import Registrar
from vuenb.scripts.syntax_tree import (
    arguments_of,
    has_token,
    method_of,
    parts_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import Extended, Loaded, Matching, Member, Name, Record, Text, Value
from vuenb.scripts.written_names import VUE_PATH
from vuenb.syntax.lines import Lines

# `component(`, and names of helpers that may call it. The helper's own code decides.
_REGISTERS = re.compile(rb"(?:component|mixin|reg\w{0,40}|install\w{1,40}|withInstall)(?=\s*\()")
_PATHS = re.compile(VUE_PATH.encode())
_RESOLVES = re.compile(rb"resolve(?:Dynamic)?Component(?=\s*\()")
_LATE = re.compile(rb"\$options(?=\.components\.)")


def read_script(module: Module, script: ParsedScript, lines: Lines) -> None:
    """`lines` are those of the whole file."""
    _Reader(module, script, lines).read()


class _Reader:
    def __init__(self, module: Module, script: ParsedScript, lines: Lines) -> None:
        self._module = module
        self._script = script
        self._lines = lines
        self._loads = list(loads_of(script))
        self._reducer = Reducer(self._loads)
        self._value = self._reducer.value
        self._additions: dict[str, list[tuple[Value, Value]]] = {}  # As by `Menu.Item = Item`.
        self._statements = parts_of(script.root)
        self._only_forwards = all(map(_forwards, self._statements))

    def read(self) -> None:
        bindings = self._module.bindings
        for statement in self._statements:
            self._read_statement(statement)
        for name, entries in self._additions.items():
            bindings[name] = Extended(bindings[name], Record(tuple(entries)))
        for call, value in self._loads:
            self._refer(value, "pattern" if isinstance(value, Matching) else "import", call)
        self._read_paths()
        self._read_registrations()

    def _position(self, node: Node) -> tuple[int, int]:
        return self._lines.position(self._script.offset(node.start_byte))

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
        imports = imports_of(statement)
        how = "re-export" if self._only_forwards else "import"
        for variable, imported in imports.items():
            value = _value_of(imported)
            if not imported.is_type:
                self._module.bindings[variable] = value
            self._refer(value, how, statement)
        if not imports and (specifier := source_of(statement)) is not None:
            self._refer(Loaded(specifier), "import", statement)

    def _read_export(self, statement: Node) -> None:
        exports = self._module.exports
        declaration = statement.child_by_field_name("declaration")
        declared = [] if declaration is None else self._declare(declaration)
        if has_token(statement, "default"):
            exports["default"] = self._value(statement.child_by_field_name("value") or declaration)
            return
        found: dict[str, Value] = {name: Name(name) for name in declared}
        for public, origin in listed_exports(statement):
            found[public] = (
                _value_of(origin) if isinstance(origin, Import) else Name(text_of(origin))
            )
        exports |= found
        if (specifier := source_of(statement)) is not None:
            if has_token(statement, "*"):
                self._module.export_stars.append(specifier)
            for value in found.values() or [Loaded(specifier)]:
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
        if b".vue" not in self._script.code:
            return
        loading = {load.call.id for load in self._loads}
        for string, above in self._script.headed_by(_PATHS, "string"):
            is_import = above[0].type in ("import_statement", "export_statement") or (
                above[0].type == "arguments" and above[1].id in loading
            )
            if not is_import:
                self._refer(Loaded(text_of(string)[1:-1]), "path", string)

    def _read_registrations(self) -> None:
        module, registrar = self._module, Registrar(self._module, self._reducer)
        for call, above in self._script.headed_by(_REGISTERS, "call_expression"):
            registrar.read(call, above)
        for call, _ in self._script.headed_by(_RESOLVES, "call_expression"):
            if tag := string_of(next(iter(arguments_of(call)), None)):
                module.mentions.append(Mention(tag, "name", *self._position(call)))
        for assignment, _ in self._script.headed_by(_LATE, "assignment_expression"):
            tag = text_of(assignment.child_by_field_name("left")).rpartition(".")[2]
            module.late_components[tag] = self._value(assignment.child_by_field_name("right"))


def _value_of(imported: Import) -> Value:
    whole = Loaded(imported.specifier)
    return whole if imported.name == WHOLE else Member(whole, imported.name)


def _forwards(statement: Node) -> bool:
    """Whether a statement does no more than hand an import on."""
    if statement.type != "export_statement":
        return statement.type == "import_statement"
    value = statement.child_by_field_name("value") or statement.child_by_field_name("declaration")
    return value is None or value.type == "identifier"
