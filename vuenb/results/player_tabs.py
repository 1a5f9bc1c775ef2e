"""The player's costlier tabs. The explorer sends them after the parse is on screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vuenb.results import diff_reprs
from vuenb.results.player_data import Json, PlayerData, to_json, whole_characters
from vuenb.syntax.limits import room_to_recurse

if TYPE_CHECKING:
    from vuenb.results.compiled import Compiled
    from vuenb.results.diffing import Diff
    from vuenb.results.template import Template


def late_tabs(data: PlayerData) -> Json:
    """Vue's JSON and the render code. Vue 3 has neither here."""
    template = data.template
    if not template.tree.dialect.directive_passes:
        return {"json": None, "code": None, "warnings": []}
    with room_to_recurse(template.tree.recording.depth):
        ast = to_json(template.to_dict())
    compiled = as_on_screen(template)
    rows: dict[tuple[int, int], int] = {}
    for row, visit in enumerate(data.visits):
        rows.setdefault((visit.node.step, visit.node.start), row)
    spans = sorted(
        ((s.start, s.end, rows.get((s.node.step, s.node.start), -1)) for s in compiled.code_spans),
        key=lambda span: (span[0], -span[1]),
    )
    of_the_parse = set(template.warnings)
    return {
        "json": ast,
        "code": {"text": whole_characters(compiled.code), "spans": spans},
        "warnings": [w._asdict() for w in compiled.warnings if w not in of_the_parse],
    }


def as_on_screen(template: Template) -> Compiled:
    """Compiled without the loader's de-indenting, so that positions are the source pane's."""
    from vuenb.results.compiled import compile

    return compile(template, deindent=False)


def diff_tab(diff: Diff, data: PlayerData) -> Json:
    """`data` is that of `diff.b`."""
    rows = {id(visit.node): row for row, visit in enumerate(data.visits)}
    before, after = diff_reprs.sides(diff)
    verdict = diff_reprs.verdict(diff)
    if not diff and diff.a.tree.options.optimize != diff.b.tree.options.optimize:
        verdict += "; optimize acts only on the render code"
    return {
        "verdict": verdict,
        "count": len(diff.changes),
        "step": diff.step,
        "parting": diff_reprs.parting_lines(diff) if diff else [],
        "warnings": diff_reprs.warning_lines(diff),
        "sides": [before, after],
        "rows": [
            (
                diff_reprs.line(old, change),
                diff_reprs.line(new, change) + diff_reprs.field_note(change),
                change and change.kind,
                rows[id(new.node)] if new else -1,
            )
            for old, new, change in (diff_reprs.rows(diff) if diff.changes else [])
        ],
    }
