"""v-on with an argument."""

from typing import Final

from vuenb.syntax.expressions.analysis import EXPRESSION, STATEMENTS, analyze
from vuenb.syntax.expressions.browser_shapes import looks_like_function, looks_like_member
from vuenb.syntax.javascript import camelize, stringify, to_lower
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Code, Expression, Property, compound, raw, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.settings import Settings, capitalize
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.expression import is_empty, process
from vuenb.syntax.vue3.transforms.scopes import uses_scope

_LISTENER_OPTIONS: Final = frozenset(["passive", "once", "capture"])
_GUARDS: Final = frozenset(
    ["stop", "prevent", "self", "ctrl", "shift", "alt", "meta", "exact", "middle"]
)
_KEYBOARD_EVENTS: Final = frozenset(["onkeyup", "onkeydown", "onkeypress"])


def transform_on(prop: Binding, arg: Expression, node: ElementNode, context: Context) -> Property:
    exp = prop.exp
    modifiers = prop.source.modifiers
    if exp is None and modifiers is None:
        context.report_prop("v-on-no-expression", prop)
    if arg.is_static and arg.content.startswith("vnode"):
        context.report_prop("vnode-hooks", prop)
    key = _event_key(arg, node, context)
    cached = context.settings.cache_handlers and not context.in_v_once
    if exp is None or is_empty(exp):
        handler = raw("() => {}")
    else:
        handler, cached = _handler(exp, cached, node, context)
    listener = Property(key, handler)
    if modifiers is not None:
        listener = _with_modifiers(key, handler, [each.name for each in modifiers], context)
    if cached:
        listener.value = context.cache(listener.value)
    listener.key.is_handler_key = True
    return listener


def _event_key(arg: Expression, node: ElementNode, context: Context) -> Expression:
    if not arg.is_static:
        return compound(f"{context.alias(helpers.TO_HANDLER_KEY)}({arg.content})", arg)
    name = arg.content
    if name.startswith("vue:"):
        name = "vnode-" + name.removeprefix("vue:")
    if node.tag_type == parsed.ELEMENT and _has_capital(name) and not name.startswith("vnode"):
        name = "on:" + name  # A custom element's event keeps its case.
    else:
        name = "on" + capitalize(camelize(name))
    return Expression(name, True, flags.CAN_STRINGIFY, arg.start, arg.end)


def _has_capital(name: str) -> bool:
    return any(ord("A") <= ord(name[i]) <= ord("Z") for i in range(len(name)))


def _handler(
    exp: Expression, may_cache: bool, node: ElementNode, context: Context
) -> tuple[Expression, bool]:
    """The function to call, and whether one copy of it serves every render."""
    prefixing = context.settings.prefix_identifiers
    has_statements = ";" in exp.content
    if context.settings.is_browser:
        if looks_like_member(exp.content) or looks_like_function(exp.content):
            return exp, False
        return _statement_handler(exp, has_statements, context.settings), False
    goal = STATEMENTS if has_statements and prefixing else EXPRESSION
    analysis = analyze(exp.content, goal)
    is_member = analysis.is_member
    is_inline = not (is_member or analysis.is_function)
    if is_inline:
        context.declare("$event")
    process(exp, context, goal, analysis)
    if is_inline:
        context.undeclare("$event")
    cached = (
        may_cache
        and prefixing
        and (exp.is_compound or exp.constancy == flags.NOT_CONSTANT)
        # A component may ask how many parameters its listener takes.
        and not (is_member and node.tag_type == parsed.COMPONENT)
        and not uses_scope(exp, context)
    )
    if is_inline:
        return _statement_handler(exp, has_statements, context.settings), cached
    if is_member and cached:
        ignore = "\n//@ts-ignore\n" if context.settings.is_ts else ""
        exp.content = f"{exp.content} && {exp.content}(...args)"
        return compound(f"{ignore}(...args) => ({exp.content})", exp), True
    return exp, cached


def event_handler(body: str, settings: Settings) -> str:
    return ("($event: any) => " if settings.is_ts else "$event => ") + body


def _statement_handler(exp: Expression, has_statements: bool, settings: Settings) -> Expression:
    body = f"{{{exp.content}}}" if has_statements else f"({exp.content})"
    return compound(event_handler(body, settings), exp)


def _with_modifiers(key: Expression, handler: Code, names: list[str], context: Context) -> Property:
    may_be_keyboard = not key.is_static or to_lower(key.content) in _KEYBOARD_EVENTS
    sides = [] if key.is_static and may_be_keyboard else ["left", "right"]
    guards = [name for name in names if name in _GUARDS or name in sides]
    keys = [name for name in names if name not in _GUARDS and name not in _LISTENER_OPTIONS]
    options = "".join([capitalize(name) for name in names if name in _LISTENER_OPTIONS])
    if "right" in guards:
        key = _instead_of_click(key, "onContextmenu")
    if "middle" in guards:
        key = _instead_of_click(key, "onMouseup")
    if guards:
        handler = context.call(helpers.WITH_MODIFIERS, [handler, _json(guards)])
    if keys and may_be_keyboard:
        handler = context.call(helpers.WITH_KEYS, [handler, _json(keys)])
    if options and key.is_static:
        key = Expression(key.content + options, True, flags.CAN_STRINGIFY, key.start, key.end)
    elif options:
        key = compound(f'({key.content}) + "{options}"', key)
    return Property(key, handler)


def is_click(key: str) -> bool:
    return key == "onClick" or (len(key) == len("onClick") and to_lower(key) == "onclick")


def _instead_of_click(key: Expression, event: str) -> Expression:
    if key.is_static:
        return string(event) if is_click(key.content) else key
    return compound(f'({key.content}) === "onClick" ? "{event}" : ({key.content})', key)


def _json(names: list[str]) -> Expression:
    return raw("[" + ",".join([stringify(name) for name in names]) + "]")
