"""`Trace` and `Step`: views of a parse's packed recording."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, overload

from vuenb.figures.choices import suggests_options
from vuenb.syntax.trace.variables import spelled_out

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    import pandas as pd

    from vuenb.figures.choices import Detail, Grain, ThemeName
    from vuenb.figures.figure import Figure
    from vuenb.results.step_frames import Frames
    from vuenb.results.template import Template
    from vuenb.syntax.markup import Tag
    from vuenb.syntax.nodes import Node
    from vuenb.syntax.trace.deep_steps import DeepSteps
    from vuenb.syntax.trace.journal import Act
    from vuenb.syntax.trace.sites import Site
    from vuenb.syntax.trace.steps import Steps

_FIELDS_BY_KIND = {
    "regex": ("name", "start", "end", "groups"),
    "advance": ("start", "end"),
    "start": ("name", "attrs", "unary"),
    "end": ("name",),
    "chars": ("text",),
    "comment": ("text",),
    "warn": ("name",),
    "state": ("name", "start"),
    "callback": ("name", "start", "end"),
    "pass": ("name", "node", "changes"),
    "tree": ("name", "node"),
}


class Step:
    """One thing that the parser did. A field that its kind lacks is None."""

    __slots__ = ("_steps", "index", "is_deep", "template")

    def __init__(self, template: Template, index: int, is_deep: bool = False) -> None:
        self.template = template
        self.index = index
        self.is_deep = is_deep  # Whether `index` counts in `trace.deep`.
        self._steps = _reader(template, is_deep)

    @property
    def _deep(self) -> DeepSteps:
        return self.template.parse.deep_steps()

    @property
    def _act(self) -> Act | None:
        return self._deep.act(self.index) if self.is_deep else None

    @property
    def _plain_index(self) -> int:
        return self._deep.to_plain(self.index) if self.is_deep else self.index

    @property
    def _deep_index(self) -> int:
        return self.index if self.is_deep else self._deep.from_plain(self.index)

    @property
    def inside(self) -> Trace:
        """What the tree builder does in this hook call or callback, as a part of `trace.deep`."""
        return Trace(self.template, self._deep.inside(self._deep_index), is_deep=True)

    @property
    def outer(self) -> Step | None:
        """The hook call or callback of `trace` that it is inside."""
        index = self._deep.outer(self._deep_index)
        return None if index < 0 else Step(self.template, index)

    @property
    def node(self) -> Node | None:
        """What the tree builder or a transform is working on, as it is in the finished tree."""
        node = self._act and self._act.node
        if node is not None and self.template.origin.map is not None:
            node.place_in_file(self.template.origin.map)  # One that was dropped is not yet.
        return node

    @property
    def changes(self) -> dict[str, Any] | None:
        """The keys of Vue's AST that a pass set, with their values."""
        return self._deep.changes(self.index) if self.is_deep else None

    @property
    def locals(self) -> dict[str, Any]:
        """Vue's variables that are live at this step, by Vue's names.

        They are as a debugger would show them: a hook or a callback has not run yet.
        """
        live: dict[str, Any] = spelled_out(
            self._deep.variables(self._deep_index), self._steps.source
        )
        return live

    @property
    def subject(self) -> str | None:
        """The string that a pattern was tried on. For the lexer, that is the unread input."""
        if self.kind != "regex":
            return None
        match, tree = self._act and self._act.match, self.template.tree
        return match.subject if match else tree.text[self._steps.start(self.index) : tree.stop]

    @property
    def site(self) -> Site:
        """The place in Vue's code where it happened."""
        return self._steps.site(self.index)

    @property
    def kind(self) -> str:
        """regex, advance, start, end, chars, comment or warn; in Vue 3, state, callback or warn.

        The deep trace also has pass and tree.
        """
        return self.site.kind

    @property
    def function(self) -> str:
        """The function of Vue's that it happened in."""
        return self.site.function

    @property
    def branch(self) -> str:
        """The kind of markup that was being read."""
        return self.site.branch

    @property
    def name(self) -> str | None:
        """That of the pattern, tag, state, callback, pass or deed, or the warning's code."""
        return self._steps.name(self.index)

    @property
    def tag(self) -> Tag | None:
        """The start tag of the element that it opens or closes."""
        return self._steps.tag(self.index)

    @property
    def start(self) -> int:
        return self.template.places.start(self._steps.start(self.index))

    @property
    def end(self) -> int | None:
        """None for a pattern that did not match."""
        end = self._steps.end(self.index)
        return (
            None if end < 0 else self.template.places.span(self._steps.start(self.index), end).end
        )

    @property
    def matched(self) -> bool | None:
        return self.end is not None if self.kind == "regex" else None

    @property
    def pattern(self) -> str | None:
        """The regex as JavaScript spells it."""
        return self._steps.pattern(self.index)

    @property
    def group_spans(self) -> list[tuple[int, int] | None] | None:
        """The start and end of each capture group."""
        spans, places = self._group_spans(), self.template.places
        return spans and [span and places.span(*span)[:] for span in spans]

    def _group_spans(self) -> list[tuple[int, int] | None] | None:
        return self._steps.group_spans(self.index) if self.matched else None

    @property
    def groups(self) -> tuple[str | None, ...] | None:
        """What each group captured; None for a group that took no part."""
        spans, text = self._group_spans(), self.template.tree.text
        match = self._act and self._act.match
        if match and spans is not None:
            spans, text = match.groups, match.subject
        return None if spans is None else tuple(s and text[s[0] : s[1]] for s in spans)

    @property
    def attrs(self) -> list[tuple[str, str]] | None:
        tag = self.tag if self.kind == "start" else None
        return tag and [(attribute.name, attribute.value) for attribute in tag.attributes]

    @property
    def unary(self) -> bool | None:
        tag = self.tag if self.kind == "start" else None
        return tag and tag.unary

    @property
    def text(self) -> str | None:
        """What a hook or callback got, a pattern matched, or `advance()` or a state consumed."""
        return self._steps.text(self.index)

    @property
    def cursor(self) -> int:
        """Where the unread input starts, once this step is done."""
        return self.template.places.start(self._steps.cursor(self.index))

    @property
    def stack(self) -> tuple[str, ...]:
        """The open tags once this step is done, outermost first."""
        return tuple(tag.name for tag in self._steps.stack(self.index))

    @property
    def line(self) -> int:
        return self.template.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.template.position(self.start)[1]

    @property
    def explanation(self) -> str:
        """One sentence on what happened and why."""
        from vuenb.results.explain.sentences import act_sentence

        sentence = act_sentence(self._deep, self.index) if self.is_deep else None
        return sentence or self.template.sentence(self._plain_index)

    @suggests_options
    def graph(self, *, context: int = 12, theme: ThemeName = "light") -> Figure:
        """This regex attempt, drawn: the text, with each capture group bracketed and named.

        In Vue 3, the state that this step is in, with the way in and the ways out.

        For a pass or a step of the tree, the node's fields before and after it.

        context: how many characters to show on either side of the match.
        theme: "light", "dark", "print" or "auto".
        """
        from vuenb.results.act_drawings import act_figure
        from vuenb.results.drawings import match_figure

        if self._act is not None:
            return act_figure(self, self._act, context=context, theme=theme)
        return match_figure(Step(self.template, self._plain_index), context=context, theme=theme)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return self._steps is other._steps and self.index == other.index

    def __hash__(self) -> int:
        return hash((self.template, self.index))

    def __reduce__(self) -> tuple[Any, ...]:
        return Step, (self.template, self.index, self.is_deep)

    def __repr__(self) -> str:
        from vuenb.results.explain.act_words import outlined

        values = {name: getattr(self, name) for name in _FIELDS_BY_KIND[self.kind]}
        if "changes" in values:
            values["changes"] = outlined(values["changes"])
        fields = (f"{name}={value!r}" for name, value in values.items())
        return f"Step({self.index}, {self.kind}, {', '.join(fields)})"

    def _repr_html_(self) -> str:
        from vuenb.results.reprs.template_card import step_html

        return step_html(self)


class Trace(Sequence[Step]):
    """The steps of a parse, in order. A slice of it is a `Trace` too."""

    __slots__ = ("indices", "is_deep", "template")

    def __init__(
        self, template: Template, indices: range | None = None, is_deep: bool = False
    ) -> None:
        self.template = template
        self.is_deep = is_deep
        if indices is None:
            indices = range(self.reader.count if is_deep else template.parse.step_count())
        self.indices = indices

    @property
    def reader(self) -> Steps:
        """What `indices` index."""
        return _reader(self.template, self.is_deep)

    @property
    def deep(self) -> Trace:
        """These steps, each followed by what the tree builder does in it. They count anew."""
        if self.is_deep:
            return self
        if self.indices.step != 1:
            raise ValueError("deep takes steps that follow each other. Slice it afterwards.")
        steps, start = self.template.parse.deep_steps(), self.indices.start
        stop = max(start, self.indices.stop)
        return Trace(self.template, range(steps.from_plain(start), steps.from_plain(stop)), True)

    @property
    def shallow(self) -> Trace:
        """The stretch of `Template.trace` in which these steps happen."""
        if not self.is_deep:
            return self
        if not self.indices:
            return Trace(self.template, range(0))
        ends = map(self.template.parse.deep_steps().to_plain, (self.indices[0], self.indices[-1]))
        first, last = sorted(ends)
        return Trace(self.template, range(first, last + 1))

    def __len__(self) -> int:
        return len(self.indices)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Trace: ...
    def __getitem__(self, index: int | slice) -> Step | Trace:
        if isinstance(index, slice):
            return Trace(self.template, self.indices[index], self.is_deep)
        if not hasattr(index, "__index__"):
            raise TypeError(
                f"A trace takes a step's index or a slice, not {index!r}. "
                "For columns use to_frame(), and to search use where()."
            )
        if not -len(self) <= index < len(self):
            raise IndexError(f"There is no step {index}: the trace has {len(self)}.")
        return Step(self.template, self.indices[index], self.is_deep)

    def __iter__(self) -> Iterator[Step]:
        return (Step(self.template, index, self.is_deep) for index in self.indices)

    def where(self, **fields: object) -> list[Step]:
        """The steps whose fields have these values: `where(name="attribute", matched=True)`."""
        return [s for s in self if all(getattr(s, name) == value for name, value in fields.items())]

    def to_frame(self) -> pd.DataFrame:
        """A row for each step."""
        from vuenb.results.trace_frame import trace_frame

        return trace_frame(self)

    @suggests_options
    def graph(
        self,
        *,
        width: int = 880,
        max_pieces: int | None = 120,
        at: Step | int | None = None,
        theme: ThemeName = "light",
    ) -> Figure:
        """The source cut into the pieces that each `advance()` consumed, over the stack.

        In Vue 3, each piece is a run in one state.

        For a part of it, slice the trace first: `t.trace[20:60].graph()`.

        width: in pixels, at which a row of pieces wraps.
        max_pieces: the rest is left out and counted. None draws everything.
        at: a step, or an index into the whole trace. Its piece is lit, and later ones are faded.
        theme: "light", "dark", "print" or "auto".
        """
        from vuenb.results.drawings import trace_figure

        return trace_figure(self.shallow, width=width, max_pieces=max_pieces, theme=theme, at=at)

    @suggests_options
    def frames(
        self,
        *,
        grain: Grain | None = None,
        detail: Detail = "attributes",
        spaces: bool | None = None,
        theme: ThemeName = "light",
    ) -> Frames:
        """These steps as figures with one layout. See `Template.frames`.

        grain: by default "tokens", or for a deep trace "builder".
        """
        from vuenb.results.step_frames import frames_of

        return frames_of(self, grain, detail, spaces, theme)

    def save(
        self,
        path: str | PathLike[str],
        *,
        tab: str = "tree",
        grain: str = "matches",
        theme: str = "auto",
    ) -> Path:
        """Writes the stepping player as one HTML file that needs no kernel and no network.

        tab: the one it opens on: "tree", "captures", "trace", "json", "warnings", "render" or
            "flow".
        grain: what a step stops at: "tokens", "matches", "attempts" or "builder". In Vue 3 the
            middle two are "callbacks" and "states".
        theme: "light" or "dark". "auto" follows the page around it, or else the reader's setting.
        """
        from vuenb.results.player.saved_page import save_player

        return save_player(self.shallow, path, tab=tab, grain=grain, theme=theme)

    def __reduce__(self) -> tuple[Any, ...]:
        return Trace, (self.template, self.indices, self.is_deep)

    def __repr__(self) -> str:
        from vuenb.results.reprs.template_card import trace_text

        return trace_text(self)

    def _repr_html_(self) -> str:
        from vuenb.results.reprs.template_card import trace_html

        return trace_html(self)


def step_of(template: Template, at: Step | int) -> Step:
    """What an `at` argument stands for."""
    if isinstance(at, Step):
        _check_same_parse("at", template, at.template)
        return Step(template, at.index, at.is_deep)
    if not hasattr(at, "__index__"):
        raise TypeError(f"at takes a step of the trace or its index, not {at!r}.")
    return template.trace[at]


def part_of(template: Template, steps: Trace | range | slice | None) -> Trace:
    """What a `steps` argument stands for."""
    if isinstance(steps, Trace):
        _check_same_parse("steps", template, steps.template)
        return Trace(template, steps.indices, steps.is_deep)
    if isinstance(steps, range):
        steps = slice(steps.start, steps.stop, steps.step)
    if not isinstance(steps, slice | None):
        raise TypeError(f"steps takes a range, such as range(20, 60), not {steps!r}.")
    return template.trace[steps or slice(None)]


def _check_same_parse(option: str, template: Template, other: Template) -> None:
    if (other.origin, other.tree.options) != (template.origin, template.tree.options):
        raise ValueError(f"{option} was given a step from the trace of another parse.")


def _reader(template: Template, is_deep: bool) -> Steps:
    return template.parse.deep_steps() if is_deep else template.steps
