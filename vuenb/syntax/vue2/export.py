"""The tree as Vue's own AST objects, without their `parent` links."""

from typing import Any, Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import in_key_order
from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import (
    Binding,
    Comment,
    Element,
    Expression,
    Handler,
    Leaf,
    Node,
    by_event,
)
from vuenb.syntax.tree import Tree

Json = dict[str, Any]


@final
class Exporter:
    def __init__(self, tree: Tree) -> None:
        self._dialect: Final = tree.dialect
        self._has_ranges: Final = "output_source_range" not in tree.dialect.missing_options
        self._ranged: Final = tree.options.output_source_range
        self._pending: Final[list[tuple[Element, Json]]] = []

    def whole(self, root: Node) -> Json:
        out = self._node(root, marked=False)
        while self._pending:
            self._add_subtrees(*self._pending.pop())
        return out

    def fields(self, node: Node) -> Json:
        """A node's own fields, without the nodes beneath it."""
        if isinstance(node, Element):
            return self._element(node)
        assert isinstance(node, Leaf)
        return self._leaf(node)

    def _node(self, node: Node, *, marked: bool) -> Json:
        out = self.fields(node)
        if isinstance(node, Element):
            self._pending.append((node, out))
        elif marked:
            out["static"] = not isinstance(node, Expression)
        return out

    def _add_subtrees(self, element: Element, out: Json) -> None:
        marked = element.static is not None and element.exposes_children()
        out["children"] = [self._node(child, marked=marked) for child in element.children]
        if element.synthetic and element.tag == "template":
            # Vue gives text that v-slot has moved a parent link too, and its JSON shows that.
            for child in out["children"]:
                if child["type"] != 1:
                    child["parent"] = "self"
        if element.if_ is not None:
            conditions: list[Json] = [{"exp": element.if_, "block": "self"}]
            for branch in element.branches or []:
                block = self._node(branch.block, marked=False)
                conditions.append(_present({"exp": branch.condition, "block": block}))
            out["ifConditions"] = conditions
        slots = element.scoped_slots
        if slots is not None:
            out["scopedSlots"] = {
                name: self._node(slots[name], marked=False) for name in in_key_order(slots)
            }

    def _leaf(self, leaf: Leaf) -> Json:
        out: Json = {"type": 3}
        if isinstance(leaf, Expression):
            tokens = [{"@binding": p} if i % 2 else p for i, p in enumerate(leaf.parts)]
            out = {"type": 2, "expression": leaf.expression, "tokens": [t for t in tokens if t]}
        out["text"] = leaf.text
        if isinstance(leaf, Comment):
            out["isComment"] = True
        return self._with_range(out, leaf.tree_start if leaf.ranged else -1, leaf.tree_end)

    def _element(self, element: Element) -> Json:
        last = {attribute.name: attribute for attribute in element.attributes}
        names = in_key_order(last)
        out: Json = {
            "type": 1,
            "tag": element.tag,
            "attrsList": [self._attribute(attribute) for attribute in element.attrs_list],
            "attrsMap": {name: last[name].value for name in names},
        }
        if self._has_ranges:
            mapped = names if self._ranged and not element.synthetic else []
            out["rawAttrsMap"] = {name: self._attribute(last[name]) for name in mapped}
        if not element.synthetic:
            self._with_range(out, element.tree_start, element.source.vue_end)
        elif self._ranged and element.processed and not element.source.unary:
            out["end"] = element.source.vue_end
        self._add_structure(element, out)
        self._add_data(element, out)
        return out

    def _add_structure(self, element: Element, out: Json) -> None:
        _put(out, "ns", element.ns)
        _flag(out, "forbidden", element.forbidden)
        _flag(out, "pre", element.pre)
        loop = element.loop
        if loop is not None:
            out["for"] = loop.source
            out["alias"] = loop.alias
            _put(out, "iterator1", loop.iterator1)
            _put(out, "iterator2", loop.iterator2)
        _put(out, "if", element.if_)
        _put(out, "elseif", element.else_if)
        _flag(out, "else", element.else_)
        _flag(out, "once", element.once)
        _put(out, "key", element.key)
        _put(out, "plain", element.plain)
        if element.ref is not None:
            out["ref"] = element.ref
            out["refInFor"] = element.ref_in_for
        _put(out, "slotScope", element.slot_scope)
        if element.slot_target is not None:
            out["slotTarget"] = element.slot_target
            if self._dialect.v_slot:
                out["slotTargetDynamic"] = element.slot_target_dynamic
        _put(out, "slotName", element.slot_name)
        _put(out, "component", element.component)
        _flag(out, "inlineTemplate", element.inline_template)

    def _add_data(self, element: Element, out: Json) -> None:
        _put(out, "staticClass", element.static_class)
        _put(out, "classBinding", element.class_binding)
        _put(out, "staticStyle", element.static_style)
        _put(out, "styleBinding", element.style_binding)
        _flag(out, "hasBindings", element.has_bindings)
        _put(out, "attrs", self._bindings(element.attrs))
        _put(out, "dynamicAttrs", self._bindings(element.dynamic_attrs))
        _put(out, "props", self._bindings(element.props))
        _put(out, "events", self._events(element.events))
        _put(out, "nativeEvents", self._events(element.native_events))
        if element.directives is not None:
            out["directives"] = [self._directive(directive) for directive in element.directives]
        _flag(out, "processed", element.processed)
        _put(out, "static", element.static)
        _put(out, "staticInFor", element.static_in_for)
        _put(out, "staticRoot", element.static_root)

    def _attribute(self, attribute: Attribute) -> Json:
        return self._from(attribute, {"name": attribute.name, "value": attribute.value})

    def _bindings(self, bindings: list[Binding] | None) -> list[Json] | None:
        if bindings is None:
            return None
        return [
            self._from(b.source, {"name": b.name, "value": b.value}, b.dynamic) for b in bindings
        ]

    def _events(self, handlers: list[Handler] | None) -> Json | None:
        if handlers is None:
            return None
        grouped = by_event(handlers)
        out: Json = {}
        for event in in_key_order(grouped):
            listed = [self._handler(handler) for handler in grouped[event]]
            out[event] = listed if len(listed) > 1 else listed[0]
        return out

    def _handler(self, handler: Handler) -> Json:
        out = self._from(handler.source, {"value": handler.value}, handler.dynamic)
        if handler.modifiers is not None:
            out["modifiers"] = dict.fromkeys(handler.modifiers, True)
        return out

    def _directive(self, attribute: Attribute) -> Json:
        name = attribute.parsed
        out: Json = {
            "name": name.directive,
            "rawName": name.text,
            "value": attribute.value,
            "arg": name.argument,
        }
        if self._dialect.dynamic_arguments:
            out["isDynamicArg"] = name.dynamic
        if name.modifiers is not None:
            out["modifiers"] = dict.fromkeys(name.modifiers, True)
        return self._from(attribute, out)

    def _from(self, source: Attribute | None, out: Json, dynamic: bool | None = None) -> Json:
        if self._dialect.dynamic_arguments:
            _put(out, "dynamic", dynamic)
        if source is None or source.start < 0:
            return out
        # Vue means to skip the whitespace before the name, but always skips one character.
        return self._with_range(out, source.match_start + 1, source.end)

    def _with_range(self, out: Json, start: i64, end: i64) -> Json:
        if self._ranged and start >= 0:
            out["start"] = start
            out["end"] = end
        return out


def _put(out: Json, key: str, value: object) -> None:
    if value is not None:
        out[key] = value


def _flag(out: Json, key: str, value: bool) -> None:
    if value:
        out[key] = True


def _present(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}
