"""The builder's passes over one element's attributes, in the order that Vue runs them."""

from typing import Final

from vuenb.syntax import names
from vuenb.syntax.javascript import squeeze, stringify, trim
from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import Binding, Element, Handler
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.attributes import (
    Bindable,
    add_attr,
    add_handler,
    add_prop,
    take,
    take_bound,
    take_code,
    written,
)
from vuenb.syntax.vue2.building.listener import Listener
from vuenb.syntax.vue2.building.slots import IS, KEY, read_slots
from vuenb.syntax.vue2.small_languages import (
    apply_filters,
    assignment,
    parse_loop,
    split_interpolations,
    style_json,
)

_REF: Final = Bindable("ref")
_CLASS: Final = Bindable("class")
_STYLE: Final = Bindable("style")


def read_as_written(element: Element) -> None:
    """Under v-pre, every attribute is a string."""
    if element.attrs_list:
        element.attrs = [Binding(a.name, stringify(a.value), a) for a in element.attrs_list]
    elif not element.pre:
        element.plain = True


def read_structure(tree: Tree, element: Element, listener: Listener | None) -> None:
    """v-for, v-if and v-once, which are read at the start tag."""
    passes = element.source.passes
    if passes & names.FOR:
        if listener is not None:
            listener.reads_loop(element)
        read_loop(tree, element)
        if listener is not None:
            listener.passed("processFor", element)
    if passes & names.IF:
        element.if_ = take(element, "v-if") or None
        if element.if_ is None:
            element.else_ = take(element, "v-else") is not None
            element.else_if = take(element, "v-else-if") or None
        if listener is not None:
            listener.passed("processIf", element)
    if passes & names.ONCE:
        element.once = take(element, "v-once") is not None
        if listener is not None:
            listener.passed("processOnce", element)


def read_loop(tree: Tree, element: Element) -> None:
    code = take(element, "v-for")
    if code:
        element.loop = parse_loop(code, trim_alias=tree.dialect.trims_alias)
        if element.loop is None:
            tree.warn_at("invalid-v-for", element, "v-for")


def read_attributes(tree: Tree, element: Element, listener: Listener | None) -> None:
    """Vue's `processElement`: everything else."""
    passes = element.source.passes
    if passes & names.KEY:
        _read_key(tree, element)
        if listener is not None:
            listener.passed("processKey", element)
    element.plain = element.key is None and element.scoped_slots is None and not element.attrs_list
    if passes & names.REF:
        element.ref = take_code(element, _REF) or None
        element.ref_in_for = element.ref is not None and _is_in_loop(tree, element)
        if listener is not None:
            listener.passed("processRef", element)
    # Vue tries its v-slot pattern on every attribute, and a listener hears of that.
    if passes & (names.OLD_SLOT | names.V_SLOT) or element.tag == "slot" or listener is not None:
        read_slots(tree, element, listener)
    if passes & names.COMPONENT:
        element.component = take_code(element, IS) or None
        element.inline_template = take(element, "inline-template") is not None
        if listener is not None:
            listener.passed("processComponent", element)
    if passes & names.CLASS:
        if listener is not None:
            listener.reads_literal(element, "class")
        _read_class(tree, element)
        if listener is not None:
            listener.passed("class.transformNode", element)
    if passes & names.STYLE:
        if listener is not None:
            listener.reads_literal(element, "style")
        _read_style(tree, element)
        if listener is not None:
            listener.passed("style.transformNode", element)
    _read_the_rest(tree, element, listener)


def _read_the_rest(tree: Tree, element: Element, listener: Listener | None) -> None:
    for attribute in element.attrs_list:
        if listener is not None:
            listener.reads_attribute(element, attribute)
        role = attribute.parsed.role
        if role == names.STATIC:
            _read_static(tree, element, attribute)
            continue
        element.has_bindings = True
        if role == names.BINDING:
            _read_binding(tree, element, attribute)
        elif role == names.LISTENER:
            _read_listener(tree, element, attribute)
        else:
            _read_directive(tree, element, attribute)
    if listener is not None:
        listener.passed("processAttrs", element)


def _read_key(tree: Tree, element: Element) -> None:
    element.key = take_code(element, KEY) or None
    if element.key is None:
        return
    if element.tag == "template":
        tree.warn("key-on-template", element, written(element, KEY))
    loop, parent = element.loop, tree.parent(element)
    if loop and parent and tree.dialect.checks_index_key and parent.tag == "transition-group":
        is_index = element.key == (loop.iterator2 or loop.iterator1)
        if is_index and element.repeats():
            tree.warn("index-key-in-transition-group", element, written(element, KEY))


def _is_in_loop(tree: Tree, element: Element | None) -> bool:
    while element is not None and element.loop is None:
        element = tree.parent(element)
    return element is not None


def _read_class(tree: Tree, element: Element) -> None:
    value = _take_literal(tree, element, "class")
    if value:
        if tree.dialect.squeezes_class:
            value = trim(squeeze(value, html_only=False))
        element.static_class = stringify(value)
    if element.source.passes & names.BOUND:
        element.class_binding = take_bound(element, _CLASS) or None


def _read_style(tree: Tree, element: Element) -> None:
    value = _take_literal(tree, element, "style")
    if value:
        element.static_style = style_json(value)
    if element.source.passes & names.BOUND:
        element.style_binding = take_bound(element, _STYLE) or None


def _take_literal(tree: Tree, element: Element, name: str) -> str | None:
    value = take(element, name)
    if value and split_interpolations(value, tree.options) is not None:
        tree.warn_at("interpolation-in-attribute", element, name)
    return value


def _read_static(tree: Tree, element: Element, attribute: Attribute) -> None:
    if split_interpolations(attribute.value, tree.options) is not None:
        tree.warn("interpolation-in-attribute", element, attribute)
    add_attr(element, Binding(attribute.name, stringify(attribute.value), attribute))
    if attribute.name == "muted" and _must_use_prop(element, "muted"):
        add_prop(element, Binding("muted", "true", attribute))


def _read_binding(tree: Tree, element: Element, attribute: Attribute) -> None:
    name = attribute.parsed
    code = apply_filters(attribute.value)
    if not code and tree.dialect.checks_empty_binding:
        tree.warn("empty-v-bind", element, attribute)
    for event in name.synced_events:
        handler = Handler(event, trim(assignment(code, "$event")), attribute, name.dynamic or None)
        add_handler(element, handler)
    binding = Binding(name.key, code, attribute, name.dynamic)
    if name.as_prop or _must_use_prop(element, name.key):
        add_prop(element, binding)
    else:
        add_attr(element, binding)


def _must_use_prop(element: Element, name: str) -> bool:
    if element.component is not None:
        return False
    tag = element.tag
    if name == "value":
        takes_value = tag in ("input", "textarea", "option", "select", "progress")
        return takes_value and element.value_of("type") != "button"
    return (
        (name == "selected" and tag == "option")
        or (name == "checked" and tag == "input")
        or (name == "muted" and tag == "video")
    )


def _read_listener(tree: Tree, element: Element, attribute: Attribute) -> None:
    name = attribute.parsed
    if name.passive_and_prevent:
        tree.warn("passive-with-prevent", element, attribute)
    handler = Handler(name.key, trim(attribute.value), attribute, name.dynamic)
    handler.modifiers = name.handler_modifiers
    add_handler(element, handler, native=name.native)


def _read_directive(tree: Tree, element: Element, attribute: Attribute) -> None:
    if element.directives is None:
        element.directives = []
    element.directives.append(attribute)
    element.plain = False
    ancestor = element if attribute.parsed.directive == "model" else None
    while ancestor is not None:
        if ancestor.loop and ancestor.repeats() and ancestor.loop.alias == attribute.value:
            tree.warn("v-model-on-v-for-alias", element, attribute)
        ancestor = tree.parent(ancestor)
