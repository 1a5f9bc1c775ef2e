"""From the nodes of a second parse to those that users have of the first."""

from typing import Final, final

from vuenb.syntax.nodes import Element, Leaf, Node, Text
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.written import tag_of


@final
class Twins:
    """The finished tree has lost some whitespace and any unfinished tag. Those get new nodes."""

    def __init__(self, tree: Tree) -> None:
        self._tree: Final = tree
        nodes = tree.roots + [child for element in tree.elements for child in element.children]
        self._elements: Final = {int(e.tree_start - tree.start): e for e in tree.elements}
        self._leaves: Final = {int(node.step): node for node in nodes if isinstance(node, Leaf)}
        self._starts: Final = {int(node.tree_start - tree.start): node for node in nodes}

    def element(self, origin: parsed.Element) -> Element:
        if origin.start not in self._elements:
            tag = tag_of(origin, None, self._tree.text, self._tree.start)
            self._elements[origin.start] = Element(tag.name, tag, tag.attributes, -1, -1)
        return self._elements[origin.start]

    def node(self, origin: parsed.Node, parent: Element | None) -> Node:
        if isinstance(origin, parsed.Element):
            return self.element(origin)
        if isinstance(origin, parsed.Text) and origin.step not in self._leaves:
            start, end = self._tree.start + max(origin.start, 0), self._tree.start + origin.end
            around = -1 if parent is None else int(parent.index)
            self._leaves[origin.step] = Text(origin.content, start, end, origin.step, around)
        assert isinstance(origin, (parsed.Text, parsed.Comment, parsed.Interpolation))
        return self._leaves[origin.step]

    def starting_at(self, start: int) -> Node:
        return self._elements.get(start) or self._starts[max(start, 0)]
