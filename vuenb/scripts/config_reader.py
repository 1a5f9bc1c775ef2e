"""Works out a config's values from its syntax tree. Nothing of it is run."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from tree_sitter import Node

from vuenb.scripts.config_builtins import function_result, method_result
from vuenb.scripts.config_statements import changed_keys, exports_of
from vuenb.scripts.config_values import (
    SPREAD,
    UNKNOWN,
    Called,
    Function,
    Imported,
    Pattern,
    Setting,
    is_unknown,
    setting,
)
from vuenb.scripts.module_statements import WHOLE, Import
from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.scopes import Binding, Scopes
from vuenb.scripts.syntax_tree import (
    CASTS,
    FUNCTIONS,
    arguments_of,
    key_of,
    parameters_of,
    parts_of,
    placed,
    regex_of,
    text_of,
    unwrapped,
)

_MOST_STEPS = 20_000  # For one question. They end circles, and values that double at each step.
_DEEPEST = 60
_LONGEST = 4096  # Of a text or a list.
_LITERALS: dict[str, Setting] = {"true": True, "false": False, "null": None, "undefined": None}
_WRAPPERS = ("await_expression", "template_substitution", "computed_property_name")
_Arguments = Mapping[str, Setting]


class Effort:
    """What one question has cost, in all the files that it led to."""

    def __init__(self) -> None:
        self.steps = 0
        self.depth = 0


class ConfigReader:
    """`imported` gives the reader of a relative import."""

    def __init__(
        self,
        path: str,
        code: bytes,
        imported: Callable[[str], ConfigReader | None],
        effort: Effort,
    ) -> None:
        self.path = path
        self._imported = imported
        self._effort = effort
        script = ParsedScript(code.decode(), 0, path.rpartition(".")[2])
        self._root = script.root
        self.has_error = self._root.has_error
        self._scopes = Scopes(script)
        self._exports = exports_of(self._root)
        self._changed_keys = changed_keys(script.code)

    @cached_property
    def default(self) -> Setting:
        """What it exports, or what the function that it exports returns."""
        value = self._export("default")
        return value.result([UNKNOWN]) if isinstance(value, Function) else value

    def calls(self, is_wanted: Callable[[Imported], bool]) -> Iterator[list[Setting]]:
        """The arguments of each call of such a function, wherever in the file it is."""
        for call in self._nodes("call_expression", "new_expression"):
            callee = self._value(_callee_of(call), {})
            if isinstance(callee, Imported) and is_wanted(callee):
                yield self._items(arguments_of(call), {})

    def named_plugins(self, name: re.Pattern[str]) -> Iterator[Setting]:
        """The options of each plugin that a list names, as `"name"` or `["name", options]`."""
        for array in self._nodes("array"):
            parts = parts_of(array)
            for at, part in enumerate(parts):
                if part.type == "string" and name.fullmatch(key_of(part)):
                    options = self._value(parts[1], {}) if at == 0 and len(parts) == 2 else None
                    yield None if isinstance(options, str | list) else options

    def pushed_in(self, hook: str) -> Iterator[Setting]:
        """What the handlers of a hook add to the list that they are given."""
        for name in self._nodes("string"):
            holder = name.parent if key_of(name) == hook else None
            if holder is not None:
                calls = [call for call in _descendants(holder) if call.type == "call_expression"]
                adding = [c for c in calls if text_of(_callee_of(c)).endswith(("push", "unshift"))]
                for call in adding:
                    yield from self._items(arguments_of(call), {})
                if not adding:
                    yield UNKNOWN

    def _nodes(self, *kinds: str) -> list[Node]:
        return [node for node in _descendants(self._root) if node.type in kinds]

    def _export(self, name: str) -> Setting:
        exported = self._exports.get(name)
        if isinstance(exported, Import):
            return self._counted(partial(self._import, exported))
        if name in self._exports:
            return self._value(exported, {})
        return UNKNOWN if name == "default" else setting(self._export("default"), name)

    def _whole(self) -> Setting:
        """The module itself, as `require` or `import *` gives it."""
        if self._exports.keys() <= {"default"}:
            return self._export("default")
        return {name: self._export(name) for name in self._exports} | {SPREAD: UNKNOWN}

    def _value(self, node: Node | None, given: _Arguments) -> Setting:
        return UNKNOWN if node is None else self._counted(partial(self._evaluated, node, given))

    def _counted(self, evaluate: Callable[[], Setting]) -> Setting:
        """One step of a question, unless that is past its limits."""
        effort = self._effort
        effort.steps = effort.steps + 1 if effort.depth else 0
        if effort.depth > _DEEPEST or effort.steps > _MOST_STEPS:
            return UNKNOWN
        effort.depth += 1
        try:
            value = evaluate()
        finally:
            effort.depth -= 1
        return UNKNOWN if isinstance(value, str | list) and len(value) > _LONGEST else value

    def _evaluated(self, node: Node, given: _Arguments) -> Setting:
        kind, field = node.type, node.child_by_field_name
        if kind in _LITERALS:
            return _LITERALS[kind]
        if kind in CASTS:
            return self._value(unwrapped(node), given)
        if kind in _WRAPPERS:
            return self._value(next(iter(parts_of(node)), None), given)
        if kind in FUNCTIONS:
            return Function(partial(self._result, node, given))
        match kind:
            case "string" | "template_string":
                return _concatenated([self._value(part, given) for part in parts_of(node)])
            case "string_fragment":
                return text_of(node)
            case "escape_sequence":
                return UNKNOWN if text_of(node)[1].isalnum() else text_of(node)[1:]
            case "number":
                return int(text_of(node)) if re.fullmatch(r"\d{1,9}", text_of(node)) else UNKNOWN
            case "regex":
                return Pattern(regex_of(node) or "")
            case "array":
                return self._items(parts_of(node), given)
            case "object":
                return self._table(node, given)
            case "identifier" | "shorthand_property_identifier":
                return self._variable(node, given)
            case "meta_property":
                folder = posixpath.dirname(self.path)
                return {"url": self.path, "dirname": folder, SPREAD: UNKNOWN}
            case "member_expression":
                return self._member(self._value(field("object"), given), text_of(field("property")))
            case "call_expression" | "new_expression":
                return self._call(node, given)
            case "ternary_expression":
                return self._choice(node, partial(self._value, given=given), given)
            case "binary_expression":
                left, right = (self._value(field(side), given) for side in ("left", "right"))
                return _operated(left, text_of(field("operator")), right)
            case "unary_expression" if text_of(field("operator")) == "!":
                operand = self._value(field("argument"), given)
                return UNKNOWN if is_unknown(operand) else not _is_true(operand)
            case "statement_block":
                return self._returned(parts_of(node), given)
        return UNKNOWN

    def _items(self, nodes: list[Node], given: _Arguments) -> list[Setting]:
        items: list[Setting] = []
        for node in nodes:
            if node.type == "spread_element":
                spread = self._value(parts_of(node)[0], given)
                items += spread if isinstance(spread, list) else [UNKNOWN]
            else:
                items.append(self._value(node, given))
        return items

    def _table(self, node: Node, given: _Arguments) -> Setting:
        table: dict[str, Setting] = {}
        for part in parts_of(node):
            key = part.child_by_field_name("key") or part.child_by_field_name("name") or part
            if part.type == "spread_element":
                spread = self._value(parts_of(part)[0], given)
                if isinstance(spread, dict):
                    table |= spread
                elif is_unknown(spread):
                    table[SPREAD] = UNKNOWN
            else:
                is_bare = key.type.endswith("identifier")
                name = text_of(key) if is_bare else self._value(key, given)
                value = self._value(part.child_by_field_name("value") or part, given)
                table |= {name: value} if isinstance(name, str) else {SPREAD: UNKNOWN}
        return table

    def _variable(self, node: Node, given: _Arguments) -> Setting:
        name, binding = text_of(node), self._scopes.binding(placed(node))
        if binding is None:
            places = {"__dirname": posixpath.dirname(self.path), "__filename": self.path}
            return places.get(name, Imported("", name))
        value = given.get(name, UNKNOWN) if binding.is_parameter else self._bound(binding, given)
        if binding.is_parameter:  # Each use of a parameter repeats all that it holds.
            self._effort.steps += _size(value)
        for key in self._changed_keys.get(name, ()):
            if key and isinstance(value, dict):
                value = value | {key: UNKNOWN}
            else:
                value = [*value, UNKNOWN] if isinstance(value, list) else UNKNOWN
        return value

    def _bound(self, binding: Binding, given: _Arguments) -> Setting:
        if binding.imported is not None:
            return self._import(binding.imported)
        value = self._value(binding.value.node if binding.value else None, given)
        return value if binding.key is None else self._member(value, binding.key)

    def _import(self, imported: Import) -> Setting:
        source, name, _ = imported
        if not source.startswith("."):
            return Imported(source, "default" if name == WHOLE else name)
        if (reader := self._imported(source)) is None:
            return UNKNOWN
        return reader._whole() if name == WHOLE else reader._export(name)

    def _member(self, owner: Setting, key: str) -> Setting:
        if isinstance(owner, Imported):
            return Imported(owner.source, key)
        if isinstance(owner, str):
            if key in ("pathname", "href"):  # A file's URL is kept as its path.
                return owner
            return len(owner) if key == "length" else UNKNOWN
        return setting(owner, key) if isinstance(owner, dict) else UNKNOWN

    def _call(self, node: Node, given: _Arguments) -> Setting:
        head, arguments = _callee_of(node), self._items(arguments_of(node), given)
        if head is not None and head.type == "member_expression":
            owner = self._value(head.child_by_field_name("object"), given)
            name = text_of(head.child_by_field_name("property"))
            if isinstance(owner, str | list | Pattern):
                return method_result(owner, name, arguments)
            callee = self._member(owner, name)
        else:
            callee = self._value(head, given)
        if callee == Imported("", "require") and arguments and isinstance(arguments[0], str):
            return self._import(Import(arguments[0], WHOLE))
        if isinstance(callee, Imported):
            return function_result(callee, arguments)
        return callee.result(arguments) if isinstance(callee, Function) else UNKNOWN

    def _result(self, function: Node, outer: _Arguments, arguments: list[Setting]) -> Setting:
        given = dict(outer)
        for at, parameter in enumerate(parameters_of(function)):
            name = text_of(parameter)
            if name.startswith("..."):
                given[name[3:]] = arguments[at:]
            else:
                given[name] = arguments[at] if at < len(arguments) else UNKNOWN
        return self._value(function.child_by_field_name("body"), given)

    def _returned(self, statements: list[Node], given: _Arguments) -> Setting:
        for at, statement in enumerate(statements):
            if statement.type == "return_statement":
                return self._value(parts_of(statement)[0], given) if parts_of(statement) else None
            if b"return" not in (statement.text or b"") or "declaration" in statement.type:
                continue
            rest = statements[at + 1 :]
            if statement.type in ("statement_block", "else_clause"):
                return self._branch(rest, given, statement)
            if statement.type == "if_statement":
                return self._choice(statement, partial(self._branch, rest, given), given)
            if statement.type != "expression_statement":
                return UNKNOWN
        return None

    def _branch(self, rest: list[Node], given: _Arguments, branch: Node | None) -> Setting:
        is_group = branch is None or branch.type in ("statement_block", "else_clause")
        first = [branch] if branch and not is_group else parts_of(branch)
        return self._counted(lambda: self._returned(first + rest, given))

    def _choice(
        self, node: Node, outcome: Callable[[Node | None], Setting], given: _Arguments
    ) -> Setting:
        field = node.child_by_field_name
        condition = self._value(field("condition"), given)
        if is_unknown(condition):
            return _either(outcome(field("consequence")), outcome(field("alternative")))
        return outcome(field("consequence" if _is_true(condition) else "alternative"))


def _callee_of(call: Node) -> Node | None:
    return call.child_by_field_name("function") or call.child_by_field_name("constructor")


def _descendants(node: Node) -> Iterator[Node]:
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.named_children)


def _size(value: Setting) -> int:
    parts = [value]
    for part in parts:
        if len(parts) > _MOST_STEPS:
            break
        if isinstance(part, Called):
            parts += part.arguments
        elif isinstance(part, list | dict):
            parts += part.values() if isinstance(part, dict) else part
    return len(parts)


def _is_true(value: Setting) -> bool:
    return isinstance(value, list | dict) or bool(value)


def _concatenated(pieces: list[Setting]) -> Setting:
    strings = [piece for piece in pieces if isinstance(piece, str)]
    return "".join(strings) if len(strings) == len(pieces) else UNKNOWN


def _either(one: Setting, other: Setting) -> Setting:
    """A project is built both ways, so a list has the items of both."""
    if isinstance(one, list) and isinstance(other, list):
        return one + other
    if isinstance(one, dict) and isinstance(other, dict):
        return {key: _either(setting(one, key), setting(other, key)) for key in one | other}
    return one if one == other else UNKNOWN


def _operated(left: Setting, operator: str, right: Setting) -> Setting:
    if operator == "+":
        return _concatenated([left, right])
    if is_unknown(left):
        return right if operator == "&&" and isinstance(right, dict | list) else UNKNOWN
    if operator in ("&&", "||"):
        return right if _is_true(left) == (operator == "&&") else left
    if operator == "??":
        return right if left is None else left
    if operator in ("==", "===", "!=", "!==") and not is_unknown(right):
        return (left == right) == (operator[0] == "=")
    return UNKNOWN
