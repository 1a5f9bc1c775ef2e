"""The tree as it stands part of the way through a parse."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.markup import Tag
from vuenb.syntax.nodes import Element
from vuenb.syntax.parse import Unfinished
from vuenb.syntax.trace.recording import Recording
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.builder import Builder
from vuenb.syntax.vue2.building.slots import without_scoped_slots
from vuenb.syntax.vue2.lexing.lexer import Hooks, Lexer
from vuenb.syntax.walking import walk


def after_step(finished: Tree, step: i64) -> Unfinished:
    """Builds it again, since Vue drops and moves nodes as it goes.

    Vue 2.6 and later attach an element only as it closes. Here an open one hangs from its parent.
    """
    tree = Tree(finished.text, finished.start, finished.stop, finished.options, Recording())
    builder = Builder(tree)
    hooks = _Until(step, tree, builder)
    Lexer(tree.text, tree.start, tree.stop, tree.options, hooks, tree.recording).run()

    open_elements: list[Element] = []
    element = builder.open_element()
    while element is not None:
        open_elements.append(element)
        if element.scoped_slots is not None:  # Until it closes, they are among its children too.
            element.children = without_scoped_slots(element.children)
        element = tree.parent(element)
    attached = {visit.node for visit in walk(tree.roots)}
    for each in reversed(open_elements):
        if each not in attached:
            parent = tree.parent(each)
            (tree.roots if parent is None else parent.children).append(each)
            attached.update(visit.node for visit in walk([each]))
    return Unfinished(tree, open_elements)


@final
class _Until(Hooks):
    """Passes on the hook calls up to a step, and no more."""

    def __init__(self, step: i64, tree: Tree, builder: Builder) -> None:
        self._step: Final = step
        self._recording: Final = tree.recording
        self._builder: Final = builder

    def start(self, tag: Tag) -> None:
        if self._in_time():
            self._builder.start(tag)

    def end(self, tag: Tag, start: i64, end: i64) -> None:
        if self._in_time():
            self._builder.end(tag, start, end)

    def chars(self, start: i64, end: i64, ranged: bool) -> None:
        if self._in_time():
            self._builder.chars(start, end, ranged)

    def comment(self, start: i64, end: i64) -> None:
        if self._in_time():
            self._builder.comment(start, end)

    def _in_time(self) -> bool:
        return self._recording.step_count() - 1 <= self._step
