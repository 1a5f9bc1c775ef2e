"""The tree. Its fields are those of Vue's AST, in snake_case.

Nodes point only downward, so a tree is freed as soon as it is dropped; `Tree.parent` goes up.
"""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Attribute, Tag, find
from vuenb.syntax.source_map import SourceMap, Span

EMPTY_SLOT_SCOPE: Final = "_empty_"
_FEW: Final = 32  # So many attributes are quicker to search than to index.


class Node:
    """`start` and `end` are in the user's file. `tree_start` and `tree_end` index `Tree.text`."""

    def __init__(self, start: i64, end: i64, step: i64, parent_index: i64) -> None:
        self.start = start
        self.end = end
        self.step = step  # The index in the trace of the hook call that made it.
        self.parent_index = parent_index
        self._in_tree: Span | None = None  # Only where the two differ, as they do for Pug.

    @property
    def tree_start(self) -> i64:
        return self.start if self._in_tree is None else self._in_tree.start

    @property
    def tree_end(self) -> i64:
        return self.end if self._in_tree is None else self._in_tree.end

    def place_in_file(self, source_map: SourceMap) -> None:
        self._in_tree = Span(self.tree_start, self.tree_end)
        self.start, self.end = source_map.span_of(self.tree_start, self.tree_end)


class Leaf(Node):
    def __init__(self, text: str, start: i64, end: i64, step: i64, parent_index: i64) -> None:
        super().__init__(start, end, step, parent_index)
        self.text = text
        self.ranged = True  # Vue has no offsets for plain text, or for what its lexer gave up on.

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"


@final
class Text(Leaf):
    pass


@final
class Comment(Leaf):
    pass


@final
class Expression(Leaf):
    """Text with interpolations. `parts` alternates literal text (perhaps empty) and code."""

    def __init__(self, text: str, start: i64, end: i64, step: i64, parent_index: i64) -> None:
        super().__init__(text, start, end, step, parent_index)
        self.parts: list[str] = []
        self.written_parts: list[str] = []  # Before the code is trimmed and its filters applied.
        self.expression = ""


@final
class Binding:
    """An attribute or DOM property whose value is JavaScript."""

    def __init__(
        self, name: str, value: str, source: Attribute | None, dynamic: bool | None = None
    ) -> None:
        self.name = name
        self.value = value
        self.source = source
        self.dynamic = dynamic  # None unless it was written with v-bind.

    def __repr__(self) -> str:
        return f"Binding({self.name!r}, {self.value!r})"


@final
class Handler:
    def __init__(
        self, event: str, value: str, source: Attribute | None, dynamic: bool | None = None
    ) -> None:
        self.event = event
        self.value = value
        self.source = source
        self.dynamic = dynamic
        self.modifiers: tuple[str, ...] | None = None
        self.runs_first = False  # v-model's, so that the others see the new value.

    def __repr__(self) -> str:
        return f"Handler({self.event!r}, {self.value!r})"


@final
class Branch:
    """A v-else-if or, without a condition, a v-else."""

    def __init__(self, condition: str | None, block: "Element") -> None:
        self.condition = condition
        self.block = block

    def __repr__(self) -> str:
        return f"Branch({self.condition!r}, {self.block!r})"


@final
class Loop:
    """`v-for="(alias, iterator1, iterator2) in source"`"""

    def __init__(self, source: str, alias: str) -> None:
        self.source = source
        self.alias = alias
        self.iterator1: str | None = None
        self.iterator2: str | None = None

    def __repr__(self) -> str:
        return f"Loop({self.source!r}, {self.alias!r})"


class Children:
    """What makes an element's children, if they are made only when they are first asked for."""

    def read(self, element: "Element") -> None:
        raise NotImplementedError


@final
class Element(Node):
    def __init__(
        self, tag: str, source: Tag, attributes: list[Attribute], step: i64, parent_index: i64
    ) -> None:
        super().__init__(source.start, source.end, step, parent_index)
        self.tag = tag
        self.source = source
        self.index: i64 = 0  # In `Tree.elements`.
        self.synthetic = False  # A copy of an `<input>`, or the `<template>` that v-slot implies.
        self.attributes = attributes  # All of them: Vue's `attrsMap`.
        self.attrs_list = attributes  # Those that no pass has taken.
        self._by_name: dict[str, Attribute] | None = None
        self._children: list[Node] = []
        self.unread: Children | None = None

        self.ns: str | None = None
        self.forbidden = False
        self.processed = False
        self.pre = False
        self.once = False
        self.plain: bool | None = None
        self.has_bindings = False

        self.loop: Loop | None = None
        self.if_: str | None = None
        self.else_if: str | None = None
        self.else_ = False
        self.branches: list[Branch] | None = None  # Those after its own v-if.

        self.key: str | None = None
        self.ref: str | None = None
        self.ref_in_for = False
        self.component: str | None = None
        self.inline_template = False

        self.slot_name: str | None = None
        self.slot_target: str | None = None
        self.slot_target_dynamic = False
        self.slot_scope: str | None = None
        self.scoped_slots: dict[str, Element] | None = None

        self.static_class: str | None = None
        self.class_binding: str | None = None
        self.static_style: str | None = None
        self.style_binding: str | None = None
        self.attrs: list[Binding] | None = None
        self.dynamic_attrs: list[Binding] | None = None
        self.props: list[Binding] | None = None
        self.events: list[Handler] | None = None
        self.native_events: list[Handler] | None = None
        self.directives: list[Attribute] | None = None

        # Set by the optimizer. `static` stays None where it does not look.
        self.static: bool | None = None
        self.static_root: bool | None = None
        self.static_in_for: bool | None = None

    @property
    def children(self) -> list[Node]:
        if self.unread is not None:
            self.unread.read(self)
        return self._children

    @children.setter
    def children(self, children: list[Node]) -> None:
        self._children = children

    def find(self, name: str) -> Attribute | None:
        """The last attribute of that name, which is the one whose value Vue uses."""
        if len(self.attributes) <= _FEW:
            return find(self.attributes, name)
        if self._by_name is None:
            self._by_name = {attribute.name: attribute for attribute in self.attributes}
        return self._by_name.get(name)

    def value_of(self, name: str) -> str | None:
        found = self.find(name)
        return None if found is None else found.value

    def set_attributes(self, attributes: list[Attribute], not_taken: list[Attribute]) -> None:
        self.attributes = attributes
        self.attrs_list = not_taken
        self._by_name = None

    def repeats(self) -> bool:
        """Whether it has a v-for with something to loop over."""
        return self.loop is not None and self.loop.source != ""

    def is_else(self) -> bool:
        return self.else_ or self.else_if is not None

    def exposes_children(self) -> bool:
        """Whether the optimizer looks inside. A component must be free to change its slots."""
        if self.source.parsed.reserved or self.tag == "slot":
            return True
        return self.find("inline-template") is not None

    def add_branch(self, condition: str | None, block: "Element") -> None:
        if self.branches is None:
            self.branches = []
        self.branches.append(Branch(condition, block))

    def add_scoped_slot(self, name: str, slot: "Element") -> None:
        if self.scoped_slots is None:
            self.scoped_slots = {}
        self.scoped_slots[name] = slot

    def __repr__(self) -> str:
        return f"Element({self.tag!r}, children={len(self.children)})"


def by_event(handlers: list[Handler]) -> dict[str, list[Handler]]:
    grouped: dict[str, list[Handler]] = {}
    for handler in handlers:
        grouped.setdefault(handler.event, []).append(handler)
    for event, group in grouped.items():
        if len(group) > 1:
            first = [handler for handler in reversed(group) if handler.runs_first]
            grouped[event] = first + [handler for handler in group if not handler.runs_first]
    return grouped
