"""v-once."""

from vuenb.syntax.vue3 import helpers, parsed
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import ElementNode, Node


def enter_once(node: ElementNode, context: Context) -> bool:
    if not node.prop_kinds & parsed.ONCE or context.in_v_once:
        return False
    context.in_v_once = True
    context.use(helpers.SET_BLOCK_TRACKING)
    return True


def finish_once(node: Node, context: Context) -> None:
    context.in_v_once = False
    if node.code is not None:
        cache = context.cache(node.code)
        cache.is_once = True
        node.code = cache
