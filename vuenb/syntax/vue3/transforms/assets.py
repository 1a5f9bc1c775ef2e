"""How render code gets hold of a component or a directive."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax.javascript import camelize, code_units, is_word, stringify
from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.code import Array, Code, Object, Property, raw, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.parser import names_a_component
from vuenb.syntax.vue3.settings import capitalize
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.references import NEVER_REFS

BUILT_IN: Final = {
    "Teleport": helpers.TELEPORT,
    "teleport": helpers.TELEPORT,
    "Suspense": helpers.SUSPENSE,
    "suspense": helpers.SUSPENSE,
    "KeepAlive": helpers.KEEP_ALIVE,
    "keep-alive": helpers.KEEP_ALIVE,
    "BaseTransition": helpers.BASE_TRANSITION,
    "base-transition": helpers.BASE_TRANSITION,
    "Transition": helpers.TRANSITION,
    "transition": helpers.TRANSITION,
    "TransitionGroup": helpers.TRANSITION_GROUP,
    "transition-group": helpers.TRANSITION_GROUP,
}
# The kinds of binding that can name an asset. An earlier kind wins over a closer spelling.
_BINDING_RANKS: Final = {
    "setup-const": 0,
    "setup-reactive-const": 1,
    "literal-const": 2,
    "setup-let": 3,
    "setup-ref": 4,
    "setup-maybe-ref": 5,
    "props": 6,
}


def is_dynamic_tag(tag: str) -> bool:
    return tag == "component" or tag == "Component"


def component_name(node: ElementNode) -> str:
    """The tag, or what follows `is="vue:`."""
    given = node.prop("is", allow_empty=True)
    if given is not None and given.kind == parsed.ATTRIBUTE and names_a_component(given.source):
        return (given.source.value or "").removeprefix("vue:")
    return node.source.tag


def dynamic_component(node: ElementNode, context: Context) -> Code | None:
    given = node.prop("is", allow_empty=True) if is_dynamic_tag(node.source.tag) else None
    if given is None or given.exp is None:
        return None
    return context.call(helpers.RESOLVE_DYNAMIC_COMPONENT, [given.exp])


def component_reference(name: str, context: Context) -> str:
    settings = context.settings
    if settings.has_bindings:
        if found := _from_setup(name, context):
            return found
        owner, dot, member = name.partition(".")
        if owner and dot and (found := _from_setup(owner, context)):
            return f"{found}.{member}"
    if settings.self_name and capitalize(camelize(name)) == settings.self_name:
        name += "__self"
    context.use(helpers.RESOLVE_COMPONENT)
    return _variable(name, "_component_", context.components)


def directive_arguments(prop: Binding, helper: i64, context: Context) -> Array:
    """`[directive, value, argument, modifiers]`, without what is missing at the end."""
    arguments: list[Code] = [raw(_directive_reference(prop.source.name, helper, context))]
    modifiers = prop.source.modifiers
    if prop.exp is not None or prop.arg is not None or modifiers is not None:
        arguments.append(prop.exp or raw("void 0"))
    if prop.arg is not None or modifiers is not None:
        arguments.append(prop.arg or raw("void 0"))
    if modifiers is not None:
        arguments.append(Object([Property(string(each.name), raw("true")) for each in modifiers]))
    return Array(arguments)


def _directive_reference(name: str, helper: i64, context: Context) -> str:
    if helper != helpers.NONE:
        return helpers.ALIASES[helper]
    if context.settings.has_bindings and (found := _from_setup("v-" + name, context)):
        return found
    context.use(helpers.RESOLVE_DIRECTIVE)
    return _variable(name, "_directive_", context.directives)


def _from_setup(name: str, context: Context) -> str:
    settings = context.settings
    camel = camelize(name)
    best = ""
    best_rank = len(_BINDING_RANKS)
    for spelling in (name, camel, capitalize(camel)):
        rank = _BINDING_RANKS.get(settings.bindings.get(spelling, ""), best_rank)
        if rank < best_rank:
            best, best_rank = spelling, rank
    if not best or not settings.script_setup:
        return ""
    binding = settings.bindings[best]
    if binding == "props":
        props = "__props" if settings.inline else "$props"
        return f"{context.alias(helpers.UNREF)}({props}[{stringify(best)}])"
    if not settings.inline:
        return f"$setup[{stringify(best)}]"
    return best if binding in NEVER_REFS else f"{context.alias(helpers.UNREF)}({best})"


def _variable(name: str, prefix: str, known: dict[str, str]) -> str:
    variable = known.get(name)
    if variable is None:
        variable = known[name] = prefix + _word_characters(name.removesuffix("__self"))
    return variable


def _word_characters(name: str) -> str:
    name = name.replace("-", "_")
    if all(is_word(ord(name[i])) for i in range(len(name))):
        return name
    return "".join([each if is_word(ord(each)) else str(ord(each)) for each in code_units(name)])
