"""Reads a script, or the script blocks of a `.vue` file, into a `Module`."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from tree_sitter import Node

from vuenb.sources.scripts.expressions import (
    Reducer,
    arguments_of,
    key_of,
    loaded_by,
    parse_script,
    parts_of,
    picked_from,
    string_of,
    text_of,
)
from vuenb.sources.scripts.values import (
    Loaded,
    Matching,
    Member,
    Module,
    Name,
    Record,
    Reference,
    Registration,
    Text,
    Value,
)
from vuenb.syntax.blocks import split_blocks
from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import find, value_of

# A regex proposes places and the tree confirms them, which is many times faster than a query
# that visits every node.
_LOADS = re.compile(rb"(?:import|require|require\.context|import\.meta\.glob\w*)(?=\s*[(<])")
_REGISTERS = re.compile(rb"component(?=\s*\()")
_RESOLVES = re.compile(rb"resolveComponent(?=\s*\()")
_LATE = re.compile(rb"\$options(?=\.components\.)")
_ALIASES = re.compile(rb"alias(?=\s*[:=])")
_PUG_TAG = re.compile(r"(?:^[ \t]*|: +|#\[)([A-Za-z][\w-]*)", re.MULTILINE)
_BUNDLER_CONFIG = re.compile(r"(vite|vue|nuxt|quasar|rsbuild)\.config\.|webpack\.")


def read_module(path: str, text: str, dialect: Dialect) -> Module:
    module, file = Module(), PurePosixPath(path)
    if file.suffix.lower() != ".vue":
        script = _Script(module, text, 0, file.suffix[1:])
        if _BUNDLER_CONFIG.match(file.name):
            script.read_aliases()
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
        elif block.name == "template" and lang in ("pug", "jade"):
            module.named_components += [
                (tag[1], start + tag.start(1)) for tag in _PUG_TAG.finditer(content)
            ]
    return module


class _Script:
    """Adds one script's facts to a module."""

    def __init__(self, module: Module, text: str, start: int, lang: str) -> None:
        self._module = module
        self._code = text.encode(errors="replace")
        self._start = start
        self._counted = (0, 0)  # A byte offset, and the characters before it.
        self._root = parse_script(self._code, lang)

        loads = [
            (call, picked_from(call, value))
            for call in self._around(_LOADS, "call_expression")
            for value in loaded_by(call)
            if value is not None
        ]
        self._value = Reducer(loads).value
        statements = parts_of(self._root)
        self._only_forwards = all(map(_forwards, statements))
        for statement in statements:
            self._read_statement(statement)
        for call, value in loads:
            self._refer(value, "pattern" if isinstance(value, Matching) else "import", call)
        self._read_registrations()

    def _around(self, pattern: re.Pattern[bytes], kind: str) -> Iterator[Node]:
        """The node of this kind that each match is the head of, unless in a string or comment."""
        for match in pattern.finditer(self._code):
            node = self._root.descendant_for_byte_range(match.start(), match.end())
            if node is None or (node.start_byte, node.end_byte) != match.span():
                continue
            node = node.parent
            while node is not None and node.type in ("import", "member_expression"):
                node = node.parent
            if node is not None and node.type == kind:
                yield node

    def _offset(self, node: Node) -> int:
        done, characters = self._counted if self._counted[0] <= node.start_byte else (0, 0)
        characters += len(self._code[done : node.start_byte].decode())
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
        clauses = [part for part in statement.named_children if part.type == "import_clause"]
        for part in parts_of(clauses[0]) if clauses else ():
            if part.type == "identifier":
                bound[text_of(part)] = Member(whole, "default")
            elif part.type == "namespace_import":
                bound[text_of(part.named_children[-1])] = whole
            else:
                bound |= {local: Member(whole, name) for name, local in _renames(part)}
        if all(child.type != "type" for child in statement.children):
            self._module.bindings |= bound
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
                for name, public in _renames(part):
                    found[public] = Name(name) if whole is None else Member(whole, name)
        exports |= found
        if specifier is not None:
            if any(child.type == "*" for child in statement.children):
                self._module.export_stars.append(specifier)
            for value in found.values() or [whole]:
                self._refer(value, "re-export", statement)

    def _read_effect(self, effect: Node) -> None:
        """CommonJS exports, and `defineOptions`."""
        exports = self._module.exports
        if effect.type == "assignment_expression":
            target = text_of(effect.child_by_field_name("left")).removeprefix("module.")
            if target == "exports" or target.startswith("exports."):
                value = self._value(effect.child_by_field_name("right"))
                exports[target.partition(".")[2] or "default"] = value
                if target == "exports" and isinstance(value, Record):
                    exports |= {k.text: v for k, v in value.entries if isinstance(k, Text)}
        elif text_of(effect.child_by_field_name("function")) == "defineOptions":
            exports["default"] = self._value(effect)

    def _declare(self, statement: Node) -> list[str]:
        bound: dict[str, Value] = {}
        if statement.type in ("function_declaration", "class_declaration"):
            bound[text_of(statement.child_by_field_name("name"))] = self._value(statement)
        elif statement.type in ("lexical_declaration", "variable_declaration"):
            for declarator in parts_of(statement):
                pattern = declarator.child_by_field_name("name")
                value = self._value(declarator.child_by_field_name("value"))
                bound |= _destructured(pattern, value)
        self._module.bindings |= bound
        return list(bound)

    def _read_registrations(self) -> None:
        module = self._module
        for call in self._around(_REGISTERS, "call_expression"):
            arguments = arguments_of(call)
            if len(arguments) == 2:
                name, component = map(self._value, arguments)
                among = None if isinstance(name, Text) else self._value(_looped_over(call))
                module.registrations.append(Registration(name, component, among))
        for call in self._around(_RESOLVES, "call_expression"):
            if tag := string_of(next(iter(arguments_of(call)), None)):
                module.named_components.append((tag, self._offset(call)))
        for assignment in self._around(_LATE, "assignment_expression"):
            tag = text_of(assignment.child_by_field_name("left")).rpartition(".")[2]
            module.late_components[tag] = self._value(assignment.child_by_field_name("right"))

    def read_aliases(self) -> None:
        """`alias: {ui: path.resolve(__dirname, "src", "ui")}` points to its strings, joined."""
        for holder in self._around(_ALIASES, "pair"):
            for entry in parts_of(holder.child_by_field_name("value")):
                name, place = entry.child_by_field_name("key"), entry.child_by_field_name("value")
                if entry.type == "object":  # Vite's `{find, replacement}`.
                    pairs = {
                        key_of(pair.child_by_field_name("key")): pair.child_by_field_name("value")
                        for pair in parts_of(entry)
                    }
                    name, place = pairs.get("find"), pairs.get("replacement")
                if strings := re.findall(r"""["'`]([^"'`]*)["'`]""", text_of(place)):
                    self._module.aliases[key_of(name)] = "/".join(strings)


def _forwards(statement: Node) -> bool:
    """Whether a statement does no more than hand an import on."""
    if statement.type != "export_statement":
        return statement.type == "import_statement"
    value = statement.child_by_field_name("value") or statement.child_by_field_name("declaration")
    return value is None or value.type == "identifier"


def _renames(clause: Node) -> Iterator[tuple[str, str]]:
    for part in parts_of(clause):
        name = key_of(part.child_by_field_name("name"))
        yield name, key_of(part.child_by_field_name("alias")) or name


def _destructured(pattern: Node | None, value: Value) -> dict[str, Value]:
    if pattern is None or pattern.type == "identifier":
        return {text_of(pattern): value}
    bound: dict[str, Value] = {}
    for part in parts_of(pattern):
        key = key_of(part.child_by_field_name("key") or part)
        local = text_of(part.child_by_field_name("value") or part)
        bound[local] = Member(value, key) if pattern.type == "object_pattern" else None
    return bound


def _looped_over(call: Node) -> Node | None:
    """The subject of the `for` or `forEach` that a call is in."""
    node = call.parent
    for _ in range(32):  # Each step up costs a walk down from the root.
        if node is None:
            break
        if node.type == "for_in_statement":
            return node.child_by_field_name("right")
        callee = node.child_by_field_name("function")
        if callee and text_of(callee.child_by_field_name("property")) in ("forEach", "map"):
            return callee.child_by_field_name("object")
        node = node.parent
    return None
