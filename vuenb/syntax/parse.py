"""`Parse`: what each front end makes of a template. `front_ends.py` picks the one to run."""

from typing import Any, Final, NamedTuple

from mypy_extensions import i64

from vuenb.syntax.markup import Markup
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.options import Options
from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree


class Unfinished(NamedTuple):
    tree: Tree
    open_elements: list[Element]


class Parse:
    def __init__(self, options: Options) -> None:
        self.options: Final = options

    def tree(self) -> Tree:
        raise NotImplementedError

    def root(self) -> Element | None:
        raise NotImplementedError

    def problems(self) -> list[Problem]:
        raise NotImplementedError

    def markup(self) -> Markup:
        raise NotImplementedError

    def step_count(self) -> i64:
        raise NotImplementedError

    def steps(self) -> Steps:
        """Unpacks the trace, which takes about as long as the parse."""
        raise NotImplementedError

    def deep_steps(self) -> DeepSteps:
        """Builds the tree again with a listener, the first time that it is asked."""
        raise NotImplementedError

    def after_step(self, step: i64) -> Unfinished:
        """The tree as it stands part of the way through."""
        return self.after_deep_step(self.deep_steps().over(step))

    def after_deep_step(self, step: i64) -> Unfinished:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any] | None:
        """The AST in Vue's own shape."""
        raise NotImplementedError

    def to_dict_after(self, step: i64) -> dict[str, Any] | None:
        """Vue's AST after a step of the deep trace."""
        raise NotImplementedError

    def fields(self, node: Node) -> dict[str, Any]:
        """What that AST says of one node, without the nodes beneath it."""
        raise NotImplementedError
