"""v-bind with an argument."""

from vuenb.syntax.javascript import camelize, is_letter
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Expression, Property, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.expression import is_empty


def expand_shorthands(node: ElementNode, context: Context) -> None:
    """`:user-name` stands for `:user-name="userName"`. A browser turns it into `:user-name=""`."""
    for prop in node.props:
        arg = prop.arg
        if prop.kind != parsed.BIND or arg is None:
            continue
        if prop.exp is not None and not (context.settings.is_browser and is_empty(prop.exp)):
            continue
        if not arg.is_static:
            context.report_prop("v-bind-invalid-same-name-argument", prop)
            prop.exp = string("")
            continue
        name = camelize(arg.content)
        if is_letter(ord(name[0])) or name[0] in "_$-" or ord(name[0]) >= 0xA0:
            prop.exp = Expression(name, False, flags.NOT_CONSTANT, arg.start, arg.end)


def transform_bind(prop: Binding, arg: Expression, context: Context) -> Property:
    exp = prop.exp
    if exp is None or is_empty(exp):
        context.report_prop("v-bind-no-expression", prop)
        return Property(arg, string(""))
    if arg.is_compound:
        arg.content = f'({arg.content}) || ""'
    elif not arg.is_static:
        arg.content = f'{arg.content} || ""' if arg.content else '""'
    if prop.source.modifiers is not None:
        _apply_modifiers(prop.source, arg, context)
    return Property(arg, exp)


def _apply_modifiers(source: parsed.Prop, arg: Expression, context: Context) -> None:
    if source.has_modifier("camel"):
        if arg.is_static:
            arg.content = camelize(arg.content)
        else:
            arg.content = f"{context.alias(helpers.CAMELIZE)}({arg.content})"
    if source.has_modifier("prop"):
        _add_prefix(arg, ".")
    if source.has_modifier("attr"):
        _add_prefix(arg, "^")


def _add_prefix(arg: Expression, prefix: str) -> None:
    if arg.is_static:
        arg.content = prefix + arg.content
    elif arg.is_compound:
        arg.content = f"'{prefix}' + ({arg.content})"
    else:
        arg.content = f"`{prefix}${{{arg.content}}}`"
