"""The names in `import` and `export` statements."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from vuenb.scripts.syntax_tree import has_token, key_of, parts_of, string_of, text_of

WHOLE = "*"


class Import(NamedTuple):
    specifier: str
    name: str  # As exported, or `WHOLE` for the module itself.
    is_type: bool = False


def source_of(statement: Node) -> str | None:
    """The specifier after `from`."""
    return string_of(statement.child_by_field_name("source"))


def imports_of(statement: Node) -> dict[str, Import]:
    """By the variable that each is given."""
    source, only_types = source_of(statement) or "", has_token(statement, "type")
    found = {}
    for clause in parts_of(statement):
        if clause.type == "import_require_clause":  # TypeScript's `import a = require("./a")`.
            found[text_of(clause.children[0])] = Import(source_of(clause) or "", WHOLE, only_types)
        for part in parts_of(clause) if clause.type == "import_clause" else ():
            if part.type == "identifier":
                found[text_of(part)] = Import(source, "default", only_types)
            elif part.type == "namespace_import":
                found[text_of(part.children[-1])] = Import(source, WHOLE, only_types)
            else:
                for each in parts_of(part):
                    name, local = _names_of(each)
                    found[local] = Import(source, name, only_types or has_token(each, "type"))
    return found


def listed_exports(statement: Node) -> Iterator[tuple[str, Node | Import]]:
    """Each name in `export { a as b }` or `export * as b`, with its variable or its import."""
    source = source_of(statement)
    for part in parts_of(statement):
        if part.type == "namespace_export" and source is not None:
            yield key_of(part.children[-1]), Import(source, WHOLE)
        for each in parts_of(part) if part.type == "export_clause" else ():
            name, public = _names_of(each)
            variable = each.child_by_field_name("name") or each
            yield public, variable if source is None else Import(source, name)


def commonjs_export(statement: Node) -> Node | None:
    """The value in `module.exports = value`."""
    for effect in parts_of(statement) if statement.type == "expression_statement" else ():
        if text_of(effect.child_by_field_name("left")) == "module.exports":
            return effect.child_by_field_name("right")
    return None


def _names_of(specifier: Node) -> tuple[str, str]:
    """The two of `a as b`."""
    name = key_of(specifier.child_by_field_name("name"))
    return name, key_of(specifier.child_by_field_name("alias")) or name
