"""Vue's `getConstantType`: how far a node is known never to change."""

from mypy_extensions import i64

from vuenb.syntax.vue3 import flags, helpers, parsed, traits
from vuenb.syntax.vue3.code import Call, Code, Expression, Object, VNode
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import UNKNOWN, CommentNode, ElementNode, Node, TextNode


def constancy_of(node: Node, context: Context) -> i64:
    if isinstance(node, ElementNode):
        if node.constancy == UNKNOWN:
            node.constancy = _element_constancy(node, context)
        return node.constancy
    if isinstance(node, TextNode):
        return node.constancy
    return flags.CAN_STRINGIFY if isinstance(node, CommentNode) else flags.NOT_CONSTANT


def _element_constancy(node: ElementNode, context: Context) -> i64:
    """An <svg> that turns out constant stops being a block."""
    vnode = node.code
    if node.tag_type != parsed.ELEMENT or not isinstance(vnode, VNode) or vnode.patch_flag:
        return flags.NOT_CONSTANT
    if vnode.is_block and not node.source.traits & traits.OWN_BLOCK:
        return flags.NOT_CONSTANT
    lowest = props_constancy(vnode.props)
    for child in node.children:
        if lowest == flags.NOT_CONSTANT:
            break
        lowest = min(lowest, constancy_of(child, context))
    if lowest > flags.CAN_SKIP_PATCH:
        for prop in node.props:
            if prop.kind == parsed.BIND and prop.exp is not None:
                lowest = min(lowest, prop.exp.constancy)
    if lowest != flags.NOT_CONSTANT and vnode.is_block:
        if any(prop.kind != parsed.ATTRIBUTE for prop in node.props):
            return flags.NOT_CONSTANT
        context.set_block(vnode, False)
    return lowest


def props_constancy(props: Code | None) -> i64:
    lowest: i64 = flags.CAN_STRINGIFY
    if isinstance(props, Object):
        for each in props.properties:
            lowest = min(lowest, min(each.key.constancy, _value_constancy(each.value)))
    return lowest


def _value_constancy(value: Code) -> i64:
    if isinstance(value, Call) and (
        value.helper == helpers.NORMALIZE_CLASS or value.helper == helpers.NORMALIZE_STYLE
    ):
        value = value.arguments[0]
    if isinstance(value, Expression) and not value.is_compound:
        return value.constancy
    return flags.NOT_CONSTANT
