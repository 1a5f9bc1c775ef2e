"""The player's costlier tabs. The explorer sends them after the parse is on screen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from vuenb.results.player.packing import Json, to_json, whole_characters
from vuenb.results.player.player_data import PlayerData
from vuenb.syntax.javascript import in_key_order
from vuenb.syntax.limits import room_to_recurse
from vuenb.syntax.nodes import Element, Node

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled
    from vuenb.results.template import Template


def late_tabs(data: PlayerData) -> Json:
    return {name: part(data) for name, part in LATE_PARTS.items()}


def compiler_warnings(data: PlayerData) -> list[Json]:
    compiled = as_on_screen(data.template)
    after_the_parse = compiled.warnings[len(data.template.warnings) :]
    # Vue 3's transforms report some of the syntax errors too.
    once_each = dict.fromkeys([*after_the_parse, *compiled.syntax_errors])
    return [data.warning(warning) for warning in once_each]


def _surprises(data: PlayerData) -> list[Json]:
    return [
        {
            **each._asdict(),
            "line": data.line_at(each.start),
            "node": data.row_of(-1 if each.element is None else each.element),
        }
        for each in data.template.found_surprises
    ]


def _vue_json(data: PlayerData) -> Json:
    tree = data.template.tree
    with room_to_recurse(tree.recording.depth):
        text = to_json(data.template.to_dict())
    return {"text": text, "nodes": [data.rows[id(node)] for node in _in_json_order(tree.roots)]}


def _in_json_order(roots: list[Node]) -> Iterator[Node]:
    pending = roots[::-1]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Element):
            slots = node.scoped_slots or {}
            branches = [branch.block for branch in node.branches or []]
            pending += reversed(
                [*node.children, *branches, *map(slots.__getitem__, in_key_order(slots))]
            )


def _render_code(data: PlayerData) -> Json:
    compiled = as_on_screen(data.template)
    rows: dict[tuple[int, int], int] = {}
    for row, visit in enumerate(data.visits):
        rows.setdefault((visit.node.step, visit.node.start), row)
    shift = len(compiled.preamble)
    return {
        "text": whole_characters(compiled.whole_code),
        "spans": [
            (shift + start, shift + end, rows.get((node.step, node.start), -1))
            for node, start, end in compiled.code_spans
        ],
    }


LATE_PARTS: dict[str, Callable[[PlayerData], object]] = {
    "surprises": _surprises,
    "warnings": compiler_warnings,
    "json": _vue_json,
    "code": _render_code,
}


def as_on_screen(template: Template) -> Compiled:
    """Compiled without the loader's de-indenting, so that positions are the source pane's."""
    from vuenb.results.compiled import compile

    return compile(template, deindent=False)
