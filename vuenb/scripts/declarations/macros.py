"""The calls of Vue's compiler macros in a `<script setup>`."""

from collections.abc import Iterator
from typing import NamedTuple

from vuenb.scripts.binding_kinds import MACROS
from vuenb.scripts.declarations.program import Script, Term
from vuenb.scripts.syntax_tree import DECLARATIONS, callee_of, string_of, text_of


class Macro(NamedTuple):
    name: str
    call: Term
    target: Term | None  # The variable or pattern that takes its result.
    defaults: Term | None = None  # What `withDefaults` adds to a `defineProps`.

    @property
    def arguments(self) -> list[Term]:
        return self.call.listed("arguments")

    @property
    def type(self) -> Term | None:
        return next(iter(self.call.listed("type_arguments")), None)

    @property
    def model_name(self) -> str | None:
        """The name that a `defineModel` is given, if any."""
        return string_of(self.arguments[0].bare.node) if self.arguments else None


class Picked(NamedTuple):
    """The `key: local = default` of a destructuring pattern."""

    key: str
    local: str
    default: Term | None


def macros_in(script: Script) -> Iterator[Macro]:
    for statement in script.top.parts:
        if statement.kind == "expression_statement" and statement.parts:
            yield from _macro(statement.parts[0], None)
        elif statement.kind in DECLARATIONS:
            for declarator in statement.parts:
                if value := declarator.child("value"):
                    yield from _macro(value, declarator.child("name"))


def picked_by(pattern: Term | None) -> Iterator[Picked]:
    for part in pattern.parts if pattern and pattern.kind == "object_pattern" else ():
        if part.kind != "rest_pattern":
            value = part.child("value") or part
            local = value.child("left") or value
            key = part.child("key") or local
            name = key.parts[0] if key.kind == "computed_property_name" else key
            yield Picked(
                string_of(name.node) or text_of(name.node), local.text, value.child("right")
            )


def _macro(value: Term, target: Term | None) -> Iterator[Macro]:
    call = value.bare
    name = callee_of(call.node)
    if name == "withDefaults" and len(arguments := call.listed("arguments")) > 1:
        yield Macro("defineProps", arguments[0], target, arguments[1])
    elif name in MACROS:
        yield Macro(name, call, target)
