"""Parses a script with tree-sitter, and finds and reads its nodes."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from vuenb.scripts.bounded_parse import bounded_parse

FUNCTIONS = frozenset(
    {"arrow_function", "function_expression", "function_declaration", "method_definition"}
)

GENERATORS = frozenset({"generator_function", "generator_function_declaration"})
CLASSES = frozenset({"class_declaration", "abstract_class_declaration", "class"})
NAMED_VALUES = CLASSES | {"function_declaration", "generator_function_declaration"}
DECLARATIONS = frozenset({"lexical_declaration", "variable_declaration"})
VARIABLES = frozenset({"identifier", "shorthand_property_identifier"})
CASTS = frozenset(
    {
        "parenthesized_expression",
        "as_expression",
        "satisfies_expression",
        "non_null_expression",
        "type_assertion",
        "instantiation_expression",
    }
)
_GRAMMARS = {
    "ts": tree_sitter_typescript.language_typescript,
    "mts": tree_sitter_typescript.language_typescript,
    "cts": tree_sitter_typescript.language_typescript,
    "tsx": tree_sitter_typescript.language_tsx,
}


class Placed(NamedTuple):
    """A node with the nodes around it, innermost first, since `Node.parent` is slow."""

    node: Node
    above: list[Node]

    def part(self, node: Node) -> Placed:
        """For a node inside this one, with no function or block between the two."""
        return Placed(node, self.above)


class Method(NamedTuple):
    """The `a` and `b` of `a.b()`. A plain `b()` has no owner."""

    owner: Node | None
    name: str


class Property(NamedTuple):
    """Of an object literal. A method or a shorthand is its own value."""

    key: Node
    value: Node


def parse_script(code: bytes, lang: str) -> Node:
    return bounded_parse(Parser(language(lang)), code).root_node


def parse_module(code: bytes, lang: str) -> Node:
    """For a user's script. JavaScript's grammar trips over `class=` in JSX and Flow's types."""
    root = parse_script(code, lang)
    if root.has_error and lang not in _GRAMMARS:
        typed = parse_script(code, "tsx")
        return root if typed.has_error else typed
    return root


@cache
def language(lang: str) -> Language:
    return Language(_GRAMMARS.get(lang, tree_sitter_javascript.language)())


def placed(node: Node) -> Placed:
    """For a node whose ancestors are not at hand."""
    above, parent = [], node.parent
    while parent is not None:
        above.append(parent)
        parent = parent.parent
    return Placed(node, above)


def text_of(node: Node | None) -> str:
    return "" if node is None or node.text is None else node.text.decode()


def parts_of(node: Node | None) -> list[Node]:
    return [] if node is None else [c for c in node.named_children if c.type != "comment"]


def unwrapped(node: Node) -> Node:
    """Without the brackets and TypeScript's casts around it."""
    while node.type in CASTS and (parts := parts_of(node)):
        node = parts[-1 if node.type == "type_assertion" else 0]
    return node


def arguments_of(call: Node) -> list[Node]:
    return parts_of(call.child_by_field_name("arguments"))


def parameters_of(function: Node) -> list[Node]:
    """Their names or patterns, without types and default values."""
    single = function.child_by_field_name("parameter")
    listed = [single] if single else parts_of(function.child_by_field_name("parameters"))
    return [
        each.child_by_field_name("pattern") or each.child_by_field_name("left") or each
        for each in listed
    ]


def properties_of(node: Node) -> list[Property]:
    """Those that an object literal writes out, so not what is spread into it."""
    return [
        Property(
            part.child_by_field_name("key") or part.child_by_field_name("name") or part,
            part.child_by_field_name("value") or part,
        )
        for part in (parts_of(node) if node.type == "object" else ())
        if part.type != "spread_element"
    ]


def values_by_key(node: Node) -> dict[str, Node]:
    return {key_of(key): value for key, value in properties_of(node)}


def has_spread(node: Node) -> bool:
    return any(part.type == "spread_element" for part in node.named_children)


def method_of(call: Node) -> Method:
    callee = call.child_by_field_name("function")
    if callee is not None and callee.type == "member_expression":
        owner, name = map(callee.child_by_field_name, ("object", "property"))
        return Method(owner, text_of(name))
    return Method(None, text_of(callee) if callee and callee.type == "identifier" else "")


def callee_of(node: Node | None) -> str:
    """The `f` of `f()`, and nothing for anything else."""
    if node is None or node.type != "call_expression" or is_tagged(node):
        return ""
    owner, name = method_of(node)
    return name if owner is None else ""


def is_tagged(call: Node) -> bool:
    return call.type == "call_expression" and call.children[-1].type == "template_string"


def string_of(node: Node | None) -> str | None:
    if node is None or node.type not in ("string", "template_string"):
        return None
    if any(part.type == "template_substitution" for part in node.named_children):
        return None
    return text_of(node)[1:-1]


def regex_of(node: Node | None) -> str | None:
    """A literal's pattern, with its `i` flag inside."""
    if node is None or node.type != "regex":
        return None
    flags = "(?i)" if "i" in text_of(node.child_by_field_name("flags")) else ""
    return flags + text_of(node.child_by_field_name("pattern"))


def key_of(node: Node | None) -> str:
    """A name that may be written bare or in quotes."""
    return string_of(node) or text_of(node)


def pieces_of(node: Node) -> list[str | Node]:
    """The text and the holes of a template string, or of a sum of strings."""
    pieces: list[str | Node] = []
    pending = [node]
    while pending:
        node = pending.pop()
        owner, method = method_of(node)
        if node.type in ("template_string", "template_substitution") or is_sum(node):
            pending += reversed(parts_of(node))
        elif owner is not None and method == "concat":  # As Babel writes a template string.
            pending += [*reversed(arguments_of(node)), owner]
        else:
            text = text_of(node) if node.type == "string_fragment" else string_of(node)
            pieces.append(node if text is None else text)
    return pieces


def is_sum(node: Node) -> bool:
    return node.type == "binary_expression" and text_of(node.child_by_field_name("operator")) == "+"


def has_token(node: Node, token: str) -> bool:
    """Such as the `default` of an export."""
    return any(child.type == token for child in node.children)
