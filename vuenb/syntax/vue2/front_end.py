"""A template as Vue 2 parses it."""

from typing import Any, Final, final

from mypy_extensions import i64

from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.markup import Markup
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.options import Options
from vuenb.syntax.parse import Parse, Unfinished
from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.lexer_steps import LexerSteps
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue2.building.builder import build
from vuenb.syntax.vue2.building.recorder import Recorder
from vuenb.syntax.vue2.building.unfinished import after_edit
from vuenb.syntax.vue2.building.written import markup_of
from vuenb.syntax.vue2.export import Exporter


@final
class Vue2Parse(Parse):
    def __init__(self, text: str, start: i64, stop: i64, options: Options) -> None:
        super().__init__(options)
        self._tree: Final = build(text, start, stop, options)
        self._deep: DeepSteps | None = None

    def tree(self) -> Tree:
        return self._tree

    def root(self) -> Element | None:
        return self._tree.root

    def problems(self) -> list[Problem]:
        return self._tree.recording.problems

    def markup(self) -> Markup:
        return markup_of(self._tree)

    def step_count(self) -> i64:
        return self._tree.recording.step_count()

    def steps(self) -> Steps:
        return LexerSteps(self._tree)

    def deep_steps(self) -> DeepSteps:
        if self._deep is None:
            recorder = Recorder(self._tree)
            with CollectorPause():
                recorder.run()
                self._deep = DeepSteps(self._tree, self.steps(), recorder.journal)
        return self._deep

    def after_deep_step(self, step: i64) -> Unfinished:
        with CollectorPause():
            return after_edit(self._tree, self.deep_steps().last_edit(step))

    def to_dict(self) -> dict[str, Any] | None:
        root = self._tree.root
        return None if root is None else Exporter(self._tree).whole(root)

    def to_dict_after(self, step: i64) -> dict[str, Any] | None:
        tree = self.after_deep_step(step).tree
        return Exporter(tree).whole(tree.roots[0]) if tree.roots else None

    def fields(self, node: Node) -> dict[str, Any]:
        return Exporter(self._tree).fields(node)
