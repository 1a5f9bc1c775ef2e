"""Generates the entries of an element's data object that hold no other elements."""

from vuenb.syntax.dialects import Dialect
from vuenb.syntax.javascript import camelize, escape_separators
from vuenb.syntax.nodes import Binding, Element
from vuenb.syntax.vue2.generating.handlers import listeners
from vuenb.syntax.vue2.generating.known_directives import Lowered
from vuenb.syntax.vue2.generating.output import keyed_object


def data_entries(
    element: Element, lowered: Lowered | None, dialect: Dialect, *, pre: bool
) -> list[str]:
    entries: list[str] = []
    if lowered is not None and lowered.at_runtime:
        entries.append(f"directives:[{','.join(lowered.at_runtime)}]")
    if element.key is not None:
        entries.append("key:" + element.key)
    if element.ref is not None:
        entries.append("ref:" + element.ref)
    if element.ref_in_for:
        entries.append("refInFor:true")
    if pre:
        entries.append("pre:true")
    if element.component is not None:
        entries.append(f'tag:"{element.tag}"')
    if element.static_class is not None:
        entries.append("staticClass:" + element.static_class)
    if element.class_binding is not None:
        entries.append("class:" + element.class_binding)
    if element.static_style is not None:
        entries.append("staticStyle:" + element.static_style)
    if element.style_binding is not None:
        entries.append(f"style:({element.style_binding})")
    if element.attrs is not None:
        entries.append("attrs:" + bindings_object(element.attrs))
    props = element.props if lowered is None else lowered.props
    if props:
        entries.append("domProps:" + bindings_object(props))
    events = element.events if lowered is None else lowered.events
    if events:
        entries.append("on:" + listeners(events, dialect))
    if element.native_events is not None:
        entries.append("nativeOn:" + listeners(element.native_events, dialect))
    if element.slot_target and not element.slot_scope:
        entries.append("slot:" + element.slot_target)
    return entries


def data_wrappers(element: Element, lowered: Lowered | None) -> tuple[str, str]:
    """The calls around the object, which merge in what is known only at run time."""
    before = after = ""
    if element.dynamic_attrs is not None:
        before, after = "_b(", f',"{element.tag}",{bindings_object(element.dynamic_attrs)})'
    if lowered is not None and lowered.bound_object is not None:
        name = lowered.bound_object.parsed
        flags = "true" if name.has_modifier("prop") else "false"
        if name.has_modifier("sync"):
            flags += ",true"
        before += "_b("
        after += f",'{element.tag}',{lowered.bound_object.value},{flags})"
    if lowered is not None and lowered.listener_object is not None:
        before = "_g(" + before
        after += f",{lowered.listener_object.value})"
    return before, after


def bindings_object(bindings: list[Binding]) -> str:
    static: list[str] = []
    dynamic: list[str] = []
    for binding in bindings:
        value = escape_separators(binding.value)
        if binding.dynamic:
            dynamic.append(f"{binding.name},{value}")
        else:
            static.append(f'"{binding.name}":{value}')
    return keyed_object(static, dynamic)


def slot_props(outlet: Element, dialect: Dialect) -> str:
    """What a `<slot>` passes to its content, or "" if nothing."""
    given = (outlet.attrs or []) + (outlet.dynamic_attrs or [])
    if not given:
        return ""
    props = [Binding(camelize(prop.name), prop.value, None, prop.dynamic) for prop in given]
    if dialect.quotes_slot_props:
        return bindings_object(props)
    return f"{{{','.join([f'{prop.name}:{prop.value}' for prop in props])}}}"
