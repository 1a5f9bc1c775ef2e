"""The explorer's Diff tab: two trees side by side or, if those are alike, their render code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vuenb.results.code_diff import CodeDiff
from vuenb.results.player.late_tabs import as_on_screen
from vuenb.results.player.packing import Json, whole_characters
from vuenb.results.player.player_data import PlayerData
from vuenb.results.reprs import code_diff_card, diff_card

if TYPE_CHECKING:
    from vuenb.results.diffing import Diff

AFTER_THE_PARSE = (
    *("optimize", "mode", "prefix_identifiers", "hoist_static", "cache_handlers"),
    *("binding_metadata", "inline", "is_ts", "scope_id", "slotted", "is_browser"),
)


def diff_tab(diff: Diff, data: PlayerData) -> Json:
    """`data` is that of `diff.b`."""
    tab: Json = {
        "verdict": diff_card.verdict(diff),
        "count": len(diff.changes),
        "step": diff.step,
        "parting": diff_card.parting_lines(diff) if diff else [],
        "warnings": diff_card.warning_lines(diff),
        "sides": diff_card.sides(diff),
        "rows": [
            (
                diff_card.line(old, change),
                diff_card.line(new, change) + diff_card.field_note(change),
                change and change.kind,
                data.rows[id(new.node)] if new else -1,
            )
            for old, new, change in (diff_card.rows(diff) if diff.changes else [])
        ],
    }
    before, after = diff.a.in_force, diff.b.in_force
    if not diff and any(getattr(before, n) != getattr(after, n) for n in AFTER_THE_PARSE):
        tab |= _code_diff(diff)
    return tab


def _code_diff(diff: Diff) -> Json:
    code = CodeDiff(as_on_screen(diff.a), as_on_screen(diff.b))
    verdict = f"the same tree; in the render code, {code_diff_card.verdict(code)}"
    return {
        "verdict": verdict if code else "the same tree, and the same render code",
        "count": len(code.changes),
        "rows": [
            (_code_line(before), _code_line(after), None if kind == "same" else kind, -1)
            for kind, before, after in (code.lines if code else [])
        ],
    }


def _code_line(line: str | None) -> list[tuple[str, str]]:
    return [(whole_characters(line), "grey")] if line else []
