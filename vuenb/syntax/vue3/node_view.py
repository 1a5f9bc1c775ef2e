"""Vue 3's AST as the nodes that users and figures know from Vue 2."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Tag
from vuenb.syntax.nodes import Children, Comment, Element, Expression, Node, Text
from vuenb.syntax.options import Options
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue3 import parsed
from vuenb.syntax.vue3.written import abandoned_attributes, tag_of


@final
class NodeView(Children):
    """Makes the first element when it is asked for, and all the rest when any of them is.

    Compiling and scanning read the AST itself, and never pay for these.
    """

    def __init__(self, ast: parsed.Tree, text: str, start: i64, options: Options) -> None:
        self.text: Final = text
        self.options: Final = options
        self._ast: Final = ast
        self._start: Final = start
        self._tree: Tree | None = None
        self._origins: dict[int, parsed.Node] | None = None

    def first_element(self) -> Element | None:
        for node in self._ast.children:
            if isinstance(node, parsed.Element):
                element = _element(node, tag_of(node, None, self.text, self._start))
                element.unread = self
                return element
        return None

    def read(self, element: Element) -> None:
        self.tree(element)

    def tree(self, first: Element | None) -> Tree:
        """`first` is what `first_element` gave."""
        tree = self._tree
        if tree is None:
            ast, start = self._ast, self._start
            tree = Tree(self.text, start, start + len(ast.text), self.options, ast.recording)
            tree.recording.abandoned = abandoned_attributes(ast, self.text, start)
            tree.root = first
            self._tree = tree
            self._origins = {}
            self._fill(tree, self._origins)
            if not ast.recording.tags:  # A second view of the parse leaves them to the first.
                ast.recording.tags = [element.source for element in tree.elements]
        return tree

    def origin_of(self, node: Node) -> parsed.Node:
        """The node of the AST that one of these stands for."""
        assert self._origins is not None
        return self._origins[node.step]

    def _fill(self, tree: Tree, origins: dict[int, parsed.Node]) -> None:
        pending: list[tuple[parsed.Node, Element | None]] = [
            (node, None) for node in reversed(self._ast.children)
        ]
        while pending:
            origin, parent = pending.pop()
            node: Node
            if isinstance(origin, parsed.Element):
                node = element = self._add_element(tree, origin, parent)
                pending += [(child, element) for child in reversed(origin.children)]
            else:
                node = self._leaf(origin, i64(-1) if parent is None else parent.index)
            (tree.roots if parent is None else parent.children).append(node)
            origins[node.step] = origin

    def _add_element(self, tree: Tree, origin: parsed.Element, parent: Element | None) -> Element:
        element = tree.root
        if element is None or origin.index > 0:
            around = None if parent is None else parent.source
            element = _element(origin, tag_of(origin, around, self.text, self._start))
        element.unread = None
        tree.elements.append(element)
        return element

    def _leaf(self, origin: parsed.Node, parent_index: i64) -> Node:
        start = self._start + parsed.start_of(origin)
        end = self._start + min(origin.end, len(self._ast.text))
        if isinstance(origin, parsed.Text):
            return Text(origin.content, start, end, origin.step, parent_index)
        if isinstance(origin, parsed.Comment):
            return Comment(origin.content, start, end, origin.step, parent_index)
        assert isinstance(origin, parsed.Interpolation)
        node = Expression(self.text[start:end], start, end, origin.step, parent_index)
        node.parts = ["", origin.code, ""]
        node.expression = origin.code
        return node


def _element(origin: parsed.Element, tag: Tag) -> Element:
    element = Element(tag.name, tag, tag.attributes, origin.step, tag.parent_index)
    element.index = tag.index
    element.ns = tag.namespace
    element.pre = origin.v_pre is not None
    return element
