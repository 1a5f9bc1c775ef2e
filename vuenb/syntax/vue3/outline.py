"""The transformed tree as a flat list, with what becomes of each node between renders."""

from typing import NamedTuple

from vuenb.syntax.vue3 import flags, helpers, parsed
from vuenb.syntax.vue3.code import Cache, Call, Code, Conditional, Expression, Function, VNode
from vuenb.syntax.vue3.transformed import (
    BranchNode,
    Children,
    ElementNode,
    ForNode,
    IfNode,
    Node,
    StaticNode,
    TextNode,
)

CACHED, ONCE, STRINGIFIED = "cached", "v-once", "stringified"


class Entry(NamedTuple):
    node: Node
    parent: Node | None
    depth: int
    vnode: VNode | None  # The call that creates it. A loop's or a branch's is its fragment.
    reuse: str  # How it is made only once: CACHED, ONCE or STRINGIFIED. Empty if it is not.
    is_inside: bool  # It owes that to a node above it.


def outline(roots: list[Node]) -> list[Entry]:
    """Depth first."""
    entries: list[Entry] = []
    pending = [
        Entry(root, None, 0, _vnode(root.code), _reuse(root), False) for root in reversed(roots)
    ]
    while pending:
        entry = pending.pop()
        entries.append(entry)
        fragments = _fragments(entry.node) if isinstance(entry.node, IfNode) else {}
        for child in reversed(_children(entry.node)):
            own = _reuse(child)
            is_inside = bool(entry.reuse) and own != STRINGIFIED
            reuse = entry.reuse if is_inside else own
            vnode = fragments.get(child) or _vnode(child.code)
            pending.append(Entry(child, entry.node, entry.depth + 1, vnode, reuse, is_inside))
    return entries


def _children(node: Node) -> list[Node]:
    if isinstance(node, IfNode):
        return list(node.branches)
    if isinstance(node, StaticNode):
        return node.nodes
    if isinstance(node, ElementNode):
        # Vue empties an element that has one of these.
        return [] if node.directive(parsed.V_HTML | parsed.V_TEXT) else node.children
    if isinstance(node, BranchNode):
        return node.children
    return node.children if isinstance(node, ForNode) else []


def _fragments(chain: IfNode) -> dict[Node, VNode]:
    """Of the branches that hold more than one element."""
    found: dict[Node, VNode] = {}
    rest = chain.code.value if isinstance(chain.code, Cache) else chain.code
    for branch in chain.branches:
        own = rest.consequent if isinstance(rest, Conditional) else rest
        rest = rest.alternate if isinstance(rest, Conditional) else None
        children = own.children if isinstance(own, VNode) else None
        if (
            isinstance(own, VNode)
            and isinstance(children, Children)
            and children.nodes is branch.children
        ):
            found[branch] = own
    return found


def _vnode(code: Code | None) -> VNode | None:
    """Beneath any caching."""
    while True:
        if isinstance(code, Cache):
            code = code.value
        elif isinstance(code, Call) and code.helper == helpers.WITH_MEMO:
            code = code.arguments[1]
        elif isinstance(code, Function):
            code = code.result
        else:
            return code if isinstance(code, VNode) else None


def flags_of(entry: Entry) -> list[str]:
    node, vnode = entry.node, entry.vnode
    if isinstance(node, TextNode):
        return ["TEXT"] if node.is_call and node.constancy == flags.NOT_CONSTANT else []
    return [] if vnode is None else flags.flag_names(vnode.patch_flag)


def hoisted_props(vnode: VNode) -> str | None:
    """The constant that holds its props."""
    props = vnode.props
    if isinstance(props, Expression) and props.start < 0 and props.content.startswith("_hoisted_"):
        return props.content
    return None


def _reuse(node: Node) -> str:
    if isinstance(node, StaticNode):
        return STRINGIFIED
    code = node.code
    if isinstance(code, Cache):
        return ONCE if code.is_once else CACHED
    if isinstance(code, Call) and code.helper == helpers.CREATE_TEXT and code.arguments:
        last = code.arguments[-1]
        is_cached = isinstance(last, Expression) and last.content == flags.flag_code(flags.CACHED)
        return CACHED if is_cached else ""
    return CACHED if isinstance(code, VNode) and code.patch_flag == flags.CACHED else ""
