"""Adds the key of a branch or a loop to code that is already built."""

from vuenb.syntax.vue3 import helpers
from vuenb.syntax.vue3.code import (
    Cache,
    Call,
    Code,
    Expression,
    Object,
    Property,
    VNode,
    raw,
    string,
)
from vuenb.syntax.vue3.context import Context


def key_props(key: Expression) -> Object:
    return Object([Property(string("key"), key)])


def inject_key(code: Code | None, key: Expression, context: Context) -> None:
    if isinstance(code, Cache):
        inject_key(code.value, key, context)
    elif isinstance(code, Call):
        _add_slot_key(code.arguments, key)
    elif isinstance(code, VNode):
        props = code.props
        if isinstance(props, Call) and props.helper == helpers.NORMALIZE_PROPS:
            props.arguments[0] = _with_key(_unnormalized(props), key, context)
        else:
            code.props = _with_key(props, key, context)


def _unnormalized(props: Code) -> Code:
    while isinstance(props, Call) and (
        props.helper == helpers.NORMALIZE_PROPS or props.helper == helpers.GUARD_REACTIVE_PROPS
    ):
        props = props.arguments[0]
    return props


def _has_key(props: Code) -> bool:
    return isinstance(props, Object) and any(p.key.content == "key" for p in props.properties)


def _with_key(props: Code | None, key: Expression, context: Context) -> Code:
    if props is None:
        return key_props(key)
    first = props.arguments[0] if isinstance(props, Call) else props
    if isinstance(first, Object):
        if not _has_key(first):
            first.properties.insert(0, Property(string("key"), key))
        return props
    if isinstance(props, Call) and props.helper != helpers.TO_HANDLERS:
        props.arguments.insert(0, key_props(key))
        return props
    return context.call(helpers.MERGE_PROPS, [key_props(key), props])


def _add_slot_key(arguments: list[Code], key: Expression) -> None:
    """The key is the sixth argument of `renderSlot`."""
    if len(arguments) == 2:
        arguments.append(raw("{}"))
    if not _has_key(_unnormalized(arguments[2])):
        while len(arguments) < 5:
            arguments.append(raw("undefined"))
        del arguments[5:]
        arguments.append(key)
