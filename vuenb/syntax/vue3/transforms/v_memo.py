"""v-memo. With v-for, `v_for.py` writes the comparison."""

from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.code import Function, VNode, raw
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import ElementNode, Node


def finish_memo(element: ElementNode, outermost: Node, context: Context) -> None:
    memo = element.directive_with_value(parsed.MEMO)
    if memo is None or memo.exp is None:
        return
    vnode = element.code or outermost.code
    if isinstance(vnode, VNode):
        if element.tag_type != parsed.COMPONENT:
            context.set_block(vnode, True)
        render = Function("", vnode, is_slot=False, has_body=False)
        index = raw(str(context.next_cache_index()))
        element.code = context.call(helpers.WITH_MEMO, [memo.exp, render, raw("_cache"), index])
