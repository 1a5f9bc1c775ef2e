"""How a `Diff` shows itself: as text, as HTML, and in the explorer."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from vuenb.results.display import outline
from vuenb.results.display.excerpts import excerpt
from vuenb.results.display.markup_html import card, escape, fold, tinted
from vuenb.results.display.reprs import option_text
from vuenb.wording import counted

if TYPE_CHECKING:
    from vuenb.results.diffing import Change, Diff
    from vuenb.results.template import Template
    from vuenb.syntax.walking import Visit

SIGNS = {"added": ("+", "green"), "removed": ("−", "red"), "changed": ("~", "orange")}

_ROWS = 60
_CONTEXT = 5
_WARNINGS = 10


class Row(NamedTuple):
    before: Visit | None
    after: Visit | None
    change: Change | None


def rows(diff: Diff) -> list[Row]:
    """The trees side by side, each pair of nodes with its change."""
    changes = {id(change.before or change.after): change for change in diff.changes}
    return [
        Row(old, new, changes.get(id(old.node if old else new and new.node)))
        for old, new in diff.pairs
    ]


def verdict(diff: Diff) -> str:
    if not diff:
        return "the parses are the same"
    counts = Counter(change.kind for change in diff.changes)
    parts = [f"{counted(counts[kind], 'node')} {kind}" for kind in SIGNS if counts[kind]]
    return ", ".join(parts) or "the same tree, by other steps"


def sides(diff: Diff) -> tuple[str, str]:
    """A name for each parse that says how it was made differently from the other."""
    return _side(diff.a, diff.b) or "before", _side(diff.b, diff.a) or "after"


def _side(ours: Template, theirs: Template) -> str:
    parts = [] if ours.version == theirs.version else [f"Vue {ours.version}"]
    for name in dict.fromkeys([*ours.options, *theirs.options]):
        if ours.options.get(name) != theirs.options.get(name):
            parts.append(option_text(name, getattr(ours.tree.options, name)))
    return ", ".join(parts)


def parting_lines(diff: Diff) -> list[str]:
    """A heading, then what each parse did there."""
    if diff.parting is None:
        return ["The lexer takes the same steps in both."]
    told = [step.explanation if step else "The trace has ended." for step in diff.parting]
    if told[0] == told[1]:
        texts = (excerpt((step and step.text) or "") for step in diff.parting)
        told = [f"{told[0]} It reads “{text.strip()}”." for text in texts]
    named = [f"{side}: {sentence}" for side, sentence in zip(sides(diff), told, strict=True)]
    return [f"The traces part at step {diff.step}.", *named]


def warning_lines(diff: Diff) -> list[outline.Piece]:
    lines = []
    for kind, warnings in (("removed", diff.removed_warnings), ("added", diff.added_warnings)):
        sign, hue = SIGNS[kind]
        lines += [(f"{sign} warning {warning}", hue) for warning in warnings[:_WARNINGS]]
        if len(warnings) > _WARNINGS:
            lines.append((f"{sign} … {len(warnings) - _WARNINGS:,} more", hue))
    return lines


def diff_text(diff: Diff) -> str:
    lines = [f"Diff: {verdict(diff)}"]
    if diff:
        heading, *told = parting_lines(diff)
        lines += [heading, *(f"  {line}" for line in told)]
        lines += (text for text, _ in warning_lines(diff))
    if diff.changes:
        left, right = ([outline.as_text(line) for line in side] for side in _columns(diff))
        left, right = [sides(diff)[0], *left], [sides(diff)[1], *right]
        width = min(max(map(len, left)), 48)
        for old, new in zip(left, right, strict=True):
            old = old if len(old) <= width else old[: width - 1] + "…"
            lines.append(f"{old:<{width}}   {new}".rstrip())
    return "\n".join(lines)


def diff_html(diff: Diff) -> str:
    body = ""
    if diff:
        heading, *told = parting_lines(diff)
        lines = [*map(escape, told), *(tinted(*line) for line in warning_lines(diff))]
        body = fold(heading, "".join(f"<div>{line}</div>" for line in lines))
    if diff.changes:
        trees = ("\n".join(map(outline.as_html, side)) for side in _columns(diff))
        both = (fold(n, f"<pre>{tree}</pre>") for n, tree in zip(sides(diff), trees, strict=True))
        body += f'<div class="vn-sides">{"".join(both)}</div>'
    return card("Diff", body, verdict(diff))


def _columns(diff: Diff) -> tuple[list[list[outline.Piece]], ...]:
    """Each tree's lines, from just before the first change."""
    every = rows(diff)
    start = max(0, next(n for n, row in enumerate(every) if row.change) - _CONTEXT)
    shown = every[start : start + _ROWS]
    rest = len(every) - start - len(shown)
    above = [[(f"… {start:,} before", "muted")]] if start else []
    below = [[(f"… {rest:,} more", "muted")]] if rest else []
    old = [line(row.before, row.change) for row in shown]
    new = [line(row.after, row.change) + field_note(row.change) for row in shown]
    return above + old + below, above + new + below


def line(visit: Visit | None, change: Change | None) -> list[outline.Piece]:
    if visit is None:
        return [(" ", "muted")]
    sign, hue = SIGNS[change.kind] if change else (" ", "muted")
    return [(f"{sign} {'  ' * visit.depth}", hue), *outline.label(visit)]


def field_note(change: Change | None) -> list[outline.Piece]:
    words = ["moved" if field == "parent" else field for field in change.fields] if change else []
    return [(f"  ({', '.join(words)})", "muted")] if words else []
