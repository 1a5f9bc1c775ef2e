"""What the builder tells a listener, if it has one. A parse has none."""

from mypy_extensions import i64

from vuenb.syntax.markup import Attribute
from vuenb.syntax.nodes import Element, Leaf, Node


class Listener:
    """A method in the past tense is called just after what it names, and the others before."""

    # Passes

    def reads_loop(self, element: Element) -> None:
        pass

    def seeks_v_slot(self, element: Element) -> None:
        pass

    def reads_literal(self, element: Element, name: str) -> None:
        """A static class or style."""

    def reads_attribute(self, element: Element, attribute: Attribute) -> None:
        """One that no earlier pass has taken."""

    def passed(self, name: str, element: Element) -> None:
        """`name` is Vue's for the pass."""

    def expanded(self, original: Element, head: Element) -> None:
        """An `<input :type v-model>` has become a v-if chain."""

    # The tree

    def created(self, element: Element) -> None:
        pass

    def forbade(self, element: Element) -> None:
        pass

    def rooted(self, element: Element) -> None:
        pass

    def checks_root(self, element: Element) -> None:
        pass

    def opened(self, element: Element) -> None:
        pass

    def attached(self, element: Element, parent: Element) -> None:
        pass

    def joined(self, element: Element, head: Element) -> None:
        """A v-else or v-else-if, to its v-if."""

    def slotted(self, element: Element, parent: Element, name: str) -> None:
        pass

    def wrapped(self, element: Element, container: Element, name: str) -> None:
        """A component's children, in the `<template>` that its own v-slot implies."""

    def swept(self, element: Element) -> None:
        """Its scoped slots have left its children."""

    def closed(self, element: Element) -> None:
        pass

    def added(self, leaf: Leaf, parent: Element) -> None:
        pass

    def dropped(self, node: Node, why: str) -> None:
        pass

    def ignored(self, start: i64, end: i64, why: str) -> None:
        """Text or a comment that never became a node."""
