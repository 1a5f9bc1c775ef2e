"""Vue's `buildProps`: an element's props as one expression, and what of them can change."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import camelize, trim
from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import (
    Array,
    Cache,
    Call,
    Code,
    Expression,
    Object,
    Property,
    raw,
    string,
)
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.parser import names_a_component
from vuenb.syntax.vue3.transformed import Binding, ElementNode
from vuenb.syntax.vue3.transforms.assets import is_dynamic_tag
from vuenb.syntax.vue3.transforms.content import transform_html, transform_text_content
from vuenb.syntax.vue3.transforms.references import is_inline_ref
from vuenb.syntax.vue3.transforms.v_bind import transform_bind
from vuenb.syntax.vue3.transforms.v_model import ModelTarget, model_properties
from vuenb.syntax.vue3.transforms.v_on import is_click, transform_on

_FEW: Final = 12  # Up to here, searching a list is quicker than making a dict.
_VNODE_HOOKS: Final = frozenset(
    [
        "onVnodeBeforeMount",
        "onVnodeMounted",
        "onVnodeBeforeUpdate",
        "onVnodeUpdated",
        "onVnodeBeforeUnmount",
        "onVnodeUnmounted",
    ]
)


@final
class RuntimeDirective:
    def __init__(self, prop: Binding, helper: i64) -> None:
        self.prop: Final = prop
        self.helper: Final = helper  # `helpers.NONE` if it is the user's own.


@final
class PropsBuilder:
    def __init__(self, node: ElementNode, is_dynamic_component: bool, context: Context) -> None:
        self.patch_flag: i64 = 0
        self.dynamic_names: list[str] | None = None
        self.directives: list[RuntimeDirective] | None = None
        self.wants_block = False
        self.must_be_block = False
        self.needs_patch = False
        self._node: Final = node
        self._context: Final = context
        self._is_component: Final = node.tag_type == parsed.COMPONENT
        self._may_be_element: Final = is_dynamic_component or node.tag_type != parsed.COMPONENT
        self._has_children: Final = node.has_children
        self._properties: list[Property] = []
        self._merged: list[Code] | None = None  # The arguments of `mergeProps`.
        self._found: i64 = 0  # The flags that count unless a key is dynamic.
        self._has_dynamic_keys = False
        self._model_target: ModelTarget | None = None

    def build(self, props: list[Binding]) -> Code | None:
        for prop in props:
            arg = prop.arg
            if not prop.kind & (parsed.ATTRIBUTE | parsed.BIND | parsed.ON):
                self._other_directive(prop)
            elif arg is None:
                self._spread(prop)
            elif prop.kind == parsed.ATTRIBUTE:
                self._attribute(prop, arg)
            elif prop.kind == parsed.BIND:
                self._bind(prop, arg)
            else:
                self._on(prop, arg)
        code = self._combined()
        self._settle_flags()
        return None if code is None else self._normalized(code)

    def _attribute(self, prop: Binding, name: Expression) -> None:
        if name.content == "ref":
            self.needs_patch = True
            self._mark_ref_in_loop()
            if prop.exp is not None and is_inline_ref(prop.exp.content, self._context.settings):
                self._ref_variable(name, prop.exp)
                return
        elif name.content == "is" and (
            is_dynamic_tag(self._node.source.tag) or names_a_component(prop.source)
        ):
            return
        self._properties.append(Property(name, prop.exp or string("")))

    def _ref_variable(self, name: Expression, key: Expression) -> None:
        """Inline code hands over the variable itself, since `setup` returns no state to look in."""
        variable = Expression(key.content, False, flags.NOT_CONSTANT, key.start, key.end)
        self._properties += [Property(string("ref_key"), key), Property(name, variable)]

    def _bind(self, prop: Binding, arg: Expression) -> None:
        if arg.is_static:
            if arg.content == "key":
                self.wants_block = True
            elif arg.content == "ref":
                self._mark_ref_in_loop()
            elif arg.content == "is" and is_dynamic_tag(self._node.source.tag):
                return
        if prop.source.has_modifier("prop"):
            self.patch_flag |= flags.NEED_HYDRATION
        self._add(transform_bind(prop, arg, self._context))

    def _on(self, prop: Binding, arg: Expression) -> None:
        listener = transform_on(prop, arg, self._node, self._context)
        if not arg.is_static:
            self._has_dynamic_keys = True
            self._merge(Object([listener]))
            return
        name = arg.content
        if self._has_children and name.startswith("vue:") and camelize(name) == "vue:beforeUpdate":
            self.wants_block = self.must_be_block = True
        self._add(listener)

    def _spread(self, prop: Binding) -> None:
        """v-bind or v-on with an object."""
        self._has_dynamic_keys = True
        exp = prop.exp
        if exp is None:
            code = "v-bind-no-expression" if prop.kind == parsed.BIND else "v-on-no-expression"
            self._context.report_prop(code, prop)
        elif prop.kind == parsed.BIND:
            self._close_object()
            self._mark_ref_in_loop()
            self._merge(exp)
        else:
            arguments: list[Code] = [exp] if self._is_component else [exp, raw("true")]
            self._merge(self._context.call(helpers.TO_HANDLERS, arguments))

    def _other_directive(self, prop: Binding) -> None:
        context = self._context
        kind = prop.kind
        if kind == parsed.MODEL:
            self._model(prop)
        elif kind == parsed.SHOW:
            if prop.exp is None:
                context.report_prop("v-show-no-expression", prop)
            self._at_runtime(prop, helpers.V_SHOW)
        elif kind == parsed.V_HTML:
            self._add(transform_html(prop, self._node, context))
        elif kind == parsed.V_TEXT:
            self._add(transform_text_content(prop, self._node, context))
        elif kind == parsed.SLOT and not self._is_component:
            context.report_prop("v-slot-misplaced", prop)
        elif kind == parsed.CUSTOM and prop.source.name != "is":
            self._at_runtime(prop, helpers.NONE)
            if self._has_children:
                self.wants_block = self.must_be_block = True

    def _model(self, prop: Binding) -> None:
        properties = model_properties(prop, self._node, self._context)
        for each in properties:
            self._add(each)
        if properties and not self._is_component:
            target = self._model_target or ModelTarget(self._node, self._context)
            self._model_target = target
            target.check(prop, self._context)
            if target.helper != helpers.NONE:
                self._at_runtime(prop, target.helper)

    def _at_runtime(self, prop: Binding, helper: i64) -> None:
        if helper != helpers.NONE:
            self._context.use(helper)
        if self.directives is None:
            self.directives = []
        self.directives.append(RuntimeDirective(prop, helper))
        self.needs_patch = True

    def _mark_ref_in_loop(self) -> None:
        if self._context.loop_depth:
            self._properties.append(Property(string("ref_for"), raw("true")))

    def _add(self, new: Property) -> None:
        self._properties.append(new)
        if not new.key.is_static:
            self._has_dynamic_keys = True
            return
        name = new.key.content
        value = new.value
        if _is_listener(name):
            self._note_listener(name)
            if isinstance(value, Call):
                value = value.arguments[0]
        if name == "ref":
            self.needs_patch = True
        elif name != "key" and not _is_unchanging(value):
            self._note_dynamic(name)

    def _note_listener(self, name: str) -> None:
        if name in _VNODE_HOOKS:
            self.needs_patch = True
        elif self._may_be_element and name != "onUpdate:modelValue" and not is_click(name):
            self._found |= flags.NEED_HYDRATION

    def _note_dynamic(self, name: str) -> None:
        if name == "class" or name == "style":
            self._found |= flags.CLASS if name == "class" else flags.STYLE
            if not self._is_component:
                return
        self._found |= flags.PROPS
        names = self.dynamic_names
        if names is None:
            self.dynamic_names = [name]
        elif len(names) > _FEW or name not in names:
            names.append(name)

    def _settle_flags(self) -> None:
        if self.dynamic_names is not None and len(self.dynamic_names) > _FEW:
            self.dynamic_names = list(dict.fromkeys(self.dynamic_names))
        if self._has_dynamic_keys:
            self.patch_flag |= flags.FULL_PROPS
        elif self._is_component:
            self.patch_flag |= self._found & ~(flags.CLASS | flags.STYLE)
        else:
            self.patch_flag |= self._found
        if self.patch_flag & ~flags.NEED_HYDRATION:
            self.needs_patch = False
        if self.needs_patch and not self.wants_block:
            self.patch_flag |= flags.NEED_PATCH

    def _close_object(self) -> list[Code]:
        if self._merged is None:
            self._merged = []
        if self._properties:
            self._merged.append(Object(_without_repeats(self._properties)))
            self._properties = []
        return self._merged

    def _merge(self, argument: Code) -> None:
        self._close_object().append(argument)

    def _combined(self) -> Code | None:
        if self._merged is None:
            return Object(_without_repeats(self._properties)) if self._properties else None
        merged = self._close_object()
        return merged[0] if len(merged) == 1 else self._context.call(helpers.MERGE_PROPS, merged)

    def _normalized(self, code: Code) -> Code:
        context = self._context
        if isinstance(code, Expression):
            context.use(helpers.NORMALIZE_PROPS)
            guarded = context.call(helpers.GUARD_REACTIVE_PROPS, [code])
            return Call(helpers.NORMALIZE_PROPS, [guarded])
        if isinstance(code, Object):
            if self._has_dynamic_keys and any(
                not each.key.is_static and not each.key.is_handler_key for each in code.properties
            ):
                return context.call(helpers.NORMALIZE_PROPS, [code])
            self._normalize_class_and_style(code.properties)
        return code

    def _normalize_class_and_style(self, properties: list[Property]) -> None:
        classes = _named(properties, "class")
        if classes is not None:
            value = classes.value
            if not (isinstance(value, Expression) and value.is_static):
                classes.value = self._context.call(helpers.NORMALIZE_CLASS, [value])
        style = _named(properties, "style")
        if style is not None and (self._found & flags.STYLE or _is_array(style.value)):
            style.value = self._context.call(helpers.NORMALIZE_STYLE, [style.value])


def _is_listener(name: str) -> bool:
    return len(name) > 2 and name.startswith("on") and not ord("a") <= ord(name[2]) <= ord("z")


def _is_unchanging(value: Code) -> bool:
    if isinstance(value, Expression):
        return value.constancy > flags.NOT_CONSTANT
    return isinstance(value, Cache)


def _is_array(value: Code) -> bool:
    if isinstance(value, Expression):
        return not value.is_compound and trim(value.content).startswith("[")
    return isinstance(value, Array)


def _named(properties: list[Property], name: str) -> Property | None:
    for each in properties:
        if each.key.is_static and each.key.content == name:
            return each
    return None


def _has_repeats(properties: list[Property]) -> bool:
    for i in range(1, i64(len(properties))):
        name = properties[i].key.content
        for j in range(i):
            if properties[j].key.content == name:
                return True
    return False


def _without_repeats(properties: list[Property]) -> list[Property]:
    """Classes, styles and listeners of one name join in an array. Of the rest, the first wins."""
    if len(properties) <= _FEW and not _has_repeats(properties):
        return properties
    kept: list[Property] = []
    by_name: dict[str, Property] = {}
    for each in properties:
        name = each.key.content
        first = by_name.setdefault(name, each) if each.key.is_static else each
        if first is each:
            kept.append(each)
        elif name == "class" or name == "style" or _is_listener(name):
            if isinstance(first.value, Array):
                first.value.items.append(each.value)
            else:
                first.value = Array([first.value, each.value])
    return kept
