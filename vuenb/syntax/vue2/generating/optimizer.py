"""Vue's `optimize`: marks the subtrees that never change, so that they are rendered once."""

from vuenb.syntax.nodes import Element, Expression, Node
from vuenb.syntax.tree import Tree


def optimize(tree: Tree) -> None:
    if tree.root is not None:
        _mark_static(tree, tree.root)
        _mark_roots(tree.root, in_for=False)


def is_static(node: Node) -> bool:
    return bool(node.static) if isinstance(node, Element) else not isinstance(node, Expression)


def own_obstacle(tree: Tree, element: Element) -> str | None:
    """What keeps the element itself from being static, whatever is inside it."""
    if element.pre:
        return None
    if element.loop is not None:
        return "it has v-for"
    if element.if_ is not None or element.is_else():
        return "it is a branch of a v-if"
    if element.tag == "slot":
        return "it is a slot outlet"
    if element.component is not None or not element.source.parsed.reserved:
        return "it is a component"
    if element.has_bindings or element.class_binding or element.style_binding:
        return "it has a binding, a listener or a directive"
    if element.once:
        return "it has v-once, which is cached in its own way"
    if element.key is not None or element.ref is not None:
        return "it has a key or a ref"
    if element.slot_target is not None or element.slot_scope is not None:
        return "it fills a slot"
    if element.scoped_slots is not None or element.inline_template:
        return "it holds a scoped slot or an inline template"
    if element.props is not None:
        return "it sets a DOM property"
    # Vue looks for any AST field outside a fixed list, which catches these three as well.
    if element.ns is not None:
        return "it is in the SVG or MathML namespace"
    if element.forbidden:
        return "it is a forbidden tag"
    if element.tag == "template" and not element.source.in_v_pre:
        return "it is a <template>"
    return "a <template v-for> repeats it" if _repeated_by_template(tree, element) else None


def _repeated_by_template(tree: Tree, element: Element) -> bool:
    parent = tree.parent(element)
    while parent is not None and parent.tag == "template":
        if parent.repeats():
            return True
        parent = tree.parent(parent)
    return False


def _mark_static(tree: Tree, element: Element) -> bool:
    static = own_obstacle(tree, element) is None
    if element.exposes_children():
        for child in element.children:
            if isinstance(child, Element):
                _mark_static(tree, child)
            static = static and is_static(child)
        if element.branches is not None:
            for branch in element.branches:
                static = _mark_static(tree, branch.block) and static
    element.static = static
    return static


def _mark_roots(element: Element, *, in_for: bool) -> None:
    if element.static or element.once:
        element.static_in_for = in_for
    element.static_root = bool(element.static) and _is_worth_hoisting(element.children)
    if element.static_root:
        return
    for child in element.children:
        if isinstance(child, Element):
            _mark_roots(child, in_for=in_for or element.repeats())
    if element.branches is not None:
        for branch in element.branches:
            _mark_roots(branch.block, in_for=in_for)


def _is_worth_hoisting(children: list[Node]) -> bool:
    """An element with one piece of text, or with nothing, is cheaper to render afresh."""
    if len(children) != 1:
        return len(children) > 1
    return isinstance(children[0], (Element, Expression))
