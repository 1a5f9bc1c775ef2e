"""Reduces a JavaScript expression to a `Value`."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import ChainMap
from collections.abc import Mapping
from copy import copy

from tree_sitter import Node

from vuenb.scripts.dynamic_imports import Load
from vuenb.scripts.syntax_tree import (
    CASTS,
    DECLARATIONS,
    FUNCTIONS,
    VARIABLES,
    arguments_of,
    is_sum,
    key_of,
    method_of,
    parameters_of,
    parts_of,
    pieces_of,
    string_of,
    text_of,
)
from vuenb.scripts.values import (
    Called,
    Extended,
    Function,
    Items,
    Joined,
    Member,
    Name,
    Record,
    Text,
    Value,
)

_WRAPPERS = CASTS | {"await_expression", "computed_property_name", "spread_element", "decorator"}
_INSIDE_A_FUNCTION = 4  # The depth that a function's variables add, so that few nest.
_DEEPEST = 12  # Components are registered near the top; data can nest without end.
# Unlike most calls with an argument, these do not stand for that argument.
_COMPOSABLE = re.compile(r"use[A-Z]|(inject|computed|toRefs?|defineProps|withDefaults)$")


class Reducer:
    """Reduces the expressions of one script, given its loading calls in source order."""

    def __init__(self, loads: list[Load]) -> None:
        self._loads = loads
        self._starts = [load.call.start_byte for load in loads]
        self._variables: Mapping[str, Value] = {}

    def knowing(self, variables: Mapping[str, Value]) -> Reducer:
        """A reducer for the inside of a function, whose variables hide the module's."""
        inner = copy(self)
        inner._variables = variables
        return inner

    def declared(self, statement: Node, depth: int = 0) -> dict[str, Value]:
        bound: dict[str, Value] = {}
        if statement.type in ("function_declaration", "class_declaration"):
            bound[text_of(statement.child_by_field_name("name"))] = self.value(statement, depth)
        elif statement.type in DECLARATIONS:
            for declarator in parts_of(statement):
                pattern, given = map(declarator.child_by_field_name, ("name", "value"))
                is_taken_apart = pattern is not None and pattern.type != "identifier"
                value = self._made_by(given) if is_taken_apart else None
                bound |= destructured(pattern, value or self.value(given, depth))
        return bound

    def _made_by(self, call: Node | None) -> Value:
        """In `const { Item } = createMenu(options)`, the function decides what `Item` is."""
        if call is None or call.type != "call_expression":
            return None
        holder, name = method_of(call)
        is_plain = holder is None and name not in ("", "require")
        return Called(self.value(call.child_by_field_name("function"))) if is_plain else None

    def value(self, node: Node | None, depth: int = 0) -> Value:
        if node is None or depth > _DEEPEST:
            return None
        kind, depth = node.type, depth + 1
        if kind in VARIABLES:
            return self._variables.get(text_of(node), Name(text_of(node)))
        if (text := string_of(node)) is not None:
            return Text(text)
        if kind == "template_string" or is_sum(node):
            pieces = pieces_of(node)
            return Joined(
                tuple(Text(p) if isinstance(p, str) else self.value(p, depth) for p in pieces)
            )
        if kind in _WRAPPERS:
            inner = (part for part in parts_of(node) if part.type != "type_arguments")
            return self.value(next(inner, None), depth)
        if kind == "ternary_expression":  # `enabled ? Search : () => null`
            either = [value for part in parts_of(node)[1:] if (value := self.value(part, depth))]
            return either[0] if len(either) == 1 else None
        if kind == "member_expression":
            owner = self.value(node.child_by_field_name("object"), depth)
            return Member(owner, text_of(node.child_by_field_name("property")))
        if kind == "binary_expression":  # `module.default || module`
            return self.value(node.child_by_field_name("left"), depth)
        if kind == "object":
            return Record(tuple(self._entry(entry, depth) for entry in parts_of(node)))
        if kind == "array":
            return Items(tuple(self._item(item, depth) for item in parts_of(node)))
        if kind in ("call_expression", "new_expression"):
            return self._call(node, depth)
        if kind in FUNCTIONS:
            return self._returned(node, depth)
        if kind in ("class", "class_declaration"):
            return self._class(node, depth)
        return None

    def _item(self, item: Node, depth: int) -> Value:
        """In `mixins: [tabbed("tab")]`, the options are what that function returns."""
        if item.type in ("object", "array") and b"components" not in (item.text or b""):
            return None  # Data, of which there can be a lot.
        value = self.value(item, depth)
        if item.type == "call_expression" and isinstance(value, Text | None):
            return Called(self.value(item.child_by_field_name("function"), depth))
        return value

    def _entry(self, entry: Node, depth: int) -> tuple[Value, Value]:
        if entry.type == "spread_element":
            return None, self.value(entry, depth)
        if entry.type == "shorthand_property_identifier":
            return Text(text_of(entry)), self.value(entry, depth)
        is_pair = entry.type == "pair"
        key = entry.child_by_field_name("key" if is_pair else "name")
        given = entry.child_by_field_name("value") if is_pair else entry
        if given is not None and given.type in FUNCTIONS and not self._loaded_in(given):
            given = None  # Options have many methods, and what they return is of no use here.
        value = self.value(given, depth)
        if key is not None and key.type == "computed_property_name":
            return self.value(key, depth) or Text(""), value
        return Text(key_of(key)), value

    def _call(self, call: Node, depth: int) -> Value:
        """`defineComponent(x)`, `Vue.extend(x)`, `withInstall(x)` and their like stand for x."""
        at = bisect_left(self._starts, call.start_byte)
        if at < len(self._loads) and self._starts[at] == call.start_byte:
            load, loaded = self._loads[at]
            # What is picked from the call itself is read from the expression around it.
            return loaded.owner if load == call and isinstance(loaded, Member) else loaded
        (holder, method), arguments = method_of(call), arguments_of(call)
        first = self.value(arguments[0], depth) if arguments else None
        if holder is None:
            if _COMPOSABLE.match(method) or (method and not arguments):
                return Called(self.value(call.child_by_field_name("function"), depth))
            return first
        owner = self.value(holder, depth)
        if method == "extend" and owner != Name("Vue"):
            return Record(((Text("extends"), owner), (None, first)))
        if method == "assign" and owner == Name("Object"):
            rest = Record(tuple((None, self.value(part, depth)) for part in arguments[1:]))
            if isinstance(first, Record):
                return Record(first.entries + rest.entries)
            return Extended(first, rest)
        return first if owner == Name("Object") or method in ("component", "extend") else owner

    def _returned(self, function: Node, depth: int) -> Value:
        """An async component is a function that loads one, or returns options that say how."""
        body = function.child_by_field_name("body")
        if body is not None and body.type == "parenthesized_expression":
            return self.value(body, depth)
        variables: dict[str, Value] = {}
        inner = self.knowing(ChainMap(variables, dict(self._variables)))
        for pattern in parameters_of(function):
            variables |= destructured(pattern, None)
        result = body
        if body is not None and body.type == "statement_block":
            *statements, last = parts_of(body) or [body]
            result = next(iter(parts_of(last)), None) if last.type == "return_statement" else None
            for statement in statements if result else ():
                variables |= inner.declared(statement, depth + _INSIDE_A_FUNCTION)
        returned = inner.value(result, depth)
        if loaded := self._loaded_in(function):
            return returned if isinstance(returned, Record | Items) else loaded
        return returned and Function(returned)

    def _loaded_in(self, function: Node) -> Value:
        at = bisect_left(self._starts, function.start_byte)
        if at == len(self._loads) or self._starts[at] >= function.end_byte:
            return None
        return self._loads[at].value

    def _class(self, node: Node, depth: int) -> Value:
        """A class component's options are its decorator's argument, over those of its bases."""
        decorators = node.children_by_field_name("decorator")
        if node.parent is not None:
            decorators += node.parent.children_by_field_name("decorator")
        if not decorators:
            return None
        bases = [
            base
            for part in parts_of(node)
            if part.type == "class_heritage"
            for base in parts_of(part)
        ]
        bases = [base.child_by_field_name("value") or base for base in bases]
        mixed = [each for base in bases for each in arguments_of(base) or [base]]  # `Mixins(A, B)`
        inherited = Record(((Text("mixins"), Items(tuple(self.value(m, depth) for m in mixed))),))
        return Record(((Text("extends"), inherited), (None, self.value(decorators[0], depth))))


def destructured(pattern: Node | None, value: Value) -> dict[str, Value]:
    if pattern is None or pattern.type == "identifier":
        return {text_of(pattern): value}
    bound: dict[str, Value] = {}
    if pattern.type == "array_pattern":
        index = 0
        for part in pattern.children:
            index += part.type == ","
            if part.type == "identifier":
                bound[text_of(part)] = Member(value, str(index))
        return bound
    for part in parts_of(pattern):
        key = part.child_by_field_name("key") or part.child_by_field_name("left") or part
        local = part.child_by_field_name("value") or key
        local = local.child_by_field_name("left") or local  # Without its default.
        bound[text_of(local)] = Member(value, key_of(key))
    return bound
