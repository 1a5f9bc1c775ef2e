"""Everything that the player shows of a parse, as JSON. `assets/parse.js` reads it.

Offsets are Python's, in code points, and index the template's `text`.
"""

from __future__ import annotations

import json
import re
from array import array
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import count, groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from vuenb.errors import LimitError
from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.reprs.template_card import hint
from vuenb.results.warning import TemplateWarning
from vuenb.syntax.nodes import Element, Expression
from vuenb.syntax.vue2.patterns import GROUP_NAMES

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.syntax.markup import Tag
    from vuenb.syntax.trace.steps import Token

Json = dict[str, Any]

MAX_STEPS = 2_000_000

_LINE_END = re.compile(r"\r\n?|\n")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PATTERN_TOKEN = re.compile(
    r"(?P<ranges>(?:\\u\w{4}-?){4,})|\\.|(?P<opens>\((?!\?))|(?P<plain>\()|.", re.DOTALL
)
_HUES = {"text": "grey", "comment": "muted", "skipped": "muted", "lost": "red"}
_MOST_ARGUMENTS = 12


def check_size(template: Template) -> None:
    if len(template.trace) > MAX_STEPS:
        raise LimitError(
            f"This parse has {len(template.trace):,} steps, and the player holds {MAX_STEPS:,}. "
            "Take a part of the template, or use trace.to_frame()."
        )


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def whole_characters(text: str) -> str:
    """Lone surrogates cannot be sent, and two in a row would be one character to JavaScript."""
    return _SURROGATE.sub("\ufffd", text)


class PlayerData:
    """A node is known by its row in `visits`, and -1 is no node."""

    def __init__(self, template: Template) -> None:
        check_size(template)
        self.places = template.places
        template = self.template = template.unmapped()  # The player shows what the lexer read.
        self.visits, self._dropped = tree_lines.with_dropped(template.tree)
        self._steps = template.steps
        self._tags = self._steps.tags
        self._tag_rows = [-1] * len(self._tags)
        self._leaf_rows: dict[int, int] = {}
        for row, visit in enumerate(self.visits):
            node = visit.node
            if not isinstance(node, Element):
                self._leaf_rows[node.step] = row
            elif self._tag_rows[node.source.index] < 0:
                self._tag_rows[node.source.index] = row

    def parse(self) -> Json:
        template = self.template
        origin = template.origin
        return {
            "source": whole_characters(template.source),
            "base": origin.start,
            "fileName": template.path and whole_characters(template.path.name),
            "firstLine": self.places.position(origin.start)[0],
            "fileLines": self.file_lines(origin.start, origin.stop),
            "notice": hint(template),
            "sites": [
                {**site._asdict(), "isToken": self._steps.ends_a_token(number)}
                for number, site in enumerate(self._steps.sites)
            ],
            "table": _packed(self._table()),
            **self._details(),
            "tags": [
                (excerpt(tag.name), tag.parent_index, row)
                for tag, row in zip(self._tags, self._tag_rows, strict=True)
            ],
            "nodes": [
                (v.depth, v.node.start, v.node.end, v.node.step, tree_lines.label(v))
                for v in self.visits
            ],
            "dropped": self._dropped,
            "tokens": [self._token(each) for each in self._steps.tokens() if each.start < each.end],
            "captures": sorted(self._captures()),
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

    def file_lines(self, start: int, end: int) -> list[tuple[int, int]] | None:
        """If the text shown is not the file's own: each offset where the file's line changes."""
        made = self.places.map
        if made is None:
            return None
        breaks = (found.end() for found in _LINE_END.finditer(made.text))
        offsets = sorted(at for at in {*made.piece_offsets(), *breaks} if start < at < end)
        lines = ((at, self.places.position(at)[0]) for at in [start, *offsets])
        return [next(same) for _, same in groupby(lines, key=itemgetter(1))]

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

    def _table(self) -> array[int]:
        """The columns of the steps, a row at a time."""
        columns = self._steps.columns()
        table = array("i", [0]) * (len(columns) * self._steps.count)
        for field, column in enumerate(columns):
            table[field :: len(columns)] = column
        return table

    def _details(self) -> Json:
        """For each step: its sentence, its pattern or call, and where its groups begin."""
        steps, indices = self._steps, self.template.trace.indices
        strings: dict[str, int] = defaultdict(count().__next__)
        patterns: dict[tuple[str, str], int] = defaultdict(count().__next__)
        numbers: dict[int, int] = {}  # Of the patterns, by site. Inside a tag, one can differ.
        details, groups = array("i", [-1]) * (3 * len(indices)), array("i")
        details[::3] = array("i", map(strings.__getitem__, map(self.template.sentence, indices)))
        columns = steps.columns()
        for step, number, end in zip(indices, columns.site, columns.end, strict=True):
            kind, _, _, name, _ = steps.sites[number]
            if kind == "regex":
                if number not in numbers or name == "reStackedTag":
                    numbers[number] = patterns[name or "", steps.pattern(step) or ""]
                details[3 * step + 1] = numbers[number]
                if end >= 0:
                    details[3 * step + 2] = len(groups)
                    for span in steps.group_spans(step):
                        groups.extend(span or (-1, -1))
            elif kind != "advance":
                details[3 * step + 1] = strings[self._call(step, kind)]
        return {
            "details": _packed(details),
            "groups": _packed(groups),
            "strings": list(strings),
            "patterns": [
                {"name": name, "groups": GROUP_NAMES[name], "pieces": pattern_pieces(literal)}
                for name, literal in patterns
            ],
        }

    def _call(self, step: int, kind: str) -> str:
        steps = self._steps
        name, tag = steps.name(step), steps.tag(step)
        if kind == "state":
            return f"state = {name}"
        if kind == "callback":
            return f"{name}({steps.start(step)}, {steps.end(step)})"
        if kind == "start" and tag is not None:
            return _start_call(tag)
        return f"{kind}({_quoted(name or steps.text(step) or '', 120)})"

    def _token(self, token: Token) -> tuple[int, int, str, int, int]:
        """Its start, end, hue and node, and the step that a click goes to."""
        if token.tag is None:
            row = self._leaf_rows.get(token.step, -1)
            is_code = row >= 0 and isinstance(self.visits[row].node, Expression)
            hue = "green" if is_code else _HUES[token.role]
        else:
            row, hue = self._tag_rows[token.tag.index], tree_lines.tag_hue(token.tag)
            if token.attribute is not None:
                hue = tree_lines.attribute_hue(token.attribute)
        return token.start, token.end, hue, row, token.step

    def _captures(self) -> Iterator[tuple[int, int, str, str | None]]:
        """Each attribute's step, node and tag, and its value if decoding has changed that."""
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
            yield step, row, tag_name, excerpt(each.value, 80) if is_decoded else None


def pattern_pieces(literal: str) -> list[tuple[str, int, str | None]]:
    """Runs of a regex, with the group that each is in (or 0), and a short form if it is long."""
    pieces: list[tuple[str, int, str | None]] = []
    open_groups, numbers = [0], count(1)
    for token in _PATTERN_TOKEN.finditer(literal):
        if token["opens"]:
            open_groups.append(next(numbers))
        elif token["plain"]:
            open_groups.append(open_groups[-1])
        text, group = token[0], open_groups[-1]
        if token["ranges"]:
            pieces.append((text, group, "‹Unicode›"))
        elif pieces and pieces[-1][1:] == (group, None):
            pieces[-1] = (pieces[-1][0] + text, group, None)
        else:
            pieces.append((text, group, None))
        if text == ")":
            open_groups.pop()
    return pieces


def _start_call(tag: Tag) -> str:
    attrs = [
        f"{{name: {_quoted(attribute.name)}, value: {_quoted(attribute.value)}}}"
        for attribute in tag.attributes[:_MOST_ARGUMENTS]
    ]
    if len(tag.attributes) > _MOST_ARGUMENTS:
        attrs.append("…")
    return f"start({_quoted(tag.name)}, [{', '.join(attrs)}], {'true' if tag.unary else 'false'})"


def _quoted(text: str, limit: int = 40) -> str:
    return '"' + excerpt(text, limit).replace('"', '\\"') + '"'


def _packed(integers: bytes | array[int]) -> str:
    return b64encode(integers).decode("ascii")
