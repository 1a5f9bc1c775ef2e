"""Vue's `generate`: writes the render function, and a function for each hoisted subtree."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.javascript import escape_separators, in_key_order, string_hash, stringify
from vuenb.syntax.nodes import EMPTY_SLOT_SCOPE, Comment, Element, Expression, Leaf, Loop, Node
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.tree import Tree, problem_at
from vuenb.syntax.vue2.building.slots import DEFAULT_SLOT
from vuenb.syntax.vue2.generating.data import data_entries, data_wrappers, slot_props
from vuenb.syntax.vue2.generating.known_directives import Lowered
from vuenb.syntax.vue2.generating.output import Output

# The wrappers that have been written around an element so far. It is visited once for each.
_HOISTED: Final = 1
_ONCE: Final = 2
_FOR: Final = 4
_IF: Final = 8

_ARRAY_ENDS: Final = ["]", "],1", "],2"]  # By how much the runtime must flatten.


@final
class Generator:
    def __init__(self, tree: Tree, problems: list[Problem], *, with_spans: bool) -> None:
        self.render: Final = Output(with_spans=with_spans)
        self.static_render_fns: Final[list[Output]] = []
        self._tree: Final = tree
        self._dialect: Final = tree.dialect
        self._problems: Final = problems
        self._with_spans: Final = with_spans
        self._once_count: i64 = 0
        self._in_hoisted_pre = False

    def run(self, root: Element | None) -> None:
        out = self.render
        out.write("with(this){return ")
        if root is None:
            out.write('_c("div")')
        elif root.tag == "script" and self._dialect.script_root_is_null:
            out.write("null")
        else:
            self._node(out, root)
        out.write("}")

    def _warn(self, code: str, element: Element, attribute: str) -> None:
        self._problems.append(problem_at(code, element, element.find(attribute)))

    def _node(self, out: Output, node: Node) -> None:
        start = out.length()
        if isinstance(node, Element):
            self._element(out, node, 0)
        elif isinstance(node, Expression):
            out.wrap("_v(", node.expression, ")")
        elif isinstance(node, Comment):
            out.wrap("_e(", stringify(node.text), ")")
        else:
            assert isinstance(node, Leaf)
            out.wrap("_v(", escape_separators(stringify(node.text)), ")")
        out.note(node, start)

    def _element(self, out: Output, element: Element, done: i64) -> None:
        if element.static_root and not done & _HOISTED:
            self._hoist(out, element, done)
        elif element.once and not done & _ONCE:
            self._once(out, element, done)
        elif element.repeats() and not done & _FOR:
            self._open_loop(out, element)
            self._element(out, element, done | _FOR)
            out.write("})")
        elif element.if_ is not None and not done & _IF:
            self._conditions(out, element, done, as_slots=False)
        elif element.tag == "template" and not element.slot_target and not self._in_hoisted_pre:
            self._children_or(out, element, "void 0")
        elif element.tag == "slot":
            self._outlet(out, element)
        else:
            self._create(out, element)

    # Wrappers

    def _hoist(self, out: Output, element: Element, done: i64) -> None:
        was_in_pre = self._in_hoisted_pre
        if self._dialect.inherits_pre and self._is_pre(element):
            self._in_hoisted_pre = True
        function = out.sibling()
        function.write("with(this){return ")
        start = function.length()
        self._element(function, element, done | _HOISTED)
        function.note(element, start)
        function.write("}")
        self._in_hoisted_pre = was_in_pre
        out.wrap(
            "_m(", str(len(self.static_render_fns)), ",true)" if element.static_in_for else ")"
        )
        self.static_render_fns.append(function)

    def _once(self, out: Output, element: Element, done: i64) -> None:
        done |= _ONCE
        if element.if_ is not None and not done & _IF:
            self._conditions(out, element, done, as_slots=False)
            return
        if not element.static_in_for:
            self._hoist(out, element, done)
            return
        loop = self._tree.parent(element)
        while loop is not None and not loop.repeats():
            loop = self._tree.parent(loop)
        if loop is None or loop.key is None:
            self._warn("v-once-in-unkeyed-v-for", element, "v-once")
            self._element(out, element, done)
            return
        out.write("_o(")
        self._element(out, element, done)
        out.write(f",{self._once_count},{loop.key})")
        self._once_count += 1

    def _open_loop(self, out: Output, element: Element, *, checks_key: bool = True) -> None:
        needs_key = self._may_be_component(element) and element.tag not in ("slot", "template")
        if checks_key and needs_key and element.key is None:
            self._warn("v-for-without-key", element, "v-for")
        loop: Loop | None = element.loop
        assert loop is not None
        out.wrap("_l((", loop.source, "),function(")
        out.write(loop.alias)
        if loop.iterator1:
            out.wrap(",", loop.iterator1, "")
        if loop.iterator2:
            out.wrap(",", loop.iterator2, "")
        out.write("){return ")

    def _conditions(self, out: Output, element: Element, done: i64, *, as_slots: bool) -> None:
        out.wrap("(", element.if_ or "", ")?")
        self._branch(out, element, done | _IF, as_slots=as_slots)
        for branch in element.branches or []:
            out.write(":")
            if branch.condition:
                out.wrap("(", branch.condition, ")?")
            start = out.length()
            self._branch(out, branch.block, 0, as_slots=as_slots)
            out.note(branch.block, start)
            if not branch.condition:
                return
        out.write(":null" if as_slots else ":_e()")

    def _branch(self, out: Output, element: Element, done: i64, *, as_slots: bool) -> None:
        if as_slots:
            self._scoped_slot(out, element, done)
        elif element.once:
            self._once(out, element, done)
        else:
            self._element(out, element, done)

    # Elements and their children

    def _create(self, out: Output, element: Element) -> None:
        has_children = bool(element.children) and not element.inline_template
        component = element.component
        if component is None:
            out.wrap("_c('", element.tag, "'")
            is_pre_component = self._is_pre(element) and self._may_be_component(element)
            if not element.plain or (is_pre_component and self._dialect.inherits_pre):
                self._data(out, element)
            if has_children:
                out.write(",")
                self._children(out, element.children, normalize=True)
        else:
            # Vue takes the children first here, which shows in how hoisted trees are numbered.
            children = out.sibling()
            if has_children:
                children.write(",")
                self._children(children, element.children, normalize=True)
            out.wrap("_c(", component, "")
            self._data(out, element)
            out.extend(children)
        out.write(")")

    def _data(self, out: Output, element: Element) -> None:
        lowered: Lowered | None = None
        if element.directives is not None:
            lowered = Lowered(self._tree, element, self._problems)
            for directive in element.directives:
                lowered.lower(directive)
        before, after = data_wrappers(element, lowered)
        out.wrap(",", before, "{")
        comma = ""
        for entry in data_entries(element, lowered, self._dialect, pre=self._is_pre(element)):
            out.wrap(comma, entry, "")
            comma = ","
        if element.scoped_slots is not None:
            out.write(comma)
            self._scoped_slots(out, element, element.scoped_slots)
            comma = ","
        if lowered is not None and lowered.model:
            out.wrap(comma, "model:", lowered.model)
            comma = ","
        if element.inline_template:
            self._inline_template(out, element, comma)
        out.wrap("}", after, "")

    def _children_or(self, out: Output, element: Element, otherwise: str) -> None:
        if element.children:
            self._children(out, element.children, normalize=False)
        else:
            out.write(otherwise)

    def _children(self, out: Output, children: list[Node], *, normalize: bool) -> None:
        first = children[0]
        if len(children) == 1 and isinstance(first, Element) and _is_plain_loop(first):
            self._node(out, first)
            if normalize and self._dialect.normalizes_lone_loop:
                out.write(",1" if self._may_be_component(first) else ",0")
            return
        out.write("[")
        for i in range(i64(len(children))):
            if i:
                out.write(",")
            self._node(out, children[i])
        out.write(_ARRAY_ENDS[self._normalization(children) if normalize else 0])

    def _normalization(self, children: list[Node]) -> int:
        """How much the runtime must flatten: nothing, components' arrays, or everything."""
        level = 0
        for child in children:
            if isinstance(child, Element):
                level = max(level, self._flattening(child))
                if child.branches is not None:
                    for branch in child.branches:
                        level = max(level, self._flattening(branch.block))
        return level

    def _flattening(self, element: Element) -> int:
        if element.loop is not None or element.tag in ("template", "slot"):
            return 2
        return 1 if self._may_be_component(element) else 0

    def _may_be_component(self, element: Element) -> bool:
        if element.component is not None and self._dialect.is_makes_component:
            return True
        return not element.source.parsed.reserved

    def _is_pre(self, element: Element) -> bool:
        if element.pre or not element.source.in_v_pre or not self._dialect.inherits_pre:
            return element.pre
        parent = self._tree.parent(element)
        return parent is not None and parent.source.in_v_pre

    def _inline_template(self, out: Output, element: Element, comma: str) -> None:
        root = element.children[0] if element.children else None
        if len(element.children) != 1 or not isinstance(root, Element):
            self._warn("inline-template-children", element, "")
        if isinstance(root, Element):
            inner = Generator(self._tree, self._problems, with_spans=self._with_spans)
            inner.run(root)
            out.wrap(comma, "inlineTemplate:{render:function(){", "")
            out.extend(inner.render)
            out.write("},staticRenderFns:[")
            for i, function in enumerate(inner.static_render_fns):
                out.write(",function(){" if i else "function(){")
                out.extend(function)
                out.write("}")
            out.write("]}")

    # Slots

    def _outlet(self, out: Output, element: Element) -> None:
        out.wrap("_t(", element.slot_name or DEFAULT_SLOT, "")
        props = slot_props(element, self._dialect)
        spread = element.value_of("v-bind")
        if element.children:
            lazy = self._dialect.lazy_slot_fallback
            out.write(",function(){return " if lazy else ",")
            self._children(out, element.children, normalize=False)
            out.write("}" if lazy else "")
        elif props or spread:
            out.write(",null")
        if props or spread:
            out.wrap(",", props or "null", "")
        if spread:
            out.wrap(",", spread, "")
        out.write(")")

    def _scoped_slots(self, out: Output, element: Element, slots: dict[str, Element]) -> None:
        listed = out.sibling()
        for name in in_key_order(slots):
            if listed.length():
                listed.write(",")
            start = listed.length()
            self._scoped_slot(listed, slots[name], 0)
            listed.note(slots[name], start)
        out.write("scopedSlots:_u([")
        out.extend(listed)
        out.write("]")
        if self._dialect.v_slot:
            out.write(self._stability(element, slots, listed))
        out.write(")")

    def _stability(self, element: Element, slots: dict[str, Element], code: Output) -> str:
        """Tells the runtime if the slots may change with the parent, or which branch they are."""
        if element.repeats() or any(_may_change(slot) for slot in slots.values()):
            return ",null,true"
        in_branch = element.if_ is not None
        parent = self._tree.parent(element)
        while parent is not None:
            if parent.repeats() or (parent.slot_scope or EMPTY_SLOT_SCOPE) != EMPTY_SLOT_SCOPE:
                return ",null,true"
            in_branch = in_branch or parent.if_ is not None
            parent = self._tree.parent(parent)
        return f",null,false,{string_hash(code.text())}" if in_branch else ""

    def _scoped_slot(self, out: Output, slot: Element, done: i64) -> None:
        v_slot = self._dialect.v_slot
        # With slot-scope, a v-if may use the scope, so it goes inside the function.
        if_is_inside = not v_slot or bool(slot.value_of("slot-scope"))
        if slot.if_ is not None and not done & _IF and not if_is_inside:
            self._conditions(out, slot, done, as_slots=True)
            return
        if slot.repeats() and not done & _FOR:
            self._open_loop(out, slot, checks_key=v_slot)
            self._scoped_slot(out, slot, done | _FOR)
            out.write("})")
            return
        scope = "undefined" if slot.slot_scope is None else slot.slot_scope
        if v_slot and scope == EMPTY_SLOT_SCOPE:
            scope = ""
        out.write(f"{{key:{slot.slot_target or DEFAULT_SLOT},fn:function({scope}){{return ")
        if slot.tag != "template":
            self._element(out, slot, done)
        elif slot.if_ is not None and if_is_inside:
            out.write(f"({slot.if_})?" if v_slot else f"{slot.if_}?")
            self._children_or(out, slot, "undefined")
            out.write(":undefined")
        else:
            self._children_or(out, slot, "undefined")
        out.write("}}" if scope else "},proxy:true}")


def _is_plain_loop(element: Element) -> bool:
    return element.repeats() and element.tag not in ("template", "slot")


def _may_change(slot: Element) -> bool:
    if slot.slot_target_dynamic or slot.if_ is not None or slot.repeats():
        return True
    return _holds_outlet(slot)


def _holds_outlet(slot: Element) -> bool:
    pending: list[Node] = [slot]
    while pending:
        node = pending.pop()
        if isinstance(node, Element):
            if node.tag == "slot":
                return True
            pending += node.children
    return False
