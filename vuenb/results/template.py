"""`Template`: one parse, and every view of it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from vuenb.figures.choices import suggests_options
from vuenb.results.trace import Trace, part_of, step_of
from vuenb.results.warning import TemplateWarning, describe
from vuenb.sources.source import Source
from vuenb.syntax import front_ends
from vuenb.syntax.lines import Lines
from vuenb.syntax.options import dialect_of, normalize, resolve, without_functions
from vuenb.syntax.places import Places
from vuenb.syntax.walking import Visit, walk

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    import pandas as pd

    from vuenb.figures.choices import Detail, Direction, Grain, ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.queries.nodes import Selection
    from vuenb.results.explain.surprises import Surprise
    from vuenb.results.step_frames import Frames
    from vuenb.results.trace import Step
    from vuenb.syntax.nodes import Element, Node
    from vuenb.syntax.options import Options
    from vuenb.syntax.trace.steps import Steps
    from vuenb.syntax.tree import Tree


class Template:
    """A parsed template. Make one with `vuenb.parse` or `vuenb.read`."""

    def __init__(self, origin: Source | str, version: str | float, options: dict[str, Any]) -> None:
        self._origin = origin
        self._given = given = normalize(options) if options else options
        if isinstance(origin, str):
            self.parse = front_ends.parse_text(origin, version, given)
            return
        read = origin.unmapped()
        in_force = resolve(dialect_of(version), given)
        self.parse = front_ends.parse(read.text, read.start, read.stop, in_force)
        if origin.map is not None:
            self.tree.place_in_file(origin.map)

    @cached_property
    def origin(self) -> Source:
        """For a plain string it is made only now, since that costs a tenth of a small parse."""
        origin = self._origin
        return Source(origin, 0, len(origin)) if isinstance(origin, str) else origin

    @property
    def is_plain_text(self) -> bool:
        """Whether it was given as a string, and so has no file, loader or script."""
        return isinstance(self._origin, str)

    @property
    def in_force(self) -> Options:
        """Every option's value, with the version's defaults."""
        return self.parse.options

    @property
    def tree(self) -> Tree:
        return self.parse.tree()

    @property
    def text(self) -> str:
        """What every `start` and `end` indexes: for a file, the whole file."""
        return self.origin.text

    @property
    def source(self) -> str:
        """The template itself, as Vue gets it: for Pug, the HTML."""
        parsed = self.origin.unmapped()
        return parsed.text[parsed.start : parsed.stop]

    @property
    def path(self) -> Path | None:
        """The file that `text` is from."""
        return self.origin.path

    @property
    def version(self) -> str:
        return self.in_force.dialect.version

    @property
    def options(self) -> dict[str, Any]:
        """The options that were given, by their snake_case names."""
        return {name: value for name, value in self._given.items() if value is not None}

    @property
    def root(self) -> Element | None:
        """The root element; in Vue 3, the first."""
        return self.parse.root()

    @property
    def roots(self) -> list[Node]:
        """The tree's top-level nodes. Vue 2 keeps at most one."""
        return list(self.tree.roots)

    @property
    def trace(self) -> Trace:
        """Each regex attempt, `advance()` and hook call; in Vue 3, each state and callback."""
        return Trace(self)

    @property
    def warnings(self) -> list[TemplateWarning]:
        """The parser's warnings, in the order that Vue gives them."""
        problems = self.parse.problems()
        return [describe(problem, self.places) for problem in problems] if problems else []

    @cached_property
    def surprises(self) -> pd.DataFrame:
        """What was lost, moved or made up, with cause and remedy. Empty for a plain template."""
        from vuenb.results.surprise_table import surprise_table

        return surprise_table(self.found_surprises, self.places)

    @cached_property
    def found_surprises(self) -> list[Surprise]:
        """What is behind `surprises`, without pandas."""
        from vuenb.results.explain.surprises import find_surprises

        return find_surprises(self.parse, self.steps)

    def in_browser(self) -> Template:
        """The template that Vue would get, had a browser read this one in a page first."""
        from vuenb.sources.extract.in_browser import in_browser

        return Template(in_browser(self.origin), self.version, self._given)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, both from 1, of an offset into `text`."""
        return self.places.lines.position(offset)

    def parent(self, node: Node) -> Element | None:
        return self.tree.parent(node)

    def walk(self) -> list[Visit]:
        """Every node of the tree, v-else branches and scoped slots too, depth first."""
        return walk(self.tree.roots)

    def reparse(self, *, version: str | float | None = None, **options: Any) -> Template:
        """The same text with these options changed. None puts an option back to its default."""
        return Template(self.origin, version or self.version, self._given | normalize(options))

    def to_dict(self, *, at: Step | int | None = None) -> dict[str, Any] | None:
        """The AST in Vue's own shape, without `parent` links. Vue 2 has None for no element.

        at: a step of `trace` or `trace.deep`, or an index into `trace`. The AST as it stands then.
        """
        if at is None:
            return self.parse.to_dict()
        step, steps = step_of(self, at), self.parse.deep_steps()
        return self.parse.to_dict_after(step.index if step.is_deep else steps.over(step.index))

    @cached_property
    def elements(self) -> pd.DataFrame:
        """A row for each element that is written, in source order."""
        return self._table("elements")

    @cached_property
    def attributes(self) -> pd.DataFrame:
        """A row for each attribute, with its name taken apart."""
        return self._table("attributes")

    @cached_property
    def captures(self) -> pd.DataFrame:
        """A row for each match of an attribute pattern, with its five groups."""
        return self._table("captures")

    @cached_property
    def expressions(self) -> pd.DataFrame:
        """A row for each interpolation and directive value, with its filters."""
        return self._table("expressions")

    @cached_property
    def text_nodes(self) -> pd.DataFrame:
        """A row for each text that is not blank, with and without its interpolations."""
        from vuenb.tables.text_nodes import text_frame, text_nodes

        return text_frame(list(text_nodes(self.parse.markup(), self.in_force, self.places)))

    def select(self, selector: str) -> pd.DataFrame:
        """The rows of `elements` that match a CSS selector, such as "li:not([key]) > a".

        `[prop]` also finds `:prop` and `v-bind:prop`, and `el-input` finds `<ElInput>`.
        """
        from vuenb.queries.matcher import matching
        from vuenb.queries.outline import outline_of

        return self._table("elements").iloc[matching(selector, outline_of(self.parse.markup()))]

    def _table(self, name: str) -> pd.DataFrame:
        from vuenb.tables.frames import table

        return table(self.parse, name, self.places)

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
        """The tree, drawn, with its v-else branches and scoped slots.

        detail: "tags", "attributes", or Vue's own "fields".
        direction: "down", "right" or "outline". "auto" is down if that fits a page.
        depth: how many levels to draw beneath the root.
        subtree: a CSS selector or nodes. Draws only those, with what is inside them.
        highlight: a CSS selector, such as "li[v-for], [@click]", or nodes.
        at: a step of `trace` or `trace.deep`, or an index into `trace`. Draws the tree after it.
        spaces: whether to draw text nodes that are one space. By default, in small trees.
        max_nodes: the rest is folded and counted. None draws everything.
        theme: "light", "dark", "print" or "auto".
        """
        from vuenb.figures.tree_figure import View
        from vuenb.results.drawings import tree_figure

        view = View(detail, direction, depth, spaces, max_nodes, theme)
        return tree_figure(self, view, subtree, highlight, at)

    @suggests_options
    def frames(
        self,
        *,
        grain: Grain | None = None,
        steps: Trace | range | slice | None = None,
        detail: Detail = "attributes",
        spaces: bool | None = None,
        theme: ThemeName = "light",
    ) -> Frames:
        """The parse as figures of one size: the source, the stack, the tree and a sentence.

        grain: what a frame stops at: "tokens" (the default), "matches" or "attempts", as in the
            player, or "builder" for the tokens and the tree builder's steps.
        steps: a range of the steps of `trace`, or a part of `trace` or `trace.deep`.
        detail: "tags" or "attributes".
        spaces: whether to draw blank text nodes. By default, in small trees.
        theme: "light", "dark", "print" or "auto".
        """
        part = part_of(self, steps)
        return part.frames(grain=grain, detail=detail, spaces=spaces, theme=theme)

    @cached_property
    def places(self) -> Places:
        """From offsets in `tree.text`, which the lexer read, to those in `text`."""
        return Places(Lines(self.text), self.origin.map)

    def unmapped(self) -> Template:
        """The same parse, with positions in the text that the lexer read."""
        if self.origin.map is None:
            return self
        return Template(self.origin.unmapped(), self.version, self._given)

    @cached_property
    def steps(self) -> Steps:
        """The reader behind `trace`."""
        return self.parse.steps()

    @cached_property
    def sentence(self) -> Callable[[int], str]:
        """Explains the step of that index."""
        from vuenb.results.explain.sentences import narrator

        return narrator(self.tree, self.steps)

    def __reduce__(self) -> tuple[Any, ...]:
        # It is parsed again on loading.
        tags = self.tree.dialect.html_tags.union(tag.name for tag in self.tree.recording.tags)
        return Template, (self.origin, self.version, without_functions(self._given, tags))

    def __repr__(self) -> str:
        from vuenb.results.reprs.template_card import template_text

        return template_text(self)

    def _repr_html_(self) -> str:
        from vuenb.results.reprs.template_card import template_html

        return template_html(self)
