"""The kinds into which Vue's compiler sorts the variables of a `<script setup>`."""

from collections.abc import Container, Iterator

from tree_sitter import Node

from vuenb.scripts.module_statements import WHOLE, Import, imports_of
from vuenb.scripts.syntax_tree import (
    DECLARATIONS,
    NAMED_VALUES,
    callee_of,
    has_token,
    is_tagged,
    parts_of,
    text_of,
    unwrapped,
)

CONST, REACTIVE, LITERAL = "setup-const", "setup-reactive-const", "literal-const"
LET, REF, MAYBE_REF = "setup-let", "setup-ref", "setup-maybe-ref"
# When several variables are spellings of a tag, Vue tries their kinds in this order.
TAG_ORDER = (CONST, REACTIVE, LITERAL, LET, REF, MAYBE_REF)
MACROS = frozenset(
    {"withDefaults"}
    | {f"define{name}" for name in ("Props", "Emits", "Expose", "Options", "Slots", "Model")}
)
_REF_MAKERS = ("ref", "computed", "shallowRef", "customRef", "toRef", "useTemplateRef")
_CONSTANT_MACROS = ("defineProps", "defineEmits", "defineSlots", "withDefaults")
_PRIMITIVES = ("string", "number", "true", "false", "null")
_OPERATIONS = ("unary_expression", "binary_expression", "ternary_expression", "sequence_expression")
_NEVER_REFS = frozenset(
    {*_PRIMITIVES, "regex", "template_string", "array", "object", "class"}
    | {"function_expression", "generator_function", "arrow_function"}
    | {"unary_expression", "update_expression"}
)
_LOGICAL = ("&&", "||", "??")


def binding_kinds(
    plain: Node | None, setup: Node, modelled: Container[str] = (), *, in_vue_3: bool = True
) -> dict[str, str]:
    """Of the imports and top-level variables of a component's `<script>` and `<script setup>`.

    `modelled` holds the template's v-model expressions.
    """
    imports: dict[str, Import] = {}
    for statement in [*parts_of(plain), *parts_of(setup)]:
        if statement.type == "import_statement":
            imports |= imports_of(statement)
    found = {name: _import_kind(each) for name, each in imports.items() if _is_value(each)}
    from_vue = {each.name: name for name, each in imports.items() if each.specifier == "vue"}
    if plain is not None:
        found |= _Variables(from_vue, keeps_literals=in_vue_3).read(plain)
    own = _Variables(from_vue, keeps_literals=in_vue_3 and plain is None).read(setup)
    # v-model assigns to its variable, so Vue turns a reactive `const` into a `let`.
    return found | {n: LET if k == REACTIVE and n in modelled else k for n, k in own.items()}


def _is_value(imported: Import) -> bool:
    return not imported.is_type and not (imported.specifier == "vue" and imported.name in MACROS)


def _import_kind(imported: Import) -> str:
    is_component = imported.name == "default" and imported.specifier.endswith(".vue")
    is_fixed = is_component or imported.name == WHOLE or imported.specifier == "vue"
    return CONST if is_fixed else MAYBE_REF


class _Variables:
    """A script's top-level variables. `from_vue` has the local name of each import from Vue."""

    def __init__(self, from_vue: dict[str, str], *, keeps_literals: bool) -> None:
        self._reactive = from_vue.get("reactive")
        self._ref_makers = {"defineModel", *(from_vue[n] for n in _REF_MAKERS if n in from_vue)}
        self._keeps_literals = keeps_literals

    def read(self, script: Node) -> dict[str, str]:
        found: dict[str, str] = {}
        for statement in parts_of(script):
            if statement.type == "export_statement" and not has_token(statement, "default"):
                statement = statement.child_by_field_name("declaration") or statement
            name = text_of(statement.child_by_field_name("name"))
            if statement.type in NAMED_VALUES:
                found[name] = CONST
            elif statement.type == "enum_declaration":
                members = parts_of(statement.child_by_field_name("body"))
                values = filter(None, (each.child_by_field_name("value") for each in members))
                found[name] = LITERAL if all(map(_is_static, values)) else CONST
            elif statement.type in DECLARATIONS:
                is_const = has_token(statement, "const")
                for declarator in parts_of(statement):
                    found.update(self._declared(declarator, is_const=is_const))
        return found

    def _declared(self, declarator: Node, *, is_const: bool) -> Iterator[tuple[str, str]]:
        target, written = map(declarator.child_by_field_name, ("name", "value"))
        if target is None:
            return
        value = unwrapped(written) if written else None
        if target.type == "identifier":
            yield text_of(target), self._constant(value) if is_const and value else LET
        elif callee_of(value) == "defineProps" and target.type == "object_pattern":
            rests = [part for part in parts_of(target) if part.type == "rest_pattern"]
            yield from ((text_of(parts_of(rest)[0]), REACTIVE) for rest in rests)
        else:
            is_macro = callee_of(value) in _CONSTANT_MACROS
            for name, kind in _pattern_kinds(target, is_macro=is_macro):
                yield name, kind if is_const else LET

    def _constant(self, value: Node) -> str:
        callee = callee_of(value)
        if self._keeps_literals and _is_static(value):
            return LITERAL
        if callee in (self._reactive, "defineProps"):
            return REACTIVE
        if callee in _CONSTANT_MACROS or self._is_never_ref(value):
            return CONST
        return REF if callee in self._ref_makers else MAYBE_REF

    def _is_never_ref(self, value: Node) -> bool:
        while value.type in ("sequence_expression", "parenthesized_expression"):
            value = parts_of(value)[-1]
        if value.type == "binary_expression":
            return text_of(value.child_by_field_name("operator")) not in _LOGICAL
        return value.type in _NEVER_REFS or is_tagged(value) or callee_of(value) == self._reactive


def _pattern_kinds(pattern: Node, *, is_macro: bool) -> Iterator[tuple[str, str]]:
    """A rest is a new object. Only the outermost names of a macro's result are constant."""
    pending = [(part, CONST if is_macro else MAYBE_REF) for part in parts_of(pattern)]
    while pending:
        part, kind = pending.pop()
        if part.type == "rest_pattern":
            yield text_of(parts_of(part)[0]), CONST
        elif part.type in ("object_pattern", "array_pattern"):
            pending += [(inner, MAYBE_REF) for inner in parts_of(part)]
        elif inner := part.child_by_field_name("value") or part.child_by_field_name("left"):
            pending.append((inner, kind))
        else:
            yield text_of(part), kind


def _is_static(value: Node) -> bool:
    """Whether it is made of literals and operators alone."""
    pending = [value]
    while pending:
        node = unwrapped(pending.pop())
        if node.type in (*_OPERATIONS, "template_substitution"):
            pending += parts_of(node)
        elif node.type == "template_string":
            pending += [part for part in parts_of(node) if part.type == "template_substitution"]
        elif node.type not in _PRIMITIVES:
            return False
    return True
