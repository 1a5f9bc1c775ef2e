"""The builder's pass over slots: `<slot>`, `slot` with `slot-scope`, and `v-slot`."""

from typing import Final

from mypy_extensions import i64

from vuenb.syntax import names
from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import EMPTY_SLOT_SCOPE, Binding, Element, Node
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.attributes import (
    Bindable,
    add_attr,
    bound_value,
    take,
    take_at,
    take_code,
    written,
)
from vuenb.syntax.vue2.building.listener import Listener
from vuenb.syntax.vue2.name_reader import NAMES

IS: Final = Bindable("is")
KEY: Final = Bindable("key")
DEFAULT_SLOT: Final = '"default"'

_SLOT: Final = Bindable("slot")
_NAME: Final = Bindable("name")


def read_slots(tree: Tree, element: Element, listener: Listener | None) -> None:
    is_outlet = element.tag == "slot"
    if element.source.passes & names.OLD_SLOT and (tree.dialect.v_slot or not is_outlet):
        _read_scope(tree, element)
        _read_target(element)
    if tree.dialect.v_slot:
        _read_v_slot(tree, element, listener)
    if is_outlet:
        element.slot_name = take_code(element, _NAME)
        if element.key is not None:
            tree.warn("key-on-slot", element, written(element, KEY))
    if listener is not None:
        listener.passed("processSlotOutlet" if tree.dialect.v_slot else "processSlot", element)


def without_scoped_slots(children: list[Node]) -> list[Node]:
    return [child for child in children if not (isinstance(child, Element) and child.slot_scope)]


def _read_scope(tree: Tree, element: Element) -> None:
    if element.tag == "template":
        scope = take(element, "scope")
        if scope:
            tree.warn_at("scope-attribute", element, "scope")
        element.slot_scope = scope or take(element, "slot-scope")
    else:
        element.slot_scope = take(element, "slot-scope") or None
        if element.slot_scope and element.value_of("v-for"):
            tree.warn_at("slot-scope-with-v-for", element, "slot-scope")


def _read_target(element: Element) -> None:
    target = take_code(element, _SLOT)
    if not target:
        return
    element.slot_target = DEFAULT_SLOT if target == '""' else target
    element.slot_target_dynamic = bool(bound_value(element, _SLOT))
    if element.tag != "template" and not element.slot_scope:
        # It stays an attribute too, for the browser's own shadow DOM.
        source = None if element.synthetic else written(element, _SLOT)
        add_attr(element, Binding("slot", target, source))


def _read_v_slot(tree: Tree, element: Element, listener: Listener | None) -> None:
    if listener is not None:
        listener.seeks_v_slot(element)
    for i in range(i64(len(element.attrs_list))):
        if element.attrs_list[i].parsed.passes & names.V_SLOT:
            if element.tag == "template":
                _read_v_slot_on_template(tree, element, take_at(element, i))
            else:
                _read_v_slot_on_component(tree, element, take_at(element, i), listener)
            break
    if listener is not None:
        listener.passed("processSlotContent", element)


def _read_v_slot_on_template(tree: Tree, element: Element, attribute: Attribute) -> None:
    if element.slot_target or element.slot_scope:
        tree.warn("mixed-slot-syntax", element, attribute)
    parent = tree.parent(element)
    if parent is not None and not _may_be_component(tree, parent):
        tree.warn("v-slot-outside-component", element, attribute)
    _set_target(tree, element, attribute)


def _read_v_slot_on_component(
    tree: Tree, element: Element, attribute: Attribute, listener: Listener | None
) -> None:
    """The children move into a `<template>` of their own."""
    if not _may_be_component(tree, element):
        tree.warn("v-slot-on-element", element, attribute)
    if element.slot_target or element.slot_scope:
        tree.warn("mixed-slot-syntax", element, attribute)
    if element.scoped_slots is not None:
        tree.warn("ambiguous-default-slot", element, attribute)
    container = tree.add("template", element.source, [], element.index)
    container.synthetic = True
    container.step = element.step
    container.children = without_scoped_slots(element.children)
    for child in container.children:
        child.parent_index = container.index
    name = _set_target(tree, container, attribute)
    element.add_scoped_slot(name, container)
    element.children = []
    element.plain = False
    if listener is not None:
        listener.wrapped(element, container, name)


def _set_target(tree: Tree, slot: Element, attribute: Attribute) -> str:
    """Sets the slot's target and scope from its v-slot, and returns the target."""
    name = attribute.parsed
    if attribute.name == "#":
        tree.warn("v-slot-without-name", slot, attribute)
    slot.slot_target_dynamic = name.dynamic_slot
    slot.slot_target = (name.slot or "") if name.dynamic_slot else f'"{name.slot}"'
    slot.slot_scope = attribute.value or EMPTY_SLOT_SCOPE
    return slot.slot_target


def _may_be_component(tree: Tree, element: Element) -> bool:
    if element.component is not None or bound_value(element, IS):
        return True
    name = element.value_of("is") or element.tag
    return not NAMES[tree.dialect.version].tag(name).reserved
