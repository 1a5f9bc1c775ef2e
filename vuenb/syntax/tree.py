"""`Tree`: the nodes of a parse, with its text, options and recording."""

from typing import Final, final

from mypy_extensions import i64

from vuenb.syntax.dialects import Dialect
from vuenb.syntax.markup import Attribute, Tag
from vuenb.syntax.nodes import Element, Leaf, Node
from vuenb.syntax.options import Options
from vuenb.syntax.source_map import SourceMap
from vuenb.syntax.trace import sites
from vuenb.syntax.trace.recording import Problem, Recording


@final
class Tree:
    """The parse of `text[start:stop]`. Vue 2 first trims that stretch."""

    def __init__(
        self, text: str, start: i64, stop: i64, options: Options, recording: Recording
    ) -> None:
        self.text: Final = text
        self.start: Final = start
        self.stop: Final = stop
        self.options: Final = options
        self.dialect: Final[Dialect] = options.dialect
        self.recording: Final = recording
        self.root: Element | None = None
        self.roots: Final[list[Node]] = []
        self.elements: Final[list[Element]] = []  # Also those that Vue leaves out of its AST.
        self.texts: Final[list[Leaf]] = []  # Those too, but none that is blank.

    def parent(self, node: Node) -> Element | None:
        return None if node.parent_index < 0 else self.elements[node.parent_index]

    def leaves_by_step(self) -> dict[int, Leaf]:
        groups = [self.roots, *[element.children for element in self.elements]]
        return {node.step: node for nodes in groups for node in nodes if isinstance(node, Leaf)}

    def add(self, name: str, source: Tag, attributes: list[Attribute], parent: i64) -> Element:
        element = Element(name, source, attributes, self.recording.step_count() - 1, parent)
        element.index = len(self.elements)
        self.elements.append(element)
        return element

    def place_in_file(self, source_map: SourceMap) -> None:
        """Once it is built, for a `text` that was made from a file."""
        children = [child for element in self.elements for child in element.children]
        for node in {*self.roots, *self.elements, *self.texts, *children}:
            node.place_in_file(source_map)

    def report(self, problem: Problem) -> None:
        self.recording.warn(sites.WARN_TREE, problem)

    def warn(self, code: str, element: Element, attribute: Attribute | None = None) -> None:
        self.report(problem_at(code, element, attribute))

    def warn_at(self, code: str, element: Element, name: str) -> None:
        self.warn(code, element, element.find(name))


def problem_at(code: str, element: Element, attribute: Attribute | None) -> Problem:
    """A problem with an attribute or, without one that is written, with the start tag."""
    tag = element.source
    if attribute is None or attribute.start < 0:
        return Problem(code, tag.start, tag.content_start, tag.name, tag.index)
    return Problem(code, attribute.start, attribute.end, attribute.name, tag.index)
