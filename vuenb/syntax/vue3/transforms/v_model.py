"""v-model."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.expressions.analysis import is_member_expression
from vuenb.syntax.expressions.browser_shapes import looks_like_member
from vuenb.syntax.javascript import camelize, stringify, trim_slice
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Code, Expression, Property, compound, is_identifier, string
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.references import is_inline_ref
from vuenb.syntax.vue3.transforms.scopes import uses_scope
from vuenb.syntax.vue3.transforms.v_on import event_handler

_HELPERS: Final = {"select": helpers.V_MODEL_SELECT, "textarea": helpers.V_MODEL_TEXT}
_INPUT_HELPERS: Final = {
    "radio": helpers.V_MODEL_RADIO,
    "checkbox": helpers.V_MODEL_CHECKBOX,
    "file": helpers.NONE,
}


def model_properties(prop: Binding, node: ElementNode, context: Context) -> list[Property]:
    """The value, the listener that writes it, and a component's modifiers. Empty on an error."""
    exp = prop.exp
    if exp is None:
        context.report_prop("v-model-no-expression", prop)
        return []
    written = trim_slice(context.text, exp.start, exp.end)
    if fault := _fault(prop, exp, written, context):
        context.report_prop(fault, prop)
        return []
    arg = prop.arg
    value = Property(arg or string("modelValue"), exp)
    listener = Property(_event_key(arg), _setter(exp, written, context))
    is_component = node.tag_type == parsed.COMPONENT
    properties = [listener]
    if is_component or value.key.content != "modelValue":
        properties.insert(0, value)
    if is_component and prop.source.modifiers is not None:
        properties.append(Property(_modifiers_key(arg), _modifiers(prop.source.modifiers)))
    return properties


def _fault(prop: Binding, exp: Expression, written: str, context: Context) -> str:
    binding = context.settings.bindings.get(written, "")
    if binding in ("props", "props-aliased"):
        return "v-model-on-props"
    if binding in ("literal-const", "setup-const"):
        return "v-model-on-const"
    code = (prop.source.value or "") if exp.is_compound else exp.content
    is_browser = context.settings.is_browser
    is_member = looks_like_member(code) if is_browser else is_member_expression(code)
    if not is_member and not is_inline_ref(written, context.settings):
        return "v-model-malformed-expression"
    if (written if exp.is_compound else exp.content) in context.scope:
        return "v-model-on-scope-variable"
    return ""


def _setter(exp: Expression, written: str, context: Context) -> Code:
    settings = context.settings
    if is_inline_ref(written, settings):
        setter = compound(event_handler(f"({_set_ref(written, context)})", settings), exp)
        setter.constancy = flags.NOT_CONSTANT
    else:
        setter = compound(event_handler(f"(({exp.content}) = $event)", settings), exp)
    may_cache = settings.prefix_identifiers and settings.cache_handlers and not context.in_v_once
    return context.cache(setter) if may_cache and not uses_scope(exp, context) else setter


def _set_ref(name: str, context: Context) -> str:
    binding = context.settings.bindings[name]
    assignment = f"({name}).value = $event"
    if binding == "setup-ref":
        return assignment
    otherwise = f"{name} = $event" if binding == "setup-let" else "null"
    return f"{context.alias(helpers.IS_REF)}({name}) ? {assignment} : {otherwise}"


def _event_key(arg: Expression | None) -> Expression:
    if arg is None:
        return string("onUpdate:modelValue")
    if arg.is_static:
        return string("onUpdate:" + camelize(arg.content))
    return compound(f'"onUpdate:" + {arg.content}', arg)


def _modifiers_key(arg: Expression | None) -> Expression:
    if arg is None:
        return string("modelModifiers")
    if arg.is_static:
        return string(arg.content + "Modifiers")
    return compound(f'{arg.content} + "Modifiers"', arg)


def _modifiers(modifiers: list[parsed.Modifier]) -> Expression:
    keys = [each.name if is_identifier(each.name) else stringify(each.name) for each in modifiers]
    pairs = ", ".join([f"{key}: true" for key in keys])
    return Expression(f"{{ {pairs} }}", False, flags.CAN_CACHE, -1, -1)


@final
class ModelTarget:
    """What an element is to its v-models: the helper that keeps it in step, or why none can."""

    def __init__(self, node: ElementNode, context: Context) -> None:
        tag = node.source.tag
        is_input = tag == "input" or context.settings.is_custom(tag)
        helper: i64 = _input_helper(node) if is_input else _HELPERS.get(tag, helpers.NONE)
        self.helper: Final = helper
        self._fault: Final = "v-model-on-file-input" if is_input else "v-model-on-invalid-element"
        self._value: Final = _bound_value(node) if self.helper == helpers.V_MODEL_TEXT else None

    def check(self, prop: Binding, context: Context) -> None:
        if prop.arg is not None:
            context.report_prop("v-model-arg-on-element", prop)
        if self.helper == helpers.NONE:
            context.report_prop(self._fault, prop)
        elif self._value is not None:
            context.report_prop("v-model-unnecessary-value", self._value)


def _input_helper(node: ElementNode) -> i64:
    given = node.prop("type")
    if given is None or given.exp is None:
        may_set_type = any(
            p.kind == parsed.BIND and (p.arg is None or not p.arg.is_static) for p in node.props
        )
        return helpers.V_MODEL_DYNAMIC if may_set_type else helpers.V_MODEL_TEXT
    if given.kind == parsed.BIND:
        return helpers.V_MODEL_DYNAMIC
    return _INPUT_HELPERS.get(given.exp.content, helpers.V_MODEL_TEXT)


def _bound_value(node: ElementNode) -> Binding | None:
    first = node.directive_with_value(parsed.BIND)  # Vue looks no further.
    return first if first is not None and first.is_named("value") else None
