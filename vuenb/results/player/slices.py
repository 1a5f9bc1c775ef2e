"""The player's data for a slice of a trace: its steps and the text that they read, and no more.

Whoever publishes a slice has chosen what to show. Of the tags that are open around it, only the
names stay. Steps and offsets keep their numbers.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from vuenb.results.player.packing import Json, packed, whole_characters
from vuenb.results.player.player_data import PlayerData
from vuenb.results.player.scope import Scope
from vuenb.results.player.step_details import step_details
from vuenb.syntax.nodes import Element, Node
from vuenb.syntax.trace.steps import Columns

_FIELDS = len(Columns._fields)
_ELSEWHERE = "Vue warns of something that this part of the trace does not hold."


class PlayerSlice(Scope):
    def __init__(self, data: PlayerData, steps: range) -> None:
        super().__init__(data)
        self.steps = range(steps[0], steps[-1] + 1) if steps else range(0)
        self._whole = data.parse(detailed=range(0))
        self._trace = data.template.trace[self.steps.start : self.steps.stop]
        reached = [at for at in self._offsets() if at >= self.start] or [self.start]
        self.start, self.end = min(reached), max(reached)
        self._text = data.template.text[self.start : self.end]
        self._tags = self._tags_in_play()
        self._tag_names = {data.template.steps.tags[index].name for index in self._tags}
        self._nodes = dict(self._shown_nodes())
        self._new_rows = {old: new for new, old in enumerate(self._nodes)}
        self.row_count = len(self._nodes)

    def row(self, node: Node | None) -> int:
        return self._row(super().row(node))

    def has_begun(self, node: Node) -> bool:
        return self.start <= node.start if isinstance(node, Element) else self.has_whole(node)

    def has_whole(self, node: Node) -> bool:
        read_to = node.source.content_start if isinstance(node, Element) else node.end
        return node.step in self.steps and self.start <= node.start and read_to <= self.end

    def may_quote(self, text: str) -> bool:
        return text in self._tag_names or text in self._text

    def parse(self) -> Json:
        whole, row = self._whole, self._row
        tag_count = max(self._tags, default=-1) + 1
        return {
            "isSlice": True,
            "source": whole_characters(self._text),
            "base": self.start,
            "firstLine": self.data.line_at(self.start),
            "fileLines": self.data.file_lines(self.start, self.end),
            **{name: whole[name] for name in ("fileName", "hasStates", "notice", "sites")},
            "table": packed(self._table()),
            "details": step_details(self.data.template, self.steps, self._sentence),
            "tags": [
                (name, parent, row(node)) if index in self._tags else None
                for index, (name, parent, node) in enumerate(whole["tags"][:tag_count])
            ],
            "nodes": list(self._nodes.values()),
            "dropped": [row(node) for node in whole["dropped"] if node in self._nodes],
            "tokens": [
                (max(start, self.start), min(end, self.end), hue, row(node), step)
                for start, end, hue, node, step in whole["tokens"]
                if start < self.end and end > self.start
            ],
            "captures": [
                each._replace(node=row(each.node))
                for each in whole["captures"]
                if each.step in self.steps and (not each.spans or each.spans[0] >= self.start)
            ],
            "failures": [step for step in whole["failures"] if step in self.steps],
            "warnings": [
                warning
                | {"node": row(warning["node"])}
                | ({"message": _ELSEWHERE} if self._quotes_the_rest(warning["step"]) else {})
                for warning in whole["warnings"]
                if warning["step"] in self.steps
            ],
        }

    def late(self, compiler_warnings: list[Json]) -> Json:
        """The JSON, the render code and the surprises are about the whole, so they are left out."""
        warnings = [
            warning
            for warning in compiler_warnings
            if self.start <= warning["start"] and warning["end"] <= self.end
        ]
        return {"warnings": warnings}

    def _sentence(self, step: int) -> str:
        return _ELSEWHERE if self._quotes_the_rest(step) else self.data.template.sentence(step)

    def _quotes_the_rest(self, step: int) -> bool:
        problem = self.data.template.steps.problem(step)
        if problem is None or self.start <= problem.start:
            return False
        return not self.may_quote(problem.subject)

    def _offsets(self) -> Iterator[int]:
        for step in self._trace:
            yield step.cursor
            if step.kind != "warn":  # Which may point at a tag far back.
                yield from (step.start, step.end or step.start)

    def _tags_in_play(self) -> set[int]:
        """Those that a hook gets, or that are open at some step."""
        tags = {step.tag.index for step in self._trace if step.tag is not None}
        if self.steps:  # Any that opens later is one that a hook gets.
            tags.update(tag.index for tag in self.data.template.steps.stack(self.steps.start))
        return tags

    def _shown_nodes(self) -> Iterator[tuple[int, tuple[object, ...]]]:
        """Those that the steps build, and the tags around them without their attributes."""
        around = {self.data.row_of(tag): self._whole["tags"][tag].name for tag in self._tags}
        for row, visit in enumerate(self.data.visits):
            *place, label = self._whole["nodes"][row]
            if self.has_whole(visit.node):
                yield row, (*place, label)
            elif row in around:
                yield row, (*place, [(f"<{around[row]} …>", "muted")])

    def _row(self, node: int) -> int:
        return self._new_rows.get(node, -1)

    def _table(self) -> array[int]:
        """Earlier steps are left as zeros, and warnings are numbered anew."""
        first, stop = _FIELDS * self.steps.start, _FIELDS * self.steps.stop
        table = array("i", [0]) * max(stop, _FIELDS)
        table[first:stop] = self.data.template.steps.rows()[first:stop]
        earlier_warnings = sum(each["step"] < self.steps.start for each in self._whole["warnings"])
        for step in self._trace:
            if step.kind == "warn":
                table[_FIELDS * step.index + Columns._fields.index("subject")] -= earlier_warnings
        return table
