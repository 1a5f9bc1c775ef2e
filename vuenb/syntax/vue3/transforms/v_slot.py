"""Vue's `buildSlots`: a component's children as an object of functions."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.code import (
    Array,
    Code,
    Conditional,
    Expression,
    Function,
    Object,
    Property,
    raw,
    string,
)
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import (
    Binding,
    Children,
    CommentNode,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    is_blank_text,
    is_comment_or_blank,
)
from vuenb.syntax.vue3.transforms.scopes import any_uses_scope, uses_scope
from vuenb.syntax.vue3.transforms.v_for import parameters
from vuenb.syntax.vue3.transforms.v_if import check_chain

_DEFAULT: Final = string("default")
# The last entry of a slots object tells the runtime how much of it can change.
_STABLE: Final = Property(string("_"), raw("1 /* STABLE */"))
_DYNAMIC: Final = Property(string("_"), raw("2 /* DYNAMIC */"))
_FORWARDED: Final = Property(string("_"), raw("3 /* FORWARDED */"))


@final
class SlotsBuilder:
    def __init__(self, node: ElementNode, context: Context) -> None:
        self.is_dynamic = _depends_on_scope(node, context)
        self._node: Final = node
        self._context: Final = context
        self._fixed: Final[list[Property]] = []
        self._computed: Final[list[Code]] = []  # Those under a v-if or a v-for.
        self._branch_count: i64 = 0

    def build(self) -> Code:
        context = self._context
        context.use(helpers.WITH_CTX)
        own = self._node.directive(parsed.SLOT)
        if own is None:
            self._from_children()
        else:
            self._from_own_directive(own)
        self._fixed.append(self._stability())
        slots = Object(self._fixed)
        if self._computed:
            return context.call(helpers.CREATE_SLOTS, [slots, Array(self._computed)])
        return slots

    def _stability(self) -> Property:
        if self.is_dynamic:
            return _DYNAMIC
        node = self._node
        node.may_hold_outlet = self._context.has_slot_outlets and _forwards_slots(node.children)
        return _FORWARDED if node.may_hold_outlet else _STABLE

    def _name(self, directive: Binding) -> Expression:
        name = directive.arg or _DEFAULT
        if not name.is_static:
            self.is_dynamic = True
        return name

    def _from_own_directive(self, own: Binding) -> None:
        children = self._node.children
        self._fixed.append(Property(self._name(own), _slot_function(own.exp, children)))
        for child in children:
            if (directive := _template_directive(child, parsed.SLOT)) is not None:
                self._context.report_prop("v-slot-mixed-slot-usage", directive)
                return

    def _from_children(self) -> None:
        children = self._node.children
        if any(_template_directive(child, parsed.SLOT) is not None for child in children):
            self._from_templates(children)
        else:
            self._fixed.append(Property(_DEFAULT, _slot_function(None, children)))

    def _from_templates(self, children: list[Node]) -> None:
        names: set[str] = set()
        loose: list[Node] = []
        previous: Node | None = None
        for child in children:
            directive = _template_directive(child, parsed.SLOT)
            if directive is not None and isinstance(child, ElementNode):
                self._from_template(child, directive, previous, names)
            elif not isinstance(child, CommentNode):
                loose.append(child)
            if not is_comment_or_blank(child):
                previous = child
        if all(is_blank_text(child) for child in loose):
            return
        if "default" in names:
            code = "v-slot-extraneous-default-slot-children"
            self._context.report(code, loose[0].start, loose[0].end)
            return
        self._fixed.append(Property(_DEFAULT, _slot_function(None, loose)))

    def _from_template(
        self, node: ElementNode, directive: Binding, previous: Node | None, names: set[str]
    ) -> None:
        name = self._name(directive)
        function = _slot_function(directive.exp, node.children)
        function.start = node.start
        function.end = node.end
        if (condition := node.directive_with_value(parsed.IF)) is not None:
            self.is_dynamic = True
            self._computed.append(self._branch(condition, name, function))
        elif (condition := node.directive(parsed.ELSE_IF | parsed.ELSE)) is not None:
            self._continue_chain(condition, name, function, previous)
        elif (loop := node.directive_with_value(parsed.FOR)) is not None:
            self._repeat(loop, name, function)
        elif name.is_static and name.content in names:
            self._context.report_prop("v-slot-duplicate-slot-names", directive)
        else:
            if name.is_static:
                names.add(name.content)
            if directive.arg is not None:
                node.slot_function = function
            self._fixed.append(Property(name, function))

    def _branch(self, condition: Binding, name: Expression, function: Function) -> Code:
        slot = _computed_slot(name, function)
        slot.properties.append(Property(string("key"), string(str(self._branch_count))))
        self._branch_count += 1
        return slot if condition.exp is None else Conditional(condition.exp, slot, raw("undefined"))

    def _continue_chain(
        self, condition: Binding, name: Expression, function: Function, previous: Node | None
    ) -> None:
        last = self._computed[-1] if self._computed else None
        if not isinstance(last, Conditional) or not _is_conditional(previous):
            self._context.report_prop("v-else-without-v-if", condition)
            return
        length: i64 = 2
        while isinstance(last.alternate, Conditional):
            last = last.alternate
            length += 1
        check_chain(length)
        last.alternate = self._branch(condition, name, function)

    def _repeat(self, loop: Binding, name: Expression, function: Function) -> None:
        self.is_dynamic = True
        iteration = loop.iteration
        if iteration is None:
            self._context.report_prop("invalid-v-for", loop)
            return
        slot = _computed_slot(name, function)
        render = Function(parameters(iteration.aliases), slot, is_slot=False, has_body=True)
        self._computed.append(self._context.call(helpers.RENDER_LIST, [iteration.source, render]))


def _slot_function(props: Expression | None, children: list[Node]) -> Function:
    pattern = "" if props is None else props.content
    return Function(pattern, Children(children), is_slot=True, has_body=False)


def _computed_slot(name: Expression, function: Function) -> Object:
    return Object([Property(string("name"), name), Property(string("fn"), function)])


def _template_directive(node: Node, kinds: i64) -> Binding | None:
    if isinstance(node, ElementNode) and node.tag_type == parsed.TEMPLATE:
        return node.directive(kinds)
    return None


def _is_conditional(node: Node | None) -> bool:
    return (
        isinstance(node, ElementNode)
        and node.tag_type == parsed.TEMPLATE
        and node.directive_with_value(parsed.IF | parsed.ELSE_IF) is not None
    )


def _depends_on_scope(node: ElementNode, context: Context) -> bool:
    if not context.settings.prefix_identifiers:  # Names are not known, so any scope may matter.
        return context.slot_depth > 0 or context.loop_depth > 0
    if not context.scope:
        return False
    node.may_use_scope = any_uses_scope(node.children, context)
    return node.may_use_scope or any(
        prop.kind == parsed.SLOT
        and (uses_scope(prop.arg, context) or uses_scope(prop.exp, context))
        for prop in node.props
    )


def _forwards_slots(nodes: list[Node]) -> bool:
    return any(_holds_outlet(node) for node in nodes)


def _holds_outlet(node: Node) -> bool:
    if isinstance(node, ElementNode):
        return node.tag_type == parsed.SLOT_OUTLET or (
            node.may_hold_outlet and _forwards_slots(node.children)
        )
    if isinstance(node, IfNode):
        return any(_forwards_slots(branch.children) for branch in node.branches)
    return isinstance(node, ForNode) and _forwards_slots(node.children)
