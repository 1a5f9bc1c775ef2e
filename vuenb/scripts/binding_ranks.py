"""Which variable of a `<script setup>` a tag means, when several have a spelling of its name.

Vue's compiler sorts variables into kinds, and tries the kinds in this order.
"""

from tree_sitter import Node

from vuenb.scripts.syntax_tree import method_of, parts_of, text_of
from vuenb.scripts.values import Loaded, Member, Value

CONSTANT, LET, REF, MAYBE_REF = range(4)

_MAKES_A_REF = ("ref", "shallowRef", "computed", "customRef", "toRef", "defineModel")
_NEVER_A_REF = ("object", "array", "arrow_function", "function_expression", "string", "number")


def import_rank(value: Value) -> int:
    loaded = value.owner if isinstance(value, Member) else value
    specifier = loaded.specifier if isinstance(loaded, Loaded) else ""
    is_component = specifier.endswith(".vue") and value == Member(loaded, "default")
    return CONSTANT if is_component or value is loaded or specifier == "vue" else MAYBE_REF


def declared_ranks(statement: Node) -> dict[str, int]:
    if statement.type in ("function_declaration", "class_declaration"):
        return {text_of(statement.child_by_field_name("name")): CONSTANT}
    is_constant = text_of(statement.child_by_field_name("kind")) == "const"
    return {
        text_of(each.child_by_field_name("name")): _rank(each) if is_constant else LET
        for each in parts_of(statement)
        if each.type == "variable_declarator"
    }


def _rank(declarator: Node) -> int:
    value = declarator.child_by_field_name("value")
    if value is None or value.type in _NEVER_A_REF:
        return CONSTANT
    return REF if method_of(value)[1] in _MAKES_A_REF else MAYBE_REF
