"""A template as Vue 3 parses it."""

from typing import Any, Final, final

from mypy_extensions import i64

from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.markup import Markup
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.options import Options
from vuenb.syntax.parse import Parse, Unfinished
from vuenb.syntax.trace.deep_steps import DeepSteps
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.trace.steps import Steps
from vuenb.syntax.trace.tokenizer_steps import TokenizerSteps
from vuenb.syntax.tree import Tree
from vuenb.syntax.vue3 import export, tokenizer
from vuenb.syntax.vue3.messages import placed
from vuenb.syntax.vue3.node_view import NodeView
from vuenb.syntax.vue3.parse_recorder import ParseRecorder
from vuenb.syntax.vue3.settings import settings_of
from vuenb.syntax.vue3.transform_recorder import TransformRecorder
from vuenb.syntax.vue3.written import markup_of


@final
class Vue3Parse(Parse):
    """`ast` is the whole parse, with offsets from `start`. The rest are views of it."""

    def __init__(self, text: str, start: i64, stop: i64, options: Options) -> None:
        super().__init__(options)
        self.start: Final = start
        self._is_block: Final = stop < len(text) and text.startswith("</", stop)
        self.ast: Final = tokenizer.parse(
            text[start:stop], settings_of(options), is_block=self._is_block
        )
        placed(self.ast.recording.problems, start, stop)
        self._view: Final = NodeView(self.ast, text, start, options)
        self._deep: DeepSteps | None = None
        self._root: Element | None = None
        self._exporter: export.Exporter | None = None

    def tree(self) -> Tree:
        return self._view.tree(self.root())

    def root(self) -> Element | None:
        if self._root is None:
            self._root = self._view.first_element()
        return self._root

    def problems(self) -> list[Problem]:
        return self.ast.recording.problems

    def markup(self) -> Markup:
        return markup_of(self.ast, self._view.text, self.start, self.options.dialect)

    def step_count(self) -> i64:
        return self.ast.recording.step_count()

    def steps(self) -> Steps:
        return TokenizerSteps(self.tree())

    def deep_steps(self) -> DeepSteps:
        if self._deep is None:
            tree = self.tree()
            recorder = ParseRecorder(self.ast, tree)
            with CollectorPause():
                recorder.run(self._is_block)
                TransformRecorder(self.ast, self.start, recorder.journal, recorder.twins).run()
                self._deep = DeepSteps(tree, self.steps(), recorder.journal)
        return self._deep

    def after_deep_step(self, step: i64) -> Unfinished:
        recorder = self._parsed_until(step)
        view = NodeView(recorder.tree_so_far(), self._view.text, self.start, self.options)
        tree = view.tree(view.first_element())
        return Unfinished(tree, [tree.elements[e.index] for e in reversed(recorder.open_elements)])

    def to_dict_after(self, step: i64) -> dict[str, Any] | None:
        return export.to_dict(self._parsed_until(step).tree_so_far())

    def _parsed_until(self, step: i64) -> ParseRecorder:
        edit = self.deep_steps().last_edit(step)
        recorder = ParseRecorder(self.ast, self.tree(), edit)
        if edit >= 0:
            with CollectorPause():
                recorder.run(self._is_block)
        return recorder

    def to_dict(self) -> dict[str, Any] | None:
        return export.to_dict(self.ast)

    def fields(self, node: Node) -> dict[str, Any]:
        if self._exporter is None:
            self._exporter = export.Exporter(self.ast.text)
        return self._exporter.fields(self._view.origin_of(node))
