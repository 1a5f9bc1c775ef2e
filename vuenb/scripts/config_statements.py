"""What a config's statements export, and which of its variables they change."""

import re
from collections import defaultdict

from tree_sitter import Node

from vuenb.scripts.module_statements import Import, commonjs_export, listed_exports
from vuenb.scripts.scopes import declared_by
from vuenb.scripts.syntax_tree import Placed, has_token, parts_of

_CHANGE = re.compile(
    rb"(?:^|[;{)])[ \t]*([\w$]+)(?:\.([\w$]+)(?:\.[\w$]+)*?)??"
    rb"(?:\.(?:push|unshift|splice)\(|[ \t]*=[^=>])",
    re.MULTILINE,
)


def exports_of(root: Node) -> dict[str, Node | Import | None]:
    found: dict[str, Node | Import | None] = {}
    for statement in parts_of(root):
        field = statement.child_by_field_name
        if (assigned := commonjs_export(statement)) is not None:
            found["default"] = assigned
        elif statement.type == "export_statement" and has_token(statement, "default"):
            found["default"] = field("value") or field("declaration")
        elif statement.type == "export_statement":
            found.update(listed_exports(statement))
            for name, binding in declared_by(Placed(statement, [root])):
                is_known = binding.key is None
                found[name] = binding.value.node if binding.value and is_known else None
    return found


def changed_keys(code: bytes) -> dict[str, set[str]]:
    """By variable, the properties that are assigned or pushed to. An empty one is the whole."""
    found = defaultdict(set)
    for name, key in _CHANGE.findall(code):
        found[name.decode()].add(key.decode())
    return found
