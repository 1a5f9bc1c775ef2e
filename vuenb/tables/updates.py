"""What Vue 3 compares of each element on an update, and why."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from vuenb.syntax.lines import Lines
from vuenb.syntax.nodes import Element
from vuenb.syntax.vue3 import flags, parsed
from vuenb.syntax.vue3.code import VNode
from vuenb.syntax.vue3.outline import (
    CACHED,
    ONCE,
    STRINGIFIED,
    Entry,
    flags_of,
    outline,
)
from vuenb.syntax.vue3.transformed import BranchNode, ElementNode, ForNode, IfNode, Node, TextNode
from vuenb.tables.notebook_display import as_typed

_DTYPES = {
    "element": "int32",
    "tag": "str",
    **dict.fromkeys(["static", "hoisted", "block"], "bool"),
    "flags": "object",
    **dict.fromkeys(["compares", "reason"], "str"),
    **dict.fromkeys(["start", "end", "line", "column"], "int32"),
}
_NOTHING = "nothing"
# By how a node is reused: the reason for it, and for what is inside it.
_REUSED = {
    CACHED: ("it never changes, so it is cached", "it is inside a cached tree"),
    ONCE: ("it has v-once", "it is inside v-once"),
    STRINGIFIED: ("", "it is in a long constant run, which is one string of HTML"),
}


class _Check(NamedTuple):
    compares: str
    reason: str


def updates_table(
    nodes: list[Node], elements: list[Element], hoist_static: bool, lines: Lines
) -> pd.DataFrame:
    """A row for each element that is rendered. `nodes` is the transformed tree."""
    entries: dict[int, Entry] = {}  # An element comes after its own v-if and v-for.
    once: set[Node] = set()  # The wrappers and elements that a v-once is written on.
    for entry in outline(nodes):
        node = entry.node
        if isinstance(node, ElementNode | BranchNode | ForNode):
            if node.source.prop_kinds & parsed.ONCE:
                once.add(node)
            if isinstance(node, ElementNode) or node.source.tag_type == parsed.TEMPLATE:
                entries[node.source.index] = entry
    rows = []
    for index, entry in sorted(entries.items()):
        element, vnode = elements[index], entry.vnode
        if entry.reuse == ONCE and entry.node in once:
            entry = entry._replace(is_inside=False)
        is_hoisted = bool(entry.reuse) and not entry.is_inside
        state = (bool(entry.reuse), is_hoisted, vnode is not None and vnode.is_block)
        words = (tuple(flags_of(entry)), *_verdict(entry, hoist_static))
        place = (element.start, element.end, *lines.position(element.start))
        rows.append((index, element.tag, *state, *words, *place))
    return as_typed(pd.DataFrame(rows, columns=list(_DTYPES)).astype(_DTYPES))


def _verdict(entry: Entry, hoist_static: bool) -> _Check:
    node, vnode = entry.node, entry.vnode
    if entry.reuse:
        return _Check(_NOTHING, _REUSED[entry.reuse][entry.is_inside])
    checks = list(_around(entry))
    if isinstance(node, ElementNode) and node.tag_type == parsed.SLOT_OUTLET:
        checks.append(_Check("content", "its parent fills it"))
    elif isinstance(node, ElementNode) and vnode is not None:
        checks += _own(node, vnode)
    if checks:
        return _Check(", ".join(c.compares for c in checks), "; ".join(c.reason for c in checks))
    if not isinstance(node, ElementNode) or vnode is None:
        return _Check(_NOTHING, "it makes no element of its own")
    return _Check(_NOTHING, _why_not_cached(node, entry.parent, hoist_static))


def _around(entry: Entry) -> Iterator[_Check]:
    """What Vue asks before it looks at the element itself."""
    node = entry.node
    assert isinstance(node, ElementNode | BranchNode | ForNode)
    source = node.source
    if source.prop_kinds & parsed.MEMO:
        yield _Check("v-memo's values", "v-memo skips it while they stay the same")
    if source.prop_kinds & parsed.SLOT and source.tag_type == parsed.TEMPLATE:
        return
    keys = [prop for prop in source.props if prop.kind == parsed.BIND and prop.arg == "key"]
    if keys:
        yield _Check("key", "its key is bound")
    elif source.prop_kinds & parsed.BRANCH:
        yield _Check("key", "each branch of a v-if has its own")


def _own(node: ElementNode, vnode: VNode) -> Iterator[_Check]:
    flag = vnode.patch_flag
    if flag & flags.TEXT:
        yield _Check("text", "its text has an interpolation")
    if flag & flags.CLASS:
        yield _Check("class", "its class is bound")
    if flag & flags.STYLE:
        yield _Check("style", "its style is bound")
    if flag & flags.FULL_PROPS:
        yield _Check("all props", "their names are known only at run time")
    elif flag & flags.PROPS:
        names = vnode.dynamic_props or []
        listeners = [name for name in names if name[:2] == "on" and not name[2:3].islower()]
        if bound := [name for name in names if name not in listeners]:
            yield _Check(", ".join(bound), f"{_are(bound)} bound")
        if listeners:
            yield _Check(", ".join(listeners), f"{_are(listeners)} not cached")
    if flag & flags.DYNAMIC_SLOTS:
        yield _Check("slots", "they can change, so it updates whenever its parent does")
    if vnode.directives is not None:
        yield _Check("directives", "their hooks run on each update")
    elif flag & flags.NEED_PATCH or node.prop("ref") is not None:
        yield _Check("ref and hooks", "they are kept up to date")


def _are(names: list[str]) -> str:
    return f"{names[0]} is" if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]} are"


def _why_not_cached(node: ElementNode, parent: Node | None, hoist_static: bool) -> str:
    if node.tag_type == parsed.COMPONENT:
        return "it is a component whose props never change, so it updates on its own"
    if not hoist_static:
        return "nothing of its own changes, but hoistStatic is off"
    for child in node.children:
        if (changing := _changing(child)) is not None:
            return f"only what it holds can change: {changing}"
    if node.directive(parsed.ON):
        return "its listeners are cached"
    if isinstance(parent, ForNode | BranchNode):
        return "it starts a block, which is never cached"
    if parent is None:
        return "it is the root, which may get attributes from outside"
    return "its bindings are constant only once the component is set up"


def _changing(node: Node) -> str | None:
    if isinstance(node, IfNode):
        return "a v-if"
    if isinstance(node, ForNode):
        return "a v-for"
    if isinstance(node, TextNode):
        return "an interpolation" if node.constancy < flags.CAN_CACHE else None
    if isinstance(node, ElementNode) and node.constancy < flags.CAN_CACHE:
        return f"<{node.source.tag}>"
    return None
