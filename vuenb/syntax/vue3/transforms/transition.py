"""Checks that a <Transition> has one child, and tells it when v-show toggles that child."""

from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import (
    ElementNode,
    ForNode,
    IfNode,
    Node,
    bind,
    is_comment_or_blank,
)


def transform_transition(node: ElementNode, context: Context) -> None:
    if not node.children or node.source.tag not in ("Transition", "transition"):
        return
    node.children = _rendered(node.children)
    if _can_be_several(node.children):
        source = node.source
        code = "transition-invalid-children"
        context.report(code, source.content_start, source.content_end, source.tag)
    first = node.children[0] if node.children else None
    if isinstance(first, ElementNode) and first.prop_kinds & parsed.SHOW:
        node.props.append(bind(parsed.Prop("", parsed.ATTRIBUTE, "persisted", -1, -1)))


def _rendered(children: list[Node]) -> list[Node]:
    return [child for child in children if not is_comment_or_blank(child)]


def _can_be_several(children: list[Node]) -> bool:
    if len(children) != 1:
        return True
    only = children[0]
    if isinstance(only, IfNode):
        for branch in only.branches:
            # Its code keeps the comments, but the caching no longer sees them.
            branch.children = _rendered(branch.children)
            if _can_be_several(branch.children):
                return True
    return isinstance(only, ForNode)
