"""The render code of Vue 3, and where each node is in it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from vuenb.results.file_bindings import with_bindings
from vuenb.results.template import Template
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3 import compiler
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.syntax.vue3.messages import placed
from vuenb.syntax.vue3.settings import Settings

if TYPE_CHECKING:
    import pandas as pd

    from vuenb.results.code_listing import Listing


class Vue3Code:
    """Its transforms make a tree of their own, and its loader does not de-indent."""

    def __init__(self, template: Template, parse: Vue3Parse) -> None:
        self.template = template
        self.deindented = None
        self.parse = parse
        self._settings = parse.ast.settings
        if not (template.is_plain_text or self._settings.is_browser) and template.path is not None:
            self._settings = Settings(with_bindings(template), template.path.name)
        output = compiler.compile(parse.ast, self._settings)
        self.preamble: str = output.preamble
        self.code: str = output.code
        self.problems = placed(output.problems, parse.start, parse.start + len(parse.ast.text))

    @cached_property
    def output(self) -> compiler.Output:
        """Made again for the views, so that a plain compile frees its trees at once."""
        return compiler.compile(self.parse.ast, self._settings, with_spans=True)

    def in_file(self, offset: int) -> int:
        return offset

    @cached_property
    def listing(self) -> Listing:
        from vuenb.results.code_listing import Listing
        from vuenb.results.vue3_spans import code_spans

        return Listing(self.code, code_spans(self.parse, self.output))

    def broken_code(self) -> list[Problem]:
        from vuenb.scripts.syntax_errors_3 import broken_code

        return broken_code(self.parse, self.problems)

    def static(self) -> pd.DataFrame:
        from vuenb.tables.updates import updates_table

        elements, lines = self.template.tree.elements, self.template.places.lines
        return updates_table(self.output.nodes, elements, self._settings.hoist_static, lines)
