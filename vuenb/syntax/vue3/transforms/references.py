"""How render code reaches a name: through its arguments, or directly if it is inline."""

from typing import Final

from vuenb.syntax.expressions.identifiers import Identifier
from vuenb.syntax.javascript import stringify
from vuenb.syntax.vue3 import helpers
from vuenb.syntax.vue3.code import is_identifier
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.settings import Settings

NEVER_REFS: Final = frozenset(["setup-const", "setup-reactive-const", "literal-const"])
_POSSIBLE_REFS: Final = frozenset(["setup-ref", "setup-maybe-ref", "setup-let"])


def prefixed(name: str, settings: Settings) -> str:
    binding = settings.bindings.get(name) if settings.has_bindings else None
    if not binding:
        return "_ctx." + name
    if binding.startswith("setup") or binding == "literal-const":
        return "$setup." + name
    if binding == "props-aliased":
        return f"$props['{settings.prop_aliases.get(name, name)}']"
    return f"${binding}.{name}"


def is_inline_ref(name: str, settings: Settings) -> bool:
    """Whether the code is inline, and has in reach a variable of this name that may be a ref."""
    return settings.inline and settings.bindings.get(name, "") in _POSSIBLE_REFS


def inlined(use: Identifier, context: Context) -> str:
    """Inside `setup`, no proxy unwraps a ref, so the code does."""
    name = use.name
    binding = context.settings.bindings.get(name, "")
    if binding == "props" or binding == "props-aliased":
        key = name if binding == "props" else context.settings.prop_aliases.get(name, name)
        return "__props." + key if is_identifier(key) else f"__props[{stringify(key)}]"
    if binding not in _POSSIBLE_REFS:
        return name if binding in NEVER_REFS else "_ctx." + name
    if binding == "setup-let" and use.is_destructured:
        return name
    # A const that is assigned to can only be a ref.
    if binding == "setup-ref" or use.write is not None or use.is_destructured:
        return name + ".value"
    value = f"{context.alias(helpers.UNREF)}({name})"
    return f"({value})" if use.in_new else value


def if_ref(name: str, then: str, otherwise: str, context: Context) -> str:
    """A `let` may hold a ref at one time and a plain value at another."""
    ignore = " //@ts-ignore\n" if context.settings.is_ts else ""
    return f"{context.alias(helpers.IS_REF)}({name}){ignore} ? {then} : {otherwise}"
