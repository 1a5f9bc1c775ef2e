"""The tree as it stands part of the way through a parse."""

from mypy_extensions import i64

from vuenb.syntax.parse import Unfinished
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.recorder import Recorder
from vuenb.syntax.vue2.building.slots import without_scoped_slots


def after_edit(finished: Tree, edit: i64) -> Unfinished:
    """Builds it again, up to that step of the deep trace. -1 is before the first.

    Vue 2.6 and later attach an element only as it closes. Here an open one hangs from its parent.
    """
    recorder = Recorder(finished, edit)
    if edit >= 0:
        recorder.run()
    tree = recorder.tree
    for element in recorder.open_elements:
        if element.scoped_slots is not None:  # Until it closes, they are among its children too.
            element.children = without_scoped_slots(element.children)
        if element in recorder.waiting:
            parent = tree.parent(element)
            (tree.roots if parent is None else parent.children).append(element)
    return Unfinished(tree, recorder.open_elements[::-1])
