"""Vue 3's `bindingMetadata`: where each name that a template may use comes from."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from vuenb.scripts.binding_kinds import MAYBE_REF, binding_kinds
from vuenb.scripts.declarations.lookup import Lookup
from vuenb.scripts.declarations.macros import Macro, macros_in, picked_by
from vuenb.scripts.declarations.objects import Objects
from vuenb.scripts.declarations.program import Program, Script, Term
from vuenb.scripts.declarations.types import Types
from vuenb.scripts.syntax_tree import string_of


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
    plain = program.plain.root if program.plain else None
    found |= binding_kinds(plain, program.setup.root, modelled)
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
                yield from ((key, "data" if name == "data" else MAYBE_REF) for key in keys)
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
