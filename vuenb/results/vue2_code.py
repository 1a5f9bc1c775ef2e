"""The render functions of Vue 2, and where each node is in them."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from vuenb.results.template import Template
from vuenb.syntax.limits import room_to_recurse
from vuenb.syntax.source_map import SourceMap
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue2.generating.generator import Generator
from vuenb.syntax.vue2.generating.indentation import deindented
from vuenb.syntax.vue2.generating.optimizer import optimize

if TYPE_CHECKING:
    import pandas as pd

    from vuenb.results.code_listing import Listing


class Vue2Code:
    """The optimizer writes into `template`'s tree, so that is a parse of its own."""

    def __init__(self, written: Template, deindent: bool) -> None:
        self._written = self.template = written
        self.deindented: SourceMap | None = None
        if deindent and not written.is_plain_text and written.origin.is_block:
            self.deindented = deindented(written.text, written.origin.start, written.origin.stop)
            self.template = Template(self.deindented.text, written.version, written.options)
        tree = self._tree = self.template.tree
        if tree.options.optimize:
            with room_to_recurse(tree.recording.depth):
                optimize(tree)
        self.problems: list[Problem] = []
        generator = self._generate(self.problems, with_spans=False)
        self.render: str = generator.render.text()
        self.static_render_fns: list[str] = [fn.text() for fn in generator.static_render_fns]

    def _generate(self, problems: list[Problem], *, with_spans: bool) -> Generator:
        generator = Generator(self._tree, problems, with_spans=with_spans)
        with room_to_recurse(self._tree.recording.depth):
            generator.run(self._tree.root)
        return generator

    def in_file(self, offset: int) -> int:
        return offset if self.deindented is None else self.deindented.start_of(offset)

    @property
    def code(self) -> str:
        return self.listing.code

    @cached_property
    def listing(self) -> Listing:
        from vuenb.results.code_listing import listing

        generator = self._generate([], with_spans=True)
        return listing(generator.render, generator.static_render_fns)

    def broken_code(self) -> list[Problem]:
        from vuenb.scripts.syntax_errors_2 import broken_code

        return broken_code(self._tree)

    def static(self) -> pd.DataFrame:
        from vuenb.tables.static import static_table

        return static_table(self._tree, self.in_file, self._written.places.lines)
