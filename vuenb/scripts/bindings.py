"""Vue 3's `bindingMetadata`: where each name that a template may use comes from."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from tree_sitter import Node

from vuenb.scripts.declarations.lookup import Lookup
from vuenb.scripts.declarations.macros import MACROS, Macro, macros_in, picked_by
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import (
    NAMED_VALUES,
    VARIABLES,
    Import,
    Program,
    Script,
    Term,
    callee_of,
    is_tagged,
)
from vuenb.scripts.declarations.types import Types
from vuenb.scripts.syntax_tree import parts_of, string_of, text_of, unwrapped

_LITERAL, _CONST, _LET = "literal-const", "setup-const", "setup-let"
_REACTIVE, _REF, _MAYBE_REF = "setup-reactive-const", "setup-ref", "setup-maybe-ref"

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


def binding_metadata(program: Program, modelled: Container[str] = ()) -> dict[str, Any] | None:
    """As `compileScript` gives it. `modelled` holds the template's v-model expressions."""
    if program.is_foreign or not (program.scripts or program.src):
        return None
    options = _default_object(program.plain)
    from_options = dict(_option_bindings(options)) if options else {}
    if program.setup is None:
        return from_options | {"__isScriptSetup": False} if options else {}

    macros = list(macros_in(program.setup))
    found = _macro_bindings(macros) | from_options
    imports = program.scope.imports
    found |= {name: _import_binding(each) for name, each in imports.items() if _is_value(each)}
    from_vue = {each.name: name for name, each in imports.items() if each.specifier == "vue"}
    if program.plain:
        found |= _Variables(from_vue, keeps_literals=True).read(program.plain)
    own = _Variables(from_vue, keeps_literals=program.plain is None).read(program.setup)
    # v-model assigns to its variable, so Vue turns a reactive `const` into a `let`.
    found |= {n: _LET if k == _REACTIVE and n in modelled else k for n, k in own.items()}
    for macro in macros:
        if macro.name == "defineProps" and macro.type:
            for name in Types(Objects(Lookup())).members(macro.type).by_name:
                found.setdefault(name, "props")
    return found


def _macro_bindings(macros: list[Macro]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for macro in macros:
        if macro.name == "defineModel":
            found["modelValue" if macro.model_name is None else macro.model_name] = "props"
        elif macro.name == "defineProps":
            for name in _keys(macro.arguments[0]) if macro.arguments else ():
                found.setdefault(name, "props")
            for key, local, _ in picked_by(None if macro.defaults else macro.target):
                if key != local:
                    found[local] = "props-aliased"
                    found.setdefault("__propsAliases", {})[local] = key
    return found


def _is_value(imported: Import) -> bool:
    return not imported.is_type and not (imported.specifier == "vue" and imported.name in MACROS)


def _import_binding(imported: Import) -> str:
    is_component = imported.name == "default" and imported.specifier.endswith(".vue")
    is_fixed = is_component or imported.name == "*" or imported.specifier == "vue"
    return _CONST if is_fixed else _MAYBE_REF


class _Variables:
    """A script's top-level variables. `from_vue` has the local name of each import from Vue."""

    def __init__(self, from_vue: dict[str, str], *, keeps_literals: bool) -> None:
        self._reactive = from_vue.get("reactive")
        self._ref_makers = {"defineModel", *(from_vue[n] for n in _REF_MAKERS if n in from_vue)}
        self._keeps_literals = keeps_literals

    def read(self, script: Script) -> dict[str, str]:
        found: dict[str, str] = {}
        for statement in script.top.parts:
            if statement.kind == "export_statement" and not statement.has("default"):
                statement = statement.child("declaration") or statement
            name = text_of(statement.node.child_by_field_name("name"))
            if statement.kind in NAMED_VALUES:
                found[name] = _CONST
            elif statement.kind == "enum_declaration":
                values = filter(None, (each.child("value") for each in statement.listed("body")))
                found[name] = _LITERAL if all(_is_static(each.node) for each in values) else _CONST
            elif statement.kind in VARIABLES:
                for declarator in statement.parts:
                    found.update(self._declared(declarator, is_const=statement.has("const")))
        return found

    def _declared(self, declarator: Term, *, is_const: bool) -> Iterator[tuple[str, str]]:
        target, written = declarator.child("name"), declarator.child("value")
        if target is None:
            return
        value = unwrapped(written.node) if written else None
        if target.kind == "identifier":
            yield target.text, self._constant(value) if is_const and value else _LET
        elif callee_of(value) == "defineProps" and target.kind == "object_pattern":
            rests = [part for part in target.parts if part.kind == "rest_pattern"]
            yield from ((rest.parts[0].text, _REACTIVE) for rest in rests)
        else:
            is_macro = callee_of(value) in _CONSTANT_MACROS
            for name, binding in _pattern_bindings(target, is_macro=is_macro):
                yield name, binding if is_const else _LET

    def _constant(self, value: Node) -> str:
        callee = callee_of(value)
        if self._keeps_literals and _is_static(value):
            return _LITERAL
        if callee in (self._reactive, "defineProps"):
            return _REACTIVE
        if callee in _CONSTANT_MACROS or self._is_never_ref(value):
            return _CONST
        return _REF if callee in self._ref_makers else _MAYBE_REF

    def _is_never_ref(self, value: Node) -> bool:
        while value.type in ("sequence_expression", "parenthesized_expression"):
            value = parts_of(value)[-1]
        if value.type == "binary_expression":
            return text_of(value.child_by_field_name("operator")) not in _LOGICAL
        return value.type in _NEVER_REFS or is_tagged(value) or callee_of(value) == self._reactive


def _pattern_bindings(pattern: Term, *, is_macro: bool) -> Iterator[tuple[str, str]]:
    """A rest is a new object. Only the outermost names of a macro's result are constant."""
    pending = [(part, _CONST if is_macro else _MAYBE_REF) for part in pattern.parts]
    while pending:
        part, binding = pending.pop()
        if part.kind == "rest_pattern":
            yield part.parts[0].text, _CONST
        elif part.kind in ("object_pattern", "array_pattern"):
            pending += [(inner, _MAYBE_REF) for inner in part.parts]
        elif inner := part.child("value") or part.child("left"):
            pending.append((inner, binding))
        else:
            yield part.text, binding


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


def _default_object(script: Script | None) -> Term | None:
    """Vue looks only into an object that is exported as it stands."""
    for statement in script.top.parts if script else ():
        if statement.kind == "export_statement" and statement.has("default"):
            value = _unbracketed(statement.child("value"))
            return value if value and value.kind == "object" else None
    return None


def _option_bindings(options: Term) -> Iterator[tuple[str, str]]:
    for part in options.parts:
        key, value = part.child("key") or part.child("name"), _unbracketed(part.child("value"))
        name = key.text if key else ""
        if part.kind == "method_definition" and name in ("setup", "data"):
            returns = [each for each in part.listed("body") if each.kind == "return_statement"]
            for result in filter(None, (_unbracketed(r) for each in returns for r in each.parts)):
                keys = _keys(result) if result.kind == "object" else ()
                yield from ((key, "data" if name == "data" else _MAYBE_REF) for key in keys)
        elif value and name in ("props", "inject"):
            yield from ((key, "props" if name == "props" else "options") for key in _keys(value))
        elif value and value.kind == "object" and name in ("computed", "methods"):
            yield from ((key, "options") for key in _keys(value))


def _keys(written: Term) -> Iterator[str]:
    """An object's own keys or a list's strings. Vue follows no variable and no spread here."""
    value = _unbracketed(written) or written
    for part in value.parts if value.kind in ("object", "array") else ():
        key = part if value.kind == "array" else part.child("key") or part.child("name") or part
        if key.kind == "computed_property_name" and key.parts[0].kind in ("string", "number"):
            key = key.parts[0]
        if key.kind == "string":
            yield from filter(None, [string_of(key.node)])
        elif value.kind == "object" and key.kind.endswith(("property_identifier", "number")):
            yield key.text


def _unbracketed(term: Term | None) -> Term | None:
    while term is not None and term.kind == "parenthesized_expression":
        term = term.parts[0]
    return term
