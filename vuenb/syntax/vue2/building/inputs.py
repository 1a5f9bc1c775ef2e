"""`<input :type v-model>`, which Vue turns into a v-if chain: checkbox, radio, anything else."""

from typing import Final

from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import Element
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.attributes import (
    Bindable,
    bound_value,
    check_duplicates,
    take,
    take_code,
)
from vuenb.syntax.vue2.building.directives import read_attributes, read_loop
from vuenb.syntax.vue2.building.listener import Listener
from vuenb.syntax.vue2.name_reader import NAMES

TYPE: Final = Bindable("type")


def expand_input(tree: Tree, element: Element, listener: Listener | None) -> Element:
    """The head of the chain, or the element itself if its type is known."""
    kind = _dynamic_type(element) if element.value_of("v-model") else None
    if not kind:
        return element
    condition = take(element, "v-if")
    also = f"&&({condition})" if condition else ""
    is_else = take(element, "v-else") is not None
    else_if = take(element, "v-else-if")

    head = _variant(tree, element, "type", "checkbox", loops=True)
    head.processed = True
    head.if_ = f"({kind})==='checkbox'{also}"
    head.add_branch(f"({kind})==='radio'{also}", _variant(tree, element, "type", "radio"))
    head.add_branch(condition, _variant(tree, element, ":type", kind))
    head.else_ = is_else
    head.else_if = None if is_else else else_if or None
    if listener is not None:
        listener.expanded(element, head)
    return head


def _dynamic_type(element: Element) -> str | None:
    kind = take_code(element, TYPE) if bound_value(element, TYPE) else None
    spread = element.value_of("v-bind")
    if not kind and spread and not element.value_of("type"):
        return f"({spread}).type"
    return kind


def _variant(
    tree: Tree, original: Element, name: str, value: str, *, loops: bool = False
) -> Element:
    copy = tree.add("input", original.source, original.attrs_list, original.parent_index)
    copy.synthetic = True
    copy.step = original.step
    check_duplicates(tree, copy)
    if loops:
        read_loop(tree, copy)
    else:
        take(copy, "v-for")
    kept = [attribute for attribute in copy.attributes if loops or attribute.name != "v-for"]
    added = Attribute(NAMES[tree.dialect.version].attribute(name), value, -1, -1)
    copy.set_attributes([*kept, added], [*copy.attrs_list, added])
    read_attributes(tree, copy, None)
    return copy
