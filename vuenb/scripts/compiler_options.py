"""What a bundler's config says of whitespace, as far as its literals tell without running it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.parsed_script import ParsedScript
from vuenb.scripts.syntax_tree import (
    arguments_of,
    has_spread,
    key_of,
    method_of,
    parts_of,
    properties_of,
    string_of,
    text_of,
    unwrapped,
)

_NAME = "compilerOptions"
_OPTIONS = {"whitespace": "whitespace", "preserveWhitespace": "preserve_whitespace"}
_VUE_RULE = re.compile(r"""\.(?:use|rule)\(\s*["'`]vue(?:-loader)?["'`]""")


class Change(NamedTuple):
    """Without `value`, the option returns to Vue's default. Without `option`, they all do."""

    option: str | None = None
    value: str | bool | None = None


def whitespace_changes(code: bytes) -> list[Change]:
    """The config's settings for whitespace, in the order that they are written."""
    if _NAME.encode() not in code:
        return []
    changes: list[Change] = []
    # With each node goes whether it is in a call that edits the options of Vue's loader.
    pending = [(ParsedScript(code.decode(errors="replace"), 0, "ts").root, False)]
    while pending:
        node, in_chain = pending.pop()
        changes += _changes_by(node, in_chain)
        if node.type == "call_expression" and method_of(node).name in ("tap", "options"):
            in_chain = bool(_VUE_RULE.search(text_of(node.child_by_field_name("function"))))
        pending += [(part, in_chain) for part in reversed(parts_of(node))]
    return changes


def _changes_by(node: Node, in_chain: bool) -> Iterator[Change]:
    parts = parts_of(node)
    if node.type in ("pair", "assignment_expression", "variable_declarator") and len(parts) > 1:
        target, value = parts[0], unwrapped(parts[-1])
        if _last_name(target) == _NAME:
            if in_chain and _replaces(node, value):
                yield Change()
            yield from _fields(value)
        elif _is_option(target):
            yield from _setting(_last_name(target), value)
    elif node.type == "unary_expression" and node.children[0].type == "delete":
        if parts and _is_option(parts[0]):
            yield Change(_OPTIONS[_last_name(parts[0])])
    elif node.type == "call_expression" and method_of(node).name == "assign":
        arguments = arguments_of(node)
        if arguments and _last_name(arguments[0]) == _NAME:
            yield from _fields(node)


def _replaces(setter: Node, value: Node) -> bool:
    """Whether the tool's own options are lost: nothing spreads them in, or merges deeply."""
    if value.type != "object" or has_spread(value):
        return False
    call = setter.parent and setter.parent.parent and setter.parent.parent.parent
    is_call = call is not None and call.type == "call_expression" and setter.type == "pair"
    return not (call and is_call and "merge" in method_of(call).name.lower())


def _fields(value: Node) -> Iterator[Change]:
    """The settings in an object, or in those that a call such as `Object.assign` is given."""
    for holder in arguments_of(value) if value.type == "call_expression" else [value]:
        for each in properties_of(unwrapped(holder)):
            yield from _setting(key_of(each.key), unwrapped(each.value))


def _setting(name: str, value: Node) -> Iterator[Change]:
    if name == "whitespace" and string_of(value) in ("preserve", "condense"):
        yield Change(_OPTIONS[name], string_of(value))
    elif name == "preserveWhitespace" and value.type in ("true", "false"):
        yield Change(_OPTIONS[name], value.type == "true")
    elif name in _OPTIONS and value.type in ("undefined", "null"):
        yield Change(_OPTIONS[name])


def _is_option(target: Node) -> bool:
    owner = target.child_by_field_name("object")
    return owner is not None and _last_name(owner) == _NAME and _last_name(target) in _OPTIONS


def _last_name(node: Node) -> str:
    """The `b` of `a.b`, `a["b"]` or `b`."""
    if node.type in ("member_expression", "subscript_expression"):
        node = parts_of(node)[-1]
    return key_of(node) if node.type.endswith(("identifier", "string")) else ""
