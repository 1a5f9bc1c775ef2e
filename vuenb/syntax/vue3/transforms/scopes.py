"""The variables that v-for and v-slot declare, and whether a node uses them."""

from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.code import Expression
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import ElementNode, ForNode, IfNode, Node, TextNode


def enter_scope(pattern: Expression | None, context: Context) -> None:
    if pattern is not None and pattern.declared is not None:
        for name in pattern.declared:
            context.declare(name)


def leave_scope(pattern: Expression | None, context: Context) -> None:
    if pattern is not None and pattern.declared is not None:
        for name in pattern.declared:
            context.undeclare(name)


def uses_scope(exp: Expression | None, context: Context) -> bool:
    """As in Vue, a property that has the name of a variable counts too."""
    if exp is None or exp.is_static:
        return False
    if not exp.is_compound:
        return exp.content in context.scope
    return exp.bare_names is not None and any(name in context.scope for name in exp.bare_names)


def any_uses_scope(nodes: list[Node], context: Context) -> bool:
    return any(_node_uses_scope(node, context) for node in nodes)


def _node_uses_scope(node: Node, context: Context) -> bool:
    if isinstance(node, ElementNode):
        return any(
            prop.kind != parsed.ATTRIBUTE
            and (uses_scope(prop.arg, context) or uses_scope(prop.exp, context))
            for prop in node.props
        ) or (node.may_use_scope and any_uses_scope(node.children, context))
    if isinstance(node, TextNode):
        return any(uses_scope(part, context) for part in node.content.parts)
    if isinstance(node, ForNode):
        return uses_scope(node.iteration.source, context) or any_uses_scope(node.children, context)
    return isinstance(node, IfNode) and any(
        uses_scope(branch.condition, context) or any_uses_scope(branch.children, context)
        for branch in node.branches
    )
