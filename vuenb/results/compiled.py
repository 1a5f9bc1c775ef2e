"""`compile` and its result: a template followed to its render function."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from vuenb.errors import VersionError
from vuenb.figures.choices import suggests_options
from vuenb.results.parse import text_of
from vuenb.results.template import Template
from vuenb.results.vue2_code import Vue2Code
from vuenb.results.vue3_code import Vue3Code
from vuenb.results.warning import TemplateWarning, describe
from vuenb.sources.build_options import as_built
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.options import normalize
from vuenb.syntax.places import Places
from vuenb.syntax.trace.recording import Problem
from vuenb.syntax.vue3.front_end import Vue3Parse

if TYPE_CHECKING:
    import pandas as pd

    from vuenb.figures.choices import Detail, Direction, ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.queries.nodes import Selection
    from vuenb.results.code_listing import CodeSpan
    from vuenb.results.trace import Step


def compile(
    source: str | Template,
    *,
    version: str | float | None = None,
    deindent: bool = True,
    **options: Any,
) -> Compiled:
    """Gives the very render code that Vue generates for the web.

    A `Template` keeps its version and options, and is left unchanged. One that was read from a
    `.vue` file is de-indented and gets its project's whitespace setting, as in its build.
    `deindent=False` leaves both out. In Vue 3, it gets the bindings of the file's scripts.

    >>> compile("<p>{{ a }}</p>").render
    "with(this){return _c('p',[_v(_s(a))])}"
    """
    if isinstance(source, Template):
        built = as_built(source.origin, source.options | normalize(options)) if deindent else {}
        written = source.reparse(version=version, **built, **options)
    else:
        written = Template(text_of(source), version or DEFAULT_VERSION, options)
    return Compiled(written, deindent)


class Compiled:
    """A template's render functions. Make one with `vuenb.compile`.

    `template` is the optimized parse. If it was de-indented it has a text of its own, but the
    positions in `warnings`, `syntax_errors` and `static` are always those in the file.
    """

    def __init__(self, written: Template, deindent: bool) -> None:
        self._written = written
        self._deindent = deindent
        parse = written.parse
        self.made = (
            Vue3Code(written, parse)
            if isinstance(parse, Vue3Parse)
            else Vue2Code(written, deindent)
        )
        self.template = self.made.template

    @property
    def render(self) -> str:
        """The body of Vue 2's render function, to the letter."""
        return self._vue_2("render").render

    @property
    def static_render_fns(self) -> list[str]:
        return self._vue_2("static_render_fns").static_render_fns

    def _vue_2(self, wanted: str) -> Vue2Code:
        if not isinstance(self.made, Vue2Code):
            raise VersionError(f"Vue 3 has no {wanted}: it generates one piece of code. Use .code.")
        return self.made

    def _describe(self, problems: list[Problem]) -> list[TemplateWarning]:
        places = Places(
            self._written.places.lines, self.made.deindented or self._written.origin.map
        )
        return [describe(problem, places) for problem in problems]

    @property
    def root(self) -> Element | None:
        """The root of the optimized tree."""
        return self.template.root

    def to_dict(self) -> dict[str, Any] | None:
        """Vue's AST as `optimize` leaves it."""
        return self.template.to_dict()

    @property
    def warnings(self) -> list[TemplateWarning]:
        """The parser's, then the generator's."""
        return self._describe(self.template.parse.problems() + self.made.problems)

    @cached_property
    def syntax_errors(self) -> list[TemplateWarning]:
        """Broken JavaScript in bindings, listeners, v-for, slot scopes and interpolations."""
        return self._describe(self.made.broken_code())

    @cached_property
    def static(self) -> pd.DataFrame:
        """For each element: whether it is static and why not; in Vue 3, what an update compares."""
        return self.made.static()

    @property
    def code(self) -> str:
        """Vue 3's code to the letter, or all of Vue 2's functions, indented."""
        return self.made.code

    @property
    def preamble(self) -> str:
        """The imports and hoisted constants that Vue 3 keeps apart from `inline` code, or ""."""
        return self.made.preamble if isinstance(self.made, Vue3Code) else ""

    @property
    def whole_code(self) -> str:
        """`preamble`, then `code`: what the views show."""
        return self.preamble + self.code

    @property
    def code_spans(self) -> list[CodeSpan]:
        """Each node's stretch of `code`. A root that Vue 2 hoists has its `_m(…)` too."""
        return self.made.listing.spans

    def code_of(self, node: Node) -> str | None:
        """The code for a node of `template`, or of the template that was compiled."""
        by_node, by_place = self._span_index
        span = by_node.get(node) or by_place.get(_place(node, int))
        return None if span is None else self.code[span.start : span.end]

    @cached_property
    def _span_index(self) -> tuple[dict[Node, CodeSpan], dict[object, CodeSpan]]:
        """Each node's widest span, which for a hoisted root is its function."""
        spans = sorted(self.code_spans, key=lambda span: span.end - span.start)
        by_node = {span.node: span for span in spans}
        return by_node, {_place(node, self.made.in_file): span for node, span in by_node.items()}

    @suggests_options
    def graph(
        self,
        *,
        detail: Detail = "attributes",
        direction: Direction = "auto",
        depth: int | None = None,
        subtree: Selection | None = None,
        highlight: Selection | None = None,
        at: Step | int | None = None,
        spaces: bool | None = None,
        max_nodes: int | None = 300,
        theme: ThemeName = "light",
    ) -> Figure:
        """Vue 2's optimized tree or Vue 3's transformed one. See `Template.graph` for options."""
        from vuenb.figures.tree_figure import View
        from vuenb.results.drawings import compiled_figure

        view = View(detail, direction, depth, spaces, max_nodes, theme)
        return compiled_figure(self, view, subtree, highlight, at)

    def __reduce__(self) -> tuple[Any, ...]:
        return Compiled, (self._written, self._deindent)

    def __repr__(self) -> str:
        from vuenb.results.reprs.compiled_card import compiled_text

        return compiled_text(self)

    def _repr_html_(self) -> str:
        from vuenb.results.reprs.compiled_card import compiled_html

        return compiled_html(self)


def _place(node: Node, in_file: Callable[[int], int]) -> object:
    """What a node has in common with its twin in another parse of the same file."""
    if isinstance(node, Element):
        # A made-up <template> or a copy of an <input> starts where its original does.
        return in_file(node.start), node.tag, node.value_of("type")
    return in_file(node.end)  # Its start may be in an indent that was stripped.
