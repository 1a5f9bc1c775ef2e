"""The player's data for a slice of a trace: its steps and the text that they read, and no more.

Whoever publishes a slice has chosen what to show. Of the tags that are open around it, only the
names stay. Steps and offsets keep their numbers.
"""

from __future__ import annotations

from array import array
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from vuenb.results.player.player_data import Json, PlayerData, whole_characters
from vuenb.syntax.nodes import Element
from vuenb.syntax.trace.steps import Columns

_FIELDS = len(Columns._fields)
_DETAILS = 3  # For each step: its sentence, its pattern or call, and where its groups begin.


class PlayerSlice:
    def __init__(self, data: PlayerData, steps: range) -> None:
        self._data = data
        self._whole = data.parse()
        self._steps = range(steps[0], steps[-1] + 1) if steps else range(0)
        self._trace = data.template.trace[self._steps.start : self._steps.stop]
        reached = list(self._offsets()) or [data.template.origin.start]
        self._start, self._end = min(reached), max(reached)
        self._tags = self._tags_in_play()
        self._nodes = dict(self._shown_nodes())
        self._new_rows = {old: new for new, old in enumerate(self._nodes)}

    def parse(self) -> Json:
        whole, template, row = self._whole, self._data.template, self._row
        tag_count = max(self._tags, default=-1) + 1
        return {
            "isSlice": True,
            "source": whole_characters(template.text[self._start : self._end]),
            "base": self._start,
            "firstLine": self._data.places.position(self._start)[0],
            "fileLines": self._data.file_lines(self._start, self._end),
            **{name: whole[name] for name in ("fileName", "notice", "sites")},
            **self._step_data(),
            "tags": [
                (name, parent, row(node)) if index in self._tags else None
                for index, (name, parent, node) in enumerate(whole["tags"][:tag_count])
            ],
            "nodes": list(self._nodes.values()),
            "dropped": [row(node) for node in whole["dropped"] if node in self._nodes],
            "tokens": [
                (max(start, self._start), min(end, self._end), hue, row(node), step)
                for start, end, hue, node, step in whole["tokens"]
                if start < self._end and end > self._start
            ],
            "captures": [
                (step, row(node), *rest)
                for step, node, *rest in whole["captures"]
                if step in self._steps
            ],
            "failures": [step for step in whole["failures"] if step in self._steps],
            "warnings": [
                warning | {"node": row(warning["node"])}
                for warning in whole["warnings"]
                if warning["step"] in self._steps
            ],
        }

    def late(self, compiler_warnings: list[Json] | None) -> Json:
        """The JSON and the render code are those of the whole template, so they are left out."""
        warnings = compiler_warnings and [
            warning
            for warning in compiler_warnings
            if self._start <= warning["start"] and warning["end"] <= self._end
        ]
        return {"warnings": warnings, "json": None, "code": None}

    def _offsets(self) -> Iterator[int]:
        for step in self._trace:
            yield step.cursor
            if step.kind != "warn":  # Which may point at a tag far back.
                yield from (step.start, step.end or step.start)

    def _tags_in_play(self) -> set[int]:
        """Those that a hook gets, or that are open at some step."""
        tags = {step.tag.index for step in self._trace if step.tag is not None}
        if self._steps:  # Any that opens later is one that a hook gets.
            tags.update(tag.index for tag in self._data.template.steps.stack(self._steps.start))
        return tags

    def _shown_nodes(self) -> Iterator[tuple[int, tuple[object, ...]]]:
        """Those that the steps build, and the tags around them without their attributes."""
        around = {self._data.row_of(tag): self._whole["tags"][tag][0] for tag in self._tags}
        for row, visit in enumerate(self._data.visits):
            node = visit.node
            *place, label = self._whole["nodes"][row]
            read_to = node.source.content_start if isinstance(node, Element) else node.end
            if node.step in self._steps and self._start <= node.start and read_to <= self._end:
                yield row, (*place, label)
            elif row in around:
                yield row, (*place, [(f"<{around[row]} …>", "muted")])

    def _row(self, node: int) -> int:
        return self._new_rows.get(node, -1)

    def _step_data(self) -> Json:
        """Earlier steps are left as zeros. Sentences and patterns are numbered anew."""
        whole = self._whole
        old_table, old_details = _unpacked(whole["table"]), _unpacked(whole["details"])
        length = max(self._steps.stop, 1)
        table = array("i", [0]) * (_FIELDS * length)
        details, groups = array("i", [0]) * (_DETAILS * length), array("i")
        strings: dict[int, int] = defaultdict(count().__next__)
        patterns: dict[int, int] = defaultdict(count().__next__)
        earlier_warnings = sum(each["step"] < self._steps.start for each in whole["warnings"])
        for step in self._trace:
            row, at = _FIELDS * step.index, _DETAILS * step.index
            table[row : row + _FIELDS] = old_table[row : row + _FIELDS]
            if step.kind == "warn":
                table[row + Columns._fields.index("subject")] -= earlier_warnings
            details[at] = strings[old_details[at]]
            if step.kind != "advance":
                numbers = patterns if step.kind == "regex" else strings
                details[at + 1] = numbers[old_details[at + 1]]
            details[at + 2] = len(groups)
            for span in step.group_spans or []:
                groups.extend(span or (-1, -1))
        packed = {"table": table, "details": details, "groups": groups}
        return {name: b64encode(integers).decode() for name, integers in packed.items()} | {
            "strings": [whole["strings"][old] for old in strings],
            "patterns": [whole["patterns"][old] for old in patterns],
        }


def _unpacked(text: str) -> array[int]:
    return array("i", b64decode(text))
