"""How the builder's passes take attributes from an element, and add bindings to it."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import stringify
from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import Binding, Element, Handler
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.small_languages import apply_filters


@final
class Bindable:
    """The three ways to write one attribute."""

    def __init__(self, name: str) -> None:
        self.static: Final = name
        self.short: Final = ":" + name
        self.long: Final = "v-bind:" + name


def take(element: Element, name: str) -> str | None:
    """Of duplicates, Vue removes the first and uses the value of the last."""
    found = element.find(name)
    if found is None:
        return None
    left = element.attrs_list
    for i in range(i64(len(left))):
        if left[i].name == name:
            take_at(element, i)
            break
    return found.value


def take_at(element: Element, index: i64) -> Attribute:
    if element.attrs_list is element.attributes:
        element.attrs_list = element.attributes.copy()
    return element.attrs_list.pop(index)


def take_bound(element: Element, names: Bindable) -> str | None:
    code = take(element, names.short) or take(element, names.long)
    return None if code is None else apply_filters(code)


def take_code(element: Element, names: Bindable) -> str | None:
    if take_bound(element, names) is None:
        take(element, names.static)
    return code_of(element, names)


def bound_value(element: Element, names: Bindable) -> str | None:
    return element.value_of(names.short) or element.value_of(names.long)


def code_of(element: Element, names: Bindable) -> str | None:
    """The bound expression or, failing that, the static value as a string literal."""
    code = bound_value(element, names)
    if code is not None:
        return apply_filters(code)
    value = element.value_of(names.static)
    return None if value is None else stringify(value)


def written(element: Element, names: Bindable) -> Attribute | None:
    return element.find(names.short) or element.find(names.long) or element.find(names.static)


def add_attr(element: Element, binding: Binding) -> None:
    if binding.dynamic:
        element.dynamic_attrs = _with(element.dynamic_attrs, binding)
    else:
        element.attrs = _with(element.attrs, binding)
    element.plain = False


def add_prop(element: Element, binding: Binding) -> None:
    element.props = _with(element.props, binding)
    element.plain = False


def _with(bindings: list[Binding] | None, binding: Binding) -> list[Binding]:
    if bindings is None:
        return [binding]
    bindings.append(binding)
    return bindings


def add_handler(element: Element, handler: Handler, *, native: bool = False) -> None:
    handlers = element.native_events if native else element.events
    if handlers is not None:
        handlers.append(handler)
    elif native:
        element.native_events = [handler]
    else:
        element.events = [handler]
    element.plain = False


def check_duplicates(tree: Tree, element: Element) -> None:
    """Vue 2 minds a duplicate only after a value that is not empty."""
    seen: i64 = 0
    shared: i64 = 0
    for attribute in element.attributes:
        shared |= seen & attribute.parsed.bit
        seen |= attribute.parsed.bit
    if not shared or tree.options.is_ie:
        return
    values: dict[str, str] = {}
    for attribute in element.attributes:
        if attribute.parsed.bit & shared:
            if values.get(attribute.name):
                tree.warn("duplicate-attribute", element, attribute)
            values[attribute.name] = attribute.value
