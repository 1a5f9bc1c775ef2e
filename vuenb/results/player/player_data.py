"""Everything that the player shows of a parse, as JSON. `assets/parse.js` reads it,
with the rows of the steps as its `table`.

Offsets are Python's, in code points, and index the template's `text`.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from vuenb.errors import LimitError
from vuenb.results.player.packing import Json, whole_characters
from vuenb.results.player.step_details import step_details
from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.reprs.template_card import hint
from vuenb.results.warning import TemplateWarning
from vuenb.syntax.nodes import Element, Expression

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.syntax.trace.steps import Token

MAX_STEPS = 2_000_000

# On either side of the step, and more than a screen holds.
_TOKENS_IN_VIEW = 600
_ROWS_IN_VIEW = 80
_LINE_END = re.compile(r"\r\n?|\n")
_HUES = {"text": "grey", "comment": "muted", "skipped": "muted", "lost": "red"}


class Capture(NamedTuple):
    step: int
    node: int
    tag: str
    decoded: str | None  # Its value, if decoding has changed that.
    spans: tuple[int, ...] | None  # In Vue 3, which has no groups: its name, its value, its end.


class TagRow(NamedTuple):
    name: str
    parent: int
    node: int


class FileLine(NamedTuple):
    offset: int
    line: int


def check_size(template: Template) -> None:
    if len(template.trace) > MAX_STEPS:
        raise LimitError(
            f"This parse has {len(template.trace):,} steps, and the player holds {MAX_STEPS:,}. "
            "Take a part of the template, or use trace.to_frame()."
        )


class PlayerData:
    """A node is known by its row in `visits`, and -1 is no node."""

    def __init__(self, template: Template) -> None:
        check_size(template)
        self.places = template.places
        template = self.template = template.unmapped()  # The player shows what the lexer read.
        self.visits, self._dropped = tree_lines.with_dropped(template.tree)
        self._steps = template.steps
        self._has_states = template.in_force.dialect.tokenizer
        self._tags = self._steps.tags
        self._tag_rows = [-1] * len(self._tags)
        self._leaf_rows: dict[int, int] = {}
        for row, visit in enumerate(self.visits):
            node = visit.node
            if not isinstance(node, Element):
                self._leaf_rows[node.step] = row
            elif self._tag_rows[node.source.index] < 0:
                self._tag_rows[node.source.index] = row

    def parse(self, detailed: range | None = None) -> Json:
        """`detailed` are the steps whose details it holds. By default, all."""
        steps = self.template.trace.indices if detailed is None else detailed
        return self._outline() | self.contents() | {"details": step_details(self.template, steps)}

    def contents(self) -> Json:
        """All the nodes, tokens and captures. `glimpse` has only those in view."""
        return {
            "nodes": self._nodes(range(len(self.visits))),
            "tokens": self._tokens(self._steps.tokens()),
            "captures": sorted(self._captures()),
        }

    def glimpse(self, step: int, detailed: range) -> Json:
        """A `parse` that has the colours and labels only of what is in view at the step."""
        every, at = self._steps.tokens(), self._steps.start(step)
        here = bisect_right(every, at, key=attrgetter("end"))
        near = every[max(here - _TOKENS_IN_VIEW, 0) : here + _TOKENS_IN_VIEW]
        rows = [self.row_of(self._tag_index(step)), *map(self._token_row, every[here : here + 1])]
        labelled = {row + offset for row in rows for offset in range(-_ROWS_IN_VIEW, _ROWS_IN_VIEW)}
        return self._outline() | {
            "nodes": self._nodes(labelled),
            "tokens": self._tokens(near),
            "captures": [],
            "captureCount": len(self._steps.attribute_steps()),
            "details": step_details(self.template, detailed),
        }

    def _outline(self) -> Json:
        template = self.template
        origin = template.origin
        return {
            "source": whole_characters(template.source),
            "base": origin.start,
            "fileName": template.path and whole_characters(template.path.name),
            "firstLine": self.line_at(origin.start),
            "fileLines": self.file_lines(origin.start, origin.stop),
            "hasStates": self._has_states,
            "notice": hint(template),
            "sites": [
                {**site._asdict(), "isToken": self._steps.ends_a_token(number)}
                for number, site in enumerate(self._steps.sites)
            ],
            "tags": [
                TagRow(excerpt(tag.name), tag.parent_index, row)
                for tag, row in zip(self._tags, self._tag_rows, strict=True)
            ],
            "dropped": self._dropped,
            "failures": self._steps.failures(),
            "warnings": [
                {
                    **self.warning(warning),
                    "step": problem.step,
                    "node": self.row_of(problem.tag_index),
                }
                for warning, problem in zip(
                    template.warnings, template.tree.recording.problems, strict=True
                )
            ],
        }

    def line_at(self, offset: int) -> int:
        """In the user's file."""
        line, _ = self.places.position(offset)
        return line

    def file_lines(self, start: int, end: int) -> list[FileLine] | None:
        """If the text shown is not the file's own: each offset where the file's line changes."""
        made = self.places.map
        if made is None:
            return None
        breaks = (found.end() for found in _LINE_END.finditer(made.text))
        offsets = sorted(at for at in {*made.piece_offsets(), *breaks} if start < at < end)
        lines = (FileLine(at, self.line_at(at)) for at in [start, *offsets])
        return [next(same) for _, same in groupby(lines, key=attrgetter("line"))]

    def warning(self, warning: TemplateWarning) -> Json:
        """Its span is in the text that is shown, and its line in the user's file."""
        line, column = self.places.position(warning.start)
        return warning._replace(line=line, column=column)._asdict()

    @cached_property
    def rows(self) -> dict[int, int]:
        """By the `id` of a node."""
        return {id(visit.node): row for row, visit in enumerate(self.visits)}

    def row_of(self, tag_index: int) -> int:
        return -1 if tag_index < 0 else self._tag_rows[tag_index]

    def _tag_index(self, step: int) -> int:
        """Of the tag that the step opens, closes or warns of, or -1."""
        problem, tag = self._steps.problem(step), self._steps.tag(step)
        return problem.tag_index if problem else tag.index if tag else -1

    def _nodes(self, labelled: Container[int]) -> list[tuple[object, ...]]:
        return [
            (
                visit.depth,
                (node := visit.node).start,
                node.end,
                node.step,
                tree_lines.label(visit) if row in labelled else None,
            )
            for row, visit in enumerate(self.visits)
        ]

    def _tokens(self, tokens: list[Token]) -> list[tuple[int, int, str, int, int]]:
        """The start, end, hue and node of each, and the step that a click goes to."""
        return [
            (each.start, each.end, self._token_hue(each), self._token_row(each), each.step)
            for each in tokens
            if each.start < each.end
        ]

    def _token_row(self, token: Token) -> int:
        tag = token.tag
        return self._leaf_rows.get(token.step, -1) if tag is None else self._tag_rows[tag.index]

    def _token_hue(self, token: Token) -> str:
        if token.attribute is not None:
            return tree_lines.attribute_hue(token.attribute)
        if token.tag is not None:
            return tree_lines.tag_hue(token.tag)
        row = self._token_row(token)
        is_code = row >= 0 and isinstance(self.visits[row].node, Expression)
        return "green" if is_code else _HUES[token.role]

    def _captures(self) -> Iterator[Capture]:
        found = {
            attribute.match_start: (row, excerpt(tag.name), attribute)
            for tag, row in zip(self._tags, self._tag_rows, strict=True)
            for attribute in tag.attributes
        }
        for attribute in self.template.tree.recording.abandoned:
            found[attribute.match_start] = (-1, "(failed)", attribute)
        for start, step in self._steps.attribute_steps().items():
            row, tag_name, each = found[start]
            is_decoded = each.value != self._steps.source[each.value_start : each.value_end]
            spans = None
            if self._has_states:
                name_end = each.start + len(each.name)
                spans = (each.start, name_end, each.value_start, each.value_end, each.end)
            decoded = excerpt(each.value, 80) if is_decoded else None
            yield Capture(step, row, tag_name, decoded, spans)
