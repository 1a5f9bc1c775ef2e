"""Vue's `cacheStatic`: caches the nodes that never change, and hoists constant props."""

from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import Cache, Call, Code, Function, Object, VNode, raw
from vuenb.syntax.vue3.context import Context
from vuenb.syntax.vue3.transformed import (
    Children,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    StaticNode,
    TextNode,
)
from vuenb.syntax.vue3.transforms.constancy import constancy_of, props_constancy
from vuenb.syntax.vue3.transforms.stringifying import stringify_static


def cache_static(nodes: list[Node], has_root_element: bool, context: Context) -> None:
    """A root element is never cached, since its parent may pass attributes down to it."""
    _cache_among(nodes, None, None, has_root_element, context)


def _cache_among(
    nodes: list[Node],
    owner: ElementNode | None,
    above: ElementNode | None,
    is_block_root: bool,
    context: Context,
) -> None:
    """`owner` is the element that holds the nodes, and `above` the one that holds that."""
    constant: list[Node] = []
    for node in nodes:
        if _prepare(node, is_block_root, context):
            constant.append(node)
        elif not isinstance(node, ElementNode) or node.children or node.slot_function is not None:
            _descend(node, owner, context)
    as_array = (
        owner is not None and len(constant) == len(nodes) and _cache_array(owner, above, context)
    )
    if constant and not context.slot_depth and not context.settings.is_browser:
        constant = stringify_static(nodes, constant, context)
    if not as_array:
        for node in constant:
            assert node.code is not None
            node.code = context.cache(node.code)
            if context.listener is not None and isinstance(node, StaticNode):
                context.listener.stringified(node)


def _prepare(node: Node, is_block_root: bool, context: Context) -> bool:
    """Marks a node that can be cached, and says so. Of any other, hoists what it can."""
    code = node.code
    if isinstance(node, TextNode) and isinstance(code, Call):
        if is_block_root or node.constancy < flags.CAN_CACHE:
            return False
        if code.arguments:
            code.arguments.append(raw(flags.flag_code(flags.CACHED)))
        return True
    if isinstance(node, ElementNode) and isinstance(code, VNode) and not code.is_component:
        if is_block_root or constancy_of(node, context) == flags.NOT_CONSTANT:
            _hoist_props(code, context)
        elif node.constancy >= flags.CAN_CACHE:
            code.patch_flag = flags.CACHED
            return True
    return False


def _hoist_props(vnode: VNode, context: Context) -> None:
    flag = vnode.patch_flag
    if (
        vnode.props is not None
        and (flag == 0 or flag == flags.NEED_PATCH or flag == flags.TEXT)
        and props_constancy(vnode.props) >= flags.CAN_CACHE
    ):
        vnode.props = context.hoist(vnode.props)
    if vnode.dynamic_props_code is not None:
        vnode.dynamic_props_code = context.hoist(vnode.dynamic_props_code)


def _descend(node: Node, owner: ElementNode | None, context: Context) -> None:
    if isinstance(node, ElementNode):
        is_component = node.tag_type == parsed.COMPONENT
        context.slot_depth += int(is_component)
        _cache_among(node.children, node, owner, False, context)
        context.slot_depth -= int(is_component)
    elif isinstance(node, ForNode):
        _cache_among(node.children, None, None, len(node.children) == 1, context)
    elif isinstance(node, IfNode):
        for branch in node.branches:
            _cache_among(branch.children, None, None, len(branch.children) == 1, context)


def _cache_array(owner: ElementNode, above: ElementNode | None, context: Context) -> bool:
    """Caches all of an element's children as one, where its code has them in one array."""
    vnode = owner.code
    if owner.tag_type == parsed.ELEMENT:
        if not isinstance(vnode, VNode) or not isinstance(vnode.children, Children):
            return False
        vnode.children = _spread(vnode.children, context)
        return True
    function = _slot_function(owner, above)
    if function is not None:
        function.result = _spread(function.result, context)
    return function is not None


def _slot_function(owner: ElementNode, above: ElementNode | None) -> Function | None:
    if owner.tag_type == parsed.TEMPLATE:
        return None if above is None or _slots(above) is None else owner.slot_function
    slots = _slots(owner)
    if slots is not None:
        for slot in slots.properties:
            if slot.key.content == "default" and isinstance(slot.value, Function):
                return slot.value
    return None


def _slots(node: ElementNode) -> Object | None:
    vnode = node.code
    children = vnode.children if isinstance(vnode, VNode) else None
    return children if isinstance(children, Object) else None


def _spread(array: Code, context: Context) -> Cache:
    cache = context.cache(array)
    cache.is_spread = True
    return cache
