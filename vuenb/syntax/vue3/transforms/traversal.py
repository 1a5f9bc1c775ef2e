"""Walks the parsed tree and builds the transformed one, running the transforms in Vue's order.

From the outside in, an element is wrapped by its v-once, v-if, v-memo and v-for. Each function
below handles one of these layers, appends what it makes to `siblings`, and returns it.
"""

from typing import Final

from vuenb.syntax.vue3 import flags, helpers, parsed, traits
from vuenb.syntax.vue3.code import Expression, is_identifier
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.nesting import is_valid_nesting
from vuenb.syntax.vue3.transformed import (
    Binding,
    BranchNode,
    CommentNode,
    ElementNode,
    IfNode,
    Node,
    TextNode,
)
from vuenb.syntax.vue3.transforms import v_for, v_if
from vuenb.syntax.vue3.transforms.element import transform_element
from vuenb.syntax.vue3.transforms.expression import process, transform_expressions
from vuenb.syntax.vue3.transforms.scopes import enter_scope, leave_scope
from vuenb.syntax.vue3.transforms.slot_outlet import transform_slot_outlet
from vuenb.syntax.vue3.transforms.style import transform_style
from vuenb.syntax.vue3.transforms.text import transform_text
from vuenb.syntax.vue3.transforms.transition import transform_transition
from vuenb.syntax.vue3.transforms.v_bind import expand_shorthands
from vuenb.syntax.vue3.transforms.v_memo import finish_memo
from vuenb.syntax.vue3.transforms.v_once import enter_once, finish_once

# Vue takes each of these for a directive that may add to the element's content.
_NEEDS_TEXT_NODE: Final = parsed.CUSTOM | parsed.ONCE | parsed.MEMO | parsed.SLOT


def transform_root(children: list[parsed.Node], context: Context) -> list[Node]:
    nodes: list[Node] = []
    _add_all(children, nodes, None, context)
    transform_text(nodes, True, context)
    return nodes


def _add_all(
    sources: list[parsed.Node], siblings: list[Node], parent: ElementNode | None, context: Context
) -> None:
    """`parent` is None at the root, and directly under a branch or a loop."""
    for source in sources:
        if isinstance(source, parsed.Element):
            _add_element(ElementNode(source), siblings, parent, context)
        elif isinstance(source, parsed.Text):
            text = Expression(source.content, True, flags.CAN_STRINGIFY, source.start, source.end)
            siblings.append(TextNode(text, source.start, source.end))
            context.met(siblings[-1])
        elif isinstance(source, parsed.Interpolation):
            siblings.append(_interpolation(source, context))
        elif isinstance(source, parsed.Comment):
            context.use(helpers.CREATE_COMMENT)
            siblings.append(CommentNode(source))


def _interpolation(source: parsed.Interpolation, context: Context) -> TextNode:
    exp = Expression(source.code, False, flags.NOT_CONSTANT, source.code_start, source.code_end)
    node = TextNode(exp, source.start, source.end)
    context.met(node)
    process(exp, context)
    node.constancy = exp.constancy
    context.use(helpers.TO_DISPLAY_STRING)
    context.ran("transformExpression", node)
    return node


def _add_element(
    node: ElementNode, siblings: list[Node], parent: ElementNode | None, context: Context
) -> None:
    context.met(node)
    if node.prop_kinds & parsed.BIND:
        expand_shorthands(node, context)
        context.ran("transformVBindShorthand", node)
    is_once = enter_once(node, context)
    if node.prop_kinds & parsed.BRANCH and not _fills_slot(node):
        added = _add_conditional(node, node.take(parsed.BRANCH), siblings, parent, context)
    else:
        added = _add_repeated(node, siblings, parent, context)
    # As in Vue, a v-once that leaves no node of its own, as on a v-else, never ends.
    if is_once and added is not None:
        context.met(added)
        finish_once(added, context)
        context.ran("transformOnce", added)


def _fills_slot(node: ElementNode) -> bool:
    """Its v-if and v-for are then the business of the component around it."""
    return node.tag_type == parsed.TEMPLATE and node.prop_kinds & parsed.SLOT != 0


def _add_conditional(
    node: ElementNode,
    directives: list[Binding],
    siblings: list[Node],
    parent: ElementNode | None,
    context: Context,
) -> Node | None:
    opened: list[BranchNode] = []  # Of several v-ifs on one element, the last is rendered.
    key = node.prop("key")
    for done, directive in enumerate(directives):
        branch = v_if.make_branch(node, directive, key, context)
        if directive.kind == parsed.IF:
            opened.append(branch)
        elif opened:
            v_if.report_stray(branch, context)
        elif (joined := v_if.join_chain(branch, siblings, parent, context)) is not None:
            _fill_branch(joined, branch, node, directives[done + 1 :], context)
            return None
    if not opened:
        return _add_repeated(node, siblings, parent, context)
    first = opened.pop()
    chain = v_if.start_chain(first, siblings)
    siblings.append(chain)
    _fill_branch(chain, first, node, [], context)
    if opened:
        opened[0].children = first.children if node.tag_type == parsed.TEMPLATE else [node]
        v_if.finish_replaced(chain, opened[0], context)
    return chain


def _fill_branch(
    chain: IfNode, branch: BranchNode, node: ElementNode, later: list[Binding], context: Context
) -> None:
    """`later` are the directives that come after a v-else on the same element."""
    context.ran("transformIf", branch)
    if node.tag_type == parsed.TEMPLATE and node.directive_with_value(parsed.FOR) is None:
        _add_all(node.source.children, branch.children, None, context)
    else:
        _add_conditional(node, later, branch.children, None, context)
    transform_text(branch.children, False, context)
    v_if.finish_branch(chain, branch, context)
    if context.listener is not None:
        context.listener.finished_branch(chain, branch)


def _add_repeated(
    node: ElementNode, siblings: list[Node], parent: ElementNode | None, context: Context
) -> Node | None:
    repeats = node.prop_kinds & parsed.FOR != 0 and not _fills_slot(node)
    loops = v_for.open_loops(node, context) if repeats else None
    added: Node | None
    if loops:
        added = _loop(node, loops, context)
        siblings.append(added)
    else:
        added = _add_plain(node, siblings, parent, context)
    if added is not None and node.prop_kinds & parsed.MEMO:
        context.met(node)
        finish_memo(node, added, context)
        context.ran("transformMemo", node)
    return added


def _loop(node: ElementNode, loops: list[v_for.OpenLoop], context: Context) -> Node:
    loop = loops.pop()
    context.ran("transformFor", loop.node)
    children = loop.node.children
    if node.tag_type == parsed.TEMPLATE:
        _add_all(node.source.children, children, None, context)
    else:
        _add_plain(node, children, None, context)
    transform_text(children, False, context)
    loop.finish()
    for replaced in reversed(loops):
        replaced.node.children.extend(children)
        replaced.finish()
    context.ran("transformFor", loop.node)
    return loop.node


def _add_plain(
    node: ElementNode, siblings: list[Node], parent: ElementNode | None, context: Context
) -> Node | None:
    source = node.source
    if node.tag_type == parsed.ELEMENT:
        if source.traits & traits.SIDE_EFFECT:
            _drop(node, context)
            return None
        _check_nesting(source, parent, context)
    context.met(node)  # Without the v-if and v-for that were taken from it.
    loop = node.directive_with_value(parsed.FOR)  # Left only on a <template> that fills a slot.
    if loop is not None:
        loop.iteration = v_for.read_iteration(loop, context)
    if loop is None or loop.iteration is None:
        _transform(node, context)
    else:
        for alias in loop.iteration.aliases:
            enter_scope(alias, context)
        _transform(node, context)
        for alias in loop.iteration.aliases:
            leave_scope(alias, context)
    siblings.append(node)
    return node


def _drop(node: ElementNode, context: Context) -> None:
    """A <script> or a <style>. A v-for on it still needs the code of its key and its v-memo."""
    source = node.source
    context.met(node)
    key = node.prop("key")
    exp = None if key is None or key.kind != parsed.BIND else key.exp
    if key is not None and exp is not None and not (exp.is_processed or is_identifier(exp.content)):
        # The loop holds the key as written, and Vue changes only a plain name in place.
        key.exp = Expression(exp.content, False, flags.NOT_CONSTANT, exp.start, exp.end)
    transform_expressions(node, context)
    context.ran("transformExpression", node)
    context.report("side-effect-tag", source.start, source.end, source.tag)
    if context.listener is not None:
        context.listener.removed("ignoreSideEffectTags", node)


def _check_nesting(source: parsed.Element, parent: ElementNode | None, context: Context) -> None:
    if parent is None or parent.tag_type != parsed.ELEMENT:
        return
    if not is_valid_nesting(parent.source.tag, source.tag):
        context.report("invalid-html-nesting", source.start, source.content_start, source.tag)


def _transform(node: ElementNode, context: Context) -> None:
    if node.prop_kinds & ~parsed.ATTRIBUTE:
        transform_expressions(node, context)
        context.ran("transformExpression", node)
    if node.tag_type == parsed.SLOT_OUTLET:
        transform_slot_outlet(node, context)
        context.ran("transformSlotOutlet", node)
    if node.prop_kinds & parsed.ATTRIBUTE:
        transform_style(node)
        context.ran("transformStyle", node)
    if node.has_children:
        _transform_children(node, context)
    if node.tag_type == parsed.ELEMENT or node.tag_type == parsed.COMPONENT:
        transform_element(node, context)
        context.ran("transformElement", node)


def _transform_children(node: ElementNode, context: Context) -> None:
    takes_slot = node.tag_type == parsed.COMPONENT or node.tag_type == parsed.TEMPLATE
    slot = node.directive_with_value(parsed.SLOT) if takes_slot else None
    if slot is not None:
        enter_scope(slot.exp, context)
        context.slot_depth += 1
    _add_all(node.source.children, node.children, node, context)
    if slot is not None:
        leave_scope(slot.exp, context)
        context.slot_depth -= 1
    if node.tag_type == parsed.COMPONENT:
        transform_transition(node, context)
        context.ran("transformTransition", node)
    can_hold_text = (
        node.tag_type == parsed.ELEMENT
        and not node.prop_kinds & _NEEDS_TEXT_NODE
        and not node.source.traits & traits.TEMPLATE_TAG
    )
    transform_text(node.children, can_hold_text, context)
    node.has_children = len(node.children) > 0
