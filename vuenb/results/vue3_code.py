"""The render code of Vue 3, and where each node is in it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from vuenb.results.template import Template
from vuenb.syntax.vue3 import compiler
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.messages import placed
from vuenb.syntax.vue3.settings import Settings
from vuenb.syntax.vue3.transformed import Node

if TYPE_CHECKING:
    import pandas as pd

    from vuenb.results.code_listing import Listing


class Vue3Code:
    """Its transforms make a tree of their own, and its loader does not de-indent."""

    def __init__(self, template: Template, parse: Vue3Parse) -> None:
        self.template = template
        self.deindented = None
        self._parse = parse
        self._settings = parse.ast.settings
        if template.path is not None:
            self._settings = Settings(template.in_force, template.path.name)
        self.output = compiler.compile(parse.ast, self._settings)
        self.code: str = self.output.code
        self.problems = placed(self.output.problems, parse.start, parse.start + len(parse.ast.text))

    def in_file(self, offset: int) -> int:
        return offset

    @cached_property
    def listing(self) -> Listing:
        from vuenb.results.code_listing import CodeSpan, Listing

        nodes = {
            visit.node.tree_start - self._parse.start: visit.node for visit in self.template.walk()
        }
        found = compiler.compile(self._parse.ast, self._settings, with_spans=True).spans or []
        spans = {
            CodeSpan(nodes[origin.start], start, end)
            for start, end, origin in found
            if isinstance(origin, Node) and origin.start in nodes
        }
        return Listing(self.code, sorted(spans, key=lambda span: (span.start, -span.end)))

    def static(self) -> pd.DataFrame:
        raise NotImplementedError
