"""Reads `app.component(name, component)`, among the variables, loops and functions around it."""

from collections import ChainMap

from tree_sitter import Node

from vuenb.scripts.module import Module, Registration
from vuenb.scripts.reducer import Reducer, destructured
from vuenb.scripts.syntax_tree import FUNCTIONS, arguments_of, method_of, parameters_of, text_of
from vuenb.scripts.values import Called, Function, Member, Parameter, Text, Value

_LOOPS = ("forEach", "map", "each", "forOwn", "forIn")


class Registrar:
    """Adds one script's registrations to its module."""

    def __init__(self, module: Module, reducer: Reducer) -> None:
        self._module = module
        self._reducer = reducer
        self._variables: dict[int, dict[str, Value]] = {}

    def read(self, call: Node, above: list[Node]) -> None:
        """Takes a registration, or a call of what may turn out to be a helper that makes one."""
        reducer, arguments = self._within(above), arguments_of(call)
        if method_of(call).name == "mixin":
            self._module.global_mixins += map(reducer.value, arguments)
        elif method_of(call).name != "component":
            callee = reducer.value(call.child_by_field_name("function"))
            self._module.helper_calls.append((callee, tuple(map(reducer.value, arguments))))
        elif len(arguments) == 2:
            name, component = map(reducer.value, arguments)
            is_looped = _varies(component) and not isinstance(name, Text)
            among = _looped_over(above, reducer) if is_looped else None
            registration = Registration(name, component, among)
            if among is None and isinstance(component, Parameter):
                self._module.helpers[_function_name(above)] = registration
            else:
                self._module.registrations.append(registration)

    def _within(self, above: list[Node]) -> Reducer:
        """A reducer that knows the variables of these nodes."""
        variables = ChainMap[str, Value]()
        reducer = self._reducer.knowing(variables)
        for node in reversed(above):
            if node.id not in self._variables:
                own = self._variables.setdefault(node.id, {})
                variables.maps.insert(0, own)
                _declare(node, reducer, own)
            elif self._variables[node.id]:
                variables.maps.insert(0, self._variables[node.id])
        return reducer


def _declare(node: Node, reducer: Reducer, variables: dict[str, Value]) -> None:
    if node.type in FUNCTIONS:
        for index, pattern in enumerate(parameters_of(node)):
            variables |= destructured(pattern, Parameter(index))
    elif node.type == "for_in_statement":
        variables |= destructured(node.child_by_field_name("left"), Parameter(0))
    elif node.type == "statement_block":
        for statement in node.named_children:
            variables |= reducer.declared(statement)


def _varies(value: Value) -> bool:
    while isinstance(value, Member):
        value = value.owner
    return value is None or isinstance(value, Parameter | Called | Function)


def _looped_over(above: list[Node], reducer: Reducer) -> Value:
    for node in above:
        if node.type == "for_in_statement":
            return reducer.value(node.child_by_field_name("right"))
        if node.type == "for_statement" and (test := node.child_by_field_name("condition")):
            length = reducer.value(test.child_by_field_name("right"))  # `i < all.length`
            return length.owner if isinstance(length, Member) else None
        if node.type == "call_expression" and method_of(node).name in _LOOPS:
            arguments = arguments_of(node)
            is_lodash = len(arguments) > 1 and arguments[1].type in FUNCTIONS
            return reducer.value(arguments[0] if is_lodash else method_of(node).owner)
    return None


def _function_name(above: list[Node]) -> str:
    named = (node for node in above if node.type in ("function_declaration", "variable_declarator"))
    return next((text_of(node.child_by_field_name("name")) for node in named), "")
