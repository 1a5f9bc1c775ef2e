"""Everything that the player shows of a parse, as JSON. `assets/parse.js` reads it.

Offsets are Python's, in code points, and index the template's `text`.
"""

from __future__ import annotations

import json
import re
from array import array
from base64 import b64encode
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cached_property
from itertools import compress, count
from typing import TYPE_CHECKING, Any

from vuenb.errors import LimitError
from vuenb.results.explain.lexer_sentences import narrator
from vuenb.results.reprs import tree_lines
from vuenb.results.reprs.excerpts import excerpt
from vuenb.results.reprs.template_card import VUE_3_NOTE, hint
from vuenb.results.warning import TemplateWarning
from vuenb.syntax.nodes import Element, Expression
from vuenb.syntax.trace import replay, sites
from vuenb.syntax.vue2.lexing.lexer import comment_text
from vuenb.syntax.vue2.patterns import GROUP_NAMES, pattern

if TYPE_CHECKING:
    from vuenb.results.template import Template
    from vuenb.syntax.markup import Tag

Json = dict[str, Any]

MAX_STEPS = 2_000_000

_SURROGATE = re.compile("[\ud800-\udfff]")
_PATTERN_TOKEN = re.compile(
    r"(?P<ranges>(?:\\u\w{4}-?){4,})|\\.|(?P<opens>\((?!\?))|(?P<plain>\()|.", re.DOTALL
)
_PATTERN_NAMES = {number: site.pattern for number, site in sites.SITES.items() if site.pattern}
_HOOKS = {number for number, site in sites.SITES.items() if site.kind not in ("regex", "advance")}
_MAKE_TOKENS = (sites.SITES.keys() - _PATTERN_NAMES) | {sites.TRY_ATTRIBUTE}
_ATTRIBUTE_SITES = (sites.TRY_ATTRIBUTE, sites.TRY_DYNAMIC_ATTRIBUTE)
_SKIPS = (sites.ADVANCE_COMMENT, sites.ADVANCE_CONDITIONAL, sites.ADVANCE_DOCTYPE)
_LEAF_HOOKS = (sites.CHARS, sites.CHARS_PLAIN_TEXT, sites.CHARS_REST, sites.COMMENT)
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
        self._tags = template.tree.recording.tags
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
            "notice": hint(template) or (VUE_3_NOTE if template.tree.dialect.html5 else None),
            "sites": [
                {**site._asdict(), "isToken": self._is_token(number)}
                for number, site in sorted(sites.SITES.items())
            ],
            "table": _packed(template._replay.table),
            **self._steps(),
            "tags": [
                (excerpt(tag.name), tag.parent_index, row)
                for tag, row in zip(self._tags, self._tag_rows, strict=True)
            ],
            "nodes": [
                (v.depth, v.node.start, v.node.end, v.node.step, tree_lines.label(v))
                for v in self.visits
            ],
            "dropped": self._dropped,
            "tokens": [token for token in self._tokens() if token[0] < token[1]],
            "captures": list(self._captures()),
            "failures": [
                step
                for step, _, _, end, _, _ in self._rows((sites.TRY_ATTRIBUTE, sites.TRY_START_OPEN))
                if end < 0
            ],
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

    def _rows(self, wanted: Container[int]) -> Iterator[tuple[int, ...]]:
        """The steps at those sites: index, site, start, end, top of the stack, and subject."""
        table = memoryview(self.template._replay.table).cast("i")
        fields = (replay.SITE, replay.START, replay.END, replay.TOP, replay.SUBJECT)
        columns = [table[field :: replay.FIELDS] for field in fields]
        is_wanted = {site: site in wanted for site in sites.SITES}
        return compress(zip(count(), *columns), map(is_wanted.__getitem__, columns[0]))

    def _is_token(self, site: int) -> bool:
        """A hook call, or markup that is skipped without one."""
        if site == sites.ADVANCE_COMMENT:
            return not self.template.tree.options.should_keep_comment
        return site in _SKIPS or site in _HOOKS

    def _steps(self) -> Json:
        """For each step: its sentence, its pattern or call, and where its groups begin."""
        steps, group_spans = range(len(self.template.trace)), self.template._replay.group_spans
        strings: dict[str, int] = defaultdict(count().__next__)
        patterns: dict[tuple[str, str], int] = defaultdict(count().__next__)
        sentences = map(narrator(self.template).sentence, steps)
        details, groups = array("i", [-1]) * (3 * len(steps)), array("i")
        details[::3] = array("i", map(strings.__getitem__, sentences))
        for step, site, _, end, top, _ in self._rows(_PATTERN_NAMES):
            stacked = self._tags[top].parsed.lower if site == sites.TRY_STACKED_TAG else ""
            details[3 * step + 1] = patterns[_PATTERN_NAMES[site], stacked]
            if end >= 0:
                details[3 * step + 2] = len(groups)
                for span in group_spans(step):
                    groups.extend(span or (-1, -1))
        for step, site, start, end, _, subject in self._rows(_HOOKS):
            details[3 * step + 1] = strings[self._call(sites.SITES[site].kind, start, end, subject)]
        dialect = self.template.tree.dialect
        return {
            "details": _packed(details),
            "groups": _packed(groups),
            "strings": list(strings),
            "patterns": [
                {
                    "name": name,
                    "groups": GROUP_NAMES[name],
                    "pieces": pattern_pieces(pattern(name, dialect, stacked)),
                }
                for name, stacked in patterns
            ],
        }

    def _call(self, kind: str, start: int, end: int, subject: int) -> str:
        text = self.template.text
        if kind == "start":
            return _start_call(self._tags[subject])
        if kind == "end":
            argument = self._tags[subject].name
        elif kind == "warn":
            argument = self.template.tree.recording.problems[subject].code
        else:
            argument = comment_text(text, start, end) if kind == "comment" else text[start:end]
        return f"{kind}({_quoted(argument, 120)})"

    def _tokens(self) -> Iterator[tuple[int, int, str, int, int]]:
        """The source in pieces: start, end, hue, node, and the step that a click goes to."""
        parts: list[tuple[int, int, int | None]] = []  # Of the start tag that is being read.
        end_tag = (0, 0)
        for step, site, start, end, _, subject in self._rows(_MAKE_TOKENS):
            if site == sites.ADVANCE_START_OPEN:
                parts = [(start, end, None)]
            elif site == sites.ADVANCE_ATTRIBUTE:
                parts.append((start, end, step - 1))
            elif site == sites.ADVANCE_START_CLOSE:
                parts.append((start, end, None))
            elif site == sites.TRY_ATTRIBUTE and end < 0:
                yield parts[0][0], start, "red", -1, step
            elif site == sites.START:
                yield from self._start_tag_tokens(self._tags[subject], parts, step)
            elif site == sites.ADVANCE_END_TAG:
                end_tag = (start, end)
                if not self._closes_something(step):
                    yield start, end, "red", -1, step
            elif site in (sites.END, sites.START_STRAY, sites.END_PLAIN_TEXT):
                span = (start, end) if site == sites.END_PLAIN_TEXT else end_tag
                yield *span, tree_lines.tag_hue(self._tags[subject]), self._tag_rows[subject], step
            elif site in _LEAF_HOOKS:
                row = self._leaf_rows.get(step, -1)
                is_code = row >= 0 and isinstance(self.visits[row].node, Expression)
                hue = "muted" if site == sites.COMMENT else "green" if is_code else "grey"
                yield start, end, hue, row, step
            elif site in _SKIPS and self._is_token(site):
                yield start, end, "muted", -1, step

    def _closes_something(self, advance: int) -> bool:
        """Whether a hook call comes of the end tag that this step moved past."""
        trace = self.template.trace
        following = [step.site for step in trace[advance + 1 : advance + 3]]
        direct = following[:1] in ([sites.END], [sites.START_STRAY])
        return direct or following == [sites.WARN_UNCLOSED, sites.END_UNCLOSED]

    def _start_tag_tokens(
        self, tag: Tag, parts: list[tuple[int, int, int | None]], hook: int
    ) -> Iterator[tuple[int, int, str, int, int]]:
        row, attributes = self._tag_rows[tag.index], iter(tag.attributes)
        for start, end, match in parts:
            if match is None:
                yield start, end, tree_lines.tag_hue(tag), row, hook
            else:
                yield start, end, tree_lines.attribute_hue(next(attributes)), row, match

    def _captures(self) -> Iterator[tuple[int, int, str, str | None]]:
        """Each attribute's step, node and tag, and its value if decoding has changed that."""
        found = {
            attribute.match_start: (row, excerpt(tag.name), attribute)
            for tag, row in zip(self._tags, self._tag_rows, strict=True)
            for attribute in tag.attributes
        }
        for attribute in self.template.tree.recording.abandoned:
            found[attribute.match_start] = (-1, "(failed)", attribute)
        for step, _, start, end, _, _ in self._rows(_ATTRIBUTE_SITES):
            if end >= 0:
                row, tag_name, each = found[start]
                is_decoded = each.value != self.template.text[each.value_start : each.value_end]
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
